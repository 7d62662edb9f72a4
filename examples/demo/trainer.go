package main

import (
	"context"
	"fmt"
	"io"

	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// demoTrainer fine-tunes a model on two nodes, showing progress and logs, and then deletes the job.
func demoTrainer(ctx context.Context, out io.Writer) error {
	srv := trainertest.NewServer()
	defer srv.Close()
	c, err := trainer.NewClient(srv.Options()...)
	if err != nil {
		return err
	}

	request := trainer.TrainJobRequest{
		Name:      "tune",
		Runtime:   "torchtune",
		Nodes:     2,
		Resources: map[string]string{"gpu": "2", "memory": "64Gi"},
		Dataset:   &trainer.Initializer{URI: "s3://acme/tickets", SecretName: "s3-reader"},
		Model:     &trainer.Initializer{URI: "hf://acme/base-1b"},
	}
	if _, err := c.RunTrainJob(ctx, request, progress(out), trainer.WithLogs(out), sdk.WithStopOnCancel()); err != nil {
		return err
	}

	job, err := c.GetTrainJob(ctx, "tune")
	if err != nil {
		return err
	}
	for _, step := range job.Steps {
		fmt.Fprintf(out, "step %s: %s\n", step.Name, step.Phase)
	}
	return c.DeleteTrainJob(ctx, "tune", progress(out))
}
