package hyperstack

import (
	"context"
	"errors"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// deleteTimeout is long because a VM cannot be deleted until its build has ended.
const deleteTimeout = 20 * time.Minute

// DeleteVM deletes a VM and waits until it is gone. A VM that does not exist is no error.
// Hyperstack refuses while a VM is being built or snapshotted, so DeleteVM keeps asking until that has ended.
func (c *Client) DeleteVM(ctx context.Context, vmID int, opts ...sdk.Option) error {
	return c.vmWaiter(vmID, opts).Remove(ctx, c.vmRemoval(vmID, opts))
}

// WaitForVMDeletion waits until a VM no longer exists. It returns the last state seen, which is nil if there was none.
func (c *Client) WaitForVMDeletion(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	var last *hyperstackapi.VM
	inspect := func(vm *hyperstackapi.VM) condition {
		last = vm
		return vmCondition(vm)
	}
	err := c.vmWaiter(vmID, opts).Remove(ctx, deletion(sendNothing, getter(c.VMs.Get, vmID, opts), inspect))
	return last, err
}

// deleteVMs deletes VMs concurrently, so that a slow or stuck one does not keep the others running.
func (c *Client) deleteVMs(ctx context.Context, vms []hyperstackapi.VM, opts []sdk.Option) error {
	if len(vms) == 0 {
		return nil
	}
	quiet := option.With(opts, sdk.WithProgress(nil))
	results := make(chan error, len(vms))
	for _, vm := range vms {
		go func() { results <- c.vmWaiter(vm.ID, quiet).Undo(ctx, c.vmRemoval(vm.ID, opts)) }()
	}
	w := waiting.New(c.transport, "rented VMs", opts)
	status := waiting.Status{State: stateDeleting, Total: int64(len(vms))}
	w.Report(status)
	var failures []error
	for range vms {
		if err := <-results; err != nil {
			failures = append(failures, err)
			continue
		}
		status.Done++
		w.Report(status)
	}
	return errors.Join(failures...)
}

func (c *Client) vmRemoval(vmID int, opts []sdk.Option) waiting.Removal {
	send := func(ctx context.Context) error { return c.VMs.Delete(ctx, vmID, opts...) }
	removal := deletion(send, getter(c.VMs.Get, vmID, opts), vmCondition)
	removal.Timeout = deleteTimeout
	return removal
}

func vmCondition(vm *hyperstackapi.VM) condition {
	now := condition{state: string(vm.Status), idle: idle(vm)}
	if isFailed(vm.Status) {
		now.failure = vmFailure(vm)
	}
	return now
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
