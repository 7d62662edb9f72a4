package nomad

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// lease takes, renews and releases one lock.
type lease struct {
	client *Client
	opts   []sdk.Option
	waiter *waiting.Waiter
	path   string
	lock   *nomadapi.VariableLock

	// blockAt is the variable's index while another client holds it.
	blockAt uint64
	// canBlock says that the last read could have blocked, so that the next may follow at once.
	canBlock bool
	// mayHold is set from the first request that could have taken the lock.
	mayHold bool
	// renewed is when the last renewal that succeeded was sent. Nomad's TTL began no earlier.
	renewed time.Time
}

// newLockID makes the ID here rather than on the server, so that acquiring is safe to repeat.
func newLockID() sdk.Secret {
	var b [16]byte
	_, _ = rand.Read(b[:]) // it never fails
	return sdk.Secret(fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:]))
}

var errNoLocks = fmt.Errorf("%w: locks need Nomad 1.7 or later", errors.ErrUnsupported)

func (l *lease) acquire(ctx context.Context) (status waiting.Status, err error) {
	variable, index, err := l.read(ctx)
	if err != nil {
		return status, err
	}
	taken := waiting.Status{State: "held by another", Blocked: l.canBlock}
	if variable.Lock != nil && variable.Lock.ID != "" && variable.Lock.ID != l.lock.ID {
		l.blockAt, l.mayHold = index, false
		return taken, nil
	}

	// Acquiring is a write, which would drop any items that are not sent along.
	request := variable
	request.Lock = l.lock
	write := func(ctx context.Context, more ...sdk.Option) (*nomadapi.Variable, error) {
		return l.client.Variables.AcquireLock(ctx, l.path, request, option.With(l.opts, more...)...)
	}
	variable, err = waiting.Create(ctx, l.waiter, waiting.Creation[*nomadapi.Variable]{
		Send: sendOnce(ctx, l.waiter, l.client.limits.requests, write), LookFor: fmt.Sprintf("a lock on %q", l.path),
	})
	l.mayHold = l.mayHold || err == nil || errors.Is(err, sdk.ErrOutcomeUnknown)
	// Older servers ignore the lock and see a plain write.
	needsItems := errors.Is(err, sdk.ErrInvalid) && strings.Contains(err.Error(), "missing required Items")
	if needsItems || err == nil && variable.Lock == nil {
		l.mayHold = false
		return status, errNoLocks
	}
	if err == nil {
		// An earlier attempt may be the one that started the TTL.
		err = l.renew(ctx)
	}
	switch {
	case errors.Is(err, sdk.ErrConflict):
		l.blockAt, l.mayHold = index, false
		return taken, nil
	case err != nil:
		return status, err
	}
	return waiting.Status{State: "acquired", Ready: time.Now().Before(l.nextRenewal())}, nil
}

func (l *lease) read(ctx context.Context) (variable *nomadapi.Variable, index uint64, err error) {
	opts := option.With(l.opts, noteIndex(&index))
	get := func() (*nomadapi.Variable, error) { return l.client.Variables.Get(ctx, l.path, opts...) }
	limits, blockAt := l.client.limits, l.blockAt
	l.blockAt, l.canBlock = 0, true
	if blockAt > 0 && limits.tryBlocking() {
		opts = append(opts, WithWait(blockAt, minLockTTL))
		variable, err = get()
		limits.release()
	} else {
		l.canBlock = blockAt == 0
		variable, err = inSlot(ctx, limits.requests, get)
	}
	if transport.IsGone(err) {
		variable, err = &nomadapi.Variable{Path: l.path}, nil
	}
	return variable, max(index, 1), err
}

func (l *lease) nextRenewal() time.Time { return l.renewed.Add(l.lock.TTL / 4) }

// keep renews the lock until it cannot, or ctx ends. It calls overdue when time is up, even if a renewal
// is stuck in a token source or transport that ignores its context.
func (l *lease) keep(ctx context.Context, overdue func()) error {
	for {
		if err := transport.Sleep(ctx, time.Until(l.nextRenewal())); err != nil {
			return err
		}
		// The last fifth is for work to stop in, and for clocks that run at different rates.
		deadline := l.renewed.Add(l.lock.TTL * 4 / 5)
		inTime, cancel := context.WithDeadline(ctx, deadline)
		alarm := time.AfterFunc(time.Until(deadline), overdue)
		err := l.waiter.Wait(inTime, func(ctx context.Context) (waiting.Status, error) {
			err := l.renew(ctx)
			if errors.Is(err, sdk.ErrForbidden) {
				err = transport.MarkTransient(err) // a server that has just started does not know its tokens yet
			}
			return waiting.Status{Ready: true}, err
		})
		cancel()
		if !alarm.Stop() {
			overdue() // the alarm's own call may not have run yet
			return cmp.Or(err, context.DeadlineExceeded)
		}
		if err != nil {
			return err
		}
	}
}

// renew gives up early enough on a connection that hangs for another to be tried.
func (l *lease) renew(ctx context.Context) error {
	sent := time.Now()
	proof := &nomadapi.Variable{Path: l.path, Lock: l.lock}
	_, err := inSlot(ctx, l.client.limits.locks, func() (*nomadapi.VariableStub, error) {
		return l.client.Variables.RenewLock(ctx, l.path, proof, option.With(l.opts, sdk.WithTimeout(l.lock.TTL/4))...)
	})
	if err == nil {
		l.renewed = sent
	}
	return err
}

// release reports no error: the work is over, and a lock that is not released lapses.
func (l *lease) release(ctx context.Context) {
	if !l.mayHold {
		return
	}
	proof := &nomadapi.Variable{Path: l.path, Lock: l.lock}
	opts := option.With(l.opts, repeatable, sdk.WithTimeout(minLockTTL))
	// The reply is the confirmation: only a management token can read who holds a lock.
	released := false
	err := l.waiter.Undo(ctx, waiting.Removal{
		Send: func(ctx context.Context) error {
			_, err := inSlot(ctx, l.client.limits.requests, func() (*nomadapi.Variable, error) {
				return l.client.Variables.ReleaseLock(ctx, l.path, proof, opts...)
			})
			released = err == nil || errors.Is(err, sdk.ErrConflict) || transport.IsGone(err)
			return err
		},
		Check:   func(context.Context) (waiting.Status, error) { return waiting.Status{Ready: released}, nil },
		Timeout: min(l.lock.TTL, time.Minute), // by then it has lapsed, or waiting costs more than it saves
		Risk:    "may still be held",
	})
	if err != nil {
		l.waiter.Report(waiting.Status{State: "left to lapse", Message: err.Error()})
		return
	}
	l.waiter.Report(waiting.Status{State: "released"})
}
