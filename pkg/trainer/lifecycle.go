package trainer

import (
	"context"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// SuspendTrainJob asks for a job's pods to be removed until it is resumed. It returns once the request is
// stored; [Client.WaitForTrainJobStatus] waits until the pods are gone.
func (c *Client) SuspendTrainJob(ctx context.Context, name string, opts ...sdk.Option) (*trainerapi.TrainJob, error) {
	return c.setSuspend(ctx, name, true, opts)
}

// ResumeTrainJob lets a suspended job start again, with new pods. It returns once the request is stored.
func (c *Client) ResumeTrainJob(ctx context.Context, name string, opts ...sdk.Option) (*trainerapi.TrainJob, error) {
	return c.setSuspend(ctx, name, false, opts)
}

func (c *Client) setSuspend(
	ctx context.Context, name string, suspend bool, opts []sdk.Option,
) (*trainerapi.TrainJob, error) {
	patch := map[string]any{"spec": map[string]bool{"suspend": suspend}}
	// This patch has the same effect however often it arrives.
	return c.TrainJobs.MergePatch(ctx, c.Namespace(opts...), name, patch, nil,
		append([]sdk.Option{sdk.Option(option.Repeatable())}, opts...)...)
}
