// Package nomad_test runs every step of Nomad's workflows under every fault, on the fake.
package nomad_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestEveryWorkflowUnderEveryFault(t *testing.T) {
	table.Run(t, new(nomad.Client), slices.Concat(jobCases(), serviceCases(), streamCases()))
}

// world is a fresh fake, with a client that meets no faults.
type world struct {
	t    *testing.T
	ctx  context.Context
	fake *nomadtest.Server
	*nomad.Client
}

func newCase(name string, setup func(w world) table.Trial) table.Case {
	return table.Case{Name: name, Setup: func(t *testing.T) table.Trial {
		fake := nomadtest.NewServer()
		c, err := nomad.NewClient(fake.Options()...)
		require.NoError(t, err)
		trial := setup(world{t, t.Context(), fake, c})
		trial.Server = fake.Server
		return trial
	}}
}

// call gives a workflow a client that meets the faults.
func (w world) call(workflow func(context.Context, *nomad.Client) error) func(context.Context, ...sdk.Option) error {
	return func(ctx context.Context, opts ...sdk.Option) error {
		c, err := nomad.NewClient(append(w.fake.Options(), opts...)...)
		require.NoError(w.t, err)
		return workflow(ctx, c)
	}
}

const jobID = "etl"

func newJob(kind nomadapi.JobType) *nomadapi.Job {
	return &nomadapi.Job{ID: jobID, Type: kind, TaskGroups: []nomadapi.TaskGroup{{
		Name: "work", ReschedulePolicy: &nomadapi.ReschedulePolicy{Attempts: new(0)},
		Tasks: []nomadapi.Task{{Name: "main", Driver: "exec", Actions: []nomadapi.Action{{Name: "act", Command: "true"}}}},
	}}}
}

func (w world) register(job *nomadapi.Job) {
	_, err := w.Jobs.Register(w.ctx, &nomadapi.JobRegisterRequest{Job: job})
	require.NoError(w.t, err)
}

func (w world) deploy() (allocID string) {
	result, err := w.DeployJob(w.ctx, newJob(nomadapi.JobTypeService))
	require.NoError(w.t, err)
	return result.Allocations[0].ID
}

func (w world) run(kind nomadapi.JobType) (allocID string) {
	result, err := w.RunJob(w.ctx, newJob(kind))
	require.NoError(w.t, err)
	return result.Allocations[0].ID
}

// allocations counts those with one of the statuses, or all. It first lets the scheduler act on what was sent.
func (w world) allocations(statuses ...nomadapi.AllocationClientStatus) int {
	all, err := w.Allocations.List(w.ctx, nil)
	require.NoError(w.t, err)
	return len(slices.DeleteFunc(all, func(a nomadapi.AllocationStub) bool {
		return len(statuses) > 0 && !slices.Contains(statuses, a.ClientStatus)
	}))
}

// liveJobs names the jobs that run or are queued, with their parents and idempotency tokens.
func (w world) liveJobs() (names [][]string) {
	jobs, err := w.Jobs.List(w.ctx, nil)
	require.NoError(w.t, err)
	for _, job := range jobs {
		if job.Status != nomadapi.JobStatusDead && (!job.ParameterizedJob || job.ParentID != "") {
			names = append(names, []string{job.ID, job.ParentID})
		}
	}
	return names
}

func same[T comparable](what string, got, want T) error {
	if got != want {
		return fmt.Errorf("%s: got %v, want %v", what, got, want)
	}
	return nil
}

const (
	pending  = nomadapi.AllocationClientStatusPending
	running  = nomadapi.AllocationClientStatusRunning
	complete = nomadapi.AllocationClientStatusComplete
)
