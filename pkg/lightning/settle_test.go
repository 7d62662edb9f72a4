package lightning_test

import (
	"context"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestALostReplyFindsThisJobAndNotAnOlderOne(t *testing.T) {
	ctx, srv, c := start(t)
	older, err := c.RunJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	again := &lightningapi.CreateJobRequest{Name: older.Name, Spec: older.Spec}
	srv.Script("Jobs.Create", sdktest.Disconnect(), sdktest.LoseReply())
	_, err = c.SubmitJob(ctx, teamspace, again)
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	job, err := c.SubmitJob(ctx, teamspace, again)
	require.NoError(t, err)
	assert.Equal(t, "job-2", job.ID)
	assert.Len(t, job.Spec.Env, 1, "the copied marker is replaced")
}

func TestAJobThatCompletesBeforeItsStopKeepsItsResult(t *testing.T) {
	ctx, srv, c := start(t, sdk.WithStopOnCancel())
	id := startJob(t, c)
	srv.Script("Jobs.Get", reply(`{"state": "running"}`))
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	job, err := c.WaitForJob(ctx, teamspace, id, sdk.WithProgress(func(sdk.Progress) { cancel() }))
	require.NoError(t, err)
	assert.Equal(t, lightningapi.JobStateCompleted, job.State)
	assert.Empty(t, srv.Calls("Jobs.Update"))
}

func TestFindJobSearchesTheListWithoutItsRoute(t *testing.T) {
	ctx, srv, c := start(t)
	id := startJob(t, c)
	srv.Handle("Jobs.Find", always(refusal(http.StatusNotImplemented, 12, "Not Implemented")))
	job, err := c.FindJob(ctx, teamspace, "train")
	require.NoError(t, err)
	assert.Equal(t, id, job.ID)
	_, err = c.FindJob(ctx, teamspace, "other")
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func TestASwitchThatIsRefusedMayHaveHappened(t *testing.T) {
	for _, operation := range []string{"Studios.UpdateInstanceConfig", "Studios.ConfirmSwitch"} {
		ctx, _, c := withStudio(t, true)
		refuse := sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
			return refuser{next, operation}
		})
		instance, err := c.SwitchStudioMachine(ctx, teamspace, studio, machine("lit-t4-1"), refuse)
		require.NoError(t, err, operation)
		assert.Equal(t, "lit-t4-1", instance.ComputeConfig.Name)
	}
}

// refuser turns an operation's reply into a 400, after the server has acted.
type refuser struct {
	next      http.RoundTripper
	operation string
}

func (r refuser) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.next.RoundTrip(request)
	if err == nil && sdk.Operation(request.Context()) == r.operation {
		response.StatusCode = http.StatusBadRequest
	}
	return response, err
}

func TestALastingServerErrorEndsACommandsWait(t *testing.T) {
	ctx, srv, c := withStudio(t, true)
	srv.SetCommand("cat weights", "\xff\n", 0)
	result, err := c.RunCommand(ctx, teamspace, studio, lightning.CommandRequest{Command: "cat weights"},
		sdk.WithAttempts(1))
	require.ErrorContains(t, err, "may still be running")
	assert.Equal(t, -1, result.ExitCode)
	assert.Len(t, srv.Calls("StudioCommands.Stream"), 5)
}

func TestADeletionKeepsToItsCloudAccount(t *testing.T) {
	ctx, srv, c := start(t)
	gcp := lightning.Drive{TeamspaceID: teamspace, CloudAccountID: "gcp"}
	aws := lightning.Drive{TeamspaceID: teamspace, CloudAccountID: "aws"}
	for _, path := range []string{"uploads/a", "uploads/d/b"} {
		srv.SetFile(gcp, path, nil)
		srv.SetFile(aws, path, nil)
	}
	require.NoError(t, c.DeleteFile(ctx, gcp, "uploads/a"))
	require.NoError(t, c.DeleteFolder(ctx, gcp, "uploads/d"))
	assert.Empty(t, collect(t, c.WalkFiles(ctx, gcp, "")))
	assert.Len(t, collect(t, c.WalkFiles(ctx, aws, "")), 2)
	assert.ErrorIs(t, c.DeleteFile(ctx, gcp, "uploads/a"), sdk.ErrNotFound)
}

func TestEditStudioKeepsWhatItDoesNotChange(t *testing.T) {
	ctx, srv, c := withStudio(t, true)
	srv.Script("Studios.Get", reply(`{"id": "studio-1", "name": "dev", "description": "kept", "theme": "dark",
		"env": [{"name": "A", "value": "secret"}]}`))
	edit := func(change func(*lightningapi.Studio)) error {
		_, err := c.EditStudio(ctx, teamspace, studio, func(s *lightningapi.Studio) error {
			change(s)
			return nil
		})
		return err
	}
	require.NoError(t, edit(func(s *lightningapi.Studio) { s.DisplayName = "Dev" }))
	assert.JSONEq(t, `{"displayName": "Dev", "description": "kept", "theme": "dark",
		"env": [{"name": "A", "value": "secret"}]}`, sentBody(srv, "Studios.Update"))
	require.NoError(t, edit(func(*lightningapi.Studio) {}))
	require.ErrorIs(t, edit(func(s *lightningapi.Studio) { s.Name = "other" }), sdk.ErrInvalid)
	assert.Len(t, srv.Calls("Studios.Update"), 1)
}

func TestSetSecretMatchesNameAndType(t *testing.T) {
	ctx, srv, c := start(t)
	for _, request := range []lightningapi.CreateSecretRequest{
		{Name: "A", Value: "1"}, {Name: "A", Value: "2"}, {Name: "A", Value: "3", Type: lightningapi.SecretTypeHFToken},
	} {
		_, err := c.SetSecret(ctx, teamspace, &request)
		require.NoError(t, err)
	}
	value, _ := srv.SecretValue(teamspace, "A")
	assert.Equal(t, "2", value)
	assert.Len(t, srv.Calls("Secrets.Create"), 2)
	_, err := c.SetSecret(ctx, teamspace, &lightningapi.CreateSecretRequest{Name: "1-a", Value: "1"})
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}

func TestASandboxIsAlwaysGivenBack(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetCommand("false", "", 1)
	err := c.RentSandbox(ctx, nil, func(ctx context.Context, sandbox *lightningapi.Sandbox) error {
		result, err := c.RunSandboxCommand(ctx, sandbox, &lightningapi.RunSandboxCommandRequest{Command: "false"})
		assert.Equal(t, 1, result.ExitCode)
		return err
	})
	require.ErrorIs(t, err, sdk.ErrFailed)
	broken := func(context.Context, *lightningapi.Sandbox) error { panic("oops") }
	assert.Panics(t, func() { _ = c.RentSandbox(ctx, nil, broken) })
	srv.FailWorkload("sandbox", "")
	require.ErrorIs(t, c.RentSandbox(ctx, nil, broken), sdk.ErrFailed)
	assert.Len(t, srv.Calls("Sandboxes.Create"), 3)
	assert.Empty(t, collect(t, c.Sandboxes.All(ctx, nil)))
}

func TestAJobThatIsDeletedDuringTheWaitHasFailed(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("Jobs.Get", replyWith(lightningapi.Job{ID: "gone", State: lightningapi.JobStateRunning}))
	_, err := c.WaitForJob(ctx, teamspace, "gone")
	assert.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}
