package lightningjobs_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/lightningjobs"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
)

func ExampleNew() {
	ctx := context.Background()
	srv := lightningtest.NewServer()
	defer srv.Close()
	srv.RunCommands()
	client := must(lightning.NewClient(srv.Options()...))

	target := must(lightningjobs.New(ctx, client, "acme/research"))
	job := must(target.Submit(ctx, jobs.Spec{
		Name: "tune-42", Image: "alpine", Command: []string{"sh", "-c", "echo diverged; exit 3"},
		GPUs: 1, GPUModel: "T4", TimeLimit: time.Hour,
		Customize: func(request any) error {
			request.(*lightningapi.CreateJobRequest).Spec.Spot = true
			return nil
		},
	}))
	fmt.Println(job.Handle())
	for line, err := range job.Logs(ctx) {
		fmt.Print(must(line, err).Text)
	}
	status := must(job.Status(ctx))
	fmt.Println(status.State, status.ExitCode, status.Native.(*lightningapi.Job).Spec.InstanceName)
	// Output:
	// tune-42/job-1@lightning://acme/research
	// diverged
	// failed 3 lit-t4-1
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
