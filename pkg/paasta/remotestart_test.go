package paasta_test

import (
	"context"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func exception(line string) sdktest.Reply {
	return fail(500, "Traceback (most recent call last):\n  File \"x.py\"\n"+line+"\n")
}

func TestRecreateRunsTheCommand(t *testing.T) {
	for _, oldIsRunning := range []bool{true, false} {
		srv, c := setup(t)
		_, err := c.RemoteRuns.Start(t.Context(), "web", "batch", &api.RemoteRunStart{User: "ada", Command: "old"})
		require.NoError(t, err)
		if oldIsRunning {
			require.NoError(t, startRun(t, c, request))
		}
		again := request
		again.Recreate = true
		run, err := c.StartRemoteRun(t.Context(), again)
		require.NoError(t, err)
		assert.False(t, run.Reused)
		assert.Equal(t, []string{"old", "migrate"}, srv.RemoteCommands())
	}
}

func TestRunsInARowEachRunTheirCommand(t *testing.T) {
	srv, c := setup(t)
	// The first pod is still terminating when the second run begins.
	srv.Script(poll, sdktest.Proceed(), sdktest.Proceed(), sdktest.Proceed(), polls(409)[0])
	for range 2 {
		_, err := c.RunRemote(t.Context(), request, func(context.Context, *paasta.RemoteRunResult) error { return nil })
		require.NoError(t, err)
	}
	assert.Equal(t, []string{"migrate", "migrate"}, srv.RemoteCommands())
	assert.Len(t, srv.Calls(start), 2)
}

func TestAnExistingJobIsReportedAndSpared(t *testing.T) {
	srv, c := setup(t)
	for _, reused := range []bool{false, true} {
		run, err := c.StartRemoteRun(t.Context(), request)
		require.NoError(t, err)
		assert.Equal(t, reused, run.Reused)
	}
	srv.Script(start, fail(502, "no upstream"))
	srv.Script(token, sdktest.Text(403, ""))
	require.ErrorContains(t, startRun(t, c, request), "was not stopped")
	assert.Empty(t, srv.Calls(stop))
}

func TestARefusedStartStopsNothing(t *testing.T) {
	srv, c := setup(t)
	_ = assertKind(t, startRun(t, c, paasta.RemoteRunRequest{Service: "web", Instance: "main", User: "Ada_L"}),
		sdk.ErrInvalid)
	srv.Script(start, exception("paasta_tools.kubernetes_tools.InvalidKubernetesConfig: both cmd and args"))
	_ = assertKind(t, startRun(t, c, request), sdk.ErrInvalid)
	srv.Script(start, exception("kubernetes.client.exceptions.ApiException: (403)\nReason: Forbidden"))
	_ = assertKind(t, startRun(t, c, request), sdk.ErrForbidden)
	assert.Empty(t, srv.Calls(stop))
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
			srv.Script(poll, sdktest.Proceed()) // the one before the start
			srv.Script(poll, polls(tc.polls...)...)
			if err := startRun(t, c, tc.req); tc.ready {
				require.NoError(t, err)
			} else {
				require.ErrorIs(t, err, paasta.ErrPodNotReady)
			}
			assert.Equal(t, tc.ready, len(srv.RemoteRuns()) == 1)
			assert.Len(t, srv.Calls(start), tc.starts)
		})
	}
}

func TestRemoteRunFaults(t *testing.T) {
	type script = []sdktest.Reply
	for name, tc := range map[string]struct {
		operation string
		replies   script
		err       error
		stops     int
	}{
		"a lost start is found":     {start, script{sdktest.LoseReply()}, nil, 0},
		"a start without a job":     {start, script{ok(`{"status": 200}`)}, sdk.ErrOutcomeUnknown, 1},
		"Kubernetes is down":        {start, script{exception("k8s.ApiException: (503)")}, sdk.ErrOutcomeUnknown, 1},
		"a refusal stops nothing":   {start, script{sdktest.Text(403, "")}, sdk.ErrForbidden, 0},
		"a failed poll is repeated": {poll, script{ok(`{}`), sdktest.Proceed(), fail(500, "busy")}, nil, 0},
		"a denied poll ends it":     {poll, script{sdktest.Proceed(), sdktest.Text(403, "")}, sdk.ErrForbidden, 1},
		"a lost token is repeated":  {token, script{sdktest.LoseReply()}, nil, 0},
	} {
		t.Run(name, func(t *testing.T) {
			srv, c := setup(t)
			srv.Script(tc.operation, tc.replies...)
			require.ErrorIs(t, startRun(t, c, request, sdk.WithAttempts(1)), tc.err)
			assert.Len(t, srv.Calls(start), 1)
			assert.Len(t, srv.Calls(stop), tc.stops)
		})
	}
}

func TestAStopNeedsTheServersWordAndAPoll(t *testing.T) {
	srv, c := setup(t)
	require.NoError(t, startRun(t, c, request))
	run := &paasta.RemoteRunResult{Service: "web", Instance: "batch", User: "ada"}

	srv.Script(stop, exception("u.NoConfigurationForServiceError: batch"))
	srv.Script(poll, exception("u.NoConfigurationForServiceError: batch"))
	require.Error(t, c.StopRemoteRun(t.Context(), run), "the job outlives its configuration")

	srv.Script(stop, sdktest.Text(404, "default backend"), ok(`{}`))
	srv.Script(poll, polls(404, 404)...) // as between two attempts of a job
	require.NoError(t, c.StopRemoteRun(t.Context(), run))
	assert.Empty(t, srv.RemoteRuns())
}

func TestAStopDoesNotWaitForALaterRunsPod(t *testing.T) {
	srv, c := setup(t)
	run, err := c.StartRemoteRun(t.Context(), request)
	require.NoError(t, err)
	srv.Handle(poll, func(*sdktest.Request) sdktest.Reply { return ok(`{"status": 200, "pod_name": "later"}`) })
	require.NoError(t, c.StopRemoteRun(t.Context(), run))
	assert.Len(t, srv.Calls(stop), 1)
}

func TestARunIsLoggedWithoutItsToken(t *testing.T) {
	var log strings.Builder
	run := paasta.RemoteRunResult{PodName: "pod-a", Token: "hunter2"}
	slog.New(slog.NewJSONHandler(&log, nil)).Info("started", "value", run, "pointer", &run)
	assert.Contains(t, log.String(), "pod-a")
	assert.NotContains(t, log.String(), "hunter2")
}
