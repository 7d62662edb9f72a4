package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

var teamspace = flag.String("teamspace", "", "Lightning's owner/teamspace; by default the configured one")

func listHyperstack(ctx context.Context, opts ...sdk.Option) (rows []row, err error) {
	c, err := hyperstack.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	for vm, err := range c.VMs.All(ctx, nil) {
		if err != nil {
			return rows, err
		}
		if vm.Status != hyperstackapi.VMStatusHibernated { // a stopped VM is still billed
			rows = append(rows, row{"VM", vm.Name, string(vm.Status)})
		}
	}
	return rows, nil
}

func listLightning(ctx context.Context, opts ...sdk.Option) (rows []row, err error) {
	c, err := lightning.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	space, err := c.ResolveTeamspace(ctx, *teamspace)
	if err != nil {
		return nil, err
	}
	for job, err := range c.Jobs.All(ctx, space.ID, nil) {
		if err != nil {
			return rows, err
		}
		switch job.State {
		case lightningapi.JobStateCompleted, lightningapi.JobStateFailed,
			lightningapi.JobStateStopped, lightningapi.JobStateDeleted:
		default:
			rows = append(rows, row{"job", job.Name, string(job.State)})
		}
	}
	return rows, nil
}

func listNomad(ctx context.Context, opts ...sdk.Option) (rows []row, err error) {
	c, err := nomad.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	for job, err := range c.Jobs.All(ctx, nil, nomad.WithNamespace(nomad.AllNamespaces)) {
		if err != nil {
			return rows, err
		}
		if job.Status != nomadapi.JobStatusDead {
			rows = append(rows, row{string(job.Type) + " job", job.Namespace + "/" + job.ID, string(job.Status)})
		}
	}
	return rows, nil
}

func listPaaSTA(ctx context.Context, opts ...sdk.Option) (rows []row, err error) {
	c, err := paasta.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	instances, err := c.ListInstances(ctx)
	if err != nil {
		return nil, err
	}
	for _, ref := range instances {
		status, err := c.Instances.GetBounceStatus(ctx, ref.Service, ref.Instance)
		switch {
		case errors.Is(err, sdk.ErrNotFound): // never deployed
		case err != nil:
			return rows, err
		case status.RunningInstanceCount > 0:
			state := fmt.Sprintf("%s (%d/%d)", status.DeployStatus, status.RunningInstanceCount, status.ExpectedInstanceCount)
			rows = append(rows, row{"instance", ref.String(), state})
		}
	}
	return rows, nil
}

func listTrainer(ctx context.Context, opts ...sdk.Option) (rows []row, err error) {
	c, err := trainer.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	jobs, err := c.ListTrainJobs(ctx, trainer.TrainJobQuery{})
	for _, job := range jobs {
		if !job.Status.Finished() {
			rows = append(rows, row{"TrainJob", job.Name, string(job.Status)})
		}
	}
	return rows, err
}
