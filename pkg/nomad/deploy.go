package nomad

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

var (
	// ErrRolledBack means that a rollout failed and Nomad has registered the last stable version again.
	// It comes together with [sdk.ErrFailed].
	ErrRolledBack = errors.New("rolled back")
	// ErrNeedsPromotion means that a rollout's canaries are healthy, and it goes no further until
	// [nomadapi.DeploymentsService.Promote] is called. It is not a failure.
	ErrNeedsPromotion = errors.New("waiting for promotion")
)

// DeploymentResult is the state of one version's rollout.
type DeploymentResult struct {
	// Job is the version that is rolled out, which may no longer be the latest.
	Job *nomadapi.Job
	// Deployment is nil if Nomad makes none, as for a job whose MaxParallel is 0.
	Deployment *nomadapi.Deployment
	// Allocations holds those of this version, oldest first.
	Allocations []nomadapi.AllocationStub

	_ struct{}
}

// DeployJob registers a service or system job, and waits for the rollout of that very version as
// [Client.WaitForDeployment] does. The job stays registered whatever the outcome.
func (c *Client) DeployJob(ctx context.Context, job *nomadapi.Job, opts ...sdk.Option) (*DeploymentResult, error) {
	if err := checkJob(job, checkRollsOut); err != nil {
		return nil, err
	}
	opts, err := c.scopedTo(job, opts)
	if err != nil {
		return nil, err
	}
	receipt, err := c.Jobs.Register(ctx, &nomadapi.JobRegisterRequest{Job: job}, opts...)
	if err != nil {
		return nil, fmt.Errorf("deploying job %q: %w", job.ID, err)
	}
	return c.waitForRollout(ctx, job.ID, receipt.JobModifyIndex, opts)
}

// WaitForDeployment waits until the current version of a service or system job is rolled out and
// healthy. Where Nomad makes no deployment, it waits until the version's allocations are running.
//
// The error matches [ErrNeedsPromotion] if canaries wait to be promoted, and [sdk.ErrFailed] if the
// rollout failed, was overtaken by a newer version, or cannot be placed; then it is a [*PlacementError].
// A failure that Nomad reverts also matches [ErrRolledBack]; call again to wait for the old version
// to be back. The result is the last state seen, also with an error, and is nil only if there was none.
func (c *Client) WaitForDeployment(ctx context.Context, jobID string, opts ...sdk.Option) (*DeploymentResult, error) {
	if err := checkJobID(jobID); err != nil {
		return nil, err
	}
	return c.waitForRollout(ctx, jobID, 0, option.With(opts, WithStale(false)))
}

func checkRollsOut(job *nomadapi.Job) error {
	if job.Type == nomadapi.JobTypeBatch || job.Type == nomadapi.JobTypeSysbatch {
		return transport.Invalid("job %q is a %s job, which has no rollout: use RunJob or WaitForJob", job.ID, job.Type)
	}
	return nil
}

// waitForRollout follows the version with the given JobModifyIndex, or with 0 the one that it first sees.
func (c *Client) waitForRollout(
	ctx context.Context, jobID string, jobModifyIndex uint64, opts []sdk.Option,
) (*DeploymentResult, error) {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	r := &rollout{client: c, opts: opts, id: jobID, jobModifyIndex: jobModifyIndex, queue: newQueue(settings)}
	return waiting.Until(ctx, waiting.New(c.transport, fmt.Sprintf("the rollout of job %q", jobID), opts), r.poll)
}

// rollout follows one version of a job.
type rollout struct {
	client *Client
	opts   []sdk.Option
	id     string
	queue  queue

	jobModifyIndex uint64
	version        *nomadapi.Job
	// blockAt is the index of the deployments, while nothing but they can change the outcome.
	blockAt uint64
}

func (r *rollout) poll(ctx context.Context) (*DeploymentResult, waiting.Status, error) {
	state, err := r.read(ctx)
	if err != nil {
		return nil, waiting.Status{}, err
	}
	status, err := state.check()
	unplaced := state.unplaced()
	timedOut := r.queue.timedOut(unplaced != nil && state.isStuck())
	switch {
	case err != nil || status.Ready:
	case unplaced == nil:
		if state.Deployment != nil && !state.scheduling() {
			r.blockAt, status.Blocked = state.index, true
		}
	default:
		status.State, status.Message = "blocked", unplaced.Error()
		if timedOut {
			err = unplaced
		}
	}
	return &state.DeploymentResult, status, err
}

// read takes the evaluations before the deployments: one that is complete has made its deployment.
func (r *rollout) read(ctx context.Context) (*rolloutState, error) {
	jobs := r.client.Jobs
	if index := r.blockAt; index > 0 {
		r.blockAt = 0
		if _, err := jobs.ListDeployments(ctx, r.id, nil, option.With(r.opts, WithWait(index, runWait))...); err != nil {
			return nil, err
		}
	}
	latest, err := jobs.Get(ctx, r.id, r.opts...)
	if err != nil {
		return nil, err
	}
	if err := r.pinVersion(ctx, latest); err != nil {
		return nil, err
	}
	state := &rolloutState{latest: latest, DeploymentResult: DeploymentResult{Job: r.version}}
	evaluations, err := jobs.ListEvaluations(ctx, r.id, r.opts...)
	if err != nil {
		return nil, err
	}
	deployments, err := jobs.ListDeployments(ctx, r.id, nil, option.With(r.opts, noteIndex(&state.index))...)
	if err != nil {
		return nil, err
	}
	allocations, err := jobs.ListAllocations(ctx, r.id, nil, r.opts...)
	if err != nil {
		return nil, err
	}
	r.queue.observe(allocations, r.jobModifyIndex)
	state.keep(history{evaluations, allocations}, deployments)
	return state, nil
}

// pinVersion finds the version to follow, which a rollback or another writer may have replaced already.
func (r *rollout) pinVersion(ctx context.Context, latest *nomadapi.Job) error {
	// For a job that has not changed, the receipt's index can be above the job's own.
	if r.jobModifyIndex == 0 || latest.JobModifyIndex <= r.jobModifyIndex {
		r.version, r.jobModifyIndex = latest, latest.JobModifyIndex
		return checkRollsOut(latest)
	}
	if r.version != nil {
		return nil
	}
	stored, err := r.client.Jobs.ListVersions(ctx, r.id, nil, r.opts...)
	if err != nil {
		return err
	}
	for i, version := range stored.Versions {
		if version.JobModifyIndex <= r.jobModifyIndex {
			r.version = &stored.Versions[i]
			return nil
		}
	}
	return waiting.Failed("it was replaced by version %d", latest.Version)
}
