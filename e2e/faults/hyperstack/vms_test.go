package hyperstack_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	active     = hyperstackapi.VMStatusActive
	shutoff    = hyperstackapi.VMStatusShutoff
	hibernated = hyperstackapi.VMStatusHibernated
)

func vmRequest(count int) *hyperstackapi.CreateVMsRequest {
	return &hyperstackapi.CreateVMsRequest{
		Name: "train", EnvironmentName: hyperstacktest.Environment, KeyName: hyperstacktest.Keypair,
		FlavorName: hyperstacktest.GPUFlavor, ImageName: hyperstacktest.GPUImage, Count: count, AssignFloatingIP: true,
	}
}

var vmCases = []table.Case{
	newCase("CreateVMs", func(f fixture) table.Trial { return f.createVMs(vmRequest(2)) }),
	newCase("CreateVMs/TenLabels", func(f fixture) table.Trial {
		request := vmRequest(1)
		request.Labels = strings.Split("abcdefghij", "")
		return f.createVMs(request)
	}),
	newCase("RentVMs", func(f fixture) table.Trial { return f.rentVMs(2, nil) }),
	newCase("RentVMs/BuildFails", func(f fixture) table.Trial {
		f.srv.FailVM("train")
		trial := f.rentVMs(1, nil)
		trial.WantErr = sdk.ErrFailed
		return trial
	}),
	newCase("RentVMs/WorkFails", func(f fixture) table.Trial { return f.rentVMs(1, errors.New("the work failed")) }),
	newCase("RentVMs/NameTaken", func(f fixture) table.Trial {
		f.srv.AddVM(hyperstackapi.VM{Name: "train"})
		trial := f.rentVMs(1, nil)
		trial.WantErr, trial.Left = sdk.ErrConflict, nil
		trial.Check = func(error) error { return expect("the number of deletions", len(f.srv.Calls("VMs.Delete")), 0) }
		return trial
	}),
	newCase("DeleteVM", func(f fixture) table.Trial { return f.deleteVM(f.srv.AddVM(hyperstackapi.VM{})) }),
	newCase("DeleteVM/Building", func(f fixture) table.Trial { return f.deleteVM(f.buildingVM()) }),
	newCase("DeleteVM/Broken", func(f fixture) table.Trial {
		return f.deleteVM(f.srv.AddVM(hyperstackapi.VM{Status: hyperstackapi.VMStatusError}))
	}),
	newCase("WaitForVMDeletion", func(f fixture) table.Trial {
		id := f.srv.AddVM(hyperstackapi.VM{})
		require.NoError(f.t, f.VMs.Delete(f.t.Context(), id))
		trial := f.deleteVM(id)
		trial.Call = func(ctx context.Context, opts ...sdk.Option) error {
			_, err := f.WaitForVMDeletion(ctx, id, opts...)
			return err
		}
		return trial
	}),
	newCase("WaitForVM", func(f fixture) table.Trial {
		id := f.buildingVM()
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				_, err := f.WaitForVM(ctx, id, active, opts...)
				return err
			},
			Verify: func() error { return expect("the VM", f.srv.VMs()[0].Status, active) },
		}
	}),
	transition("StopVM", "VMs.Stop", active, shutoff, func(f fixture) move { return f.StopVM }),
	transition("StartVM", "VMs.Start", shutoff, active, func(f fixture) move { return f.StartVM }),
	transition("RestoreVM", "VMs.Restore", hibernated, active, func(f fixture) move { return f.RestoreVM }),
	transition("HibernateVM", "VMs.Hibernate", active, hibernated, func(f fixture) move {
		return func(ctx context.Context, id int, opts ...sdk.Option) (*hyperstackapi.VM, error) {
			return f.HibernateVM(ctx, id, nil, opts...)
		}
	}),
	newCase("ReadConsoleLogs", func(f fixture) table.Trial {
		id := f.srv.AddVM(hyperstackapi.VM{})
		f.srv.SetConsoleLog(id, "booted\n")
		return reading("booted\n", func(ctx context.Context, opts ...sdk.Option) (string, error) {
			return f.ReadConsoleLogs(ctx, id, 0, opts...)
		})
	}),
}

func (f fixture) buildingVM() int {
	vms, err := f.VMs.Create(f.t.Context(), vmRequest(1))
	require.NoError(f.t, err)
	return vms[0].ID
}

// allReady checks that the fake has these VMs, active and reachable, and no others.
func (f fixture) allReady(vms []hyperstackapi.VM, count int) error {
	stored := f.srv.VMs()
	if len(vms) != count || len(stored) != count {
		return fmt.Errorf("%d VMs were handed over and %d exist, not %d", len(vms), len(stored), count)
	}
	for i, vm := range stored {
		if vm.ID != vms[i].ID || vm.Status != active || vm.FloatingIP == "" || vm.FloatingIP != vms[i].FloatingIP {
			return fmt.Errorf("VM %d is %s at %q", vm.ID, vm.Status, vm.FloatingIP)
		}
	}
	return nil
}

// vmsLeft names the fake's VMs other than those handed over.
func (f fixture) vmsLeft(handed []hyperstackapi.VM) (left [][]string) {
	for _, vm := range f.srv.VMs() {
		if !slices.ContainsFunc(handed, func(other hyperstackapi.VM) bool { return other.ID == vm.ID }) {
			label := slices.IndexFunc(vm.Labels, func(label string) bool { return strings.HasPrefix(label, "computekit-") })
			search := fmt.Sprintf("look for VMs named %q", vm.Name)
			if label >= 0 {
				search = vm.Labels[label]
			}
			left = append(left, []string{fmt.Sprintf("VM %d may still be running", vm.ID), search})
		}
	}
	return left
}

func (f fixture) createVMs(request *hyperstackapi.CreateVMsRequest) table.Trial {
	var vms []hyperstackapi.VM
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			vms, err = f.CreateVMs(ctx, request, opts...)
			return err
		},
		Verify: func() error { return f.allReady(vms, request.Count) },
		Runs:   f.count("VMs.Create"),
		Left:   func() [][]string { return f.vmsLeft(vms) },
	}
}

func (f fixture) rentVMs(count int, result error) table.Trial {
	var (
		uses    int
		unready error
	)
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) error {
			return f.RentVMs(ctx, vmRequest(count), func(_ context.Context, vms []hyperstackapi.VM) error {
				uses, unready = uses+1, f.allReady(vms, count)
				return result
			}, opts...)
		},
		WantErr: result,
		Verify:  func() error { return expect("the number of uses", uses, 1) },
		Runs:    f.count("VMs.Create"),
		// No fault in the table lasts, so naming a VM is not enough: each must be gone.
		Check: func(error) error { return errors.Join(unready, expect("the number of VMs left", len(f.srv.VMs()), 0)) },
		Left:  func() [][]string { return f.vmsLeft(nil) },
	}
}

func (f fixture) deleteVM(id int) table.Trial {
	return table.Trial{
		Call:   func(ctx context.Context, opts ...sdk.Option) error { return f.DeleteVM(ctx, id, opts...) },
		Verify: func() error { return expect("the number of VMs", len(f.srv.VMs()), 0) },
		Check:  notNotFound,
	}
}

// A move is a workflow that changes a VM's state.
type move = func(context.Context, int, ...sdk.Option) (*hyperstackapi.VM, error)

func transition(name, operation string, from, to hyperstackapi.VMStatus, workflow func(fixture) move) table.Case {
	return newCase(name, func(f fixture) table.Trial {
		needsIP := from == hibernated
		id := f.srv.AddVM(hyperstackapi.VM{Status: from, RequiresPublicIP: needsIP})
		var last *hyperstackapi.VM
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
				last, err = workflow(f)(ctx, id, opts...)
				return err
			},
			Verify: func() error {
				return errors.Join(expect("the VM", f.srv.VMs()[0].Status, to), expect("has an IP", last.FloatingIP != "", needsIP))
			},
			Runs: f.count(operation),
			Left: func() [][]string {
				begunInError := f.srv.VMs()[0].Status != from && (last == nil || last.Status != to)
				return leftIf(begunInError, fmt.Sprint("VM ", id))
			},
		}
	})
}
