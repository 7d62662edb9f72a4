package lightning

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// SwitchStudioMachine moves a running Studio to another machine and waits until it is ready there. A Studio that is
// not running gives [sdk.ErrConflict].
//
// If the new machine fails, or ctx ends before the move, the request for it is withdrawn, so that the Studio stays
// where it was and no second machine is left behind.
func (c *Client) SwitchStudioMachine(ctx context.Context, teamspaceID, studioID string, machine *lightningapi.ComputeConfig, opts ...sdk.Option) (*lightningapi.StudioInstance, error) {
	if machine == nil || machine.Name == "" {
		return nil, invalid("no machine type is named")
	}
	status, err := c.Studios.GetStatus(ctx, teamspaceID, studioID, opts...)
	if err != nil {
		return nil, err
	}
	old := status.InUse
	if old == nil || old.Phase != lightningapi.StudioInstanceStateRunning {
		return old, fmt.Errorf("%w: Studio %q is %s, and only a running one can switch", sdk.ErrConflict, studioID, instanceProgress(old).State)
	}
	if current := old.GetComputeConfig(); current.Name == machine.Name && current.Spot == machine.Spot && machine.CloudAccountOverride == "" {
		return c.WaitForStudio(ctx, teamspaceID, studioID, opts...)
	}
	request := &lightningapi.UpdateStudioInstanceConfigRequest{ComputeConfig: machine}
	if _, err := c.Studios.UpdateInstanceConfig(ctx, teamspaceID, studioID, request, opts...); err != nil {
		return old, err
	}

	w, move := c.waiter("Studio", studioID, opts), &machineSwitch{old: old}
	if status, err = c.awaitStudio(ctx, w, teamspaceID, studioID, opts, move.judgeRequested); err != nil {
		cleanup, cancel := waiting.Cleanup(ctx)
		defer cancel()
		if !move.vanished {
			err = errors.Join(err, c.Studios.CancelSwitch(cleanup, teamspaceID, studioID, opts...))
		}
		return old, err
	}
	// A server that has made the move by itself may refuse to confirm it.
	if err := c.Studios.ConfirmSwitch(ctx, teamspaceID, studioID, nil, opts...); err != nil && status.Requested != nil {
		return old, err
	}
	move.looks = 0
	status, err = c.awaitStudio(ctx, w, teamspaceID, studioID, opts, move.judgeInUse)
	return status.InUse, err
}

// machineSwitch follows the two halves of a switch: the new machine's start, then the move onto it.
type machineSwitch struct {
	old                 *lightningapi.StudioInstance
	looks               int
	requested, vanished bool
}

// isOld is false where the status says too little to tell the machines apart.
func (m *machineSwitch) isOld(instance *lightningapi.StudioInstance) bool {
	identified := m.old.StudioInstanceID != "" || m.old.GetComputeConfig().Name != ""
	return instance != nil && identified && sameInstance(m.old, instance)
}

func (m *machineSwitch) judgeRequested(status *lightningapi.StudioStatus) (waiting.Status, error) {
	if next := status.Requested; next != nil {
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
		progress, err := judgeStart(status.InUse)
		progress.Ready = progress.Ready || status.InUse.GetStartupStatus().InitialRestoreFinished
		return progress, err
	}
	if m.looks++; m.looks < patience {
		return waiting.Status{State: "new machine requested"}, nil
	}
	m.vanished = true
	return waiting.Status{}, waiting.Failed("the request for the new machine was dropped")
}

func (m *machineSwitch) judgeInUse(status *lightningapi.StudioStatus) (waiting.Status, error) {
	// The old machine is ready too, and for a moment there may be none.
	if status.InUse != nil && !m.isOld(status.InUse) {
		return judgeStart(status.InUse)
	}
	if next := status.Requested; next != nil && isDown(next) {
		return judgeStart(next)
	}
	if status.Requested == nil {
		if m.looks++; m.looks >= patience {
			return waiting.Status{}, waiting.Failed("the Studio did not move to the new machine")
		}
	}
	return waiting.Status{State: "switching"}, nil
}
