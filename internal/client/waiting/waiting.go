// Package waiting is how every workflow waits: it reads at once, then polls, blocks or watches,
// retries transient errors, reports progress, and keeps the last state seen.
package waiting

import (
	"context"
	"fmt"
	"iter"
	"log/slog"
	"reflect"
	"sync"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const firstPoll = 500 * time.Millisecond

// Status is what one poll found.
type Status struct {
	// Ready ends the wait.
	Ready bool
	// State, Message, Done and Total go into the sdk.Progress, and into the error if time runs out.
	State, Message string
	Done, Total    int64
	// Blocked says that the next poll waits on the server's side, and so needs no pause before it.
	Blocked bool
	// Underway and Busy are for a [Removal]. Underway says that the subject is on its way out, so the request is not
	// sent again. Busy says that other work holds it, so a refusal is not final.
	Underway, Busy bool
}

// Waiter waits for one subject, perhaps in several stages. It is safe for concurrent use.
type Waiter struct {
	client   *transport.Client
	subject  string
	settings *option.Settings
	invalid  error

	mu   sync.Mutex
	last option.Progress
}

// New returns a waiter for a subject such as `job "etl"`, with the client's and the call's options.
func New(c *transport.Client, subject string, opts []sdk.Option) *Waiter {
	settings, err := c.Settings(opts)
	return &Waiter{client: c, subject: subject, settings: settings, invalid: err}
}

// Failed returns an error that matches [sdk.ErrFailed], for a subject that ended badly.
func Failed(format string, args ...any) error {
	return fmt.Errorf("%w: %w", sdk.ErrFailed, fmt.Errorf(format, args...))
}

// Report tells the caller's progress callback about status, unless nothing has changed or it is empty.
func (w *Waiter) Report(status Status) {
	progress := option.Progress{
		Subject: w.subject, State: status.State, Message: status.Message, Done: status.Done, Total: status.Total,
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if progress == w.last || progress == (option.Progress{Subject: w.subject}) {
		return
	}
	w.last = progress
	if w.settings.Progress != nil {
		w.settings.Progress(progress)
	}
}

// Until calls poll until it is ready, fails with an error that is not transient, or ctx ends.
// It always returns the last state that was not a zero value.
func Until[T any](ctx context.Context, w *Waiter, poll func(context.Context) (T, Status, error)) (last T, err error) {
	if w.invalid != nil {
		return last, w.invalid
	}
	polls, retries := transport.NewBackoff(firstPoll), transport.NewBackoff(w.settings.RetryDelay)
	// A wait mostly follows a request that worked, so even its first poll may meet a brief refusal.
	policy := RetryPolicy{foreignLeft: briefRefusals}
	for {
		before := w.progress()
		state, status, err := poll(ctx)
		if !reflect.ValueOf(&state).Elem().IsZero() {
			last = state
		}
		w.Report(status)

		var pause time.Duration
		switch retry := policy.ShouldRetry(w.client, false, err); {
		case err == nil && status.Ready:
			return last, nil
		case err != nil && !retry:
			return last, w.explain(ctx, err)
		case err != nil:
			pause = max(retries.NextBackOff(), w.settings.PollInterval)
			if w.settings.Logger != nil {
				w.settings.Logger.LogAttrs(ctx, slog.LevelInfo, "still waiting",
					slog.String("subject", w.subject), slog.String("error", err.Error()))
			}
		case status.Blocked:
			// A short pause all the same, in case the server does not block.
			retries.Reset()
			pause = min(w.settings.RetryDelay, 20*time.Millisecond)
		case w.settings.PollInterval > 0:
			retries.Reset()
			pause = w.settings.PollInterval
		default:
			retries.Reset()
			if w.progress().State != before.State {
				polls.Reset() // one change is often followed by another
			}
			pause = polls.NextBackOff()
		}
		if err := transport.SleepAfter(ctx, pause, err); err != nil {
			return last, w.explain(ctx, err)
		}
	}
}

// Poll is [Until] for an object that get reads and check turns into a status.
// An object that is deleted after it was seen gives both [sdk.ErrFailed] and [sdk.ErrNotFound].
func Poll[T any](
	ctx context.Context, w *Waiter, get func(context.Context) (*T, error), check func(*T) (Status, error),
) (*T, error) {
	seen := false
	return Until(ctx, w, func(ctx context.Context) (*T, Status, error) {
		object, err := get(ctx)
		if seen && transport.IsGone(err) {
			err = Failed("it was deleted: %w", err)
		}
		if err != nil {
			return nil, Status{}, err
		}
		seen = true
		status, err := check(object)
		return object, status, err
	})
}

// Wait is [Until] without a value.
func (w *Waiter) Wait(ctx context.Context, poll func(context.Context) (Status, error)) error {
	_, err := Until(ctx, w, func(ctx context.Context) (struct{}, Status, error) {
		status, err := poll(ctx)
		return struct{}{}, status, err
	})
	return err
}

// Watch is [Until] for a stream of states, which must retry transient errors itself.
func Watch[T any](
	ctx context.Context, w *Waiter, states iter.Seq2[T, error], check func(T) (Status, error),
) (last T, err error) {
	if w.invalid != nil {
		return last, w.invalid
	}
	for state, err := range states {
		if err != nil {
			return last, w.explain(ctx, err)
		}
		last = state
		status, err := check(state)
		w.Report(status)
		if err != nil {
			return last, w.explain(ctx, err)
		}
		if status.Ready {
			return last, nil
		}
	}
	return last, fmt.Errorf("waiting for %s: the watch ended first", w.subject)
}

func (w *Waiter) progress() option.Progress {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.last
}

// explain says what was being waited for and, if time ran out, what was still pending.
func (w *Waiter) explain(ctx context.Context, err error) error {
	last := w.progress()
	if ctx.Err() == nil || last.State == "" {
		return fmt.Errorf("waiting for %s: %w", w.subject, err)
	}
	pending := sdk.Progress{
		Subject: "last seen", State: last.State, Message: last.Message, Done: last.Done, Total: last.Total,
	}
	return fmt.Errorf("waiting for %s: %w (%v)", w.subject, err, pending)
}
