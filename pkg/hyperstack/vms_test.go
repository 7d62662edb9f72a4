package hyperstack_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func vmIn(status string) sdktest.Reply {
	return reply(200, fmt.Sprintf(`{"instance":{"id":1,"status":%q}}`, status))
}

func TestCreateVMsWaitsForPublicIPs(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.Get", sdktest.Proceed(), reply(503, `{}`), sdktest.Disconnect(), reply(500, `{}`), reply(502, `{}`))
	request := vmRequest(2, true)
	request.Labels = append(make([]string, 0, 4), "mine")
	var last sdk.Progress

	vms, err := c.CreateVMs(t.Context(), request, sdk.WithProgress(func(p sdk.Progress) { last = p }))
	require.NoError(t, err)
	require.Len(t, vms, 2)
	for _, vm := range vms {
		assert.Equal(t, hyperstackapi.VMStatusActive, vm.Status)
		assert.NotEmpty(t, vm.FloatingIP)
		assert.Contains(t, vm.Labels, "mine")
	}
	assert.Equal(t, []string{"mine", ""}, request.Labels[:2], "the caller's request is not written to")
	assert.Equal(t, `VMs "train": ACTIVE (2/2)`, last.String())
}

func TestCreateVMsReturnsTheVMsWithAFailure(t *testing.T) {
	c, srv := fake(t)
	srv.FailVM("train-2")
	vms, err := c.CreateVMs(t.Context(), vmRequest(3, false))
	require.ErrorIs(t, err, sdk.ErrFailed)
	require.ErrorContains(t, err, "train-2")
	require.Len(t, vms, 3)
	assert.Equal(t, hyperstackapi.VMStatusError, vms[1].Status)
	assert.Equal(t, srv.VMs()[2].ID, vms[2].ID)
}

func TestCreateVMsFailsOnABrokenIPOrAVanishedVM(t *testing.T) {
	for _, poll := range []sdktest.Reply{
		reply(200, `{"instance":{"id":1,"status":"ACTIVE","floating_ip_status":"ERROR"}}`),
		reply(404, `{"status":false}`),
	} {
		c, srv := fake(t)
		srv.Script("VMs.Get", poll)
		vms, err := c.CreateVMs(t.Context(), vmRequest(0, true))
		require.ErrorIs(t, err, sdk.ErrFailed)
		assert.Len(t, vms, 1)
	}
}

func TestCreateVMsFindsItsVMsAfterALostReply(t *testing.T) {
	c, srv := fake(t)
	srv.AddVM(hyperstackapi.VM{Name: "train-old"})
	srv.Script("VMs.Create", sdktest.LoseReply())
	srv.Script("VMs.List", reply(200, `{"instances":[]}`))
	vms, err := c.CreateVMs(t.Context(), vmRequest(0, false))
	require.NoError(t, err)
	require.Len(t, vms, 1)
	assert.Equal(t, "train", vms[0].Name)
	assert.Len(t, srv.Calls("VMs.Create"), 1)
}

func TestRentVMsLeavesAnotherVMOfTheSameNameAlone(t *testing.T) {
	c, srv := fake(t)
	srv.AddVM(hyperstackapi.VM{Name: "train"})
	srv.Script("VMs.Create", sdktest.LoseReply()) // what is lost is a conflict
	err := c.RentVMs(t.Context(), vmRequest(0, false), func(context.Context, []hyperstackapi.VM) error {
		panic("no VM was made")
	})
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	require.ErrorContains(t, err, `labelled "computekit-`)
	assert.Empty(t, srv.Calls("VMs.Delete"))
}

func TestRentVMsAlwaysDeletesThem(t *testing.T) {
	errWork := errors.New("the work failed")
	for name, want := range map[string]error{
		"success": nil, "lost reply": nil, "work fails": errWork, "work panics": errWork, "build fails": sdk.ErrFailed,
		"cancelled in the build": context.Canceled, "cancelled in the work": context.Canceled,
		"cancelled in the request": context.Canceled,
	} {
		t.Run(name, func(t *testing.T) {
			c, srv := fake(t)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			var opts []sdk.Option
			switch name {
			case "lost reply":
				srv.Script("VMs.Create", sdktest.LoseReply())
			case "build fails":
				srv.FailVM("train-1")
			case "cancelled in the build":
				opts = append(opts, sdk.WithProgress(func(sdk.Progress) { cancel() }))
			case "cancelled in the request":
				opts = append(opts, cancelAfter("VMs.Create", cancel))
			}
			request := vmRequest(2, false)
			rent := func() error {
				return c.RentVMs(ctx, request, func(ctx context.Context, vms []hyperstackapi.VM) error {
					clear(vms)
					switch name {
					case "work fails":
						return errWork
					case "work panics":
						panic(errWork)
					case "cancelled in the work":
						cancel()
					}
					return ctx.Err()
				}, opts...)
			}
			if name == "work panics" {
				assert.PanicsWithValue(t, want, func() { _ = rent() })
			} else {
				assert.ErrorIs(t, rent(), want)
			}
			assert.Len(t, srv.Calls("VMs.Create"), 1)
			assert.NotEmpty(t, srv.Calls("VMs.Delete"))
			assert.Empty(t, srv.VMs())
		})
	}
}

func TestRentVMsNamesAVMThatItCouldNotDelete(t *testing.T) {
	c, srv := fake(t)
	deny := func(context.Context, []hyperstackapi.VM) error {
		srv.Handle("VMs.Delete", func(*sdktest.Request) sdktest.Reply { return reply(403, `{"status":false}`) })
		return nil
	}
	err := c.RentVMs(t.Context(), vmRequest(1, false), deny)
	require.ErrorIs(t, err, sdk.ErrForbidden)
	require.Len(t, srv.VMs(), 1)
	assert.ErrorContains(t, err, fmt.Sprintf("VM %d may still be running", srv.VMs()[0].ID))
}

func TestDeleteVM(t *testing.T) {
	c, srv := fake(t)
	vms, err := c.VMs.Create(t.Context(), vmRequest(0, false))
	require.NoError(t, err)
	require.NoError(t, c.DeleteVM(t.Context(), vms[0].ID), "it retries during the build")
	assert.Empty(t, srv.VMs())
	require.NoError(t, c.DeleteVM(t.Context(), vms[0].ID), "it is gone already")

	locked := reply(400, `{"message":"Locked."}`)
	srv.Script("VMs.Delete", locked, locked)
	id := srv.AddVM(hyperstackapi.VM{})
	require.ErrorContains(t, c.DeleteVM(t.Context(), id), "Locked.")

	srv.Script("VMs.Get", vmIn("ERROR"), vmIn("DELETING"), vmIn("ERROR"))
	require.ErrorIs(t, c.DeleteVM(t.Context(), id), sdk.ErrFailed)

	last, err := c.WaitForVMDeletion(t.Context(), id)
	require.NoError(t, err)
	assert.Equal(t, hyperstackapi.VMStatusDeleting, last.Status)
}

func TestCreateVMsWaitsUntilThePublicIPIsAttached(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.Get",
		reply(200, `{"instance":{"status":"ACTIVE","floating_ip":"192.0.2.1","floating_ip_status":"ATTACHING"}}`),
		reply(200, `{"instance":{"status":"ACTIVE","floating_ip":"192.0.2.1","floating_ip_status":"ATTACHED"}}`))
	vms, err := c.CreateVMs(t.Context(), vmRequest(0, true))
	require.NoError(t, err)
	assert.Equal(t, hyperstackapi.FloatingIPStatusAttached, vms[0].FloatingIPStatus)
}

func TestCreateVMsSearchesAfterAReplyThatItCannotRead(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.Create", reply(200, `{"status":true,"instances":[{"id":"seven"}]}`))
	_, err := c.CreateVMs(t.Context(), vmRequest(0, false))
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	assert.NotEmpty(t, srv.Calls("VMs.List"))
}

func TestRequestsCanSendZeroAndNothing(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.SetLabels", accepted)
	srv.Script("VMs.AddFirewallRule", reply(200, `{"security_rule":{}}`))
	require.NoError(t, c.VMs.SetLabels(t.Context(), 1, &hyperstackapi.SetLabelsRequest{}))
	_, err := c.VMs.AddFirewallRule(t.Context(), 1, &hyperstackapi.FirewallRuleRequest{
		Direction: hyperstackapi.DirectionIngress, EtherType: hyperstackapi.EtherTypeIPv4,
		Protocol: hyperstackapi.ProtocolTCP, RemoteIPPrefix: "192.0.2.0/24", PortRangeMin: new(0), PortRangeMax: new(80),
	})
	require.NoError(t, err)
	assert.JSONEq(t, `{"labels":[]}`, string(srv.Calls()[0].Body))
	assert.Contains(t, string(srv.Calls()[1].Body), `"port_range_min":0`)
}

func TestRentVMsDoesNotTakeAGateways404ForDeletion(t *testing.T) {
	c, srv := fake(t)
	gateway := reply(404, `{"message":"no route matched"}`)
	err := c.RentVMs(t.Context(), vmRequest(1, false), func(context.Context, []hyperstackapi.VM) error {
		srv.Script("VMs.Delete", sdktest.Text(404, "default backend - 404"), gateway)
		srv.Script("VMs.Get", slices.Repeat([]sdktest.Reply{gateway}, 8)...)
		return nil
	})
	require.NoError(t, err)
	assert.Empty(t, srv.VMs())
}

func TestCreateVMsKeepsWithinTenLabels(t *testing.T) {
	c, srv := fake(t)
	request := vmRequest(1, false)
	request.Labels = strings.Split("abcdefghij", "")
	vms, err := c.CreateVMs(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, request.Labels, vms[0].Labels)

	srv.Script("VMs.Create", sdktest.LoseReply())
	vms, err = c.CreateVMs(t.Context(), request)
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	require.ErrorContains(t, err, `named "train"`)
	assert.Empty(t, vms, "the older VM has the same name and labels")
}

func TestCreateVMsReadsAnEarlyVMAgain(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.Get", vmIn("ACTIVE"), vmIn("BUILD"), vmIn("ACTIVE"), vmIn("ERROR"))
	_, err := c.CreateVMs(t.Context(), vmRequest(2, false))
	assert.ErrorIs(t, err, sdk.ErrFailed)
}

func TestCreateVMsDoesNotSucceedWithTooFew(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.Create", reply(200, `{"instances":[{"id":7},{}]}`))
	vms, err := c.CreateVMs(t.Context(), vmRequest(2, false))
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	require.Len(t, vms, 1)
	assert.Equal(t, 7, vms[0].ID)
}
