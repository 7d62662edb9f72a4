package trainer

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// maxLabelLength limits the names of Jobs and pods, which serve as labels and host names.
	maxLabelLength = 63
	// shortName is a length that fits every stock runtime with room to spare.
	shortName = 30
)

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
	var runtime *Runtime
	if ref := job.Spec.RuntimeRef; ref.Kind == "" {
		runtime, err = c.GetRuntime(ctx, ref.Name, opts...)
		if errors.Is(err, sdk.ErrForbidden) {
			return nil, fmt.Errorf("cannot look for the runtime; set RuntimeKind to skip that: %w", err)
		} else if err != nil {
			return nil, err
		}
		if err := runtime.checkInitializers(job); err != nil {
			return nil, transport.Invalid("%w", err)
		}
		ref.Kind = runtime.Kind
	}
	if request.Customize != nil {
		request.Customize(job)
	}
	if err := c.checkName(ctx, job, runtime, opts); err != nil {
		return nil, transport.Invalid("%w", err)
	}
	return job, nil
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

func (r *Runtime) checkInitializers(job *trainerapi.TrainJob) error {
	initializer := job.Spec.GetInitializer()
	if initializer.Dataset != nil && r.jobFor(StepDataset) == nil {
		return fmt.Errorf("the runtime %q has no %s step, so the dataset would not be fetched", r.Name, StepDataset)
	}
	if initializer.Model != nil && r.jobFor(StepModel) == nil {
		return fmt.Errorf("the runtime %q has no %s step, so the model would not be fetched", r.Name, StepModel)
	}
	return nil
}

// checkName refuses a name that JobSet would. runtime is the one that the request named, or nil if it was not read.
func (c *Client) checkName(ctx context.Context, job *trainerapi.TrainJob, runtime *Runtime, opts []sdk.Option) error {
	meta, ref := job.GetMetadata(), job.GetSpec().GetRuntimeRef()
	if runtime == nil && len(meta.Name) > shortName {
		// With RuntimeKind, the caller may lack the right to read runtimes.
		runtime, _ = c.GetRuntime(ctx, ref.Name, option.With(opts, WithNamespace(meta.Namespace))...)
	}
	suffix := "-x-0-0-xxxxx" // the shortest that any runtime adds
	if runtime != nil && runtime.Name == ref.Name && runtime.Kind == ref.Kind {
		suffix = runtime.longestSuffix(cmp.Or(job.GetSpec().GetTrainer().GetNumNodes(), runtime.Nodes))
	}
	if limit := maxLabelLength - len(suffix); len(meta.Name) > limit {
		return fmt.Errorf("the name has %d characters, but at most %d leave room for %q "+
			"in the names that the runtime %q makes", len(meta.Name), limit, suffix, ref.Name)
	}
	return nil
}

// longestSuffix returns the most that JobSet adds to a job's name, for any Job or pod of the runtime.
func (r *Runtime) longestSuffix(nodes int) (longest string) {
	policy := r.Spec.GetMLPolicy()
	if policy.GetMPI().GetRunLauncherAsNode() {
		nodes--
	}
	for _, replicated := range r.jobs() {
		template := replicated.GetTemplate()
		pods := template.GetSpec().GetCompletions()
		if replicated.Name == nodeJob || template.GetMetadata().Labels[labelRole] == roleTrainer && policy.MPI == nil {
			pods = nodes
		}
		suffix := fmt.Sprintf("-%s-%d", replicated.Name, max(0, replicated.GetReplicas()-1))
		if template.GetSpec().CompletionMode != trainerapi.CompletionModeNonIndexed { // JobSet's default is Indexed
			suffix += fmt.Sprintf("-%d-xxxxx", max(0, pods-1))
		}
		if len(suffix) > len(longest) {
			longest = suffix
		}
	}
	return longest
}

func randomName() string { return "train-" + strings.ToLower(rand.Text()[:10]) }

func subject(name string) string { return fmt.Sprintf("TrainJob %q", name) }
