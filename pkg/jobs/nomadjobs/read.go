package nomadjobs

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// maxBlock bounds how long a change that wakes no blocking query goes unseen.
const maxBlock = 30 * time.Second

// snapshot is a run with what only a read of that one job gives.
type snapshot struct {
	run
	native                          *nomadapi.Job
	evaluationsInfo, allocationInfo nomad.ReplyInfo
}

func (s *snapshot) status() *jobs.Status {
	status := s.run.status()
	status.Native = &nomad.JobResult{Job: s.native, Allocations: s.allocations, ExitCode: -1}
	return status
}

func (d *driver) Get(ctx context.Context, name, id string, opts ...sdk.Option) (*jobs.Status, error) {
	s, err := d.read(ctx, name, id, d.scoped(opts))
	if err != nil {
		return nil, err
	}
	return s.status(), nil
}

func (d *driver) getJob(ctx context.Context, name, id string, opts []sdk.Option) (*nomadapi.Job, error) {
	if err := d.checkOneNamespace(); err != nil {
		return nil, err
	}
	job, err := d.client.Jobs.Get(ctx, name, opts...)
	if err == nil && id != "" && identify(stubOf(job)).ID != id {
		return nil, fmt.Errorf("%w: this run was deleted, and another job has its name", sdk.ErrNotFound)
	}
	return job, err
}

// read takes the job, its evaluations and its allocations in that order, so that each shows all that the one before has
// led to. Then it takes the job again, to see that they were not those of a later run.
func (d *driver) read(ctx context.Context, name, id string, opts []sdk.Option) (*snapshot, error) {
	select {
	case d.reads <- struct{}{}:
		defer func() { <-d.reads }()
	case <-ctx.Done():
		return nil, transport.ContextError(ctx)
	}
	job, err := d.getJob(ctx, name, id, opts)
	if err != nil {
		return nil, err
	}
	s := &snapshot{run: run{job: stubOf(job)}, native: job}
	if job.Meta[metaFingerprint] == "" {
		return s, nil
	}
	service := d.client.Jobs
	s.evaluations, err = service.ListEvaluations(ctx, name, option.With(opts, nomad.WithReplyInfo(&s.evaluationsInfo))...)
	if err != nil {
		return nil, err
	}
	s.allocations, err = service.ListAllocations(ctx, name, nil,
		option.With(opts, nomad.WithReplyInfo(&s.allocationInfo))...)
	if err != nil {
		return nil, err
	}
	if _, err := d.getJob(ctx, name, identify(s.job).ID, opts); err != nil {
		return nil, err
	}
	s.evaluations = slices.DeleteFunc(s.evaluations, func(e nomadapi.Evaluation) bool {
		return e.CreateIndex < job.CreateIndex
	})
	s.idle = (job.Stop || job.Status == nomadapi.JobStatusDead) && !s.scheduling()
	return s, nil
}

// Watch ends when no single blocking query would see the next change, which leaves the caller to poll.
func (d *driver) Watch(ctx context.Context, name, id string, opts ...sdk.Option) iter.Seq2[*jobs.Status, error] {
	service, opts := d.client.Jobs, d.scoped(opts)
	allocations := func(ctx context.Context, opts ...sdk.Option) ([]nomadapi.AllocationStub, error) {
		return service.ListAllocations(ctx, name, nil, opts...)
	}
	evaluations := func(ctx context.Context, opts ...sdk.Option) ([]nomadapi.Evaluation, error) {
		return service.ListEvaluations(ctx, name, opts...)
	}
	return func(yield func(*jobs.Status, error) bool) {
		for {
			s, err := d.read(ctx, name, id, opts)
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(s.status(), nil) {
				return
			}
			switch live, scheduling := s.live(), s.scheduling(); {
			case live && (!scheduling || len(s.allocations) >= s.nodes()):
				err = awaitChange(ctx, d.client, allocations, s.allocationInfo.Index, opts)
			case !live && scheduling:
				err = awaitChange(ctx, d.client, evaluations, s.evaluationsInfo.Index, opts)
			default:
				return
			}
			if err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// awaitChange returns once read's result may differ from what it was at index.
func awaitChange[T any](
	ctx context.Context, client *nomad.Client, read func(context.Context, ...sdk.Option) (T, error), index uint64,
	opts []sdk.Option,
) error {
	limited, cancel := context.WithTimeout(ctx, maxBlock)
	defer cancel()
	first := true
	for change, err := range nomad.Watch(limited, client, read, opts...) {
		if limited.Err() != nil {
			break
		}
		if err != nil || !first || change.Index != index {
			return err
		}
		first = false
	}
	return transport.ContextError(ctx)
}
