package nomadjobs_test

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/nomadjobs"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

var etl = jobs.Spec{Name: "etl", Command: []string{"true"}}

func newTarget(t *testing.T) (*nomadtest.Server, *nomad.Client, *jobs.Target) {
	t.Helper()
	fake := nomadtest.NewServer()
	t.Cleanup(func() {
		fake.Close()
		assert.NoError(t, fake.Err())
	})
	client, err := nomad.NewClient(fake.Options()...)
	require.NoError(t, err)
	target, err := nomadjobs.New(client, fake.Options()...)
	require.NoError(t, err)
	return fake, client, target
}

func list(t *testing.T, target *jobs.Target) (all []*jobs.Status) {
	t.Helper()
	for status, err := range target.List(t.Context(), nil) {
		require.NoError(t, err)
		all = append(all, status)
	}
	return all
}

func TestListingTakesRequestsByThePage(t *testing.T) {
	const count, pageSize = 1000, 500
	fake, _, target := newTarget(t)
	var (
		stubs       []nomadapi.JobStub
		allocations []nomadapi.AllocationStub
	)
	for i := range count {
		id := fmt.Sprint("job-", i)
		stubs = append(stubs, nomadapi.JobStub{
			ID: id, Namespace: "default", Status: nomadapi.JobStatusDead, CreateIndex: 1,
			Meta: map[string]string{"computekit_fingerprint": "f", "computekit_nodes": "1"},
		})
		exit := nomadapi.TaskEvent{Type: nomadapi.TaskEventTypeTerminated, ExitCode: i % 2}
		allocations = append(allocations, nomadapi.AllocationStub{
			ID: id, Name: id + ".computekit[0]", JobID: id, Namespace: "default", CreateIndex: 2,
			ClientStatus: nomadapi.AllocationClientStatusComplete,
			TaskStates:   map[string]nomadapi.TaskState{"main": {Events: []nomadapi.TaskEvent{exit}}},
		})
	}
	page := func(items any) sdktest.Reply { return sdktest.JSON(http.StatusOK, items) }
	const next = "X-Nomad-NextToken"
	fake.Script("Jobs.List", page(stubs[:pageSize]).WithHeader(next, "more"), page(stubs[pageSize:]))
	fake.Script("Allocations.List", page(allocations[:pageSize]).WithHeader(next, "more"), page(allocations[pageSize:]))

	all := list(t, target)
	require.Len(t, all, count)
	for i, status := range all {
		require.Equal(t, i%2, status.ExitCode)
	}
	assert.Len(t, fake.Calls(), 2*count/pageSize)
}

func TestListingAllNamespacesGivesEachJobsOwnHandle(t *testing.T) {
	fake, client, target := newTarget(t)
	require.NoError(t, client.Namespaces.Create(t.Context(), &nomadapi.Namespace{Name: "team"}))
	team, err := jobs.Open(t.Context(), "nomad", append(fake.Options(), nomad.WithNamespace("team"))...)
	require.NoError(t, err)
	assert.Equal(t, "nomad://team", team.String())
	succeeded, err := target.Run(t.Context(), etl)
	require.NoError(t, err)
	fake.HoldJob(etl.Name)
	job, err := team.Submit(t.Context(), etl)
	require.NoError(t, err)
	_, err = job.Cancel(t.Context())
	require.NoError(t, err)

	everywhere, err := nomadjobs.New(client, nomad.WithNamespace(nomad.AllNamespaces))
	require.NoError(t, err)
	states := map[string]jobs.State{}
	for _, status := range list(t, everywhere) {
		states[status.Handle] = status.State
		_, err := jobs.Attach(t.Context(), status.Handle, fake.Options()...)
		require.NoError(t, err)
	}
	assert.Equal(t, map[string]jobs.State{succeeded.Handle: jobs.Succeeded, job.Handle(): jobs.Cancelled}, states)
	_, err = everywhere.Submit(t.Context(), etl)
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}

func TestAStoredHandleFindsItsRun(t *testing.T) {
	fake, client, _ := newTarget(t)
	_, err := client.RunJob(t.Context(), &nomadapi.Job{
		ID:   "etl",
		Meta: map[string]string{"computekit_fingerprint": "0123456789abcdef0123456789abcdef", "computekit_nodes": "1"},
		TaskGroups: []nomadapi.TaskGroup{
			{Name: "computekit", Tasks: []nomadapi.Task{{Name: "main", Driver: "exec"}}},
		},
	})
	require.NoError(t, err)
	job, err := jobs.Attach(t.Context(), "etl/3-01234567@nomad://default", fake.Options()...)
	require.NoError(t, err)
	_, err = job.Wait(t.Context())
	assert.NoError(t, err)
}

// Logs opens a node's log once, when the node leaves the queue, so a node that left it too soon would lose its log.
func TestADisconnectedNodeIsQueuedUntilItsTaskHasStarted(t *testing.T) {
	fake, _, target := newTarget(t)
	job, err := target.Submit(t.Context(), etl)
	require.NoError(t, err)
	for want, task := range map[jobs.State]nomadapi.TaskState{jobs.Queued: {}, jobs.Running: {StartedAt: fake.Now()}} {
		fake.Script("Jobs.ListAllocations", sdktest.JSON(http.StatusOK, []nomadapi.AllocationStub{{
			ID: "a", Name: "etl.computekit[0]", JobID: "etl", NodeName: "edge",
			ClientStatus: nomadapi.AllocationClientStatusUnknown, TaskStates: map[string]nomadapi.TaskState{"main": task},
		}}))
		status, err := job.Status(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, status.Nodes[0].State)
		assert.Equal(t, "the node edge is disconnected", status.Reason)
	}
}

func TestAJobMadeInAnotherWayIsLeftAlone(t *testing.T) {
	fake, client, target := newTarget(t)
	_, err := client.StartJob(t.Context(), &nomadapi.Job{
		ID: "etl", TaskGroups: []nomadapi.TaskGroup{{Name: "a", Tasks: []nomadapi.Task{{Name: "b", Driver: "exec"}}}},
	})
	require.NoError(t, err)
	_, err = target.Submit(t.Context(), etl)
	require.ErrorIs(t, err, sdk.ErrConflict)
	assert.Empty(t, fake.Calls("Jobs.Update"))
	assert.Empty(t, list(t, target))
}

func TestADeadSubmittersLockTimesOut(t *testing.T) {
	_, client, target := newTarget(t)
	lock := &nomadapi.Variable{Items: map[string]sdk.Secret{"owner": "another"}}
	_, err := client.Variables.Put(t.Context(), "computekit/jobs/etl", lock)
	require.NoError(t, err)
	_, err = target.Run(t.Context(), etl)
	require.NoError(t, err)
	_, err = client.Variables.Get(t.Context(), "computekit/jobs/etl")
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func TestATokenWithoutVariablesCanRunAndDelete(t *testing.T) {
	fake, _, target := newTarget(t)
	denied := sdktest.Text(http.StatusForbidden, "Permission denied")
	fake.Script("Variables.CompareAndSet", denied)
	fake.Script("Variables.Delete", denied)
	job, err := target.Submit(t.Context(), etl)
	require.NoError(t, err)
	require.NoError(t, job.Delete(t.Context()))
	assert.Empty(t, list(t, target))
}

func TestRequestForAnImageWithGPUs(t *testing.T) {
	_, _, target := newTarget(t)
	request, err := target.DryRun(t.Context(), jobs.Spec{
		Image: "torch", Command: []string{"python", "${x}"}, GPUs: 2, GPUModel: "A10", CPUs: 4, Memory: 1<<30 + 1,
	})
	require.NoError(t, err)
	task := request.(*nomadapi.Job).TaskGroups[0].Tasks[0]
	assert.Equal(t, "docker", task.Driver)
	assert.Equal(t,
		map[string]any{"image": "torch", "entrypoint": []string{"python"}, "args": []string{`${"$"}{x}`}}, task.Config)
	assert.Equal(t, 4, task.Resources.Cores)
	assert.Equal(t, 1025, task.Resources.MemoryMB)
	gpus := task.Resources.Devices[0]
	assert.EqualValues(t, 2, gpus.GetCount())
	assert.Regexp(t, gpus.Constraints[0].RTarget, "NVIDIA A10")
	assert.NotRegexp(t, gpus.Constraints[0].RTarget, "NVIDIA A100-SXM4-80GB")
}

func TestWhatCannotBeHonouredIsRefused(t *testing.T) {
	fake, _, target := newTarget(t)
	for field, spec := range map[string]jobs.Spec{
		"CPUs":    {Command: etl.Command, CPUs: 0.5},
		"Command": {Command: []string{"cat", "cafe\u0301"}},
	} {
		_, err := target.Submit(t.Context(), spec)
		require.ErrorIs(t, err, errors.ErrUnsupported)
		require.ErrorContains(t, err, field)
	}
	_, err := target.Submit(t.Context(), jobs.Spec{Command: etl.Command, Customize: func(request any) error {
		request.(*nomadapi.Job).TaskGroups[0].Name = "mine"
		return nil
	}})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	for _, url := range []string{"nomad://a/b", "nomad://agent.example.com", "nomad?driver=java", "nomad?region=eu"} {
		_, err := jobs.Open(t.Context(), url, fake.Options()...)
		require.ErrorIs(t, err, sdk.ErrInvalid, url)
	}
	assert.Empty(t, fake.Calls())
}
