package trainerjobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// podDelay is how long a job may lack pods before its events are read for the reason.
const podDelay = 10 * time.Second

func (d *driver) Get(ctx context.Context, name, id string, opts ...sdk.Option) (*jobs.Status, error) {
	opts = d.options(opts)
	summary, err := d.client.GetTrainJob(ctx, name, opts...)
	if err != nil {
		return nil, err
	}
	status := d.status(summary)
	switch {
	case id != "" && status.ID != id:
		return nil, fmt.Errorf("%w: this run was deleted, and a later one has its name", sdk.ErrNotFound)
	case status.State == jobs.Cancelled && summary.Status == trainer.StatusSuspended && !jobsSuspended(summary.Job):
		// The suspension has yet to reach the Jobs, which may still make pods, unless there is no JobSet to make them.
		_, err := d.client.JobSets.Get(ctx, d.namespace, name, opts...)
		if err == nil {
			status.State, status.Reason, status.Ended = jobs.Queued, reasonStopping, time.Time{}
		} else if !transport.IsGone(err) && !errors.Is(err, sdk.ErrForbidden) {
			return nil, err
		}
	case status.State == jobs.Queued && status.Reason == "",
		status.Reason == reasonNoPods && time.Since(status.Created) > podDelay:
		status.Reason = cmp.Or(d.lastWarning(ctx, summary, opts), status.Reason)
	}
	return status, nil
}

// lastWarning returns the job's latest warning event, or "". Only events tell of an exceeded quota or a missing volume.
func (d *driver) lastWarning(ctx context.Context, summary *trainer.TrainJobSummary, opts []sdk.Option) string {
	events, _ := d.client.ListTrainJobEvents(ctx, summary.Name, opts...) // they only add to a message
	unscheduled := slices.ContainsFunc(summary.Steps, func(s trainer.Step) bool { return s.Pod.GetSpec().NodeName == "" })
	for _, event := range slices.Backward(events) {
		if event.Warning && (unscheduled || event.Reason != "FailedScheduling") {
			return event.String()
		}
	}
	return ""
}

func jobsSuspended(job *trainerapi.TrainJob) bool {
	return slices.ContainsFunc(job.GetStatus().JobsStatus, func(counts trainerapi.ChildJobStatus) bool {
		return counts.Suspended+counts.Failed+counts.Succeeded > 0
	})
}

func (d *driver) List(
	ctx context.Context, labels map[string]string, opts ...sdk.Option,
) iter.Seq2[*jobs.Status, error] {
	selector := []string{labelFingerprint}
	for key, value := range labels {
		selector = append(selector, key+"="+value)
	}
	query := trainer.TrainJobQuery{LabelSelector: strings.Join(selector, ",")}
	return func(yield func(*jobs.Status, error) bool) {
		summaries, err := d.client.ListTrainJobs(ctx, query, d.options(opts)...)
		if err != nil {
			yield(nil, err)
			return
		}
		for i := range summaries {
			if !yield(d.status(&summaries[i]), nil) {
				return
			}
		}
	}
}

func (d *driver) Logs(
	ctx context.Context, run *jobs.Status, node int, follow bool, opts ...sdk.Option,
) ([]io.ReadCloser, error) {
	step := stepOf(run.Native.(*trainer.TrainJobSummary), node)
	switch {
	case step == nil && !run.Started.IsZero():
		return nil, fmt.Errorf("%w: its pod was deleted, and its log with it", sdk.ErrExpired)
	case step == nil, startOf(step.Pod).IsZero():
		return nil, nil
	}
	read := d.client.ReadTrainJobLogs
	if follow {
		read = d.client.FollowTrainJobLogs
	}
	onePod := sdk.Option(option.Value(option.PodUID(step.Pod.Metadata.UID)))
	log, err := read(ctx, run.Name, step.Name, option.With(d.options(opts), onePod)...)
	if err != nil {
		return nil, err
	}
	return []io.ReadCloser{log}, nil
}
