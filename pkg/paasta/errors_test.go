package paasta_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestErrorShapes(t *testing.T) {
	const traceback = "Traceback (most recent call last):\n  File \"x.py\", line 1\n    f()\n"
	const noConfig = "u.NoConfigurationForServiceError: x\n"
	framework := func(status int, code, cause string) sdktest.Reply {
		return sdktest.JSON(status,
			map[string]string{"code": code, "title": "T", "message": "Stock text.\n\n\n" + cause + "\n\n"})
	}
	internal := func(cause string) sdktest.Reply { return framework(500, "500 X", cause) }
	for name, tc := range map[string]struct {
		reply         sdktest.Reply
		kind          error
		code, message string
		retried       bool
	}{
		"route's text":   {fail(404, "no such thing"), sdk.ErrNotFound, "", "no such thing", false},
		"timeout":        {fail(599, "later"), nil, "", "later", true},
		"other type":     {fail(501, "not on Kubernetes"), sdk.ErrInvalid, "", "not on Kubernetes", false},
		"unsupported":    {fail(500, "tron doesn't support that"), sdk.ErrInvalid, "", "tron doesn't support that", false},
		"traceback":      {fail(500, traceback+"k8s.ApiException: (503)\n"), nil, "ApiException", "(503)", true},
		"bare exception": {fail(500, traceback+"TimeoutError\n"), nil, "TimeoutError", "", true},
		"chained traceback": {fail(500, traceback+"KeyError: 1\n\nThen:\n\n"+traceback+noConfig),
			sdk.ErrNotFound, "NoConfigurationForServiceError", "x", false},
		"handled exception": {fail(500, traceback+noConfig+"\n"+traceback+"OSError: disk\n"), nil, "OSError", "disk", true},
		"validation": {framework(400, "400 Bad Request", "bad\n\nFailed validating 'type'"),
			sdk.ErrInvalid, "400 Bad Request", "bad", false},
		"invalid reply": {internal("None is not a string"), nil, "500 X", "None is not a string", false},
		"denial": {sdktest.JSON(403, map[string]string{"reason": "not yours"}),
			sdk.ErrForbidden, "", "not yours", false},
		"denial in header": {sdktest.Text(403, "").WithHeader("X-Auth-Failure-Reason", "not yours"),
			sdk.ErrForbidden, "", "not yours", false},
		"wrapped denial": {internal(`Response body should be empty: {"reason": "not \"yours\""}`),
			sdk.ErrForbidden, "500 X", `not "yours"`, false},
		"undeclared denial": {internal("status_code 403 not found for x"), sdk.ErrForbidden,
			"500 X", "the authorizer denied the request", false},
		"denial in a page": {sdktest.Text(500, "<p>Response body should be empty: {&quot;reason&quot;: &quot;no&quot;}</p>"),
			sdk.ErrForbidden, "", "no", false},
		"not a denial": {internal("Response body should be empty: null"),
			nil, "500 X", "Response body should be empty: null", false},
		"web server's page": {sdktest.Text(500, "<html>Oops</html>"), nil, "", "", true},
	} {
		t.Run(name, func(t *testing.T) {
			srv, c := setup(t)
			srv.Script("Instances.GetStatus", tc.reply, tc.reply)
			_, err := c.Instances.GetStatus(t.Context(), "web", "main", nil, sdk.WithAttempts(2))
			failure := assertKind(t, err, tc.kind)
			assert.Equal(t, tc.code, failure.Code)
			assert.Equal(t, tc.message, failure.Message)
			assert.Equal(t, tc.retried, len(srv.Calls()) == 2)
		})
	}
}

func TestDenialIsForbiddenOnEveryKindOfRoute(t *testing.T) {
	srv, c := setup(t)
	srv.SetDenial("not yours")
	ctx := t.Context()
	_, start := c.RemoteRuns.Start(ctx, "web", "main", &api.RemoteRunStart{User: "ada"})
	_, poll := c.RemoteRuns.Poll(ctx, "web", "main", &api.RemoteRunsPollParams{User: "ada", JobName: "j"})
	_, token := c.RemoteRuns.CreateToken(ctx, "web", "main", &api.RemoteRunsCreateTokenParams{User: "ada"})
	_, count := c.Autoscalers.GetCount(ctx, "web", "main")
	for _, err := range []error{start, poll, token, count} {
		assert.NotEmpty(t, assertKind(t, err, sdk.ErrForbidden).Message)
	}
	assert.Len(t, srv.Calls(), 4)
}

func TestFailuresInsideA200(t *testing.T) {
	srv, c := setup(t)
	srv.Script("FlinkJobs.Get", ok(`{"status": 404, "error": "Not Found", "text": "no job f00"}`))
	_, err := c.FlinkJobs.Get(t.Context(), "web", "main", "f00")
	assert.Contains(t, assertKind(t, err, sdk.ErrNotFound).Message, "no job f00")

	srv.Script("FlinkJobs.List", ok(`{"status": 503, "error": "Service Unavailable", "text": ""}`),
		ok(`{"jobs": [{"id": "f00", "status": "RUNNING"}]}`))
	jobs, err := c.FlinkJobs.List(t.Context(), "web", "main")
	require.NoError(t, err)
	assert.Equal(t, api.FlinkJobStateRunning, jobs[0].State)

	srv.Script("RemoteRuns.Stop", ok(`{"status": 400, "message": "no"}`))
	_, err = c.RemoteRuns.Stop(t.Context(), "web", "main", &api.RemoteRunStop{User: "ada"})
	assert.Equal(t, "no", assertKind(t, err, sdk.ErrInvalid).Message)
}

func TestUnservedOperationsSaySo(t *testing.T) {
	_, c := setup(t)
	ctx := t.Context()
	_, queue := c.Deployments.GetQueue(ctx)
	_, delay := c.Instances.GetDelay(ctx, "web", "main")
	_, tasks := c.Tasks.List(ctx, "web", "main", nil)
	_, task := c.Tasks.Get(ctx, "web", "main", "t", nil)
	for _, err := range []error{queue, delay, tasks, task} {
		failure := assertKind(t, err, sdk.ErrNotFound)
		assert.Equal(t, http.StatusNotFound, failure.StatusCode)
		assert.Contains(t, failure.Message, "does not serve")
	}
}
