// Reaper finds GPUs that have been held for too long. It only says what it would stop, unless it is given -stop.
//
//	go run ./examples/reaper                               # on a fake
//	go run ./examples/reaper -live -older-than 72h         # on each platform that the environment configures
//	go run ./examples/reaper -live -on nomad://dev -stop
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/computekit/computekit/pkg/inventory"
)

func main() {
	var query inventory.Query
	flag.DurationVar(&query.OlderThan, "older-than", 24*time.Hour, "the age at which to reap")
	flag.Func("on", "a target to reap, such as nomad://dev; may be repeated", func(target string) error {
		query.Targets = append(query.Targets, target)
		return nil
	})
	live := flag.Bool("live", false, "ask the real platforms")
	stop := flag.Bool("stop", false, "stop what is found, whoever started it")
	flag.Parse()
	if err := run(query, *live, *stop); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(query inventory.Query, live, stop bool) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Hour)
	defer cancel()
	c := new(inventory.Client)
	if !live {
		srv := startFake(c)
		defer srv.Close()
	}
	return reap(ctx, c, query, stop, os.Stdout)
}

// reap goes on after an error, so that one platform's trouble leaves nothing running on the others.
func reap(ctx context.Context, c *inventory.Client, query inventory.Query, stop bool, out io.Writer) error {
	resources, err := c.List(ctx, query)
	for _, r := range resources {
		if r.GPUs == 0 || r.State == "suspended" {
			continue
		}
		verb := "would stop"
		if stop {
			if stopErr := c.Stop(ctx, r); stopErr != nil {
				err = errors.Join(err, stopErr)
				continue
			}
			verb = "stopped"
		}
		fmt.Fprintf(out, "%s the %s %s %q (GPUs: %d, age: %.0fh)\n",
			verb, r.Platform, r.Kind, r.Name, r.GPUs, time.Since(r.Created).Hours())
	}
	return err
}
