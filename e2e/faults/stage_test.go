package faults

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/computekit/computekit/pkg/sdk"
)

// A stage is a server whose handler a test changes from call to call. It records what arrives.
type stage struct {
	*server
	client any

	mu       sync.Mutex
	handler  http.Handler
	arrivals []arrival
}

type arrival struct {
	*http.Request
	body []byte
}

func newStage(t testing.TB, a *api, over protocol, opts ...sdk.Option) *stage {
	s := new(stage)
	s.server = serve(t, over, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		s.mu.Lock()
		s.arrivals = append(s.arrivals, arrival{r.Clone(context.Background()), body})
		handler := s.handler
		s.mu.Unlock()
		handler.ServeHTTP(w, r)
	})
	s.client = a.connect(t, s.server, opts...)
	return s
}

// play sets the handler, and forgets what has arrived.
func (s *stage) play(handler http.Handler) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler, s.arrivals = handler, nil
}

func (s *stage) arrived() []arrival {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.arrivals)
}
