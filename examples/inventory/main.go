// Inventory lists what is running on all five platforms as one table.
//
//	go run ./examples/inventory          # on fakes
//	go run ./examples/inventory -live    # on each platform that the environment configures
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"sync"
	"text/tabwriter"
	"time"

	"github.com/computekit/computekit/pkg/sdk"
)

var live = flag.Bool("live", false, "ask the real platforms")

type row struct{ kind, name, state string }

var platforms = []struct {
	name string
	list func(context.Context, ...sdk.Option) ([]row, error)
}{
	{"hyperstack", listHyperstack},
	{"lightning", listLightning},
	{"nomad", listNomad},
	{"paasta", listPaaSTA},
	{"trainer", listTrainer},
}

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()

	var options map[string][]sdk.Option
	if !*live {
		fakes := startFakes()
		defer fakes.close()
		if err := fakes.startWork(ctx); err != nil {
			return err
		}
		options = fakes.options()
	}

	// One platform that is down or not configured does not hide the others.
	rows, errs := make([][]row, len(platforms)), make([]error, len(platforms))
	var listing sync.WaitGroup
	for i, p := range platforms {
		listing.Go(func() {
			rows[i], errs[i] = p.list(ctx, options[p.name]...)
			if errs[i] != nil {
				errs[i] = fmt.Errorf("listing %s: %w", p.name, errs[i])
			}
		})
	}
	listing.Wait()

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PLATFORM\tKIND\tNAME\tSTATE")
	for i, p := range platforms {
		for _, r := range rows[i] {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", p.name, r.kind, r.name, r.state)
		}
	}
	return errors.Join(append(errs, table.Flush())...)
}
