package lightning_test

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestSearchingALogThatIsOnlyAFile(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetLogs("train", "+ lightning", "epoch 1", "CUDA out of memory")
	job, err := c.RunJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	logs, err := c.ReadJobLogs(ctx, teamspace, job.ID)
	assert.Equal(t, "epoch 1\nCUDA out of memory\n", readAll(t, logs, err), "the launcher's line is left out")

	srv.Handle("Logs.List", always(reply(`{}`)))
	found := collect(t, c.WatchLogs(ctx, teamspace, lightning.LogQuery{JobID: job.ID, Search: "memory CUDA"}))
	assert.Equal(t, []string{"CUDA out of memory"}, messages(found))
	_, err = c.TailLogs(ctx, teamspace, lightning.LogQuery{JobID: job.ID, Severity: "error"}, 1)
	assert.ErrorIs(t, err, errors.ErrUnsupported)
}

func TestARunningJobWithoutSavedLinesIsReadLive(t *testing.T) {
	ctx, srv, c := start(t)
	srv.HoldJob("train")
	id := startJob(t, c)
	srv.Script(socketRoute, sdktest.Raw(sendFrames(false, `[{"message": "epoch 1", "line": 1}]`)))
	logs, err := c.ReadJobLogs(ctx, teamspace, id, sdk.WithPollInterval(time.Second))
	assert.Equal(t, "epoch 1\n", readAll(t, logs, err))
}

func TestTailLogsReadsOnlyTheEnd(t *testing.T) {
	ctx, srv, c := start(t)
	var ticks atomic.Int64
	began := time.Date(2026, time.March, 1, 0, 0, 0, 0, time.UTC)
	srv.SetClock(func() time.Time { return began.Add(time.Duration(ticks.Add(1)) * time.Minute) })
	lines := numbered(30)
	srv.SetLogs("train", lines...)
	job, err := c.RunJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	assert.Equal(t, 31*time.Minute, job.StoppedAt.Sub(job.StartedAt))

	tail, err := c.TailLogs(ctx, teamspace, lightning.LogQuery{JobID: job.ID}, 3)
	require.NoError(t, err)
	assert.Equal(t, lines[27:], messages(tail))
	for _, call := range srv.Calls("Logs.List") {
		assert.True(t, call.Query.Has("since"))
	}
	tail, err = c.TailLogs(ctx, teamspace, lightning.LogQuery{JobID: job.ID}, 99)
	require.NoError(t, err)
	assert.Equal(t, lines, messages(tail))
}
