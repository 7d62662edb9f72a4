package nomad_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

// exampleCluster stands in for nomad.NewClient() and a real agent.
func exampleCluster() (*nomadtest.Server, *nomad.Client) {
	fake := nomadtest.NewServer()
	client, err := nomad.NewClient(fake.Options()...)
	if err != nil {
		log.Fatal(err)
	}
	return fake, client
}

func Example() {
	fake, client := exampleCluster()
	defer fake.Close()
	ctx := context.Background()

	_, err := client.Jobs.Get(ctx, "web")
	if errors.Is(err, sdk.ErrNotFound) {
		fmt.Println(err)
	}

	for node, err := range client.Nodes.All(ctx, nil) {
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(node.Name, node.Status)
	}
	// Output:
	// Jobs.Get: not found: HTTP 404: job not found
	// node-1 ready
}

func ExampleClient_RunJob() {
	fake, client := exampleCluster()
	defer fake.Close()
	ctx := context.Background()
	fake.SetExitCodes("etl", "load", 3)

	job := &nomadapi.Job{ID: "etl", TaskGroups: []nomadapi.TaskGroup{{
		Name:  "work",
		Tasks: []nomadapi.Task{{Name: "load", Driver: "docker", Config: map[string]any{"image": "etl:1"}}},
	}}}
	result, err := client.RunJob(ctx, job)
	if errors.Is(err, sdk.ErrFailed) {
		fmt.Println(err)
		fmt.Println("exit code", result.ExitCode, "after", len(result.Allocations), "attempts")
	}
	// Output:
	// waiting for job "etl": failed: task "load" of etl.work[0] exited with code 3
	// exit code 3 after 2 attempts
}

func ExampleClient_RunJobHCL() {
	fake, client := exampleCluster()
	defer fake.Close()
	const hcl = `
variable "day" { type = string }
job "report" {
  type = "batch"
  task "main" {
    driver = "exec"
    config {
      command = "report"
      args    = [var.day]
    }
  }
}`
	fake.AddHCL(hcl, batchJob("report"))

	result, err := client.RunJobHCL(context.Background(), hcl, map[string]any{"day": "monday"})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Job.ID, result.ExitCode)
	// Output: report 0
}

func ExamplePlacementError() {
	fake, client := exampleCluster()
	defer fake.Close()

	job := batchJob("etl")
	job.Constraints = []nomadapi.Constraint{{LTarget: "${attr.cpu.arch}", Operand: "=", RTarget: "arm64"}}
	_, err := client.RunJob(context.Background(), job)
	if placement, ok := errors.AsType[*nomad.PlacementError](err); ok {
		fmt.Println(placement)
	}
	// Output: group "work" cannot be placed: constraint "${attr.cpu.arch} = arm64" rules out 1 node
}

func ExampleWithWait() {
	fake, client := exampleCluster()
	defer fake.Close()
	ctx := context.Background()

	var info nomad.ReplyInfo
	before, err := client.Nodes.List(ctx, nil, nomad.WithReplyInfo(&info))
	if err != nil {
		fmt.Println(err)
		return
	}
	go fake.AddNode(nomadapi.Node{Name: "node-2"})
	after, err := client.Nodes.List(ctx, nil, nomad.WithWait(info.Index, time.Minute))
	fmt.Println(len(before), len(after), err)
	// Output: 1 2 <nil>
}
