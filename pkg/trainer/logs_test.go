package trainer_test

import (
	"context"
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

// follow opens the first node's log of the job "demo".
func follow(ctx context.Context, t *testing.T, c *trainer.Client) io.ReadCloser {
	logs := must(c.FollowTrainJobLogs(ctx, "demo", ""))(t)
	t.Cleanup(func() { _ = logs.Close() })
	return logs
}

func readAll(t *testing.T, r io.Reader) string { return string(must(io.ReadAll(r))(t)) }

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
		reply(second+"same\n"+second+"same\n"+second+"same\n"))
	assert.Equal(t, "a\nsame\nsame\nsame\n", readAll(t, follow(ctx, t, c)))
	assert.Equal(t, "2026-01-31T12:00:02Z", srv.Calls("Pods.Logs")[1].Query.Get("sinceTime"))
}

func TestFollowContinuesAfterARestart(t *testing.T) {
	ctx, srv, c, pod := runningNode(t)
	pod.Status.Phase = api.PodPhaseSucceeded
	pod.Status.ContainerStatuses[0].RestartCount = 1
	pod.Status.ContainerStatuses[0].State = &api.ContainerState{Terminated: &api.ContainerStateTerminated{}}

	var restarted atomic.Bool
	srv.Handle("Pods.Logs", func(r *sdktest.Request) sdktest.Reply {
		switch {
		case !restarted.Swap(true):
			_, err := c.Pods.UpdateStatus(ctx, "default", pod.Metadata.Name, pod, nil)
			assert.NoError(t, err)
			return reply("2026-01-31T12:00:01Z start\n")
		case r.URL.Query().Has("previous"):
			return reply("2026-01-31T12:00:01Z start\n2026-01-31T12:00:02Z crash\n")
		default:
			return reply("2026-01-31T12:00:02.5Z start again\n")
		}
	})
	assert.Equal(t, "start\ncrash\nstart again\n", readAll(t, follow(ctx, t, c)))
}

func TestFollowLongLinesUnderMPI(t *testing.T) {
	ctx, srv, c := start(t)
	text := strings.Repeat("\r42% ", 50_000) + "\n\n 2026-01-31T12:00:01Z\n"
	srv.SetLogs("demo", text)
	must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "demo", Runtime: "deepspeed-distributed", Nodes: 3}))(t)
	assert.Equal(t, text, readAll(t, follow(ctx, t, c)))
	assert.Contains(t, srv.Calls("Pods.Logs")[0].PathValues["name"], "demo-launcher-")
}

func TestFollowRefusesAStepThatWillNotCome(t *testing.T) {
	ctx, srv, c := startDemo(t)
	srv.HoldTrainJob("demo")
	_, err := c.FollowTrainJobLogs(ctx, "demo", "node0")
	require.ErrorIs(t, err, sdk.ErrInvalid)
	for _, step := range []string{"node-7", trainer.StepModel} {
		_, err = c.FollowTrainJobLogs(ctx, "demo", step)
		require.ErrorIs(t, err, sdk.ErrNotFound)
		assert.ErrorContains(t, err, "(steps: node-0: Running)")
	}
	assert.NoError(t, must(c.FollowTrainJobLogs(ctx, "demo", ""))(t).Close(), "closing does not wait for the job")
}
