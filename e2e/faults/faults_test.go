package faults

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	trialHeader = "X-Trial"
	// Each lane has its own server and clients, so that one TCP reset under HTTP/2 does not end every call.
	lanes, callers = 16, 32
	// callTimeout is below the longest Retry-After that a client honours, so that no call waits that long.
	callTimeout  = 10 * time.Second
	stallTimeout = 40 * time.Millisecond
)

// A trial is one call, the faults that its requests meet, and what the server saw of it.
type trial struct {
	id        string
	client    any
	answer    *answer
	args      *arguments
	script    []*fault
	variant   int
	elsewhere string
	cancel    context.CancelFunc
	// tokens counts the tokens that have expired.
	tokens atomic.Int32

	// err is the call's error, and wrong says how its results differ from the answer.
	err, wrong error

	mu sync.Mutex
	// reached counts the requests that the server did not refuse outright.
	requests, reached, applied int
	sent                       []byte
	changed                    bool
}

func (c *trial) token(context.Context) (string, error) {
	return token + "-" + strconv.Itoa(int(c.tokens.Load())), nil
}

// admit records a request, and returns its fault.
func (c *trial) admit(r *http.Request, body []byte) (f *fault, variant int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f = &healthy
	if c.requests < len(c.script) {
		f = c.script[c.requests]
	}
	if current, _ := c.token(r.Context()); !hasHeaderWith(r, current) {
		f = &fault{name: "stale token", inject: func(x *exchange) { x.WriteHeader(http.StatusUnauthorized) }}
	}
	sent := append([]byte(r.Method+r.RequestURI), body...)
	c.changed = c.changed || c.sent != nil && !c.answer.method.pages && !bytes.Equal(c.sent, sent)
	c.sent = sent
	c.requests++
	if f.effect != refused {
		c.reached++
	}
	if f.effect == applied {
		c.applied++
	}
	return f, c.variant / c.requests
}

func hasHeaderWith(r *http.Request, text string) bool {
	for _, values := range r.Header {
		if strings.Contains(values[0], text) {
			return true
		}
	}
	return false
}

// check returns the promise that the call broke, if any.
func (c *trial) check() error {
	unsafe := c.answer.method.Safety == spec.Unsafe
	_, described := errors.AsType[*sdk.Error](c.err)
	switch {
	case errors.Is(c.err, sdk.ErrInvalid):
		return fmt.Errorf("the call was not even tried: %w", c.err)
	case c.wrong != nil:
		return fmt.Errorf("wrong result: %w", c.wrong)
	case unsafe && c.reached > 1:
		return fmt.Errorf("an unsafe operation reached the server %d times", c.reached)
	case c.changed:
		return errors.New("a retry sent other bytes")
	case c.err == nil && c.applied == 0:
		return errors.New("success, though the server did nothing")
	case c.err == nil:
		return nil
	case !described:
		return fmt.Errorf("the error is no *sdk.Error: %w", c.err)
	case unsafe && c.applied > 0 && !errors.Is(c.err, sdk.ErrOutcomeUnknown):
		return fmt.Errorf("the server acted, but the error does not say that it may have: %w", c.err)
	case strings.Contains(c.err.Error(), marker):
		return fmt.Errorf("the error holds a secret: %w", c.err)
	}
	return nil
}

// A suite sends calls to every method of every client through one faulty server.
type suite struct {
	trials []*trial

	mu     sync.Mutex
	counts map[string]int
}

func (s *suite) count(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts[name]++
}

func (s *suite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler) // a server acts only on a whole request
	}
	call := s.trials[must(strconv.Atoi(r.Header.Get(trialHeader)))]
	f, variant := call.admit(r, body)
	s.count(f.name)
	f.inject(&exchange{w, r, call, variant})
}

// plan gives every method its share of the calls, and each request a fault four times in ten.
func (s *suite) plan(t *testing.T, random *rand.Rand, servers []*server, calls int, elsewhere string) {
	clients := map[*api][]any{}
	var models []*trial
	for _, a := range allAPIs(t) {
		for _, server := range servers {
			clients[a] = append(clients[a], a.connect(t, server))
		}
		for _, m := range a.methods {
			models = append(models, &trial{answer: m.answer(shallow), args: m.arguments(clients[a][0], shallow)})
		}
	}
	for i := range max(calls, len(models)) {
		model := models[i%len(models)]
		call := &trial{id: fmt.Sprintf("call%dx", i), answer: model.answer, args: model.args,
			variant: int(random.Int32()), elsewhere: elsewhere}
		call.client = clients[model.answer.method.api][random.IntN(lanes)]
		for range 8 {
			f := &healthy
			if random.IntN(10) < 4 {
				f = &catalogue[random.IntN(len(catalogue))]
			}
			call.script = append(call.script, f)
			if f == &healthy && !model.answer.method.pages {
				break
			}
		}
		s.trials = append(s.trials, call)
	}
	random.Shuffle(len(s.trials), func(i, j int) { s.trials[i], s.trials[j] = s.trials[j], s.trials[i] })
}

func (s *suite) run(ctx context.Context, i int) {
	call := s.trials[i]
	// It is not cancelled after the call: that would clean up what the client had left open.
	ctx, cancel := context.WithCancel(ctx)
	call.mu.Lock()
	call.cancel = cancel
	call.mu.Unlock()
	if call.variant%23 == 0 {
		s.count("cancellation at a random moment")
		defer time.AfterFunc(time.Duration(call.variant%3001)*time.Microsecond, cancel).Stop()
	}
	if call.answer.method.shape() == events {
		defer time.AfterFunc(10*stallTimeout, cancel).Stop() // a watch may be silent for an hour
	}
	timeout := callTimeout
	if slices.ContainsFunc(call.script, func(f *fault) bool { return f.stalls }) {
		timeout = stallTimeout
	}
	results, err := call.answer.method.call(ctx, call.client, call.args,
		sdk.WithHeader(trialHeader, strconv.Itoa(i)), sdk.WithTokenSource(call.token), sdk.WithTimeout(timeout))
	call.err, call.wrong = err, call.answer.check(results, err, call.id)
}

// roundSize bounds the calls that are planned at once, and with that the memory.
const roundSize = 52_000

func TestFaults(t *testing.T) {
	left := sized(4000, *faultedCalls)
	rounds := len(protocols) * ((left-1)/(len(protocols)*roundSize) + 1)
	for i := range rounds {
		over, size := protocols[i%len(protocols)], left/(rounds-i)
		left -= size
		t.Run(string(over), func(t *testing.T) {
			before := goleak.IgnoreCurrent()
			t.Cleanup(func() { goleak.VerifyNone(t, before) })
			var strays, dials atomic.Int64
			elsewhere := serve(t, over, func(http.ResponseWriter, *http.Request) { strays.Add(1) })
			s := &suite{counts: map[string]int{}}
			refuse := func() bool {
				refuse := dials.Add(1)%5 == 0
				if refuse {
					s.count("refused connection")
				}
				return refuse
			}
			servers := make([]*server, lanes)
			for i := range servers {
				servers[i] = serve(t, over, s.ServeHTTP)
				servers[i].refuse.Store(&refuse)
			}
			s.plan(t, rand.New(rand.NewPCG(*seed, uint64(i))), servers, size, elsewhere.URL)

			// The deadline bounds a run in which calls hang. The caller's context is not what ends a stall.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), sized(time.Minute, 5*time.Minute))
			defer cancel()
			began := time.Now()
			inParallel(callers, len(s.trials), func(i int) { s.run(ctx, i) })
			require.NoError(t, ctx.Err(), "calls hung")
			for _, server := range servers {
				server.requireNoConnections(t)
				server.Close() // waits for the requests that outlived their calls
			}

			assert.Zero(t, strays.Load(), "requests went to another origin")
			s.report(t, over, time.Since(began))
		})
	}
}

// inParallel calls do with each number below count.
func inParallel(goroutines, count int, do func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range goroutines {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	group.Wait()
}

func (s *suite) report(t *testing.T, over protocol, took time.Duration) {
	var broken, requests, succeeded, unsafe, unknown, iterations int
	for _, call := range s.trials {
		m := call.answer.method
		if err := call.check(); err != nil {
			broken++
			if broken <= 20 {
				t.Errorf("%s %v, after %q: %v", m.api.name, m, names(call.script[:min(call.requests, len(call.script))]), err)
			}
		}
		requests += call.requests
		succeeded += oneIf(call.err == nil)
		unsafe += oneIf(m.Safety == spec.Unsafe)
		unknown += oneIf(errors.Is(call.err, sdk.ErrOutcomeUnknown))
		iterations += oneIf(m.shape() == listing || m.shape() == events)
	}
	assert.Zero(t, broken, "calls that broke a promise")
	assert.Greater(t, succeeded, len(s.trials)/5, "a client that always fails would keep the promises too")
	for _, f := range catalogue {
		assert.NotZero(t, s.counts[f.name], "no request met %q", f.name)
	}

	figure("faults over %s: %d calls (%d unsafe, %d iterators and streams) made %d requests in %.0f s; "+
		"%d succeeded, %d had an unknown outcome, %d broke a promise",
		over, len(s.trials), unsafe, iterations, requests, took.Seconds(), succeeded, unknown, broken)
	byCount := func(a, b string) int { return s.counts[b] - s.counts[a] }
	for _, name := range slices.SortedFunc(maps.Keys(s.counts), byCount) {
		figure("  %6d  %s", s.counts[name], name)
	}
}

func names(script []*fault) (all []string) {
	for _, f := range script {
		all = append(all, f.name)
	}
	return all
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
