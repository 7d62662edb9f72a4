package lightning

import (
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/waiting"
)

// isOurs reports whether a requested machine is this switch's.
func (m *machineSwitch) isOurs(next *lightningapi.StudioInstance) bool {
	return next != nil && (m.earlier == nil || !sameInstance(m.earlier, next) || isDown(m.earlier) && !isDown(next))
}

func (m *machineSwitch) hasMoved(status *lightningapi.StudioStatus) bool {
	return !isDown(status.InUse) && !sameInstance(m.old, status.InUse)
}

// isOld is false where the status says too little to tell the machines apart.
func (m *machineSwitch) isOld(instance *lightningapi.StudioInstance) bool {
	identified := m.old.StudioInstanceID != "" || m.old.GetComputeConfig().Name != ""
	return instance != nil && identified && sameInstance(m.old, instance)
}

func (m *machineSwitch) checkRequested(status *lightningapi.StudioStatus) (waiting.Status, error) {
	next := status.Requested
	if m.isOurs(next) {
		m.earlier = nil
		m.requested = true
		progress := instanceProgress(next)
		if isDown(next) {
			return progress, failed(progress.State, progress.Message)
		}
		progress.State, progress.Ready = "new machine "+progress.State, next.GetStartupStatus().InitialRestoreFinished
		return progress, nil
	}
	moved := status.InUse != nil && (m.requested && !m.isOld(status.InUse) || !sameInstance(m.old, status.InUse))
	if moved {
		progress, err := checkStart(status.InUse)
		progress.Ready = progress.Ready || status.InUse.GetStartupStatus().InitialRestoreFinished
		return progress, err
	}
	m.polls++
	if m.polls < maxStalePolls {
		return waiting.Status{State: "new machine requested"}, nil
	}
	return waiting.Status{}, waiting.Failed("the request for the new machine was dropped")
}

func (m *machineSwitch) checkInUse(status *lightningapi.StudioStatus) (waiting.Status, error) {
	// The old machine is ready too, and for a moment there may be none.
	if status.InUse != nil && !m.isOld(status.InUse) {
		return checkStart(status.InUse)
	}
	if next := status.Requested; next != nil && isDown(next) {
		return checkStart(next)
	}
	if status.Requested == nil {
		m.polls++
		if m.polls >= maxStalePolls {
			return waiting.Status{}, waiting.Failed("the Studio did not move to the new machine")
		}
	}
	return waiting.Status{State: "switching"}, nil
}
