package nomadjobs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// List reads the jobs and then the allocations, since a job's summary counts a killed task as complete.
func (d *driver) List(
	ctx context.Context, labels map[string]string, opts ...sdk.Option,
) iter.Seq2[*jobs.Status, error] {
	return func(yield func(*jobs.Status, error) bool) {
		runs, err := d.list(ctx, labels, d.scoped(opts))
		if err != nil {
			yield(nil, err)
		}
		for _, r := range runs {
			status := r.status()
			status.Target, status.Native = urlOf(r.job.Namespace), r.job
			if !yield(status, nil) {
				return
			}
		}
	}
}

func (d *driver) list(ctx context.Context, labels map[string]string, opts []sdk.Option) ([]*run, error) {
	filter := fmt.Sprintf("%q in Meta", metaFingerprint)
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		filter += fmt.Sprintf(" and %q in Meta and Meta[%[1]q] == %q", key, labels[key])
	}
	var runs []*run
	byName := map[[2]string]*run{}
	params := &nomadapi.JobsListParams{Meta: true}
	for job, err := range d.client.Jobs.All(ctx, params, option.With(opts, nomad.WithFilter(filter))...) {
		if err != nil {
			return nil, err
		}
		r := &run{job: &job, idle: job.Status == nomadapi.JobStatusDead}
		runs, byName[[2]string{job.Namespace, job.ID}] = append(runs, r), r
	}
	if len(runs) == 0 {
		return nil, nil
	}
	ours := nomad.WithFilter(fmt.Sprintf("TaskGroup == %q", groupName))
	for a, err := range d.client.Allocations.All(ctx, nil, option.With(opts, ours)...) {
		if err != nil {
			return nil, err
		}
		if r := byName[[2]string{a.Namespace, a.JobID}]; r != nil && a.CreateIndex > r.job.CreateIndex {
			r.allocations = append(r.allocations, a)
		}
	}
	return runs, nil
}

func (d *driver) Logs(
	ctx context.Context, status *jobs.Status, node int, follow bool, opts ...sdk.Option,
) ([]io.ReadCloser, error) {
	allocation := firstAttempts(status.Native.(*nomad.JobResult).Allocations, len(status.Nodes))[node]
	if allocation == nil || allocation.TaskStates[taskName].StartedAt.IsZero() {
		return nil, nil
	}
	openLog := d.client.ReadTaskLogs
	if follow {
		openLog = d.client.FollowTaskLogs
	}
	stdout, err := openLog(ctx, allocation.ID, taskName, nomadapi.LogTypeStdout, d.scoped(opts)...)
	if err != nil {
		return nil, err
	}
	stderr, err := openLog(ctx, allocation.ID, taskName, nomadapi.LogTypeStderr, d.scoped(opts)...)
	if err != nil {
		return nil, errors.Join(err, stdout.Close())
	}
	return []io.ReadCloser{stdout, stderr}, nil
}

func (d *driver) Cancel(ctx context.Context, status *jobs.Status, opts ...sdk.Option) error {
	if status.Native.(*nomad.JobResult).Job.Stop {
		return nil
	}
	return d.deregister(ctx, status, nil, d.scoped(opts))
}

func (d *driver) Delete(ctx context.Context, status *jobs.Status, opts ...sdk.Option) error {
	opts = d.scoped(opts)
	if _, err := d.getJob(ctx, status.Name, status.ID, opts); err != nil {
		return err
	}
	// The lock goes first, while the job still keeps others from registering. Delete then leaves nothing behind.
	err := d.client.Variables.Delete(ctx, lockPath(status.Name), opts...)
	if err != nil && !errors.Is(err, sdk.ErrForbidden) && !transport.IsGone(err) {
		return err
	}
	return d.deregister(ctx, status, &nomadapi.JobsDeleteParams{Purge: true}, opts)
}

// deregister spares a later run. Nomad's request has no precondition, so a read stands in, which a retry would skip.
func (d *driver) deregister(
	ctx context.Context, status *jobs.Status, params *nomadapi.JobsDeleteParams, opts []sdk.Option,
) error {
	if _, err := d.getJob(ctx, status.Name, status.ID, opts); err != nil {
		return err
	}
	_, err := d.client.Jobs.Delete(ctx, status.Name, params, option.With(opts, sdk.WithAttempts(1))...)
	return err
}
