package hyperstack

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	labelPrefix = "computekit-"
	// recoveryPolls bounds the search for VMs whose creation may never have reached the server.
	recoveryPolls = 6
	// deleteTimeout is long because a VM cannot be deleted until its build has ended.
	deleteTimeout = 20 * time.Minute
)

// CreateVMs builds VMs and waits until all are active and, if the request sets AssignFloatingIP, have a public IP.
//
// The VMs that exist are returned even with an error, because they cost money until they are deleted.
// [Client.RentVMs] does that for you.
//
// The request is sent at most once. Each VM gets an extra label, "computekit-" and a random suffix, by which it is
// found if the reply is lost. That search goes on briefly even after ctx has ended. If it does not find them all, the
// error matches [sdk.ErrOutcomeUnknown] and names the label.
func (c *Client) CreateVMs(
	ctx context.Context, request *hyperstackapi.CreateVMsRequest, opts ...sdk.Option,
) ([]hyperstackapi.VM, error) {
	if request == nil {
		return nil, transport.Invalid("the request for VMs is nil")
	}
	if request.Count < 0 {
		return nil, transport.Invalid("the count of VMs is negative")
	}
	label := labelPrefix + strings.ToLower(rand.Text()[:12])
	labelled := *request
	labelled.Labels = append(slices.Clip(request.Labels), label)

	vms, err := c.VMs.Create(ctx, &labelled, opts...)
	if err == nil && len(vms) == 0 {
		err = fmt.Errorf("%w: the reply to VMs.Create names no VM", sdk.ErrOutcomeUnknown)
	}
	if errors.Is(err, sdk.ErrOutcomeUnknown) {
		var searchErr error
		vms, searchErr = c.findLabelled(ctx, request, label, opts)
		if searchErr != nil {
			return vms, fmt.Errorf("%w; look for VMs labelled %q: %s", err, label, searchErr.Error())
		}
	} else if err != nil {
		return nil, err
	}
	return vms, c.waitForBuilds(ctx, vms, request, opts)
}

// findLabelled goes by the label because a VM that only has the same name may be someone else's.
func (c *Client) findLabelled(
	ctx context.Context, request *hyperstackapi.CreateVMsRequest, label string, opts []sdk.Option,
) ([]hyperstackapi.VM, error) {
	ctx, cancel := waiting.Cleanup(ctx)
	defer cancel()
	wanted, polls := max(request.Count, 1), 0
	w := waiting.New(c.transport, fmt.Sprintf("VMs %q", request.Name), opts)
	return waiting.Until(ctx, w, func(ctx context.Context) ([]hyperstackapi.VM, waiting.Status, error) {
		var found []hyperstackapi.VM
		for vm, err := range c.VMs.All(ctx, &hyperstackapi.VMsListParams{Search: request.Name}, opts...) {
			if err != nil {
				return nil, waiting.Status{}, err
			}
			if slices.Contains(vm.Labels, label) {
				found = append(found, vm)
			}
		}
		status := waiting.Status{Ready: len(found) >= wanted, State: "searching after a lost reply"}
		polls++
		if !status.Ready && polls == recoveryPolls {
			return found, status, fmt.Errorf("found %d of %d", len(found), wanted)
		}
		return found, status, nil
	})
}

// waitForBuilds keeps vms up to date as it waits.
func (c *Client) waitForBuilds(
	ctx context.Context, vms []hyperstackapi.VM, request *hyperstackapi.CreateVMsRequest, opts []sdk.Option,
) error {
	ready := make([]bool, len(vms))
	w := waiting.New(c.transport, fmt.Sprintf("VMs %q", request.Name), opts)
	return w.Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		status := waiting.Status{State: string(active), Total: int64(len(vms))}
		for i := range vms {
			if !ready[i] {
				progress, err := c.refreshBuild(ctx, &vms[i], request.AssignFloatingIP, opts)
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
	})
}

func (c *Client) refreshBuild(
	ctx context.Context, vm *hyperstackapi.VM, needsIP bool, opts []sdk.Option,
) (waiting.Status, error) {
	current, err := c.VMs.Get(ctx, vm.ID, opts...)
	if errors.Is(err, sdk.ErrNotFound) {
		return waiting.Status{}, waiting.Failed("VM %d is gone: %w", vm.ID, err)
	} else if err != nil {
		return waiting.Status{}, err
	}
	*vm = *current
	status, err := checkVM(vm, active)
	// The address can show before it leads to the VM.
	lacksIP := vm.FloatingIP == "" || vm.FloatingIPStatus == hyperstackapi.FloatingIPStatusAttaching ||
		isFailed(vm.FloatingIPStatus)
	if status.Ready && needsIP && lacksIP {
		status.Ready, status.Message = false, "no public IP yet"
		if isFailed(vm.FloatingIPStatus) {
			err = waiting.Failed("the public IP of VM %d is in state %s", vm.ID, vm.FloatingIPStatus)
		}
	}
	return status, err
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
