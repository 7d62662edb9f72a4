package nomad

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// RunJob registers a batch or sysbatch job and waits for it as [Client.WaitForJob] does.
// A job without a Type is a batch job. The caller's job is not changed.
//
// If the same job is running already, RunJob joins that run. If it has finished, it is run again.
// A job that cannot be placed is stopped, so that it does not start later with nobody watching.
// When ctx ends, the job is left to run, unless [sdk.WithStopOnCancel] is given.
func (c *Client) RunJob(ctx context.Context, job *nomadapi.Job, opts ...sdk.Option) (*JobResult, error) {
	return c.runJob(ctx, job, nil, opts)
}

// StartJob is [Client.RunJob] without the wait, which [Client.WaitForJob] can make up for. A job that
// cannot be placed stays queued. For a service or system job, use [Client.DeployJob].
//
// It returns the job as stored, or as sent if it was registered but could not be read back.
func (c *Client) StartJob(ctx context.Context, job *nomadapi.Job, opts ...sdk.Option) (*nomadapi.Job, error) {
	job, opts, err := c.startJob(ctx, job, nil, opts)
	if err != nil {
		return nil, err
	}
	if stored, err := c.Jobs.Get(ctx, job.ID, opts...); err == nil {
		return stored, nil
	}
	return job, nil // an error would invite starting it again
}

// startJob returns a copy of job with the JobModifyIndex of its run, and the options under which reads find it.
func (c *Client) startJob(
	ctx context.Context, job *nomadapi.Job, source *nomadapi.JobSubmission, opts []sdk.Option,
) (*nomadapi.Job, []sdk.Option, error) {
	job, err := asBatchJob(job)
	if err != nil {
		return nil, nil, err
	}
	opts, err = c.scopedTo(job, opts)
	if err != nil {
		return nil, nil, err
	}
	before, err := c.Jobs.Get(ctx, job.ID, opts...)
	switch {
	case err != nil && !errors.Is(err, sdk.ErrNotFound):
		return nil, nil, fmt.Errorf("starting job %q: %w", job.ID, err)
	case before != nil && before.Type != job.Type:
		return nil, nil, fmt.Errorf("%w: a %s job has the ID %q", sdk.ErrConflict, before.Type, job.ID)
	}
	job.JobModifyIndex, err = c.startRun(ctx, &nomadapi.JobRegisterRequest{Job: job, Submission: source}, before, opts)
	if err != nil {
		waiter, stop := c.jobWaiter(job.ID, opts)
		return nil, nil, waiter.StopIfCancelled(ctx, fmt.Errorf("starting job %q: %w", job.ID, err), stop)
	}
	return job, opts, nil
}

func (c *Client) runJob(
	ctx context.Context, job *nomadapi.Job, source *nomadapi.JobSubmission, opts []sdk.Option,
) (*JobResult, error) {
	job, opts, err := c.startJob(ctx, job, source, opts)
	if err != nil {
		return nil, err
	}
	waiter, stop := c.jobWaiter(job.ID, opts)
	result, err := c.waitForRun(ctx, waiter, job.ID, job.JobModifyIndex, opts)
	if _, unplaced := errors.AsType[*PlacementError](err); unplaced {
		ctx, cancel := waiting.Cleanup(ctx)
		defer cancel()
		if stopErr := stop(ctx); stopErr != nil {
			err = fmt.Errorf("%w; it is still queued: %w", err, stopErr)
		}
	}
	return result, waiter.StopIfCancelled(ctx, err, stop)
}

// asBatchJob returns a copy with its Type set, or says why the job would never finish.
func asBatchJob(job *nomadapi.Job) (*nomadapi.Job, error) {
	if job != nil {
		job = new(*job)
		job.Type = cmp.Or(job.Type, nomadapi.JobTypeBatch)
	}
	return job, checkJob(job, checkFinishes)
}

// checkJob says why a job cannot be submitted.
func checkJob(job *nomadapi.Job, checkType func(*nomadapi.Job) error) error {
	switch {
	case job == nil:
		return transport.Invalid("the job is nil")
	case job.Stop:
		return transport.Invalid("job %q has Stop set, so it would not run", job.ID)
	}
	return cmp.Or(checkJobID(job.ID), checkType(job))
}

func checkFinishes(job *nomadapi.Job) error {
	switch {
	case job.Type != nomadapi.JobTypeBatch && job.Type != nomadapi.JobTypeSysbatch:
		return transport.Invalid("job %q is a %s job, and only batch and sysbatch jobs finish", job.ID, job.Type)
	case job.Periodic != nil || job.ParameterizedJob != nil && !job.Dispatched:
		return transport.Invalid("job %q is periodic or parameterized, so only its children run", job.ID)
	}
	return nil
}

// scopedTo adds the namespace and region that registering the job puts it in, so that reads find it.
func (c *Client) scopedTo(job *nomadapi.Job, opts []sdk.Option) ([]sdk.Option, error) {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	namespace, region := queryValue(settings, "namespace"), queryValue(settings, "region")
	if namespace == "" || namespace == AllNamespaces {
		namespace = job.Namespace
	}
	// To a job, "global" means the agent's own region, whatever its name.
	if region == "" && job.Region != "global" {
		region = job.Region
	}
	return option.With(opts, WithNamespace(namespace), WithRegion(region), WithStale(false)), nil
}

// startRun returns an index at which the version that runs was the newest.
func (c *Client) startRun(
	ctx context.Context, request *nomadapi.JobRegisterRequest, before *nomadapi.Job, opts []sdk.Option,
) (uint64, error) {
	receipt, err := c.Jobs.Register(ctx, request, opts...)
	if err != nil {
		return 0, err
	}
	if before == nil || before.Status != nomadapi.JobStatusDead || receipt.JobModifyIndex > before.ModifyIndex {
		return receipt.JobModifyIndex, nil
	}
	// Nomad runs nothing for an unchanged job that has finished. After a stop it counts as changed.
	if _, err := c.Jobs.Delete(ctx, request.Job.ID, nil, opts...); err != nil {
		return 0, err
	}
	receipt, err = c.Jobs.Register(ctx, request, opts...)
	if err != nil {
		return 0, err
	}
	return receipt.JobModifyIndex, nil
}
