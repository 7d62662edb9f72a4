package nomad_test

import (
	"context"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// beforeCall calls act before a workflow's first request of an operation.
func beforeCall(operation string, act func()) sdk.Option {
	return sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
		return roundTripFunc(func(r *http.Request) (*http.Response, error) {
			if sdk.Operation(r.Context()) == operation && act != nil {
				act()
				act = nil
			}
			return next.RoundTrip(r)
		})
	})
}

func TestAWaitDoesNotTakeASuccessorsAllocations(t *testing.T) {
	fake, c := startFake(t)
	ctx := bounded(t)
	fake.SetExitCodes("etl", "main", 3, 3, 0)
	_, err := c.RunJob(ctx, batchJob("etl"))
	require.ErrorIs(t, err, sdk.ErrFailed)

	_, err = c.WaitForJob(ctx, "etl", beforeCall("Jobs.ListAllocations", func() {
		_, err := c.StopJob(ctx, "etl", &nomadapi.JobsDeleteParams{Purge: true})
		require.NoError(t, err)
		_, err = c.RunJob(ctx, batchJob("etl"))
		require.NoError(t, err)
	}))
	requireError(t, err, sdk.ErrFailed, "another job has its ID")
}

func TestRunJobKeepsItsResultWhenTheJobIsRunAgain(t *testing.T) {
	fake, c := startFake(t)
	ctx := bounded(t)
	fake.SetExitCodes("etl", "main", 0, 9)
	result, err := c.RunJob(ctx, batchJob("etl"), onState("running", func() {
		_, err := c.WaitForJob(ctx, "etl")
		require.NoError(t, err)
		_, err = c.RunJob(ctx, batchJob("etl"))
		require.ErrorIs(t, err, sdk.ErrFailed)
	}))
	require.NoError(t, err)
	assert.Zero(t, result.Job.Version)
}

func TestRunJobSettlesItsRegistration(t *testing.T) {
	fake, c := startFake(t)
	lost := slices.Repeat([]sdktest.Reply{sdktest.Disconnect()}, 3)
	fake.Script("Jobs.Register", append([]sdktest.Reply{sdktest.LoseReply()}, lost...)...)
	_, err := c.RunJob(bounded(t), batchJob("etl"))
	require.NoError(t, err, "every reply was lost, but the job is there")

	changed := batchJob("etl")
	changed.Priority = 90
	fake.Script("Jobs.Register", append(lost, sdktest.Disconnect())...)
	_, err = c.RunJob(bounded(t), changed)
	requireError(t, err, sdk.ErrOutcomeUnknown, `look for job "etl"`)

	fake.Script("Jobs.Register", okText("{}"))
	_, err = c.StartJob(bounded(t), changed)
	assert.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
}

func TestStopOnCancelWaitsForTheRegistration(t *testing.T) {
	_, c := startFake(t)
	ctx, cancel := context.WithCancel(bounded(t))
	defer cancel()
	_, err := c.StartJob(ctx, batchJob("etl"), sdk.WithStopOnCancel(), beforeCall("Jobs.Register", cancel))
	requireError(t, err, context.Canceled, "was stopped")
	job, err := c.Jobs.Get(bounded(t), "etl")
	require.NoError(t, err)
	assert.True(t, job.Stop)
}

func TestStopOnCancelSparesALaterVersion(t *testing.T) {
	fake, c := startFake(t)
	ctx, cancel := context.WithCancel(bounded(t))
	defer cancel()
	fake.HoldJob("etl")
	_, err := c.RunJob(ctx, batchJob("etl"), sdk.WithStopOnCancel(), onState("running", func() {
		theirs := batchJob("etl")
		theirs.Priority = 90
		register(t, c, theirs)
		cancel()
	}))
	requireError(t, err, context.Canceled, "left alone")
	assert.Empty(t, fake.Calls("Jobs.Delete"))
}

// After its node has been disconnected, a job that has finished stays pending behind a timer.
func TestARunEndsDespiteTheTimerOfADisconnect(t *testing.T) {
	const reconnected = "alloc not needed due to disconnected client reconnect"
	for status, want := range map[nomadapi.AllocationClientStatus]error{"complete": nil, "failed": sdk.ErrFailed} {
		fake, c := startFake(t)
		job := batchJob("etl")
		job.Status, job.TaskGroups[0].Count = nomadapi.JobStatusPending, new(1)
		for operation, body := range map[string]any{
			"Jobs.Get":             job,
			"Jobs.ListEvaluations": []nomadapi.Evaluation{{Status: "pending", TriggeredBy: "max-disconnect-timeout"}},
			"Jobs.ListAllocations": []nomadapi.AllocationStub{
				{Name: "etl.work[0]", ClientStatus: status, DesiredStatus: "run"},
				{Name: "etl.work[0]", ClientStatus: "complete", DesiredStatus: "stop", DesiredDescription: reconnected},
			},
		} {
			fake.Handle(operation, func(*sdktest.Request) sdktest.Reply { return okJSON(body) })
		}
		_, err := c.WaitForJob(bounded(t), "etl")
		assert.ErrorIs(t, err, want)
	}
}

func TestOnlyNomadsOwnNotFoundMeansThatAJobIsMissing(t *testing.T) {
	fake, c := startFake(t)
	fake.Script("Jobs.Get", sdktest.Text(http.StatusNotFound, "404 page not found"),
		sdktest.Text(http.StatusNotFound, "job not found"))
	_, err := c.StopJob(bounded(t), "etl", nil)
	require.Error(t, err)
	assert.NotErrorIs(t, err, sdk.ErrNotFound)
	_, err = c.StopJob(bounded(t), "etl", nil)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func TestALogSurvivesItsNodesRestart(t *testing.T) {
	noPath := sdktest.Text(http.StatusNotFound, "No path to node")
	part := frames(nomadapi.StreamFrame{File: "main.stdout.0", Data: []byte("ke")})
	for name, script := range map[string][]sdktest.Reply{
		"no path": slices.Repeat([]sdktest.Reply{noPath}, 6), "cut at once": {okText("")},
		"cut twice": {part, okText("")}, "not restored yet": {sdktest.Text(http.StatusNotFound, `Unknown allocation "a"`)},
	} {
		fake, c := startFake(t)
		fake.AddOutput("etl", "main", nomadapi.LogTypeStdout, "kept")
		result, err := c.RunJob(bounded(t), batchJob("etl"))
		require.NoError(t, err)
		fake.Script("Files.StreamLogs", script...)
		got, err := readAll(c.ReadTaskLogs(bounded(t), result.Tasks[0].AllocationID, "", nomadapi.LogTypeStdout))
		require.NoError(t, err, name)
		assert.Equal(t, "kept", got, name)
	}
}

func TestALogEndsWithAnErrorIfItsNodeStaysAway(t *testing.T) {
	fake, c := startFake(t, sdk.WithAttempts(1))
	fake.Handle("Files.StreamLogs", func(*sdktest.Request) sdktest.Reply {
		return sdktest.Text(http.StatusNotFound, "No path to node")
	})
	_, err := readAll(c.ReadTaskLogs(bounded(t), runningAllocation(t, c), "", nomadapi.LogTypeStdout))
	require.ErrorContains(t, err, "out of reach")
	assert.NotErrorIs(t, err, sdk.ErrExpired)
}
