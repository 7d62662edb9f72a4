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

func TestRunRemote(t *testing.T) {
	srv, c := setup(t)
	var states []string
	run, err := c.RunRemote(t.Context(), request, func(context.Context, *paasta.RemoteRunResult) error {
		assert.Equal(t, []string{"remote-run-ada-web-batch"}, srv.RemoteRuns())
		return nil
	}, sdk.WithProgress(func(p sdk.Progress) { states = append(states, p.State) }))
	require.NoError(t, err)

	assert.Equal(t, []string{start, poll, poll, token, stop}, operations(srv))
	assert.JSONEq(t, `{"user": "ada", "command": "migrate", "interactive": false, "max_duration": 3600}`,
		string(srv.Calls()[0].Body))
	assert.Equal(t, []string{"not ready", "ready"}, states)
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
	srv.Script(stop, fail(400, "no"))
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

func TestCancelDuringTheStartStopsTheJob(t *testing.T) {
	srv, c := setup(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	srv.Handle(start, func(*sdktest.Request) sdktest.Reply { cancel(); return sdktest.Stall() })
	_, err := c.StartRemoteRun(ctx, request)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, []string{start, stop}, operations(srv))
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
		for range 5 {
			srv.Script(poll, ok(`{"status": 204, "message": ""}`))
		}
		srv.Script(getStatus, status)
		require.NoError(t, startRun(t, c, request), name)
		assert.NotEmpty(t, srv.Calls(getStatus), name)
	}
}

func TestACommandIsNotRepeatedAfterPollsHaveFailed(t *testing.T) {
	srv, c := setup(t)
	srv.Script(poll, fail(500, "busy"), ok(`{"status": 404, "message": ""}`))
	require.ErrorIs(t, startRun(t, c, request, sdk.WithAttempts(1)), paasta.ErrPodNotReady)
	assert.Len(t, srv.Calls(start), 1)
}

func TestRecreateKeepsTheCommand(t *testing.T) {
	srv, c := setup(t)
	require.NoError(t, startRun(t, c, request))
	again := request
	again.Command, again.Recreate = "rollback", true
	require.NoError(t, startRun(t, c, again))
	assert.Len(t, srv.Calls(stop), 1)
	for _, call := range srv.Calls(start)[1:] {
		assert.JSONEq(t, `{"user": "ada", "command": "rollback", "interactive": false, "max_duration": 3600}`,
			string(call.Body))
	}
}

func TestStartingOver(t *testing.T) {
	sleeper := request
	sleeper.Command, sleeper.Interactive = "", true
	for name, tc := range map[string]struct {
		req    paasta.RemoteRunRequest
		polls  []int
		starts int
		ready  bool
	}{
		"no pod yet":                    {request, []int{404, 204, 200}, 2, true},
		"an old pod was terminating":    {request, []int{409, 204, 404, 200}, 2, true},
		"no pod twice":                  {request, []int{404, 404}, 2, false},
		"the command may have run":      {request, []int{204, 404}, 1, false},
		"stopped by someone else":       {request, []int{204, 409, 404}, 1, false},
		"a sleeper is safe to repeat":   {sleeper, []int{204, 404, 200}, 2, true},
		"an unknown status means later": {request, []int{202, 200}, 1, true},
	} {
		t.Run(name, func(t *testing.T) {
			srv, c := setup(t)
			for _, status := range tc.polls {
				srv.Script(poll, ok(fmt.Sprintf(`{"status": %d, "message": "m"}`, status)))
			}
			tc.req.Recreate = true
			_, err := c.StartRemoteRun(t.Context(), tc.req)
			if tc.ready {
				require.NoError(t, err)
			} else {
				require.ErrorIs(t, err, paasta.ErrPodNotReady)
			}
			assert.Len(t, srv.Calls(poll), len(tc.polls))
			assert.Equal(t, tc.ready, len(srv.RemoteRuns()) == 1)
			require.Len(t, srv.Calls(start), tc.starts)
			for i, call := range srv.Calls(start) {
				var sent api.RemoteRunStart
				require.NoError(t, call.Decode(&sent))
				assert.Equal(t, i == 0 && tc.req.Command == "", sent.Recreate)
				assert.Equal(t, tc.req.Command, sent.Command)
			}
		})
	}
}

func TestRemoteRunFaults(t *testing.T) {
	for name, tc := range map[string]struct {
		operation string
		reply     sdktest.Reply
		err       error
		calls     []string
	}{
		"a lost start is undone": {start, sdktest.LoseReply(), sdk.ErrOutcomeUnknown, []string{start, stop}},
		"a start without a job": {start, ok(`{"status": 200, "message": ""}`),
			sdk.ErrOutcomeUnknown, []string{start, stop}},
		"a refusal stops nothing":   {start, sdktest.Text(403, ""), sdk.ErrForbidden, []string{start}},
		"a failed poll is repeated": {poll, fail(500, "busy"), nil, []string{start, poll, poll, poll, token}},
		"a denied poll ends it":     {poll, sdktest.Text(403, ""), sdk.ErrForbidden, []string{start, poll, stop}},
		"a lost token ends it": {token, sdktest.LoseReply(), sdk.ErrOutcomeUnknown,
			[]string{start, poll, poll, token, stop}},
	} {
		t.Run(name, func(t *testing.T) {
			srv, c := setup(t)
			srv.Script(tc.operation, tc.reply)
			require.ErrorIs(t, startRun(t, c, request, sdk.WithAttempts(1)), tc.err)
			assert.Equal(t, tc.calls, operations(srv))
		})
	}
}

func TestToolboxHasAnAddressAndNoToken(t *testing.T) {
	srv, c := setup(t)
	req := request
	req.Toolbox = true
	run, err := c.StartRemoteRun(t.Context(), req)
	require.NoError(t, err)
	assert.NotEmpty(t, run.PodAddress)

	require.NoError(t, c.StopRemoteRun(t.Context(), run))
	assert.Equal(t, []string{start, poll, poll, stop, poll, poll}, operations(srv),
		"the stop waits through the pod's termination")
	assert.JSONEq(t, `{"user": "ada", "toolbox": true}`, string(srv.Calls(stop)[0].Body))
}

func TestRemoteRunRefusesBadRequests(t *testing.T) {
	srv, c := setup(t)
	for _, req := range []paasta.RemoteRunRequest{
		{Service: "web", Instance: "batch"},
		{Service: "web", User: "ada"},
		{Service: "web", Instance: "batch", User: "ada", MaxDuration: -1},
	} {
		_, err := c.StartRemoteRun(t.Context(), req)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
	_, err := c.RunRemote(t.Context(), request, nil)
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorIs(t, c.StopRemoteRun(t.Context(), nil), sdk.ErrInvalid)
	assert.Empty(t, srv.Calls())
}
