package lightning_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const studio = "studio-1"

func machine(name string) *lightningapi.ComputeConfig { return &lightningapi.ComputeConfig{Name: name} }

func withStudio(t *testing.T, running bool) (context.Context, *lightningtest.Server, *lightning.Client) {
	t.Helper()
	ctx, srv, c := start(t)
	_, err := c.CreateStudio(ctx, teamspace, &lightningapi.CreateStudioRequest{Name: "dev"})
	require.NoError(t, err)
	if running {
		_, err = c.StartStudio(ctx, teamspace, studio, machine("cpu-4"))
		require.NoError(t, err)
	}
	return ctx, srv, c
}

func TestCreateStudio(t *testing.T) {
	ctx, srv, c := withStudio(t, false)
	assert.JSONEq(t, `{"name": "dev", "displayName": "dev", "clusterId": "lightning-cloud",
		"cloudSpaceEnvironmentTemplateId": "template-1"}`,
		sentBody(srv, "Studios.Create"))
	assert.JSONEq(t, `{"clusterId": "lightning-cloud", "localSource": true}`,
		sentBody(srv, "StudioRuns.Create"))
	found, err := c.FindStudio(ctx, teamspace, "dev")
	require.NoError(t, err)
	assert.Equal(t, studio, found.ID)
	_, err = c.FindStudio(ctx, teamspace, "other")
	require.ErrorIs(t, err, sdk.ErrNotFound)
	_, err = c.CreateStudio(ctx, teamspace, &lightningapi.CreateStudioRequest{Name: "dev"})
	require.ErrorIs(t, err, sdk.ErrConflict)

	srv.Script("StudioRuns.Create", forbidden)
	half, err := c.CreateStudio(ctx, teamspace, &lightningapi.CreateStudioRequest{Name: "half"})
	require.ErrorIs(t, err, sdk.ErrForbidden)
	assert.Equal(t, "half", half.Name, "the caller learns what exists")
}

func TestStartAndStopStudio(t *testing.T) {
	ctx, srv, c := withStudio(t, false)
	var states []string
	instance, err := c.StartStudio(ctx, teamspace, studio, machine("lit-t4-1"), recordStates(&states))
	require.NoError(t, err)
	assert.True(t, instance.StartupStatus.TopUpRestoreFinished)

	_, err = c.StartStudio(ctx, teamspace, studio, nil)
	require.NoError(t, err)
	_, err = c.StartStudio(ctx, teamspace, studio, machine("cpu-4"))
	require.ErrorIs(t, err, sdk.ErrConflict)
	assert.Len(t, srv.Calls("Studios.Start"), 1)

	require.NoError(t, c.StopStudio(ctx, teamspace, studio, recordStates(&states)))
	require.NoError(t, c.StopStudio(ctx, teamspace, studio))
	assert.Equal(t, []string{"pending", "running", "stopping", "stopped"}, states)
	assert.Len(t, srv.Calls("Studios.Stop"), 1)
	_, err = c.WaitForStudio(ctx, teamspace, studio)
	assert.ErrorIs(t, err, sdk.ErrFailed)
}

func TestStartLetsAStoppingStudioStop(t *testing.T) {
	ctx, _, c := withStudio(t, true)
	require.NoError(t, c.Studios.Stop(ctx, teamspace, studio, nil))
	instance, err := c.StartStudio(ctx, teamspace, studio, machine("lit-t4-1"))
	require.NoError(t, err)
	assert.Equal(t, "lit-t4-1", instance.ComputeConfig.Name)
}

func TestAFailedStartEndsTheWait(t *testing.T) {
	ctx, srv, c := withStudio(t, false)
	srv.FailStudioStart("the disk is gone")
	failed, err := c.StartStudio(ctx, teamspace, studio, nil)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "the disk is gone")
	assert.Equal(t, lightningapi.StudioInstanceStateFailed, failed.Phase)

	stale := replyWith(lightningapi.StudioStatus{InUse: failed})
	srv.Script("Studios.GetStatus", stale, stale, reply(`{}`), unavailable)
	_, err = c.StartStudio(ctx, teamspace, studio, nil, sdk.WithAttempts(1))
	require.NoError(t, err, "the old failure, a gap and a fault are all retried")
}

func TestAStartThatNeverShowsEndsTheWait(t *testing.T) {
	ctx, srv, c := withStudio(t, false)
	srv.Handle("Studios.GetStatus", always(reply(`{}`)))
	_, err := c.StartStudio(ctx, teamspace, studio, nil)
	assert.ErrorIs(t, err, sdk.ErrFailed)
}

func TestSwitchStudioMachine(t *testing.T) {
	ctx, srv, c := withStudio(t, true)
	old, err := c.Studios.GetStatus(ctx, teamspace, studio)
	require.NoError(t, err)
	// After the confirmation the old machine lingers, and then there is none for a moment.
	srv.Script("Studios.GetStatus", sdktest.Proceed(), sdktest.Proceed(), sdktest.Proceed(),
		replyWith(old), reply(`{}`))
	instance, err := c.SwitchStudioMachine(ctx, teamspace, studio, machine("lit-t4-1"))
	require.NoError(t, err)
	assert.Equal(t, "lit-t4-1", instance.ComputeConfig.Name)
	assert.True(t, instance.StartupStatus.TopUpRestoreFinished)

	_, err = c.SwitchStudioMachine(ctx, teamspace, studio, machine("lit-t4-1"))
	require.NoError(t, err)
	assert.Len(t, srv.Calls("Studios.UpdateInstanceConfig", "Studios.ConfirmSwitch"), 2,
		"the same machine needs no switch")

	require.NoError(t, c.StopStudio(ctx, teamspace, studio))
	_, err = c.SwitchStudioMachine(ctx, teamspace, studio, machine("cpu-4"))
	assert.ErrorIs(t, err, sdk.ErrConflict)
}

func TestASwitchThatDoesNotHappenLeavesNoMachine(t *testing.T) {
	for name, want := range map[string]error{"lit-h100-8": sdk.ErrFailed, "lit-t4-1": context.Canceled} {
		ctx, _, c := withStudio(t, true)
		switching, cancel := context.WithCancel(ctx)
		progress := sdk.WithProgress(func(sdk.Progress) {
			if errors.Is(want, context.Canceled) {
				cancel()
			}
		})
		instance, err := c.SwitchStudioMachine(switching, teamspace, studio, machine(name), progress)
		cancel()
		require.ErrorIs(t, err, want)
		assert.Equal(t, "cpu-4", instance.ComputeConfig.Name)
		status, err := c.Studios.GetStatus(ctx, teamspace, studio)
		require.NoError(t, err)
		assert.Nil(t, status.Requested)
	}
}

func TestASwitchWhoseRequestVanishes(t *testing.T) {
	const pending = `{"requested": {"phase": "CLOUD_SPACE_INSTANCE_STATE_PENDING"}}`
	ctx, srv, c := withStudio(t, true)
	srv.Script("Studios.UpdateInstanceConfig", reply(`{}`), reply(`{}`))
	srv.Script("Studios.GetStatus", sdktest.Proceed(), reply(pending))
	_, err := c.SwitchStudioMachine(ctx, teamspace, studio, machine("lit-t4-1"))
	require.ErrorIs(t, err, sdk.ErrFailed, "the old machine must not pass for the new one")

	srv.Script("Studios.GetStatus", sdktest.Proceed(), reply(pending))
	srv.Script("Studios.GetStatus", slices.Repeat([]sdktest.Reply{reply(`{"inUse": {"cloudSpaceInstanceId": "new",
		"phase": "CLOUD_SPACE_INSTANCE_STATE_RUNNING", "startupStatus": {"topUpRestoreFinished": true}}}`)}, 2)...)
	instance, err := c.SwitchStudioMachine(ctx, teamspace, studio, machine("lit-t4-1"))
	require.NoError(t, err, "the server made the move by itself")
	assert.Equal(t, "new", instance.StudioInstanceID)
}

func TestKeepStudioAwake(t *testing.T) {
	ctx, srv, c := withStudio(t, true)
	awake, cancel := context.WithCancel(ctx)
	defer cancel()
	srv.Script("Studios.KeepAlive", sdktest.Proceed(), sdktest.Disconnect(), sdktest.Proceed(),
		sdktest.Raw(func(http.ResponseWriter, *http.Request) { cancel() }))
	require.NoError(t, c.KeepStudioAwake(awake, teamspace, studio, sdk.WithAttempts(1)))
	assert.Len(t, srv.Calls("Studios.KeepAlive"), 4)

	require.NoError(t, c.StopStudio(ctx, teamspace, studio))
	assert.ErrorIs(t, c.KeepStudioAwake(ctx, teamspace, studio), sdk.ErrConflict)
}

func TestAnEarlierRequestIsNotTakenForTheSwitch(t *testing.T) {
	for _, earlier := range []string{
		`{"cloudSpaceInstanceId": "earlier", "phase": "CLOUD_SPACE_INSTANCE_STATE_FAILED",
			"computeConfig": {"name": "lit-t4-1"}}`,
		`{"cloudSpaceInstanceId": "earlier", "computeConfig": {"name": "lit-h100-8"},
			"startupStatus": {"initialRestoreFinished": true}}`,
	} {
		ctx, srv, c := withStudio(t, true)
		status, err := c.Studios.GetStatus(ctx, teamspace, studio)
		require.NoError(t, err)
		require.NoError(t, sdk.Unmarshal([]byte(earlier), &status.Requested))
		srv.Script("Studios.GetStatus", replyWith(status), replyWith(status))
		instance, err := c.SwitchStudioMachine(ctx, teamspace, studio, machine("lit-t4-1"))
		require.NoError(t, err)
		assert.Equal(t, "lit-t4-1", instance.ComputeConfig.Name)
	}
}

func TestASwitchThatBreaksOffIsWithdrawn(t *testing.T) {
	for operation, fault := range map[string]sdktest.Reply{
		"Studios.UpdateInstanceConfig": sdktest.Disconnect(),
		"Studios.ConfirmSwitch":        refusal(http.StatusInternalServerError, 13, "oops"),
	} {
		ctx, srv, c := withStudio(t, true)
		srv.Script(operation, fault)
		_, err := c.SwitchStudioMachine(ctx, teamspace, studio, machine("lit-t4-1"))
		require.ErrorIs(t, err, sdk.ErrOutcomeUnknown, operation)
		status, err := c.Studios.GetStatus(ctx, teamspace, studio)
		require.NoError(t, err)
		assert.Nil(t, status.Requested, operation)
	}
}

func TestAStudioBetweenTwoMachinesIsNotStopped(t *testing.T) {
	between := reply(
		`{"requested": {"phase": "CLOUD_SPACE_INSTANCE_STATE_RUNNING", "startupStatus": {"topUpRestoreFinished": true}}}`)
	ctx, srv, c := withStudio(t, true)
	srv.Script("Studios.GetStatus", between, between)
	instance, err := c.StartStudio(ctx, teamspace, studio, nil)
	require.NoError(t, err)
	assert.NotNil(t, instance)
	assert.Len(t, srv.Calls("Studios.Start"), 1)

	srv.Script("Studios.GetStatus", between)
	require.NoError(t, c.StopStudio(ctx, teamspace, studio))
	assert.Len(t, srv.Calls("Studios.Stop"), 1)
}

func TestStoppingAFailedStudio(t *testing.T) {
	failed := reply(`{"inUse": {"phase": "CLOUD_SPACE_INSTANCE_STATE_FAILED"}}`)
	ctx, srv, c := withStudio(t, true)
	var states []string
	srv.Script("Studios.GetStatus", failed, failed)
	require.NoError(t, c.StopStudio(ctx, teamspace, studio, recordStates(&states)))
	assert.Equal(t, []string{"failed", "stopping", "stopped"}, states)

	srv.Handle("Studios.GetStatus", always(failed))
	require.NoError(t, c.StopStudio(ctx, teamspace, studio), "a failure that is shown for good")
	srv.Script("Studios.Stop", wrongState)
	assert.NoError(t, c.StopStudio(ctx, teamspace, studio))
}
