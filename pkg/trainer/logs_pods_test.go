package trainer_test

import (
	"context"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// runningNode returns the pod of a running job, and leaves the rest to the test.
func runningNode(t *testing.T) (context.Context, *trainertest.Server, *trainer.Client, *api.Pod) {
	ctx, srv, c := startDemo(t)
	srv.HoldTrainJob("demo")
	must(c.WaitForTrainJobStatus(ctx, "demo", trainer.StatusRunning))(t)
	srv.SetManual(true)
	return ctx, srv, c, must(c.GetTrainJob(ctx, "demo"))(t).Steps[0].Pod
}

func successor(pod *api.Pod) api.Pod {
	meta := *pod.Metadata
	meta.Name, meta.UID = "next", "next"
	meta.CreationTimestamp, meta.DeletionTimestamp = meta.CreationTimestamp.Add(time.Minute), time.Time{}
	return api.Pod{Metadata: &meta, Spec: pod.Spec, Status: &api.PodStatus{Phase: api.PodPhaseSucceeded}}
}

func podList(pods ...api.Pod) sdktest.Reply {
	return sdktest.JSON(http.StatusOK, api.PodList{Items: pods})
}

func logLine(text string) sdktest.Reply {
	return reply("2026-01-31T12:00:01Z " + text + "\n")
}

func TestFollowContinuesAfterACleanExitForASuspension(t *testing.T) {
	ctx, srv, c, pod := runningNode(t)
	pod.Metadata.DeletionTimestamp, pod.Status = time.Now(), &api.PodStatus{Phase: api.PodPhaseSucceeded}
	srv.Script("Pods.List", podList(*pod), podList(*pod), podList(), podList(successor(pod)), podList(successor(pod)))
	srv.Script("Pods.Logs", logLine("checkpoint saved"), logLine("resumed"))
	assert.Equal(t, "checkpoint saved\nresumed\n", readAll(t, follow(ctx, t, c)))
}

func TestPodsOfASuspensionDoNotMakeAJobRunning(t *testing.T) {
	ctx, srv, c, pod := runningNode(t)
	// as under Trainer 2.0.0
	must(c.TrainJobs.MergePatchStatus(ctx, "default", "demo", map[string]any{"status": nil}, nil))(t)
	require.Equal(t, trainer.StatusRunning, must(c.GetTrainJob(ctx, "demo"))(t).Status)
	pod.Metadata.DeletionTimestamp = time.Now()
	srv.Script("Pods.List", podList(*pod))
	assert.Equal(t, trainer.StatusCreated, must(c.GetTrainJob(ctx, "demo"))(t).Status)
}

func TestFollowLeavesALostNode(t *testing.T) {
	unreachable := func(r *sdktest.Request) sdktest.Reply {
		if r.PathValue("name") == "next" {
			return logLine("elsewhere")
		}
		return refusal(http.StatusInternalServerError, "", "dial tcp: no route to host")
	}
	t.Run("for the next pod", func(t *testing.T) {
		ctx, srv, c, pod := runningNode(t)
		srv.Script("Pods.List", podList(*pod))
		srv.Handle("Pods.List", func(*sdktest.Request) sdktest.Reply { return podList(*pod, successor(pod)) })
		srv.Script("Pods.Logs", logLine("before"))
		srv.Handle("Pods.Logs", unreachable)
		text, err := io.ReadAll(follow(ctx, t, c))
		assert.Equal(t, "before\nelsewhere\n", string(text))
		assert.ErrorIs(t, err, sdk.ErrExpired, "what the lost node held is missing")
	})
	t.Run("with an error once the job is over", func(t *testing.T) {
		ctx, srv, c, _ := runningNode(t)
		status := &api.TrainJobStatus{
			Conditions: []api.Condition{{Type: "Failed", Status: api.ConditionStatusTrue, LastTransitionTime: time.Now()}},
		}
		must(c.TrainJobs.MergePatchStatus(ctx, "default", "demo", map[string]any{"status": status}, nil))(t)
		srv.Handle("Pods.Logs", unreachable)
		_, err := io.ReadAll(follow(ctx, t, c))
		assert.ErrorContains(t, err, "out of reach")
		assert.ErrorContains(t, err, "no route to host")
	})
}

func TestFollowSurvivesAKubeletThatHasForgottenThePod(t *testing.T) {
	ctx, srv, c := startDemo(t)
	srv.HoldTrainJob("demo")
	srv.SetLogs("demo", "kept\n")
	srv.Script("Pods.Logs",
		refusal(http.StatusNotFound, "NotFound", "the server could not find the requested resource ( pods/log demo)"))
	assert.Equal(t, "kept\n", readAll(t, io.LimitReader(follow(ctx, t, c), 5)))
}

func TestFollowSurvivesTheRefusalsOfAStartingServer(t *testing.T) {
	ctx, srv, c, _ := runningNode(t)
	srv.Script("Pods.Logs", logLine("before"), reply("2026-01-31T12:00:02Z after\n"))
	srv.Script("Pods.Get", forbidden(nil), forbidden(nil))
	assert.Equal(t, "before\nafter\n", readAll(t, io.LimitReader(follow(ctx, t, c), 13)))
}

func TestFollowConfirmsTheEndOfAStoppedContainer(t *testing.T) {
	ctx, srv, c := start(t)
	must(c.RunTrainJob(ctx, demo()))(t)
	srv.Script("Pods.Logs", sdktest.Raw(func(w http.ResponseWriter, _ *http.Request) {
		_ = http.NewResponseController(w).Flush() // as a proxy whose backend has died, it states no length
		_, _ = io.WriteString(w, "2026-01-31T12:00:01Z first\n")
	}), reply("2026-01-31T12:00:01Z first\n2026-01-31T12:00:02Z second\n"))
	assert.Equal(t, "first\nsecond\n", readAll(t, follow(ctx, t, c)))
}

func TestFollowReportsAPodThatWentDuringAnOutage(t *testing.T) {
	ctx, srv, c, _ := runningNode(t)
	srv.Handle("Pods.Logs", func(*sdktest.Request) sdktest.Reply {
		assert.NoError(t, c.DeleteTrainJob(ctx, "demo"))
		return refusal(http.StatusServiceUnavailable, "", "restarting")
	})
	_, err := io.ReadAll(must(c.FollowTrainJobLogs(ctx, "demo", "", sdk.WithAttempts(1)))(t))
	assert.ErrorIs(t, err, sdk.ErrExpired)
}
