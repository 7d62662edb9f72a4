package nomadjobs_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/nomadjobs"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
)

func ExampleNew() {
	fake := nomadtest.NewServer()
	client, err := nomad.NewClient(fake.Options()...) // with no options, it reads NOMAD_ADDR and NOMAD_TOKEN
	if err != nil {
		log.Fatal(err)
	}
	target, err := nomadjobs.New(client)
	if err != nil {
		log.Fatal(err)
	}
	status, err := target.Run(context.Background(), jobs.Spec{
		Name: "tune-42", Image: "pytorch/pytorch", Command: []string{"python", "train.py"},
		Memory: 16 << 30, TimeLimit: 6 * time.Hour,
		Customize: func(request any) error {
			request.(*nomadapi.Job).Datacenters = []string{"dc1"}
			return nil
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(status.State, "on", status.Native.(*nomad.JobResult).Allocations[0].NodeName)
	fake.Close()
	// Output: succeeded on node-1
}
