package nomad

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/codec"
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

// LogValue returns r with its secrets redacted.
func (r DeploymentResult) LogValue() slog.Value { return codec.LogValue(&r) }

// DeployJob registers a service or system job, and waits for the rollout of that very version as
// [Client.WaitForDeployment] does. The job stays registered whatever the outcome.
// If Nomad's answer to the registration cannot be learned, the error matches [sdk.ErrOutcomeUnknown].
func (c *Client) DeployJob(ctx context.Context, job *nomadapi.Job, opts ...sdk.Option) (*DeploymentResult, error) {
	if err := checkJob(job, checkRollsOut); err != nil {
		return nil, err
	}
	opts, err := c.scopedTo(job, opts)
	if err != nil {
		return nil, err
	}
	r := c.newRollout(job.ID, opts)
	r.index, err = c.register(ctx, r.waiter, &nomadapi.JobRegisterRequest{Job: job}, opts)
	if err != nil {
		return nil, fmt.Errorf("deploying job %q: %w", job.ID, err)
	}
	result, err := r.wait(ctx)
	if result == nil && errors.Is(err, sdk.ErrFailed) {
		result = &DeploymentResult{Job: new(*job)}
	}
	return result, err
}

// WaitForDeployment waits until the current version of a service or system job is rolled out and
// healthy, and its allocations are running. A deployment that succeeded once is not enough if they have died since.
//
// The error matches [ErrNeedsPromotion] if canaries wait to be promoted, and [sdk.ErrFailed] if the
// rollout failed, was overtaken by a newer version, or cannot be placed; then it is a [*PlacementError].
// A failure that Nomad reverts also matches [ErrRolledBack]; call again to wait for the old version
// to be back. The result is the last state seen, also with an error, and is nil only if there was none.
func (c *Client) WaitForDeployment(ctx context.Context, jobID string, opts ...sdk.Option) (*DeploymentResult, error) {
	if err := checkJobID(jobID); err != nil {
		return nil, err
	}
	return c.newRollout(jobID, option.With(opts, WithStale(false))).wait(ctx)
}

func checkRollsOut(job *nomadapi.Job) error {
	if job.Type == nomadapi.JobTypeBatch || job.Type == nomadapi.JobTypeSysbatch {
		return transport.Invalid("job %q is a %s job, which has no rollout: use RunJob or WaitForJob", job.ID, job.Type)
	}
	return nil
}

// rollout follows one version of a service or system job.
type rollout struct {
	jobWait
	// lastChange is the index of the newest change to an allocation, as of the last poll.
	lastChange *uint64
}

func (c *Client) newRollout(jobID string, opts []sdk.Option) *rollout {
	return &rollout{jobWait: c.newJobWait(jobID, fmt.Sprintf("the rollout of job %q", jobID), opts)}
}

func (r *rollout) wait(ctx context.Context) (*DeploymentResult, error) {
	return pollJob(ctx, &r.jobWait, r.poll)
}

func (r *rollout) poll(ctx context.Context) (*DeploymentResult, waiting.Status, error) {
	state, err := inSlot(ctx, r.client.limits.requests, func() (*rolloutState, error) { return r.read(ctx) })
	if err != nil {
		return nil, waiting.Status{}, err
	}
	state.steady = r.lastChange != nil && *r.lastChange == state.lastChange()
	r.lastChange = new(state.lastChange())
	status, err := state.check()
	unplaced := state.unplaced()
	timedOut := r.queue.timedOut(unplaced != nil && state.isStuck())
	view := state.view
	switch {
	case err != nil || status.Ready:
		return &state.DeploymentResult, status, err
	case unplaced != nil:
		status.State, status.Message = "blocked", unplaced.Error()
		if timedOut {
			return &state.DeploymentResult, status, unplaced
		}
		view.timeout = r.queue.remaining()
	case state.isRollingOut() && !state.scheduling():
		view.timeout, view.deploymentID, view.deploymentStatus = sharedWait, state.Deployment.ID, state.Deployment.Status
		view.block = func(ctx context.Context, wait sdk.Option) error {
			_, err := r.client.Jobs.ListDeployments(ctx, r.id, nil, option.With(r.opts, wait)...)
			return err
		}
	}
	status.Blocked = r.sleeper.plan(view)
	return &state.DeploymentResult, status, nil
}

// read takes the evaluations before the deployments: one that is complete has made its deployment.
func (r *rollout) read(ctx context.Context) (*rolloutState, error) {
	jobs := r.client.Jobs
	latest, err := r.readLatest(ctx)
	if err != nil {
		return nil, err
	}
	if err := checkRollsOut(latest); err != nil {
		return nil, err
	}
	evaluations, err := jobs.ListEvaluations(ctx, r.id, r.opts...)
	if err != nil {
		return nil, err
	}
	var index uint64
	deployments, err := jobs.ListDeployments(ctx, r.id, nil, option.With(r.opts, noteIndex(&index))...)
	if err != nil {
		return nil, err
	}
	allocations, err := jobs.ListAllocations(ctx, r.id, nil, r.opts...)
	if err != nil {
		return nil, err
	}
	if err := r.confirm(ctx, allocations); err != nil {
		return nil, err
	}
	r.queue.observe(allocations, r.index)
	state := newRolloutState(r.job, latest, history{evaluations, allocations}, deployments)
	state.view = viewOf(latest, allocations)
	state.view.index = index
	return state, nil
}
