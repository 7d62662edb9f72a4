// Bench does the same work through computekit's clients and the platforms' official ones, and prints
// the ratios beside their targets. docs/performance.md has the method and the current figures.
//
//	go run ./bench [-run REGEXP] [-rounds N] [-profile FILE]
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"
)

var (
	serve   = flag.Bool("serve", false, "be the server; the benchmark starts itself this way")
	only    = flag.String("run", "", "run only the work whose name matches this `regexp`")
	rounds  = flag.Int("rounds", 9, "how often to run each side")
	profile = flag.String("profile", "", "write a CPU profile of computekit's side to this `file`, and compare nothing")
)

func main() {
	flag.Parse()
	run := benchmark
	if *serve {
		run = serveUntilStdinCloses
	}
	if err := run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// A trial measures one kind of work.
type trial struct {
	name    string
	measure func(context.Context) ([]figure, error)
}

// A figure is a ratio, and the most that it should be.
type figure struct {
	what          string
	value, target float64
	detail        string
}

// noTarget is for a figure that is only reported.
const noTarget = 0

func (f figure) outcome() string {
	switch {
	case f.target == noTarget:
		return ""
	case f.value > f.target:
		return fmt.Sprintf("target %5.2f  MISSED", f.target)
	}
	return fmt.Sprintf("target %5.2f  ok", f.target)
}

func benchmark(ctx context.Context) error {
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	url, stop, err := startServer(ctx)
	if err != nil {
		return err
	}
	defer stop()
	c, err := connect(url)
	if err != nil {
		return err
	}
	var trials []trial
	for _, comparison := range c.comparisons() {
		trials = append(trials, trial{comparison.name, comparison.measure})
	}
	trials = append(trials,
		trial{"wait for 1,000 jobs", c.measureWaits},
		trial{"iterate 1,000,000 items", c.measureHeap},
		trial{"50 slow pages", c.measurePrefetch},
		trial{"one-call program", measureSizes},
		trial{"go generate", measureGeneration},
	)

	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, t := range trials {
		if !wanted.MatchString(t.name) {
			continue
		}
		figures, err := t.measure(ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		for _, f := range figures {
			fmt.Printf("%-26s %-28s %6.3f  %-20s  %s\n", t.name, f.what, f.value, f.outcome(), f.detail)
		}
	}
	return nil
}
