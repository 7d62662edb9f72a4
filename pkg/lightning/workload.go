package lightning

import (
	"cmp"
	"context"
	"errors"

	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// workload is one job or multi-machine job. The two have different routes, and the same words for their states.
type workload[T any] struct {
	waiter      *waiting.Waiter
	read        func(context.Context) (*T, error)
	requestStop func(context.Context) error
	status      func(*T) waiting.Status
}

// goal is how far to wait for a workload.
type goal int

const (
	untilRunning goal = iota
	untilCompleted
	untilEnded
)

// await waits for a goal, and honours [sdk.WithStopOnCancel].
func (w workload[T]) await(ctx context.Context, until goal) (*T, error) {
	last, err := w.poll(ctx, until)
	err = w.waiter.StopIfCancelled(ctx, err, func(ctx context.Context) error {
		stopped, err := w.stop(ctx)
		last = cmp.Or(stopped, last)
		return err
	})
	return last, err
}

func (w workload[T]) poll(ctx context.Context, until goal) (*T, error) {
	return waiting.Poll(ctx, w.waiter, w.read, func(object *T) (waiting.Status, error) {
		status := w.status(object)
		ended := hasEnded(status.State)
		if ended && status.State != "completed" && until != untilEnded {
			return status, failed(status.State, status.Message)
		}
		status.Ready = ended || until == untilRunning && status.State == "running"
		return status, nil
	})
}

func (w workload[T]) stop(ctx context.Context) (*T, error) {
	object, err := w.read(ctx)
	if err != nil || hasEnded(w.status(object).State) {
		return object, err
	}
	if !isEnding(w.status(object).State) {
		if err = w.requestStop(ctx); refusesState(err) {
			if now, _ := w.read(ctx); now != nil && isEnding(w.status(now).State) {
				object, err = now, nil
				if hasEnded(w.status(now).State) {
					return now, nil
				}
			}
		}
		if err != nil {
			return object, err
		}
	}
	last, err := w.poll(ctx, untilEnded)
	return cmp.Or(last, object), err
}

// creationContext lets a creation finish under [sdk.WithStopOnCancel], since stopping a job needs its ID.
func (c *Client) creationContext(ctx context.Context, opts []sdk.Option) (context.Context, context.CancelFunc) {
	if settings, err := c.transport.Settings(opts); err == nil && settings.StopOnCancel && ctx.Err() == nil {
		return waiting.Cleanup(ctx)
	}
	return ctx, func() {}
}

func hasEnded(state string) bool {
	return state == "completed" || state == "failed" || state == "stopped" || state == "deleted"
}

func isEnding(state string) bool { return hasEnded(state) || state == "stop" || state == "stopping" }

// refusesState reports whether a stop may have been refused because the end came first.
func refusesState(err error) bool {
	return errors.Is(err, sdk.ErrConflict) || errors.Is(err, sdk.ErrInvalid)
}
