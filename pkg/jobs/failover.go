package jobs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// SubmitFirst submits a job to the first of several targets that will run it. It moves on only when a target provably
// runs nothing: it refused the job, or kept it queued for queueTimeout and then confirmed its cancellation.
// The last target may queue the job for any time, and so may all if queueTimeout is 0.
//
// Repeating the call with the same name, spec and targets finds the run wherever it landed. For that, every target
// must answer when the spec has a name. A run that was cancelled in the queue stays there, and marks its target as
// tried. No lock spans platforms: if a target refuses one of two racing callers and then accepts the other, both run.
//
// If the error leaves a job behind, as when ctx ends while it is queued, that job is returned too.
func SubmitFirst(
	ctx context.Context, targets []*Target, spec Spec, queueTimeout time.Duration, opts ...sdk.Option,
) (*Job, error) {
	switch {
	case len(targets) == 0 || slices.Contains(targets, nil):
		return nil, transport.Invalid("a target is missing")
	case queueTimeout < 0:
		return nil, transport.Invalid("the queue timeout %v is negative", queueTimeout)
	}
	attempts, err := findAttempts(ctx, targets, spec, opts)
	if err != nil {
		return nil, err
	}
	var refusals []error
	for i, a := range attempts {
		last := i == len(attempts)-1
		if last {
			queueTimeout = 0
		}
		job, refusal, err := a.try(ctx, queueTimeout, last)
		if refusal == nil {
			return job, err
		}
		refusals = append(refusals, refusal)
		if !last {
			a.Report(waiting.Status{State: "trying the next target", Message: refusal.Error()})
		}
	}
	return nil, errors.Join(refusals...)
}

// attempt is a submission, and the run that an earlier call left on its target.
type attempt struct {
	*submission
	existing *Status
}

// findAttempts reads every target, and returns the attempts from where an earlier call got to.
func findAttempts(ctx context.Context, targets []*Target, spec Spec, opts []sdk.Option) ([]attempt, error) {
	resolved, err := spec.resolve()
	if err != nil {
		return nil, err
	}
	var attempts []attempt
	landed := false
	for _, target := range targets {
		s, err := target.newSubmission(resolved, opts)
		if err != nil {
			return nil, err
		}
		s.fresh = spec.Name == ""
		existing, err := s.find(ctx)
		switch {
		case landed && err != nil:
			// Without this target's answer, it is not safe to leave the queued run that was found.
			return attempts[:1], nil //nolint:nilerr // the caller keeps that run
		case err != nil:
			return nil, s.explain(err)
		case existing != nil && !landed:
			attempts, landed = nil, !existing.neverRan()
		}
		attempts = append(attempts, attempt{s, existing})
		if landed && attempts[0].existing.State != Queued {
			break
		}
	}
	return attempts, nil
}

// try returns a refusal only if the target provably runs nothing.
func (a attempt) try(ctx context.Context, queueTimeout time.Duration, last bool) (job *Job, refusal, err error) {
	status := a.existing
	if status == nil {
		status, err = a.create(ctx)
	}
	if err != nil {
		if ctx.Err() != nil || errors.Is(err, sdk.ErrOutcomeUnknown) || errors.Is(err, sdk.ErrConflict) {
			return nil, nil, a.explain(err)
		}
		// A racing caller may have been accepted, and have used up the quota.
		refusal = a.explain(err)
		status, err = a.find(ctx)
		if err != nil {
			return nil, nil, errors.Join(refusal, a.explain(err))
		}
		if status == nil {
			return nil, refusal, nil
		}
	}
	job = a.job(status)
	if queueTimeout > 0 && !status.State.Ended() {
		status, err = a.leaveQueue(ctx, job, queueTimeout)
	}
	if err == nil && !last && status.neverRan() {
		return nil, fmt.Errorf("job %q was cancelled in the queue of %s", job.name, a.target), nil
	}
	return job, nil, err
}

// leaveQueue waits for a job to start, and cancels it if that takes too long.
func (a attempt) leaveQueue(ctx context.Context, job *Job, timeout time.Duration) (*Status, error) {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	started := func(s *Status) bool { return s.State != Queued || !s.Started.IsZero() }
	status, err := job.watch(limited, a.call, started)
	removal := job.cancellation(a.call, &status)
	if err == nil || limited.Err() == nil || ctx.Err() != nil {
		return status, a.UndoIfCancelled(ctx, err, removal)
	}
	// The last status may be old, and a job that has just started is worth keeping.
	status, err = job.watch(ctx, a.call, func(*Status) bool { return true })
	if err != nil || started(status) {
		return status, a.UndoIfCancelled(ctx, err, removal)
	}
	if err := a.Undo(ctx, removal); err != nil {
		return status, err
	}
	switch {
	case status == nil:
		return nil, fmt.Errorf("%w: job %q was deleted from %s, and may have run", sdk.ErrNotFound, job.name, a.target)
	case status.State == Cancelled && !status.neverRan():
		return status, waiting.Failed("job %q started on %s just as it was cancelled, so no other target was tried",
			job.name, a.target)
	}
	return status, nil
}
