package main

import (
	"context"
	"fmt"
	"io"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

// demoNomad runs a batch job. On the fake its first attempt fails, and Nomad replaces it.
func demoNomad(ctx context.Context, out io.Writer) error {
	const id = "computekit-demo"
	var opts []sdk.Option
	if !*live {
		fake := nomadtest.NewServer()
		defer fake.Close()
		fake.SetExitCodes(id, "greet", 1, 0)
		opts = fake.Options()
	}
	client, err := nomad.NewClient(opts...)
	if err != nil {
		return err
	}

	job := &nomadapi.Job{ID: id, TaskGroups: []nomadapi.TaskGroup{{
		Name: "demo",
		Tasks: []nomadapi.Task{{
			Name:   "greet",
			Driver: "raw_exec",
			Config: map[string]any{"command": "/bin/echo", "args": []string{"hello"}},
		}},
	}}}
	result, err := client.RunJob(ctx, job, progress(out))
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "exit code %d, attempts: %d\n", result.ExitCode, len(result.Allocations))

	_, err = client.Jobs.Delete(ctx, id, &nomadapi.JobsDeleteParams{Purge: true})
	return err
}
