package waiting

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/computekit/computekit/internal/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	mostEdits      = 20
	cleanupTimeout = 2 * time.Minute
)

// RetryConflicts runs a read-modify-write again each time it loses to another writer. A conflict that
// may be the echo of its own write, marked by sdk.ErrOutcomeUnknown, is returned: repeating the
// change could apply it twice.
func RetryConflicts[T any](ctx context.Context, w *Waiter, edit func() (T, error)) (result T, err error) {
	if w.invalid != nil {
		return result, w.invalid
	}
	pauses := transport.NewBackoff(w.settings.RetryDelay / 10)
	for tries := 1; ; tries++ {
		result, err = edit()
		if !errors.Is(err, sdk.ErrConflict) || errors.Is(err, sdk.ErrOutcomeUnknown) {
			return result, err
		}
		if tries == mostEdits {
			return result, fmt.Errorf("editing %s: other writers came first %d times: %w", w.subject, tries, err)
		}
		if err := transport.Outlast(ctx, pauses.NextBackOff(), err); err != nil {
			return result, fmt.Errorf("editing %s: %w", w.subject, err)
		}
	}
}

// Cleanup returns a context for undoing a workflow's work after the caller's own has ended.
func Cleanup(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
}
