package main

import (
	"context"
	"flag"
	"fmt"

	"github.com/computekit/computekit/internal/specctl/generate"
)

func init() {
	register(command{
		name:    "generate",
		args:    "[api...]",
		summary: "Write gen/<api>api from specs/<api>/openapi.yaml",
		help: `Generates the clients of the named APIs, or of all in specs/. It needs a checkout, and no network.

Only files that differ are written, and generated files that no spec gives any more are removed.
If a spec has problems, each is listed with its line and gen/ stays as it was.`,
		folders: []folderFlag{rootFlag},
		setup: func(flags *flag.FlagSet) action {
			check := flags.Bool("check", false,
				"write nothing; list the files that are out of date, and exit with 1 if there are any")
			return func(_ context.Context, env *environment, apis []string) error {
				return runGenerate(env, apis, *check)
			}
		},
	})
}

func runGenerate(env *environment, apis []string, check bool) error {
	root, err := env.checkout()
	if err != nil {
		return err
	}
	if len(apis) > 0 {
		if apis, err = env.apis(apis); err != nil {
			return err
		}
	}
	changes, err := generate.Plan(root, apis...)
	if err != nil {
		return fmt.Errorf("nothing was written:\n%w", err)
	}
	written, removed := changes.Written(), changes.Removed()
	if len(written)+len(removed) == 0 {
		fmt.Fprintln(env.stdout, "The generated code is up to date.")
		return nil
	}
	if check {
		for _, file := range written {
			fmt.Fprintln(env.stdout, "out of date:", file)
		}
		for _, file := range removed {
			fmt.Fprintln(env.stdout, "left over:", file)
		}
		fmt.Fprintln(env.stdout, `Run "go generate ./..." and commit the result.`)
		return errDrift
	}
	if err := changes.Apply(); err != nil {
		return err
	}
	fmt.Fprintf(env.stdout, "Generated files: %d written, %d removed.\n", len(written), len(removed))
	return nil
}
