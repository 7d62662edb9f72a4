// This program is built as a module of its own, outside the checkout.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
)

func runBatchJob(ctx context.Context) (*nomad.JobResult, error) {
	c, err := nomad.NewClient()
	if err != nil {
		return nil, err
	}
	return c.RunJob(ctx, &nomadapi.Job{ID: "hello", TaskGroups: []nomadapi.TaskGroup{{
		Name:  "greet",
		Tasks: []nomadapi.Task{{Name: "echo", Driver: "raw_exec", Config: map[string]any{"command": "/bin/echo"}}},
	}}})
}

func countJobs(ctx context.Context) (int, error) {
	c, err := nomad.NewClient()
	if err != nil {
		return 0, err
	}
	count := 0
	for job, err := range c.Jobs.All(ctx, &nomadapi.JobsListParams{Prefix: "many-", PerPage: 40}) {
		if err != nil {
			return count, err
		}
		if want := fmt.Sprintf("many-%03d", count); job.ID != want {
			return count, fmt.Errorf("got %s in place of %s", job.ID, want)
		}
		count++
	}
	return count, nil
}

func main() {
	result, err := runBatchJob(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	count, err := countJobs(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("exit code %d, %d jobs\n", result.ExitCode, count)
}
