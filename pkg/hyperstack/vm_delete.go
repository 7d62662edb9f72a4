package hyperstack

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// DeleteVM deletes a VM and waits until it is gone. A VM that does not exist is no error.
// Hyperstack refuses while a VM is being built or snapshotted, so DeleteVM keeps asking until that has ended.
func (c *Client) DeleteVM(ctx context.Context, vmID int, opts ...sdk.Option) error {
	_, err := waiting.Until(ctx, c.vmWaiter(vmID, opts), c.vmDeletion(vmID, opts).poll)
	return err
}

// WaitForVMDeletion waits until a VM no longer exists. It returns the last state seen, which is nil if there was none.
func (c *Client) WaitForVMDeletion(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	d := c.vmDeletion(vmID, opts)
	d.accepted = true
	return waiting.Until(ctx, c.vmWaiter(vmID, opts), d.poll)
}

// deleteVMs deletes VMs concurrently, so that a slow or stuck one does not keep the others running.
func (c *Client) deleteVMs(ctx context.Context, vms []hyperstackapi.VM, opts []sdk.Option) error {
	if len(vms) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), deleteTimeout)
	defer cancel()
	var (
		pending   []int
		deletions = map[int]*deletion[hyperstackapi.VM]{}
		failures  []error
	)
	for _, vm := range vms {
		pending, deletions[vm.ID] = append(pending, vm.ID), c.vmDeletion(vm.ID, opts)
	}
	giveUp := func(vmID int, cause error) {
		failures = append(failures, fmt.Errorf("VM %d may still be running: %w", vmID, cause))
	}
	w := waiting.New(c.transport, "rented VMs", opts)
	err := w.Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		var remaining []int
		for _, vmID := range pending {
			_, status, err := deletions[vmID].poll(ctx)
			switch {
			case err != nil && !transport.IsTransient(err):
				giveUp(vmID, err)
			case !status.Ready:
				remaining = append(remaining, vmID)
			}
		}
		pending = remaining
		return waiting.Status{
			Ready: len(pending) == 0, State: stateDeleting,
			Done: int64(len(vms) - len(pending) - len(failures)), Total: int64(len(vms)),
		}, nil
	})
	for _, vmID := range pending {
		giveUp(vmID, err)
	}
	return errors.Join(failures...)
}

func (c *Client) vmDeletion(vmID int, opts []sdk.Option) *deletion[hyperstackapi.VM] {
	return &deletion[hyperstackapi.VM]{
		request: func(ctx context.Context) error { return c.VMs.Delete(ctx, vmID, opts...) },
		get:     getter(c.VMs.Get, vmID, opts),
		inspect: func(vm *hyperstackapi.VM) condition {
			now := condition{state: string(vm.Status), idle: idle(vm)}
			if isFailed(vm.Status) {
				now.failure = vmFailure(vm)
			}
			return now
		},
	}
}

// idle lists the states at rest, because the list of transient ones is known to be incomplete.
func idle(vm *hyperstackapi.VM) bool {
	switch vm.Status {
	case active, shutoff, hibernated, hyperstackapi.VMStatusError:
		return !vm.IsSnapshotting
	default:
		return false
	}
}
