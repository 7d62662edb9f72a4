package nomad

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// DispatchJob starts exactly one child of a parameterized job, and returns its ID for [Client.WaitForJob].
// request and params may be nil.
//
// Unless params has an idempotency token, it makes one. So when a reply is lost it asks again, until ctx ends, and
// then searches for the child. If that fails too, the error matches [sdk.ErrOutcomeUnknown] and names the token.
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
	dispatch := func(ctx context.Context, more ...sdk.Option) (string, error) {
		receipt, err := c.Jobs.Dispatch(ctx, jobID, request, &once, option.With(opts, more...)...)
		switch {
		case err != nil:
			return "", err
		case receipt.DispatchedJobID == "":
			return "", errNoReceipt
		}
		return receipt.DispatchedJobID, nil
	}
	w := waiting.New(c.transport, fmt.Sprintf("the dispatch of job %q", jobID), opts)
	return waiting.Create(ctx, w, waiting.Creation[string]{
		Send: sendOnce(ctx, w, c.limits.requests, dispatch),
		Find: func(ctx context.Context) (string, bool, error) {
			childID, err := inSlot(ctx, c.limits.requests, func() (string, error) {
				return c.findChild(ctx, jobID, once.IdempotencyToken, opts)
			})
			return childID, childID != "", err
		},
		LookFor: fmt.Sprintf("a child of job %q with the idempotency token %s", jobID, once.IdempotencyToken),
	})
}

// findChild returns the ID of the child that has an idempotency token, or "".
func (c *Client) findChild(ctx context.Context, parentID, token string, opts []sdk.Option) (string, error) {
	filter := WithFilter(fmt.Sprintf("DispatchIdempotencyToken == %q", token))
	children, err := c.Jobs.List(ctx, &nomadapi.JobsListParams{Prefix: parentID + "/dispatch-"},
		option.With(opts, filter, WithStale(false))...)
	for _, child := range children {
		if child.ParentID == parentID {
			return child.ID, nil
		}
	}
	return "", err
}
