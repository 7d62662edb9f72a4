package trainer_test

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
)

func TestStatusOf(t *testing.T) {
	const suspended = `, "status": {"conditions": [{"type": "Suspended", "status": "True"}]}}`
	jobs := func(list string) string { return `{"status": {"jobsStatus": [` + list + `]}}` }
	for body, want := range map[string]trainer.Status{
		`{}`:                                     trainer.StatusCreated,
		`{"spec": {"suspend": true}` + suspended: trainer.StatusSuspended,
		`{"spec": {"suspend": false}` + suspended:                                 trainer.StatusCreated,
		`{"status": {"conditions": [{"type": "Failed", "status": "False"}]}}`:     trainer.StatusCreated,
		jobs(`{"name": "node", "active": 1}`):                                     trainer.StatusCreated,
		jobs(`{"name": "model-initializer", "ready": 1}, {"name": "node"}`):       trainer.StatusCreated,
		jobs(`{"name": "node", "ready": 1}, {"name": "launcher", "ready": 1}`):    trainer.StatusRunning,
		jobs(`{"name": "prepare", "succeeded": 1}, {"name": "work", "ready": 1}`): trainer.StatusRunning,
	} {
		var job api.TrainJob
		require.NoError(t, sdk.Unmarshal([]byte(body), &job))
		assert.Equal(t, want, trainer.StatusOf(&job), body)
	}
	assert.Equal(t, trainer.StatusCreated, trainer.StatusOf(nil))
}

func TestWaitWatchesAndSurvivesFaults(t *testing.T) {
	ctx, srv, c := startDemo(t, sdk.WithAttempts(1), sdk.WithPollInterval(10*time.Millisecond))
	unavailable := refusal(http.StatusServiceUnavailable, "", "starting")
	srv.Script("TrainJobs.Get", unavailable)
	srv.Script("TrainJobs.Watch", sdktest.Disconnect(), unavailable, forbidden(nil))
	assert.Equal(t, trainer.StatusComplete, trainer.StatusOf(must(c.WaitForTrainJob(ctx, "demo"))(t)))
	assert.Equal(t, "metadata.name=demo", srv.Calls("TrainJobs.Watch")[0].Query.Get("fieldSelector"))
}

func TestWaitForOtherStatuses(t *testing.T) {
	ctx, _, c := start(t)
	must(c.RunTrainJob(ctx, demo()))(t)
	must(c.WaitForTrainJobStatus(ctx, "demo", trainer.StatusRunning))(t)
	_, err := c.WaitForTrainJobStatus(ctx, "demo", trainer.StatusSuspended)
	assert.ErrorIs(t, err, sdk.ErrFailed)
	_, err = c.WaitForTrainJobStatus(ctx, "demo", "running")
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.WaitForTrainJob(ctx, "other")
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

// lateContext passes its deadline when it is told to, and not by the clock.
type lateContext struct {
	context.Context
	done chan struct{}
}

func (c lateContext) Done() <-chan struct{} { return c.done }

func (c lateContext) Err() error {
	select {
	case <-c.done:
		return context.DeadlineExceeded
	default:
		return nil
	}
}

func TestDeadlineSaysWhatHeldTheJob(t *testing.T) {
	ctx, srv, c := start(t, sdk.WithPollInterval(time.Hour))
	srv.BlockTrainJob("demo", "FailedScheduling", "no GPU is free")
	must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "demo", Nodes: 8}))(t)
	late := lateContext{context.Background(), make(chan struct{})}
	job, err := c.WaitForTrainJob(late, "demo", sdk.WithProgress(func(p sdk.Progress) {
		if p.Message == "" {
			close(late.done)
		}
	}))
	require.ErrorIs(t, err, context.DeadlineExceeded)
	assert.Regexp(t, `Created: Pod demo-node-0-\d-\d+: FailedScheduling: no GPU is free\)$`,
		err.Error(), "once, not for each pod")
	assert.Equal(t, "demo", job.Metadata.Name)
}

func TestPollingWaitNoticesDeletion(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Handle("TrainJobs.List", forbidden)
	srv.HoldTrainJob("demo")
	_, err := c.RunTrainJob(ctx, demo(), sdk.WithProgress(func(p sdk.Progress) {
		if p.State == string(trainer.StatusRunning) {
			assert.NoError(t, c.DeleteTrainJob(ctx, "demo"))
		}
	}))
	assert.ErrorIs(t, err, sdk.ErrNotFound)
	assert.ErrorContains(t, err, "deleted or replaced while Running")
}

func TestProgressShowsWhatTrainingReports(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetManual(true)
	job := must(c.StartTrainJob(ctx, demo()))(t)
	job.Status = &api.TrainJobStatus{
		JobsStatus: []api.ChildJobStatus{{Name: "node", Ready: 1}},
		TrainerStatus: &api.TrainerStatus{
			ProgressPercentage: new(40), EstimatedRemainingSeconds: new(90), Metrics: []api.Metric{{Name: "loss", Value: "0.3"}},
		},
	}
	must(c.TrainJobs.UpdateStatus(ctx, "default", "demo", job, nil))(t)
	var shown string
	must(c.WaitForTrainJobStatus(ctx, "demo", trainer.StatusRunning, sdk.WithProgress(func(p sdk.Progress) {
		shown = p.String()
	})))(t)
	assert.Equal(t, `TrainJob "demo": Running (40/100): loss=0.3, 1m30s left`, shown)
}

func TestUnreadableLogDoesNotEndTheWait(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Handle("Pods.Logs", forbidden)
	var out bytes.Buffer
	must(c.RunTrainJob(ctx, demo(), trainer.WithLogs(&out), sdk.WithProgress(func(p sdk.Progress) {
		fmt.Fprintln(&out, p)
	})))(t)
	assert.Regexp(t, "the log cannot be read: .*RBAC says no\n.*Complete\n$", out.String())
}

func TestFailedCleanupIsReported(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Handle("TrainJobs.Delete", forbidden)
	ctx, cancel := context.WithCancel(ctx)
	_, err := c.RunTrainJob(ctx, demo(), sdk.WithStopOnCancel(), sdk.WithProgress(func(sdk.Progress) { cancel() }))
	require.ErrorIs(t, err, context.Canceled)
	assert.ErrorContains(t, err, "may still be running")
}

func TestWaitSurvivesACleanRestart(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("TrainJobs.Watch", reply(""), forbidden(nil),
		refusal(http.StatusUnauthorized, "Unauthorized", ""))
	srv.Handle("TrainJobs.Get", forbidden)
	must(c.RunTrainJob(ctx, demo(), sdk.WithPollInterval(time.Hour)))(t)
}

func TestRunFollowsAJobIntoItsCustomizedNamespace(t *testing.T) {
	ctx, _, c := start(t)
	job := must(c.RunTrainJob(ctx, trainer.TrainJobRequest{Customize: func(job *api.TrainJob) {
		job.Metadata.Namespace = "other"
	}}))(t)
	assert.Equal(t, "other", job.Metadata.Namespace)
}

func TestLostReplyDoesNotAdoptAnOlderJob(t *testing.T) {
	ctx, srv, c := startDemo(t)
	srv.Script("TrainJobs.Create", sdktest.LoseReply())
	_, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Customize: func(job *api.TrainJob) {
		job.Metadata.Name = "demo"
	}})
	assert.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
}

func TestCancelBeforeTheFirstPollStillCleansUp(t *testing.T) {
	ctx, srv, c := startDemo(t)
	srv.HoldTrainJob("demo")
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	_, err := c.WaitForTrainJob(cancelled, "demo", sdk.WithStopOnCancel())
	require.ErrorIs(t, err, context.Canceled)
	_, err = c.GetTrainJob(ctx, "demo")
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}
