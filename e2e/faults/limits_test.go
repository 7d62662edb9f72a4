package faults

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

const (
	defaultLimit = 128 << 20
	// maxSent ends an "endless" reply whose client does not hang up.
	maxSent = 4 * defaultLimit
)

// cost returns what the whole process allocates during work, which bounds its peak, and the time that work takes.
func cost(work func()) (allocated float64, took time.Duration) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	began := time.Now()
	work()
	took = time.Since(began)
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc), took
}

// endless sends start, and then chunk again and again.
func endless(start string, chunk []byte, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		var out io.Writer = w
		if r.Header.Get("Upgrade") != "" {
			socket := must(websocket.Accept(w, r, nil))
			defer socket.CloseNow() //nolint:errcheck // the client has hung up
			out = must(socket.Writer(r.Context(), websocket.MessageText))
		}
		_, err := io.WriteString(out, start)
		for sent := 0; err == nil && sent < maxSent; sent += max(len(chunk), 64<<10) {
			_, err = out.Write(chunk)
		}
	}
}

func repeated(text string) []byte { return bytes.Repeat([]byte(text), 64<<10/len(text)) }

// bomb is a gzip member of about a kilobyte that unpacks to a mebibyte. Members can be chained.
var bomb = sync.OnceValue(func() []byte {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	_, _ = compressor.Write(bytes.Repeat([]byte(" "), 1<<20))
	_ = compressor.Close()
	return packed.Bytes()
})

// nested is a valid reply but for one member that is nested without end.
func nested(m *method, depth int) http.HandlerFunc {
	answer := m.answer(filling{depth: 1, unknownMembers: true})
	deep := strings.Repeat(`{"a":[`, depth/2) + strings.Repeat(`]}`, depth/2)
	answer.parts[0] = bytes.Replace(answer.parts[0], []byte(`"values":[`), []byte(`"values":[`+deep+","), 1)
	return answer.ServeHTTP
}

func TestOversizedRepliesAreRefused(t *testing.T) {
	limit := sized(256<<10, defaultLimit)
	var opts []sdk.Option
	if limit != defaultLimit {
		opts = append(opts, sdk.WithMaxResponseSize(int64(limit)))
	}
	type worst struct {
		allocated float64
		took      time.Duration
	}
	figures := map[string]worst{}
	eachAPI(t, func(t *testing.T, a *api) {
		s := newStub(t, a, http1, opts...)
		refuses := func(reply string, m *method, handler http.HandlerFunc) {
			args := m.arguments(s.client, shallow)
			s.handle(handler)
			if *long {
				liveHeap() // empties the pools, whose buffers would not count
			}
			allocated, took := cost(func() {
				_, err := s.call(t, m, args)
				assert.ErrorIs(t, err, sdk.ErrTooLarge, "%v with %s", m, reply)
			})
			assert.Len(t, s.arrived(), 1, "%v with %s was retried", m, reply)
			assert.Less(t, allocated, float64(6*limit+16<<20), "bytes allocated by %v with %s", m, reply)
			figures[reply] = worst{max(allocated, figures[reply].allocated), max(took, figures[reply].took)}
		}
		for _, kind := range []shape{document, plainText, listing, events, webSocket} {
			m := a.first(func(m *method) bool {
				return m.shape() == kind && m.Result != nil && (kind == plainText || m.Result.Leaf().Kind == spec.Object)
			})
			if m == nil {
				continue
			}
			if kind == events || kind == webSocket {
				refuses("an endless line", m, endless(`{"a":"`, repeated("x")))
			} else {
				refuses("an endless body", m, endless("[", repeated("0,")))
				refuses("a gzip bomb", m, endless("", bomb(), "Content-Encoding", "gzip"))
				refuses("a huge Content-Length", m, endless("", repeated(" "), "Content-Length", strconv.Itoa(1<<30)))
			}
			if kind != plainText {
				refuses("deep nesting", m, nested(m, 40_000))
			}
		}
	})
	for _, reply := range slices.Sorted(maps.Keys(figures)) {
		worst := figures[reply]
		figure("limits: %-21s was refused within %4d ms and %3.0f MiB of allocations",
			reply, worst.took.Milliseconds(), worst.allocated/(1<<20))
	}
}

func TestListingsThatNeverEndAreRefused(t *testing.T) {
	var slowest time.Duration
	eachAPI(t, func(t *testing.T, a *api) {
		s := newStub(t, a, http1)
		for _, m := range a.methods {
			if !m.pages {
				continue
			}
			args := m.arguments(s.client, shallow)
			list := func(items []any, cursor func() string) ([]any, error) {
				s.handle(func(w http.ResponseWriter, _ *http.Request) {
					next := cursor()
					if m.Pagination.NextHeader != "" {
						w.Header().Set(m.Pagination.NextHeader, next)
					}
					_, _ = w.Write(m.page(items, next, 0, 0))
				})
				return drain(m.start(t.Context(), s.client, args)[0], 100)
			}

			results, err := list([]any{m.listedItem(shallow, 0)}, func() string { return "stuck" })
			assert.Len(t, results, 1, "%v with the same page again and again", m)
			if m.Pagination.Style != spec.Cursor {
				continue // there, a page that has nothing new is the end
			}
			assert.ErrorContains(t, err, "cursor", "%v", m)

			if m == a.first(pagesByCursor) {
				var pages atomic.Int64
				_, took := cost(func() {
					_, err = list([]any{}, func() string { return strconv.FormatInt(min(pages.Add(1), 2000), 10) })
				})
				assert.ErrorIs(t, err, sdk.ErrTooLarge, "%v with empty pages", m)
				slowest = max(slowest, took)
			}
		}
	})
	figure("limits: endless empty pages   were refused within %d ms", slowest.Milliseconds())
}

func TestWatchRefusesAListThatNeverEnds(t *testing.T) {
	var pages atomic.Int64
	s := serve(t, http1, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"items":[],"metadata":{"continue":"%d"}}`, min(pages.Add(1), 2000))
	})
	client := must(trainer.NewClient(sdk.WithBaseURL(s.URL), sdk.WithHTTPClient(s.client)))
	_, err := drain(reflect.ValueOf(client.WatchTrainJobs(t.Context(), trainer.WatchQuery{})), -1)
	require.ErrorIs(t, err, sdk.ErrTooLarge)
}

func pagesByCursor(m *method) bool { return m.pages && m.Pagination.Style == spec.Cursor }

// growing returns the methods whose replies have no natural size, with a way to make one of n items.
func growing(a *api) map[*method]func(n int) []byte {
	found := map[*method]func(int) []byte{}
	isArray := func(m *method) bool { return m.shape() == document && m.Result != nil && m.Result.Kind == spec.Array }
	if m := a.first(isArray); m != nil {
		list, _ := schemaAt(m.replySchema(), m.Unwrap)
		item := shallow.sample(list.Items.Value, nil)
		found[m] = func(n int) []byte { return must(json.Marshal(put(nil, m.Unwrap, slices.Repeat([]any{item}, n)))) }
	}
	if m := a.first(pagesByCursor); m != nil {
		found[m] = func(n int) []byte {
			items := make([]any, n)
			for i := range items {
				items[i] = m.listedItem(shallow, i)
			}
			return m.page(items, "", 0, 0)
		}
	}
	if m := a.first(func(m *method) bool { return m.shape() == events }); m != nil {
		event := slices.Concat(m.answer(shallow).parts[0], []byte("\n"))
		found[m] = func(n int) []byte { return bytes.Repeat(event, n) }
	}
	return found
}

func TestCostIsLinearBelowTheLimits(t *testing.T) {
	usual := sized(50, 2000)
	eachAPI(t, func(t *testing.T, a *api) {
		s := newStub(t, a, http1)
		for m, reply := range growing(a) {
			args := m.arguments(s.client, shallow)
			measure := func(n int) (allocated float64, took time.Duration) {
				body := reply(n)
				s.handle(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(body) })
				allocated, took = 1e18, time.Hour
				for range sized(2, 4) {
					bytes, duration := cost(func() {
						_, err := s.call(t, m, args)
						require.NoError(t, err, "%v", m)
					})
					allocated, took = min(allocated, bytes), min(took, duration)
				}
				return allocated, took
			}
			small, quick := measure(usual)
			large, slow := measure(10 * usual)
			// A slice that grows by steps, or a buffer that left its pool, adds a factor. A square would give 100.
			assert.Less(t, large/small, 40.0, "%v", m)
			figure("linear: %-10s %-32v %d items take %4.1f times the time and %4.1f times the memory of %d",
				a.name, m, 10*usual, slow.Seconds()/quick.Seconds(), large/small, usual)
		}
	})
}

// Explaining an error must stay cheap, whatever the body that is scrubbed and parsed.
func TestErrorBodiesAreCheap(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		s, m := newStub(t, a, http1), a.plainRead()
		args := m.arguments(s.client, shallow)
		for _, body := range [][2]string{
			{"", "x"}, {"", "a://b?c "}, {"", "rpc error: "}, {"ERROR: Traceback (most recent call last):", "\n  File"},
			{`{"message":` + strings.Repeat(`["a",`, 9000) + "0" + strings.Repeat("]", 9000) + "}", " "},
			{`{"errors":` + strings.Repeat(`{"a":`, 9000) + `"b"` + strings.Repeat("}", 9000) + "}", " "},
		} {
			send := endless(body[0], repeated(body[1]))
			s.handle(func(w http.ResponseWriter, r *http.Request) {
				w.WriteHeader(http.StatusBadRequest)
				send(w, r)
			})
			allocated, _ := cost(func() {
				_, err := s.call(t, m, args)
				require.ErrorIs(t, err, sdk.ErrInvalid)
				assert.Less(t, len(err.Error()), 10<<10)
			})
			assert.Less(t, allocated, float64(16<<20), "bytes allocated for %.20q", body[0]+body[1])
		}
	})
}
