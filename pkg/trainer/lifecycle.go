package trainer

import (
	"context"
	"errors"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// SuspendTrainJob asks for a job's pods to be removed until it is resumed. It returns once the request is
// stored; [Client.WaitForTrainJobStatus] waits for the controller.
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

// DeleteTrainJob deletes a job and waits until it is gone, which finalizers can delay. The cluster removes
// its pods afterwards. For a job that does not exist, the error is [sdk.ErrNotFound].
func (c *Client) DeleteTrainJob(ctx context.Context, name string, opts ...sdk.Option) error {
	job, err := c.fetch(ctx, name, opts)
	if err != nil {
		return err
	}
	return c.delete(ctx, job.GetMetadata(), opts)
}

// deleteUnfinished cleans up after a wait that ended before it saw the job.
func (c *Client) deleteUnfinished(ctx context.Context, name string, opts []sdk.Option) error {
	job, err := c.fetch(ctx, name, opts)
	if errors.Is(err, sdk.ErrNotFound) || err == nil && StatusOf(job).Finished() {
		return nil
	} else if err != nil {
		return err
	}
	return c.delete(ctx, job.GetMetadata(), opts)
}

// delete matches on the UID, so that a later job of the same name is neither deleted nor waited for.
func (c *Client) delete(ctx context.Context, job *trainerapi.ObjectMeta, opts []sdk.Option) error {
	options := &trainerapi.DeleteOptions{
		Preconditions: &trainerapi.Preconditions{UID: job.UID}, PropagationPolicy: trainerapi.PropagationPolicyBackground,
	}
	for _, field := range c.settings(opts).Query {
		if field.Name == "dryRun" { // beside a body, the server would ignore it and delete
			return transport.Invalid("for a dry run, use TrainJobs.Delete with DeleteOptions.DryRun")
		}
	}
	gone, accepted := waiting.Status{Ready: true, State: "Deleted"}, false
	return waiting.New(c.transport, subject(job.Name), opts).Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		var left *trainerapi.ObjectMeta
		var err error
		if accepted {
			var current *trainerapi.TrainJob
			current, err = c.TrainJobs.Get(ctx, job.Namespace, job.Name, opts...)
			left = current.GetMetadata()
		} else {
			var reply *trainerapi.Deletion
			reply, err = c.TrainJobs.Delete(ctx, job.Namespace, job.Name, options, opts...)
			left, accepted = reply.GetMetadata(), err == nil
		}
		switch {
		case errors.Is(err, sdk.ErrNotFound), errors.Is(err, sdk.ErrConflict),
			err == nil && (left.Name == "" || left.UID != job.UID):
			return gone, nil
		case err != nil:
			return waiting.Status{}, err
		default:
			return waiting.Status{State: "Deleting", Message: "held by " + strings.Join(left.Finalizers, ", ")}, nil
		}
	})
}
