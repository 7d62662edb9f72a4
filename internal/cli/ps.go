package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/pkg/inventory"
)

func newPS(c *console) *cobra.Command {
	var (
		flags     platformFlags
		on        []string
		olderThan duration
	)
	cmd := &cobra.Command{
		Use:        "ps",
		SuggestFor: []string{"list"},
		Short:      "List what is running, and what it costs",
		Long: `List what is running on every configured platform, whoever started it, with its
price in US dollars per hour. A stopped Hyperstack VM is listed, as it still bills.

` + partialHelp,
		Example: `  computekit ps
  computekit ps --on hyperstack --on nomad://research --older-than 6h
  computekit ps --json | jq -r '.[].handle // empty'`,
		Args: takes(0, 0, "no arguments"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, cancel := flags.context(cmd)
			defer cancel()
			found, err := new(inventory.Client).List(ctx, inventory.Query{Targets: on, OlderThan: time.Duration(olderThan)})
			ifEmpty := "nothing is running on the configured platforms"
			if len(on) > 0 || olderThan > 0 {
				ifEmpty = "nothing that is running matches"
			}
			return listing[inventory.Resource]{found, err, ifEmpty, func(partial bool) error {
				return c.printResources(found, partial)
			}}.print(c, flags.asJSON)
		},
	}
	cmd.Flags().StringArrayVar(&on, "on", nil, "ask only this platform or `target` (repeatable)")
	cmd.Flags().Var(&olderThan, "older-than", "list only what was created longer ago than this, such as 6h")
	completeFlag(cmd, "on", "hyperstack", "lightning", "local", "nomad", "paasta", "trainer")
	completeFlag(cmd, "older-than")
	flags.declare(cmd, 30*time.Second)
	return cmd
}

func (c *console) printResources(resources []inventory.Resource, partial bool) error {
	rows := [][]string{{"PLATFORM", "KIND", "NAMESPACE", "NAME", "STATE", "AGE", "GPUS", "PRICE/H", "HANDLE"}}
	for _, r := range resources {
		var age string
		if !r.Created.IsZero() {
			age = formatAge(time.Since(r.Created))
		}
		rows = append(rows, row(string(r.Platform), string(r.Kind), r.Namespace, r.Name, r.State, age,
			formatGPUs(r.GPUModel, r.GPUs), formatPrice(r.PricePerHour), r.Handle))
	}
	if err := c.printTable(rows); err != nil {
		return err
	}
	label := "Total"
	if partial {
		label = "Partial total"
	}
	_, err := fmt.Fprintf(c.stdout, "\n%s: %s\n", label, summarize(resources))
	return err
}

// summarize never counts an unknown price as zero.
func summarize(resources []inventory.Resource) string {
	gpus := 0
	for _, r := range resources {
		gpus += r.GPUs
	}
	counts := plural(len(resources), "resource") + ", " + plural(gpus, "GPU")
	switch price, unpriced := inventory.Total(resources); unpriced {
	case 0:
		return fmt.Sprintf("%s, %s/h", counts, formatPrice(&price))
	case len(resources):
		return counts + ", price unknown"
	default:
		return fmt.Sprintf("%s, at least %s/h (%s)", counts, formatPrice(&price), plural(unpriced, "unknown price"))
	}
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// formatAge rounds down to two units at most. A server's clock may be ahead of ours.
func formatAge(age time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case age < time.Minute:
		return fmt.Sprintf("%ds", max(age, 0)/time.Second)
	case age < time.Hour:
		return fmt.Sprintf("%dm", age/time.Minute)
	case age < day:
		return fmt.Sprintf("%dh%dm", age/time.Hour, age%time.Hour/time.Minute)
	}
	return fmt.Sprintf("%dd%dh", age/day, age%day/time.Hour)
}
