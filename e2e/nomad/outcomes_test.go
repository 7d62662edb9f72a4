//go:build e2e

package nomad_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// gate is a file that a real task waits for.
type gate string

func newGate(t *testing.T) gate { return gate(filepath.Join(t.TempDir(), "open")) }

func (g gate) await() string { return fmt.Sprintf("until test -e %s; do sleep 0.3; done", g) }

func (g gate) open(t *testing.T) { assert.NoError(t, os.WriteFile(string(g), nil, 0o600)) }

func onRunning(act func()) sdk.Option {
	once := sync.OnceFunc(act)
	return sdk.WithProgress(func(p sdk.Progress) {
		if p.State == "running" {
			once()
		}
	})
}

func sysbatchJob(id, script string) *nomadapi.Job {
	job := shellJob(id, script)
	job.Type, job.TaskGroups[0].ReschedulePolicy = nomadapi.JobTypeSysbatch, nil
	return job
}

func runsSysbatchJobs(t *testing.T, c target) {
	ctx, seen := limited(t), map[string]bool{}
	nodes, err := c.Nodes.List(ctx, nil)
	require.NoError(t, err)
	for range 3 {
		result, err := c.RunJob(ctx, sysbatchJob("everywhere", "true"))
		require.NoError(t, err)
		for _, task := range result.Tasks {
			seen[task.AllocationID] = true
		}
	}
	assert.Len(t, seen, 3*len(nodes))

	job, nowhere := sysbatchJob("partly", "true"), sysbatchJob("", "true").TaskGroups[0]
	nowhere.Name = "nowhere"
	nowhere.Constraints = []nomadapi.Constraint{{LTarget: "${node.unique.name}", Operand: "=", RTarget: "none"}}
	job.TaskGroups = append(job.TaskGroups, nowhere)
	_, err = c.RunJob(ctx, job)
	requireError(t, err, sdk.ErrFailed, `group "nowhere" cannot be placed`)
}

func keepsAResultAfterAStop(t *testing.T, c target) {
	ctx := limited(t)
	for _, code := range []int{0, 6} {
		job := shellJob(fmt.Sprint("kept-", code), fmt.Sprint("exit ", code))
		if c.fake != nil {
			c.fake.SetExitCodes(job.ID, "main", code)
		} else {
			sidecar := shellJob("", "exec sleep 600").TaskGroups[0].Tasks[0]
			sidecar.Name, sidecar.Lifecycle = "sidecar", &nomadapi.TaskLifecycle{Hook: "prestart", Sidecar: true}
			job.TaskGroups[0].Tasks = append(job.TaskGroups[0].Tasks, sidecar)
		}
		_, _ = c.RunJob(ctx, job) // its result is checked below
		_, err := c.StopJob(ctx, job.ID, nil)
		require.NoError(t, err)
		result, err := c.WaitForJob(ctx, job.ID)
		assert.Equal(t, code != 0, err != nil, err)
		assert.Equal(t, code, result.ExitCode)
	}
}

func meetsAnotherUser(t *testing.T, c target) {
	stop := func(id string, purge bool) error {
		_, err := c.StopJob(limited(t), id, &nomadapi.JobsDeleteParams{Purge: purge})
		return err
	}
	for id, test := range map[string]struct {
		interfere func(id string, release func()) error
		want      string
	}{
		"other-stops":  {func(id string, _ func()) error { return stop(id, false) }, "it was stopped"},
		"other-purges": {func(id string, _ func()) error { return stop(id, true) }, "it was purged"},
		"other-changes": {func(id string, _ func()) error {
			_, err := c.StartJob(limited(t), shellJob(id, "true"))
			return err
		}, "replaced by version 1"},
		"other-reuses": {func(id string, release func()) error {
			stopErr := stop(id, true)
			release()
			_, err := c.RunJob(limited(t), shellJob(id, "true"))
			return errors.Join(stopErr, err)
		}, "another job has its ID"},
	} {
		release := func() {}
		if c.fake != nil {
			release = c.fake.HoldJob(id)
		}
		result, err := c.RunJob(limited(t), shellJob(id, "exec sleep 600"),
			onRunning(func() { assert.NoError(t, test.interfere(id, release)) }))
		requireError(t, err, sdk.ErrFailed, test.want)
		assert.Equal(t, -1, result.ExitCode)
	}
}

func stopsOnCancel(t *testing.T, c target) {
	if c.fake != nil {
		c.fake.HoldJob("cancelled")
	}
	ctx, cancel := context.WithCancel(limited(t))
	defer cancel()
	result, err := c.RunJob(ctx, shellJob("cancelled", "exec sleep 600"), sdk.WithStopOnCancel(), onRunning(cancel))
	requireError(t, err, context.Canceled, "was stopped")
	allocation, err := c.Allocations.Get(limited(t), result.Allocations[0].ID)
	require.NoError(t, err)
	assert.Equal(t, nomadapi.AllocationClientStatusComplete, allocation.ClientStatus)
}

func refusesADeadService(t *testing.T, c target) {
	crash := newGate(t)
	job := serviceJob("dies", crash.await()+"; exit 1")
	allocID := deploy(t, c.Client, job)
	crash.open(t)
	if c.fake != nil {
		c.fake.FailTasks(job.ID)
	}
	awaitStatus(t, c.Client, allocID, nomadapi.AllocationClientStatusFailed)
	_, err := c.DeployJob(limited(t), job)
	requireError(t, err, sdk.ErrFailed, "exited with code 1")
	_, err = c.WaitForDeployment(limited(t), job.ID)
	assert.ErrorIs(t, err, sdk.ErrFailed)
}

func awaitStatus(t *testing.T, c *nomad.Client, allocID string, status nomadapi.AllocationClientStatus) {
	t.Helper()
	until(t, "an allocation to be "+string(status), func() bool {
		allocation, err := c.Allocations.Get(t.Context(), allocID)
		return err == nil && allocation.ClientStatus == status
	})
}

// loseReplies lets each request of an operation act, and breaks its connection.
func loseReplies(operation string) sdk.Option {
	return roundTripper(func(next http.RoundTripper, request *http.Request) (*http.Response, error) {
		response, err := next.RoundTrip(request)
		if err != nil || sdk.Operation(request.Context()) != operation {
			return response, err
		}
		return nil, errors.Join(io.ErrUnexpectedEOF, response.Body.Close())
	})
}

func settlesLostReplies(t *testing.T, c target) {
	ctx, runs := limited(t), map[string]bool{}
	for range 2 {
		result, err := c.RunJob(ctx, shellJob("unanswered", "true"), loseReplies("Jobs.Register"))
		require.NoError(t, err)
		runs[result.Tasks[0].AllocationID] = true
	}
	assert.Len(t, runs, 2)

	parent := idleJob("unanswered-parent")
	parent.ParameterizedJob = &nomadapi.ParameterizedJobConfig{}
	mustRegister(t, c.Client, parent)
	leaving, cancel := context.WithCancel(ctx)
	defer cancel()
	child, err := c.DispatchJob(leaving, parent.ID, nil, nil, loseReplies("Jobs.Dispatch"),
		roundTripper(func(next http.RoundTripper, request *http.Request) (*http.Response, error) {
			cancel()
			return next.RoundTrip(request)
		}))
	require.NoError(t, err)
	assert.Contains(t, child, parent.ID+"/dispatch-")
}

func plansAJob(t *testing.T, c target) {
	ctx, job := limited(t), sleeper("planned")
	plan := func() (string, nomadapi.DesiredUpdates, int) {
		reply, err := c.Jobs.Plan(ctx, job.ID, &nomadapi.JobPlanRequest{Job: job, Diff: true})
		require.NoError(t, err)
		return reply.Diff.Type, reply.Annotations.DesiredTGUpdates["work"], len(reply.FailedTGAllocs)
	}
	diff, updates, failed := plan()
	assert.Equal(t, []any{"Added", uint64(1), 0}, []any{diff, updates.Place, failed})
	_, err := c.Jobs.Get(ctx, job.ID)
	require.ErrorIs(t, err, sdk.ErrNotFound)

	deploy(t, c.Client, job)
	diff, updates, _ = plan()
	assert.Equal(t, []any{"None", uint64(1)}, []any{diff, updates.Ignore + updates.InPlaceUpdate})
	job.TaskGroups[0].Tasks[0].Env = map[string]string{"RELEASE": "2"}
	diff, updates, _ = plan()
	assert.Equal(t, []any{"Edited", uint64(1)}, []any{diff, updates.DestructiveUpdate})
	job.TaskGroups[0].Tasks[0].Resources.MemoryMB = 1 << 30
	_, _, failed = plan()
	assert.Equal(t, 1, failed)
}

func filtersAListing(t *testing.T, c target) {
	here := nomad.WithNamespace("filtered")
	addNamespace(t, c.Client, "filtered")
	for priority, id := range []string{"a and b", "c"} {
		job := idleJob(fmt.Sprint("job-", priority))
		job.Namespace, job.Priority, job.Meta = "filtered", 10+priority, map[string]string{"team": id, id[:1]: "set"}
		mustRegister(t, c.Client, job)
	}
	for filter, want := range map[string]string{
		`Priority == 10`: "job-0", `Meta.team == "a and b"`: "job-0", `Meta["team"] != "a and b"`: "job-1",
		`"c" in Meta`: "job-1", `Meta not contains "c"`: "job-0", `ID matches "1$" or Priority == 10`: "job-0job-1",
		`Datacenters contains "dc1" and Stop == true`: "", `ParentID is empty and Type == batch`: "job-0job-1",
	} {
		jobs, err := c.Jobs.List(limited(t), nil, here, nomad.WithFilter(filter))
		require.NoError(t, err, filter)
		got := ""
		for _, job := range jobs {
			got += job.ID
		}
		assert.Equal(t, want, got, filter)
	}
}
