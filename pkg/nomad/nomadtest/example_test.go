package nomadtest_test

import (
	"context"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func Example() {
	fake := nomadtest.NewServer()
	defer fake.Close()
	fake.SetExitCodes("etl", "load", 1, 0)            // fails once, and then succeeds
	fake.Script("Jobs.Register", sdktest.LoseReply()) // the first reply never arrives

	client, err := nomad.NewClient(fake.Options()...)
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := client.RunJob(context.Background(), &nomadapi.Job{ID: "etl", TaskGroups: []nomadapi.TaskGroup{{
		Name: "work", Tasks: []nomadapi.Task{{Name: "load", Driver: "exec"}},
	}}})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, allocation := range result.Allocations {
		fmt.Println(allocation.Name, allocation.ClientStatus)
	}
	// Output:
	// etl.work[0] failed
	// etl.work[0] complete
}
