package paasta_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type deployment = paasta.DeploymentRequest

const newSHA = "feedc0de0000000000000000000000000000beef"

func TestBounceRule(t *testing.T) {
	bounce := func(status string, running, expected int, versions string) sdktest.Reply {
		return ok(fmt.Sprintf(`{"desired_state": "start", "deploy_status": %q, "running_instance_count": %d,
			"expected_instance_count": %d, "active_versions": [%s]}`, status, running, expected, versions))
	}
	running := func(versions string) sdktest.Reply { return bounce("Running", 2, 2, versions) }
	const wanted, v2, old = `["` + newSHA + `", null, "c1"]`, `["` + newSHA + `", "v2", "c1"]`, `["old", null, "c1"]`
	for name, tc := range map[string]struct {
		reply sdktest.Reply
		req   deployment
		done  bool
	}{
		"complete":           {reply: running(wanted), done: true},
		"deploying":          {reply: bounce("Deploying", 2, 2, wanted), done: true},
		"waiting":            {reply: bounce("Waiting", 2, 2, wanted), done: true},
		"delayed":            {reply: bounce("Delayed", 2, 2, wanted)},
		"cannot bounce":      {reply: sdktest.Text(204, ""), done: true},
		"no replicas":        {reply: bounce("Stopped", 0, 0, old), done: true},
		"stopped":            {reply: ok(`{"desired_state": "stop", "expected_instance_count": 2}`), done: true},
		"not begun":          {reply: running(old)},
		"no version":         {reply: running("")},
		"old version left":   {reply: running(wanted + "," + old)},
		"two configs":        {reply: running(wanted + `,["` + newSHA + `", null, "c2"]`), done: true},
		"other image":        {reply: running(v2)},
		"wanted image":       {reply: running(v2), req: deployment{ImageVersion: "v2"}, done: true},
		"short triple":       {reply: running(`[]`)},
		"within the margin":  {reply: bounce("Running", 19, 20, wanted), done: true},
		"margin rounds up":   {reply: bounce("Running", 9, 10, wanted)},
		"own margin":         {reply: bounce("Running", 5, 10, wanted), req: deployment{MarginFactor: 0.5}, done: true},
		"abbreviated commit": {reply: running(wanted), req: deployment{GitSHA: "FEEDC0DE\n"}, done: true},
		"too short to tell":  {reply: running(wanted), req: deployment{GitSHA: "feed"}},
		"empty object":       {reply: ok(`{}`)},
		"empty 200":          {reply: sdktest.Reply{}},
		"new instance":       {reply: fail(404, "unknown")},
		"timeout":            {reply: fail(599, "later")},
		"bad request":        {reply: fail(400, "what")},
		"lost connection":    {reply: sdktest.Disconnect()},
	} {
		t.Run(name, func(t *testing.T) {
			srv, c := setup(t)
			srv.Script("Instances.GetBounceStatus", tc.reply, sdktest.Text(204, ""))
			tc.req.Service, tc.req.Instance = "web", "main"
			if tc.req.GitSHA == "" {
				tc.req.GitSHA = newSHA
			}
			_, err := c.WaitForDeployment(t.Context(), tc.req, sdk.WithAttempts(1))
			require.NoError(t, err)
			assert.Equal(t, tc.done, len(srv.Calls()) == 1)
		})
	}
}

func TestWaitForDeploymentReturnsTheLastStatusOnCancel(t *testing.T) {
	srv, c := setup(t)
	srv.SetStuck("web", "main", true)
	srv.MarkForDeployment("web", "prod", newSHA, "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()

	last, err := c.WaitForDeployment(ctx, deployment{Service: "web", Instance: "main", GitSHA: newSHA},
		sdk.WithProgress(func(sdk.Progress) { cancel() }))
	require.ErrorIs(t, err, context.Canceled)
	assert.ErrorContains(t, err, "still bouncing from 01234567")
	assert.Len(t, last.ActiveVersions, 2)
}

func TestWaitForDeploymentStopsOnADenial(t *testing.T) {
	srv, c := setup(t)
	srv.SetDenial("not yours")
	_, err := c.WaitForDeployment(t.Context(), deployment{Service: "web", Instance: "main", GitSHA: newSHA})
	require.ErrorIs(t, err, sdk.ErrForbidden)
	assert.Len(t, srv.Calls(), 1)
}

func TestWaitForDeploymentRefusesBadRequests(t *testing.T) {
	srv, c := setup(t)
	for _, req := range []deployment{
		{Service: "web", Instance: "main"},
		{Service: "web", GitSHA: newSHA},
		{Service: "web", Instance: "main", GitSHA: newSHA, MarginFactor: 95},
		{Service: "web", Instance: "main", GitSHA: newSHA, MarginFactor: math.NaN()},
	} {
		_, err := c.WaitForDeployment(t.Context(), req)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
	assert.Empty(t, srv.Calls())
}
