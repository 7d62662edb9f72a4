package nomad

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// DispatchJob starts exactly one child of a parameterized job, and returns its ID for [Client.WaitForJob].
// request and params may be nil.
//
// Unless params has an idempotency token, it makes one. So when a reply is lost it asks again, until
// ctx ends. Only then does the error match [sdk.ErrOutcomeUnknown], and it names the token.
func (c *Client) DispatchJob(
	ctx context.Context, jobID string, request *nomadapi.JobDispatchRequest,
	params *nomadapi.JobsDispatchParams, opts ...sdk.Option,
) (childID string, err error) {
	if err := checkJobID(jobID); err != nil {
		return "", err
	}
	if request == nil {
		request = &nomadapi.JobDispatchRequest{}
	}
	var once nomadapi.JobsDispatchParams
	if params != nil {
		once = *params
	}
	if once.IdempotencyToken == "" {
		once.IdempotencyToken = rand.Text()
	}
	subject := fmt.Sprintf("the dispatch of job %q with idempotency token %s", jobID, once.IdempotencyToken)
	w := waiting.New(c.transport, subject, opts)
	receipt, err := confirm(ctx, w, func(ctx context.Context, more ...sdk.Option) (*nomadapi.JobDispatchResponse, error) {
		return c.Jobs.Dispatch(ctx, jobID, request, &once, option.With(opts, more...)...)
	})
	if err != nil {
		return "", err
	}
	return receipt.DispatchedJobID, nil
}

// confirm makes a write that takes effect at most once however often it is sent. If its reply is lost
// it is sent until there is one. A refusal then may be the echo of the first, so the outcome stays unknown.
func confirm[T any](
	ctx context.Context, w *waiting.Waiter, write func(context.Context, ...sdk.Option) (T, error),
) (T, error) {
	result, err := write(ctx)
	if !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return result, err
	}
	result, err = waiting.Until(ctx, w, func(ctx context.Context) (T, waiting.Status, error) {
		result, err := write(ctx, repeatable)
		return result, waiting.Status{Ready: true}, err
	})
	if err != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
		err = fmt.Errorf("%w: a reply was lost: %w", sdk.ErrOutcomeUnknown, err)
	}
	return result, err
}
