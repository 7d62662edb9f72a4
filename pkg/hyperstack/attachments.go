package hyperstack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const detaching = hyperstackapi.AttachmentStatusDetaching

// AttachVolume attaches an available volume to an active or stopped VM, and waits until the VM has it.
// The result names the device inside the VM. With an error, it is the last state seen, or nil.
// As in [Client.DetachVolume], a request that shows no effect for 15 minutes gives [sdk.ErrFailed].
func (c *Client) AttachVolume(
	ctx context.Context, vmID, volumeID int, opts ...sdk.Option,
) (*hyperstackapi.VolumeAttachment, error) {
	request := &hyperstackapi.AttachVolumesRequest{VolumeIDs: []int{volumeID}}
	made, err := waiting.Create(ctx, c.volumeWaiter(volumeID, opts), waiting.Creation[[]hyperstackapi.VolumeAttachment]{
		LookFor: fmt.Sprintf("volume %d on VM %d", volumeID, vmID),
		Send: func(ctx context.Context) ([]hyperstackapi.VolumeAttachment, error) {
			return c.VMs.AttachVolumes(ctx, vmID, request, opts...)
		},
		Find: func(ctx context.Context) ([]hyperstackapi.VolumeAttachment, bool, error) {
			attachment, err := c.getAttachment(ctx, vmID, volumeID, opts)
			if attachment == nil || attachment.Status == detaching {
				return nil, false, err
			}
			return []hyperstackapi.VolumeAttachment{*attachment}, true, nil
		},
	})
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
//
// Hyperstack does not detach a protected attachment, so DetachVolume lifts the protection first. It puts it back if
// the volume stays attached. To respect the protection, call VMs.DetachVolumes.
func (c *Client) DetachVolume(ctx context.Context, vmID, volumeID int, opts ...sdk.Option) error {
	return waiting.HideForeign(c.detachVolume(ctx, vmID, volumeID, opts))
}

func (c *Client) detachVolume(ctx context.Context, vmID, volumeID int, opts []sdk.Option) error {
	before, err := c.getAttachment(ctx, vmID, volumeID, opts)
	if err != nil {
		return err
	}
	if before == nil || !before.Protected {
		return c.detach(ctx, vmID, volumeID, opts)
	}
	// Settled, so that a cancelled request cannot arrive after the protection was put back.
	lift := func(ctx context.Context) error { return c.setProtected(ctx, before.ID, false, opts) }
	err = c.volumeWaiter(volumeID, opts).Settle(ctx, fmt.Sprintf("the protection of volume %d", volumeID), lift, nil)
	if err == nil {
		err = c.detach(ctx, vmID, volumeID, opts)
	} else if !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return err
	}
	if err != nil {
		return errors.Join(err, c.protectAgain(ctx, before, volumeID, opts))
	}
	return nil
}

func (c *Client) detach(ctx context.Context, vmID, volumeID int, opts []sdk.Option) error {
	request := &hyperstackapi.DetachVolumesRequest{VolumeIDs: []int{volumeID}}
	lookFor := fmt.Sprintf("volume %d on VM %d", volumeID, vmID)
	err := c.volumeWaiter(volumeID, opts).Settle(ctx, lookFor, func(ctx context.Context) error {
		_, err := c.VMs.DetachVolumes(ctx, vmID, request, opts...)
		return err
	}, func(ctx context.Context) (bool, error) {
		attachment, err := c.getAttachment(ctx, vmID, volumeID, opts)
		return err == nil && (attachment == nil || attachment.Status == detaching), err
	})
	if err != nil {
		return err
	}
	begun := false
	_, err = c.waitForAttachment(ctx, vmID, volumeID, opts,
		func(volume *hyperstackapi.Volume, attachment *hyperstackapi.VolumeAttachment) (bool, error) {
			if attachment == nil {
				// The volume's own status can lag, and the next attachment needs it available.
				return volume.Status == hyperstackapi.VolumeStatusAvailable || slices.ContainsFunc(volume.Attachments, live), nil
			}
			if begun && attachment.Status == hyperstackapi.AttachmentStatusAttached {
				return false, waiting.Failed("volume %d began to detach, and is attached to VM %d again", volumeID, vmID)
			}
			begun = begun || attachment.Status == detaching
			return false, nil
		})
	return err
}

// protectAgain undoes the lifting of an attachment's protection, unless the attachment has ended.
func (c *Client) protectAgain(
	ctx context.Context, lifted *hyperstackapi.VolumeAttachment, volumeID int, opts []sdk.Option,
) error {
	check := func(ctx context.Context) (waiting.Status, error) {
		now, err := c.getAttachment(ctx, lifted.VMID, volumeID, opts)
		return waiting.Status{Ready: now == nil || now.ID != lifted.ID || now.Protected || now.Status == detaching}, err
	}
	send := func(ctx context.Context) error {
		if status, err := check(ctx); err != nil || status.Ready {
			return err
		}
		return c.setProtected(ctx, lifted.ID, true, opts)
	}
	return c.volumeWaiter(volumeID, opts).Undo(ctx, waiting.Removal{
		Send: send, Check: check, Risk: "may be attached without its protection",
	})
}

func (c *Client) setProtected(ctx context.Context, attachmentID int, protected bool, opts []sdk.Option) error {
	request := &hyperstackapi.UpdateAttachmentRequest{Protected: &protected}
	_, err := c.Volumes.UpdateAttachment(ctx, attachmentID, request, opts...)
	return err
}

// getAttachment reads a volume's attachment to a VM, which is nil if there is none.
func (c *Client) getAttachment(
	ctx context.Context, vmID, volumeID int, opts []sdk.Option,
) (*hyperstackapi.VolumeAttachment, error) {
	volume, err := c.Volumes.Get(ctx, volumeID, opts...)
	if err != nil {
		return nil, err
	}
	return presentAttachment(volume, vmID), nil
}

// waitForAttachment polls until done accepts the volume's attachment to the VM, which is nil if there is none.
func (c *Client) waitForAttachment(
	ctx context.Context, vmID, volumeID int, opts []sdk.Option,
	done func(*hyperstackapi.Volume, *hyperstackapi.VolumeAttachment) (bool, error),
) (last *hyperstackapi.VolumeAttachment, err error) {
	began := time.Now()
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
		atRest := attachment == nil || attachment.Status == hyperstackapi.AttachmentStatusAttached
		if !status.Ready && atRest && time.Since(began) > actionTimeout {
			// It may have gone there and back between two polls.
			err = waiting.Failed("the volume is %s and its attachment to VM %d is %s, %v after the request",
				volume.Status, vmID, status.State, actionTimeout)
		}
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
