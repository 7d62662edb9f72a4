package trainertest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

func Example() {
	srv := trainertest.NewServer()
	defer srv.Close()
	srv.FailTrainJob(trainertest.AnyJob, "out of memory")
	c, err := trainer.NewClient(srv.Options()...)
	if err != nil {
		log.Panic(err)
	}

	job, err := c.RunTrainJob(context.Background(), trainer.TrainJobRequest{Name: "mnist"})
	fmt.Println(trainer.StatusOf(job))
	fmt.Println(err)
	// Output:
	// Failed
	// waiting for TrainJob "mnist": failed: FailedJobs: out of memory (node-0: Error (exit code 1))
}
