package paasta_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
)

// connect returns a client of a fake server. A real program calls paasta.NewClient(paasta.WithCluster("...")).
func connect() (*paasta.Client, *paastatest.Server) {
	srv := paastatest.NewServer()
	c, err := paasta.NewClient(srv.Options()...)
	if err != nil {
		log.Fatal(err)
	}
	return c, srv
}

func Example() {
	c, srv := connect()
	defer srv.Close()
	ctx := context.Background()

	status, err := c.Instances.GetStatus(ctx, "web", "main", &paastaapi.InstancesGetStatusParams{New: true})
	if err != nil {
		panic(err)
	}
	for _, version := range status.GetKubernetesV2().Versions {
		fmt.Printf("%.8s: %d of %d ready\n", version.GitSHA, version.ReadyReplicas, version.Replicas)
	}

	_, err = c.Instances.GetStatus(ctx, "web", "canary", nil)
	fmt.Println(errors.Is(err, sdk.ErrNotFound))
	// Output:
	// 01234567: 3 of 3 ready
	// true
}

func ExampleClient_WaitForDeployment() {
	c, srv := connect()
	defer srv.Close()
	srv.MarkForDeployment("web", "prod", "feedc0de0000000000000000000000000000beef", "")
	ctx := context.Background()

	marked, err := c.Deployments.Get(ctx, "web", "prod")
	if err != nil {
		panic(err)
	}
	_, err = c.WaitForDeployment(ctx, paasta.DeploymentRequest{
		Service: "web", Instance: "main", GitSHA: marked.GitSHA, ImageVersion: marked.ImageVersion,
	}, sdk.WithProgress(func(p sdk.Progress) { fmt.Println(p) }))
	if err != nil {
		panic(err)
	}
	// Output:
	// deployment of web.main: Deploying (3/3): still bouncing from 01234567
	// deployment of web.main: Running (3/3)
}

func ExampleClient_RunRemote() {
	c, srv := connect()
	defer srv.Close()
	ctx := context.Background()

	req := paasta.RemoteRunRequest{Service: "web", Instance: "batch", User: "ada", Interactive: true}
	_, err := c.RunRemote(ctx, req, func(_ context.Context, run *paasta.RemoteRunResult) error {
		// Reach the pod through Kubernetes, with string(run.Token).
		fmt.Println(run.Namespace, run.PodName, run.Token)
		return nil
	})
	fmt.Println(err, srv.RemoteRuns())
	// Output:
	// paastasvc-web remote-run-ada-web-batch-x7k2p [redacted]
	// <nil> []
}

func ExampleClient_StartRemoteRun() {
	c, srv := connect()
	defer srv.Close()
	ctx := context.Background()

	run, err := c.StartRemoteRun(ctx, paasta.RemoteRunRequest{
		Service: "web", Instance: "batch", User: "ada", Command: "./backfill", MaxDuration: 4 * time.Hour,
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(srv.RemoteRuns())
	fmt.Println(c.StopRemoteRun(ctx, run), srv.RemoteRuns())
	// Output:
	// [remote-run-ada-web-batch]
	// <nil> []
}

func ExampleClient_ScaleInstance() {
	c, srv := connect()
	defer srv.Close()
	ctx := context.Background()

	scaled, err := c.ScaleInstance(ctx, "web", "worker", 9)
	if err != nil {
		panic(err)
	}
	if scaled.Clamped {
		_, err = c.Autoscalers.SetOverride(ctx, "web", "worker", &paastaapi.AutoscalingOverride{
			MinInstances: new(9), MaxInstances: new(12), ExpireAfter: time.Now().Add(time.Hour),
		})
	}
	fmt.Println(scaled.Replicas, err)
	// Output: 5 <nil>
}
