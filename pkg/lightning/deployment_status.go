package lightning

import (
	"cmp"
	"context"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

func (c *Client) awaitRelease(
	ctx context.Context, teamspaceID, deploymentID, name string, opts []sdk.Option,
) (*lightningapi.Deployment, error) {
	check := func(d *lightningapi.Deployment) (waiting.Status, error) {
		status, err := checkReadiness(d)
		if !status.Ready || status.Total == 0 || d.ReleaseID == "" {
			return status, err
		}
		// Just after an update, the counts can still be those of the release before.
		var current, earlier int64
		running := &lightningapi.JobsListParams{DeploymentID: deploymentID, State: string(lightningapi.JobStateRunning)}
		for replica, err := range c.Jobs.All(ctx, teamspaceID, running, opts...) {
			switch {
			case err != nil:
				return waiting.Status{}, err
			case replica.State != lightningapi.JobStateRunning:
			case replica.ReleaseID == "" || replica.ReleaseID == d.ReleaseID:
				current++
			default:
				earlier++
			}
		}
		if earlier > 0 && current < status.Total {
			status = waiting.Status{State: "rolling out", Done: current, Total: status.Total}
		}
		return status, nil
	}
	get := func(ctx context.Context) (*lightningapi.Deployment, error) {
		return c.Deployments.Get(ctx, teamspaceID, deploymentID, opts...)
	}
	return waiting.Poll(ctx, c.waiter("deployment", cmp.Or(name, deploymentID), opts), get, check)
}

// checkStop also reads the bounds, since a deployment that is only idle has no replicas either.
func checkStop(d *lightningapi.Deployment) waiting.Status {
	replicas, limits := d.GetStatus(), d.GetAutoscaling()
	closed := limits.GetMaxReplicas() == 0
	if !closed || d.Replicas > 0 || replicas.ReadyReplicas > 0 || replicas.PendingReplicas > 0 {
		underway := closed && (limits.Enabled || d.Replicas == 0)
		return waiting.Status{State: "stopping", Message: replicas.Message, Underway: underway}
	}
	return waiting.Status{State: "stopped", Ready: true}
}

func checkReadiness(d *lightningapi.Deployment) (waiting.Status, error) {
	replicas, wanted := d.GetStatus(), max(d.Replicas, d.GetAutoscaling().GetMinReplicas())
	status := waiting.Status{
		State: stateWord(d.CurrentState), Message: replicas.Message, Done: replicas.ReadyReplicas, Total: wanted,
	}
	// During a rollout, the ready replicas may all belong to the release before.
	newest := stateWord(cmp.Or(replicas.FirstJobStateCurrentRelease, "running"))
	switch {
	case isHalted(d):
		return status, failed(status.State, status.Message)
	case newest == "failed" && replicas.FailingReplicas > 0:
		return status, failed("failed in the current release", status.Message)
	case d.CurrentState == lightningapi.DeploymentStateScaledToZero:
		status.Ready = wanted == 0
	default:
		rollingOut := newest != "running" && !hasEnded(newest) || replicas.PendingReplicas > 0
		status.Ready = replicas.ReadyReplicas >= max(wanted, 1) && !rollingOut
	}
	return status, nil
}

// isHalted reports whether a deployment will stay down until someone acts.
func isHalted(d *lightningapi.Deployment) bool {
	switch d.CurrentState {
	case lightningapi.DeploymentStateStopped:
		// One that has just been given room again is still called stopped.
		return d.GetAutoscaling().GetMaxReplicas() == 0 || d.DesiredState != lightningapi.DeploymentStateRunning
	case lightningapi.DeploymentStateScaledToZero:
		return d.Autoscaling != nil && d.Autoscaling.GetMaxReplicas() == 0
	case lightningapi.DeploymentStateFailed, lightningapi.DeploymentStateDeleted, lightningapi.DeploymentStateFrozen,
		lightningapi.DeploymentStateBalanceStopped, lightningapi.DeploymentStateShadowBanned:
		return true
	}
	return false
}
