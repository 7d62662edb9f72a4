package nomad

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"sync"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// defaultMaxConnections is the default of an agent's http_max_conns_per_client.
const defaultMaxConnections = 100

// The shares of the connections, in percent. What they leave is for the caller's own calls.
const (
	streamShare  = 72
	requestShare = 12
	lockShare    = 4
)

type maxConnections int

// WithMaxConnections tells [NewClient] how many connections the agent allows it, which is at least 10. Workflows
// then leave room for locks and for other calls. Give a part of the agent's http_max_conns_per_client if other
// clients share the address.
//
// Without it, the client assumes 100, and asks the agent once its streams need more. It has no effect on a single call.
func WithMaxConnections(count int) sdk.Option {
	if count < 10 {
		return invalidOption("a client needs at least 10 connections")
	}
	return sdk.Option(option.Value(maxConnections(count)))
}

// limits shares out the connections that an agent allows one address. Over HTTP/1.1 each request in flight takes one.
type limits struct {
	// requests is for the short requests of workflows. Locks have their own, so that no renewal queues behind those.
	requests, locks slots

	// asking guards known, which is set once the agent need not be asked for its limit.
	asking slots
	known  bool

	mu sync.Mutex
	// held counts streams and blocking queries. The latter get a share only, since they can poll instead.
	held, maxHeld, maxBlocking int
	// freed is closed and replaced when held drops.
	freed chan struct{}
}

func newLimits(settings *option.Settings) *limits {
	given, known := option.Lookup[maxConnections](settings)
	count := defaultMaxConnections
	if known {
		count = min(int(given), math.MaxUint16)
	}
	l := &limits{
		requests: make(slots, count*requestShare/100), locks: make(slots, max(count*lockShare/100, 1)),
		asking: make(slots, 1), known: known, freed: make(chan struct{}),
	}
	l.resize(count)
	return l
}

func (l *limits) resize(count int) {
	l.maxHeld = count * streamShare / 100
	l.maxBlocking = l.maxHeld / 2
}

// slots is a semaphore that serves its waiters in order.
type slots chan struct{}

// inSlot calls do once a slot is free.
func inSlot[T any](ctx context.Context, s slots, do func() (T, error)) (result T, err error) {
	select {
	case s <- struct{}{}:
		defer func() { <-s }()
		return do()
	case <-ctx.Done():
		return result, transport.ContextError(ctx)
	}
}

// tryBlocking takes a connection for a blocking query, if one is to spare. The caller must then release it.
func (l *limits) tryBlocking() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held >= l.maxBlocking {
		return false
	}
	l.held++
	return true
}

// tryStream takes a connection for a stream, or else returns a channel that is closed when one may be free.
func (l *limits) tryStream() (freed <-chan struct{}, held int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held >= l.maxHeld {
		return l.freed, l.held
	}
	l.held++
	return nil, l.held
}

func (l *limits) release() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.held--
	close(l.freed)
	l.freed = make(chan struct{})
}

// holdStream queues for a connection, which the caller must release. It queues no longer than a call's timeout,
// since the streams ahead may be waiting for a caller that reads this one first.
func (c *Client) holdStream(ctx context.Context, opts []sdk.Option) error {
	if freed, _ := c.limits.tryStream(); freed == nil {
		return nil
	}
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return err
	}
	c.askLimit(ctx, opts)
	timeout := time.After(settings.Timeout)
	for {
		freed, held := c.limits.tryStream()
		if freed == nil {
			return nil
		}
		select {
		case <-freed:
			continue
		case <-timeout:
		case <-ctx.Done():
		}
		full := fmt.Errorf("%w: this client's streams hold %d connections, which is all that the agent's "+
			"http_max_conns_per_client leaves them; see nomad.WithMaxConnections", sdk.ErrRateLimited, held)
		if ended := transport.ContextError(ctx); ended != nil {
			return fmt.Errorf("%w: %w", ended, full)
		}
		return full
	}
}

// streaming calls do while it holds a connection.
func (c *Client) streaming(ctx context.Context, opts []sdk.Option, do func() error) error {
	if err := c.holdStream(ctx, opts); err != nil {
		return err
	}
	defer c.limits.release()
	return do()
}

// askLimit learns the agent's limit, once. If the agent has none or will not say, it is left to refuse streams itself.
func (c *Client) askLimit(ctx context.Context, opts []sdk.Option) {
	l := c.limits
	_, _ = inSlot(ctx, l.asking, func() (struct{}, error) { // after an error, the next stream asks again
		if l.known {
			return struct{}{}, nil
		}
		agent, err := c.Agent.Get(ctx, opts...)
		if transport.IsTransient(err) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
			return struct{}{}, err
		}
		count := 0
		if err == nil {
			configured, _ := agent.Config["Limits"].(map[string]any)
			count, _ = strconv.Atoi(fmt.Sprint(configured["HTTPMaxConnsPerClient"]))
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		l.known, l.maxHeld = true, math.MaxInt
		if count > 0 {
			l.resize(max(count, defaultMaxConnections))
		}
		return struct{}{}, nil
	})
}
