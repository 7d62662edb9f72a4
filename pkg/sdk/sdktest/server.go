// Package sdktest is the base of the fake servers, such as nomadtest and paastatest.
//
// A [Server] checks each request against the API's spec, records it, and answers with a scripted [Reply] or else with
// the operation's [Handler]. An invalid request gets a 400, and one that nothing answers gets a 501. [Server.Err]
// reports both, so they show even when the code under test swallows the error.
package sdktest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/fake/contract"
	"github.com/computekit/computekit/pkg/sdk"
)

// Token is the credential that [Server.Options] gives a client.
const Token = "sdktest-token"

// A Handler is the standing behaviour of an operation. Handlers run concurrently. One that blocks must return when the
// request's context ends.
type Handler func(*Request) Reply

// A Server is a fake of one API on a loopback port. It is safe for concurrent use.
type Server struct {
	// URL is the server's origin, such as "http://127.0.0.1:41234".
	URL string

	contract *contract.Contract
	listener *httptest.Server
	cancel   context.CancelFunc
	serving  sync.WaitGroup

	mu       sync.Mutex
	routes   []*contract.Route
	handlers map[string]Handler
	scripts  map[string][]Reply
	calls    []Call
	problems []error
	clock    func() time.Time
	onClose  []func()

	allowUnhandled bool
}

// NewServer starts a server with no behaviour for an API such as "nomad". It panics if there is no such API.
// The caller must close it.
func NewServer(api string) *Server {
	c, err := contract.Load(api)
	if err != nil {
		panic("sdktest: " + err.Error())
	}
	return start(c)
}

func start(c *contract.Contract) *Server {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Server{
		contract: c,
		cancel:   cancel,
		clock:    time.Now,
		routes:   slices.Clip(c.Routes), // an append must not write to the shared contract
		handlers: map[string]Handler{},
		scripts:  map[string][]Reply{},
	}
	s.listener = httptest.NewUnstartedServer(http.HandlerFunc(s.serve))
	ctx = contract.WithReporter(ctx, s.report)
	s.listener.Config.BaseContext = func(net.Listener) context.Context { return ctx }
	s.listener.Start()
	s.URL = s.listener.URL
	return s
}

// Close ends the requests in progress, waits for their handlers and stops the server.
func (s *Server) Close() {
	s.cancel()
	s.listener.CloseClientConnections()
	s.listener.Close()
	s.serving.Wait() // the listener does not wait for hijacked connections
	s.mu.Lock()
	onClose := s.onClose
	s.onClose = nil
	s.mu.Unlock()
	for _, f := range onClose {
		f()
	}
}

// OnClose has [Server.Close] call f once the last handler has returned. It can end work that handlers have started.
func (s *Server) OnClose(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.onClose = append(s.onClose, f)
}

// Options point a client at the server, with [Token] as its credential and almost no delay between polls and retries.
func (s *Server) Options() []sdk.Option {
	return []sdk.Option{
		sdk.WithBaseURL(s.URL + s.contract.BasePath),
		sdk.WithToken(Token),
		sdk.WithPollInterval(time.Millisecond),
		sdk.Option(option.RetryDelay(time.Millisecond)),
		sdk.Option(option.CleanupTimeout(20 * time.Second)),
	}
}

// SetClock sets the clock that gives the server's objects their times. The default is [time.Now].
// It changes only those times: objects still advance as they are polled. now must be safe for concurrent use.
func (s *Server) SetClock(now func() time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clock = now
}

// Now returns the time on the server's clock.
func (s *Server) Now() time.Time {
	s.mu.Lock()
	clock := s.clock
	s.mu.Unlock()
	return clock()
}

// Handle sets the behaviour of an operation, replacing any earlier one.
//
// The operation is an id such as "Jobs.Get", or a route outside the spec such as "GET /files/{path...}". Such a route
// starts at [Server.URL], and its requests are not checked. Handle panics on an id that the spec lacks.
func (s *Server) Handle(operation string, handler Handler) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ensureRoute(operation)
	s.handlers[operation] = handler
}

// Script queues replies for an operation, named as for [Server.Handle]. Each answers one valid request, in order.
// After the last, the operation's handler answers again.
func (s *Server) Script(operation string, replies ...Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ensureRoute(operation)
	s.scripts[operation] = append(s.scripts[operation], replies...)
}

// Calls returns the requests received so far, in order: those to the given operations, or else all.
// It panics on an id that the spec lacks, so that a typo cannot pass for "never called".
func (s *Server) Calls(operations ...string) []Call {
	for _, operation := range operations {
		if !isPattern(operation) {
			s.mustHave(operation)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var calls []Call
	for _, call := range s.calls {
		if len(operations) == 0 || slices.Contains(operations, call.Operation) {
			calls = append(calls, call.clone())
		}
	}
	return calls
}

// Err reports every request that broke the spec, found no behaviour, used a filter that the fake cannot
// apply, or made a handler panic. It is nil if none did.
func (s *Server) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return errors.Join(s.problems...)
}

// ensureRoute adds the route for a pattern on its first use.
func (s *Server) ensureRoute(operation string) {
	if !isPattern(operation) {
		s.mustHave(operation)
		return
	}
	if slices.ContainsFunc(s.routes, func(r *contract.Route) bool { return r.ID == operation }) {
		return
	}
	route, err := contract.NewRoute(operation)
	if err != nil {
		panic("sdktest: " + err.Error())
	}
	s.routes = append(s.routes, route)
}

func (s *Server) mustHave(id string) {
	if s.contract.Route(id) == nil {
		panic(fmt.Sprintf("sdktest: the spec has no operation %q", id))
	}
}

func isPattern(operation string) bool { return strings.Contains(operation, "/") }
