package transport

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
)

// ErrSilent marks a call or stream that was cancelled because the server sent nothing in time.
// Such an error also matches [context.DeadlineExceeded].
var ErrSilent = errors.New("the server is silent")

type timeoutError time.Duration

func (t timeoutError) Error() string {
	return fmt.Sprintf("timed out after %v", time.Duration(t))
}

func (timeoutError) Is(target error) bool {
	return target == ErrSilent || target == context.DeadlineExceeded
}

func (timeoutError) Timeout() bool { return true }

// watchdog cancels a context after a time. Unlike a deadline, it can be extended while data flows.
type watchdog struct {
	cancel context.CancelCauseFunc

	mu       sync.Mutex
	timer    *time.Timer
	limit    time.Duration
	deadline time.Time // zero while it is not armed
}

func newWatchdog(ctx context.Context) (context.Context, *watchdog) {
	ctx, cancel := context.WithCancelCause(ctx)
	return ctx, &watchdog{cancel: cancel}
}

func (w *watchdog) arm(limit time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.limit, w.deadline = limit, time.Now().Add(limit)
	if w.timer == nil {
		w.timer = time.AfterFunc(limit, w.expire)
	} else {
		w.timer.Reset(limit)
	}
}

func (w *watchdog) expire() {
	w.mu.Lock()
	// The time may have been started again while the timer was firing.
	limit, due := w.limit, !w.deadline.IsZero() && time.Until(w.deadline) <= 0
	w.mu.Unlock()
	if due {
		w.cancel(timeoutError(limit))
	}
}

// extend starts the time again, if it is running.
func (w *watchdog) extend() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.deadline.IsZero() {
		w.deadline = time.Now().Add(w.limit)
		w.timer.Reset(w.limit)
	}
}

func (w *watchdog) disarm() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.deadline = time.Time{}
	if w.timer != nil {
		w.timer.Stop()
	}
}

func (w *watchdog) remaining() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	return time.Until(w.deadline)
}

// release ends the context.
func (w *watchdog) release() {
	w.disarm()
	w.cancel(nil)
}

// ContextError returns why ctx ended, matching both its error and its cause, or nil if it has not.
func ContextError(ctx context.Context) error {
	err := ctx.Err()
	if err == nil {
		return nil
	}
	if cause := context.Cause(ctx); !errors.Is(cause, err) {
		return fmt.Errorf("%w: %w", err, cause)
	}
	return context.Cause(ctx)
}
