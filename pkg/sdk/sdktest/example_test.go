package sdktest_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func Example() {
	srv := paastatest.NewServer()
	defer srv.Close()
	c, err := paasta.NewClient(srv.Options()...)
	if err != nil {
		panic(err)
	}
	ctx := context.Background()

	_, err = c.ScaleInstance(ctx, "web", "worker", 4)
	for _, call := range srv.Calls("Autoscalers.SetCount") {
		fmt.Println(call.PathValues["instance"], string(call.Body))
	}
	fmt.Println(err, srv.Err())
	// Output:
	// worker {"desired_instances":4}
	// <nil> <nil>
}

func ExampleServer_Handle() {
	srv := paastatest.NewServer()
	defer srv.Close()
	c, err := paasta.NewClient(srv.Options()...)
	if err != nil {
		panic(err)
	}

	srv.Handle("FlinkJobs.Get", func(r *sdktest.Request) sdktest.Reply {
		return sdktest.JSON(http.StatusOK, paastaapi.FlinkJob{ID: r.PathValue("jobID"), State: paastaapi.FlinkJobStateFailed})
	})

	job, err := c.FlinkJobs.Get(context.Background(), "web", "stream", "f00")
	if err != nil {
		panic(err)
	}
	fmt.Println(job.ID, job.State)
	// Output: f00 FAILED
}

func ExampleServer_Script() {
	srv := paastatest.NewServer()
	defer srv.Close()
	c, err := paasta.NewClient(srv.Options()...)
	if err != nil {
		panic(err)
	}
	ctx := context.Background()

	srv.Script("Instances.List", sdktest.Text(http.StatusBadGateway, "no upstream"), sdktest.Disconnect())
	names, err := c.Instances.List(ctx, "web") // the third attempt succeeds
	fmt.Println(names, err)

	srv.Script("RemoteRuns.Start", sdktest.LoseReply())
	_, err = c.RemoteRuns.Start(ctx, "web", "batch", &paastaapi.RemoteRunStart{User: "ada"})
	fmt.Println(errors.Is(err, sdk.ErrOutcomeUnknown), srv.RemoteRuns()) // true, and the job exists
	// Output:
	// [main worker batch] <nil>
	// true [remote-run-ada-web-batch]
}
