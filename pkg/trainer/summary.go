package trainer

import (
	"context"
	"iter"
	"slices"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// A TrainJobSummary is a TrainJob with what its pods add.
type TrainJobSummary struct {
	// Name is the job's name.
	Name string
	// Status is as from [StatusOf], and also right on Trainer 2.0.0.
	Status Status
	// Steps holds the steps that have a pod: downloads first, then the nodes by rank.
	Steps []Step
	// Job is the object itself.
	Job *trainerapi.TrainJob

	_ struct{}
}

// A TrainJobQuery narrows [Client.ListTrainJobs].
type TrainJobQuery struct {
	// Runtime keeps the jobs whose runtime has this name.
	Runtime string
	// LabelSelector keeps the jobs whose labels match, as in "team=vision".
	LabelSelector string

	_ [0]func()
}

// GetTrainJob returns a job with its status and steps.
func (c *Client) GetTrainJob(ctx context.Context, name string, opts ...sdk.Option) (*TrainJobSummary, error) {
	job, err := c.fetch(ctx, name, opts)
	if err != nil {
		return nil, err
	}
	steps, err := c.steps(ctx, job, opts)
	if err != nil {
		return nil, err
	}
	return new(summarize(job, steps)), nil
}

// ListTrainJobs returns the namespace's jobs with their statuses and steps. It lists the
// jobs once and the pods once. It reads no runtime, so a job whose runtime is gone is listed like any other.
func (c *Client) ListTrainJobs(
	ctx context.Context, query TrainJobQuery, opts ...sdk.Option,
) ([]TrainJobSummary, error) {
	namespace := c.Namespace(opts...)
	jobs, err := collect(c.TrainJobs.All(ctx, namespace,
		&trainerapi.TrainJobsListParams{LabelSelector: query.LabelSelector}, opts...))
	if err != nil {
		return nil, err
	}
	// The server cannot select by runtime.
	jobs = slices.DeleteFunc(jobs, func(job trainerapi.TrainJob) bool {
		return query.Runtime != "" && job.GetSpec().GetRuntimeRef().Name != query.Runtime
	})
	if len(jobs) == 0 {
		return nil, nil
	}
	podsOf := map[string][]trainerapi.Pod{}
	for pod, err := range c.Pods.All(ctx, namespace, &trainerapi.PodsListParams{LabelSelector: labelJobSet}, opts...) {
		if err != nil {
			return nil, err
		}
		name := pod.GetMetadata().Labels[labelJobSet]
		podsOf[name] = append(podsOf[name], pod)
	}
	summaries := make([]TrainJobSummary, len(jobs))
	for i := range jobs {
		job := &jobs[i]
		pods := podsOf[job.GetMetadata().Name]
		summaries[i] = summarize(job, stepsOf(job, pods, hasLauncher(job, pods)))
	}
	return summaries, nil
}

func summarize(job *trainerapi.TrainJob, steps []Step) TrainJobSummary {
	return TrainJobSummary{Name: job.GetMetadata().Name, Status: statusWithSteps(job, steps), Steps: steps, Job: job}
}

// fetch reads a job from the workflow's namespace.
func (c *Client) fetch(ctx context.Context, name string, opts []sdk.Option) (*trainerapi.TrainJob, error) {
	return c.TrainJobs.Get(ctx, c.Namespace(opts...), name, opts...)
}

func collect[T any](all iter.Seq2[T, error]) ([]T, error) {
	var items []T
	for item, err := range all {
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}
