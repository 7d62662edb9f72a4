package lightning_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
)

func ExampleClient_FindMachines() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID

	offers, err := c.FindMachines(ctx, teamspaceID, lightning.MachineQuery{GPU: "T4", GPUCount: 1, Spot: true})
	check(err)
	for _, offer := range offers {
		fmt.Println(offer.Name, offer.CloudAccountID, offer.Spot, offer.PricePerHour)
	}
	// Output:
	// lit-t4-1 lightning-cloud true 0.4
	// lit-t4-1 lightning-cloud false 0.6
}

func ExampleClient_SubmitJob() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID
	srv.SetLogs("train", "epoch 1", "epoch 2")

	job, err := c.SubmitJob(ctx, teamspaceID, &lightningapi.CreateJobRequest{
		Name: "train",
		Spec: &lightningapi.JobSpec{Image: "pytorch/pytorch", Command: "python train.py", InstanceName: "lit-t4-1"},
	})
	check(err)

	// Later, perhaps in another process:
	job, err = c.FindJob(ctx, teamspaceID, job.Name)
	check(err)
	if !lightning.HasEnded(job.State) {
		job, err = c.WaitForJob(ctx, teamspaceID, job.ID)
		check(err)
	}
	tail, err := c.TailLogs(ctx, teamspaceID, lightning.LogQuery{JobID: job.ID}, 1)
	check(err)
	fmt.Println(job.State, tail[0].Message)
	// Output: completed epoch 2
}

func ExampleClient_DownloadJobOutputs() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID
	srv.SetFile(lightning.Drive{TeamspaceID: teamspaceID}, "jobs/train/checkpoints/last.pt", []byte("weights"))
	folder, err := os.MkdirTemp("", "outputs")
	check(err)
	defer func() { _ = os.RemoveAll(folder) }()
	studio, err := c.CreateStudio(ctx, teamspaceID, &lightningapi.CreateStudioRequest{Name: "dev"})
	check(err)

	job, err := c.RunJob(ctx, teamspaceID, &lightningapi.CreateJobRequest{
		Name: "train",
		Spec: &lightningapi.JobSpec{StudioID: studio.ID, Command: "python train.py", InstanceName: "lit-t4-1"},
	})
	check(err)
	result, err := c.DownloadJobOutputs(ctx, teamspaceID, job.ID, "checkpoints", folder)
	check(err)
	fmt.Println(result.Files, result.Bytes)
	// Output: 1 7
}

func ExampleClient_UploadModel() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID
	folder, err := os.MkdirTemp("", "model")
	check(err)
	defer func() { _ = os.RemoveAll(folder) }()
	check(os.WriteFile(filepath.Join(folder, "model.pt"), []byte("weights"), 0o600))

	version, err := c.UploadModel(ctx, teamspaceID, lightning.ModelRequest{Name: "classifier", Path: folder})
	check(err)
	result, err := c.DownloadModel(ctx, teamspaceID, "classifier:"+version.Version, filepath.Join(folder, "copy"))
	check(err)
	fmt.Println(version.Version, result.Files, result.Bytes)
	// Output: v1 1 7
}

func ExampleClient_EditStudio() {
	ctx, srv, c := connect()
	defer srv.Close()
	teamspaceID := lightningtest.TeamspaceID
	studio, err := c.CreateStudio(ctx, teamspaceID, &lightningapi.CreateStudioRequest{Name: "dev"})
	check(err)

	studio, err = c.EditStudio(ctx, teamspaceID, studio.ID, func(s *lightningapi.Studio) error {
		s.Env = append(s.Env, lightningapi.EnvVar{Name: "MODE", Value: "debug"})
		return nil
	})
	check(err)
	fmt.Println(studio.DisplayName, studio.Env[0].Name)
	// Output: dev MODE
}

func ExampleClient_SetSecret() {
	ctx, srv, c := connect()
	defer srv.Close()

	_, err := c.SetSecret(ctx, lightningtest.TeamspaceID, &lightningapi.CreateSecretRequest{Name: "TOKEN", Value: "abc"})
	check(err)
	fmt.Println(srv.SecretValue(lightningtest.TeamspaceID, "TOKEN"))
	// Output: abc true
}

func ExampleClient_RentSandbox() {
	ctx, srv, c := connect()
	defer srv.Close()
	srv.SetCommand("python -c print(6*7)", "42\n", 0)

	request := &lightningapi.CreateSandboxRequest{Runtime: "python313", Timeout: 600_000} // ten minutes
	err := c.RentSandbox(ctx, request, func(ctx context.Context, sandbox *lightningapi.Sandbox) error {
		result, err := c.RunSandboxCommand(ctx, sandbox,
			&lightningapi.RunSandboxCommandRequest{Command: "python", Args: []string{"-c", "print(6*7)"}})
		if err != nil {
			return err
		}
		fmt.Print(result.Output)
		return nil
	})
	check(err)
	// Output: 42
}
