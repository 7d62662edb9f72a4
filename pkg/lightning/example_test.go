package lightning_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// connect starts a fake. A real program calls lightning.NewClient with no options.
func connect() (context.Context, *lightningtest.Server, *lightning.Client) {
	srv := lightningtest.NewServer()
	c, err := lightning.NewClient(srv.Options()...)
	check(err)
	return context.Background(), srv, c
}

func Example() {
	ctx, srv, c := connect()
	defer srv.Close()

	teamspace, err := c.ResolveTeamspace(ctx, "acme/research")
	check(err)
	machines, err := c.ListAvailableMachines(ctx, teamspace.ID, "")
	check(err)
	for _, machine := range machines {
		fmt.Println(machine.Slug, machine.GetResources().GPU, machine.Cost)
	}
	// Output:
	// cpu-4 0 0.3
	// lit-t4-1 1 0.6
}

func ExampleClient_StartStudio() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID
	srv.SetCommand("nvidia-smi -L", "GPU 0: Tesla T4\n", 0)

	studio, err := c.CreateStudio(ctx, teamspaceID, &lightningapi.CreateStudioRequest{Name: "dev"})
	check(err)
	_, err = c.StartStudio(ctx, teamspaceID, studio.ID, &lightningapi.ComputeConfig{Name: "cpu-4"})
	check(err)
	_, err = c.SwitchStudioMachine(ctx, teamspaceID, studio.ID, &lightningapi.ComputeConfig{Name: "lit-t4-1", Spot: true})
	check(err)
	result, err := c.RunCommand(ctx, teamspaceID, studio.ID,
		lightning.CommandRequest{Command: "nvidia-smi -L", Output: os.Stdout})
	check(err)
	fmt.Println("exit code", result.ExitCode)
	check(c.StopStudio(ctx, teamspaceID, studio.ID))
	// Output:
	// GPU 0: Tesla T4
	// exit code 0
}

func ExampleClient_RunJob() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID
	srv.FailWorkload("train", "out of memory")

	job, err := c.RunJob(ctx, teamspaceID, &lightningapi.CreateJobRequest{
		Name: "train",
		Spec: &lightningapi.JobSpec{Image: "pytorch/pytorch", Command: "python train.py", InstanceName: "lit-t4-1"},
	}, sdk.WithProgress(func(p sdk.Progress) { fmt.Println(p) }))
	if errors.Is(err, sdk.ErrFailed) {
		fmt.Println(job.ID, "said:", job.Message)
	}
	// Output:
	// job "train": pending
	// job "train": running
	// job "train": failed: out of memory
	// job-1 said: out of memory
}

func ExampleClient_FollowJobLogs() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID
	srv.SetLogs("train", "epoch 1", "epoch 2", "epoch 3")

	job, err := c.StartJob(ctx, teamspaceID, &lightningapi.CreateJobRequest{
		Name: "train",
		Spec: &lightningapi.JobSpec{Image: "pytorch/pytorch", Command: "python train.py", InstanceName: "lit-t4-1"},
	})
	check(err)
	logs, err := c.FollowJobLogs(ctx, teamspaceID, job.ID)
	check(err)
	defer logs.Close()
	_, err = io.Copy(os.Stdout, logs)
	check(err)
	_, err = c.WaitForJob(ctx, teamspaceID, job.ID)
	check(err)
	// Output:
	// epoch 1
	// epoch 2
	// epoch 3
}

func ExampleClient_CreateDeployment() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID

	deployment, err := c.CreateDeployment(ctx, teamspaceID, &lightningapi.CreateDeploymentRequest{
		Name:     "api",
		Replicas: 2,
		Spec:     &lightningapi.JobSpec{Image: "acme/api:1", InstanceName: "lit-t4-1"},
		Endpoint: &lightningapi.Endpoint{Ports: []string{"8000"}},
	})
	check(err)
	fmt.Println(deployment.Status.URLs)

	_, err = c.EditDeployment(ctx, teamspaceID, deployment.ID, func(d *lightningapi.Deployment) error {
		d.Spec.Image = "acme/api:2"
		return nil
	})
	check(err)
	deployment, err = c.WaitForDeployment(ctx, teamspaceID, deployment.ID)
	check(err)
	fmt.Println(deployment.Spec.Image, deployment.Status.ReadyReplicas)
	// Output:
	// [https://deployment-1.example.com]
	// acme/api:2 2
}

func ExampleClient_UploadFolder() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID
	folder, err := os.MkdirTemp("", "dataset")
	check(err)
	defer func() { check(os.RemoveAll(folder)) }()
	check(os.WriteFile(filepath.Join(folder, "labels.csv"), []byte("id,label\n"), 0o600))

	drive := lightning.Drive{TeamspaceID: teamspaceID}
	progress := sdk.WithProgress(func(p sdk.Progress) { fmt.Println(p) })
	_, err = c.UploadFolder(ctx, drive, folder, "uploads/dataset", progress)
	check(err)
	for file, err := range c.WalkFiles(ctx, drive, "uploads") {
		check(err)
		fmt.Println(file.Path, file.Size)
	}
	// Output:
	// folder "uploads/dataset": uploading (0/9)
	// folder "uploads/dataset": done (9/9)
	// dataset/labels.csv 9
}
