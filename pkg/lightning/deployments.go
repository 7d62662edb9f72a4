package lightning

import (
	"bytes"
	"cmp"
	"context"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/codec"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// CreateDeployment creates a deployment, with the defaults of [Client.StartJob] in its spec, and waits as
// [Client.WaitForDeployment] does. Without Autoscaling it keeps a fixed number of Replicas, by default one.
// A deployment that was created is returned with any later error, and is not removed.
func (c *Client) CreateDeployment(ctx context.Context, teamspaceID string, request *lightningapi.CreateDeploymentRequest, opts ...sdk.Option) (*lightningapi.Deployment, error) {
	if request == nil || request.Name == "" {
		return nil, invalid("a deployment needs a name")
	}
	body := *request
	if body.Autoscaling == nil {
		// Lightning's own tools never leave out the metric, although with equal bounds it decides nothing.
		body.Replicas = cmp.Or(body.Replicas, 1)
		body.Autoscaling = &lightningapi.AutoscalingSpec{
			Enabled: true, MinReplicas: new(body.Replicas), TargetMetric: []lightningapi.AutoscalingTargetMetric{{Name: "CPU", Target: "90"}},
		}
	}
	if limits := *body.Autoscaling; limits.MaxReplicas == nil {
		// The server would read it as 0, which means stopped.
		limits.MaxReplicas = new(max(body.Replicas, limits.GetMinReplicas(), 1))
		body.Autoscaling = &limits
	}
	err := checkReplicas(body.Replicas, body.Autoscaling)
	if err != nil {
		return nil, err
	}
	if body.Spec, err = c.completeSpec(ctx, teamspaceID, body.Spec, body.CloudAccountID, opts); err != nil {
		return nil, err
	}
	body.CloudAccountID = body.Spec.CloudAccountID
	deployment, err := c.Deployments.Create(ctx, teamspaceID, &body, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.awaitDeployment(ctx, teamspaceID, deployment.ID, deployment.Name, judgeReadiness, opts)
	return cmp.Or(last, deployment), err
}

// WaitForDeployment waits until all the replicas that a deployment wants are ready, or it has scaled to zero for lack
// of load. One that has failed, or is stopped, frozen or deleted, gives [sdk.ErrFailed].
func (c *Client) WaitForDeployment(ctx context.Context, teamspaceID, deploymentID string, opts ...sdk.Option) (*lightningapi.Deployment, error) {
	return c.awaitDeployment(ctx, teamspaceID, deploymentID, deploymentID, judgeReadiness, opts)
}

// EditDeployment reads a deployment, lets edit change it, and writes it back whole, with the members that this package
// does not know. It writes nothing if nothing changed, and does not wait; see [Client.WaitForDeployment].
//
// A changed Spec makes a new release. That needs a Strategy, which by default replaces one replica at a time.
// Lightning has no check against concurrent writers, so the later one wins.
func (c *Client) EditDeployment(ctx context.Context, teamspaceID, deploymentID string, edit func(*lightningapi.Deployment) error, opts ...sdk.Option) (*lightningapi.Deployment, error) {
	if edit == nil {
		return nil, invalid("the edit function is nil")
	}
	deployment, err := c.Deployments.Get(ctx, teamspaceID, deploymentID, opts...)
	if err != nil {
		return nil, err
	}
	whole, spec := snapshot(deployment), snapshot(deployment.GetSpec())
	if err := edit(deployment); err != nil {
		return nil, err
	}
	if bytes.Equal(whole, snapshot(deployment)) {
		return deployment, nil
	}
	if err := checkReplicas(deployment.Replicas, deployment.GetAutoscaling()); err != nil {
		return nil, err
	}
	if deployment.Strategy == nil && !bytes.Equal(spec, snapshot(deployment.GetSpec())) {
		deployment.Strategy = &lightningapi.DeploymentStrategy{
			Type: "rolling_update", RollingUpdate: &lightningapi.RollingUpdateStrategy{MaxSurge: 1},
		}
	}
	return c.Deployments.Update(ctx, teamspaceID, deploymentID, deployment, opts...)
}

// StopDeployment sets a deployment's least and greatest number of replicas to zero, and waits until none is left.
// To start it again, raise them with [Client.EditDeployment].
func (c *Client) StopDeployment(ctx context.Context, teamspaceID, deploymentID string, opts ...sdk.Option) (*lightningapi.Deployment, error) {
	deployment, err := c.EditDeployment(ctx, teamspaceID, deploymentID, func(d *lightningapi.Deployment) error {
		d.Autoscaling = d.GetAutoscaling()
		d.Autoscaling.MinReplicas, d.Autoscaling.MaxReplicas = new(int64(0)), new(int64(0))
		return nil
	}, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.awaitDeployment(ctx, teamspaceID, deploymentID, deployment.Name, func(d *lightningapi.Deployment) (waiting.Status, error) {
		if status := d.GetStatus(); d.Replicas > 0 || status.ReadyReplicas > 0 {
			return waiting.Status{State: "stopping", Message: status.Message}, nil
		}
		return waiting.Status{State: "stopped", Ready: true}, nil
	}, opts)
	return cmp.Or(last, deployment), err
}

func (c *Client) awaitDeployment(ctx context.Context, teamspaceID, deploymentID, name string,
	judge func(*lightningapi.Deployment) (waiting.Status, error), opts []sdk.Option,
) (*lightningapi.Deployment, error) {
	return poll(ctx, c.waiter("deployment", cmp.Or(name, deploymentID), opts), judge, func(ctx context.Context) (*lightningapi.Deployment, error) {
		return c.Deployments.Get(ctx, teamspaceID, deploymentID, opts...)
	})
}

func judgeReadiness(d *lightningapi.Deployment) (waiting.Status, error) {
	replicas, wanted := d.GetStatus(), max(d.Replicas, d.GetAutoscaling().GetMinReplicas())
	status := waiting.Status{State: stateWord(d.CurrentState), Message: replicas.Message, Done: replicas.ReadyReplicas, Total: wanted}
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

func checkReplicas(replicas int64, limits *lightningapi.AutoscalingSpec) error {
	least, most := limits.GetMinReplicas(), limits.GetMaxReplicas()
	switch {
	case replicas < 0 || least < 0 || most < 0:
		return invalid("a number of replicas is negative")
	case least > most:
		return invalid("MinReplicas is %d, above MaxReplicas, which is %d", least, most)
	}
	return nil
}

// snapshot encodes a model for comparison. One that cannot be encoded fails when it is sent.
func snapshot(model any) []byte {
	data, _ := codec.Marshal(model)
	return data
}
