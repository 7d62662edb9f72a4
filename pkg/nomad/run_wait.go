package nomad

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// WaitForJob waits until a batch or sysbatch job has finished, through restarts of its tasks,
// replacements of its allocations and outages of the agent. A run that had finished keeps its result after a stop.
//
// The error matches [sdk.ErrFailed] if a task failed for good, if the job was stopped, purged or changed
// meanwhile, or if it cannot be placed; then it is a [*PlacementError]. The result is the last state
// seen, also with an error, and is nil only if there was none. With [sdk.WithStopOnCancel], the end of
// ctx stops a job that has been seen.
func (c *Client) WaitForJob(ctx context.Context, jobID string, opts ...sdk.Option) (*JobResult, error) {
	if err := checkJobID(jobID); err != nil {
		return nil, err
	}
	run := c.newRun(jobID, option.With(opts, WithStale(false)))
	result, err := run.wait(ctx)
	if run.job == nil || checkFinishes(run.job) != nil {
		return result, err // the ID may belong to a service, which must not be stopped
	}
	return result, run.stopIfCancelled(ctx, err)
}

// jobRun follows one version of a batch job.
type jobRun struct {
	jobWait

	// needsEvaluations is set once the allocations alone have not told the state.
	needsEvaluations bool
	// lastChange is the index of the newest change to an allocation, as of the last poll.
	lastChange uint64
}

func (c *Client) newRun(jobID string, opts []sdk.Option) *jobRun {
	return &jobRun{jobWait: c.newJobWait(jobID, fmt.Sprintf("job %q", jobID), opts)}
}

func (r *jobRun) wait(ctx context.Context) (*JobResult, error) {
	return pollJob(ctx, &r.jobWait, r.poll)
}

func (r *jobRun) stopIfCancelled(ctx context.Context, err error) error {
	return r.waiter.UndoIfCancelled(ctx, err, r.removal())
}

// removal stops this run, and spares any later one.
func (r *jobRun) removal() waiting.Removal {
	stop := &jobStop{client: r.client, opts: r.opts, id: r.id, index: r.index, guarded: true}
	return waiting.Removal{Send: stop.send, Check: func(ctx context.Context) (waiting.Status, error) {
		status, err := stop.check(ctx)
		if errors.Is(err, sdk.ErrFailed) {
			err = fmt.Errorf("someone has registered version %d since, which was left alone", stop.job.Version)
		}
		return waiting.Status{Ready: status.Ready, Underway: status.Underway}, err // the run's progress is over
	}}
}

func (r *jobRun) poll(ctx context.Context) (*JobResult, waiting.Status, error) {
	var view *jobView
	state, err := inSlot(ctx, r.client.limits.requests, func() (state *runState, err error) {
		state, view, err = r.read(ctx)
		return state, err
	})
	switch {
	case errors.Is(err, sdk.ErrFailed):
		return nil, waiting.Status{State: "failed"}, err
	case err != nil:
		return nil, waiting.Status{}, err
	}
	finished := state.finished(state.lastChange() == r.lastChange)
	r.lastChange = state.lastChange()
	result, status, unplaced := state.result(), state.status(), state.unplaced()
	queued := unplaced != nil && state.live() == 0
	timedOut := r.queue.timedOut(queued)

	switch {
	case finished, state.superseded() && state.hasOwnOutcome():
		result.ExitCode, err = state.outcome()
		status.State, status.Ready = "complete", true
		if unplaced != nil {
			status.Message = ""
		}
		if err == nil && !state.latestJob.Stop && state.superseded() {
			result.Job = state.job
		}
	case state.latestJob.Stop && state.running() == 0:
		err = waiting.Failed("it was stopped")
	case state.superseded() && !state.latestJob.Stop:
		err = waiting.Failed("it was replaced by version %d", state.latestJob.Version)
	case timedOut && !state.superseded():
		err = unplaced
	default:
		if queued {
			view.timeout = r.queue.remaining()
		} else if state.live() > 0 && !state.hasOpenEvaluation(nomadapi.EvaluationStatusPending) {
			r.sleeper.blockOnAllocations(view, nil, view.index)
		}
		status.Blocked = r.sleeper.plan(view)
	}
	if err != nil {
		status.State = "failed"
	}
	return result, status, err
}

// read takes the job first: once that is dead, what is read after it is final.
func (r *jobRun) read(ctx context.Context) (*runState, *jobView, error) {
	first := r.index == 0
	latest, err := r.readLatest(ctx)
	if err != nil {
		return nil, nil, err
	}
	if err := checkFinishes(latest); err != nil {
		return nil, nil, err
	}
	if first && latest.Stop {
		// A stop is a version too. The run is that of the version before it.
		if err := r.findVersion(ctx, func(job nomadapi.Job) bool { return !job.Stop }); err != nil {
			r.job, r.index = nil, 0
			return nil, nil, err
		}
	}
	return r.readHistory(ctx, latest)
}

// readHistory leaves out the evaluations while all goes well. Otherwise it reads them before the allocations,
// so that one that is complete shows what it placed. The order does not matter for a dead job.
func (r *jobRun) readHistory(ctx context.Context, latest *nomadapi.Job) (*runState, *jobView, error) {
	jobs := r.client.Jobs
	var all history
	var index uint64
	readEvaluations := func() (err error) {
		all.evaluations, err = jobs.ListEvaluations(ctx, r.id, r.opts...)
		return err
	}
	both := r.needsEvaluations || latest.Status == nomadapi.JobStatusPending || latest.Type == nomadapi.JobTypeSysbatch
	if both {
		if err := readEvaluations(); err != nil {
			return nil, nil, err
		}
	}
	var err error
	all.allocations, err = jobs.ListAllocations(ctx, r.id, nil, option.With(r.opts, noteIndex(&index))...)
	if err != nil {
		return nil, nil, err
	}
	if !both && !newRunState(r.job, latest, all).isHealthy() {
		r.needsEvaluations = true
		if latest.Status != nomadapi.JobStatusDead {
			return r.readHistory(ctx, latest)
		}
		if err := readEvaluations(); err != nil {
			return nil, nil, err
		}
	}
	if err := r.confirm(ctx, all.allocations); err != nil {
		return nil, nil, err
	}
	r.queue.observe(all.allocations, r.index)
	view := viewOf(latest, all.allocations)
	view.index = index
	return newRunState(r.job, latest, all), view, nil
}
