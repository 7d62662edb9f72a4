package main

import (
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/sdk"
)

// startFake points c at a fake Hyperstack alone. Of its three VMs, only the first is both old and has GPUs.
func startFake(c *inventory.Client) *hyperstacktest.Server {
	srv := hyperstacktest.NewServer()
	gpus, old := &hyperstackapi.Flavor{GPU: "H100-80G-PCIe", GPUCount: 8}, time.Now().Add(-72*time.Hour)
	srv.AddVM(hyperstackapi.VM{Name: "forgotten", Flavor: gpus, CreatedAt: old})
	srv.AddVM(hyperstackapi.VM{Name: "bastion", CreatedAt: old})
	srv.AddVM(hyperstackapi.VM{Name: "training", Flavor: gpus})
	c.Platforms = map[inventory.Platform][]sdk.Option{inventory.Hyperstack: srv.Options()}
	return srv
}
