package nomad

import (
	"context"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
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
	job, err := inSlot(ctx, c.limits.requests, func() (*nomadapi.Job, error) { return c.Jobs.Get(ctx, jobID, opts...) })
	if err != nil {
		return nil, waiting.HideForeign(err)
	}
	stop := &jobStop{client: c, opts: opts, id: jobID, index: job.JobModifyIndex, job: job}
	if params != nil {
		stop.params = *params
		stop.params.Purge = false // it takes the allocations' records with it, so it comes after the wait
	}
	stop.sleeper, err = c.newSleeper(opts)
	if err != nil {
		return job, err
	}
	defer stop.sleeper.close()
	w := waiting.New(c.transport, fmt.Sprintf("job %q to stop", jobID), opts)
	err = w.Remove(ctx, waiting.Removal{Send: stop.send, Check: stop.check})
	if err == nil && params != nil && params.Purge {
		stop.params.Purge = true
		err = w.Remove(ctx, waiting.Removal{Send: stop.send, Check: stop.checkPurged})
	}
	return stop.job, err
}

// jobStop stops one version of a job.
type jobStop struct {
	client *Client
	opts   []sdk.Option
	id     string
	params nomadapi.JobsDeleteParams
	// index is one at which the version was the newest.
	index uint64
	// guarded is set unless the job has only just been read. Nomad's stop has no precondition, so a read stands in.
	guarded bool
	// sleeper may be nil, to poll.
	sleeper *sleeper

	job *nomadapi.Job
	// most is the most allocations that were live.
	most int64
}

func (s *jobStop) send(ctx context.Context) error {
	_, err := inSlot(ctx, s.client.limits.requests, func() (*nomadapi.JobDeleteResponse, error) {
		if s.guarded {
			job, err := s.client.Jobs.Get(ctx, s.id, s.opts...)
			if err != nil || s.isLater(job) || job.Stop && !s.params.Purge {
				return nil, err
			}
		}
		s.guarded = true
		// One attempt, since a retry would skip that read.
		return s.client.Jobs.Delete(ctx, s.id, &s.params, option.With(s.opts, sdk.WithAttempts(1))...)
	})
	return err
}

// isLater reports whether job was registered after the version to stop, and is more than the stop itself.
func (s *jobStop) isLater(job *nomadapi.Job) bool {
	return job.CreateIndex > s.index || job.JobModifyIndex > s.index && !job.Stop
}

func (s *jobStop) check(ctx context.Context) (waiting.Status, error) {
	if s.sleeper != nil {
		if err := s.sleeper.sleep(ctx); err != nil {
			return waiting.Status{}, err
		}
	}
	return inSlot(ctx, s.client.limits.requests, func() (waiting.Status, error) { return s.read(ctx) })
}

func (s *jobStop) read(ctx context.Context) (status waiting.Status, err error) {
	jobs, all := s.client.Jobs, &nomadapi.JobsListAllocationsParams{All: true}
	// An evaluation from before the stop can still place allocations, so those are read after it.
	evaluations, err := jobs.ListEvaluations(ctx, s.id, s.opts...)
	if err != nil {
		return status, err
	}
	var index uint64
	allocations, err := jobs.ListAllocations(ctx, s.id, all, option.With(s.opts, noteIndex(&index))...)
	if err != nil {
		return status, err
	}
	job, err := jobs.Get(ctx, s.id, s.opts...)
	switch {
	case transport.IsGone(err): // someone else has purged it
	case err != nil:
		return status, err
	default:
		s.job = job
		if !job.Stop && s.isLater(job) {
			return status, startedAgain(job)
		}
	}

	var live int64
	for i := range allocations {
		if !hasEnded(allocations[i].ClientStatus) {
			live++
		}
	}
	s.most = max(s.most, live)
	status = waiting.Status{State: "stopping", Done: s.most - live, Total: s.most, Underway: job == nil || job.Stop}
	switch {
	case !status.Underway:
	case live == 0 && !slices.ContainsFunc(evaluations, isDue):
		status.State, status.Ready = "stopped", true
	case live > 0 && s.sleeper != nil:
		view := viewOf(s.job, allocations)
		s.sleeper.blockOnAllocations(view, all, index)
		status.Blocked = s.sleeper.plan(view)
	}
	return status, nil
}

// checkPurged leaves it to the job's absence to end the removal, unless another job has the ID by now.
func (s *jobStop) checkPurged(ctx context.Context) (status waiting.Status, err error) {
	job, err := inSlot(ctx, s.client.limits.requests, func() (*nomadapi.Job, error) {
		return s.client.Jobs.Get(ctx, s.id, s.opts...)
	})
	switch {
	case err != nil:
		return status, err
	case s.isLater(job) && !job.Stop:
		return status, startedAgain(job)
	}
	return waiting.Status{Ready: s.isLater(job)}, nil
}

func startedAgain(job *nomadapi.Job) error {
	return waiting.Failed("it was started again as version %d", job.Version)
}

// isDue reports whether the scheduler has yet to act on an evaluation, and is not holding it back
// to replace a failed allocation later.
func isDue(e nomadapi.Evaluation) bool {
	return e.Status == nomadapi.EvaluationStatusPending && e.WaitUntil.IsZero()
}
