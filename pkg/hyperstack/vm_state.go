package hyperstack

import (
	"cmp"
	"context"
	"fmt"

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
// A VM that starts to change and then returns to its old state gives [sdk.ErrFailed].
func (c *Client) StopVM(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	stop := func() error { return c.VMs.Stop(ctx, vmID, opts...) }
	return c.moveVM(ctx, vmID, stop, stopping, opts)
}

// StartVM boots a stopped VM and waits until it is active.
func (c *Client) StartVM(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	start := func() error { return c.VMs.Start(ctx, vmID, opts...) }
	return c.moveVM(ctx, vmID, start, starting, opts)
}

// HibernateVM hibernates an active VM and waits until its hardware is released. The params may be nil.
func (c *Client) HibernateVM(
	ctx context.Context, vmID int, params *hyperstackapi.VMsHibernateParams, opts ...sdk.Option,
) (*hyperstackapi.VM, error) {
	hibernate := func() error { return c.VMs.Hibernate(ctx, vmID, params, opts...) }
	return c.moveVM(ctx, vmID, hibernate, hibernating, opts)
}

// RestoreVM brings a hibernated VM back and waits until it is active.
func (c *Client) RestoreVM(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	restore := func() error { return c.VMs.Restore(ctx, vmID, opts...) }
	return c.moveVM(ctx, vmID, restore, restoring, opts)
}

func (c *Client) moveVM(
	ctx context.Context, vmID int, act func() error, m transition, opts []sdk.Option,
) (*hyperstackapi.VM, error) {
	before, err := c.VMs.Get(ctx, vmID, opts...)
	if err != nil || before.Status == m.to {
		return before, err
	}
	if before.Status != m.via {
		if err := act(); err != nil {
			return before, err
		}
	}
	after, err := c.waitForVM(ctx, vmID, m, before.Status, opts)
	return cmp.Or(after, before), err
}

func (c *Client) waitForVM(
	ctx context.Context, vmID int, m transition, before hyperstackapi.VMStatus, opts []sdk.Option,
) (*hyperstackapi.VM, error) {
	var stale staleError
	begun := m.via != "" && before == m.via
	get := getter(c.VMs.Get, vmID, opts)
	return waiting.Poll(ctx, c.vmWaiter(vmID, opts), get, func(vm *hyperstackapi.VM) (waiting.Status, error) {
		status, err := checkVM(vm, m.to)
		switch {
		case isFailed(before) && stale.ignore(isFailed(vm.Status)):
			err = nil
		case begun && vm.Status == m.from:
			err = waiting.Failed("VM %d (%s) went back from %s to %s", vm.ID, vm.Name, m.via, m.from)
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
	const maxPolls = 10
	s.polls++
	s.changed = s.changed || !broken
	return !s.changed && s.polls <= maxPolls
}
