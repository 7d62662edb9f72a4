package nomad

import (
	"context"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// jobVersion identifies one version of one job. Its ID and number do not: after a purge, both are used again.
type jobVersion struct {
	client *Client
	opts   []sdk.Option
	id     string
	// index is one at which the version was the newest. With 0, the first read picks the version.
	index uint64
	// job is the version, once it has been read.
	job *nomadapi.Job
	// ownUpTo is an index up to which all allocations under the ID are this job's or older.
	ownUpTo uint64
}

// readLatest returns the job's newest version, and finds the one that is followed.
// If that has been dropped from the job's history, the newest comes with the error.
func (v *jobVersion) readLatest(ctx context.Context) (*nomadapi.Job, error) {
	latest, err := v.readOwn(ctx)
	switch {
	case err != nil:
		return nil, err
	case v.index == 0 || latest.JobModifyIndex <= v.index: // a receipt's index can be above the job's own
		v.job, v.index = latest, latest.JobModifyIndex
	case v.job == nil:
		err = v.findVersion(ctx, func(job nomadapi.Job) bool { return job.JobModifyIndex <= v.index })
		if err == nil && v.job == nil {
			err = waiting.Failed("it was replaced by version %d", latest.Version)
		}
	}
	return latest, err
}

// readOwn reads the job, and fails if it has been purged since it was first known.
func (v *jobVersion) readOwn(ctx context.Context) (*nomadapi.Job, error) {
	latest, err := v.client.Jobs.Get(ctx, v.id, v.opts...)
	switch {
	case v.index > 0 && transport.IsGone(err):
		return nil, waiting.Failed("it was purged: %w", err)
	case err != nil:
		return nil, err
	case v.index > 0 && latest.CreateIndex > v.index, v.job != nil && latest.CreateIndex != v.job.CreateIndex:
		return nil, waiting.Failed("it was purged, and another job has its ID now")
	}
	v.ownUpTo = max(v.ownUpTo, latest.ModifyIndex)
	return latest, nil
}

// findVersion follows the newest version in the job's history that matches, if there is one.
func (v *jobVersion) findVersion(ctx context.Context, match func(nomadapi.Job) bool) error {
	stored, err := v.client.Jobs.ListVersions(ctx, v.id, nil, v.opts...)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(stored.Versions, func(job nomadapi.Job) bool {
		return job.CreateIndex <= v.index && match(job)
	})
	if i >= 0 {
		v.job, v.index = &stored.Versions[i], stored.Versions[i].JobModifyIndex
	}
	return nil
}

// confirm makes sure that allocations belong to this job. They name it by its ID alone, so any that are newer than
// the last read of the job could be those of a successor.
func (v *jobVersion) confirm(ctx context.Context, allocations []nomadapi.AllocationStub) error {
	var newest uint64
	for i := range allocations {
		newest = max(newest, allocations[i].CreateIndex)
	}
	if newest <= v.ownUpTo {
		return nil
	}
	if _, err := v.readOwn(ctx); err != nil {
		return err
	}
	v.ownUpTo = max(v.ownUpTo, newest)
	return nil
}
