package trainertest_test

import (
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// How the fake stores and serves objects is tested beside a real server, in e2e/trainer.

func start(t *testing.T) (*trainertest.Server, *trainer.Client) {
	srv := trainertest.NewServer()
	t.Cleanup(func() {
		srv.Close()
		assert.NoError(t, srv.Err())
	})
	c, err := trainer.NewClient(srv.Options()...)
	require.NoError(t, err)
	return srv, c
}

func TestControllersFollowTheSettings(t *testing.T) {
	srv, c := start(t)
	ctx := t.Context()
	settled := func() (job *trainer.TrainJobSummary) {
		for range 4 {
			var err error
			job, err = c.GetTrainJob(ctx, "demo")
			require.NoError(t, err)
		}
		return job
	}
	srv.BlockTrainJob("demo", "FailedScheduling", "full")
	_, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "demo", Runtime: "torchtune", Nodes: 2})
	require.NoError(t, err)
	assert.Equal(t, trainer.StatusCreated, settled().Status)

	srv.ReleaseTrainJob("demo")
	srv.HoldTrainJob("demo")
	job := settled()
	assert.Equal(t, trainer.StatusRunning, job.Status)
	require.Len(t, job.Steps, 4)
	assert.Equal(t, api.PodPhaseSucceeded, job.Steps[0].Phase)

	pod := job.Steps[3].Pod.Metadata.Name
	srv.AddPodLogs("default", pod, "last words")
	logs, err := c.Pods.Logs(ctx, "default", pod, &api.PodsLogsParams{TailLines: new(1)})
	require.NoError(t, err)
	defer logs.Close()
	text, err := io.ReadAll(logs)
	require.NoError(t, err)
	assert.Equal(t, "last words\n", string(text))

	_, err = c.SuspendTrainJob(ctx, "demo")
	require.NoError(t, err)
	assert.Equal(t, trainer.StatusSuspended, settled().Status)
	assert.Empty(t, settled().Steps)
	_, err = c.ResumeTrainJob(ctx, "demo")
	require.NoError(t, err)
	assert.Equal(t, trainer.StatusRunning, settled().Status)
	srv.ReleaseTrainJob("demo")
	assert.Equal(t, trainer.StatusComplete, settled().Status)
}

func TestRefusals(t *testing.T) {
	_, c := start(t)
	_, err := c.StartTrainJob(t.Context(),
		trainer.TrainJobRequest{Runtime: "missing", RuntimeKind: api.RuntimeKindCluster})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorContains(t, err, "admission webhook")
	for _, params := range []api.TrainJobsListParams{
		{FieldSelector: "spec.runtimeRef.name=a"}, {LabelSelector: "a in"}, {Continue: "made-up"},
	} {
		_, err = c.TrainJobs.List(t.Context(), "default", &params)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
	for _, meta := range []api.ObjectMeta{{}, {Name: "1.x"}, {Name: "a", Namespace: "other"}} {
		_, err = c.TrainJobs.Create(t.Context(), "default", &api.TrainJob{Metadata: &meta}, nil)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
}

func TestClockGivesTimesAndDeadlines(t *testing.T) {
	srv, c := start(t)
	began := time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	srv.SetClock(func() time.Time { return began })
	srv.HoldTrainJob("demo")
	_, err := c.StartTrainJob(t.Context(), trainer.TrainJobRequest{Name: "demo", Deadline: time.Hour})
	require.NoError(t, err)
	_, err = c.WaitForTrainJobStatus(t.Context(), "demo", trainer.StatusRunning)
	require.NoError(t, err)
	summary, err := c.GetTrainJob(t.Context(), "demo")
	require.NoError(t, err)
	assert.Equal(t, began, summary.Job.Metadata.CreationTimestamp.UTC())
	assert.Equal(t, began, summary.Steps[0].Pod.Status.ContainerStatuses[0].State.Running.StartedAt.UTC())

	later := began.Add(2 * time.Hour)
	srv.SetClock(func() time.Time { return later })
	job, err := c.WaitForTrainJob(t.Context(), "demo")
	require.ErrorContains(t, err, "DeadlineExceeded")
	assert.Equal(t, later, job.Status.Conditions[0].LastTransitionTime.UTC())
}

func TestFiltersWorkOrAreReported(t *testing.T) {
	srv := trainertest.NewServer()
	defer srv.Close()
	c, err := trainer.NewClient(srv.Options()...)
	require.NoError(t, err)
	_, err = c.RunTrainJob(t.Context(), trainer.TrainJobRequest{})
	require.NoError(t, err)
	pods, err := c.Pods.List(t.Context(), "default", &api.PodsListParams{FieldSelector: "status.phase=Succeeded"})
	require.NoError(t, err)
	logs, err := c.Pods.Logs(t.Context(), "default", pods.Items[0].Metadata.Name, &api.PodsLogsParams{LimitBytes: 5})
	require.NoError(t, err)
	defer logs.Close()
	text, err := io.ReadAll(logs)
	require.NoError(t, err)
	assert.Equal(t, "epoch", string(text))
	_, err = c.Pods.List(t.Context(), "default", &api.PodsListParams{FieldSelector: "spec.priority=1"})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	require.NoError(t, srv.Err())

	_, err = c.Pods.List(t.Context(), "default", &api.PodsListParams{FieldSelector: "spec.hostNetwork=true"})
	require.NoError(t, err)
	assert.ErrorContains(t, srv.Err(), "spec.hostNetwork")
}

func TestDeletedJobLeavesItsJobSetAndThenTerminatingPods(t *testing.T) {
	srv, c := start(t)
	ctx := t.Context()
	srv.HoldTrainJob("demo")
	_, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "demo"})
	require.NoError(t, err)
	for range 2 {
		_, err = c.TrainJobs.Get(ctx, "default", "demo")
		require.NoError(t, err)
	}
	_, err = c.TrainJobs.Delete(ctx, "default", "demo", nil)
	require.NoError(t, err)
	_, err = c.JobSets.Get(ctx, "default", "demo")
	require.NoError(t, err)
	var terminating []bool
	for range 3 {
		pods, err := c.Pods.List(ctx, "default", nil)
		require.NoError(t, err)
		for _, pod := range pods.Items {
			terminating = append(terminating, !pod.Metadata.DeletionTimestamp.IsZero())
		}
	}
	assert.Equal(t, []bool{false, true}, terminating)
}
