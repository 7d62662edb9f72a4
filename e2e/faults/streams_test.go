package faults

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
)

// eachOf runs test for each method of these shapes, on a stub of its own.
func eachOf(t *testing.T, shapes []shape, test func(*testing.T, *stub, *method)) {
	eachAPI(t, func(t *testing.T, a *api) {
		for _, m := range a.methods {
			if slices.Contains(shapes, m.shape()) {
				t.Run(m.String(), func(t *testing.T) { test(t, newStub(t, a, http1), m) })
			}
		}
	})
}

func TestIteratorsAreLazyAndStartAfresh(t *testing.T) {
	eachOf(t, []shape{listing, events}, func(t *testing.T, s *stub, m *method) {
		answer := m.answer(shallow)
		s.handle(answer.ServeHTTP)
		args, untouched := m.arguments(s.client, shallow), m.arguments(s.client, shallow)
		iterator := m.start(t.Context(), s.client, args)[0]
		require.Empty(t, s.arrived())

		_, err := drain(iterator, 1)
		require.NoError(t, err)
		_, err = drain(iterator, pageSize+1) // breaks while a page is being fetched
		require.NoError(t, err)

		items, err := drain(iterator, -1)
		require.NoError(t, errors.Join(err, answer.check(items, nil, nonce)))
		require.Equal(t, interfaces(untouched.values), interfaces(args.values))
	})
}

// Replies come from memory, so that the test can wait until the iterator has fetched all that it will.
func TestIteratorsFetchOnePageAheadAfterTheFirst(t *testing.T) {
	eachOf(t, []shape{listing}, func(t *testing.T, s *stub, m *method) {
		synctest.Test(t, func(t *testing.T) {
			var requests atomic.Int64
			answer := m.answer(shallow)
			inMemory := sdk.WithHTTPClient(&http.Client{Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
				requests.Add(1)
				reply := httptest.NewRecorder()
				answer.ServeHTTP(reply, r)
				return reply.Result(), nil
			})})
			var fetched []int64
			for range m.start(t.Context(), s.client, m.arguments(s.client, shallow), inMemory)[0].Seq2() {
				synctest.Wait()
				fetched = append(fetched, requests.Load())
			}
			require.Equal(t, []int64{1, 1, 3, 3, 4, 4}, fetched[:3*pageSize], "pages fetched by the time of each item")
		})
	})
}

// unfinished sends a reply's first part, and then breaks the connection or holds it until the client hangs up.
func (a *answer) unfinished(hold bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if a.method.shape() == webSocket {
			socket := must(websocket.Accept(w, r, nil))
			_ = socket.Write(r.Context(), websocket.MessageText, a.parts[0])
			if hold {
				_, _, _ = socket.Read(r.Context())
			}
			_ = socket.CloseNow()
			return
		}
		_, _ = w.Write(append(slices.Clip(a.parts[0]), '\n'))
		_ = http.NewResponseController(w).Flush()
		if hold {
			<-r.Context().Done()
		}
		panic(http.ErrAbortHandler)
	}
}

func TestLeavingAStreamEndsItsConnection(t *testing.T) {
	eachOf(t, []shape{events, download, webSocket}, func(t *testing.T, s *stub, m *method) {
		s.handle(m.answer(shallow).unfinished(true))
		out := m.start(context.WithoutCancel(t.Context()), s.client, m.arguments(s.client, shallow))
		if out[0].Kind() == reflect.Func {
			_, err := drain(out[0], 1)
			require.NoError(t, err)
		} else {
			require.NoError(t, errorIn(out[1]))
			require.NoError(t, out[0].Interface().(io.Closer).Close())
		}
		s.requireNoConnections(t)
	})
}

func TestBrokenStreamIsNeverAnEnd(t *testing.T) {
	eachOf(t, []shape{events, download, webSocket}, func(t *testing.T, s *stub, m *method) {
		s.handle(m.answer(shallow).unfinished(false))
		_, err := m.try(t, s.client)
		require.Error(t, err)
		assert.Equal(t, m.Safety == spec.Unsafe, errors.Is(err, sdk.ErrOutcomeUnknown), "%v", err)
		assert.Len(t, s.arrived(), 1)
	})
}
