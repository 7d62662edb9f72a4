package lightning

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// SwitchStudioMachine moves a running Studio to another machine and waits until it is ready there. A Studio that is
// not running gives [sdk.ErrConflict].
//
// If anything fails or ctx ends before the move is confirmed, the request for the new machine is withdrawn, so that the
// Studio stays where it was and no second machine is left behind.
func (c *Client) SwitchStudioMachine(
	ctx context.Context, teamspaceID, studioID string, machine *lightningapi.ComputeConfig, opts ...sdk.Option,
) (*lightningapi.StudioInstance, error) {
	if machine == nil || machine.Name == "" {
		return nil, transport.Invalid("no machine type is named")
	}
	status, err := c.Studios.GetStatus(ctx, teamspaceID, studioID, opts...)
	if err != nil {
		return nil, err
	}
	old := status.InUse
	if old == nil || old.Phase != lightningapi.StudioInstanceStateRunning {
		return old, fmt.Errorf("%w: Studio %q is %s, and only a running one can switch",
			sdk.ErrConflict, studioID, instanceProgress(old).State)
	}
	current := old.GetComputeConfig()
	if current.Name == machine.Name && current.Spot == machine.Spot && machine.CloudAccountOverride == "" {
		return c.WaitForStudio(ctx, teamspaceID, studioID, opts...)
	}
	poll, move := c.studioPoller(ctx, teamspaceID, studioID, opts), &machineSwitch{old: old}
	earlier := status.Requested
	if earlier != nil && (isDown(earlier) || earlier.GetComputeConfig().Name != machine.Name) {
		move.earlier = earlier
	}
	request := &lightningapi.UpdateStudioInstanceConfigRequest{ComputeConfig: machine}
	_, err = c.Studios.UpdateInstanceConfig(ctx, teamspaceID, studioID, request, opts...)
	if err != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return old, err
	}
	if err == nil {
		status, err = poll(move.checkRequested)
	}
	if err == nil {
		// A server that has made the move by itself may refuse to confirm it.
		if refusal := c.Studios.ConfirmSwitch(ctx, teamspaceID, studioID, nil, opts...); status.Requested != nil {
			err = refusal
		}
	}
	if err != nil {
		cleanup, cancel := waiting.Cleanup(ctx)
		defer cancel()
		// A refusal means that there was nothing left to withdraw.
		failure := c.Studios.CancelSwitch(cleanup, teamspaceID, studioID, opts...)
		if failure != nil && !refusesState(failure) {
			err = fmt.Errorf("%w; the new machine could not be withdrawn: %w", err, failure)
		}
		return old, err
	}
	move.polls = 0
	status, err = poll(move.checkInUse)
	return status.InUse, err
}

// machineSwitch follows the two halves of a switch: the new machine's start, then the move onto it.
type machineSwitch struct {
	old *lightningapi.StudioInstance
	// earlier is what another switch left requested, which must not be taken for this one's machine.
	earlier   *lightningapi.StudioInstance
	polls     int
	requested bool
}

// isOld is false where the status says too little to tell the machines apart.
func (m *machineSwitch) isOld(instance *lightningapi.StudioInstance) bool {
	identified := m.old.StudioInstanceID != "" || m.old.GetComputeConfig().Name != ""
	return instance != nil && identified && sameInstance(m.old, instance)
}

func (m *machineSwitch) checkRequested(status *lightningapi.StudioStatus) (waiting.Status, error) {
	next := status.Requested
	if next != nil && (m.earlier == nil || !sameInstance(m.earlier, next) || isDown(m.earlier) && !isDown(next)) {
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
