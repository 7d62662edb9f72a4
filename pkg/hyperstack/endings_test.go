package hyperstack_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

var gatewayNotFound = sdktest.Text(404, "default backend - 404")

func errorOf[T any](_ T, err error) error { return err }

func TestAGateways404IsNoAnswer(t *testing.T) {
	c, ctx := answering(t, 404, `{"message":"no route matched"}`), t.Context()
	for name, err := range map[string]error{
		"FindFlavors":     errorOf(c.FindFlavors(ctx, hyperstack.FlavorQuery{})),
		"FindImages":      errorOf(c.FindImages(ctx, hyperstack.ImageQuery{})),
		"DetachVolume":    c.DetachVolume(ctx, 1, 2),
		"DeleteNodeGroup": c.DeleteNodeGroup(ctx, 1, 2),
	} {
		assert.ErrorContains(t, err, "may be a gateway's", name)
		assert.NotErrorIs(t, err, sdk.ErrNotFound, name)
	}
}

func TestWhatIsDeletedDuringAWaitHasFailed(t *testing.T) {
	c, srv := fake(t)
	ctx := t.Context()
	srv.Script("VMs.Get", reply(200, `{"instance":{"id":7,"status":"BUILD"}}`))
	srv.Script("Clusters.Get", reply(200, `{"cluster":{"id":7,"status":"CREATING"}}`))
	srv.Script("Volumes.Get", reply(200, `{"volume":{"id":7,"status":"creating"}}`))
	for _, wait := range []func() error{
		func() error { return errorOf(c.WaitForVM(ctx, 7, hyperstackapi.VMStatusActive)) },
		func() error { return errorOf(c.WaitForCluster(ctx, 7)) },
		func() error { return errorOf(c.WaitForVolume(ctx, 7, hyperstackapi.VolumeStatusAvailable)) },
	} {
		err := wait()
		assert.ErrorIs(t, err, sdk.ErrFailed)
		assert.ErrorIs(t, err, sdk.ErrNotFound)
		assert.NotErrorIs(t, wait(), sdk.ErrFailed, "an id that was never seen may be wrong")
	}
}

func TestAnAttachmentThatNeverChangesEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
		defer cancel()
		c := inMemory(t, func() (int, string) {
			return 200, `{"status":true,"volume_attachments":[],
				"volume":{"id":2,"status":"in-use","attachments":[{"id":3,"instance_id":1,"status":"ATTACHED"}]}}`
		})
		assert.ErrorIs(t, c.DetachVolume(ctx, 1, 2), sdk.ErrFailed)
		assert.ErrorIs(t, errorOf(c.AttachVolume(ctx, 9, 2)), sdk.ErrFailed)
	})
}

func TestProtectionIsPutBackThroughAnOutage(t *testing.T) {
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
	srv.Script("Volumes.UpdateAttachment", sdktest.Proceed())
	srv.Script("Volumes.UpdateAttachment", slices.Repeat([]sdktest.Reply{gatewayNotFound}, 10)...)
	require.ErrorContains(t, c.DetachVolume(ctx, vmID, volume.ID), "Busy.")
	assert.True(t, srv.Volumes()[0].Attachments[0].Protected)
}
