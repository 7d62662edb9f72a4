// Rentgpu rents the cheapest Hyperstack GPU machine in stock, runs a command on it, and always gives it back.
//
//	go run ./examples/rentgpu                                       # on a fake
//	go run ./examples/rentgpu -live -gpu A100 nvidia-smi -L         # costs money
//	go run ./examples/rentgpu -live -environment E -key K -for 1h   # a machine to log in to yourself
//
// It needs the ssh and ssh-keygen programs. The command is nvidia-smi by default, and its exit code is the program's.
package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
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
	environment = flag.String("environment", "", "the environment to build in; by default any of yours")
	key         = flag.String("key", "", "the name of your SSH key in that environment; by default a throwaway key")
	image       = flag.String("image", "", "the boot image; by default the newest Ubuntu with CUDA")
	user        = flag.String("user", "ubuntu", "the image's login")
	from        = flag.String("from", "0.0.0.0/0", "the IPv4 range that may reach the SSH port")
	keep        = flag.Duration("for", 0, "how long to keep the machine after the command; Ctrl-C gives it back sooner")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			os.Exit(max(exit.ExitCode(), 1))
		}
		os.Exit(1)
	}
}

func run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a closed pipe must not end the program while the machine is rented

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
	request, err := choose(ctx, c)
	if err != nil {
		return err
	}

	command := flag.Args()
	if len(command) == 0 && *key == "" {
		command = []string{"nvidia-smi"}
	}
	var client *sshClient
	if !*live {
		request.KeyName = cmp.Or(*key, hyperstacktest.Keypair)
	} else if len(command) > 0 {
		client, err = newSSHClient(*user)
		if err != nil {
			return err
		}
		defer client.close()
	}
	if request.KeyName == "" {
		imported, importErr := importKey(ctx, c, client, request)
		if importErr != nil {
			return importErr
		}
		defer func() { err = errors.Join(err, deleteKey(ctx, c, imported)) }()
		request.KeyName = imported.Name
	}

	// The machine is deleted after a failed build, an error, a panic or a signal too.
	return c.RentVMs(ctx, request, func(ctx context.Context, vms []hyperstackapi.VM) error {
		return work(ctx, client, vms[0].FloatingIP, command)
	}, sdk.WithProgress(func(p sdk.Progress) { fmt.Println(p) }))
}

// choose returns a request for the cheapest machine that one of the account's environments can build.
func choose(ctx context.Context, c *hyperstack.Client) (*hyperstackapi.CreateVMsRequest, error) {
	offer, place, err := cheapest(ctx, c)
	if err != nil {
		return nil, err
	}
	imageName := *image
	if imageName == "" {
		images, err := c.FindImages(ctx, hyperstack.ImageQuery{
			System: "Ubuntu", CUDA: true, Flavor: offer.Flavor.Name, Region: offer.Flavor.RegionName,
		})
		if err != nil {
			return nil, err
		}
		imageName = images[0].Name
	}
	fmt.Printf("renting %s at $%.2f an hour\n", offer.Flavor.Name, offer.PricePerHour)
	fmt.Printf("booting %s in %s\n", imageName, place)
	return &hyperstackapi.CreateVMsRequest{
		Name: "rented-" + strings.ToLower(rand.Text()[:8]), EnvironmentName: place, KeyName: *key,
		FlavorName: offer.Flavor.Name, ImageName: imageName, AssignFloatingIP: true, EnablePortRandomization: new(false),
		// No port is open by default.
		SecurityRules: []hyperstackapi.FirewallRuleRequest{{
			Direction: hyperstackapi.DirectionIngress, EtherType: hyperstackapi.EtherTypeIPv4,
			Protocol: hyperstackapi.ProtocolTCP, PortRangeMin: new(22), PortRangeMax: new(22), RemoteIPPrefix: *from,
		}},
	}, nil
}

// cheapest returns an offer with a known price, and an environment in its region.
func cheapest(ctx context.Context, c *hyperstack.Client) (offer hyperstack.Offer, place string, err error) {
	offers, err := c.FindFlavors(ctx, hyperstack.FlavorQuery{GPU: *gpu, GPUCount: 1, Environment: *environment})
	if err != nil {
		return offer, "", err
	}
	places := map[string]string{} // by region
	for e, err := range c.Environments.All(ctx, nil) {
		if err != nil {
			return offer, "", err
		}
		places[e.Region] = cmp.Or(*environment, places[e.Region], e.Name)
	}
	for _, offer := range offers {
		if place := places[offer.Flavor.RegionName]; place != "" && offer.Priced {
			return offer, place, nil
		}
	}
	return offer, "", fmt.Errorf("your environments have no such machine with a known price; the cheapest is in %s",
		offers[0].Flavor.RegionName)
}

func importKey(
	ctx context.Context, c *hyperstack.Client, client *sshClient, request *hyperstackapi.CreateVMsRequest,
) (*hyperstackapi.Keypair, error) {
	publicKey, err := client.generateKey(ctx)
	if err != nil {
		return nil, err
	}
	imported, err := c.Keypairs.Create(context.WithoutCancel(ctx), &hyperstackapi.CreateKeypairRequest{
		Name: request.Name, EnvironmentName: request.EnvironmentName, PublicKey: publicKey,
	})
	if err != nil {
		return nil, fmt.Errorf("importing the key %s: %w", request.Name, err)
	}
	return imported, nil
}

func deleteKey(ctx context.Context, c *hyperstack.Client, key *hyperstackapi.Keypair) error {
	if err := c.Keypairs.Delete(context.WithoutCancel(ctx), key.ID); err != nil {
		return fmt.Errorf("deleting the key %s: %w", key.Name, err)
	}
	return nil
}

// work runs the command, unless client is nil: the fake's machines do not exist, and the user may have no command.
func work(ctx context.Context, client *sshClient, address string, command []string) error {
	fmt.Println("the machine is at", address)
	if client != nil {
		if err := client.waitForBoot(ctx, address); err != nil {
			return err
		}
		if err := client.run(ctx, address, command); err != nil {
			return err
		}
	}
	select {
	case <-time.After(*keep):
	case <-ctx.Done():
	}
	return nil
}
