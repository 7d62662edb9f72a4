package cli

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/pkg/inventory"
)

func newCheck(c *console) *cobra.Command {
	var flags platformFlags
	cmd := &cobra.Command{
		Use:        "check",
		SuggestFor: []string{"doctor", "login", "config"},
		Short:      "Test each platform's settings",
		Long: `Say for each platform where its settings came from, whether it answers, and what
to set if not. No secret is printed.

The exit code is 3 if a configured platform fails.`,
		Example: "  computekit check",
		Args:    takes(0, 0, "no arguments"),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			ctx, cancel := flags.context(cmd)
			defer cancel()
			results := new(inventory.Client).Check(ctx)
			if flags.asJSON {
				err = c.printJSON(results)
			} else {
				err = c.printTable(checkRows(results))
			}
			if err == nil && slices.ContainsFunc(results, func(r inventory.CheckResult) bool { return r.Configured && !r.OK }) {
				return exitCode(exitPartial)
			}
			return err
		},
	}
	flags.declare(cmd, 10*time.Second)
	return cmd
}

// checkRows gives each detail a line of its own, as some are long.
func checkRows(results []inventory.CheckResult) (rows [][]string) {
	for _, r := range results {
		state := "not configured"
		if r.OK {
			state = "ok"
		} else if r.Configured {
			state = "failed"
		}
		lead := []string{string(r.Platform), state}
		for _, detail := range [][2]string{{"from ", r.Source}, {"", r.Error}, {"", r.Hint}} {
			if detail[1] != "" {
				rows = append(rows, append(lead, detail[0]+detail[1]))
				lead = []string{"", ""}
			}
		}
		if lead[0] != "" {
			rows = append(rows, append(lead, ""))
		}
	}
	return rows
}
