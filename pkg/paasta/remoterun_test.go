package paasta_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const (
	start = "RemoteRuns.Start"
	poll  = "RemoteRuns.Poll"
	token = "RemoteRuns.CreateToken"
	stop  = "RemoteRuns.Stop"

	getStatus = "Instances.GetStatus"
)

var request = paasta.RemoteRunRequest{Service: "web", Instance: "batch", User: "ada", Command: "migrate"}

func startRun(t *testing.T, c *paasta.Client, req paasta.RemoteRunRequest, opts ...sdk.Option) error {
	_, err := c.StartRemoteRun(t.Context(), req, opts...)
	return err
}

// polls returns a reply for each status of a pod.
func polls(statuses ...int) (replies []sdktest.Reply) {
	for _, status := range statuses {
		replies = append(replies, ok(fmt.Sprintf(`{"status": %d, "message": "m"}`, status)))
	}
	return replies
}

func TestRunRemote(t *testing.T) {
	srv, c := setup(t)
	var states []string
	run, err := c.RunRemote(t.Context(), request, func(context.Context, *paasta.RemoteRunResult) error {
		assert.Equal(t, []string{"remote-run-ada-web-batch"}, srv.RemoteRuns())
		return nil
	}, sdk.WithProgress(func(p sdk.Progress) { states = append(states, p.State) }))
	require.NoError(t, err)

	assert.Equal(t, []string{poll, start, poll, poll, token, stop, poll}, operations(srv))
	assert.JSONEq(t, `{"user": "ada", "command": "migrate", "interactive": false, "max_duration": 3600}`,
		string(srv.Calls(start)[0].Body))
	assert.Equal(t, []string{"not ready", "ready", "terminating"}, states)
	assert.Equal(t, "paastasvc-web", run.Namespace)
	require.NotEmpty(t, run.Token)
	assert.NotContains(t, fmt.Sprintf("%+v %#v", run, run), string(run.Token))
	assert.Empty(t, srv.RemoteRuns())
}

func TestStartAlwaysSendsMaxDurationInWholeSeconds(t *testing.T) {
	srv, c := setup(t)
	_, err := c.RemoteRuns.Start(t.Context(), "web", "main", &api.RemoteRunStart{User: "ada"})
	require.NoError(t, err)
	req := request
	req.MaxDuration = 90*time.Second + time.Millisecond
	require.NoError(t, startRun(t, c, req))

	assert.JSONEq(t, `{"user": "ada", "max_duration": 3600}`, string(srv.Calls(start)[0].Body))
	assert.Contains(t, string(srv.Calls(start)[1].Body), `"max_duration":91,`)
}

func TestRunRemoteStopsTheJobHoweverUseEnds(t *testing.T) {
	srv, c := setup(t)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := c.RunRemote(ctx, request, func(ctx context.Context, _ *paasta.RemoteRunResult) error {
		cancel()
		return ctx.Err()
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, srv.RemoteRuns())

	assert.Panics(t, func() {
		_, _ = c.RunRemote(t.Context(), request, func(context.Context, *paasta.RemoteRunResult) error { panic("boom") })
	})
	assert.Empty(t, srv.RemoteRuns())

	mine := errors.New("mine")
	srv.Script(stop, fail(400, "no"), fail(400, "no"))
	_, err = c.RunRemote(t.Context(), request, func(context.Context, *paasta.RemoteRunResult) error { return mine })
	require.ErrorIs(t, err, mine)
	assert.ErrorContains(t, err, "may still be running")
}

func TestCancelWhileWaitingStopsTheJob(t *testing.T) {
	srv, c := setup(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	run, err := c.StartRemoteRun(ctx, request, sdk.WithProgress(func(sdk.Progress) { cancel() }))
	require.ErrorIs(t, err, context.Canceled)
	assert.NotErrorIs(t, err, paasta.ErrPodNotReady)
	assert.Equal(t, "remote-run-ada-web-batch", run.JobName)
	assert.Empty(t, srv.RemoteRuns())
}

func TestCancelDuringTheStartStopsTheJobOnceItIsMade(t *testing.T) {
	srv, c := setup(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	srv.Handle(start, func(*sdktest.Request) sdktest.Reply {
		cancel()
		return ok(`{"status": 200, "job_name": "remote-run-ada-web-batch"}`)
	})
	_, err := c.StartRemoteRun(ctx, request)
	require.ErrorIs(t, err, context.Canceled)
	require.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
	assert.Equal(t, []string{poll, start, stop, poll}, operations(srv))
}

func TestAFinishedPodDoesNotHang(t *testing.T) {
	srv, c := setup(t)
	srv.SetNextFates(paastatest.FateFinished)
	req := request
	req.ReadyTimeout = 30 * time.Millisecond
	_, err := c.StartRemoteRun(t.Context(), req)
	require.ErrorIs(t, err, paasta.ErrPodNotReady)
	assert.ErrorIs(t, err, sdk.ErrFailed)
	assert.Empty(t, srv.RemoteRuns())
	assert.LessOrEqual(t, len(srv.Calls(getStatus)), 1, "the status of an adhoc instance lists no pods")
}

func TestTheInstanceStatusShowsAFinishedPodEarly(t *testing.T) {
	for _, user := range []string{"ada", strings.Repeat("a", 43)} { // the second fills a job's name
		srv, c := setup(t)
		srv.SetNextFates(paastatest.FateFinished)
		_, err := c.StartRemoteRun(t.Context(), paasta.RemoteRunRequest{Service: "web", Instance: "main", User: user})
		require.ErrorIs(t, err, paasta.ErrPodNotReady)
		require.ErrorContains(t, err, "phase Failed")
		assert.Empty(t, srv.RemoteRuns())
	}
}

func TestOnlyItsOwnEndedPodsEndARun(t *testing.T) {
	pods := func(list string) sdktest.Reply { return ok(`{"kubernetes": {"pods": [` + list + `]}}`) }
	const failed = `{"name": "remote-run-ada-web-batch-aaaaa", "phase": "Failed"`
	for name, status := range map[string]sdktest.Reply{
		"no pods":          pods(``),
		"another job's":    pods(`{"name": "remote-run-ada-web-batch-two-aaaaa", "phase": "Failed"}`),
		"an earlier run's": pods(failed + `, "delete_timestamp": 1700000000}`),
		"a second attempt": pods(failed + `}, {"name": "remote-run-ada-web-batch-bbbbb", "phase": "Pending"}`),
		"no status":        fail(500, "no Mesos"),
	} {
		srv, c := setup(t)
		srv.Script(poll, polls(404, 204, 204, 204, 204, 204)...)
		srv.Script(getStatus, status)
		require.NoError(t, startRun(t, c, request), name)
		assert.NotEmpty(t, srv.Calls(getStatus), name)
	}
}

func TestACommandIsNotRepeatedAfterPollsHaveFailed(t *testing.T) {
	srv, c := setup(t)
	srv.Script(poll, sdktest.Proceed(), sdktest.LoseReply())
	srv.SetNextFates(paastatest.FateRemoved)
	require.ErrorIs(t, startRun(t, c, request), paasta.ErrPodNotReady)
	assert.Len(t, srv.Calls(start), 1)
}

func TestToolboxHasAnAddressAndNoToken(t *testing.T) {
	srv, c := setup(t)
	req := request
	req.Toolbox, req.Command = true, ""
	run, err := c.StartRemoteRun(t.Context(), req)
	require.NoError(t, err)
	assert.NotEmpty(t, run.PodAddress)

	require.NoError(t, c.StopRemoteRun(t.Context(), run))
	assert.Equal(t, []string{poll, start, poll, poll, stop, poll, poll}, operations(srv),
		"the stop waits through the pod's termination")
	assert.JSONEq(t, `{"user": "ada", "toolbox": true}`, string(srv.Calls(stop)[0].Body))
}

func TestRemoteRunRefusesBadRequests(t *testing.T) {
	srv, c := setup(t)
	for _, req := range []paasta.RemoteRunRequest{
		{Service: "web", Instance: "batch"},
		{Service: "web", User: "ada"},
		{Service: "web", Instance: "batch", User: "ada", MaxDuration: -1},
		{Service: "web", Instance: "batch", User: "ada", Toolbox: true, Command: "ls"},
	} {
		_, err := c.StartRemoteRun(t.Context(), req)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
	_, err := c.RunRemote(t.Context(), request, nil)
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorIs(t, c.StopRemoteRun(t.Context(), nil), sdk.ErrInvalid)
	assert.Empty(t, srv.Calls())
}
