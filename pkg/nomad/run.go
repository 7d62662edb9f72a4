package nomad

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// RunJob registers a batch or sysbatch job and waits for it as [Client.WaitForJob] does.
// A job without a Type is a batch job. The caller's job is not changed.
//
// If the same job is running already, RunJob joins that run. If it has finished, it is run again;
// a sysbatch job then gets the Meta key "computekit_rerun", since Nomad runs only one that has changed.
// A job that cannot be placed is stopped, so that it does not start later with nobody watching.
// When ctx ends, the job is left to run, unless [sdk.WithStopOnCancel] is given.
// If Nomad's answer to the registration cannot be learned, the error matches [sdk.ErrOutcomeUnknown].
func (c *Client) RunJob(ctx context.Context, job *nomadapi.Job, opts ...sdk.Option) (*JobResult, error) {
	return c.runJob(ctx, job, nil, opts)
}

// StartJob is [Client.RunJob] without the wait, which [Client.WaitForJob] can make up for. A job that
// cannot be placed stays queued. For a service or system job, use [Client.DeployJob].
//
// It returns the job as stored, or as sent if it was registered but could not be read back.
func (c *Client) StartJob(ctx context.Context, job *nomadapi.Job, opts ...sdk.Option) (*nomadapi.Job, error) {
	run, sent, err := c.startJob(ctx, job, nil, opts)
	if err != nil {
		return nil, err
	}
	stored, err := inSlot(ctx, c.limits.requests, func() (*nomadapi.Job, error) { return run.readLatest(ctx) })
	if err == nil && stored.JobModifyIndex == run.index {
		return stored, nil
	}
	// The options are valid, since the job was registered under them.
	if settings, _ := c.transport.Settings(opts); settings.StopOnCancel && ctx.Err() != nil {
		return nil, run.stopIfCancelled(ctx, fmt.Errorf("starting job %q: %w", sent.ID, transport.ContextError(ctx)))
	}
	return cmp.Or(run.job, sent), nil // an error would invite starting it again
}

// startJob returns the run, and the job as it was sent, with the JobModifyIndex of that run.
func (c *Client) startJob(
	ctx context.Context, job *nomadapi.Job, source *nomadapi.JobSubmission, opts []sdk.Option,
) (*jobRun, *nomadapi.Job, error) {
	job, err := asBatchJob(job)
	if err != nil {
		return nil, nil, err
	}
	opts, err = c.scopedTo(job, opts)
	if err != nil {
		return nil, nil, err
	}
	run := c.newRun(job.ID, opts)
	start := jobStart{
		client: c, opts: opts, waiter: run.waiter, request: &nomadapi.JobRegisterRequest{Job: job, Submission: source},
	}
	run.index, err = start.start(ctx)
	if err != nil {
		return nil, nil, fmt.Errorf("starting job %q: %w", job.ID, err)
	}
	job.JobModifyIndex = run.index
	return run, job, nil
}

func (c *Client) runJob(
	ctx context.Context, job *nomadapi.Job, source *nomadapi.JobSubmission, opts []sdk.Option,
) (*JobResult, error) {
	run, sent, err := c.startJob(ctx, job, source, opts)
	if err != nil {
		return nil, err
	}
	result, err := run.wait(ctx)
	if result == nil && errors.Is(err, sdk.ErrFailed) {
		result = &JobResult{Job: sent, ExitCode: noExitCode}
	}
	if _, unplaced := errors.AsType[*PlacementError](err); unplaced {
		if failure := run.waiter.Undo(ctx, run.removal()); failure != nil {
			err = fmt.Errorf("%w; %w", err, failure)
		}
		return result, err
	}
	return result, run.stopIfCancelled(ctx, err)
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
	case job.ID == "" && job.Extra["Job"] != nil:
		return transport.Invalid(`the job has no ID, but a member "Job": read such a file with nomad.ReadJob`)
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
