package lightningtest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// The server starts a job but its reply is lost. The client finds the job, and does not start a second one.
func Example() {
	srv := lightningtest.NewServer()
	c, err := lightning.NewClient(srv.Options()...)
	if err != nil {
		log.Fatal(err)
	}
	defer srv.Close()
	ctx := context.Background()

	srv.Script("Jobs.Create", sdktest.LoseReply())
	job, err := c.StartJob(ctx, lightningtest.TeamspaceID, &lightningapi.CreateJobRequest{
		Name: "train",
		Spec: &lightningapi.JobSpec{Image: "pytorch/pytorch", InstanceName: "lit-t4-1"},
	})
	fmt.Println(job.State, err, len(srv.Calls("Jobs.Create")))
	// Output: running <nil> 1
}
