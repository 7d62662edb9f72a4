package nomad

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// register stores a job, and returns an index at which that version was the newest.
func (c *Client) register(
	ctx context.Context, w *waiting.Waiter, request *nomadapi.JobRegisterRequest, opts []sdk.Option,
) (uint64, error) {
	return waiting.Create(ctx, w, waiting.Creation[uint64]{
		Send: func(sending context.Context) (uint64, error) {
			return inSlot(ctx, c.limits.requests, func() (uint64, error) {
				return storedAt(c.Jobs.Register(sending, request, opts...))
			})
		},
		Find: func(ctx context.Context) (uint64, bool, error) {
			index, err := inSlot(ctx, c.limits.requests, func() (uint64, error) {
				return c.findRegistered(ctx, request.Job, opts)
			})
			return index, index > 0, err
		},
		LookFor: fmt.Sprintf("job %q", request.Job.ID),
	})
}

var errNoReceipt = waiting.Unknown("the reply does not say what was stored")

// storedAt takes the results of a call that stores a job.
func storedAt(receipt *nomadapi.JobRegisterResponse, err error) (uint64, error) {
	switch {
	case err != nil:
		return 0, err
	case receipt.JobModifyIndex == 0:
		return 0, errNoReceipt
	}
	return receipt.JobModifyIndex, nil
}

// findRegistered returns the JobModifyIndex of the stored job if it equals job, or else 0.
// Only Nomad can compare them, since it fills in defaults.
func (c *Client) findRegistered(ctx context.Context, job *nomadapi.Job, opts []sdk.Option) (uint64, error) {
	plan, err := c.Jobs.Plan(ctx, job.ID, &nomadapi.JobPlanRequest{Job: job, Diff: true}, opts...)
	if err != nil || plan.GetDiff().Type != "None" {
		return 0, err
	}
	// A job that someone has stopped since is not the one that was sent.
	stored, err := c.Jobs.Get(ctx, job.ID, opts...)
	if err != nil || stored.Stop || stored.JobModifyIndex != plan.JobModifyIndex {
		return 0, err
	}
	return stored.JobModifyIndex, nil
}

// sendOnce returns the Send of a write that takes effect at most once however often it is sent. If its reply is lost,
// it is sent until there is one or ctx ends. A refusal then may be the echo of the first, so the outcome stays unknown.
func sendOnce[T any](
	ctx context.Context, w *waiting.Waiter, s slots, write func(context.Context, ...sdk.Option) (T, error),
) func(context.Context) (T, error) {
	return func(sending context.Context) (T, error) {
		result, err := inSlot(ctx, s, func() (T, error) { return write(sending) })
		if !errors.Is(err, sdk.ErrOutcomeUnknown) || ctx.Err() != nil {
			return result, err
		}
		// A repeat in flight is awaited like the first, or an undo could overtake it. It is not made under sending
		// itself, where an outage would count as an unknown outcome and not be retried.
		repeating, cancel := context.WithCancel(context.WithoutCancel(ctx))
		defer cancel()
		defer context.AfterFunc(sending, cancel)()
		result, err = waiting.Until(ctx, w, func(ctx context.Context) (T, waiting.Status, error) {
			result, err := inSlot(ctx, s, func() (T, error) { return write(repeating, repeatable, sdk.WithAttempts(1)) })
			return result, waiting.Status{Ready: true}, err
		})
		if err != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
			err = waiting.Unknown("a reply was lost: %w", err)
		}
		return result, err
	}
}
