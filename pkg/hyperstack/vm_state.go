package hyperstack

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// A transition is the path that an action takes a VM along.
type transition struct{ from, via, to hyperstackapi.VMStatus }

const (
	active     = hyperstackapi.VMStatusActive
	shutoff    = hyperstackapi.VMStatusShutoff
	hibernated = hyperstackapi.VMStatusHibernated

	attachingIP = hyperstackapi.FloatingIPStatusAttaching
)

const (
	// stalePolls is how many polls after an action may still show the state from before it.
	stalePolls = 10
	// publicIPPolls is how many polls a restored VM may go without any sign of a public IP: about four minutes.
	publicIPPolls = 30
	// actionTimeout is how long an accepted action may leave a VM or an attachment in its old state.
	actionTimeout = 15 * time.Minute
)

var (
	stopping    = transition{active, hyperstackapi.VMStatusStopping, shutoff}
	starting    = transition{shutoff, hyperstackapi.VMStatusStarting, active}
	hibernating = transition{active, hyperstackapi.VMStatusHibernating, hibernated}
	restoring   = transition{hibernated, hyperstackapi.VMStatusRestoring, active}
)

// WaitForVM waits until a VM has the given status, and returns the last state seen.
// A VM that breaks or is being deleted instead gives [sdk.ErrFailed].
func (c *Client) WaitForVM(
	ctx context.Context, vmID int, want hyperstackapi.VMStatus, opts ...sdk.Option,
) (*hyperstackapi.VM, error) {
	switch want {
	case "":
		return nil, transport.Invalid("the VM status to wait for is empty")
	case hyperstackapi.VMStatusDeleted:
		return c.WaitForVMDeletion(ctx, vmID, opts...)
	default:
		return c.waitForVM(ctx, vmID, transition{to: want}, "", opts)
	}
}

// StopVM shuts a VM down and waits until it is off. A stopped VM keeps its hardware and is still billed.
//
// Like [Client.StartVM], [Client.HibernateVM] and [Client.RestoreVM], it sends no request if the VM is in the wanted
// state or on its way there. So it can be called again after [sdk.ErrOutcomeUnknown].
// If the reply is lost, the VM's state shows whether the request arrived.
// A VM that starts to change and then returns to its old state gives [sdk.ErrFailed].
func (c *Client) StopVM(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	return c.moveVM(ctx, vmID, c.VMs.Stop, stopping, opts)
}

// StartVM boots a stopped VM and waits until it is active.
func (c *Client) StartVM(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	return c.moveVM(ctx, vmID, c.VMs.Start, starting, opts)
}

// HibernateVM hibernates an active VM and waits until its hardware is released. The params may be nil.
func (c *Client) HibernateVM(
	ctx context.Context, vmID int, params *hyperstackapi.VMsHibernateParams, opts ...sdk.Option,
) (*hyperstackapi.VM, error) {
	hibernate := func(ctx context.Context, vmID int, opts ...sdk.Option) error {
		return c.VMs.Hibernate(ctx, vmID, params, opts...)
	}
	return c.moveVM(ctx, vmID, hibernate, hibernating, opts)
}

// RestoreVM brings a hibernated VM back, and waits until it is active and has any public IP that it had before.
// That is a new address unless the old one was retained. If no address is on its way after some minutes, the VM is
// returned without one.
func (c *Client) RestoreVM(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	vm, err := c.moveVM(ctx, vmID, c.VMs.Restore, restoring, opts)
	if err != nil {
		return vm, err
	}
	polls := 0
	check := func(vm *hyperstackapi.VM) (waiting.Status, error) {
		polls++
		status, err := checkVM(vm, active)
		due := vm.RequiresPublicIP && polls <= publicIPPolls
		if status.Ready && (due || vm.FloatingIPStatus == attachingIP || isFailed(vm.FloatingIPStatus)) {
			return checkPublicIP(vm)
		}
		return status, err
	}
	if status, err := check(vm); status.Ready || err != nil {
		return vm, err
	}
	last, err := waiting.Poll(ctx, c.vmWaiter(vmID, opts), getter(c.VMs.Get, vmID, opts), check)
	return cmp.Or(last, vm), err
}

// A vmAction is a method of the VMs service that starts a transition.
type vmAction func(ctx context.Context, vmID int, opts ...sdk.Option) error

func (c *Client) moveVM(
	ctx context.Context, vmID int, act vmAction, m transition, opts []sdk.Option,
) (*hyperstackapi.VM, error) {
	before, err := c.VMs.Get(ctx, vmID, opts...)
	if err != nil || before.Status == m.to {
		return before, err
	}
	if before.Status != m.via {
		seen, err := waiting.Create(ctx, c.vmWaiter(vmID, opts), c.vmChange(vmID, act, m, opts))
		before = cmp.Or(seen, before)
		if err != nil {
			return before, err
		}
	}
	after, err := c.waitForVM(ctx, vmID, m, before.Status, opts)
	return cmp.Or(after, before), err
}

// vmChange describes the request for a transition. Its result is the VM if that had to be read, and otherwise nil.
func (c *Client) vmChange(vmID int, act vmAction, m transition, opts []sdk.Option) waiting.Creation[*hyperstackapi.VM] {
	return waiting.Creation[*hyperstackapi.VM]{
		LookFor: fmt.Sprintf("VM %d to become %s", vmID, m.to),
		Send: func(ctx context.Context) (*hyperstackapi.VM, error) {
			empty := false
			err := act(ctx, vmID, observing(opts, func(_ int, body []byte) { empty = len(bytes.TrimSpace(body)) == 0 })...)
			if err == nil && empty {
				err = waiting.Unknown("the reply is empty, so it may be a gateway's")
			}
			return nil, err
		},
		Find: func(ctx context.Context) (*hyperstackapi.VM, bool, error) {
			vm, err := c.VMs.Get(ctx, vmID, opts...)
			return vm, err == nil && (vm.Status == m.via || vm.Status == m.to), err
		},
	}
}

func (c *Client) waitForVM(
	ctx context.Context, vmID int, m transition, before hyperstackapi.VMStatus, opts []sdk.Option,
) (*hyperstackapi.VM, error) {
	var stale staleError
	begun := m.via != "" && before == m.via
	began, get := time.Now(), getter(c.VMs.Get, vmID, opts)
	return waiting.Poll(ctx, c.vmWaiter(vmID, opts), get, func(vm *hyperstackapi.VM) (waiting.Status, error) {
		status, err := checkVM(vm, m.to)
		switch {
		case isFailed(before) && stale.ignore(isFailed(vm.Status)):
			err = nil
		case begun && vm.Status == m.from:
			err = waiting.Failed("VM %d (%s) went back from %s to %s", vm.ID, vm.Name, m.via, m.from)
		case m.from != "" && vm.Status == m.from && time.Since(began) > actionTimeout:
			// It may have gone there and back between two polls.
			err = waiting.Failed("VM %d (%s) is still %s %v after the request", vm.ID, vm.Name, m.from, actionTimeout)
		}
		begun = begun || m.via != "" && vm.Status == m.via
		return status, err
	})
}

func (c *Client) vmWaiter(vmID int, opts []sdk.Option) *waiting.Waiter {
	return waiting.New(c.transport, fmt.Sprintf("VM %d", vmID), opts)
}

func checkVM(vm *hyperstackapi.VM, want hyperstackapi.VMStatus) (waiting.Status, error) {
	status := waiting.Status{State: string(vm.Status), Ready: vm.Status == want}
	ended := vm.Status == hyperstackapi.VMStatusDeleting ||
		vm.Status == hyperstackapi.VMStatusDeleted || isFailed(vm.Status)
	if ended && !status.Ready {
		return status, vmFailure(vm)
	}
	return status, nil
}

func vmFailure(vm *hyperstackapi.VM) error {
	return waiting.Failed("VM %d (%s) is in state %s", vm.ID, vm.Name, vm.Status)
}

// isFailed goes by wording, because Hyperstack publishes no list of states.
func isFailed[S ~string](status S) bool { return mentions(string(status), "error", "fail") }

// staleError tells an ERROR that lingers from before an action from one that the action caused.
type staleError struct {
	polls   int
	changed bool
}

// ignore counts a poll, and reports whether it may still show the old error.
func (s *staleError) ignore(broken bool) bool {
	s.polls++
	s.changed = s.changed || !broken
	return !s.changed && s.polls <= stalePolls
}
