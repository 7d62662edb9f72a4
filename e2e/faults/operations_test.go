package faults

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/fake/contract"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
)

var shallow = filling{depth: 1, unknownMembers: true}

func TestEveryOperationRoundTrips(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		newer := filling{depth: everyLevel, zeros: true, unknownMembers: true, unknownEnums: true}
		fillings := map[string]filling{
			"every field":                       {depth: everyLevel},
			"zeros, unknown members and values": sized(newer.sharing(), newer),
		}
		s := newStub(t, a, http1)
		for _, m := range a.methods {
			for name, fill := range fillings {
				assert.NoError(t, roundTrip(t, s, m, fill), "%v with %s", m, name)
			}
		}
		iterators := len(slices.DeleteFunc(slices.Clone(a.methods), func(m *method) bool { return !m.pages }))
		figure("round trips: %-10s %3d operations and %2d iterators", a.name, len(a.methods)-iterators, iterators)
	})
}

func roundTrip(t *testing.T, s *stub, m *method, fill filling) error {
	answer := m.answer(fill)
	fill.unknownEnums = false // the spec would refuse them
	args := m.arguments(s.client, fill)
	s.handle(answer.ServeHTTP)
	results, err := s.call(t, m, args)
	if err != nil {
		return err
	}
	if !m.pages && len(s.arrived()) != 1 {
		return fmt.Errorf("%d requests arrived", len(s.arrived()))
	}
	for _, member := range testenv.ExtraMembers([]any{results, interfaces(args.values)}) {
		if !strings.HasSuffix(member, "."+unknownMember) && !strings.HasSuffix(member, "."+ordinalMember) {
			return fmt.Errorf("%s is in the spec, but has no field", member)
		}
	}
	return errors.Join(checkRequest(m, args, s.arrived()[0]), answer.check(results, nil, nonce))
}

func interfaces(values []reflect.Value) (all []any) {
	for _, value := range values {
		all = append(all, value.Interface())
	}
	return all
}

// checkRequest requires that a request is valid, and holds each argument as data.
func checkRequest(m *method, args *arguments, got recorded) error {
	route, prefixed := strings.CutPrefix(got.RequestURI, pathPrefix)
	if !prefixed {
		return fmt.Errorf("%s lacks the base URL's path", got.RequestURI)
	}
	request := got.Clone(context.Background())
	request.URL = must(got.URL.Parse(route))
	match := contract.Find([]*contract.Route{must(contract.Load(m.api.name)).Route(m.ID)}, request, got.body)
	switch {
	case match == nil:
		return fmt.Errorf("%s %s is another route", got.Method, route)
	case match.Err != nil:
		return fmt.Errorf("the request breaks the spec: %w", match.Err)
	case !maps.Equal(match.PathValues, args.path):
		return fmt.Errorf("the path holds %q, want %q", match.PathValues, args.path)
	case got.Header.Get("X-Injected") != "":
		return errors.New("an argument became a header")
	}
	query := got.URL.Query()
	for name, want := range args.query {
		if !slices.Equal(query[name], want) {
			return fmt.Errorf("the query's %s is %q, want %q", name, query[name], want)
		}
	}
	for name, want := range args.header {
		if !slices.Equal(got.Header[name], want) {
			return fmt.Errorf("the header %s is %q, want %q", name, got.Header[name], want)
		}
	}
	if args.body == nil {
		return nil
	}
	var body any = string(got.body)
	if !args.upload && !m.Body.IsText() {
		body = parseJSON(got.body)
	}
	if problem := difference(args.body, body); problem != "" {
		return errors.New("the request's body at " + problem)
	}
	return nil
}

func TestArgumentsThatWouldChangeTheRouteAreRefused(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		s := newStub(t, a, http1)
		s.handle(http.NotFound)
		for _, m := range a.methods {
			args := m.arguments(s.client, shallow)
			refuses := func(target reflect.Value, value string) {
				target = reflect.Indirect(target)
				if target.Kind() != reflect.String {
					return
				}
				defer target.SetString(target.String())
				target.SetString(value)
				_, err := s.call(t, m, args)
				assert.ErrorIs(t, err, sdk.ErrInvalid, "%v with %q", m, value)
			}
			for i := range m.PathParams {
				for _, segment := range []string{"", ".", ".."} {
					refuses(args.values[i], segment)
				}
			}
			for _, field := range m.ParamsFields() {
				if field.In == "header" {
					refuses(args.values[len(args.values)-1].Elem().FieldByName(field.Name), "a"+injection)
				}
			}
			_, err := s.call(t, m, args, sdk.WithHeader("X-Note", "a"+injection))
			assert.ErrorIs(t, err, sdk.ErrInvalid, "%v", m)
		}
		require.Empty(t, s.arrived())
	})
}

// The reply is lost on a connection that was used before, which is when net/http resends by itself.
func TestSafetyDecidesWhatFollowsALostReply(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		for _, over := range protocols {
			s := newStub(t, a, over)
			for _, m := range a.methods {
				if over == http2 && m.Safety != spec.Unsafe && !*long {
					continue
				}
				answer, args := m.answer(shallow), m.arguments(s.client, shallow)
				s.handle(answer.ServeHTTP)
				_, err := s.call(t, m, args)
				require.NoError(t, err, "%v", m)

				s.handle(func(w http.ResponseWriter, r *http.Request) {
					if len(s.arrived()) == 1 {
						panic(http.ErrAbortHandler)
					}
					answer.ServeHTTP(w, r)
				})
				results, err := s.call(t, m, args)
				arrived := s.arrived()
				if m.Safety == spec.Unsafe {
					assert.ErrorIs(t, err, sdk.ErrOutcomeUnknown, "%v over %s", m, over)
					assert.Len(t, arrived, 1, "%v over %s", m, over)
				} else if assert.NoError(t, errors.Join(err, answer.check(results, nil, nonce)), "%v over %s", m, over) {
					assert.Equal(t, arrived[0].RequestURI, arrived[1].RequestURI, "%v", m)
					assert.Equal(t, arrived[0].body, arrived[1].body, "%v", m)
				}
			}
		}
	})
}
