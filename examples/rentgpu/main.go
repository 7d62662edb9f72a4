// Rentgpu rents the cheapest Hyperstack GPU machine in stock, and always gives it back.
//
//	go run ./examples/rentgpu                                       # on a fake
//	go run ./examples/rentgpu -live -environment E -key K -for 1h   # costs money
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
)

var (
	live        = flag.Bool("live", false, "use the real Hyperstack, with HYPERSTACK_API_KEY")
	gpu         = flag.String("gpu", "", "a GPU model such as H100; by default any")
	environment = flag.String("environment", hyperstacktest.Environment, "the environment to build in")
	key         = flag.String("key", hyperstacktest.Keypair, "the name of an SSH key in that environment")
	image       = flag.String("image", hyperstacktest.Image, "the boot image")
	keep        = flag.Duration("for", 0, "how long to keep the machine; Ctrl-C gives it back sooner")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	var opts []sdk.Option
	if !*live {
		fake := hyperstacktest.NewServer()
		defer fake.Close()
		opts = fake.Options()
	}
	c, err := hyperstack.NewClient(opts...)
	if err != nil {
		return err
	}

	offers, err := c.FindFlavors(ctx, hyperstack.FlavorQuery{GPU: *gpu, GPUCount: 1, Environment: *environment})
	if err != nil {
		return err
	}
	cheapest := offers[0]
	fmt.Printf("renting %s at $%.2f an hour\n", cheapest.Flavor.Name, cheapest.PricePerHour)

	request := &hyperstackapi.CreateVMsRequest{
		Name: "rented", EnvironmentName: *environment, KeyName: *key, ImageName: *image,
		FlavorName: cheapest.Flavor.Name, AssignFloatingIP: true,
	}
	// The machine is deleted after a failed build, an error, a panic or a signal too.
	return c.RentVMs(ctx, request, work, sdk.WithProgress(func(p sdk.Progress) { fmt.Println(p) }))
}

func work(ctx context.Context, vms []hyperstackapi.VM) error {
	fmt.Println("the machine is at", vms[0].FloatingIP)
	select {
	case <-time.After(*keep):
	case <-ctx.Done():
	}
	return nil
}
