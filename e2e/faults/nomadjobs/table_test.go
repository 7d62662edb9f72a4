// Package nomadjobs_test runs every step of the Nomad driver under every fault, on the fake.
package nomadjobs_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/nomadjobs"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestTargetUnderEveryFault(t *testing.T) { table.Run(t, new(jobs.Target), targetCases()) }

func TestJobUnderEveryFault(t *testing.T) { table.Run(t, new(jobs.Job), jobCases()) }

const name = "etl"

var spec = jobs.Spec{Name: name, Command: []string{"true"}}

// world is a fresh fake, with a client and a target that meet only the faults that a call passes them.
type world struct {
	t      *testing.T
	ctx    context.Context
	fake   *nomadtest.Server
	client *nomad.Client
	target *jobs.Target
}

func newCase(name string, setup func(w world) table.Trial) table.Case {
	return table.Case{Name: name, Setup: func(t *testing.T) table.Trial {
		fake := nomadtest.NewServer()
		client, err := nomad.NewClient(fake.Options()...)
		require.NoError(t, err)
		target, err := nomadjobs.New(client, fake.Options()...)
		require.NoError(t, err)
		trial := setup(world{t, t.Context(), fake, client, target})
		trial.Server = fake.Server
		return trial
	}}
}

func (w world) submit() *jobs.Job {
	job, err := w.target.Submit(w.ctx, spec)
	require.NoError(w.t, err)
	return job
}

// running returns a job that runs until it is stopped.
func (w world) running() *jobs.Job {
	w.fake.HoldJob(name)
	job := w.submit()
	for w.allocations(nomadapi.AllocationClientStatusRunning) == 0 {
		require.NoError(w.t, w.ctx.Err())
	}
	return job
}

// allocations counts those with the status, or for "" all. It first lets the scheduler act on what was sent.
func (w world) allocations(status nomadapi.AllocationClientStatus) (count int) {
	all, err := w.client.Allocations.List(w.ctx, nil)
	require.NoError(w.t, err)
	for i := range all {
		if status == "" || all[i].ClientStatus == status {
			count++
		}
	}
	return count
}

func (w world) runs() int { return w.allocations("") }

// stored names the jobs that Nomad holds, or only the live ones.
func (w world) stored(liveOnly bool) (names [][]string) {
	all, err := w.client.Jobs.List(w.ctx, nil)
	require.NoError(w.t, err)
	for i := range all {
		if !liveOnly || all[i].Status != nomadapi.JobStatusDead {
			names = append(names, []string{all[i].ID})
		}
	}
	return names
}

func (w world) live() [][]string { return w.stored(true) }

func same[T comparable](what string, got, want T) error {
	if got != want {
		return fmt.Errorf("%s: got %v, want %v", what, got, want)
	}
	return nil
}

// keep returns a Call that stores its result.
func keep[T any](
	result *T, call func(context.Context, ...sdk.Option) (T, error),
) func(context.Context, ...sdk.Option) error {
	return func(ctx context.Context, opts ...sdk.Option) (err error) {
		*result, err = call(ctx, opts...)
		return err
	}
}
