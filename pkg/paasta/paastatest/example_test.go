package paastatest_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
)

func ExampleServer_SetNextFates() {
	srv := paastatest.NewServer()
	defer srv.Close()
	c, err := paasta.NewClient(srv.Options()...)
	if err != nil {
		panic(err)
	}

	srv.SetNextFates(paastatest.FateRemoved)
	_, err = c.StartRemoteRun(context.Background(),
		paasta.RemoteRunRequest{Service: "web", Instance: "batch", User: "ada", Command: "true"})
	fmt.Println(errors.Is(err, paasta.ErrPodNotReady), len(srv.Calls("RemoteRuns.Start")))
	// Output: true 1
}

func ExampleFailure() {
	srv := paastatest.NewServer()
	defer srv.Close()
	c, err := paasta.NewClient(srv.Options()...)
	if err != nil {
		panic(err)
	}

	srv.Script("Instances.GetBounceStatus", paastatest.Failure(599, "try again"))
	bounce, err := c.Instances.GetBounceStatus(context.Background(), "web", "main")
	if err != nil {
		panic(err)
	}
	fmt.Println(bounce.DeployStatus, "after", len(srv.Calls()), "requests")
	// Output: Running after 2 requests
}
