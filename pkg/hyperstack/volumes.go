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
	return waiting.Until(ctx, c.volumeWaiter(volumeID, opts),
		func(ctx context.Context) (*hyperstackapi.Volume, waiting.Status, error) {
			volume, err := c.Volumes.Get(ctx, volumeID, opts...)
			if want == hyperstackapi.VolumeStatusDeleted && errors.Is(err, sdk.ErrNotFound) {
				return nil, waiting.Status{Ready: true, State: string(want)}, nil
			} else if err != nil {
				return nil, waiting.Status{}, err
			}
			status := waiting.Status{State: string(volume.Status), Ready: volume.Status == want}
			if status.Ready {
				return volume, status, nil
			}
			return volume, status, volumeFailure(volume)
		})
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
	if _, err := c.VMs.DetachVolumes(ctx, vmID, &hyperstackapi.DetachVolumesRequest{VolumeIDs: []int{volumeID}},
		opts...); err != nil {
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

// waitForAttachment shows done the volume's present attachment to the VM, which is nil if there is none.
func (c *Client) waitForAttachment(
	ctx context.Context, vmID, volumeID int, opts []sdk.Option,
	done func(*hyperstackapi.Volume, *hyperstackapi.VolumeAttachment) (bool, error),
) (*hyperstackapi.VolumeAttachment, error) {
	return waiting.Until(ctx, c.volumeWaiter(volumeID, opts),
		func(ctx context.Context) (*hyperstackapi.VolumeAttachment, waiting.Status, error) {
			volume, err := c.Volumes.Get(ctx, volumeID, opts...)
			if err != nil {
				return nil, waiting.Status{}, err
			}
			status := waiting.Status{State: string(hyperstackapi.AttachmentStatusDetached)}
			attachment := presentAttachment(volume, vmID)
			if attachment != nil {
				attachment.VolumeID, status.State = volumeID, string(attachment.Status)
			}
			if soundsFailed(status.State) {
				return attachment, status, waiting.Failed("the attachment to VM %d is in state %s", vmID, status.State)
			}
			status.Ready, err = done(volume, attachment)
			return attachment, status, cmp.Or(volumeFailure(volume), err)
		})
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
	if volume.Status == hyperstackapi.VolumeStatusDeleted || soundsFailed(volume.Status) {
		return waiting.Failed("volume %d (%s) is in state %s", volume.ID, volume.Name, volume.Status)
	}
	return nil
}

func (c *Client) volumeWaiter(volumeID int, opts []sdk.Option) *waiting.Waiter {
	return waiting.New(c.transport, fmt.Sprintf("volume %d", volumeID), opts)
}
