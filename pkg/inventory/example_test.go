package inventory_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/sdk"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// connect returns a client of one fake, which has a forgotten VM. A zero Client reads the environment instead.
func connect() (context.Context, *hyperstacktest.Server, *inventory.Client) {
	srv := hyperstacktest.NewServer()
	srv.AddVM(hyperstackapi.VM{
		Name: "notebook", Status: hyperstackapi.VMStatusShutoff, CreatedAt: time.Now().Add(-48 * time.Hour),
		Flavor: &hyperstackapi.Flavor{GPU: "H100-80G-PCIe", GPUCount: 2},
	})
	c := &inventory.Client{Platforms: map[inventory.Platform][]sdk.Option{inventory.Hyperstack: srv.Options()}}
	return context.Background(), srv, c
}

func ExampleClient_List() {
	ctx, srv, c := connect()
	defer srv.Close()

	resources, err := c.List(ctx, inventory.Query{OlderThan: 6 * time.Hour})
	if partial, ok := errors.AsType[*inventory.PartialError](err); ok {
		fmt.Println("the list is partial:", partial)
	} else {
		check(err)
	}
	for _, r := range resources {
		fmt.Println(r.Platform, r.Kind, r.Name, r.State)
	}
	total, unpriced := inventory.Total(resources)
	fmt.Printf("$%.2f an hour, and %d without a price\n", total, unpriced)
	// Output:
	// hyperstack vm notebook shutoff
	// $3.80 an hour, and 0 without a price
}

func ExampleClient_Stop() {
	ctx, srv, c := connect()
	defer srv.Close()

	resources, err := c.List(ctx, inventory.Query{Targets: []string{"hyperstack"}, OlderThan: 24 * time.Hour})
	check(err)
	for _, r := range resources {
		check(c.Stop(ctx, r))
	}
	fmt.Println(srv.VMs()[0].Status)
	// Output: HIBERNATED
}

func ExampleClient_FindGPUs() {
	ctx, srv, c := connect()
	defer srv.Close()

	offers, err := c.FindGPUs(ctx, inventory.GPUQuery{Model: "H100"})
	check(err)
	for _, o := range offers {
		if o.PricePerHour != nil {
			fmt.Printf("%s %s in %s: $%.2f\n", o.Platform, o.Name, o.Location, *o.PricePerHour)
		}
	}
	// Output:
	// hyperstack n3-H100x1 in CANADA-1: $1.90
	// hyperstack n3-H100x2 in CANADA-1: $3.80
}

func ExampleClient_Check() {
	ctx, srv, c := connect()
	defer srv.Close()

	for _, result := range c.Check(ctx) {
		if result.Configured {
			fmt.Println(result.Platform, "from", result.Source, "answers:", result.OK)
		}
	}
	// Output: hyperstack from options answers: true
}
