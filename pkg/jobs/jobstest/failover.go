package jobstest

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// stub is another platform. It refuses every job, or accepts one that succeeds at once without running.
type stub struct {
	jobs.Driver // the rest is not called
	refuses     atomic.Bool
	run         atomic.Pointer[jobs.Status]
}

func (*stub) URL() string { return "stub" }

func (d *stub) Prepare(_ context.Context, spec jobs.Spec, fingerprint string, _ ...sdk.Option) (any, error) {
	if d.refuses.Load() {
		return nil, errors.ErrUnsupported
	}
	return &jobs.Status{Name: spec.Name, ID: "1", Fingerprint: fingerprint, State: jobs.Succeeded}, nil
}

func (d *stub) Create(ctx context.Context, request any, _ ...sdk.Option) (*jobs.Status, error) {
	d.run.Store(request.(*jobs.Status))
	return d.Get(ctx, "", "")
}

func (d *stub) Get(context.Context, string, string, ...sdk.Option) (*jobs.Status, error) {
	run := d.run.Load()
	if run == nil {
		return nil, sdk.ErrNotFound
	}
	status := *run
	return &status, nil
}

func refused(s *scenario) {
	first := new(stub)
	first.refuses.Store(true)
	targets, spec := []*jobs.Target{jobs.NewTarget(first), s.target}, s.labelled("")
	job, err := jobs.SubmitFirst(s.ctx, targets, spec, time.Hour)
	require.NoError(s, err)
	s.deleteLater(job)

	first.refuses.Store(false)
	again, err := jobs.SubmitFirst(s.ctx, targets, spec, time.Hour)
	require.NoError(s, err)
	assert.Equal(s, job.Handle(), again.Handle(), "a repeat must find the run where it landed")
	assert.Nil(s, first.run.Load())
	s.assertOneRun(spec, job)
}

func queuedTooLong(s *scenario) {
	if s.suite.Queue == nil {
		s.Skip("the platform has no queue")
	}
	spec := s.labelled("")
	s.suite.Queue(&spec)
	queued := s.submit(spec)
	s.until("the job says why it is queued", func() bool {
		status := s.status(queued)
		require.Equal(s, jobs.Queued, status.State)
		return status.Reason != ""
	})
	assert.Empty(s, s.logs(queued, jobs.WithFollow(false)))

	targets := []*jobs.Target{s.target, jobs.NewTarget(new(stub))}
	for range 2 {
		job, err := jobs.SubmitFirst(s.ctx, targets, spec, 100*time.Millisecond)
		require.NoError(s, err)
		assert.Equal(s, "stub", s.status(job).Target)
	}
	assert.Zero(s, s.wait(queued, jobs.Cancelled, -1).Started)
	assert.Zero(s, s.runs(spec))
}
