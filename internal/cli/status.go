package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/pkg/jobs"
)

func newStatus(c *console) *cobra.Command {
	var asJSON bool
	cmd := withHandle(&cobra.Command{
		Use:   "status HANDLE",
		Short: "Show a job's state",
		Long:  "Show a job's state. A job that failed is no error here; wait gives its exit code.",
		Example: `  computekit status "$handle"
  computekit status --json "$handle" | jq -r .state`,
	}, func(ctx context.Context, job *jobs.Job) error {
		status, err := job.Status(ctx)
		switch {
		case err != nil:
			return err
		case asJSON:
			return c.printJSON(status)
		}
		return c.printTable(statusRows(status))
	})
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return cmd
}

func statusRows(status *jobs.Status) (rows [][]string) {
	add := func(key, value string) {
		if value != "" {
			rows = append(rows, []string{key + ":", value})
		}
	}
	add("Name", status.Name)
	add("Handle", status.Handle)
	add("State", string(status.State))
	add("Reason", status.Reason)
	if status.ExitCode >= 0 {
		add("Exit code", strconv.Itoa(status.ExitCode))
	}
	add("Created", formatTime(status.Created))
	add("Started", formatTime(status.Started))
	add("Ended", formatTime(status.Ended))
	for _, key := range slices.Sorted(maps.Keys(status.Labels)) {
		add("Label", key+"="+status.Labels[key])
	}
	if status.LogsDeleted {
		add("Logs", "deleted")
	}
	if len(status.Nodes) > 1 {
		for rank, node := range status.Nodes {
			state := string(node.State)
			if node.ExitCode > 0 {
				state += fmt.Sprintf(" (exit code %d)", node.ExitCode)
			}
			add(fmt.Sprintf("Node %d", rank), state)
		}
	}
	return rows
}

func formatTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format(time.RFC3339)
}
