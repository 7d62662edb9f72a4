package nomad_test

import (
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestManyWaitsShareOneQuery(t *testing.T) {
	const jobs = 60
	for _, shared := range []bool{true, false} {
		var inFlight, excess atomic.Int32
		fake, c := startFake(t, nomad.WithMaxConnections(40), sdk.WithPollInterval(50*time.Millisecond),
			sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
				return roundTripFunc(func(r *http.Request) (*http.Response, error) {
					if inFlight.Add(1) > 30 {
						excess.Add(1)
					}
					defer inFlight.Add(-1)
					return next.RoundTrip(r)
				})
			}))
		if !shared { // as before Nomad 1.8
			fake.Handle("Jobs.GetOverviews", func(*sdktest.Request) sdktest.Reply { return sdktest.Text(404, "") })
		}
		var running, ended sync.WaitGroup
		var releases []func()
		for i := range jobs {
			id := fmt.Sprint("job-", i)
			releases = append(releases, fake.HoldJob(id))
			fake.SetExitCodes(id, "main", i%2)
			job := batchJob(id)
			job.TaskGroups[0].ReschedulePolicy = &nomadapi.ReschedulePolicy{Attempts: new(0)}
			running.Add(1)
			ended.Go(func() {
				result, err := c.RunJob(bounded(t), job, onState("running", running.Done))
				assert.Equal(t, i%2, result.ExitCode, err)
			})
		}
		running.Wait()
		require.Eventually(t, func() bool { return len(fake.Calls("Jobs.GetOverviews")) > 0 }, time.Minute, time.Millisecond)
		for _, release := range releases {
			release()
		}
		ended.Wait()
		assert.Zero(t, excess.Load())
	}
}

func TestStreamsBeyondTheLimitQueueAndThenNameIt(t *testing.T) {
	fake, c := startFake(t, nomad.WithMaxConnections(10))
	fake.AddFile("web", "notes", "text")
	ctx, allocID := bounded(t), runningAllocation(t, c)
	var open []io.ReadCloser
	for range 7 {
		file, err := c.OpenFile(ctx, allocID, "notes")
		require.NoError(t, err)
		defer file.Close()
		_, err = file.Read(make([]byte, 1))
		require.NoError(t, err)
		open = append(open, file)
	}
	_, err := c.OpenFile(ctx, allocID, "notes", sdk.WithTimeout(time.Millisecond))
	requireError(t, err, sdk.ErrRateLimited, "http_max_conns_per_client")

	go open[0].Close()
	got, err := readAll(c.OpenFile(ctx, allocID, "notes"))
	require.NoError(t, err)
	assert.Equal(t, "text", got)
}

func TestAnAgentWithoutALimitGetsAnyNumberOfStreams(t *testing.T) {
	fake, c := startFake(t)
	fake.AddFile("web", "notes", "text")
	ctx, allocID := bounded(t), runningAllocation(t, c)
	for range 80 {
		file, err := c.OpenFile(ctx, allocID, "notes")
		require.NoError(t, err)
		defer file.Close()
		_, err = file.Read(make([]byte, 1))
		require.NoError(t, err)
	}
	assert.Len(t, fake.Calls("Agent.Get"), 1)
}
