// Quickstart runs a batch job on the Nomad agent that NOMAD_ADDR names.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
)

func main() {
	c, err := nomad.NewClient() // reads NOMAD_ADDR, NOMAD_TOKEN and the rest
	if err != nil {
		log.Fatal(err)
	}
	task := nomadapi.Task{Name: "hello", Driver: "raw_exec", Config: map[string]any{"command": "/bin/true"}}
	job := &nomadapi.Job{ID: "hello", TaskGroups: []nomadapi.TaskGroup{{Name: "main", Tasks: []nomadapi.Task{task}}}}
	result, err := c.RunJob(context.Background(), job)
	if err != nil {
		log.Fatal(err) // says which task failed, or why the job cannot be placed
	}
	fmt.Println("exit code", result.ExitCode)
}
