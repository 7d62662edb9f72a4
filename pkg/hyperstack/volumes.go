package hyperstack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// CreateVolume makes a volume and waits until it is available. Once the volume exists, it is returned with any error.
func (c *Client) CreateVolume(
	ctx context.Context, request *hyperstackapi.CreateVolumeRequest, opts ...sdk.Option,
) (*hyperstackapi.Volume, error) {
	created, err := c.Volumes.Create(ctx, request, opts...)
	if err != nil {
		return nil, err
	}
	volume, err := c.WaitForVolume(ctx, created.ID, hyperstackapi.VolumeStatusAvailable, opts...)
	return cmp.Or(volume, created), err
}

// WaitForVolume waits until a volume has the given status, and returns the last state seen.
// A volume that breaks or is deleted instead gives [sdk.ErrFailed].
func (c *Client) WaitForVolume(
	ctx context.Context, volumeID int, want hyperstackapi.VolumeStatus, opts ...sdk.Option,
) (*hyperstackapi.Volume, error) {
	if want == "" {
		return nil, transport.Invalid("the volume status to wait for is empty")
	}
	get := func(ctx context.Context) (*hyperstackapi.Volume, error) {
		volume, err := c.Volumes.Get(ctx, volumeID, opts...)
		if want == hyperstackapi.VolumeStatusDeleted && errors.Is(err, sdk.ErrNotFound) {
			return nil, nil // gone, as wanted
		}
		return volume, err
	}
	check := func(volume *hyperstackapi.Volume) (waiting.Status, error) {
		if volume == nil || volume.Status == want {
			return waiting.Status{Ready: true, State: string(want)}, nil
		}
		return waiting.Status{State: string(volume.Status)}, volumeFailure(volume)
	}
	return waiting.Poll(ctx, c.volumeWaiter(volumeID, opts), get, check)
}

// AttachVolume attaches an available volume to an active or stopped VM, and waits until the VM has it.
// The result names the device inside the VM. With an error, it is the last state seen, or nil.
func (c *Client) AttachVolume(
	ctx context.Context, vmID, volumeID int, opts ...sdk.Option,
) (*hyperstackapi.VolumeAttachment, error) {
	made, err := c.VMs.AttachVolumes(ctx, vmID, &hyperstackapi.AttachVolumesRequest{VolumeIDs: []int{volumeID}}, opts...)
	if err != nil {
		return nil, err
	}
	isNew := func(listed hyperstackapi.VolumeAttachment) bool { return len(made) == 1 && listed.ID == made[0].ID }
	// Until the new attachment is listed, one from an earlier use can show as detached.
	begun := false
	return c.waitForAttachment(ctx, vmID, volumeID, opts,
		func(volume *hyperstackapi.Volume, attachment *hyperstackapi.VolumeAttachment) (bool, error) {
			if attachment == nil && (begun || slices.ContainsFunc(volume.Attachments, isNew)) {
				return false, waiting.Failed("volume %d came off VM %d before it was attached", volumeID, vmID)
			}
			begun = attachment != nil
			return begun && attachment.Status == hyperstackapi.AttachmentStatusAttached, nil
		})
}

// DetachVolume detaches a volume from an active or stopped VM, and waits until it is available again.
func (c *Client) DetachVolume(ctx context.Context, vmID, volumeID int, opts ...sdk.Option) error {
	request := &hyperstackapi.DetachVolumesRequest{VolumeIDs: []int{volumeID}}
	if _, err := c.VMs.DetachVolumes(ctx, vmID, request, opts...); err != nil {
		return err
	}
	_, err := c.waitForAttachment(ctx, vmID, volumeID, opts,
		func(volume *hyperstackapi.Volume, attachment *hyperstackapi.VolumeAttachment) (bool, error) {
			// The volume's own status can lag, and the next attachment needs it available.
			return attachment == nil &&
				(volume.Status == hyperstackapi.VolumeStatusAvailable || slices.ContainsFunc(volume.Attachments, live)), nil
		})
	return err
}

// waitForAttachment polls until done accepts the volume's attachment to the VM, which is nil if there is none.
func (c *Client) waitForAttachment(
	ctx context.Context, vmID, volumeID int, opts []sdk.Option,
	done func(*hyperstackapi.Volume, *hyperstackapi.VolumeAttachment) (bool, error),
) (last *hyperstackapi.VolumeAttachment, err error) {
	check := func(volume *hyperstackapi.Volume) (status waiting.Status, err error) {
		status = waiting.Status{State: string(hyperstackapi.AttachmentStatusDetached)}
		attachment := presentAttachment(volume, vmID)
		if attachment != nil {
			attachment.VolumeID, status.State, last = volumeID, string(attachment.Status), attachment
		}
		if isFailed(status.State) {
			return status, waiting.Failed("the attachment to VM %d is in state %s", vmID, status.State)
		}
		status.Ready, err = done(volume, attachment)
		return status, cmp.Or(volumeFailure(volume), err)
	}
	_, err = waiting.Poll(ctx, c.volumeWaiter(volumeID, opts), getter(c.Volumes.Get, volumeID, opts), check)
	return last, err
}

// presentAttachment returns the newest attachment to the VM, unless it is detached. Detached ones stay listed.
func presentAttachment(volume *hyperstackapi.Volume, vmID int) *hyperstackapi.VolumeAttachment {
	var newest *hyperstackapi.VolumeAttachment
	for _, attachment := range volume.Attachments {
		if attachment.VMID == vmID && (newest == nil || attachment.ID >= newest.ID) {
			newest = &attachment
		}
	}
	if newest != nil && !live(*newest) {
		return nil
	}
	return newest
}

func live(attachment hyperstackapi.VolumeAttachment) bool {
	return attachment.Status != hyperstackapi.AttachmentStatusDetached
}

func volumeFailure(volume *hyperstackapi.Volume) error {
	if volume.Status == hyperstackapi.VolumeStatusDeleted || isFailed(volume.Status) {
		return waiting.Failed("volume %d (%s) is in state %s", volume.ID, volume.Name, volume.Status)
	}
	return nil
}

func (c *Client) volumeWaiter(volumeID int, opts []sdk.Option) *waiting.Waiter {
	return waiting.New(c.transport, fmt.Sprintf("volume %d", volumeID), opts)
}
