package hyperstack

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/transport"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// DeleteVM deletes a VM and waits until it is gone. A VM that does not exist is no error.
// Hyperstack refuses while a VM is being built or snapshotted, so DeleteVM keeps asking until that has ended.
func (c *Client) DeleteVM(ctx context.Context, vmID int, opts ...sdk.Option) error {
	_, err := waiting.Until(ctx, c.vmWaiter(vmID, opts), (&deletion{client: c, vmID: vmID, opts: opts}).look)
	return err
}

// WaitForVMDeletion waits until a VM no longer exists. It returns the last state seen, which is nil if there was none.
func (c *Client) WaitForVMDeletion(ctx context.Context, vmID int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
	return waiting.Until(ctx, c.vmWaiter(vmID, opts), (&deletion{client: c, vmID: vmID, opts: opts, accepted: true}).look)
}

// giveBack deletes VMs side by side, so that a slow or stuck one does not keep the others running.
func (c *Client) giveBack(ctx context.Context, vms []hyperstackapi.VM, opts []sdk.Option) error {
	if len(vms) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), returnTimeout)
	defer cancel()
	pending := make([]*deletion, len(vms))
	for i, vm := range vms {
		pending[i] = &deletion{client: c, vmID: vm.ID, opts: opts}
	}
	var failures []error
	w := waiting.New(c.transport, "rented VMs", opts)
	_, err := waiting.Until(ctx, w, func(ctx context.Context) (struct{}, waiting.Status, error) {
		var remaining []*deletion
		for _, d := range pending {
			switch _, status, err := d.look(ctx); {
			case err != nil && !transport.Passing(err):
				failures = append(failures, d.unfinished(err))
			case !status.Ready:
				remaining = append(remaining, d)
			}
		}
		pending = remaining
		return struct{}{}, waiting.Status{
			Ready: len(pending) == 0, State: string(hyperstackapi.VMStatusDeleting),
			Done: int64(len(vms) - len(pending) - len(failures)), Total: int64(len(vms)),
		}, nil
	})
	for _, d := range pending {
		failures = append(failures, d.unfinished(err))
	}
	return errors.Join(failures...)
}

// A deletion takes one VM from the first request to its disappearance, one look at a time.
type deletion struct {
	client *Client
	vmID   int
	opts   []sdk.Option

	accepted bool
	// wasIdle is set if the VM seemed ready for deletion at the last look. One refusal proves nothing,
	// since the VM may have finished its build between that refusal and the look after it.
	wasIdle bool
	stale   staleError
}

func (d *deletion) look(ctx context.Context) (*hyperstackapi.VM, waiting.Status, error) {
	var refusal error
	if !d.accepted {
		refusal = d.client.VMs.Delete(ctx, d.vmID, d.opts...)
		d.accepted = refusal == nil
		if !d.accepted && !errors.Is(refusal, sdk.ErrInvalid) && !errors.Is(refusal, sdk.ErrConflict) {
			return goneOr(refusal)
		}
	}
	vm, err := d.client.VMs.Get(ctx, d.vmID, d.opts...)
	if err != nil {
		return goneOr(err)
	}
	status := waiting.Status{State: string(vm.Status), Ready: vm.Status == hyperstackapi.VMStatusDeleted}
	d.accepted = d.accepted || status.Ready || vm.Status == hyperstackapi.VMStatusDeleting
	switch {
	case !d.accepted && d.wasIdle && idle(vm):
		return vm, status, refusal
	case !d.accepted:
		d.wasIdle = idle(vm)
	case !d.stale.excuses(soundsFailed(vm.Status)) && soundsFailed(vm.Status):
		return vm, status, waiting.Failed("VM %d is in state %s", vm.ID, vm.Status)
	}
	return vm, status, nil
}

func (d *deletion) unfinished(cause error) error {
	return fmt.Errorf("VM %d may still be running: %w", d.vmID, cause)
}

func goneOr(err error) (*hyperstackapi.VM, waiting.Status, error) {
	if errors.Is(err, sdk.ErrNotFound) {
		return nil, waiting.Status{Ready: true, State: string(hyperstackapi.VMStatusDeleted)}, nil
	}
	return nil, waiting.Status{}, err
}

// idle lists the states at rest, because the list of passing ones is known to be incomplete.
func idle(vm *hyperstackapi.VM) bool {
	switch vm.Status {
	case hyperstackapi.VMStatusActive, hyperstackapi.VMStatusShutoff, hyperstackapi.VMStatusHibernated, hyperstackapi.VMStatusError:
		return !vm.IsSnapshotting
	default:
		return false
	}
}
