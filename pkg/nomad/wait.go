package nomad

import (
	"context"

	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// jobWait is what the wait for a run and the wait for a rollout have in common.
type jobWait struct {
	jobVersion
	waiter  *waiting.Waiter
	sleeper *sleeper
	queue   queue
}

func (c *Client) newJobWait(jobID, subject string, opts []sdk.Option) jobWait {
	return jobWait{
		jobVersion: jobVersion{client: c, opts: opts, id: jobID}, waiter: waiting.New(c.transport, subject, opts),
	}
}

// pollJob calls poll until it is ready, each time after the sleep that the last call planned.
func pollJob[T any](
	ctx context.Context, w *jobWait, poll func(context.Context) (*T, waiting.Status, error),
) (_ *T, err error) {
	w.sleeper, err = w.client.newSleeper(w.opts)
	if err != nil {
		return nil, err
	}
	defer w.sleeper.close()
	w.queue = newQueue(w.sleeper.settings)
	return waiting.Until(ctx, w.waiter, func(ctx context.Context) (*T, waiting.Status, error) {
		if err := w.sleeper.sleep(ctx); err != nil {
			return nil, waiting.Status{}, err
		}
		return poll(ctx)
	})
}
