package trainer

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// explainTimeout bounds how long an error is held back for the sake of a better message.
const explainTimeout = 3 * time.Second

// An inspector turns the job that a waiter sees into an observation, with the help of its JobSet, pods and events.
// It uses what the caller may read: the right to get TrainJobs is enough to wait.
type inspector struct {
	client  *Client
	opts    []sdk.Option
	seen    observation
	crashes crashLog
	retries waiting.RetryPolicy
	// ran is set once the job's own JobSet has been seen, after which a missing one is no sign of an inherited status.
	ran bool
}

func newInspector(c *Client, job *trainerapi.TrainJob, opts []sdk.Option) *inspector {
	in := &inspector{client: c, opts: opts, seen: observation{job: job, status: StatusCreated}}
	in.retries.ShouldRetry(c.transport, true, nil) // the job has just been read
	return in
}

// update takes a new state of the job. Any status but Created is checked before it is believed.
func (in *inspector) update(ctx context.Context, job *trainerapi.TrainJob, deleted bool) observation {
	before, recorded := StatusOf(in.seen.job), StatusOf(job)
	in.seen.job = job
	switch {
	case deleted && !recorded.Finished():
		in.seen.deleted = true
	case recorded == StatusCreated && (before != StatusCreated || len(job.GetStatus().JobsStatus) > 0):
		in.seen.status, in.seen.outdated = StatusCreated, false
	case recorded == StatusCreated, recorded == StatusRunning && in.seen.status == StatusRunning:
	default:
		state := in.inspect(ctx)
		// A job that finished and was then cleaned up has still finished.
		in.seen.deleted = deleted && state.inherited()
		failed := func(step Step) bool { return step.Phase == trainerapi.PodPhaseFailed && !step.terminating() }
		if before == StatusCreated && recorded == StatusRunning && slices.ContainsFunc(state.steps, failed) {
			return observation{job: job, status: StatusRunning} // it did start during the wait, and failed at once
		}
	}
	return in.seen
}

// poll looks for what no change to the job announces, unless its recorded status has been confirmed.
func (in *inspector) poll(ctx context.Context) observation {
	if in.seen.outdated || in.seen.status == StatusCreated || in.seen.status != StatusOf(in.seen.job) {
		in.inspect(ctx)
	}
	return in.seen
}

// explainTimeout adds what held the job up to the last observation, once ctx has ended.
func (in *inspector) explainTimeout(ctx context.Context) observation {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), explainTimeout)
	defer cancel()
	last := in.seen
	last.problem = cmp.Or(in.poll(ctx).problem, last.problem)
	return last
}

// inspect updates the observation. After a transient error it is outdated, until the next poll.
func (in *inspector) inspect(ctx context.Context) *jobState {
	job := in.seen.job
	state, err := in.read(ctx, job)
	if in.retries.ShouldRetry(in.client.transport, false, err) || ctx.Err() != nil {
		in.seen.outdated = true
		return state
	}
	if in.ran && state.set == nil && StatusOf(job).Finished() {
		state.setHidden = true
	}
	in.ran = in.ran || state.ownsSet() && !StatusOf(job).Finished()
	seen := observation{job: job, status: state.status()}
	switch {
	case state.inherited() && seen.status == StatusFailed:
		seen.neverRuns = "it inherited Complete from the JobSet of an earlier job of its name; delete it and start again"
	case seen.status == StatusFailed:
		seen.problem = in.explainFailure(ctx, state)
	case seen.status == StatusRunning && StatusOf(job) == StatusCreated:
		// The job may only be behind its pods, with the controller's status still to come.
		current, err := in.client.fetch(ctx, job.GetMetadata().Name, in.opts)
		if err == nil && (len(current.GetStatus().JobsStatus) > 0 || StatusOf(current).Finished()) {
			seen.status = StatusCreated
		}
	case seen.status == StatusCreated:
		in.explainDelay(ctx, state, &seen)
	}
	in.seen = seen
	return state
}

// read returns as much as it could read, even with an error.
func (in *inspector) read(ctx context.Context, job *trainerapi.TrainJob) (*jobState, error) {
	if StatusOf(job).Finished() { // no pod can change that
		return in.client.readJobSet(ctx, job, in.opts)
	}
	pods, podsErr := in.client.podsOf(ctx, job.GetMetadata(), in.opts)
	state, err := in.client.readJobSet(ctx, job, in.opts)
	if podsErr == nil {
		state.setPods(pods)
		in.crashes.record(state.steps...)
	} else if !errors.Is(podsErr, sdk.ErrForbidden) {
		err = podsErr
	}
	return state, err
}

func (in *inspector) warnings(ctx context.Context, job *trainerapi.TrainJob) []Event {
	warnings, _ := in.client.events(ctx, job, "type=Warning", in.opts) // they only add to a message
	return warnings
}

func (in *inspector) explainDelay(ctx context.Context, state *jobState, seen *observation) {
	warnings := in.warnings(ctx, state.job)
	seen.problem = explain(state.job, state.steps, warnings)
	seen.logging = seen.problem != "" && slices.ContainsFunc(state.steps, func(step Step) bool {
		return step.Name == StepFirstNode && step.started()
	})
	if state.hasForeignSet() {
		seen.problem = "a JobSet of its name belongs to an earlier job"
	}
	if i := slices.IndexFunc(warnings, refusesJobSet); i >= 0 && state.set == nil && !state.setHidden {
		seen.neverRuns = warnings[i].Message
	}
}

func (in *inspector) explainFailure(ctx context.Context, state *jobState) string {
	ctx, cancel := context.WithTimeout(ctx, explainTimeout)
	defer cancel()
	if pods, err := in.client.podsOf(ctx, state.job.GetMetadata(), in.opts); err == nil {
		state.setPods(pods)
	}
	// A pod that is being deleted was killed for another's fault, or has its own crash on record.
	in.crashes.record(state.steps...)
	steps := slices.DeleteFunc(state.steps, func(step Step) bool { return step.terminating() })
	reasons := in.crashes.except(steps, slices.Contains(state.replicatedJobs(), launcherJob))
	if problem := explain(state.job, steps, in.warnings(ctx, state.job)); problem != "" {
		reasons = append(reasons, problem)
	}
	return strings.Join(reasons, "; ")
}
