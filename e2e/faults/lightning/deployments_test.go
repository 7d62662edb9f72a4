package lightning_test

import (
	"context"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/sdk"
)

type deployment = *lightningapi.Deployment

func deploymentRequest() *lightningapi.CreateDeploymentRequest {
	return &lightningapi.CreateDeploymentRequest{Name: "train", Replicas: 1, Spec: spec()}
}

func (w *world) deployments() []lightningapi.Deployment {
	return must(w.Deployments.List(w.ctx, teamspace, nil)).Deployments
}

func (w *world) isServing(d deployment) error {
	stored := w.deployments()[0]
	return equal([]any{stored.ID, stored.Status.ReadyReplicas}, []any{d.ID, int64(1)})
}

func (w *world) createDeployment() trial {
	before := len(w.deployments())
	var handed deployment
	tr := doing(func(ctx context.Context, o options) (err error) {
		handed, err = w.CreateDeployment(ctx, teamspace, deploymentRequest(), o...)
		return err
	}, func() error { return w.isServing(handed) })
	tr.Left = func() [][]string {
		if len(w.deployments()) > before && handed == nil {
			return [][]string{{"train"}}
		}
		return nil
	}
	return tr
}

func deploymentCases() []table.Case {
	serve := func(w *world) string { return must(w.CreateDeployment(w.ctx, teamspace, deploymentRequest())).ID }
	return []table.Case{
		newCase("CreateDeployment", (*world).createDeployment),
		newCase("CreateDeployment/ReusedName", func(w *world) trial {
			serve(w)
			tr := w.createDeployment()
			tr.WantErr = sdk.ErrConflict
			return tr
		}),
		newCase("WaitForDeployment", func(w *world) trial {
			id := must(w.Deployments.Create(w.ctx, teamspace, deploymentRequest())).ID
			return returning(func(ctx context.Context, o options) (deployment, error) {
				return w.WaitForDeployment(ctx, teamspace, id, o...)
			}, w.isServing)
		}),
		newCase("EditDeployment", func(w *world) trial {
			id := serve(w)
			tr := returning(func(ctx context.Context, o options) (deployment, error) {
				return w.EditDeployment(ctx, teamspace, id, func(d deployment) error {
					d.Spec.Image = "python:2"
					return nil
				}, o...)
			}, func(deployment) error { return equal(w.deployments()[0].Spec.Image, "python:2") })
			tr.Runs = func() int { return len(w.srv.Calls("Deployments.Update")) }
			return tr
		}),
		newCase("StopDeployment", func(w *world) trial {
			id := serve(w)
			return present(returning(func(ctx context.Context, o options) (deployment, error) {
				return w.StopDeployment(ctx, teamspace, id, o...)
			}, func(deployment) error {
				return equal(w.deployments()[0].CurrentState, lightningapi.DeploymentStateStopped)
			}))
		}),
	}
}
