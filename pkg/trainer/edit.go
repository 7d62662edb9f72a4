package trainer

import (
	"context"
	"fmt"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// EditTrainJob reads a job, lets change modify it, and sends only what differs. If another writer came
// first, it starts again, so change may run several times. An error from change ends the edit with
// nothing written. The status cannot be edited this way.
func (c *Client) EditTrainJob(
	ctx context.Context, name string, change func(*trainerapi.TrainJob) error, opts ...sdk.Option,
) (*trainerapi.TrainJob, error) {
	namespace := c.Namespace(opts...)
	return edit(ctx, waiting.New(c.transport, subject(name), opts), change,
		func() (*trainerapi.TrainJob, error) { return c.TrainJobs.Get(ctx, namespace, name, opts...) },
		func(patch any) (*trainerapi.TrainJob, error) {
			return c.TrainJobs.MergePatch(ctx, namespace, name, patch, nil, opts...)
		})
}

// EditTrainingRuntime is [Client.EditTrainJob] for a runtime in the namespace.
func (c *Client) EditTrainingRuntime(
	ctx context.Context, name string, change func(*trainerapi.TrainingRuntime) error, opts ...sdk.Option,
) (*trainerapi.TrainingRuntime, error) {
	namespace := c.Namespace(opts...)
	return edit(ctx, waiting.New(c.transport, fmt.Sprintf("TrainingRuntime %q", name), opts), change,
		func() (*trainerapi.TrainingRuntime, error) {
			return c.TrainingRuntimes.Get(ctx, namespace, name, opts...)
		},
		func(patch any) (*trainerapi.TrainingRuntime, error) {
			return c.TrainingRuntimes.MergePatch(ctx, namespace, name, patch, nil, opts...)
		})
}

// EditClusterTrainingRuntime is [Client.EditTrainJob] for a runtime of the cluster.
func (c *Client) EditClusterTrainingRuntime(
	ctx context.Context, name string, change func(*trainerapi.ClusterTrainingRuntime) error, opts ...sdk.Option,
) (*trainerapi.ClusterTrainingRuntime, error) {
	return edit(ctx, waiting.New(c.transport, fmt.Sprintf("ClusterTrainingRuntime %q", name), opts), change,
		func() (*trainerapi.ClusterTrainingRuntime, error) {
			return c.ClusterTrainingRuntimes.Get(ctx, name, opts...)
		},
		func(patch any) (*trainerapi.ClusterTrainingRuntime, error) {
			return c.ClusterTrainingRuntimes.MergePatch(ctx, name, patch, nil, opts...)
		})
}

// edit patches, because replacing the object would also rewrite what a model reads as absent, such as
// an empty string, and that is refused inside an immutable field.
func edit[T any, P stored[T]](
	ctx context.Context, w *waiting.Waiter, change func(P) error, get func() (P, error), patch func(any) (P, error),
) (P, error) {
	if change == nil {
		return nil, transport.Invalid("the function that makes the change is nil")
	}
	var changeErr error // the caller's own error is never a reason to try again
	edited, err := waiting.RetryConflicts(ctx, w, func() (P, error) {
		object, err := get()
		if err != nil {
			return nil, err
		}
		version := object.GetMetadata().ResourceVersion
		before, err := asObject(object)
		if err != nil {
			return nil, err
		}
		changeErr = change(object)
		if changeErr != nil {
			return nil, nil //nolint:nilerr // returned below
		}
		after, err := asObject(object)
		if err != nil {
			return nil, transport.Invalid("%w", err)
		}
		changes := mergePatch(before, after)
		if _, found := changes["status"]; found {
			return nil, transport.Invalid("the server would ignore the change to the status: use UpdateStatus")
		}
		if len(changes) == 0 {
			return object, nil
		}
		metadata, _ := changes["metadata"].(map[string]any)
		if metadata == nil {
			metadata = map[string]any{}
		}
		metadata["resourceVersion"], changes["metadata"] = version, metadata
		return patch(changes)
	})
	if changeErr != nil {
		return nil, changeErr
	}
	return edited, err
}
