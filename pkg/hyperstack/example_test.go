package hyperstack_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
)

// connect returns a client of the fake. For the real service, call hyperstack.NewClient() without options.
func connect(srv *hyperstacktest.Server) *hyperstack.Client {
	c, err := hyperstack.NewClient(srv.Options()...)
	if err != nil {
		log.Fatal(err)
	}
	return c
}

func Example() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	srv.AddVM(hyperstackapi.VM{Name: "train-1"})
	srv.AddVM(hyperstackapi.VM{Name: "web"})
	ctx, c := context.Background(), connect(srv)

	for vm, err := range c.VMs.All(ctx, &hyperstackapi.VMsListParams{Search: "train"}) {
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(vm.Name, vm.Status)
	}
	// Output: train-1 ACTIVE
}

// Rents the cheapest machine with one GPU, and gives it back whatever happens.
func ExampleClient_RentVMs() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	ctx, c := context.Background(), connect(srv)

	const environment, key = "default-CANADA-1", "default-key" // your own
	offers, err := c.FindFlavors(ctx, hyperstack.FlavorQuery{GPUCount: 1, Environment: environment})
	if err != nil {
		fmt.Println(err)
		return
	}
	flavor := offers[0].Flavor.Name
	images, err := c.FindImages(ctx, hyperstack.ImageQuery{CUDA: true, Flavor: flavor, Environment: environment})
	if err != nil {
		fmt.Println(err)
		return
	}
	ssh := hyperstackapi.FirewallRuleRequest{
		Direction: hyperstackapi.DirectionIngress, EtherType: hyperstackapi.EtherTypeIPv4,
		Protocol: hyperstackapi.ProtocolTCP, PortRangeMin: new(22), PortRangeMax: new(22), RemoteIPPrefix: "0.0.0.0/0",
	}
	err = c.RentVMs(ctx, &hyperstackapi.CreateVMsRequest{
		Name: "train", EnvironmentName: environment, KeyName: key, FlavorName: flavor, ImageName: images[0].Name,
		AssignFloatingIP: true, SecurityRules: []hyperstackapi.FirewallRuleRequest{ssh},
	}, func(_ context.Context, vms []hyperstackapi.VM) error {
		fmt.Println("working on", vms[0].Flavor.Name) // once it has booted, ssh to ubuntu@ vms[0].FloatingIP
		return nil
	})
	fmt.Println(len(srv.VMs()), "VMs left, error:", err)
	// Output:
	// working on n3-A100x1
	// 0 VMs left, error: <nil>
}

func ExampleClient_FindImages() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	ctx, c := context.Background(), connect(srv)

	images, err := c.FindImages(ctx, hyperstack.ImageQuery{
		System: "Ubuntu", MinCUDA: "12.4", Docker: true, Flavor: "n3-H100x1", Region: "CANADA-1",
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(images[0].Name)
	// Output: Ubuntu Server 24.04 LTS R570 CUDA 12.8 with Docker
}

func ExampleClient_GetVMPrice() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	srv.AddVM(hyperstackapi.VM{Name: "train", Flavor: &hyperstackapi.Flavor{GPU: "H100-80G-PCIe", GPUCount: 2}})
	srv.AddVM(hyperstackapi.VM{Name: "new", Flavor: &hyperstackapi.Flavor{GPU: "X1", GPUCount: 1}})
	ctx, c := context.Background(), connect(srv)

	for _, vm := range srv.VMs() {
		switch price, err := c.GetVMPrice(ctx, vm.ID); {
		case errors.Is(err, hyperstack.ErrNoPrice):
			fmt.Println(vm.Name, "has no known price")
		case err != nil:
			fmt.Println(err)
		default:
			fmt.Printf("%s costs $%.2f an hour\n", vm.Name, price)
		}
	}
	// Output:
	// train costs $3.80 an hour
	// new has no known price
}

func ExampleClient_CreateVMs() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	srv.FailVM("train-2")
	ctx, c := context.Background(), connect(srv)

	vms, err := c.CreateVMs(ctx, &hyperstackapi.CreateVMsRequest{
		Name: "train", Count: 2, EnvironmentName: "default-CANADA-1", KeyName: "default-key",
		FlavorName: "n3-H100x1", ImageName: "Ubuntu Server 22.04 LTS R535 CUDA 12.2",
	})
	if err != nil {
		for _, vm := range vms { // they exist, and are billed
			fmt.Println("deleting", vm.Name, vm.Status, c.DeleteVM(ctx, vm.ID))
		}
	}
	// Output:
	// deleting train-1 ACTIVE <nil>
	// deleting train-2 ERROR <nil>
}

func ExampleClient_FindFlavors() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	ctx, c := context.Background(), connect(srv)

	offers, err := c.FindFlavors(ctx, hyperstack.FlavorQuery{GPU: "H100"})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, offer := range offers {
		fmt.Printf("%s in %s: $%.2f an hour\n", offer.Flavor.Name, offer.Flavor.RegionName, offer.PricePerHour)
	}
	// Output:
	// n3-H100x1 in CANADA-1: $1.90 an hour
	// n3-H100x2 in CANADA-1: $3.80 an hour
}

func ExampleClient_AttachVolume() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	vmID := srv.AddVM(hyperstackapi.VM{Name: "train"})
	ctx, c := context.Background(), connect(srv)

	volume, err := c.CreateVolume(ctx, &hyperstackapi.CreateVolumeRequest{
		Name: "data", EnvironmentName: "default-CANADA-1", Size: 500, VolumeType: "Cloud-SSD",
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	attachment, err := c.AttachVolume(ctx, vmID, volume.ID)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(attachment.Status)
	// Output: ATTACHED
}

func ExampleClient_CreateCluster() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	ctx, c := context.Background(), connect(srv)

	result, err := c.CreateCluster(ctx, &hyperstackapi.CreateClusterRequest{
		Name: "lab", EnvironmentName: "default-CANADA-1", KeypairName: "default-key",
		KubernetesVersion: "1.35.1", MasterFlavorName: "n1-cpu-small", NodeFlavorName: "n3-H100x1", NodeCount: new(2),
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Kubeconfig, strings.HasPrefix(string(result.Kubeconfig), "apiVersion: v1"))

	group, err := c.UpdateNodeGroup(ctx, result.Cluster.ID, result.Cluster.NodeGroups[0].ID,
		&hyperstackapi.UpdateNodeGroupRequest{MinCount: new(1), MaxCount: new(8)})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(group.Name, "scales from", group.MinCount, "to", group.MaxCount)
	// Output:
	// [redacted] true
	// default scales from 1 to 8
}

func ExampleClient_ReadConsoleLogs() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	vmID := srv.AddVM(hyperstackapi.VM{Name: "train"})
	srv.SetConsoleLog(vmID, "booting\ncloud-init finished\n")
	ctx, c := context.Background(), connect(srv)

	logs, err := c.ReadConsoleLogs(ctx, vmID, 1)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(logs)
	// Output: cloud-init finished
}
