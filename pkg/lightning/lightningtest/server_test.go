package lightningtest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

const teamspace = lightningtest.TeamspaceID

func start(t *testing.T) (*lightningtest.Server, *lightning.Client) {
	t.Helper()
	srv := lightningtest.NewServer()
	t.Cleanup(func() {
		srv.Close()
		assert.NoError(t, srv.Err())
	})
	c, err := lightning.NewClient(srv.Options()...)
	require.NoError(t, err)
	return srv, c
}

func jobOn(machine string) *lightningapi.CreateJobRequest {
	return &lightningapi.CreateJobRequest{
		Name: "train", Spec: &lightningapi.JobSpec{Image: "python", InstanceName: machine},
	}
}

func TestJobsBehaveAsLightningsDo(t *testing.T) {
	srv, c := start(t)
	ctx := t.Context()
	release := srv.HoldJob("train")
	first, err := c.StartJob(ctx, teamspace, jobOn("cpu-4"))
	require.NoError(t, err)
	second, err := c.Jobs.Create(ctx, teamspace, jobOn("cpu-4"))
	require.NoError(t, err)
	assert.NotEqual(t, first.Name, second.Name, "a taken name is replaced")

	_, err = c.Jobs.Update(ctx, teamspace, first.ID, &lightningapi.UpdateJobRequest{State: lightningapi.JobStateStopped})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.Jobs.Get(ctx, srv.AddTeamspace("acme", "other"), first.ID, nil)
	require.ErrorIs(t, err, sdk.ErrNotFound)

	release()
	_, err = c.WaitForJob(ctx, teamspace, first.ID)
	require.NoError(t, err)
	require.NoError(t, c.Jobs.Delete(ctx, teamspace, first.ID, nil))
	page, err := c.Jobs.List(ctx, teamspace, nil)
	require.NoError(t, err)
	assert.Len(t, page.Jobs, 1)
}

func TestMachineTypesAreChecked(t *testing.T) {
	_, c := start(t)
	_, err := c.RunJob(t.Context(), teamspace, jobOn("abacus"))
	require.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.RunJob(t.Context(), teamspace, jobOn("lit-h100-8"))
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "out of capacity")
}

func TestAStoppedStudioHasFilesButRunsNothing(t *testing.T) {
	srv, c := start(t)
	studio, err := c.CreateStudio(t.Context(), teamspace, &lightningapi.CreateStudioRequest{
		Name: "dev", SeedFiles: []lightningapi.StudioSeedFile{{Path: "main.py", Contents: "pass"}},
	})
	require.NoError(t, err)
	content, _ := srv.File(lightning.Drive{TeamspaceID: teamspace, StudioID: studio.ID}, "main.py")
	assert.Equal(t, "pass", string(content))
	_, err = c.RunCommand(t.Context(), teamspace, studio.ID, lightning.CommandRequest{Command: "ls"})
	assert.ErrorIs(t, err, sdk.ErrConflict)
}

func TestAFilterWorksOrIsReported(t *testing.T) {
	srv := lightningtest.NewServer()
	defer srv.Close()
	c, err := lightning.NewClient(srv.Options()...)
	require.NoError(t, err)
	_, err = c.SubmitMultiMachineJob(t.Context(), teamspace, &lightningapi.CreateMultiMachineJobRequest{
		Name: "group", Machines: 2, Spec: jobOn("cpu-4").Spec,
	})
	require.NoError(t, err)
	page, err := c.Jobs.List(t.Context(), teamspace, &lightningapi.JobsListParams{Standalone: new(true)})
	require.NoError(t, err)
	assert.Empty(t, page.Jobs)
	require.NoError(t, srv.Err())

	_, err = c.Studios.List(t.Context(), teamspace, &lightningapi.StudiosListParams{IsLocked: new(true)})
	require.NoError(t, err)
	assert.ErrorContains(t, srv.Err(), "isLocked")
}
