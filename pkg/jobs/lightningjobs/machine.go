package lightningjobs

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

// defaultMachine is also the default of Lightning's own tools.
const defaultMachine = "cpu-4"

// chooseMachine returns the cheapest on-demand machine that fits, and its cloud account. It prefers one that can be had
// now, and then the default account's. A job on one that is sold out is left to Lightning's queue.
func (d *driver) chooseMachine(
	ctx context.Context, spec jobs.Spec, opts []sdk.Option,
) (machine, account string, err error) {
	preferred := d.cloudAccountID
	if preferred == "" {
		preferred, err = d.client.GetDefaultCloudAccount(ctx, d.teamspaceID, opts...)
		if err != nil {
			return "", "", err
		}
	}
	if spec.GPUs == 0 && spec.CPUs == 0 && spec.Memory == 0 {
		return defaultMachine, preferred, nil
	}
	query := lightning.MachineQuery{CloudAccountID: d.cloudAccountID, CPU: true, SoldOut: true}
	offers, err := d.client.FindMachines(ctx, d.teamspaceID, query, opts...)
	if err != nil {
		return "", "", err
	}
	offers, err = fitting(offers, spec)
	if err != nil {
		return "", "", err
	}
	best := offers[max(0, slices.IndexFunc(offers, func(o lightning.Offer) bool {
		return o.CloudAccountID == preferred && o.SoldOut == offers[0].SoldOut
	}))]
	return best.Name, best.CloudAccountID, nil
}

// fitting applies one field at a time, so that it can name the one that leaves no offer.
func fitting(offers []lightning.Offer, spec jobs.Spec) ([]lightning.Offer, error) {
	for _, need := range []struct {
		field, text string
		met         func(lightning.Offer) bool
	}{
		{"GPUs", fmt.Sprintf("exactly %d GPUs", spec.GPUs), func(o lightning.Offer) bool {
			query := lightning.MachineQuery{GPUCount: spec.GPUs, SoldOut: true}
			if spec.GPUs == 0 {
				return o.MachineType.Enabled && !query.Matches(o) // which is any GPU machine
			}
			return o.MachineType.Enabled && query.Matches(o)
		}},
		{"GPUModel", fmt.Sprintf("%d x %s", spec.GPUs, spec.GPUModel), func(o lightning.Offer) bool {
			return spec.GPUModel == "" || lightning.MachineQuery{GPU: spec.GPUModel, SoldOut: true}.Matches(o)
		}},
		{"CPUs", fmt.Sprintf("%d GPUs and %v CPUs", spec.GPUs, spec.CPUs), func(o lightning.Offer) bool {
			return float64(o.MachineType.GetResources().CPU) >= spec.CPUs
		}},
		{"Memory", fmt.Sprintf("the other resources and %d MiB", spec.Memory>>20), func(o lightning.Offer) bool {
			mebibytes, _ := strconv.ParseInt(o.MachineType.GetResources().MemoryMB, 10, 64) // absent promises none
			return mebibytes<<20 >= spec.Memory
		}},
	} {
		offers = slices.DeleteFunc(offers, func(o lightning.Offer) bool { return !need.met(o) })
		if len(offers) == 0 {
			return nil, drivers.Unsupported(need.field, "no machine type has "+need.text)
		}
	}
	return offers, nil
}
