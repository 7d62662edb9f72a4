// Train runs a Kubeflow Trainer job, shows its progress and logs, and deletes it on Ctrl-C.
//
//	go run ./examples/train                                          # on a fake
//	go run ./examples/train -live -image IMAGE torchrun train.py     # on kubectl's current cluster
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

var (
	live  = flag.Bool("live", false, "use the cluster in the kubeconfig")
	name  = flag.String("name", "mnist", "the job's name")
	image = flag.String("image", "", "the training image; by default the runtime's")
	nodes = flag.Int("nodes", 2, "how many nodes train")
	gpus  = flag.String("gpus", "1", "GPUs on each node")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	var opts []sdk.Option
	if !*live {
		fake := trainertest.NewServer()
		defer fake.Close()
		fake.SetLogs(*name, "epoch 1: loss 0.92\nepoch 2: loss 0.41\n")
		opts = fake.Options()
	}
	c, err := trainer.NewClient(opts...)
	if err != nil {
		return err
	}

	request := trainer.TrainJobRequest{
		Name: *name, Image: *image, Command: flag.Args(),
		Nodes: *nodes, Resources: map[string]string{"gpu": *gpus},
	}
	job, err := c.RunTrainJob(ctx, request,
		sdk.WithProgress(func(p sdk.Progress) { fmt.Fprintln(os.Stderr, p) }),
		trainer.WithLogs(os.Stdout),
		sdk.WithStopOnCancel())
	if err != nil {
		return err
	}
	fmt.Println(job.Metadata.Name, "is", trainer.StatusOf(job))
	return nil
}
