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

// resendAfter is how many reads may show no sign of an accepted request before it is sent again.
const resendAfter = 3

// Removal describes a request that stops or deletes something, and the read that confirms it.
type Removal struct {
	// Send makes the request. It may be called again, so it must be safe to repeat, and must spare a later object
	// of the same name.
	Send func(context.Context) error
	// Check reads the subject. Ready means that the effect shows, as does the platform's own "not found".
	// Otherwise it sets Underway or Busy where they apply.
	Check func(context.Context) (Status, error)
	// Timeout is the time that [Waiter.Undo] allows. The default is two minutes.
	Timeout time.Duration
	// Risk follows the subject in the error of a failed [Waiter.Undo]. The default is "may still be running".
	Risk string
}

// Remove sends a removal until a read shows its effect, or ctx ends. It serves workflows such as StopX and DeleteX.
// The reply to the request proves nothing either way: a refusal may mean that the subject had ended already.
func (w *Waiter) Remove(ctx context.Context, removal Removal) error {
	r := remover{Removal: removal}
	return HideForeign(w.Wait(ctx, r.step))
}

// HideForeign keeps a gateway's 404 from matching [sdk.ErrNotFound], where callers take that for an answer:
// the success of a removal, or an empty search.
func HideForeign(err error) error {
	if transport.IsForeign(err) {
		return fmt.Errorf("%s; that reply may be a gateway's", err.Error())
	}
	return err
}

// Undo is [Waiter.Remove] for a workflow's own clean-up. It ignores the end of ctx, and retries any outage for the
// whole of its timeout. Its error says what may be left.
func (w *Waiter) Undo(ctx context.Context, removal Removal) error {
	timeout := cmp.Or(w.settings.CleanupTimeout, removal.Timeout, defaultCleanupTimeout)
	ctx, cancel := context.WithTimeout(transport.Detach(ctx), timeout)
	defer cancel()
	r := remover{Removal: removal}
	err := w.Wait(ctx, func(ctx context.Context) (Status, error) {
		status, err := r.step(ctx)
		return status, retryAnyOutage(err)
	})
	if err != nil {
		return fmt.Errorf("%s %s: %w", w.subject, cmp.Or(removal.Risk, "may still be running"), err)
	}
	return nil
}

// UndoIfCancelled serves [sdk.WithStopOnCancel]. If that was given and err is the end of ctx, it calls
// [Waiter.Undo]. It returns err, with what became of the subject.
func (w *Waiter) UndoIfCancelled(ctx context.Context, err error, removal Removal) error {
	if !w.settings.StopOnCancel || ctx.Err() == nil || !errors.Is(err, ctx.Err()) {
		return err
	}
	if failure := w.Undo(ctx, removal); failure != nil {
		return fmt.Errorf("%w; %w", err, failure)
	}
	return fmt.Errorf("%w; %s was stopped", err, w.subject)
}

// remover holds the state of one removal between polls.
type remover struct {
	Removal
	accepted bool
	// unchanged counts the reads in a row that showed the subject neither busy nor on its way out.
	unchanged int
	refusals  int
}

func (r *remover) step(ctx context.Context) (Status, error) {
	var sendErr error
	if !r.accepted {
		sendErr = r.Send(ctx)
		r.accepted, r.unchanged = sendErr == nil, 0
	}
	status, err := r.Check(ctx)
	switch {
	case transport.IsGone(err):
		return Status{Ready: true, State: status.State}, nil
	case isRefusal(err) && isRefusal(sendErr):
		return status, sendErr
	case err != nil || status.Ready:
		return status, err
	case status.Underway:
		r.accepted, r.unchanged = true, 0
	case isRefusal(sendErr) && status.Busy:
		r.refusals = 0
	case isRefusal(sendErr):
		// One refusal proves nothing: the subject may have been busy until just before the read.
		r.refusals++
		if r.refusals > 1 {
			return status, sendErr
		}
	case errors.Is(sendErr, sdk.ErrOutcomeUnknown):
		return status, transport.MarkTransient(sendErr)
	case sendErr != nil:
		return status, sendErr
	default:
		r.unchanged++
		r.accepted = r.unchanged < resendAfter
	}
	return status, nil
}

// isRefusal reports whether the platform itself turned a request down.
func isRefusal(err error) bool {
	return err != nil && !transport.IsTransient(err) && !transport.IsForeign(err) &&
		!errors.Is(err, sdk.ErrOutcomeUnknown)
}
