package table

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"slices"
	"strings"
	"sync"

	"github.com/computekit/computekit/pkg/sdk"
)

// Fault is one way in which a request goes wrong.
type Fault string

// The faults that each step meets.
const (
	// LostReply breaks the connection after the server has acted.
	LostReply Fault = "LostReply"
	// FailBeforeActing is a gateway's 502 for a request that never reached the server.
	FailBeforeActing Fault = "FailBeforeActing"
	// Late cancels the caller while the request is on its way. If the caller leaves, the server acts on it only
	// after the workflow has returned.
	Late Fault = "Late"
	// Empty is a gateway's 200 with no body, for a request that never reached the server.
	Empty Fault = "Empty"
	// EmptyAfterActing is a 200 with no body, for a request that the server acted on.
	EmptyAfterActing Fault = "EmptyAfterActing"
	// Gateway404 is a 404 that is not the platform's own.
	Gateway404 Fault = "Gateway404"
	// Outage answers this request and the next nine with 503, which is more than two calls' attempts.
	Outage Fault = "Outage"
)

var faults = []Fault{LostReply, FailBeforeActing, Late, Empty, EmptyAfterActing, Gateway404, Outage}

const outageLength = 10

// step is the nth request of an operation within one trial.
type step struct {
	operation string
	n         int
	writes    bool
}

type injection struct {
	step
	fault Fault
}

// plan lists the faults of one trial.
type plan []injection

func (p plan) String() string {
	var parts []string
	for _, i := range p {
		parts = append(parts, fmt.Sprintf("%s@%s#%d", i.fault, i.operation, i.n))
	}
	return cmp.Or(strings.Join(parts, ","), "NoFault")
}

// extend returns p with each fault at each step. Of an operation that is polled, the first two requests and the last
// stand for all.
func (p plan) extend(steps []step) (plans []plan) {
	last, seen := map[string]int{}, map[string]int{}
	for _, s := range steps {
		last[s.operation] = s.n
	}
	for _, s := range steps {
		seen[s.operation]++
		if seen[s.operation] <= 2 || s.n == last[s.operation] {
			for _, fault := range faults {
				plans = append(plans, append(slices.Clip(p), injection{s, fault}))
			}
		}
	}
	return plans
}

// injector stands between a client and its fake, and carries out a plan.
type injector struct {
	plan   plan
	cancel context.CancelFunc

	mu      sync.Mutex
	seen    map[string]int
	outage  int
	steps   []step // since the last fault
	trace   []string
	delayed []func()
}

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func (in *injector) wrap(next http.RoundTripper) http.RoundTripper {
	return roundTripFunc(func(r *http.Request) (*http.Response, error) {
		switch fault := in.next(r); fault {
		case FailBeforeActing:
			return reply(r, http.StatusBadGateway, "no upstream"), nil
		case Empty:
			return reply(r, http.StatusOK, ""), nil
		case Gateway404:
			return reply(r, http.StatusNotFound, "default backend - 404"), nil
		case Outage:
			return reply(r, http.StatusServiceUnavailable, "restarting"), nil
		case Late:
			return in.late(next, r)
		case LostReply, EmptyAfterActing:
			if err := discard(next, r); err != nil || fault == LostReply {
				return nil, cmp.Or(err, io.ErrUnexpectedEOF)
			}
			return reply(r, http.StatusOK, ""), nil
		}
		return next.RoundTrip(r)
	})
}

// next records a request, and returns its fault or "".
func (in *injector) next(r *http.Request) Fault {
	in.mu.Lock()
	defer in.mu.Unlock()
	s := step{operation: sdk.Operation(r.Context()), writes: !isRead(r)}
	in.seen[s.operation]++
	s.n = in.seen[s.operation]

	var fault Fault
	planned := slices.IndexFunc(in.plan, func(i injection) bool { return i.step == s })
	switch {
	case planned >= 0:
		fault, in.steps = in.plan[planned].fault, nil
		if fault == Outage {
			in.outage = outageLength - 1
		}
	case in.outage > 0:
		fault = Outage
		in.outage--
	default:
		in.steps = append(in.steps, s)
	}
	if len(in.trace) < 60 {
		in.trace = append(in.trace, strings.TrimSpace(s.operation+" "+string(fault)))
	}
	return fault
}

func (in *injector) late(next http.RoundTripper, r *http.Request) (*http.Response, error) {
	var body []byte
	if r.Body != nil {
		body, _ = io.ReadAll(r.Body) // the server refuses a body that broke off
		r.Body.Close()
	}
	in.cancel()
	left, ctx := r.Context().Err(), r.Context()
	if left != nil {
		ctx = context.WithoutCancel(ctx)
	}
	r = r.Clone(ctx)
	if r.Body != nil {
		r.Body = io.NopCloser(bytes.NewReader(body))
	}
	if left == nil {
		return next.RoundTrip(r)
	}
	if !isRead(r) {
		in.mu.Lock()
		defer in.mu.Unlock()
		in.delayed = append(in.delayed, func() { _ = discard(next, r) }) // nobody is left to hear of a failure
	}
	return nil, left
}

// finish lets the late requests arrive. It returns the steps after the last fault, and a list of all requests.
func (in *injector) finish() ([]step, []string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for _, send := range in.delayed {
		send()
	}
	return in.steps, in.trace
}

// isRead reports whether a request changes nothing. The transport traces the connection of every other.
func isRead(r *http.Request) bool { return httptrace.ContextClientTrace(r.Context()) == nil }

func discard(next http.RoundTripper, r *http.Request) error {
	response, err := next.RoundTrip(r)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

func reply(r *http.Request, status int, body string) *http.Response {
	if r.Body != nil {
		r.Body.Close()
	}
	return &http.Response{
		StatusCode: status, Request: r, Header: http.Header{"Content-Type": {"text/plain"}},
		Body: io.NopCloser(strings.NewReader(body)), ContentLength: int64(len(body)),
	}
}
