package lightningjobs_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// failedJob returns a job that failed with no log some time ago, by a server whose clock is off by skew.
// Its pauses last so long that a call that makes one ends with the context.
func failedJob(t *testing.T, age, skew time.Duration) (context.Context, *world, *jobs.Job) {
	w := newWorld(t)
	handle, now := w.attachStored().Handle(), time.Now().Add(skew).UTC()
	reply := func(body any) sdktest.Handler {
		return func(*sdktest.Request) sdktest.Reply {
			return sdktest.JSON(http.StatusOK, body).WithHeader("Date", now.Format(http.TimeFormat))
		}
	}
	w.srv.Handle("Jobs.Get", reply(lightningapi.Job{
		ID: "job-1", Name: "tune", Spec: storedSpec("tune"), State: lightningapi.JobStateFailed,
		CreatedAt: now.Add(-age), StartedAt: now.Add(-age), StoppedAt: now.Add(-age),
	}))
	w.srv.Handle("Logs.List", reply(lightningapi.LogEntryPage{}))
	w.srv.Handle("Logs.GetJobDownloadURL", reply(struct{}{}))
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(cancel)
	slow := append(w.srv.Options(), sdk.WithPollInterval(time.Hour), sdk.Option(option.RetryDelay(time.Minute)))
	job, err := jobs.Attach(ctx, handle, slow...)
	require.NoError(t, err)
	return ctx, w, job
}

var skews = []time.Duration{0, -48 * time.Hour, 48 * time.Hour}

func TestOldFailureWithNoExitCodeNeedsNoPause(t *testing.T) {
	for _, skew := range skews {
		ctx, _, job := failedJob(t, 48*time.Hour, skew)
		status, err := job.Wait(ctx)
		require.ErrorIs(t, err, sdk.ErrFailed)
		assert.Equal(t, jobs.Failed, status.State)
		assert.Equal(t, -1, status.ExitCode)
		for line, err := range job.Logs(ctx) {
			t.Errorf("the log is empty, but yielded %v, %v", line, err)
		}
	}
}

func TestNewFailureHasNoResultUntilItsExitCodeIsSaved(t *testing.T) {
	for _, skew := range skews {
		ctx, w, job := failedJob(t, time.Second, skew)
		status, err := job.Status(ctx)
		require.NoError(t, err)
		assert.Equal(t, jobs.Running, status.State)
		assert.Contains(t, status.Reason, "exit code")

		saved := lightningapi.LogEntryPage{
			Entries: []lightningapi.LogEntry{{Line: 1, Message: "[computekit " + fingerprint + " timeout 124]"}},
		}
		w.srv.Handle("Logs.List", func(*sdktest.Request) sdktest.Reply { return sdktest.JSON(http.StatusOK, saved) })
		status, err = job.Status(ctx)
		require.NoError(t, err)
		assert.Equal(t, jobs.TimedOut, status.State)
	}
}
