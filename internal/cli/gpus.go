package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/pkg/inventory"
)

func newGPUs(c *console) *cobra.Command {
	var flags platformFlags
	cmd := &cobra.Command{
		Use:   "gpus [MODEL[:COUNT]]",
		Short: "Compare the GPU machines that can be rented now",
		Long: `List the GPU machines that can be rented now on Hyperstack and Lightning AI,
cheapest first, with each machine's price in US dollars per hour.

` + partialHelp,
		Example: `  computekit gpus
  computekit gpus H100:8 --json`,
		Args: takes(0, 1, "at most one argument"),
		RunE: func(cmd *cobra.Command, args []string) error {
			var want gpuRequest
			for _, arg := range args {
				if err := want.Set(arg); err != nil {
					return usagef("invalid argument %q: %w", arg, err)
				}
			}
			ctx, cancel := flags.context(cmd)
			defer cancel()
			found, err := new(inventory.Client).FindGPUs(ctx, inventory.GPUQuery{Model: want.model, Count: int(want.count)})
			return listing[inventory.Offer]{found, err, "no such machine can be rented now", func(bool) error {
				return c.printOffers(found)
			}}.print(c, flags.asJSON)
		},
	}
	flags.declare(cmd, 30*time.Second)
	return cmd
}

func (c *console) printOffers(offers []inventory.Offer) error {
	rows := [][]string{{"PLATFORM", "MACHINE", "LOCATION", "GPUS", "PRICE/H"}}
	for _, o := range offers {
		rows = append(rows,
			row(string(o.Platform), o.Name, o.Location, formatGPUs(o.GPUModel, o.GPUs), formatPrice(o.PricePerHour)))
	}
	return c.printTable(rows)
}
