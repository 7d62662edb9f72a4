//go:build e2e

// Package jobs_test runs the driver nomadjobs on a real Nomad cluster.
package jobs_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/e2e/nomad/cluster"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/jobs/jobsdocs"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/jobstest"
	_ "github.com/computekit/computekit/pkg/jobs/nomadjobs"
	"github.com/computekit/computekit/pkg/sdk"
)

var shared cluster.Shared

func TestMain(m *testing.M) {
	jobstest.RunChild(open)
	agent.Main(m)
}

func open(ctx context.Context, address string, opts ...sdk.Option) (*jobs.Target, error) {
	member := cluster.Member{Address: address}
	return jobs.Open(ctx, "nomad://default?driver=raw_exec", append(member.Options(), opts...)...)
}

func newTarget(t testing.TB) (context.Context, *jobs.Target) {
	t.Helper()
	address := shared.Get(t).Servers[0].Address
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(cancel)
	target, err := open(ctx, address)
	require.NoError(t, err)
	return ctx, target
}

func TestConformance(t *testing.T) {
	jobsdocs.CheckRow(t, jobstest.Run(t, jobstest.Harness{
		Name: "nomad", Open: open, Config: shared.Get(t).Servers[0].Address,
		Base:  jobs.Spec{Memory: 32 << 20},
		Queue: func(spec *jobs.Spec) { spec.GPUs, spec.GPUModel = 1, "H100" },
	}))
}

// EnforceIndex alone could let several of these registrations pass.
func TestOneOfManyRacingSpecsWins(t *testing.T) {
	ctx, target := newTarget(t)
	client := shared.Get(t).Client(t)
	for round := range 5 {
		name := fmt.Sprint("race-", round)
		errs := make([]error, 8)
		var racers sync.WaitGroup
		for i := range errs {
			racers.Go(func() {
				_, errs[i] = target.Submit(ctx, jobs.Spec{Name: name, Command: []string{"/bin/echo", fmt.Sprint(i)}})
			})
		}
		racers.Wait()
		winners := 0
		for _, err := range errs {
			if err == nil {
				winners++
			} else {
				require.ErrorIs(t, err, sdk.ErrConflict)
			}
		}
		assert.Equal(t, 1, winners)
		job, err := client.Jobs.Get(ctx, name)
		require.NoError(t, err)
		assert.Zero(t, job.Version)
	}
}

func TestACommandThatCannotStartFails(t *testing.T) {
	ctx, target := newTarget(t)
	status, err := target.Run(ctx, jobs.Spec{Command: []string{"/no/such/program"}})
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, jobs.Failed, status.State)
	assert.Equal(t, -1, status.ExitCode)
	assert.Contains(t, status.Reason, "/no/such/program")
}

func startSleeping(ctx context.Context, t *testing.T, target *jobs.Target) (*jobs.Job, nomadapi.AllocationStub) {
	t.Helper()
	job, err := target.Submit(ctx, jobs.Spec{Command: []string{"/bin/sleep", "120"}, Memory: 32 << 20})
	require.NoError(t, err)
	require.Eventually(t, func() bool {
		status, err := job.Status(ctx)
		return err == nil && status.State == jobs.Running
	}, time.Minute, 50*time.Millisecond)
	allocations, err := shared.Get(t).Client(t).Jobs.ListAllocations(ctx, job.Name(), nil)
	require.NoError(t, err)
	return job, allocations[0]
}

func TestAStoppedAllocationFailsTheJob(t *testing.T) {
	ctx, target := newTarget(t)
	job, allocation := startSleeping(ctx, t, target)
	_, err := shared.Get(t).Client(t).Allocations.Stop(ctx, allocation.ID, nil)
	require.NoError(t, err)
	status, err := job.Wait(ctx)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, jobs.Failed, status.State)
}

func TestAJobOnASilentNodeIsNotRunAgain(t *testing.T) {
	ctx, target := newTarget(t)
	c := shared.Get(t)
	job, allocation := startSleeping(ctx, t, target)
	for _, node := range c.Nodes {
		if node.NodeID == allocation.NodeID {
			node.Freeze(t)
		}
	}
	awaitReason := func(pattern string) {
		assert.EventuallyWithT(t, func(t *assert.CollectT) {
			status, err := job.Status(ctx)
			require.NoError(t, err)
			assert.Equal(t, jobs.Running, status.State)
			assert.Regexp(t, pattern, status.Reason)
		}, 45*time.Second, 200*time.Millisecond)
	}
	awaitReason(`^the node c\d is disconnected$`)
	c.Resume(t)
	awaitReason(`^$`)

	status, err := job.Cancel(ctx)
	require.NoError(t, err)
	assert.Equal(t, jobs.Cancelled, status.State)
	allocations, err := c.Client(t).Jobs.ListAllocations(ctx, job.Name(), nil)
	require.NoError(t, err)
	assert.Len(t, allocations, 1)
}
