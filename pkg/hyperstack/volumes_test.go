package hyperstack_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

var dataVolume = &hyperstackapi.CreateVolumeRequest{
	Name: "data", EnvironmentName: hyperstacktest.Environment, Size: 10, VolumeType: "Cloud-SSD",
}

func TestAttachVolumeIgnoresDetachedEntries(t *testing.T) {
	c, srv := fake(t)
	vmID := srv.AddVM(hyperstackapi.VM{})
	volume, err := c.CreateVolume(t.Context(), dataVolume)
	require.NoError(t, err)
	require.Equal(t, hyperstackapi.VolumeStatusAvailable, volume.Status)

	for range 2 {
		attachment, err := c.AttachVolume(t.Context(), vmID, volume.ID)
		require.NoError(t, err)
		assert.Equal(t, hyperstackapi.AttachmentStatusAttached, attachment.Status)
		assert.Equal(t, volume.ID, attachment.VolumeID)
		assert.NotEmpty(t, attachment.Device)
		_, err = c.AttachVolume(t.Context(), vmID, volume.ID)
		require.ErrorIs(t, err, sdk.ErrInvalid)
		require.NoError(t, c.DetachVolume(t.Context(), vmID, volume.ID))
	}
	assert.NoError(t, c.Volumes.Delete(t.Context(), volume.ID))
}

func TestAttachVolumeOutcomes(t *testing.T) {
	volume := func(status, attachments string) sdktest.Reply {
		return reply(200, fmt.Sprintf(`{"volume":{"id":2,"status":%q,"attachments":[%s]}}`, status, attachments))
	}
	entry := func(vmID int, status string) string {
		return fmt.Sprintf(`{"id":5,"instance_id":%d,"status":%q}`, vmID, status)
	}
	for name, test := range map[string]struct {
		polls []sdktest.Reply
		want  error
	}{
		"late to be listed": {[]sdktest.Reply{volume("available", ""), volume("available", entry(1, "DETACHED")),
			volume("in-use", entry(9, "ATTACHED")), volume("in-use", entry(1, "ATTACHED"))}, nil},
		"falls off": {[]sdktest.Reply{
			volume("available", entry(1, "ATTACHING")), volume("available", entry(1, "DETACHED")),
		}, sdk.ErrFailed},
		"attachment breaks": {[]sdktest.Reply{volume("available", entry(1, "ERROR"))}, sdk.ErrFailed},
		"volume breaks":     {[]sdktest.Reply{volume("error", entry(1, "ATTACHING"))}, sdk.ErrFailed},
	} {
		c, srv := fake(t)
		srv.Script("VMs.AttachVolumes", reply(200, `{"volume_attachments":[]}`))
		srv.Script("Volumes.Get", test.polls...)
		attachment, err := c.AttachVolume(t.Context(), 1, 2)
		require.ErrorIs(t, err, test.want, name)
		assert.Equal(t, 5, attachment.ID, name)
		assert.Len(t, srv.Calls("Volumes.Get"), len(test.polls), name)
	}
}

func TestCreateVolumeReturnsTheVolumeWithAnError(t *testing.T) {
	c, srv := fake(t)
	srv.Script("Volumes.Get", reply(403, `{}`))
	volume, err := c.CreateVolume(t.Context(), dataVolume)
	require.ErrorIs(t, err, sdk.ErrForbidden)
	assert.NotZero(t, volume.ID)
}

func TestAttachVolumeNoticesADetachBeforeItsFirstPoll(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.AttachVolumes", reply(200, `{"volume_attachments":[{"id":5,"status":"ATTACHING"}]}`))
	srv.Script("Volumes.Get",
		reply(200, `{"volume":{"status":"available","attachments":[{"id":5,"instance_id":1,"status":"DETACHED"}]}}`))
	_, err := c.AttachVolume(t.Context(), 1, 2)
	assert.ErrorIs(t, err, sdk.ErrFailed)
}

func TestDetachVolumeWaitsUntilTheVolumeIsAvailable(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.DetachVolumes", reply(200, `{"volume_attachments":[]}`))
	srv.Script("Volumes.Get", reply(200, `{"volume":{"status":"in-use"}}`),
		reply(200, `{"volume":{"status":"available"}}`))
	require.NoError(t, c.DetachVolume(t.Context(), 1, 2))
	assert.Len(t, srv.Calls("Volumes.Get"), 2)
}

func TestAVolumeThatIsGoneCountsAsDeleted(t *testing.T) {
	c, _ := fake(t)
	_, err := c.WaitForVolume(t.Context(), 2, hyperstackapi.VolumeStatusDeleted)
	assert.NoError(t, err)
}

func TestDetachVolumeLiftsProtectionOnlyToDetach(t *testing.T) {
	c, srv := fake(t)
	ctx, vmID := t.Context(), srv.AddVM(hyperstackapi.VM{})
	volume, err := c.CreateVolume(ctx, dataVolume)
	require.NoError(t, err)
	_, err = c.VMs.AttachVolumes(ctx, vmID,
		&hyperstackapi.AttachVolumesRequest{VolumeIDs: []int{volume.ID}, Protected: true})
	require.NoError(t, err)
	_, err = c.WaitForVolume(ctx, volume.ID, hyperstackapi.VolumeStatusInUse)
	require.NoError(t, err)

	srv.Script("VMs.DetachVolumes", reply(400, `{"status":false,"message":"Busy."}`))
	require.ErrorContains(t, c.DetachVolume(ctx, vmID, volume.ID), "Busy.")
	assert.True(t, srv.Volumes()[0].Attachments[0].Protected)

	require.NoError(t, c.DetachVolume(ctx, vmID, volume.ID))
	assert.Equal(t, hyperstackapi.VolumeStatusAvailable, srv.Volumes()[0].Status)
}

func TestCreateVolumeTakesOnlyANewVolumeAfterALostReply(t *testing.T) {
	c, srv := fake(t)
	older, err := c.CreateVolume(t.Context(), dataVolume)
	require.NoError(t, err)
	srv.Script("Volumes.Create", sdktest.Disconnect(), sdktest.LoseReply())
	_, err = c.CreateVolume(t.Context(), dataVolume)
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	require.ErrorContains(t, err, `look for volume "data"`)

	newer, err := c.CreateVolume(t.Context(), dataVolume)
	require.NoError(t, err)
	assert.NotEqual(t, older.ID, newer.ID)

	srv.Script("Volumes.List", reply(403, `{}`))
	_, err = c.CreateVolume(t.Context(), dataVolume)
	assert.NoError(t, err, "a key need not be allowed to list")
}
