package nomad

import (
	"context"
	"fmt"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// WaitForJob waits until a batch or sysbatch job has finished, through restarts of its tasks,
// replacements of its allocations and outages of the agent.
//
// The error matches [sdk.ErrFailed] if a task failed for good, if the job was stopped or changed
// meanwhile, or if it cannot be placed; then it is a [*PlacementError]. The result is the last state
// seen, also with an error, and is nil only if there was none. With [sdk.WithStopOnCancel], the end of
// ctx stops a job that has been seen.
func (c *Client) WaitForJob(ctx context.Context, jobID string, opts ...sdk.Option) (*JobResult, error) {
	if err := checkJobID(jobID); err != nil {
		return nil, err
	}
	opts = option.With(opts, WithStale(false))
	waiter, stop := c.jobWaiter(jobID, opts)
	result, err := c.waitForRun(ctx, waiter, jobID, 0, opts)
	if result == nil {
		return nil, err // the ID may belong to a service, which must not be stopped
	}
	return result, waiter.StopIfCancelled(ctx, err, stop)
}

func (c *Client) jobWaiter(jobID string, opts []sdk.Option) (waiter *waiting.Waiter, stop func(context.Context) error) {
	return waiting.New(c.transport, fmt.Sprintf("job %q", jobID), opts), func(ctx context.Context) error {
		_, err := c.Jobs.Delete(ctx, jobID, nil, opts...)
		return err
	}
}

// waitForRun follows the version that was the newest at an index, or with 0 the one that it first sees.
func (c *Client) waitForRun(
	ctx context.Context, waiter *waiting.Waiter, jobID string, jobModifyIndex uint64, opts []sdk.Option,
) (*JobResult, error) {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	run := &jobRun{client: c, opts: opts, id: jobID, jobModifyIndex: jobModifyIndex, queue: newQueue(settings)}
	return waiting.Until(ctx, waiter, run.poll)
}

// jobRun follows one version of a job.
type jobRun struct {
	client *Client
	opts   []sdk.Option
	id     string
	queue  queue

	jobModifyIndex uint64
	// version is known once the job has been seen unchanged since jobModifyIndex.
	version *uint64
	// blockAt is the index of the allocations, while nothing but they can change the outcome.
	blockAt uint64
}

// runWait bounds how long a change to the job alone, which wakes no query on its allocations, goes unseen.
const runWait = 30 * time.Second

func (r *jobRun) poll(ctx context.Context) (*JobResult, waiting.Status, error) {
	state, err := r.read(ctx)
	if err != nil {
		return nil, waiting.Status{}, err
	}
	result, status := state.result(), state.status()
	finished, unplaced := state.finished(), state.unplaced()
	timedOut := r.queue.timedOut(unplaced != nil && state.live() == 0)

	switch {
	case state.job.Stop:
		err = waiting.Failed("it was stopped")
	case r.version == nil || state.job.Version != *r.version:
		err = waiting.Failed("it was replaced by version %d", state.job.Version)
	case timedOut || finished && unplaced != nil:
		err = unplaced
	case finished:
		result.ExitCode, err = state.outcome()
		status.Ready = true
	case state.live() > 0 && !state.hasEvaluation(nomadapi.EvaluationStatusPending):
		r.blockAt, status.Blocked = state.index, true
	}
	if err != nil {
		status.State = "failed"
	}
	return result, status, err
}

// read takes the job first: once that is dead, what is read after it is final.
func (r *jobRun) read(ctx context.Context) (state runState, err error) {
	jobs := r.client.Jobs
	if index := r.blockAt; index > 0 {
		r.blockAt = 0
		if _, err = jobs.ListAllocations(ctx, r.id, nil, option.With(r.opts, WithWait(index, runWait))...); err != nil {
			return state, err
		}
	}
	state.job, err = jobs.Get(ctx, r.id, r.opts...)
	if err != nil {
		return state, err
	}
	if err = checkFinishes(state.job); err != nil {
		return state, err
	}
	if r.version == nil && (r.jobModifyIndex == 0 || state.job.JobModifyIndex <= r.jobModifyIndex) {
		r.jobModifyIndex, r.version = state.job.JobModifyIndex, new(state.job.Version)
	}
	evaluations, err := jobs.ListEvaluations(ctx, r.id, r.opts...)
	if err != nil {
		return state, err
	}
	allocations, err := jobs.ListAllocations(ctx, r.id, nil, option.With(r.opts, noteIndex(&state.index))...)
	if err != nil {
		return state, err
	}
	if r.version != nil {
		r.queue.observe(allocations, r.jobModifyIndex)
		state.keep(history{evaluations, allocations}, r.jobModifyIndex, *r.version)
	}
	return state, nil
}
