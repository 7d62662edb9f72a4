package faults

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
)

// leak returns the text around the marker, which may be in base64, or "".
func leak(text string) string {
	for _, form := range []string{marker, base64.StdEncoding.EncodeToString([]byte(marker))} {
		if at := strings.Index(text, form); at >= 0 {
			return text[max(0, at-80):min(len(text), at+80)]
		}
	}
	return ""
}

// printed returns value as fmt and both of slog's handlers show it.
func printed(value any) string {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%v %+v %#v", value, value, value)
	slog.New(slog.NewTextHandler(&out, nil)).Info("", "value", value)
	// The JSON handler calls LogValue on the value alone, not on the items of a slice or map.
	if kind := reflect.ValueOf(value).Kind(); kind != reflect.Slice && kind != reflect.Map {
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "value", value)
	}
	return out.String()
}

// eachModel visits the structs in value. fmt would show only the addresses of the nested ones.
func eachModel(value reflect.Value, visit func(reflect.Value)) {
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			eachModel(value.Elem(), visit)
		}
	case reflect.Slice, reflect.Map:
		if value.Type().Elem().Kind() != reflect.Uint8 {
			for _, item := range value.Seq2() {
				eachModel(item, visit)
			}
		}
	case reflect.Struct:
		visit(value)
		for field, member := range value.Fields() {
			if field.IsExported() {
				eachModel(member, visit)
			}
		}
	}
}

func TestSecretFieldsAreNeverPrinted(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		s := newStub(t, a, http1)
		seen := map[reflect.Type]bool{}
		holders, fill := 0, sized(filling{depth: everyLevel}.sharing(), filling{depth: everyLevel})
		for _, m := range a.methods {
			answer, args := m.answer(fill), m.arguments(s.client, fill)
			s.handle(answer.ServeHTTP)
			results, err := s.call(t, m, args)
			require.NoError(t, err, "%v", m)
			for _, value := range append(interfaces(args.values), results...) {
				if leak(string(must(json.Marshal(value)))) == "" {
					continue
				}
				assert.Empty(t, leak(printed(value)), "%T of %v", value, m)
				eachModel(reflect.ValueOf(value), func(model reflect.Value) {
					if !seen[model.Type()] && leak(string(must(json.Marshal(model.Interface())))) != "" {
						seen[model.Type()] = true
						holders++
						assert.Empty(t, leak(printed(model.Interface())), "%v", model.Type())
					}
				})
			}
		}
		for _, value := range []any{s.client, reflect.ValueOf(s.client).Elem().Interface(), sdk.WithToken(token)} {
			assert.Empty(t, leak(printed(value)))
		}
		figure("secrets: %-10s %d types that hold one were printed without it", a.name, holders)
	})
}

// quotation is the request in the spellings in which servers and proxies quote one.
func quotation(r *http.Request) string {
	body, _ := io.ReadAll(r.Body)
	path, _ := url.PathUnescape(r.URL.EscapedPath())
	user, password, _ := r.BasicAuth()
	return fmt.Sprint(r.Header, " ", r.RequestURI, " ", path, " ", r.URL.Query(), " ", user, ":", password, " ",
		string(body), " ", parseJSON(body), " ", string(must(json.Marshal(parseJSON(body)))))
}

// echoes are the replies of servers that quote what they refuse.
var echoes = map[string]http.HandlerFunc{
	"plain text": func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Request-Id", token)
		w.Header().Set("Audit-Id", token)
		http.Error(w, "refused "+quotation(r), http.StatusBadRequest)
	},
	"JSON": func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusServiceUnavailable)
		body := map[string]any{"kind": "Status", "message": quotation(r), "reason": token, "error_reason": token}
		_ = json.NewEncoder(w).Encode(body)
	},
	"a signed redirect": func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/%zz?signature="+marker+"-of-a-url")
		w.WriteHeader(http.StatusFound)
	},
	"a reply of the wrong type": func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `["`+marker+`-of-a-reply", tru`)
	},
}

// syncBuffer takes log lines, some of which come from the goroutine that fetches ahead.
type syncBuffer struct {
	mu sync.Mutex
	bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.Buffer.Write(p)
}

// credentials puts the marker wherever a user can put a credential.
func credentials(s *server) []sdk.Option {
	address := must(url.Parse(s.URL + pathPrefix))
	address.User = url.UserPassword("user", marker+"-password"+reserved)
	return []sdk.Option{
		sdk.WithBaseURL(address.String()), sdk.WithHeader("X-Gateway-Key", marker+"-header"),
		sdk.WithQuery("access_token", marker+"-query"+reserved),
	}
}

func TestErrorsAndLogsHoldNoSecret(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		var log syncBuffer
		s := newStub(t, a, http1, sdk.WithAttempts(2),
			sdk.WithLogger(slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))))
		opts, fill := credentials(s.server), filling{depth: everyLevel}.sharing()
		for _, m := range a.methods {
			args := m.arguments(s.client, fill)
			if !*long && m != a.plainRead() && leak(string(must(json.Marshal(interfaces(args.values))))) == "" {
				continue // the credentials are the same for every method
			}
			for name, echo := range echoes {
				s.handle(echo)
				log.Reset()
				_, err := s.call(t, m, args, opts...)
				assert.Empty(t, leak(fmt.Sprintf("%v %+v", err, err)), "the error of %v after %s", m, name)
				assert.NotZero(t, log.Len())
				assert.Empty(t, leak(log.String()), "the log of %v after %s", m, name)
			}
		}
	})
}

func TestNoRequestGoesToAnotherOrigin(t *testing.T) {
	var strays atomic.Int64
	elsewhere := serve(t, http1, func(http.ResponseWriter, *http.Request) { strays.Add(1) })
	eachAPI(t, func(t *testing.T, a *api) {
		s := newStub(t, a, http1)
		opts := credentials(s.server)
		for i, m := range a.methods {
			statuses := []int{307, 302, 308, 301, 303}
			for _, status := range sized(statuses[i%2:][:1], statuses) {
				s.handle(http.RedirectHandler(elsewhere.URL+"/?signature="+marker, status).ServeHTTP)
				_, err := m.try(t, s.client, opts...)
				require.ErrorContains(t, err, "redirect was not followed", "%v", m)
				require.Empty(t, leak(err.Error()), "%v", m)
				require.Zero(t, strays.Load(), "%v followed a %d", m, status)
			}
		}
	})
}
