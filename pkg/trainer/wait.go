package trainer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// WaitForTrainJob watches a job until it is complete, and returns its last state with any error.
//
// If the job fails or can never start, the error matches [sdk.ErrFailed] and gives the reason, with the exit code of
// any crash during the wait. If it is deleted, or replaced by another of its name, the error also matches
// [sdk.ErrNotFound].
//
// While the job is not running, its pods and events are read for what holds it up. That goes to [sdk.WithProgress],
// and into the error if ctx ends. The job then goes on running, unless [sdk.WithStopOnCancel] has it deleted.
// A job that has finished is kept.
func (c *Client) WaitForTrainJob(ctx context.Context, name string, opts ...sdk.Option) (*trainerapi.TrainJob, error) {
	return c.WaitForTrainJobStatus(ctx, name, StatusComplete, opts...)
}

// WaitForTrainJobStatus is [Client.WaitForTrainJob] for any status. A job that has gone past Created or
// Running and has not failed counts as having reached it. A job that finishes without reaching the status
// gives [sdk.ErrFailed]. Running and Suspended are confirmed by the pods, if the caller may list them.
func (c *Client) WaitForTrainJobStatus(
	ctx context.Context, name string, want Status, opts ...sdk.Option,
) (*trainerapi.TrainJob, error) {
	known := []Status{StatusCreated, StatusRunning, StatusSuspended, StatusComplete, StatusFailed}
	if !slices.Contains(known, want) {
		return nil, transport.Invalid("the status %q is none of %v", want, known)
	}
	waiter := waiting.New(c.transport, subject(name), opts)
	job, err := waiting.Until(ctx, waiter, func(ctx context.Context) (*trainerapi.TrainJob, waiting.Status, error) {
		job, err := c.fetch(ctx, name, opts)
		return job, waiting.Status{Ready: true}, err
	})
	if err != nil {
		return c.stopIfCancelled(ctx, waiter, err, &trainerapi.ObjectMeta{Name: name}, opts)
	}
	return c.await(ctx, job, want, opts)
}

func (c *Client) await(
	ctx context.Context, job *trainerapi.TrainJob, want Status, opts []sdk.Option,
) (*trainerapi.TrainJob, error) {
	// TrainJobRequest.Customize can put a job in another namespace.
	opts = option.With(opts, WithNamespace(job.GetMetadata().Namespace))
	logs := newLogCopy(c, job.GetMetadata(), opts)
	opts = logs.serialize(opts)
	waiter := waiting.New(c.transport, subject(job.GetMetadata().Name), opts)
	last, err := waiting.Watch(ctx, waiter, c.observe(ctx, job, opts), func(seen observation) (waiting.Status, error) {
		progress := seen.progress()
		if seen.status.Finished() {
			logs.finish(ctx) // so that the outcome is reported after the last line
		} else {
			waiter.Report(progress)
			if seen.status == StatusRunning || seen.logging {
				logs.start(ctx)
			}
		}
		progress.Ready = !seen.deleted && !seen.outdated && seen.neverRuns == "" && reached(seen.status, want)
		if progress.Ready {
			return progress, nil
		}
		return progress, seen.checkReachable(want)
	})
	logs.stop()
	finished, err := c.stopIfCancelled(ctx, waiter, err, job.GetMetadata(), opts)
	return cmp.Or(finished, last.job, job), err
}

func reached(status, want Status) bool {
	return status == want || want == StatusRunning && status == StatusComplete ||
		want == StatusCreated && status != StatusFailed
}

// checkReachable returns an error if the job can no longer reach the wanted status.
func (o observation) checkReachable(want Status) error {
	switch {
	case o.neverRuns != "":
		return waiting.Failed("it will never run: %s", o.neverRuns)
	case o.deleted:
		return waiting.Failed("it was deleted or replaced while %s: %w", o.status, sdk.ErrNotFound)
	case o.status == StatusComplete:
		return waiting.Failed("it is Complete, and will never be %s", want)
	case o.status == StatusFailed:
		failure := condition(o.job, StatusFailed)
		text := failure.Reason + ": " + withoutValues(failure.Message)
		if o.problem != "" {
			text += " (" + o.problem + ")"
		}
		return waiting.Failed("%s", text)
	default:
		return nil
	}
}

func (o observation) progress() waiting.Status {
	progress := waiting.Status{State: string(o.status), Message: o.problem}
	switch {
	case o.deleted:
		return waiting.Status{State: "Deleted"}
	case o.neverRuns != "":
		progress.Message = o.neverRuns
	case o.status == StatusFailed:
		progress.Message = withoutValues(condition(o.job, StatusFailed).Message)
	case o.status == StatusRunning:
		reported := o.job.GetStatus().GetTrainerStatus()
		if reported.ProgressPercentage != nil {
			progress.Done, progress.Total = int64(*reported.ProgressPercentage), 100
		}
		var parts []string
		for _, metric := range reported.Metrics {
			parts = append(parts, metric.Name+"="+metric.Value)
		}
		if seconds := reported.GetEstimatedRemainingSeconds(); seconds > 0 {
			parts = append(parts, fmt.Sprintf("%v left", time.Duration(seconds)*time.Second))
		}
		progress.Message = strings.Join(parts, ", ")
	}
	return progress
}
