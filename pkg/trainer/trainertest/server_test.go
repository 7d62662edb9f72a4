package trainertest_test

import (
	"io"
	"testing"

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
