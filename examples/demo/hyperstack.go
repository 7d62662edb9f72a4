package main

import (
	"context"
	"fmt"
	"io"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// demoHyperstack rents the cheapest GPU machine in stock and gives it back, although the reply to its creation is lost.
func demoHyperstack(ctx context.Context, out io.Writer) error {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	srv.Script("VMs.Create", sdktest.LoseReply())

	c, err := hyperstack.NewClient(srv.Options()...)
	if err != nil {
		return err
	}
	offers, err := c.FindFlavors(ctx, hyperstack.FlavorQuery{GPUCount: 1, Environment: hyperstacktest.Environment})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "cheapest in stock: %s at $%.2f an hour\n", offers[0].Flavor.Name, offers[0].PricePerHour)

	request := &hyperstackapi.CreateVMsRequest{
		Name: "train", EnvironmentName: hyperstacktest.Environment, KeyName: hyperstacktest.Keypair,
		FlavorName: offers[0].Flavor.Name, ImageName: hyperstacktest.Image, AssignFloatingIP: true,
	}
	err = c.RentVMs(ctx, request, func(_ context.Context, vms []hyperstackapi.VM) error {
		fmt.Fprintln(out, "ready for work at", vms[0].FloatingIP)
		return nil
	}, progress(out))
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "create requests sent: %d, VMs left running: %d\n", len(srv.Calls("VMs.Create")), len(srv.VMs()))
	return srv.Err()
}
