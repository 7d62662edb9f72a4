package waiting

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	defaultCleanupTimeout = 2 * time.Minute
	// maxSearches bounds the search for what a request may never have made. It spans about 15 seconds.
	maxSearches = 6
)

// Creation describes a request that makes something, and how to learn its outcome if the reply is lost.
type Creation[T any] struct {
	// Send makes the request. It returns [Unknown] for a reply that does not identify what was made.
	Send func(context.Context) (T, error)
	// Find reads what this very request made, and never an older object of the same name. It may return a part
	// with found false. The platform's own "not found" also counts as not found. Without Find there is no search.
	Find func(context.Context) (made T, found bool, err error)
	// LookFor completes "look for ..." in the error of a creation that could not be settled.
	LookFor string
}

// Unknown returns an error that matches [sdk.ErrOutcomeUnknown].
func Unknown(format string, args ...any) error {
	return fmt.Errorf("%w: %w", sdk.ErrOutcomeUnknown, fmt.Errorf(format, args...))
}

// Create sends a creation and settles it. There are three outcomes:
//   - nil: it was made. ctx may have ended meanwhile, which the caller's next step will notice.
//   - [sdk.ErrOutcomeUnknown]: it may have been made, and the error says what to look for.
//   - any other error: nothing was made, so there is nothing to undo.
//
// When ctx ends, nothing new is sent, but a request in flight and the search after it go on for a limited time.
func Create[T any](ctx context.Context, w *Waiter, creation Creation[T]) (made T, err error) {
	if err := cmp.Or(w.invalid, transport.ContextError(ctx)); err != nil {
		return made, err
	}
	timeout := cmp.Or(w.settings.CleanupTimeout, defaultCleanupTimeout)
	sending, cancel := transport.Graceful(ctx, timeout)
	defer cancel()
	made, err = creation.Send(sending)
	if !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return made, err
	}
	if ended := transport.ContextError(ctx); ended != nil && !errors.Is(err, ctx.Err()) {
		err = fmt.Errorf("%w: %w", ended, err)
	}
	if creation.Find == nil {
		return made, fmt.Errorf("%w; look for %s", err, creation.LookFor)
	}
	searching, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	made, searchErr := search(searching, w, creation.Find)
	if searchErr != nil {
		// Only the text, so that the search's own timeout or "not found" is not taken for the outcome.
		return made, fmt.Errorf("%w; look for %s (%s)", err, creation.LookFor, searchErr.Error())
	}
	return made, nil
}

// Settle is [Create] for a request without a result. happened reads whether it took effect, and may be nil.
func (w *Waiter) Settle(
	ctx context.Context, lookFor string, send func(context.Context) error, happened func(context.Context) (bool, error),
) error {
	creation := Creation[bool]{
		Send: func(ctx context.Context) (bool, error) { return false, send(ctx) }, LookFor: lookFor,
	}
	if happened != nil {
		creation.Find = func(ctx context.Context) (bool, bool, error) {
			found, err := happened(ctx)
			return false, found, err
		}
	}
	_, err := Create(ctx, w, creation)
	return err
}

func search[T any](ctx context.Context, w *Waiter, find func(context.Context) (T, bool, error)) (T, error) {
	searches := 0
	return Until(ctx, w, func(ctx context.Context) (T, Status, error) {
		made, found, err := find(ctx)
		if err != nil && !transport.IsGone(err) {
			return made, Status{}, retryAnyOutage(err)
		}
		if found {
			return made, Status{Ready: true}, nil
		}
		searches++
		if searches == maxSearches {
			return made, Status{}, errors.New("it has not appeared")
		}
		return made, Status{State: "searching after a lost reply"}, nil
	})
}

// retryAnyOutage makes a gateway's 404 and an unexplained 500 transient without limit, for a wait with a timeout.
func retryAnyOutage(err error) error {
	if transport.IsForeign(err) || transport.IsUnexplained(err) && transport.IsTransient(err) {
		return transport.MarkTransient(errors.New(err.Error()))
	}
	return err
}
