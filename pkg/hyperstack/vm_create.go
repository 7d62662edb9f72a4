package hyperstack

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	labelPrefix = "computekit-"
	// maxLabels is the most labels that a VM takes.
	maxLabels = 10
)

// CreateVMs builds VMs and waits until all are active and, if the request sets AssignFloatingIP, have a public IP.
//
// The VMs that exist are returned even with an error, because they cost money until they are deleted.
// [Client.RentVMs] does that for you.
//
// The request is sent at most once. Each VM gets an extra label, "computekit-" and a random suffix, by which it is
// found if the reply is lost. The request and that search go on briefly even after ctx has ended. If the search does
// not find them all, the error matches [sdk.ErrOutcomeUnknown] and names the label. A request with ten labels leaves
// no room for it, and so gives that error after any lost reply.
func (c *Client) CreateVMs(
	ctx context.Context, request *hyperstackapi.CreateVMsRequest, opts ...sdk.Option,
) ([]hyperstackapi.VM, error) {
	if request == nil {
		return nil, transport.Invalid("the request for VMs is nil")
	}
	if request.Count < 0 {
		return nil, transport.Invalid("the count of VMs is negative")
	}
	w := waiting.New(c.transport, fmt.Sprintf("VMs %q", request.Name), opts)
	vms, err := waiting.Create(ctx, w, c.vmCreation(*request, opts))
	if err != nil {
		return vms, err
	}
	return vms, c.waitForBuilds(ctx, w, vms, request.AssignFloatingIP, opts)
}

// vmCreation searches only by label, because a VM that merely has the same name may be someone else's.
func (c *Client) vmCreation(
	request hyperstackapi.CreateVMsRequest, opts []sdk.Option,
) waiting.Creation[[]hyperstackapi.VM] {
	wanted := max(request.Count, 1)
	var known []hyperstackapi.VM
	creation := waiting.Creation[[]hyperstackapi.VM]{
		LookFor: fmt.Sprintf("VMs named %q in environment %q", request.Name, request.EnvironmentName),
		Send: func(ctx context.Context) ([]hyperstackapi.VM, error) {
			vms, err := c.VMs.Create(ctx, &request, opts...)
			if err != nil {
				return nil, err
			}
			known = slices.DeleteFunc(vms, func(vm hyperstackapi.VM) bool { return vm.ID == 0 })
			if len(known) < wanted {
				return known, waiting.Unknown("the reply to VMs.Create names %d of %d VMs", len(known), wanted)
			}
			return known, nil
		},
	}
	if len(request.Labels) >= maxLabels {
		return creation
	}
	label := labelPrefix + strings.ToLower(rand.Text()[:12])
	request.Labels = append(slices.Clip(request.Labels), label)
	creation.LookFor = fmt.Sprintf("VMs labelled %q", label)
	creation.Find = func(ctx context.Context) ([]hyperstackapi.VM, bool, error) {
		for vm, err := range c.VMs.All(ctx, &hyperstackapi.VMsListParams{Search: request.Name}, opts...) {
			if err != nil {
				return known, false, err
			}
			isKnown := slices.ContainsFunc(known, func(other hyperstackapi.VM) bool { return other.ID == vm.ID })
			if !isKnown && slices.Contains(vm.Labels, label) {
				known = append(known, vm)
			}
			if len(known) >= wanted {
				return known, true, nil
			}
		}
		return known, false, nil
	}
	return creation
}

// waitForBuilds keeps vms up to date as it waits.
func (c *Client) waitForBuilds(
	ctx context.Context, w *waiting.Waiter, vms []hyperstackapi.VM, needsIP bool, opts []sdk.Option,
) error {
	ready := make([]bool, len(vms))
	refreshPending := func(ctx context.Context) (waiting.Status, error) {
		status := waiting.Status{State: string(active), Total: int64(len(vms))}
		for i := range vms {
			if !ready[i] {
				progress, err := c.refreshBuild(ctx, &vms[i], needsIP, opts)
				if err != nil {
					return waiting.Status{}, err
				}
				ready[i] = progress.Ready
				if !progress.Ready {
					status.State, status.Message = progress.State, progress.Message
					continue
				}
			}
			status.Done++
		}
		status.Ready = status.Done == status.Total
		return status, nil
	}
	return w.Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		skipsSome := slices.Contains(ready, true)
		status, err := refreshPending(ctx)
		if status.Ready && skipsSome {
			// A VM that was ready earlier may have broken since.
			clear(ready)
			return refreshPending(ctx)
		}
		return status, err
	})
}

func (c *Client) refreshBuild(
	ctx context.Context, vm *hyperstackapi.VM, needsIP bool, opts []sdk.Option,
) (waiting.Status, error) {
	current, err := c.VMs.Get(ctx, vm.ID, opts...)
	if transport.IsGone(err) {
		return waiting.Status{}, waiting.Failed("VM %d is gone: %w", vm.ID, err)
	} else if err != nil {
		return waiting.Status{}, err
	}
	*vm = *current
	status, err := checkVM(vm, active)
	if status.Ready && needsIP {
		return checkPublicIP(vm)
	}
	return status, err
}

func checkPublicIP(vm *hyperstackapi.VM) (waiting.Status, error) {
	status := waiting.Status{State: string(vm.Status)}
	switch {
	case isFailed(vm.FloatingIPStatus):
		return status, waiting.Failed("the public IP of VM %d is in state %s", vm.ID, vm.FloatingIPStatus)
	case vm.FloatingIP == "", vm.FloatingIPStatus == attachingIP: // the address can show before it leads to the VM
		status.Message = "no public IP yet"
	default:
		status.Ready = true
	}
	return status, nil
}

// RentVMs creates VMs as [Client.CreateVMs] does, calls use once they are ready, and then deletes them.
//
// They are deleted whatever happens: if one fails to build, if use fails or panics, and if ctx ends. RentVMs returns
// when they are gone, which can be up to 20 minutes after ctx has ended, since a VM cannot be deleted while it is being
// built. If one could not be deleted, the error gives its id.
func (c *Client) RentVMs(
	ctx context.Context, request *hyperstackapi.CreateVMsRequest,
	use func(context.Context, []hyperstackapi.VM) error, opts ...sdk.Option,
) (err error) {
	if use == nil {
		return transport.Invalid("the function that uses the VMs is nil")
	}
	vms, err := c.CreateVMs(ctx, request, opts...)
	defer func() { err = errors.Join(err, c.deleteVMs(ctx, vms, opts)) }()
	if err != nil {
		return err
	}
	return use(ctx, slices.Clone(vms))
}
