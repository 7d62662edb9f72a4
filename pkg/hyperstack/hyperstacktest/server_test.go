package hyperstacktest_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
)

func start(t *testing.T) (*hyperstack.Client, *hyperstacktest.Server) {
	t.Helper()
	srv := hyperstacktest.NewServer()
	t.Cleanup(srv.Close)
	c, err := hyperstack.NewClient(srv.Options()...)
	require.NoError(t, err)
	return c, srv
}

func vmRequest() *hyperstackapi.CreateVMsRequest {
	return &hyperstackapi.CreateVMsRequest{
		Name: "a", EnvironmentName: hyperstacktest.Environment, KeyName: hyperstacktest.Keypair,
		FlavorName: hyperstacktest.GPUFlavor, ImageName: hyperstacktest.Image, AssignFloatingIP: true,
	}
}

func TestAVMMovesOneStepForEachRead(t *testing.T) {
	c, _ := start(t)
	vms, err := c.VMs.Create(t.Context(), vmRequest())
	require.NoError(t, err)
	require.ErrorIs(t, c.VMs.Delete(t.Context(), vms[0].ID), sdk.ErrInvalid, "it is still being created")
	for _, want := range []string{"BUILD, NO FLOATING IP", "ACTIVE, ATTACHING", "ACTIVE, ATTACHED", "ACTIVE, ATTACHED"} {
		vm, err := c.VMs.Get(t.Context(), vms[0].ID)
		require.NoError(t, err)
		assert.Equal(t, want, fmt.Sprintf("%s, %s", vm.Status, vm.FloatingIPStatus))
	}
}

func TestCreationIsRefused(t *testing.T) {
	c, srv := start(t)
	srv.AddVM(hyperstackapi.VM{Name: "taken"})
	for name, test := range map[string]struct {
		change func(*hyperstackapi.CreateVMsRequest)
		want   error
	}{
		"name":        {func(r *hyperstackapi.CreateVMsRequest) { r.Name = "taken" }, sdk.ErrConflict},
		"environment": {func(r *hyperstackapi.CreateVMsRequest) { r.EnvironmentName = "other" }, sdk.ErrNotFound},
		"key":         {func(r *hyperstackapi.CreateVMsRequest) { r.KeyName = "other" }, sdk.ErrNotFound},
		"stock":       {func(r *hyperstackapi.CreateVMsRequest) { r.FlavorName = "n3-H100x8" }, sdk.ErrInvalid},
		"labels":      {func(r *hyperstackapi.CreateVMsRequest) { r.Labels = make([]string, 11) }, sdk.ErrInvalid},
		"restricted image": {func(r *hyperstackapi.CreateVMsRequest) {
			r.ImageName = "Ubuntu Server 24.04 LTS R595 CUDA 13.2 with Docker"
		}, sdk.ErrInvalid},
		"image": {func(r *hyperstackapi.CreateVMsRequest) { r.ImageName = "" }, sdk.ErrInvalid},
	} {
		request := vmRequest()
		test.change(request)
		_, err := c.VMs.Create(t.Context(), request)
		require.ErrorIs(t, err, test.want, name)
	}
	assert.Len(t, srv.VMs(), 1)
}

func TestListsArePaged(t *testing.T) {
	c, srv := start(t)
	var want, got []int
	for range 5 {
		want = append(want, srv.AddVM(hyperstackapi.VM{}))
	}
	for vm, err := range c.VMs.All(t.Context(), &hyperstackapi.VMsListParams{PageSize: 2}) {
		require.NoError(t, err)
		got = append(got, vm.ID)
	}
	assert.Equal(t, want, got)
	assert.Len(t, srv.Calls("VMs.List"), 4)
}

func TestDeletingAVMFreesItsVolumes(t *testing.T) {
	c, srv := start(t)
	vmID := srv.AddVM(hyperstackapi.VM{})
	volume, err := c.CreateVolume(t.Context(),
		&hyperstackapi.CreateVolumeRequest{Name: "a", EnvironmentName: hyperstacktest.Environment, Size: 1})
	require.NoError(t, err)
	_, err = c.AttachVolume(t.Context(), vmID, volume.ID)
	require.NoError(t, err)
	assert.Equal(t, volume.ID, srv.VMs()[0].VolumeAttachments[0].Volume.ID)
	require.ErrorIs(t, c.Volumes.Delete(t.Context(), volume.ID), sdk.ErrInvalid)

	require.NoError(t, c.DeleteVM(t.Context(), vmID))
	volumes, err := c.Volumes.List(t.Context(), nil)
	require.NoError(t, err)
	assert.Equal(t, hyperstackapi.VolumeStatusAvailable, volumes[0].Status)
}

func TestMistakesAreReported(t *testing.T) {
	c, srv := start(t)
	_, err := c.VMs.List(t.Context(), nil, sdk.WithToken(""))
	require.ErrorIs(t, err, sdk.ErrUnauthorized)

	_, err = c.Regions.List(t.Context())
	require.Error(t, err)
	require.ErrorContains(t, srv.Err(), "Regions.List")

	_, err = c.NodeGroups.Update(t.Context(), 1, 1, &hyperstackapi.UpdateNodeGroupRequest{MaxCount: new(21)})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorContains(t, srv.Err(), "max_count")
}

func TestObjectsTakeTheirTimesFromTheClock(t *testing.T) {
	c, srv := start(t)
	noon := time.Date(2031, time.May, 4, 12, 0, 0, 0, time.UTC)
	srv.SetClock(func() time.Time { return noon })
	srv.AddVM(hyperstackapi.VM{})
	vms, err := c.CreateVMs(t.Context(), vmRequest())
	require.NoError(t, err)
	volume, err := c.CreateVolume(t.Context(),
		&hyperstackapi.CreateVolumeRequest{Name: "a", EnvironmentName: hyperstacktest.Environment, Size: 1})
	require.NoError(t, err)
	for _, got := range []time.Time{srv.VMs()[0].CreatedAt, vms[0].CreatedAt, volume.CreatedAt, volume.UpdatedAt} {
		assert.Equal(t, noon, got)
	}
}

func TestFiltersWorkOrAreReported(t *testing.T) {
	c, srv := start(t)
	srv.AddVM(hyperstackapi.VM{Name: "elsewhere"})
	request := vmRequest()
	request.EnvironmentName = "default-CANADA-1"
	made, err := c.VMs.Create(t.Context(), request)
	require.NoError(t, err)
	for _, environment := range []string{request.EnvironmentName, strconv.Itoa(made[0].Environment.ID)} {
		vms, err := c.VMs.List(t.Context(), &hyperstackapi.VMsListParams{Environment: environment})
		require.NoError(t, err)
		require.Len(t, vms, 1)
		assert.Equal(t, made[0].ID, vms[0].ID)
	}
	require.NoError(t, srv.Err())
	_, err = c.VMs.List(t.Context(), &hyperstackapi.VMsListParams{ExcludeFirewalls: []int{1}})
	require.NoError(t, err)
	assert.ErrorContains(t, srv.Err(), "exclude_firewalls")
}
