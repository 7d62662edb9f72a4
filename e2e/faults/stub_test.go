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

// A stub is a server whose handler a test changes from call to call. It records what arrives.
type stub struct {
	*server
	client any

	mu       sync.Mutex
	handler  http.HandlerFunc
	requests []recorded
}

type recorded struct {
	*http.Request
	body []byte
}

func newStub(t testing.TB, a *api, over protocol, opts ...sdk.Option) *stub {
	s := new(stub)
	s.server = serve(t, over, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		s.mu.Lock()
		s.requests = append(s.requests, recorded{r.Clone(context.Background()), body})
		handler := s.handler
		s.mu.Unlock()
		handler(w, r)
	})
	s.client = a.connect(t, s.server, opts...)
	return s
}

// handle sets the handler, and forgets what has arrived.
func (s *stub) handle(handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler, s.requests = handler, nil
}

// call calls m on the stub's client.
func (s *stub) call(t *testing.T, m *method, args *arguments, opts ...sdk.Option) ([]any, error) {
	return m.call(t.Context(), s.client, args, opts...)
}

func (s *stub) arrived() []recorded {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}
