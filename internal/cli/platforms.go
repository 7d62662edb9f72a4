package cli

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/pkg/inventory"
)

const partialHelp = `If a platform fails, it is named on standard error, the others are shown, and the
exit code is 3.`

// platformFlags are the flags of the commands that ask every platform.
type platformFlags struct {
	asJSON  bool
	timeout duration
}

func (f *platformFlags) declare(cmd *cobra.Command, timeout time.Duration) {
	f.timeout = duration(timeout)
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print one JSON array")
	cmd.Flags().Var(&f.timeout, "timeout", "give up on a platform after this long; 0 for never")
	completeFlag(cmd, "timeout")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
}

func (f *platformFlags) context(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	if f.timeout == 0 {
		return context.WithCancel(cmd.Context())
	}
	return context.WithTimeout(cmd.Context(), time.Duration(f.timeout))
}

// listing is what the platforms answered to ps or gpus.
type listing[T any] struct {
	items []T
	err   error
	// ifEmpty is the message for a list that is whole and has no items.
	ifEmpty string
	// printTable prints the items, of which there is at least one.
	printTable func(partial bool) error
}

// print shows the items, and then names the platforms that failed.
func (l listing[T]) print(c *console, asJSON bool) (err error) {
	var partial *inventory.PartialError
	switch {
	case l.err != nil && !errors.As(l.err, &partial):
		return l.err
	case asJSON:
		err = c.printJSON(l.items)
	case len(l.items) > 0:
		err = l.printTable(partial != nil)
	case partial == nil:
		c.notef("%s", l.ifEmpty)
	}
	if err != nil || partial == nil {
		return err
	}
	for line := range strings.SplitSeq(partial.Error(), "\n") {
		c.notef("%s", line)
	}
	if errors.Is(partial, context.DeadlineExceeded) {
		c.notef("the list is partial; --timeout allows more time, and 'computekit check' tests your settings")
	} else {
		c.notef("the list is partial; 'computekit check' tests your settings")
	}
	return exitCode(exitPartial)
}

// formatPrice shows cents, and up to two more digits if the price has them.
func formatPrice(price *float64) string {
	if price == nil {
		return "unknown"
	}
	text := strconv.FormatFloat(*price, 'f', 4, 64)
	return "$" + strings.TrimSuffix(strings.TrimSuffix(text, "0"), "0")
}

// formatGPUs gives the form that --gpus takes.
func formatGPUs(model string, number int) string {
	if number == 0 {
		return ""
	}
	return (&gpuRequest{model, count(number)}).String()
}

// row puts a dash in each empty cell, so that the columns stay apart.
func row(cells ...string) []string {
	for i, cell := range cells {
		if cell == "" {
			cells[i] = "-"
		}
	}
	return cells
}
