package main

import (
	"context"
	"io"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
)

// demoLightning tries a command in a Studio, then runs a job from that Studio and follows its log.
func demoLightning(ctx context.Context, out io.Writer) error {
	srv := lightningtest.NewServer()
	defer srv.Close()
	srv.SetCommand("nvidia-smi -L", "GPU 0: Tesla T4\n", 0)
	srv.SetLogs("train", "epoch 1: loss 0.92", "epoch 2: loss 0.41")
	c, err := lightning.NewClient(append(srv.Options(), progress(out))...)
	if err != nil {
		return err
	}

	teamspace, err := c.ResolveTeamspace(ctx, "acme/research")
	if err != nil {
		return err
	}
	studio, err := c.CreateStudio(ctx, teamspace.ID, &lightningapi.CreateStudioRequest{Name: "dev"})
	if err != nil {
		return err
	}
	if _, err := c.StartStudio(ctx, teamspace.ID, studio.ID, &lightningapi.ComputeConfig{Name: "lit-t4-1"}); err != nil {
		return err
	}
	command := lightning.CommandRequest{Command: "nvidia-smi -L", Output: out}
	if _, err := c.RunCommand(ctx, teamspace.ID, studio.ID, command); err != nil {
		return err
	}
	if err := c.StopStudio(ctx, teamspace.ID, studio.ID); err != nil {
		return err
	}

	job, err := c.StartJob(ctx, teamspace.ID, &lightningapi.CreateJobRequest{
		Name: "train",
		Spec: &lightningapi.JobSpec{StudioID: studio.ID, Command: "python train.py", InstanceName: "lit-t4-1"},
	})
	if err != nil {
		return err
	}
	logs, err := c.FollowJobLogs(ctx, teamspace.ID, job.ID)
	if err != nil {
		return err
	}
	defer logs.Close()
	if _, err := io.Copy(out, logs); err != nil {
		return err
	}
	if _, err := c.WaitForJob(ctx, teamspace.ID, job.ID); err != nil {
		return err
	}
	return srv.Err()
}
