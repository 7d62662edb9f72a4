package main

import (
	"context"
	"errors"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

type fakes struct {
	hyperstack *hyperstacktest.Server
	lightning  *lightningtest.Server
	nomad      *nomadtest.Server
	paasta     *paastatest.Server
	trainer    *trainertest.Server
}

func startFakes() fakes {
	return fakes{hyperstacktest.NewServer(), lightningtest.NewServer(), nomadtest.NewServer(),
		paastatest.NewServer(), trainertest.NewServer()}
}

func (f fakes) close() {
	f.hyperstack.Close()
	f.lightning.Close()
	f.nomad.Close()
	f.paasta.Close()
	f.trainer.Close()
}

func (f fakes) options() map[inventory.Platform][]sdk.Option {
	return map[inventory.Platform][]sdk.Option{
		inventory.Hyperstack: f.hyperstack.Options(),
		inventory.Lightning:  f.lightning.Options(),
		inventory.Nomad:      f.nomad.Options(),
		inventory.PaaSTA:     f.paasta.Options(),
		inventory.Trainer:    f.trainer.Options(),
	}
}

// startWork gives each fake something to list. PaaSTA's has services from the start.
func (f fakes) startWork(ctx context.Context) error {
	flavor := &hyperstackapi.Flavor{GPU: "H100-80G-PCIe", GPUCount: 1}
	f.hyperstack.AddVM(hyperstackapi.VM{Name: "notebook", Flavor: flavor})
	return errors.Join(f.startLightningJob(ctx), f.startNomadService(ctx), f.startTrainJob(ctx))
}

func (f fakes) startLightningJob(ctx context.Context) error {
	c, err := lightning.NewClient(f.lightning.Options()...)
	if err != nil {
		return err
	}
	f.lightning.HoldJob("sweep")
	spec := &lightningapi.JobSpec{Image: "python:3", Command: "python sweep.py", InstanceName: "lit-t4-1"}
	_, err = c.StartJob(ctx, lightningtest.TeamspaceID, &lightningapi.CreateJobRequest{Name: "sweep", Spec: spec})
	return err
}

func (f fakes) startNomadService(ctx context.Context) error {
	c, err := nomad.NewClient(f.nomad.Options()...)
	if err != nil {
		return err
	}
	group := nomadapi.TaskGroup{Name: "api", Tasks: []nomadapi.Task{{Name: "serve", Driver: "docker"}}}
	job := &nomadapi.Job{ID: "inference", Type: nomadapi.JobTypeService, TaskGroups: []nomadapi.TaskGroup{group}}
	_, err = c.Jobs.Register(ctx, &nomadapi.JobRegisterRequest{Job: job})
	return err
}

func (f fakes) startTrainJob(ctx context.Context) error {
	c, err := trainer.NewClient(f.trainer.Options()...)
	if err != nil {
		return err
	}
	f.trainer.HoldTrainJob("finetune")
	if _, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "finetune"}); err != nil {
		return err
	}
	_, err = c.WaitForTrainJobStatus(ctx, "finetune", trainer.StatusRunning)
	return err
}
