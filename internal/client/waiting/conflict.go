package waiting

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const maxEdits = 20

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
		if tries == maxEdits {
			return result, fmt.Errorf("editing %s: other writers came first %d times: %w", w.subject, tries, err)
		}
		if err := transport.SleepAfter(ctx, pauses.NextBackOff(), err); err != nil {
			return result, fmt.Errorf("editing %s: %w", w.subject, err)
		}
	}
}
