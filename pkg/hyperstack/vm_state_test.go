package hyperstack_test

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestPowerWorkflows(t *testing.T) {
	c, srv := fake(t)
	ctx, id := t.Context(), srv.AddVM(hyperstackapi.VM{Name: "a"})
	statusOf := func(vm *hyperstackapi.VM, err error) hyperstackapi.VMStatus {
		require.NoError(t, err)
		return vm.Status
	}
	assert.Equal(t, hyperstackapi.VMStatusShutoff, statusOf(c.StopVM(ctx, id)))
	_, err := c.HibernateVM(ctx, id, nil)
	require.ErrorIs(t, err, sdk.ErrInvalid, "only an active VM hibernates")
	assert.Equal(t, hyperstackapi.VMStatusActive, statusOf(c.StartVM(ctx, id)))
	assert.Equal(t, hyperstackapi.VMStatusHibernated,
		statusOf(c.HibernateVM(ctx, id, &hyperstackapi.VMsHibernateParams{RetainIP: true})))
	assert.Equal(t, "true", srv.Calls("VMs.Hibernate")[1].Query.Get("retain_ip"))
	assert.Equal(t, hyperstackapi.VMStatusActive, statusOf(c.RestoreVM(ctx, id)))
}

func TestStopVMSettlesALostReply(t *testing.T) {
	c, srv := fake(t)
	id := srv.AddVM(hyperstackapi.VM{})
	srv.Script("VMs.Stop", sdktest.LoseReply())
	_, err := c.StopVM(t.Context(), id)
	require.NoError(t, err)
	assert.Len(t, srv.Calls("VMs.Stop"), 1)

	srv.Script("VMs.Start", sdktest.Reply{}) // an empty 200, and no effect
	_, err = c.StartVM(t.Context(), id)
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	assert.Len(t, srv.Calls("VMs.Start"), 1)
}

func TestStopVMIgnoresAStaleErrorForAWhile(t *testing.T) {
	c, srv := fake(t)
	id := srv.AddVM(hyperstackapi.VM{Status: hyperstackapi.VMStatusError})
	srv.Script("VMs.Stop", accepted)
	_, err := c.StopVM(t.Context(), id)
	require.ErrorIs(t, err, sdk.ErrFailed)

	srv.Script("VMs.Get", vmIn("ERROR"), vmIn("ERROR"), vmIn("ERROR"))
	_, err = c.StopVM(t.Context(), id)
	assert.NoError(t, err)
}

func TestWaitForVMReturnsTheLastStateWhenCancelled(t *testing.T) {
	c, srv := fake(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	id := srv.AddVM(hyperstackapi.VM{Status: "MIGRATING"})
	vm, err := c.WaitForVM(ctx, id, hyperstackapi.VMStatusActive, sdk.WithProgress(func(sdk.Progress) { cancel() }))
	require.ErrorIs(t, err, context.Canceled)
	require.ErrorContains(t, err, "MIGRATING")
	assert.Equal(t, id, vm.ID)
}

func TestRestoreVMFailsIfTheVMFallsBack(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.Restore", accepted)
	srv.Script("VMs.Get", vmIn("HIBERNATED"), vmIn("HIBERNATED"), vmIn("RESTORING"), vmIn("HIBERNATED"))
	vm, err := c.RestoreVM(t.Context(), 1)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, hyperstackapi.VMStatusHibernated, vm.Status)
	assert.Len(t, srv.Calls("VMs.Get"), 4)
}

func TestRestoreVMWaitsForItsPublicIP(t *testing.T) {
	c, _ := fake(t)
	vms, err := c.CreateVMs(t.Context(), vmRequest(1, true))
	require.NoError(t, err)
	address := vms[0].FloatingIP
	for _, retain := range []bool{true, false} {
		_, err = c.HibernateVM(t.Context(), vms[0].ID, &hyperstackapi.VMsHibernateParams{RetainIP: retain})
		require.NoError(t, err)
		vm, err := c.RestoreVM(t.Context(), vms[0].ID)
		require.NoError(t, err)
		assert.Equal(t, hyperstackapi.FloatingIPStatusAttached, vm.FloatingIPStatus)
		assert.Equal(t, retain, vm.FloatingIP == address)
	}
}

func TestRestoreVMEndsIfNoPublicIPIsOnItsWay(t *testing.T) {
	c, srv := fake(t)
	vm, err := c.RestoreVM(t.Context(), srv.AddVM(hyperstackapi.VM{RequiresPublicIP: true}))
	require.NoError(t, err)
	assert.Empty(t, vm.FloatingIP)
}

func TestAnActionWithoutEffectEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := inMemory(t, func() (int, string) { return 200, `{"status":true,"instance":{"id":1,"status":"SHUTOFF"}}` })
		_, err := c.StartVM(t.Context(), 1)
		require.ErrorIs(t, err, sdk.ErrFailed)
		assert.ErrorContains(t, err, "still SHUTOFF")
	})
}
