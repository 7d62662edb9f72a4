package nomad

import (
	"context"
	"fmt"
	"maps"
	"strconv"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// rerunKey is the Meta key that makes a sysbatch job differ from its last run. Nomad runs one again on a node only if
// its tasks have changed, even after a stop.
const rerunKey = "computekit_rerun"

// jobStart starts one run of a job.
type jobStart struct {
	client  *Client
	opts    []sdk.Option
	waiter  *waiting.Waiter
	request *nomadapi.JobRegisterRequest

	// before is the job that had the ID, or nil, and finished says whether its run was over.
	before   *nomadapi.Job
	finished bool
}

// start returns an index at which the version that runs was the newest.
func (s *jobStart) start(ctx context.Context) (uint64, error) {
	job := s.request.Job
	_, err := inSlot(ctx, s.client.limits.requests, func() (struct{}, error) { return struct{}{}, s.readBefore(ctx) })
	switch {
	case err != nil:
		return 0, err
	case s.before != nil && s.before.Type != job.Type:
		return 0, fmt.Errorf("%w: a %s job has that ID", sdk.ErrConflict, s.before.Type)
	case s.before != nil && job.Type == nomadapi.JobTypeSysbatch:
		s.markRerun()
	}
	index, err := s.client.register(ctx, s.waiter, s.request, s.opts)
	if err != nil || !s.finished || s.before.Stop || job.Type == nomadapi.JobTypeSysbatch {
		return index, err
	}
	// Nomad runs nothing for an unchanged batch job that has finished. After a stop it counts as changed.
	changed, err := s.hasChanged(ctx, index)
	if err != nil || changed {
		return index, err
	}
	if err := s.waiter.Remove(ctx, waiting.Removal{Send: s.stopBefore, Check: s.checkBefore}); err != nil {
		return 0, err
	}
	return s.client.register(ctx, s.waiter, s.request, s.opts)
}

func (s *jobStart) readBefore(ctx context.Context) (err error) {
	s.before, err = s.client.Jobs.Get(ctx, s.request.Job.ID, s.opts...)
	switch {
	case transport.IsGone(err):
		return nil
	case err != nil:
		return err
	case s.before.Stop || s.before.Status == nomadapi.JobStatusDead:
		s.finished = true
		return nil
	case checkFinishes(s.before) != nil:
		return nil //nolint:nilerr // the caller refuses another type, and Nomad refuses to change a template
	}
	// After a node has been disconnected, a job that has finished is not dead.
	run := s.client.newRun(s.before.ID, s.opts)
	run.job, run.index, run.ownUpTo = s.before, s.before.JobModifyIndex, s.before.ModifyIndex
	state, _, err := run.readHistory(ctx, s.before)
	s.finished = err == nil && state.finished(true)
	return err
}

// markRerun gives the job a new mark, or the mark of the run that it may join. The mark depends on the last run
// alone, so that callers who race, and requests that are repeated, all start the same one.
func (s *jobStart) markRerun() {
	job, mark := s.request.Job, s.before.Meta[rerunKey]
	if s.finished {
		mark = strconv.FormatUint(s.before.JobModifyIndex, 10)
	}
	if mark != "" {
		meta := map[string]string{}
		maps.Copy(meta, job.Meta)
		meta[rerunKey], job.Meta = mark, meta
	}
}

// hasChanged reports whether the registration made a version. The receipt of a repeated request cannot tell: it has
// the job's ModifyIndex, which the first one moved. The read goes on after ctx has ended, to settle what was sent.
func (s *jobStart) hasChanged(ctx context.Context, index uint64) (bool, error) {
	if index <= s.before.ModifyIndex {
		return false, nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), blockingWait)
	defer cancel()
	var changed bool
	err := s.waiter.Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		status, err := s.checkBefore(ctx)
		changed = status.Ready
		return waiting.Status{Ready: true}, err
	})
	if err != nil {
		return false, waiting.Unknown("it was registered, but could not be read; look for job %q (%s)",
			s.before.ID, err.Error())
	}
	return changed, nil
}

// stopBefore stops the finished version only. A plain stop could hit a run that another caller has just started.
func (s *jobStart) stopBefore(ctx context.Context) error {
	stopped := *s.request.Job
	stopped.Stop = true
	request := &nomadapi.JobRegisterRequest{Job: &stopped, EnforceIndex: true, JobModifyIndex: s.before.JobModifyIndex}
	_, err := inSlot(ctx, s.client.limits.requests, func() (*nomadapi.JobRegisterResponse, error) {
		return s.client.Jobs.Update(ctx, stopped.ID, request, s.opts...)
	})
	return err
}

// checkBefore is ready once the finished version is no longer the newest.
func (s *jobStart) checkBefore(ctx context.Context) (waiting.Status, error) {
	return inSlot(ctx, s.client.limits.requests, func() (waiting.Status, error) {
		job, err := s.client.Jobs.Get(ctx, s.before.ID, s.opts...)
		return waiting.Status{Ready: err == nil && job.JobModifyIndex != s.before.JobModifyIndex}, err
	})
}
