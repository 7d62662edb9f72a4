package hyperstack_test

import (
	"context"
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

	offers, err := c.FindFlavors(ctx, hyperstack.FlavorQuery{GPUCount: 1, Environment: "default"})
	if err != nil {
		fmt.Println(err)
		return
	}
	err = c.RentVMs(ctx, &hyperstackapi.CreateVMsRequest{
		Name: "train", EnvironmentName: "default", KeyName: "default-key",
		FlavorName: offers[0].Flavor.Name, ImageName: "Ubuntu Server 24.04 LTS", AssignFloatingIP: true,
	}, func(_ context.Context, vms []hyperstackapi.VM) error {
		fmt.Println("working on", vms[0].Flavor.Name)
		return nil
	})
	fmt.Println(len(srv.VMs()), "VMs left, error:", err)
	// Output:
	// working on n3-A100x1
	// 0 VMs left, error: <nil>
}

func ExampleClient_CreateVMs() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	srv.FailVM("train-2")
	ctx, c := context.Background(), connect(srv)

	vms, err := c.CreateVMs(ctx, &hyperstackapi.CreateVMsRequest{
		Name: "train", Count: 2, EnvironmentName: "default", KeyName: "default-key",
		FlavorName: "n3-H100x1", ImageName: "Ubuntu Server 24.04 LTS",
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
		Name: "data", EnvironmentName: "default", Size: 500, VolumeType: "Cloud-SSD",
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
		Name: "lab", EnvironmentName: "default", KeypairName: "default-key", KubernetesVersion: "1.35.1",
		MasterFlavorName: "n1-cpu-small", NodeFlavorName: "n3-H100x1", NodeCount: new(2),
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
