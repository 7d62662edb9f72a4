package jobs

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// Job is one run on a target. It holds no state, so any number of processes may have a Job for the same run.
// It is safe for concurrent use.
type Job struct {
	target   *Target
	name, id string
	redact   redactor
}

// Name returns the job's name.
func (j *Job) Name() string { return j.name }

// Handle returns one line of text that names this run for [Attach], in this and every later release.
// It holds no credential or address.
func (j *Job) Handle() string { return handle{j.name, j.id, j.target.String()}.String() }

// Status reads the job's present state. A job that failed is no error here.
func (j *Job) Status(ctx context.Context, opts ...sdk.Option) (*Status, error) {
	c, err := j.target.newCall(j.name, opts)
	if err != nil {
		return nil, err
	}
	status, err := j.get(ctx, c)
	if err != nil {
		return nil, fmt.Errorf("reading job %q on %s: %w", j.name, j.target, err)
	}
	return status, nil
}

// Wait returns when the job has ended. The error is nil only if it succeeded, and [sdk.ErrFailed] if it failed,
// timed out or was cancelled. The status is the last one seen, also beside an error, or nil if none was.
//
// Wait retries transient errors, and tells [sdk.WithProgress] why the job is queued. If a node fails and the platform
// leaves the others running, Wait stops them. If ctx ends, the job goes on unless [sdk.WithStopOnCancel] is given.
func (j *Job) Wait(ctx context.Context, opts ...sdk.Option) (*Status, error) {
	c, err := j.target.newCall(j.name, opts)
	if err != nil {
		return nil, err
	}
	status, err := j.supervise(ctx, c, func(s *Status) bool { return s.State.Ended() })
	if err != nil {
		err = c.UndoIfCancelled(ctx, err, j.cancellation(c, &status))
		return status, err
	}
	return status, status.err()
}

// Cancel stops the job, and returns once a read shows that it has ended. A job that had ended keeps its result.
// The job keeps its record and name; [Status.LogsDeleted] says whether it lost its logs.
func (j *Job) Cancel(ctx context.Context, opts ...sdk.Option) (*Status, error) {
	c, err := j.target.newCall(j.name, opts)
	if err != nil {
		return nil, err
	}
	return j.cancel(ctx, c)
}

// Delete cancels the job if it is live, and removes it with its logs. It returns once a read shows that the run is
// gone, which frees its name. Deleting a run that is gone already is no error, and spares a later one of that name.
func (j *Job) Delete(ctx context.Context, opts ...sdk.Option) error {
	c, err := j.target.newCall(j.name, opts)
	if err != nil {
		return err
	}
	status, err := j.cancel(ctx, c)
	if transport.IsGone(err) {
		return nil
	}
	if err != nil {
		return err
	}
	err = c.Remove(ctx, waiting.Removal{
		Send: func(ctx context.Context) error { return j.redact.error(j.target.driver.Delete(ctx, status, c.opts...)) },
		Check: func(ctx context.Context) (waiting.Status, error) {
			present, err := j.get(ctx, c)
			if err != nil {
				return waiting.Status{}, err
			}
			status = present
			return waiting.Status{State: "deleting"}, nil
		},
	})
	if err != nil {
		return fmt.Errorf("deleting %s: %w", j.Handle(), err)
	}
	return nil
}

func (j *Job) cancel(ctx context.Context, c *call) (status *Status, err error) {
	if err := c.Remove(ctx, j.cancellation(c, &status)); err != nil {
		return status, fmt.Errorf("%s may still be running: %w", j.Handle(), err)
	}
	if status == nil {
		return nil, fmt.Errorf("cancelling job %q on %s: %w", j.name, j.target, errDeleted)
	}
	return status, nil
}

// cancellation stops the job. It stores each status that it reads in last, or nil if the run is gone.
func (j *Job) cancellation(c *call, last **Status) waiting.Removal {
	return waiting.Removal{
		Send: func(ctx context.Context) error {
			status, err := j.get(ctx, c)
			if err != nil || status.State.Ended() {
				return err
			}
			return j.redact.error(j.target.driver.Cancel(ctx, status, c.opts...))
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			status, err := j.get(ctx, c)
			if err == nil || transport.IsGone(err) {
				*last = status
			}
			if err != nil {
				return waiting.Status{}, err
			}
			progress := status.progress()
			progress.Ready = status.State.Ended()
			return progress, nil
		},
	}
}

var errDeleted = fmt.Errorf("%w: this run does not exist any more", sdk.ErrNotFound)

func (j *Job) get(ctx context.Context, c *call) (*Status, error) {
	return j.accept(j.target.driver.Get(ctx, j.name, j.id, c.opts...))
}

// accept completes a driver's answer, if it is about this very run.
func (j *Job) accept(status *Status, err error) (*Status, error) {
	if err != nil {
		return nil, j.redact.error(err)
	}
	if status.ID != j.id || status.Fingerprint == "" {
		return nil, errDeleted
	}
	status.complete(j.target.String())
	status.Reason = j.redact.text(status.Reason)
	return status, nil
}

// supervise is watch that also ends the job when a node fails, as the others would wait for that node for ever.
func (j *Job) supervise(ctx context.Context, c *call, done func(*Status) bool) (*Status, error) {
	var finished bool
	status, err := j.watch(ctx, c, func(s *Status) bool {
		finished = done(s)
		return finished || s.failedNode() >= 0
	})
	if err != nil || finished {
		return status, err
	}
	ended, err := j.cancel(ctx, c)
	if err != nil {
		return status, errors.Join(waiting.Failed("node %d of job %q failed", status.failedNode(), j.name), err)
	}
	done(ended)
	return ended, nil
}

// watch reads the job until done is true of it.
func (j *Job) watch(ctx context.Context, c *call, done func(*Status) bool) (*Status, error) {
	return waiting.Until(ctx, c.Waiter, func(ctx context.Context) (last *Status, progress waiting.Status, _ error) {
		for status, err := range j.changes(ctx, c) {
			if err != nil {
				return last, progress, err
			}
			last, progress = status, status.progress()
			progress.Ready = done(status)
			if progress.Ready {
				break
			}
			c.Report(progress)
		}
		return last, progress, nil
	})
}

// changes yields the present status, and later ones if the driver can watch.
func (j *Job) changes(ctx context.Context, c *call) iter.Seq2[*Status, error] {
	return func(yield func(*Status, error) bool) {
		watcher, ok := j.target.driver.(Watcher)
		if !ok {
			yield(j.get(ctx, c))
			return
		}
		for status, err := range watcher.Watch(ctx, j.name, j.id, c.opts...) {
			if !yield(j.accept(status, err)) {
				return
			}
		}
	}
}
