package lightning_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func groupRequest() *lightningapi.CreateMultiMachineJobRequest {
	return &lightningapi.CreateMultiMachineJobRequest{Name: "train", Machines: 2, Spec: imageSpec()}
}

func TestRunJob(t *testing.T) {
	ctx, srv, c := start(t)
	var states []string
	request := jobRequest()
	job, err := c.RunJob(ctx, teamspace, request, recordStates(&states))
	require.NoError(t, err)
	assert.Equal(t, lightningapi.JobStateCompleted, job.State)
	assert.Equal(t, []string{"pending", "running", "completed"}, states)
	assert.JSONEq(t,
		`{"name": "train", "spec": {"image": "python:3.13", "command": "python train.py", "entrypoint": "sh -c",
		"env": [{"name": "COMPUTEKIT_REQUEST_ID", "value": "`+string(job.Spec.Env[0].Value)+`"}],
		"instanceName": "cpu-4", "clusterId": "lightning-cloud"}}`, sentBody(srv, "Jobs.Create"))
	assert.Equal(t, jobRequest(), request, "the caller's request is left alone")

	srv.FailWorkload("train", "exit code 137")
	job, err = c.RunJob(ctx, teamspace, request)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "exit code 137")
	assert.Equal(t, lightningapi.JobStateFailed, job.State)
}

func TestAJobFromAStudioRunsInItsCloudAccount(t *testing.T) {
	ctx, _, c := start(t)
	source, err := c.CreateStudio(ctx, teamspace, &lightningapi.CreateStudioRequest{Name: "dev", CloudAccountID: "ours"})
	require.NoError(t, err)
	job, err := c.RunJob(ctx, teamspace, &lightningapi.CreateJobRequest{
		Spec: &lightningapi.JobSpec{StudioID: source.ID, Command: "make", InstanceName: "cpu-4"},
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"ours", ""}, []string{job.Spec.CloudAccountID, job.Spec.Entrypoint})
}

func TestBadJobsAreRefusedBeforeAnyRequest(t *testing.T) {
	ctx, srv, c := start(t)
	for _, request := range []*lightningapi.CreateJobRequest{
		nil, {}, {Spec: &lightningapi.JobSpec{InstanceName: "cpu-4"}}, {Spec: &lightningapi.JobSpec{Image: "a"}},
		{Spec: &lightningapi.JobSpec{Image: "a", StudioID: "b", InstanceName: "cpu-4"}},
	} {
		_, err := c.RunJob(ctx, teamspace, request)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
	_, err := c.RunMultiMachineJob(ctx, teamspace, &lightningapi.CreateMultiMachineJobRequest{Spec: imageSpec()})
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	assert.Empty(t, srv.Calls())
}

func TestCreatingAJobIsNeverReplayed(t *testing.T) {
	for _, fault := range []sdktest.Reply{
		sdktest.Disconnect(), unavailable, refusal(500, 13, "oops"), reply(`{}`),
	} {
		ctx, srv, c := start(t)
		srv.Script("Jobs.Create", fault)
		srv.Script("MultiMachineJobs.Create", fault)
		_, err := c.RunJob(ctx, teamspace, jobRequest())
		assert.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
		_, err = c.RunMultiMachineJob(ctx, teamspace, groupRequest())
		assert.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
		assert.Len(t, srv.Calls("Jobs.Create", "MultiMachineJobs.Create"), 2)
	}
}

func TestACreatedJobIsReturnedWithALaterError(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("Jobs.Get", forbidden)
	job, err := c.RunJob(ctx, teamspace, jobRequest())
	require.ErrorIs(t, err, sdk.ErrForbidden)
	assert.Equal(t, "job-1", job.ID)

	waiting, cancel := context.WithCancel(ctx)
	defer cancel()
	job, err = c.WaitForJob(waiting, teamspace, job.ID, sdk.WithProgress(func(sdk.Progress) { cancel() }))
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, lightningapi.JobStatePending, job.State)
}

func TestStopJob(t *testing.T) {
	ctx, srv, c := start(t)
	srv.HoldJob("train")
	job, err := c.StartJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	assert.Equal(t, lightningapi.JobStateRunning, job.State)
	for range 2 {
		job, err = c.StopJob(ctx, teamspace, job.ID)
		require.NoError(t, err)
		assert.Equal(t, lightningapi.JobStateStopped, job.State)
	}
	require.Len(t, srv.Calls("Jobs.Update"), 1)
	assert.JSONEq(t, `{"state": "stop"}`, sentBody(srv, "Jobs.Update"))
	_, err = c.WaitForJob(ctx, teamspace, job.ID)
	require.ErrorIs(t, err, sdk.ErrFailed)

	srv.Script("Jobs.Get", reply(`{"state": "running"}`), reply(`{"state": "completed"}`))
	srv.Script("Jobs.Update", wrongState)
	job, err = c.StopJob(ctx, teamspace, "just-ending")
	require.NoError(t, err)
	assert.Equal(t, lightningapi.JobStateCompleted, job.State)
}

func TestMultiMachineJobs(t *testing.T) {
	ctx, srv, c := start(t)
	var reports []string
	job, err := c.RunMultiMachineJob(ctx, teamspace, groupRequest(), sdk.WithProgress(func(p sdk.Progress) {
		reports = append(reports, p.String())
	}))
	require.NoError(t, err)
	assert.Equal(t, []string{
		`multi-machine job "train": pending (0/2)`, `multi-machine job "train": running (2/2)`,
		`multi-machine job "train": completed`,
	}, reports)
	assert.Len(t, collect(t, c.Jobs.All(ctx, teamspace, &lightningapi.JobsListParams{MultiMachineJobID: job.ID})), 2)

	srv.HoldJob("train")
	job, err = c.StartMultiMachineJob(ctx, teamspace, groupRequest())
	require.NoError(t, err)
	job, err = c.StopMultiMachineJob(ctx, teamspace, job.ID)
	require.NoError(t, err)
	assert.Equal(t, lightningapi.MultiMachineJobStateStopped, job.State)

	srv.Script("MultiMachineJobs.Get", reply(`{"state": "MultiMachineJob_STATE_STOP"}`),
		reply(`{"state": "failed", "status": {"message": "rank 1 died"}}`))
	_, err = c.WaitForMultiMachineJob(ctx, teamspace, "bare-words")
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "rank 1 died")
}

func TestAJobThatIsStoppingIsOnlyWaitedFor(t *testing.T) {
	ctx, srv, c := start(t)
	running, stopping := reply(`{"state": "running"}`), reply(`{"state": "stopping"}`)
	stopped := reply(`{"state": "stopped"}`)
	srv.Script("Jobs.Get", stopping, stopped, running, stopping, stopped)
	srv.Script("Jobs.Update", wrongState)
	for requests := range 2 {
		job, err := c.StopJob(ctx, teamspace, "job")
		require.NoError(t, err)
		assert.Equal(t, lightningapi.JobStateStopped, job.State)
		assert.Len(t, srv.Calls("Jobs.Update"), requests)
	}
}

func TestStopOnCancel(t *testing.T) {
	ctx, srv, c := start(t, sdk.WithStopOnCancel())
	srv.HoldJob("train")
	running, cancel := context.WithCancel(ctx)
	defer cancel()
	group, err := c.RunMultiMachineJob(running, teamspace, groupRequest(), sdk.WithProgress(func(sdk.Progress) {
		cancel()
	}))
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, lightningapi.MultiMachineJobStateStopped, group.State)

	// The context ends while the job is being created.
	job, err := c.StartJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	creating, cancel := context.WithCancel(ctx)
	defer cancel()
	srv.Handle("Jobs.Create", func(*sdktest.Request) sdktest.Reply {
		cancel()
		return replyWith(job)
	})
	job, err = c.RunJob(creating, teamspace, jobRequest())
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, lightningapi.JobStateStopped, job.State)
}
