package cli

import (
	"context"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

func newLogs(c *console) *cobra.Command {
	var (
		follow bool
		node   int
	)
	cmd := &cobra.Command{
		Use:   "logs HANDLE",
		Short: "Print a job's output",
		Long: `Print a job's output from its start: unchanged for one node, and with each line
after "[RANK] " for several. Ctrl-C leaves the job running.`,
		Example: `  computekit logs -f "$handle"
  computekit logs --node 0 "$handle" > leader.log`,
	}
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "go on until the job ends")
	cmd.Flags().IntVar(&node, "node", 0, "print only the node with this `rank`, from 0, and no prefix")
	completeFlag(cmd, "node")
	return withHandle(cmd, func(ctx context.Context, job *jobs.Job) error {
		opts := []sdk.Option{jobs.WithFollow(follow), c.progress()}
		if cmd.Flags().Changed("node") {
			return copyLines(c.stdout, job.Logs(ctx, append(opts, jobs.WithNode(node))...), false)
		}
		status, err := job.Status(ctx)
		if err != nil {
			return err
		}
		return copyLines(c.stdout, job.Logs(ctx, opts...), len(status.Nodes) > 1)
	})
}

// copyLines writes a job's output as it comes. With prefix, each line starts with its node, and holds no other's text.
func copyLines(w io.Writer, lines iter.Seq2[jobs.Line, error], prefix bool) error {
	const none = -1
	unfinished := none // the node whose last line has no end yet
	var buffer []byte
	for line, err := range lines {
		if err != nil {
			return err
		}
		buffer = buffer[:0]
		if prefix && unfinished != line.Node {
			if unfinished != none {
				buffer = append(buffer, '\n')
			}
			buffer = fmt.Appendf(buffer, "[%d] ", line.Node)
		}
		unfinished = line.Node
		if strings.HasSuffix(line.Text, "\n") || strings.HasSuffix(line.Text, "\r") {
			unfinished = none
		}
		buffer = append(buffer, line.Text...)
		if _, err := w.Write(buffer); err != nil {
			return err
		}
	}
	return nil
}
