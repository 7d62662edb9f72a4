// Demo runs one workflow on each of the five platforms' in-process fakes, and a real job on this machine.
//
//	go run ./examples/demo                 # all of them
//	go run ./examples/demo -live nomad     # on the agent at NOMAD_ADDR
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"

	"github.com/computekit/computekit/pkg/sdk"
)

var live = flag.Bool("live", false, "run Nomad's part on the agent at NOMAD_ADDR")

type demo struct {
	name string
	run  func(context.Context, io.Writer) error
}

var demos = []demo{
	{"nomad", demoNomad},
	{"hyperstack", demoHyperstack},
	{"paasta", demoPaaSTA},
	{"trainer", demoTrainer},
	{"lightning", demoLightning},
	{"jobs", demoJobs},
}

func main() {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Stdout, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

// run runs the named demos, or all of them.
func run(ctx context.Context, out io.Writer, names []string) error {
	if *live && os.Getenv("NOMAD_ADDR") == "" {
		return errors.New("-live needs NOMAD_ADDR")
	}
	for _, name := range names {
		if !slices.ContainsFunc(demos, func(d demo) bool { return d.name == name }) {
			return fmt.Errorf("there is no platform %q", name)
		}
	}
	for _, d := range demos {
		if len(names) > 0 && !slices.Contains(names, d.name) {
			continue
		}
		fmt.Fprintf(out, "\n== %s\n", d.name)
		if err := d.run(ctx, out); err != nil {
			return fmt.Errorf("%s: %w", d.name, err)
		}
	}
	return nil
}

// progress prints each report of a workflow.
func progress(out io.Writer) sdk.Option {
	return sdk.WithProgress(func(p sdk.Progress) { fmt.Fprintln(out, p) })
}
