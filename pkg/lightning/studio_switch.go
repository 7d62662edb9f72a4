package lightning

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// SwitchStudioMachine moves a running Studio to another machine and waits until it is ready there. A Studio that is
// not running gives [sdk.ErrConflict], and a GPU that its cloud account does not sell gives [sdk.ErrInvalid].
//
// If anything fails or ctx ends before the move, the request for the new machine is withdrawn, so that the Studio stays
// where it was and no second machine is left behind. Lightning can refuse a switch and make it all the same, so the
// Studio's status decides.
func (c *Client) SwitchStudioMachine(
	ctx context.Context, teamspaceID, studioID string, machine *lightningapi.ComputeConfig, opts ...sdk.Option,
) (*lightningapi.StudioInstance, error) {
	if machine == nil || machine.Name == "" {
		return nil, transport.Invalid("no machine type is named")
	}
	m := &machineSwitch{client: c, teamspaceID: teamspaceID, studioID: studioID, opts: opts, machine: machine}
	status, err := m.read(ctx)
	if err != nil {
		return nil, err
	}
	m.old = status.InUse
	if m.old == nil || m.old.Phase != lightningapi.StudioInstanceStateRunning {
		return m.old, fmt.Errorf("%w: Studio %q is %s, and only a running one can switch",
			sdk.ErrConflict, studioID, instanceProgress(m.old).State)
	}
	current := m.old.GetComputeConfig()
	if current.Name != machine.Name {
		if m.types, err = c.studioCatalogue(ctx, teamspaceID, studioID, machine, opts); err != nil {
			return m.old, err
		}
	}
	if m.types.same(current.Name, machine.Name) && current.Spot == machine.Spot && machine.CloudAccountOverride == "" {
		return c.WaitForStudio(ctx, teamspaceID, studioID, opts...)
	}
	if err := m.types.checkSold(machine.Name); err != nil {
		return m.old, err
	}
	earlier := status.Requested
	if earlier != nil && (isDown(earlier) || !m.types.same(earlier.GetComputeConfig().Name, machine.Name)) {
		m.earlier = earlier
	}
	return m.run(ctx)
}

// machineSwitch follows the two halves of a switch: the new machine's start, then the move onto it.
type machineSwitch struct {
	client                *Client
	teamspaceID, studioID string
	opts                  []sdk.Option
	machine               *lightningapi.ComputeConfig
	types                 catalogue

	old *lightningapi.StudioInstance
	// earlier is what another switch left requested, which must not be taken for this one's machine.
	earlier   *lightningapi.StudioInstance
	polls     int
	requested bool
}

func (m *machineSwitch) run(ctx context.Context) (*lightningapi.StudioInstance, error) {
	w := m.client.waiter("Studio", m.studioID, m.opts)
	lookFor := fmt.Sprintf("a new machine in the status of Studio %q", m.studioID)
	err := w.Settle(ctx, lookFor, m.request, m.isRequested)
	if err != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return m.old, err
	}
	poll := m.client.studioPoller(ctx, m.teamspaceID, m.studioID, m.opts)
	var status *lightningapi.StudioStatus
	if err == nil {
		status, err = poll(m.checkRequested)
	}
	if err == nil {
		err = m.types.checkGranted(m.machine.Name, cmp.Or(status.Requested, status.InUse))
	}
	if err == nil {
		err = w.Settle(ctx, lookFor, func(ctx context.Context) error {
			if err := m.confirm(ctx); status.Requested != nil {
				return err
			}
			return nil // a server that has made the move by itself may refuse to confirm it
		}, m.isConfirmed)
	}
	if err != nil {
		status, failure := m.withdraw(ctx)
		switch {
		case failure != nil:
			return m.old, fmt.Errorf("%w; %w", err, failure)
		case !m.hasMoved(status):
			return m.old, err
		}
	}
	m.polls = 0
	status, err = poll(m.checkInUse)
	if err == nil {
		err = m.types.checkGranted(m.machine.Name, status.InUse)
	}
	return status.InUse, err
}

func (m *machineSwitch) read(ctx context.Context) (*lightningapi.StudioStatus, error) {
	return m.client.Studios.GetStatus(ctx, m.teamspaceID, m.studioID, m.opts...)
}

func (m *machineSwitch) request(ctx context.Context) error {
	request := &lightningapi.UpdateStudioInstanceConfigRequest{ComputeConfig: m.machine}
	_, err := m.client.Studios.UpdateInstanceConfig(ctx, m.teamspaceID, m.studioID, request, m.opts...)
	switch {
	case !refusesState(err):
		return err
	case strings.Contains(err.Error(), "cannot switch"):
		return waiting.Unknown("%w", err) // the refusal that is known to come with a switch that happens
	}
	if happened, _ := m.isRequested(ctx); happened {
		return nil
	}
	return err
}

func (m *machineSwitch) confirm(ctx context.Context) error {
	err := acknowledged(m.opts, func(opts ...sdk.Option) error {
		return m.client.Studios.ConfirmSwitch(ctx, m.teamspaceID, m.studioID, nil, opts...)
	})
	if refusesState(err) {
		return waiting.Unknown("%w", err)
	}
	return err
}

// withdraw cancels the request for the new machine, and returns the status after that.
func (m *machineSwitch) withdraw(ctx context.Context) (*lightningapi.StudioStatus, error) {
	last, answered := new(lightningapi.StudioStatus), false
	err := m.client.waiter("the new machine of Studio", m.studioID, m.opts).Undo(ctx, waiting.Removal{
		Send: func(ctx context.Context) error {
			err := acknowledged(m.opts, func(opts ...sdk.Option) error {
				return m.client.Studios.CancelSwitch(ctx, m.teamspaceID, m.studioID, opts...)
			})
			answered = answered || err == nil || refusesState(err)
			return err
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			status, err := m.read(ctx)
			if err != nil {
				return waiting.Status{}, err
			}
			last = status
			// A machine that failed may be shown until the next switch.
			gone := status.Requested == nil || answered && isDown(status.Requested)
			return waiting.Status{State: "withdrawing", Ready: gone || m.hasMoved(status)}, nil
		},
	})
	return last, err
}

func (m *machineSwitch) isRequested(ctx context.Context) (bool, error) {
	status, err := m.read(ctx)
	return err == nil && (m.isOurs(status.Requested) || m.hasMoved(status)), err
}

func (m *machineSwitch) isConfirmed(ctx context.Context) (bool, error) {
	status, err := m.read(ctx)
	return err == nil && (m.hasMoved(status) || isDown(status.InUse) && !isDown(status.Requested)), err
}
