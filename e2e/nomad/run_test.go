//go:build e2e

package nomad_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// onBothReleases runs a test on the newest and the oldest agent.
func onBothReleases(t *testing.T, test func(*testing.T, *nomad.Client)) {
	t.Parallel()
	for name, shared := range map[string]*agent.Shared{"newest": openAgent, "oldest": oldestAgent} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, shared.Get(t).Client(t, sdk.WithPollInterval(100*time.Millisecond)))
		})
	}
}

func TestRunJobRunsEachTimeInTheJobsNamespace(t *testing.T) {
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		ctx, runs := limited(t), filepath.Join(t.TempDir(), "runs")
		addNamespace(t, c, "reruns")
		job := shellJob("again?/ü", "echo run >> "+runs)
		job.Namespace = "reruns"
		for range 2 {
			var last sdk.Progress
			result, err := c.RunJob(ctx, job, sdk.WithProgress(func(p sdk.Progress) { last = p }))
			require.NoError(t, err)
			assert.Equal(t, `job "again?/ü": complete (1/1)`, last.String())
			assert.Equal(t, "reruns", result.Job.Namespace)
			require.Len(t, result.Tasks, 1)
			assert.Equal(t, []int{0, 0}, []int{result.ExitCode, result.Tasks[0].ExitCode})
		}
		written, err := os.ReadFile(runs)
		require.NoError(t, err)
		assert.Equal(t, "run\nrun\n", string(written))
	})
}

func TestRunJobReportsFailures(t *testing.T) {
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		result, err := c.RunJob(limited(t), shellJob("exits", "exit 7"))
		requireError(t, err, sdk.ErrFailed, `task "main" of exits.work[0] exited with code 7`)
		assert.Equal(t, 7, result.ExitCode)

		job := withoutProgram(shellJob("never-starts", ""))
		result, err = c.RunJob(limited(t), job)
		requireError(t, err, sdk.ErrFailed, "/no/such/program")
		assert.Equal(t, -1, result.ExitCode)
	})
}

func TestRunJobWaitsThroughRescheduling(t *testing.T) {
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		job := shellJob("second-try",
			fmt.Sprintf("test -e %[1]s || { touch %[1]s; exit 3; }", filepath.Join(t.TempDir(), "tried")))
		job.TaskGroups[0].ReschedulePolicy = &nomadapi.ReschedulePolicy{
			Attempts: new(1), Delay: new(5 * time.Second), DelayFunction: "constant",
		}
		var states []string
		result, err := c.RunJob(limited(t), job, sdk.WithProgress(func(p sdk.Progress) { states = append(states, p.State) }))
		require.NoError(t, err)
		assert.Contains(t, states, "rescheduling")
		require.Len(t, result.Allocations, 2)
		assert.Equal(t, nomadapi.AllocationClientStatusFailed, result.Allocations[0].ClientStatus)
		assert.Equal(t, result.Allocations[1].ID, result.Tasks[0].AllocationID)
	})
}

func TestRunJobSaysWhyItCannotBePlaced(t *testing.T) {
	plan9 := []nomadapi.Constraint{{LTarget: "${attr.kernel.name}", Operand: "=", RTarget: "plan9"}}
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		for id, test := range map[string]struct {
			change func(*nomadapi.Job)
			want   string
		}{
			"constraint": {func(j *nomadapi.Job) {
				j.Constraints = plan9
			}, `constraint "${attr.kernel.name} = plan9" rules out 1 node`},
			"memory": {func(j *nomadapi.Job) {
				j.TaskGroups[0].Tasks[0].Resources.MemoryMB = 1 << 30
			}, `resource "memory" is exhausted on 1 node`},
			"driver":     {func(j *nomadapi.Job) { j.TaskGroups[0].Tasks[0].Driver = "absent" }, "missing drivers"},
			"datacenter": {func(j *nomadapi.Job) { j.Datacenters = []string{"mars"} }, "no node is ready in its datacenters"},
			"gpu": {func(j *nomadapi.Job) {
				j.TaskGroups[0].Tasks[0].Resources.Devices = []nomadapi.RequestedDevice{{Name: "nvidia/gpu"}}
			}, "missing devices"},
			"sysbatch": {func(j *nomadapi.Job) {
				j.Type, j.Constraints, j.TaskGroups[0].ReschedulePolicy = nomadapi.JobTypeSysbatch, plan9, nil
			}, "plan9"},
		} {
			job := shellJob("unplaced-"+id, "true")
			test.change(job)
			_, err := c.RunJob(limited(t), job)
			assert.ErrorIs(t, err, sdk.ErrFailed, id)
			assert.ErrorContains(t, err, test.want, id)
			_, typed := errors.AsType[*nomad.PlacementError](err)
			assert.True(t, typed, id)
			stored, err := c.Jobs.Get(limited(t), job.ID)
			require.NoError(t, err)
			assert.True(t, stored.Stop, id)
		}
	})
}

func TestRunJobHCLPassesVariablesLiterally(t *testing.T) {
	t.Parallel()
	const hcl = `
variable "text" { type = string }
variable "codes" { type = list(number) }
job "from-hcl" {
  type = "sysbatch"
  meta { text = var.text }
  group "work" {
    task "main" {
      driver = "raw_exec"
      config {
        command = "/bin/sh"
        args    = ["-c", "exit ${var.codes[1]}"]
      }
    }
  }
}`
	const text = "a \"b\"\n${c} %{d} <e> $${f}"
	c, ctx := openAgent.Get(t).Client(t), limited(t)
	result, err := c.RunJobHCL(ctx, hcl, map[string]any{"text": text, "codes": []int{1, 0}})
	require.NoError(t, err)
	assert.Equal(t, text, result.Job.Meta["text"])
	source, err := c.Jobs.GetSubmission(ctx, "from-hcl", &nomadapi.JobsGetSubmissionParams{Version: result.Job.Version})
	require.NoError(t, err)
	assert.Equal(t, hcl, source.Source)

	_, err = c.RunJobHCL(ctx, `job "broken" {`, nil)
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}

func TestRunJobNoticesAStop(t *testing.T) {
	t.Parallel()
	c, ctx := openAgent.Get(t).Client(t), limited(t)
	result, err := c.RunJob(ctx, shellJob("stopped", "sleep 600"), sdk.WithProgress(func(p sdk.Progress) {
		if p.State == "running" {
			_, err := c.Jobs.Delete(ctx, "stopped", nil)
			assert.NoError(t, err)
		}
	}))
	requireError(t, err, sdk.ErrFailed, "stopped")
	assert.Equal(t, -1, result.ExitCode)
}

func TestRunJobSurvivesAnAgentRestart(t *testing.T) {
	t.Parallel()
	a, release := agent.Start(t, agent.Config{}), filepath.Join(t.TempDir(), "release")
	running, done := make(chan struct{}, 1), make(chan struct{})
	var result *nomad.JobResult
	var err error
	c, ctx := a.Client(t), limited(t)
	go func() {
		defer close(done)
		job := shellJob("survivor", fmt.Sprintf("until test -e %s; do sleep 0.1; done; exit 5", release))
		result, err = c.RunJob(ctx, job, sdk.WithProgress(func(p sdk.Progress) {
			if p.State == "running" && len(running) == 0 {
				running <- struct{}{}
			}
		}))
	}()
	select {
	case <-running:
	case <-done:
		t.Fatal(err)
	}
	a.Restart(t)
	require.NoError(t, os.WriteFile(release, nil, 0o600))
	<-done
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, 5, result.ExitCode)
}

func TestRunJobQueuesBehindItsOwnAllocations(t *testing.T) {
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		job := shellJob("one-at-a-time", "echo $NOMAD_ALLOC_INDEX")
		job.TaskGroups[0].Count, job.TaskGroups[0].Tasks[0].Resources.CPU = new(3), 11_000
		result, err := c.RunJob(limited(t), job)
		require.NoError(t, err)
		require.Len(t, result.Tasks, 3)
		output, err := readAll(c.ReadTaskLogs(limited(t), result.Tasks[2].AllocationID, "", nomadapi.LogTypeStdout))
		require.NoError(t, err)
		assert.Equal(t, "2\n", output)
	})
}

func TestStartJobLeavesTheWaitToTheCaller(t *testing.T) {
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		job := shellJob("started", "exit 4")
		var versions []uint64
		for range 2 { // the second start finds the same job finished
			started, err := c.StartJob(limited(t), job)
			require.NoError(t, err)
			result, err := c.WaitForJob(limited(t), started.ID)
			require.ErrorIs(t, err, sdk.ErrFailed)
			assert.Equal(t, 4, result.ExitCode)
			assert.Equal(t, started.Version, result.Job.Version)
			versions = append(versions, started.Version)
		}
		assert.Less(t, versions[0], versions[1])
	})
}

func requireError(t *testing.T, err, target error, text string) {
	t.Helper()
	require.ErrorIs(t, err, target)
	assert.ErrorContains(t, err, text)
}

// withoutProgram makes a job's task fail to start.
func withoutProgram(job *nomadapi.Job) *nomadapi.Job {
	job.TaskGroups[0].Tasks[0].Config = map[string]any{"command": "/no/such/program"}
	return job
}
