package hyperstacktest

import (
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

func (v *volume) settle(attachment hyperstackapi.AttachmentStatus, status hyperstackapi.VolumeStatus) {
	v.Attachments[len(v.Attachments)-1].Status, v.Status = attachment, status
}

func (s *Server) serveVolumes() {
	s.handle("Volumes.Create", s.createVolume)
	s.handle("Volumes.Delete", s.deleteVolume)
	s.handle("Volumes.List", func(r *sdktest.Request) (payload, error) {
		matching := slices.DeleteFunc(oldestFirst(s.volumes), func(v *volume) bool {
			return !selected(r, v.Name, v.Environment.Name)
		})
		return readPage(r, "volumes", matching, func(v *volume) hyperstackapi.Volume {
			view := v.Volume
			view.Attachments = slices.Clone(view.Attachments)
			return view
		}), nil
	})
	s.handle("Volumes.Get", func(r *sdktest.Request) (payload, error) {
		v, err := read(s.volumes, "volume", pathID(r, "volumeID"))
		if err != nil {
			return nil, err
		}
		return payload{"volume": v.Volume}, nil
	})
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
		ImageID: request.ImageID, Bootable: request.ImageID != 0, CreatedAt: now(),
	}}
	v.steps = steps{pause, func() { v.Status = hyperstackapi.VolumeStatusAvailable }}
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
			Device: fmt.Sprintf("/dev/disk/by-id/virtio-%d", v.ID), CreatedAt: now(),
		})
		v.steps = steps{pause, func() { v.settle(hyperstackapi.AttachmentStatusAttached, hyperstackapi.VolumeStatusInUse) }}
	})
}

func (s *Server) detachVolumes(r *sdktest.Request, target *vm) (payload, error) {
	request := fake.Body[hyperstackapi.DetachVolumesRequest](r)
	ready := func(v *volume) bool {
		return v.inUseBy() == target.ID && !v.Attachments[len(v.Attachments)-1].Protected
	}
	return s.changeAttachments(target, request.VolumeIDs, ready, func(v *volume) {
		v.settle(hyperstackapi.AttachmentStatusDetaching, v.Status)
		v.steps = steps{pause, func() {
			v.settle(hyperstackapi.AttachmentStatusDetached, hyperstackapi.VolumeStatusAvailable)
		}}
	})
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
			v.settle(hyperstackapi.AttachmentStatusDetached, hyperstackapi.VolumeStatusAvailable)
		}
	}
}
