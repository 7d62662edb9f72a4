// Inventory lists what is running on all five platforms as one table, with what it costs.
//
//	go run ./examples/inventory          # on fakes
//	go run ./examples/inventory -live    # on each platform that the environment configures
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/computekit/computekit/pkg/inventory"
)

var (
	live      = flag.Bool("live", false, "ask the real platforms")
	teamspace = flag.String("teamspace", "", "Lightning's owner/teamspace; by default all of yours")
)

func main() {
	flag.Parse()
	if err := run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(out io.Writer) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()

	var c inventory.Client
	if !*live {
		fakes := startFakes()
		defer fakes.close()
		if err := fakes.startWork(ctx); err != nil {
			return err
		}
		c.Platforms = fakes.options()
	}

	// One platform that is down does not hide the others, so the error waits until after the table.
	resources, err := c.List(ctx, inventory.Query{})
	resources = slices.DeleteFunc(resources, func(r inventory.Resource) bool {
		return r.Platform == inventory.Lightning && *teamspace != "" && !strings.HasSuffix("/"+r.Namespace, "/"+*teamspace)
	})
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PLATFORM\tKIND\tNAME\tSTATE\tGPUS\tPRICE")
	for _, r := range resources {
		price := "unknown"
		if r.PricePerHour != nil {
			price = fmt.Sprintf("$%.2f", *r.PricePerHour)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\t%s\n",
			r.Platform, r.Kind, path.Join(r.Namespace, r.Name), r.State, r.GPUs, price)
	}
	total, unpriced := inventory.Total(resources)
	fmt.Fprintf(table, "$%.2f an hour, and %d without a price\n", total, unpriced)
	return errors.Join(err, table.Flush())
}
