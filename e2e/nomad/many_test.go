//go:build e2e

package nomad_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// traffic counts a client's requests, and the agent's refusals of its connections.
type traffic struct{ requests, shared, refused atomic.Int64 }

func (n *traffic) count(next http.RoundTripper, request *http.Request) (*http.Response, error) {
	response, err := next.RoundTrip(request)
	n.requests.Add(1)
	switch {
	case err != nil && request.Context().Err() == nil, err == nil && response.StatusCode == http.StatusTooManyRequests:
		n.refused.Add(1)
	case err == nil && sdk.Operation(request.Context()) == "Jobs.GetOverviews":
		n.shared.Add(1)
	}
	return response, err
}

// It is not parallel, so that the other tests' agents do not miss their heartbeats under its load.
func TestManyWaitsAndStreamsOnOneClient(t *testing.T) {
	var n traffic
	c := agent.Start(t, agent.Config{}).Client(t, roundTripper(n.count))
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	err := c.HoldLock(ctx, nomad.LockRequest{Path: "crowded", TTL: 10 * time.Second}, func(ctx context.Context) error {
		t.Run("waits", func(t *testing.T) { waitsAThousandTimes(ctx, t, c, &n) })
		t.Run("streams", func(t *testing.T) { opensTooManyStreams(ctx, t, c) })
		return nil
	})
	require.NoError(t, err)
	assert.Zero(t, n.refused.Load())
}

// The waits are on 10 jobs that run, and on 100 in another namespace that queue until they are stopped.
func waitsAThousandTimes(ctx context.Context, t *testing.T, c *nomad.Client, n *traffic) {
	const waits, running, queued = 1000, 10, 100
	finish, elsewhere := newGate(t), nomad.WithNamespace("queued")
	addNamespace(t, c, "queued")
	for i := range running {
		placeRunning(t, c, shellJob(fmt.Sprint("running-", i), fmt.Sprintf("%s; exit %d", finish.await(), i%2)))
	}
	var seen, ended sync.WaitGroup
	before := n.requests.Load()
	for i := range waits {
		seen.Add(1)
		hasSeen := sync.OnceFunc(seen.Done)
		progress := sdk.WithProgress(func(sdk.Progress) { hasSeen() })
		ended.Go(func() {
			defer hasSeen()
			if i >= queued {
				result, err := c.WaitForJob(ctx, fmt.Sprint("running-", i%running), progress)
				if assert.NotNil(t, result, err) {
					assert.Equal(t, i%2, result.ExitCode, err)
				}
				return
			}
			job := shellJob(fmt.Sprint("queued-", i), "true")
			job.Datacenters = []string{"mars"}
			_, err := c.RunJob(ctx, job, elsewhere, progress, nomad.WithPlacementTimeout(time.Hour))
			assert.ErrorContains(t, err, "it was stopped")
		})
	}
	seen.Wait()
	until(t, "the shared query", func() bool { return n.shared.Load() > 0 })
	for i := range queued {
		_, err := c.Jobs.Delete(ctx, fmt.Sprint("queued-", i), nil, elsewhere, sdk.WithAttempts(1))
		assert.NoError(t, err, "an ordinary call")
	}
	finish.open(t)
	ended.Wait()
	t.Logf("%d waits took %d requests, of which %d were shared", waits, n.requests.Load()-before, n.shared.Load())
}

func opensTooManyStreams(ctx context.Context, t *testing.T, c *nomad.Client) {
	allocID := placeRunning(t, c, shellJob("followed", "echo hello; exec sleep 600"))
	var served, limited atomic.Int32
	var opening sync.WaitGroup
	for range 150 {
		logs, err := c.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout, sdk.WithTimeout(10*time.Second))
		require.NoError(t, err)
		defer logs.Close()
		opening.Go(func() {
			switch _, err := io.ReadFull(logs, make([]byte, len("hello\n"))); {
			case errors.Is(err, sdk.ErrRateLimited):
				assert.ErrorContains(t, err, "http_max_conns_per_client")
				limited.Add(1)
			case assert.NoError(t, err):
				served.Add(1)
			}
		})
	}
	opening.Wait()
	assert.Positive(t, served.Load())
	assert.Positive(t, limited.Load())
	_, err := c.Jobs.Get(ctx, "followed", sdk.WithAttempts(1))
	assert.NoError(t, err)
}
