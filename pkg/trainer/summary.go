package trainer

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// A TrainJobSummary is a TrainJob with what its pods add.
type TrainJobSummary struct {
	// Name is the job's name.
	Name string
	// Namespace is the job's namespace.
	Namespace string
	// Status is that of [StatusOf], checked against the JobSet and the pods. A job that inherited Complete from an
	// earlier one of its name will never run, and is Failed here.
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
	// AllNamespaces lists the whole cluster, and not only the client's namespace.
	AllNamespaces bool

	_ [0]func()
}

// GetTrainJob returns a job with its status and steps.
func (c *Client) GetTrainJob(ctx context.Context, name string, opts ...sdk.Option) (*TrainJobSummary, error) {
	job, err := c.fetch(ctx, name, opts)
	if err != nil {
		return nil, err
	}
	state, err := c.readState(ctx, job, opts)
	if err != nil {
		return nil, err
	}
	return new(state.summary()), nil
}

// ListTrainJobs returns the namespace's jobs with their statuses and steps. It lists the jobs, the pods and the
// JobSets once each. It reads no runtime, so a job whose runtime is gone is listed like any other.
func (c *Client) ListTrainJobs(
	ctx context.Context, query TrainJobQuery, opts ...sdk.Option,
) ([]TrainJobSummary, error) {
	namespace := c.Namespace(opts...)
	if query.AllNamespaces {
		namespace = everyNamespace
	}
	jobs, err := listIn(ctx, namespace, query.LabelSelector, c.TrainJobs.All, c.TrainJobs.AllAcrossNamespaces, opts)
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
	pods, err := listIn(ctx, namespace, labelJobSet, c.Pods.All, c.Pods.AllAcrossNamespaces, opts)
	if err != nil {
		return nil, err
	}
	sets, err := listIn(ctx, namespace, "", c.JobSets.All, c.JobSets.AllAcrossNamespaces, opts)
	hidden := errors.Is(err, sdk.ErrForbidden) || errors.Is(err, ErrNotInstalled)
	if err != nil && !hidden {
		return nil, err
	}

	podsOf, setOf := map[string][]trainerapi.Pod{}, map[string]*trainerapi.JobSet{}
	for _, pod := range pods {
		key := pod.GetMetadata().Namespace + "/" + pod.GetMetadata().Labels[labelJobSet]
		podsOf[key] = append(podsOf[key], pod)
	}
	for i := range sets {
		setOf[keyOf(sets[i].GetMetadata())] = &sets[i]
	}
	summaries := make([]TrainJobSummary, len(jobs))
	for i := range jobs {
		key := keyOf(jobs[i].GetMetadata())
		state := jobState{job: &jobs[i], set: setOf[key], setHidden: hidden}
		state.setPods(podsOf[key])
		summaries[i] = state.summary()
	}
	return summaries, nil
}

// listIn collects a service's objects in one namespace or in all of them.
func listIn[T, P1, P2 any](
	ctx context.Context, namespace, labelSelector string,
	inOne func(context.Context, string, *P1, ...sdk.Option) iter.Seq2[T, error],
	inAll func(context.Context, *P2, ...sdk.Option) iter.Seq2[T, error], opts []sdk.Option,
) ([]T, error) {
	opts = append([]sdk.Option{optionalQuery("labelSelector", labelSelector)}, opts...)
	if namespace == everyNamespace {
		return collect(inAll(ctx, nil, opts...))
	}
	return collect(inOne(ctx, namespace, nil, opts...))
}

func (s *jobState) summary() TrainJobSummary {
	meta := s.job.GetMetadata()
	return TrainJobSummary{Name: meta.Name, Namespace: meta.Namespace, Status: s.status(), Steps: s.steps, Job: s.job}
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
