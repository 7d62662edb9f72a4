package nomad

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// ErrLockLost means that a lock could not be renewed in time, so someone else may soon hold it.
var ErrLockLost = errors.New("the lock was lost")

// LockRequest names a lock and sets its lease.
type LockRequest struct {
	// Path is the variable to lock. It is created if need be. It keeps its items, which nobody can write meanwhile.
	Path string
	// TTL is how long the lock lasts without renewal, from 10 seconds to 24 hours. Zero means 15 seconds.
	TTL time.Duration
	// Delay is how long after that nobody else can take it. Zero means 15 seconds.
	Delay time.Duration

	_ [0]func()
}

const (
	defaultLockTTL = 15 * time.Second
	minLockTTL     = 10 * time.Second
	maxLockTTL     = 24 * time.Hour
)

// HoldLock waits for a lock, runs work while renewing it, and releases it, also after a panic.
// It returns the error of work. It needs Nomad 1.7; before that the error matches [errors.ErrUnsupported].
//
// If four fifths of the TTL pass without a renewal, or Nomad refuses one, work's context is
// cancelled with the cause [ErrLockLost], and the error matches that whatever work returns.
// A lock that cannot be released is left to lapse.
func (c *Client) HoldLock(
	ctx context.Context, request LockRequest, work func(context.Context) error, opts ...sdk.Option,
) error {
	ttl := cmp.Or(request.TTL, defaultLockTTL)
	switch {
	case work == nil:
		return transport.Invalid("the function to run under the lock is nil")
	case ttl < minLockTTL || ttl > maxLockTTL:
		return transport.Invalid("a lock's TTL is from 10 seconds to 24 hours, not %v", ttl)
	case request.Delay < 0:
		return transport.Invalid("a lock's delay cannot be negative")
	}
	l := &lease{
		client: c, opts: option.With(opts, WithStale(false)), path: request.Path,
		lock:   &nomadapi.VariableLock{ID: newLockID(), TTL: ttl, LockDelay: cmp.Or(request.Delay, defaultLockTTL)},
		waiter: waiting.New(c.transport, fmt.Sprintf("lock %q", request.Path), opts),
	}
	defer l.release(ctx)
	if err := l.waiter.Wait(ctx, l.acquire); err != nil {
		return err
	}
	return l.guard(ctx, work)
}

// guard runs work. Renewals go on after ctx has ended, since work may take a while to wind down.
func (l *lease) guard(ctx context.Context, work func(context.Context) error) (err error) {
	working, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	renewing, finish := context.WithCancel(context.WithoutCancel(ctx))
	var renewer sync.WaitGroup
	var lost error
	renewer.Go(func() {
		overdue := func() { cancel(fmt.Errorf("%w: %q was not renewed in time", ErrLockLost, l.path)) }
		if err := l.keep(renewing, overdue); renewing.Err() == nil || errors.Is(context.Cause(working), ErrLockLost) {
			// The reason is only quoted: its timeout or conflict is not the caller's.
			lost = fmt.Errorf("%w: %q: %s", ErrLockLost, l.path, err.Error())
			cancel(lost)
		}
	})
	defer func() {
		finish()
		renewer.Wait()
		switch {
		case lost == nil || errors.Is(err, ErrLockLost):
		case err == nil || errors.Is(err, context.Canceled):
			err = lost
		default:
			err = errors.Join(lost, err)
		}
	}()
	return work(working)
}
