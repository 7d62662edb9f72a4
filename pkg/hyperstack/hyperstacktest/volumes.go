package hyperstacktest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type volume struct {
	hyperstackapi.Volume
	steps
}

// inUseBy returns the VM that the volume is attached or on its way to, or 0. Only the newest attachment can be live.
func (v *volume) inUseBy() int {
	if last := len(v.Attachments) - 1; last >= 0 && v.Attachments[last].Status != hyperstackapi.AttachmentStatusDetached {
		return v.Attachments[last].VMID
	}
	return 0
}

func (s *Server) settle(v *volume, attachment hyperstackapi.AttachmentStatus, status hyperstackapi.VolumeStatus) {
	v.Attachments[len(v.Attachments)-1].Status, v.Status, v.UpdatedAt = attachment, status, s.now()
}

func (v *volume) view() hyperstackapi.Volume {
	view := v.Volume
	view.Attachments = slices.Clone(view.Attachments)
	return view
}

// Volumes returns the volumes that exist, oldest first, and advances none.
func (s *Server) Volumes() []hyperstackapi.Volume {
	s.mu.Lock()
	defer s.mu.Unlock()
	var views []hyperstackapi.Volume
	for _, v := range oldestFirst(s.volumes) {
		views = append(views, v.view())
	}
	return views
}

func (s *Server) serveVolumes() {
	s.handle("Volumes.Create", s.createVolume)
	s.handle("Volumes.Delete", s.deleteVolume)
	s.handle("Volumes.List", func(r *sdktest.Request) (payload, error) {
		matching := slices.DeleteFunc(oldestFirst(s.volumes), func(v *volume) bool {
			return !s.selected(r, v.Name, v.Environment.Name)
		})
		return readPage(r, "volumes", matching, (*volume).view), nil
	})
	s.handle("Volumes.Get", func(r *sdktest.Request) (payload, error) {
		v, err := read(s.volumes, "volume", pathID(r, "volumeID"))
		if err != nil {
			return nil, err
		}
		return payload{"volume": v.Volume}, nil
	})
	s.handle("Volumes.UpdateAttachment", s.updateAttachment)
	s.handleVM("VMs.AttachVolumes", s.attachVolumes)
	s.handleVM("VMs.DetachVolumes", s.detachVolumes)
}

func (s *Server) createVolume(r *sdktest.Request) (payload, error) {
	request := fake.Body[hyperstackapi.CreateVolumeRequest](r)
	environment, err := s.environment(request.EnvironmentName)
	if err != nil {
		return nil, err
	}
	v := &volume{Volume: hyperstackapi.Volume{
		ID: s.newID(), Name: request.Name, Description: request.Description, Status: hyperstackapi.VolumeStatusCreating,
		Environment: environment, Size: request.Size, VolumeType: request.VolumeType,
		ImageID: request.ImageID, Bootable: request.ImageID != 0, CreatedAt: s.now(), UpdatedAt: s.now(),
	}}
	v.steps = steps{pause, func() { v.Status, v.UpdatedAt = hyperstackapi.VolumeStatusAvailable, s.now() }}
	s.volumes[v.ID] = v
	return payload{"volume": v.Volume}, nil
}

func (s *Server) deleteVolume(r *sdktest.Request) (payload, error) {
	v, err := find(s.volumes, "volume", pathID(r, "volumeID"))
	if err != nil {
		return nil, err
	}
	if v.inUseBy() != 0 {
		return nil, badRequest("Volume %s is attached.", v.Name)
	}
	delete(s.volumes, v.ID)
	return payload{}, nil
}

func (s *Server) attachVolumes(r *sdktest.Request, target *vm) (payload, error) {
	request := fake.Body[hyperstackapi.AttachVolumesRequest](r)
	ready := func(v *volume) bool { return v.Status == hyperstackapi.VolumeStatusAvailable && v.inUseBy() == 0 }
	return s.changeAttachments(target, request.VolumeIDs, ready, func(v *volume) {
		v.Attachments = append(v.Attachments, hyperstackapi.VolumeAttachment{
			ID: s.newID(), VMID: target.ID, Status: hyperstackapi.AttachmentStatusAttaching, Protected: request.Protected,
			Device: fmt.Sprintf("/dev/disk/by-id/virtio-%d", v.ID), CreatedAt: s.now(),
		})
		v.steps = steps{pause, func() {
			s.settle(v, hyperstackapi.AttachmentStatusAttached, hyperstackapi.VolumeStatusInUse)
		}}
	})
}

func (s *Server) detachVolumes(r *sdktest.Request, target *vm) (payload, error) {
	request := fake.Body[hyperstackapi.DetachVolumesRequest](r)
	ready := func(v *volume) bool {
		return v.inUseBy() == target.ID && !v.Attachments[len(v.Attachments)-1].Protected
	}
	return s.changeAttachments(target, request.VolumeIDs, ready, func(v *volume) {
		s.settle(v, hyperstackapi.AttachmentStatusDetaching, v.Status)
		v.steps = steps{pause, func() {
			s.settle(v, hyperstackapi.AttachmentStatusDetached, hyperstackapi.VolumeStatusAvailable)
		}}
	})
}

func (s *Server) updateAttachment(r *sdktest.Request) (payload, error) {
	request, id := fake.Body[hyperstackapi.UpdateAttachmentRequest](r), pathID(r, "attachmentID")
	for _, v := range s.volumes {
		for i := range v.Attachments {
			if attachment := &v.Attachments[i]; attachment.ID == id {
				attachment.Protected = *cmp.Or(request.Protected, &attachment.Protected)
				changed := *attachment
				changed.VolumeID = v.ID
				return payload{"attachment": changed}, nil
			}
		}
	}
	return nil, notFound("volume attachment", id)
}

// changeAttachments changes all the volumes, or none if one is not ready.
func (s *Server) changeAttachments(
	target *vm, ids []int, ready func(*volume) bool, change func(*volume),
) (payload, error) {
	if err := target.require(hyperstackapi.VMStatusActive, hyperstackapi.VMStatusShutoff); err != nil {
		return nil, err
	}
	for _, id := range ids {
		v, err := find(s.volumes, "volume", id)
		if err != nil {
			return nil, err
		}
		if !ready(v) {
			return nil, badRequest("Volume %s is %s, which does not allow this change for VM %s.", v.Name, v.Status, target.Name)
		}
	}
	changed := []hyperstackapi.VolumeAttachment{}
	for _, id := range ids {
		v := s.volumes[id]
		change(v)
		attachment := v.Attachments[len(v.Attachments)-1]
		attachment.VolumeID = id
		changed = append(changed, attachment)
	}
	return payload{"volume_attachments": changed}, nil
}

func (s *Server) releaseVolumes(vmID int) {
	for _, v := range s.volumes {
		if v.inUseBy() == vmID {
			v.steps = nil
			s.settle(v, hyperstackapi.AttachmentStatusDetached, hyperstackapi.VolumeStatusAvailable)
		}
	}
}
