package nomad

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// StopJob stops a job and waits until none of its tasks is running. params may be nil. The children
// of a periodic or parameterized job are jobs of their own, and go on.
//
// A missing job is [sdk.ErrNotFound], and one that is started again meanwhile is [sdk.ErrFailed].
// It returns the job as last seen, also with an error.
func (c *Client) StopJob(
	ctx context.Context, jobID string, params *nomadapi.JobsDeleteParams, opts ...sdk.Option,
) (*nomadapi.Job, error) {
	if err := checkJobID(jobID); err != nil {
		return nil, err
	}
	opts = option.With(opts, WithStale(false))
	// Nomad would report success for a missing job, as with a wrong namespace.
	job, err := c.Jobs.Get(ctx, jobID, opts...)
	if err != nil {
		return nil, err
	}
	// A purge takes the allocations' records with it, so it has to come after the wait.
	var keepRecords nomadapi.JobsDeleteParams
	if params != nil {
		keepRecords = *params
		keepRecords.Purge = false
	}
	if _, err := c.Jobs.Delete(ctx, jobID, &keepRecords, opts...); err != nil {
		return job, err
	}
	stop := &jobStop{client: c, opts: opts, job: job}
	err = waiting.New(c.transport, fmt.Sprintf("job %q to stop", jobID), opts).Wait(ctx, stop.poll)
	if err == nil && params != nil && params.Purge {
		_, err = c.Jobs.Delete(ctx, jobID, params, opts...)
	}
	return stop.job, err
}

type jobStop struct {
	client *Client
	opts   []sdk.Option
	job    *nomadapi.Job
	// blockAt is the index of the allocations while some are live, and most is the most that were.
	blockAt uint64
	most    int64
}

func (s *jobStop) poll(ctx context.Context) (status waiting.Status, err error) {
	jobs, all := s.client.Jobs, &nomadapi.JobsListAllocationsParams{All: true}
	if index := s.blockAt; index > 0 {
		s.blockAt = 0
		if _, err := jobs.ListAllocations(ctx, s.job.ID, all, option.With(s.opts, WithWait(index, runWait))...); err != nil {
			return status, err
		}
	}
	// An evaluation from before the stop can still place allocations, so those are read after it.
	evaluations, err := jobs.ListEvaluations(ctx, s.job.ID, s.opts...)
	if err != nil {
		return status, err
	}
	var index uint64
	allocations, err := jobs.ListAllocations(ctx, s.job.ID, all, option.With(s.opts, noteIndex(&index))...)
	if err != nil {
		return status, err
	}
	switch job, err := jobs.Get(ctx, s.job.ID, s.opts...); {
	case errors.Is(err, sdk.ErrNotFound): // someone else has purged it
	case err != nil:
		return status, err
	default:
		s.job = job
		if !job.Stop {
			return status, waiting.Failed("it was started again as version %d", job.Version)
		}
	}

	live := int64(len(slices.DeleteFunc(allocations, func(a nomadapi.AllocationStub) bool {
		return hasEnded(a.ClientStatus)
	})))
	scheduling := slices.ContainsFunc(evaluations, isDue)
	s.most = max(s.most, live)
	status = waiting.Status{State: "stopping", Done: s.most - live, Total: s.most}
	if live > 0 {
		s.blockAt, status.Blocked = index, true
	} else if !scheduling {
		status.State, status.Ready = "stopped", true
	}
	return status, nil
}

// isDue reports whether the scheduler has yet to act on an evaluation, and is not holding it back
// to replace a failed allocation later.
func isDue(e nomadapi.Evaluation) bool {
	return e.Status == nomadapi.EvaluationStatusPending && e.WaitUntil.IsZero()
}
