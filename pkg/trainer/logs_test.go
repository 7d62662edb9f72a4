package trainer_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
)

func readAll(t *testing.T, logs io.ReadCloser) string {
	defer logs.Close()
	return string(must(io.ReadAll(logs))(t))
}

func TestFollowResumesWithNoLossOrRepeat(t *testing.T) {
	ctx, srv, c := start(t)
	must(c.RunTrainJob(ctx, demo()))(t)
	cut := func(text string) sdktest.Reply {
		return sdktest.Raw(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, text)
			_ = http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		})
	}
	const first, second = "2026-01-31T12:00:01.5Z ", "2026-01-31T12:00:02.5Z "
	srv.Script("Pods.Logs",
		cut(first+"a\n"+second+"same\n"+second+"sa"),
		cut(second+"same\n"+second+"same\n2026-01-"),
		sdktest.Text(http.StatusOK, second+"same\n"+second+"same\n"+second+"same\n"))
	assert.Equal(t, "a\nsame\nsame\nsame\n", readAll(t, must(c.FollowTrainJobLogs(ctx, "demo", ""))(t)))
	assert.Equal(t, "2026-01-31T12:00:02Z", srv.Calls("Pods.Logs")[1].Query.Get("sinceTime"))
}

func TestFollowGoesOnAfterARestart(t *testing.T) {
	ctx, srv, c := start(t)
	srv.HoldTrainJob("demo")
	must(c.StartTrainJob(ctx, demo()))(t)
	must(c.WaitForTrainJobStatus(ctx, "demo", trainer.StatusRunning))(t)
	srv.SetManual(true)
	pod := must(c.GetTrainJob(ctx, "demo"))(t).Steps[0].Pod
	pod.Status.Phase = api.PodPhaseSucceeded
	pod.Status.ContainerStatuses[0].RestartCount = 1
	pod.Status.ContainerStatuses[0].State = &api.ContainerState{Terminated: &api.ContainerStateTerminated{}}

	var restarted atomic.Bool
	srv.Handle("Pods.Logs", func(r *sdktest.Request) sdktest.Reply {
		switch {
		case !restarted.Swap(true):
			_, err := c.Pods.UpdateStatus(ctx, "default", pod.Metadata.Name, pod, nil)
			assert.NoError(t, err)
			return sdktest.Text(http.StatusOK, "2026-01-31T12:00:01Z start\n")
		case r.URL.Query().Has("previous"):
			return sdktest.Text(http.StatusOK, "2026-01-31T12:00:01Z start\n2026-01-31T12:00:02Z crash\n")
		default:
			return sdktest.Text(http.StatusOK, "2026-01-31T12:00:02.5Z start again\n")
		}
	})
	assert.Equal(t, "start\ncrash\nstart again\n", readAll(t, must(c.FollowTrainJobLogs(ctx, "demo", ""))(t)))
}

func TestFollowLongLinesUnderMPI(t *testing.T) {
	ctx, srv, c := start(t)
	text := strings.Repeat("\r42% ", 50_000) + "\n\n 2026-01-31T12:00:01Z\n"
	srv.SetLogs("demo", text)
	must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "demo", Runtime: "deepspeed-distributed", Nodes: 3}))(t)
	assert.Equal(t, text, readAll(t, must(c.FollowTrainJobLogs(ctx, "demo", ""))(t)))
	assert.Contains(t, srv.Calls("Pods.Logs")[0].PathValues["name"], "demo-launcher-")
}

func TestFollowRefusesAStepThatWillNotCome(t *testing.T) {
	ctx, srv, c := start(t)
	srv.HoldTrainJob("demo")
	must(c.StartTrainJob(ctx, demo()))(t)
	_, err := c.FollowTrainJobLogs(ctx, "demo", "node0")
	require.ErrorIs(t, err, sdk.ErrInvalid)
	for _, step := range []string{"node-7", trainer.StepModel} {
		_, err = c.FollowTrainJobLogs(ctx, "demo", step)
		require.ErrorIs(t, err, sdk.ErrNotFound)
		assert.ErrorContains(t, err, "(steps: node-0: Running)")
	}
	assert.NoError(t, must(c.FollowTrainJobLogs(ctx, "demo", ""))(t).Close(), "closing does not wait for the job")
}
