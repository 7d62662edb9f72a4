package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/usage"
)

func init() {
	register(command{
		name:    "check",
		args:    "[api...]",
		summary: "Compare our specs with upstream, less the accepted differences",
		help: `Compares each API's spec with the upstream documents that its upstream.yaml
names, and reports the differences that are not accepted there, and the accepted
ones that no longer apply. An upstream that cannot be read is an error.

Run "specctl fetch" first for the pinned documents, or "specctl fetch --latest"
for today's. Outside a checkout, the specs are those built into specctl.

With --used-by, run in your own module, only the APIs and operations that your
code reaches are checked, through workflows too. It does not see tests, files
that build tags exclude (set GOFLAGS=-tags=...), reflection, or Client.Do.

  specctl check --used-by ./... --fail-on breaking
  specctl check --format accepted hyperstack`,
		folders: []folderFlag{rootFlag, upstreamFlag},
		setup: func(flags *flag.FlagSet) action {
			findings := declareFindings(flags)
			var usedBy []string
			const help = "report only drift in the operations that the Go packages matching `pattern` reach; may repeat"
			flags.Func("used-by", help, func(patterns string) error {
				if strings.TrimSpace(patterns) == "" {
					return errors.New("give a pattern such as ./... for packages")
				}
				usedBy = append(usedBy, strings.Fields(patterns)...)
				return nil
			})
			return func(ctx context.Context, env *environment, args []string) error {
				changes, err := checkAPIs(ctx, env, args, usedBy)
				if err != nil {
					return err
				}
				return findings.finish(env.stdout, changes)
			}
		},
	})
}

// checkAPIs fails if any API cannot be checked: a report on the others could be taken for the whole.
func checkAPIs(ctx context.Context, env *environment, args, usedBy []string) ([]drift.Change, error) {
	apis, err := env.apis(args)
	if err != nil {
		return nil, err
	}
	var used map[string][]string
	if usedBy != nil {
		if used, err = usage.Operations(ctx, ".", usedBy); err != nil {
			return nil, fmt.Errorf("--used-by: %w", err)
		}
		apis = slices.DeleteFunc(apis, func(api string) bool { return len(used[api]) == 0 })
		if len(apis) == 0 {
			fmt.Fprintf(env.stderr, "specctl check: %s reaches no operation to check\n", strings.Join(usedBy, " "))
		}
	}
	var changes []drift.Change
	var failures []error
	for _, api := range apis {
		found, err := checkAPI(ctx, env, api, used[api])
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", api, err))
		}
		if usedBy != nil {
			found = drift.Touching(found, used[api])
		}
		changes = append(changes, found...)
	}
	drift.Sort(changes)
	return changes, errors.Join(failures...)
}

func checkAPI(ctx context.Context, env *environment, api string, used []string) ([]drift.Change, error) {
	text, err := fs.ReadFile(env.specs, path.Join(api, spec.FileName))
	if err != nil {
		return nil, err
	}
	ours, err := drift.ReadSpec(text)
	if err != nil {
		return nil, err
	}
	for _, id := range used {
		// Drift in an operation that the spec lacks would go unseen.
		if !slices.ContainsFunc(ours.Operations, func(op *wire.Operation) bool { return op.ID == id }) {
			return nil, fmt.Errorf(
				"your code calls %s, which this spec lacks: install the specctl of the version in your go.mod", id)
		}
	}
	reference, err := drift.LoadReference(ctx, env.specs, api, filepath.Join(env.upstream, api))
	if err != nil {
		return nil, err
	}
	result, err := reference.Check(ours)
	if err != nil {
		return nil, err
	}
	result.Changes = append(result.Changes, result.Stale...)
	for i := range result.Changes {
		result.Changes[i].API = api
	}
	return result.Changes, nil
}
