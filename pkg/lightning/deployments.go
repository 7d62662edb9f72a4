package lightning

import (
	"bytes"
	"cmp"
	"context"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// CreateDeployment creates a deployment and waits as [Client.WaitForDeployment] does. It serves the spec's Image or
// Studio, or the model in BYOMSpec, in the Studio's cloud account or else the default. A Command goes to the image's
// own entrypoint. A deployment that was created is returned with any later error, and is not removed.
//
// Without Autoscaling it keeps a fixed number of Replicas, by default one. Autoscaling that is given is enabled, and by
// default adds a replica at 90% CPU.
func (c *Client) CreateDeployment(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateDeploymentRequest, opts ...sdk.Option,
) (*lightningapi.Deployment, error) {
	if request == nil || request.Name == "" {
		return nil, transport.Invalid("a deployment needs a name")
	}
	body, spec := *request, *request.GetSpec()
	body.StudioID = cmp.Or(body.StudioID, spec.StudioID)
	spec.StudioID = cmp.Or(spec.StudioID, body.StudioID)
	if spec.Image == "" && spec.StudioID == "" && body.BYOMSpec == nil {
		return nil, transport.Invalid("a deployment needs an Image or a StudioID in its spec, or a BYOMSpec")
	}
	completeScaling(&body)
	err := checkReplicas(body.Replicas, body.Autoscaling)
	if err != nil {
		return nil, err
	}
	if body.Spec, err = c.completeSpec(ctx, teamspaceID, spec, body.CloudAccountID, opts); err != nil {
		return nil, err
	}
	body.CloudAccountID = body.Spec.CloudAccountID
	deployment, err := c.Deployments.Create(ctx, teamspaceID, &body, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.awaitRelease(ctx, teamspaceID, deployment.ID, deployment.Name, opts)
	return cmp.Or(last, deployment), err
}

func completeScaling(request *lightningapi.CreateDeploymentRequest) {
	scaling := *request.GetAutoscaling()
	if request.Autoscaling == nil {
		request.Replicas = cmp.Or(request.Replicas, 1)
		scaling.MinReplicas = new(request.Replicas)
	}
	if scaling.MaxReplicas == nil {
		// The server would read it as 0, which means stopped.
		scaling.MaxReplicas = new(max(request.Replicas, scaling.GetMinReplicas(), 1))
	}
	// Lightning's own tools never leave these out, although with equal bounds they decide nothing.
	scaling.Enabled = true
	if len(scaling.TargetMetric) == 0 {
		scaling.TargetMetric = []lightningapi.AutoscalingTargetMetric{{Name: "CPU", Target: "90"}}
	}
	request.Autoscaling = &scaling
}

// WaitForDeployment waits until all the replicas that a deployment wants are ready and of its current release, or it
// has scaled to zero for lack of load. One that has failed, or is stopped, frozen or deleted, gives [sdk.ErrFailed].
func (c *Client) WaitForDeployment(
	ctx context.Context, teamspaceID, deploymentID string, opts ...sdk.Option,
) (*lightningapi.Deployment, error) {
	return c.awaitRelease(ctx, teamspaceID, deploymentID, deploymentID, opts)
}

// EditDeployment reads a deployment, lets change modify it, and writes it back whole, with the members that this
// package does not know. It writes nothing if nothing changed, and does not wait; see [Client.WaitForDeployment].
//
// A changed Spec makes a new release, and is sent at most once. It needs a Strategy, which by default replaces one
// replica at a time. A release from a Studio keeps its snapshot; clear Spec.RunID for the Studio's present files.
// Lightning has no check against concurrent writers, so the later one wins.
func (c *Client) EditDeployment(
	ctx context.Context, teamspaceID, deploymentID string, change func(*lightningapi.Deployment) error, opts ...sdk.Option,
) (*lightningapi.Deployment, error) {
	if change == nil {
		return nil, transport.Invalid("the change function is nil")
	}
	deployment, err := c.Deployments.Get(ctx, teamspaceID, deploymentID, opts...)
	if err != nil {
		return nil, err
	}
	whole, spec := snapshot(deployment), snapshot(deployment.GetSpec())
	before, machine, wasStopped := *deployment, *deployment.GetSpec(), deployment.GetAutoscaling().GetMaxReplicas() == 0
	if err := change(deployment); err != nil {
		return nil, err
	}
	if bytes.Equal(whole, snapshot(deployment)) {
		return deployment, nil
	}
	if err := checkReplicas(deployment.Replicas, deployment.GetAutoscaling()); err != nil {
		return nil, err
	}
	if now := deployment.GetSpec(); now.InstanceName != machine.InstanceName && now.InstanceType == machine.InstanceType {
		now.InstanceType = now.InstanceName // the server holds the machine type twice
	}
	if wasStopped && deployment.GetAutoscaling().GetMaxReplicas() > 0 && deployment.DesiredState == before.DesiredState {
		deployment.DesiredState = lightningapi.DeploymentStateRunning
	}
	if bytes.Equal(spec, snapshot(deployment.GetSpec())) {
		opts = option.With(opts, sdk.Option(option.Repeatable())) // it makes no release
	} else if deployment.Strategy == nil {
		deployment.Strategy = &lightningapi.DeploymentStrategy{
			Type: "rolling_update", RollingUpdate: &lightningapi.RollingUpdateStrategy{MaxSurge: 1},
		}
	}
	return c.Deployments.Update(ctx, teamspaceID, deploymentID, deployment, opts...)
}

// StopDeployment sets a deployment's least and greatest number of replicas to zero, and waits until none is left.
// To start it again, raise them with [Client.EditDeployment].
func (c *Client) StopDeployment(
	ctx context.Context, teamspaceID, deploymentID string, opts ...sdk.Option,
) (*lightningapi.Deployment, error) {
	deployment, err := c.EditDeployment(ctx, teamspaceID, deploymentID, func(d *lightningapi.Deployment) error {
		d.Autoscaling = d.GetAutoscaling()
		d.Autoscaling.MinReplicas, d.Autoscaling.MaxReplicas = new(int64(0)), new(int64(0))
		if !d.Autoscaling.Enabled {
			d.Replicas = 0 // nothing would apply the bounds
		}
		return nil
	}, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.pollDeployment(ctx, teamspaceID, deploymentID, deployment.Name, opts, checkStop)
	return cmp.Or(last, deployment), err
}

func checkReplicas(replicas int64, limits *lightningapi.AutoscalingSpec) error {
	least, most := limits.GetMinReplicas(), limits.GetMaxReplicas()
	switch {
	case replicas < 0 || least < 0 || most < 0:
		return transport.Invalid("a number of replicas is negative")
	case least > most:
		return transport.Invalid("MinReplicas is %d, above MaxReplicas, which is %d", least, most)
	}
	return nil
}

// snapshot encodes a model for comparison. One that cannot be encoded fails when it is sent.
func snapshot(model any) []byte {
	data, _ := codec.Marshal(model)
	return data
}
