package lightning

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// CreateDeployment creates a deployment and waits as [Client.WaitForDeployment] does. It serves the spec's Image or
// Studio, or the model in BYOMSpec, in the Studio's cloud account or else the default. A Command goes to the image's
// own entrypoint. A lost reply is settled as in [Client.SubmitJob]. A deployment that was created is returned with any
// later error, and is not removed.
//
// WARNING: an Endpoint without Auth is public. Anyone who has its URL can call it, and start replicas at your cost.
//
// Without Autoscaling it keeps a fixed number of Replicas, by default one. Autoscaling that is given is enabled, and by
// default adds a replica at 90% load of the GPU, or of the CPU on a machine without one. A spec without a
// ReadinessProbe gets the default of Lightning's own tools. Unlike them, it leaves IncludeCredentials as it is.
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
	if err := c.completeLoadChecks(ctx, teamspaceID, &body, opts); err != nil {
		return nil, err
	}
	isMarked := mark(body.Spec)
	w := c.waiter("deployment", body.Name, opts)
	deployment, err := waiting.Create(ctx, w, waiting.Creation[*lightningapi.Deployment]{
		Send: func(ctx context.Context) (*lightningapi.Deployment, error) {
			deployment, err := c.Deployments.Create(ctx, teamspaceID, &body, opts...)
			if err == nil && deployment.ID == "" {
				return nil, errNoID
			}
			return deployment, err
		},
		Find: func(ctx context.Context) (*lightningapi.Deployment, bool, error) {
			deployment, err := c.Deployments.GetByName(ctx, teamspaceID, body.Name, opts...)
			if err != nil || !isMarked(deployment.Spec) {
				return nil, false, err
			}
			return deployment, true, nil
		},
		LookFor: fmt.Sprintf("the deployment %q, with Deployments.GetByName", body.Name),
	})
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
	scaling.Enabled = true
	request.Autoscaling = &scaling
}

// completeLoadChecks adds the readiness probe and the scaling metric that Lightning's own tools never leave out.
func (c *Client) completeLoadChecks(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateDeploymentRequest, opts []sdk.Option,
) error {
	spec := request.Spec
	if spec.ReadinessProbe == nil {
		spec.ReadinessProbe = &lightningapi.HealthCheck{FailureThreshold: 3600, IntervalSeconds: 1, TimeoutSeconds: 60}
	}
	if len(request.Autoscaling.TargetMetric) > 0 {
		return nil
	}
	hardware, known := catalogue(nil).identify(spec.InstanceName)
	if !known {
		types, err := c.catalogueOf(ctx, teamspaceID, spec.CloudAccountID, opts)
		if optional(err) != nil {
			return err
		}
		hardware, _ = types.identify(spec.InstanceName)
	}
	metric := lightningapi.AutoscalingTargetMetric{Name: "CPU", Target: "90"}
	if hardware.count > 0 {
		metric.Name = "GPU"
	}
	request.Autoscaling.TargetMetric = []lightningapi.AutoscalingTargetMetric{metric}
	return nil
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
		repeatable := option.With(opts, sdk.Option(option.Repeatable())) // it makes no release
		return c.Deployments.Update(ctx, teamspaceID, deploymentID, deployment, repeatable...)
	}
	if deployment.Strategy == nil {
		deployment.Strategy = &lightningapi.DeploymentStrategy{
			Type: "rolling_update", RollingUpdate: &lightningapi.RollingUpdateStrategy{MaxSurge: 1},
		}
	}
	return waiting.Create(ctx, c.waiter("deployment", deploymentID, opts), waiting.Creation[*lightningapi.Deployment]{
		Send: func(ctx context.Context) (*lightningapi.Deployment, error) {
			return c.Deployments.Update(ctx, teamspaceID, deploymentID, deployment, opts...)
		},
		Find: func(ctx context.Context) (*lightningapi.Deployment, bool, error) {
			now, err := c.Deployments.Get(ctx, teamspaceID, deploymentID, opts...)
			if err != nil || now.ReleaseID == before.ReleaseID || !bytes.Equal(snapshot(now.Spec), snapshot(deployment.Spec)) {
				return nil, false, err
			}
			return now, true, nil
		},
		LookFor: fmt.Sprintf("a release of the deployment %q after %q", deploymentID, before.ReleaseID),
	})
}

// StopDeployment sets a deployment's least and greatest number of replicas to zero, and waits until none is left.
// To start it again, raise them with [Client.EditDeployment].
func (c *Client) StopDeployment(
	ctx context.Context, teamspaceID, deploymentID string, opts ...sdk.Option,
) (*lightningapi.Deployment, error) {
	last, err := c.Deployments.Get(ctx, teamspaceID, deploymentID, opts...)
	if err != nil {
		return nil, waiting.HideForeign(err)
	}
	err = c.waiter("deployment", cmp.Or(last.Name, deploymentID), opts).Remove(ctx, waiting.Removal{
		Send: func(ctx context.Context) error {
			_, err := c.EditDeployment(ctx, teamspaceID, deploymentID, scaleToZero, opts...)
			return err
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			now, err := c.Deployments.Get(ctx, teamspaceID, deploymentID, opts...)
			if err != nil {
				return waiting.Status{}, err
			}
			last = now
			return checkStop(now), nil
		},
	})
	return last, err
}

func scaleToZero(d *lightningapi.Deployment) error {
	d.Autoscaling = d.GetAutoscaling()
	d.Autoscaling.MinReplicas, d.Autoscaling.MaxReplicas = new(int64(0)), new(int64(0))
	if !d.Autoscaling.Enabled {
		d.Replicas = 0 // nothing would apply the bounds
	}
	return nil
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
