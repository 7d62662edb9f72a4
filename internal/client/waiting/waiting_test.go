package waiting_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

var errDown = transport.MarkTransient(errors.New("server is down"))

func newWaiter(t *testing.T, opts ...sdk.Option) *waiting.Waiter {
	client, err := transport.New(transport.Platform{}, []sdk.Option{sdk.WithBaseURL("http://127.0.0.1")}) // sends nothing
	require.NoError(t, err)
	return waiting.New(client, "VM 7", opts)
}

// script returns each state in turn, and then stays at the last. "" is a transient error.
func script(states ...string) func(context.Context) (string, waiting.Status, error) {
	return func(context.Context) (string, waiting.Status, error) {
		state := states[0]
		if len(states) > 1 {
			states = states[1:]
		}
		if state == "" {
			return "", waiting.Status{}, errDown
		}
		status, err := check(state)
		return state, status, err
	}
}

func check(state string) (waiting.Status, error) {
	if state == "ERROR" {
		return waiting.Status{State: state}, waiting.Failed("no capacity")
	}
	return waiting.Status{State: state, Ready: state == "ACTIVE"}, nil
}

func TestPollsAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		_, err := waiting.Until(t.Context(), newWaiter(t), script("ACTIVE"))
		require.NoError(t, err)
		assert.Zero(t, time.Since(began))
	})
}

func TestRetriesAndReportsChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var reports []string
		w := newWaiter(t, sdk.WithProgress(func(p sdk.Progress) { reports = append(reports, p.String()) }))
		got, err := waiting.Until(t.Context(), w, script("", "BUILD", "", "", "BUILD", "ACTIVE"))
		require.NoError(t, err)
		assert.Equal(t, "ACTIVE", got)
		assert.Equal(t, []string{"VM 7: BUILD", "VM 7: ACTIVE"}, reports)
	})
}

func TestStopsOnATerminalFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		got, err := waiting.Until(t.Context(), newWaiter(t), script("BUILD", "ERROR", "ACTIVE"))
		require.ErrorIs(t, err, sdk.ErrFailed)
		require.EqualError(t, err, "waiting for VM 7: failed: no capacity")
		assert.Equal(t, "ERROR", got)
	})
}

func TestTimeoutSaysWhatWasPending(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		got, err := waiting.Until(ctx, newWaiter(t), script("BUILD", ""))
		require.ErrorIs(t, err, context.DeadlineExceeded)
		require.EqualError(t, err, "waiting for VM 7: context deadline exceeded, after: server is down (last seen: BUILD)")
		assert.Equal(t, "BUILD", got)
	})
}

func TestPollingBacksOffUnlessAnIntervalIsSet(t *testing.T) {
	pollsInAnHour := func(opts ...sdk.Option) (polls int) {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour-1)
			defer cancel()
			_, err := waiting.Until(ctx, newWaiter(t, opts...), func(context.Context) (int, waiting.Status, error) {
				polls++
				return polls, waiting.Status{State: "BUILD"}, nil
			})
			require.Error(t, err)
		})
		return polls
	}
	assert.InDelta(t, 365, pollsInAnHour(), 40)
	assert.Equal(t, 60, pollsInAnHour(sdk.WithPollInterval(time.Minute)))
}

func TestWatchKeepsTheLastState(t *testing.T) {
	got, err := waiting.Watch(t.Context(), newWaiter(t), func(yield func(string, error) bool) {
		_ = yield("BUILD", nil) && yield("", sdk.ErrForbidden)
	}, check)
	require.ErrorIs(t, err, sdk.ErrForbidden)
	assert.Equal(t, "BUILD", got)
}

func TestUndoIfCancelled(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	stops := 0
	stop := waiting.Removal{
		Send: func(ctx context.Context) error {
			stops++
			return ctx.Err()
		},
		Check: func(context.Context) (waiting.Status, error) { return waiting.Status{Ready: true}, nil },
	}
	asked := newWaiter(t, sdk.WithStopOnCancel())
	require.Equal(t, context.Canceled, newWaiter(t).UndoIfCancelled(cancelled, context.Canceled, stop))
	require.Equal(t, sdk.ErrFailed, asked.UndoIfCancelled(cancelled, sdk.ErrFailed, stop))
	require.Equal(t, context.DeadlineExceeded, asked.UndoIfCancelled(t.Context(), context.DeadlineExceeded, stop))
	require.Zero(t, stops)

	err := asked.UndoIfCancelled(cancelled, context.Canceled, stop)
	require.ErrorIs(t, err, context.Canceled)
	require.ErrorContains(t, err, "VM 7 was stopped")
	assert.Equal(t, 1, stops)
}

func TestRetryConflicts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tries := func(errs ...error) (n int, err error) {
			return waiting.RetryConflicts(t.Context(), newWaiter(t), func() (int, error) {
				n++
				return n, errs[min(n, len(errs))-1]
			})
		}
		n, err := tries(sdk.ErrConflict, sdk.ErrConflict, nil)
		require.NoError(t, err)
		assert.Equal(t, 3, n)

		n, err = tries(fmt.Errorf("%w: %w", sdk.ErrOutcomeUnknown, sdk.ErrConflict), nil)
		require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
		assert.Equal(t, 1, n)

		_, err = tries(sdk.ErrConflict)
		require.ErrorContains(t, err, "other writers came first 20 times")
	})
}
