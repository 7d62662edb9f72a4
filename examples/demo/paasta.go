package main

import (
	"context"
	"fmt"
	"io"

	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
)

// demoPaaSTA follows a bounce, scales a worker past its limit, and opens a remote run.
func demoPaaSTA(ctx context.Context, out io.Writer) error {
	srv := paastatest.NewServer()
	defer srv.Close()
	c, err := paasta.NewClient(append(srv.Options(), progress(out))...)
	if err != nil {
		return err
	}

	srv.MarkForDeployment("web", "prod", "feedc0de0000000000000000000000000000beef", "")
	marked, err := c.Deployments.Get(ctx, "web", "prod")
	if err != nil {
		return err
	}
	deployment := paasta.DeploymentRequest{Service: "web", Instance: "main", GitSHA: marked.GitSHA}
	if _, err := c.WaitForDeployment(ctx, deployment); err != nil {
		return err
	}

	scaled, err := c.ScaleInstance(ctx, "web", "worker", 9)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "asked for 9 workers and got %d (clamped: %t)\n", scaled.Replicas, scaled.Clamped)

	request := paasta.RemoteRunRequest{Service: "web", Instance: "batch", User: "demo", Interactive: true}
	_, err = c.RunRemote(ctx, request, func(_ context.Context, run *paasta.RemoteRunResult) error {
		fmt.Fprintf(out, "pod %s/%s is open with the token %v\n", run.Namespace, run.PodName, run.Token)
		return nil
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "remote runs left behind: %d\n", len(srv.RemoteRuns()))
	return srv.Err()
}
