package trainer

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// maxLabelLength limits the names of Jobs and pods, which serve as labels and host names.
const maxLabelLength = 63

// BuildTrainJob returns the TrainJob that [Client.StartTrainJob] would send, for a dry run or a server-side apply.
// It checks the request, finds the runtime as [Client.GetRuntime] does, and refuses what the cluster would
// accept but never act on: a name too long for the pods, or a download that the runtime has no step for.
func (c *Client) BuildTrainJob(
	ctx context.Context, request TrainJobRequest, opts ...sdk.Option,
) (*trainerapi.TrainJob, error) {
	job, err := request.job(c.Namespace(opts...), cmp.Or(request.Name, randomName()))
	if err != nil {
		return nil, transport.Invalid("%w", err)
	}
	if ref := job.Spec.RuntimeRef; ref.Kind == "" {
		runtime, err := c.GetRuntime(ctx, ref.Name, opts...)
		if errors.Is(err, sdk.ErrForbidden) {
			return nil, fmt.Errorf("cannot look for the runtime; set RuntimeKind to skip that: %w", err)
		} else if err != nil {
			return nil, err
		}
		if err := runtime.check(job); err != nil {
			return nil, transport.Invalid("%w", err)
		}
		ref.Kind = runtime.Kind
	}
	if request.Customize != nil {
		request.Customize(job)
	}
	return job, nil
}

// StartTrainJob creates a TrainJob and returns it without waiting. It never creates two. If the reply is lost and
// the name was generated, it searches for the job; otherwise the error is [sdk.ErrOutcomeUnknown] and
// names the job to look for.
func (c *Client) StartTrainJob(
	ctx context.Context, request TrainJobRequest, opts ...sdk.Option,
) (*trainerapi.TrainJob, error) {
	generated := randomName()
	request.Name = cmp.Or(request.Name, generated)
	job, err := c.BuildTrainJob(ctx, request, opts...)
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if c.settings(opts).StopOnCancel {
		// Only a job that is known to exist can be cleaned up, so the reply is awaited.
		ctx = context.WithoutCancel(ctx)
	}
	meta := job.GetMetadata()
	created, err := c.TrainJobs.Create(ctx, meta.Namespace, job, nil, opts...)
	if !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return created, err
	}
	if meta.Name == generated { // a job under the caller's own name might be an older one
		if found, err := c.TrainJobs.Get(ctx, meta.Namespace, meta.Name, opts...); err == nil {
			return found, nil
		}
	}
	return nil, fmt.Errorf("creating %s: %w", subject(cmp.Or(meta.Name, meta.GenerateName+"*")), err)
}

// RunTrainJob is [Client.StartTrainJob] followed by [Client.WaitForTrainJob]. Once the job exists, its last state
// is returned with any error. [sdk.WithProgress], [WithLogs] and [sdk.WithStopOnCancel] suit it.
func (c *Client) RunTrainJob(
	ctx context.Context, request TrainJobRequest, opts ...sdk.Option,
) (*trainerapi.TrainJob, error) {
	job, err := c.StartTrainJob(ctx, request, opts...)
	if err != nil {
		return nil, err
	}
	return c.await(ctx, job, StatusComplete, opts)
}

func (r *Runtime) check(job *trainerapi.TrainJob) error {
	initializer := job.Spec.GetInitializer()
	if initializer.Dataset != nil && r.jobFor(StepDataset) == nil {
		return fmt.Errorf("the runtime %q has no %s step, so the dataset would not be fetched", r.Name, StepDataset)
	}
	if initializer.Model != nil && r.jobFor(StepModel) == nil {
		return fmt.Errorf("the runtime %q has no %s step, so the model would not be fetched", r.Name, StepModel)
	}
	nodes := cmp.Or(job.Spec.GetTrainer().GetNumNodes(), r.Nodes)
	for _, replicated := range r.jobs() {
		suffix := fmt.Sprintf("-%s-%d", replicated.Name, max(0, replicated.GetReplicas()-1))
		if replicated.Name == nodeJob {
			suffix += fmt.Sprintf("-%d-xxxxx", nodes-1)
		}
		if name, limit := job.Metadata.Name, maxLabelLength-len(suffix); len(name) > limit {
			return fmt.Errorf("the name has %d characters, but at most %d leave room for %q "+
				"in the names that the runtime %q makes", len(name), limit, suffix, r.Name)
		}
	}
	return nil
}

func randomName() string { return "train-" + strings.ToLower(rand.Text()[:10]) }

func subject(name string) string { return fmt.Sprintf("TrainJob %q", name) }
