package waiting

import (
	"context"
	"errors"
	"fmt"
)

// Cleanup returns a context for undoing a workflow's work after the caller's own has ended.
func Cleanup(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), defaultCleanupTimeout)
}

// StopIfCancelled serves sdk.WithStopOnCancel. If that was given and err is the end of ctx, it calls
// stop with a Cleanup context. It returns err, with what became of the subject.
func (w *Waiter) StopIfCancelled(ctx context.Context, err error, stop func(context.Context) error) error {
	if !w.settings.StopOnCancel || ctx.Err() == nil || !errors.Is(err, ctx.Err()) {
		return err
	}
	ctx, cancel := Cleanup(ctx)
	defer cancel()
	if failure := stop(ctx); failure != nil {
		return fmt.Errorf("%w; %s could not be stopped and may still be running: %w", err, w.subject, failure)
	}
	return fmt.Errorf("%w; %s was stopped", err, w.subject)
}
