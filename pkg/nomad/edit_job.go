package nomad

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// EditJob reads a job, lets change alter it, and writes it back unless someone else has written first.
// Then it starts over, so change may run several times. Members that the models lack are kept, and if
// nothing was altered nothing is written. An error from change is returned as it is. It returns the
// job as stored, and does not wait for a rollout. In a stored job, each group and task has its own copy of
// the policies that it inherited, so change those.
//
// The change is never applied twice: if a reply is lost and the job has moved on, the error matches
// [sdk.ErrOutcomeUnknown]. Nomad accepts both of two writes that reach it at the same moment. EditJob then
// applies change to the version that it overwrote; if it cannot, the error matches both [sdk.ErrConflict]
// and [sdk.ErrOutcomeUnknown], and names that version.
func (c *Client) EditJob(
	ctx context.Context, jobID string, change func(*nomadapi.Job) error, opts ...sdk.Option,
) (*nomadapi.Job, error) {
	if err := checkJobID(jobID); err != nil {
		return nil, err
	}
	opts = option.With(opts, WithStale(false))
	e := &jobEdit{
		client: c, opts: opts, id: jobID, change: change,
		waiter: waiting.New(c.transport, fmt.Sprintf("job %q", jobID), opts),
	}
	return edit(ctx, e.waiter, change, func() (*nomadapi.Job, func() (*nomadapi.Job, error), error) {
		job, err := e.get(ctx)
		if err != nil {
			return nil, nil, err
		}
		base := jobBase{job.Namespace, job.Version, job.JobModifyIndex}
		return job, func() (*nomadapi.Job, error) { return e.store(ctx, job, base) }, nil
	})
}

type jobEdit struct {
	client *Client
	opts   []sdk.Option
	waiter *waiting.Waiter
	id     string
	change func(*nomadapi.Job) error
}

// jobBase is the version that a write is meant to follow.
type jobBase struct {
	namespace      string
	version, index uint64
}

func (e *jobEdit) get(ctx context.Context) (*nomadapi.Job, error) {
	return inSlot(ctx, e.client.limits.requests, func() (*nomadapi.Job, error) {
		return e.client.Jobs.Get(ctx, e.id, e.opts...)
	})
}

func (e *jobEdit) store(ctx context.Context, job *nomadapi.Job, base jobBase) (*nomadapi.Job, error) {
	stored, overwritten, err := e.write(ctx, job, base)
	if err != nil || len(overwritten) == 0 {
		return stored, err
	}
	// With more than one other writer, or a later write on top, there is no telling which changes a version holds.
	lost := &overwritten[len(overwritten)-1]
	version := lost.Version
	if len(overwritten) == 1 && e.change(lost) == nil {
		repaired, overwritten, err := e.write(ctx, lost, jobBase{base.namespace, stored.Version, stored.JobModifyIndex})
		if err == nil && len(overwritten) == 0 {
			return repaired, nil
		}
	}
	return nil, fmt.Errorf(
		"%w: %w: Nomad let version %d of job %q overwrite version %d, which was written at the same moment",
		sdk.ErrConflict, sdk.ErrOutcomeUnknown, stored.Version, e.id, version)
}

// write returns the version that it made, and any that came between base and that, newest first.
func (e *jobEdit) write(
	ctx context.Context, job *nomadapi.Job, base jobBase,
) (stored *nomadapi.Job, overwritten []nomadapi.Job, err error) {
	if job.ID != e.id || job.Namespace != base.namespace {
		return nil, nil, transport.Invalid("an edit cannot change the ID or namespace of job %q", e.id)
	}
	index, err := e.register(ctx, job, base.index)
	if err != nil {
		return nil, nil, err
	}
	// From here on the edit is made, and an error would invite making it again.
	// For a job that has not changed, the receipt's index can be above the job's own.
	latest, err := e.get(ctx)
	if err == nil && latest.JobModifyIndex <= index && latest.Version <= base.version+1 {
		return latest, nil, nil
	}
	job.Version, job.JobModifyIndex = base.version+1, index
	all, err := e.client.Jobs.ListVersions(ctx, e.id, nil, e.opts...)
	if err != nil {
		return job, nil, nil //nolint:nilerr // see above
	}
	since := slices.DeleteFunc(all.Versions, func(v nomadapi.Job) bool {
		return v.JobModifyIndex <= base.index || v.JobModifyIndex > index
	})
	if len(since) == 0 {
		return job, nil, nil
	}
	return &since[0], since[1:], nil
}

func (e *jobEdit) register(ctx context.Context, job *nomadapi.Job, index uint64) (newIndex uint64, err error) {
	job.VersionTag = nil // it names the version that was read, and Nomad would give it to both
	source, err := codec.Marshal(job)
	if err != nil {
		return 0, transport.Invalid("%w", err)
	}
	// Without a source of its own, the new version would show the HCL of the old.
	request := &nomadapi.JobRegisterRequest{
		Job: job, EnforceIndex: true, JobModifyIndex: index,
		Submission: &nomadapi.JobSubmission{Format: "json", Source: string(source)},
	}
	lock := jobWriteLocks[crc32.ChecksumIEEE([]byte(e.id))%uint32(len(jobWriteLocks))]
	update := func(ctx context.Context, more ...sdk.Option) (uint64, error) {
		return inSlot(ctx, lock, func() (uint64, error) {
			return storedAt(e.client.Jobs.Update(ctx, e.id, request, option.With(e.opts, more...)...))
		})
	}
	return waiting.Create(ctx, e.waiter, waiting.Creation[uint64]{
		Send:    sendOnce(ctx, e.waiter, e.client.limits.requests, update),
		LookFor: fmt.Sprintf("the change in the versions of job %q", e.id),
	})
}

// jobWriteLocks keeps this process from racing with itself: Nomad checks a job's index some
// milliseconds before it stores the job.
var jobWriteLocks = func() (locks [256]slots) {
	for i := range locks {
		locks[i] = make(slots, 1)
	}
	return locks
}()
