package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

func init() {
	register(command{
		name:    "diff",
		args:    "OLD NEW",
		summary: "Compare two descriptions of an API by their wire facts",
		help: `Compares two descriptions of an API and says which changes can break a caller.

OLD and NEW are files, folders or URLs: Swagger 2, OpenAPI 3.0 or 3.1 (with or
without paths), Kubernetes CRDs, or a generated Python client. Renamed ids,
schemas and placeholders, prose and examples are not changes. A change to a
shared schema is reported once, with the operations that it touches.

  specctl diff --fail-on breaking old.yaml https://example.com/openapi.json`,
		setup: func(flags *flag.FlagSet) action {
			findings := declareFindings(flags)
			return func(ctx context.Context, env *environment, args []string) error {
				if len(args) != 2 {
					return fmt.Errorf("give two descriptions, OLD and NEW, not %d", len(args))
				}
				changes, err := diffLocations(ctx, args[0], args[1])
				if err != nil {
					return err
				}
				return findings.finish(env.stdout, changes)
			}
		},
	})
}

func diffLocations(ctx context.Context, locations ...string) ([]drift.Change, error) {
	var sides [2]*wire.API
	var formats [2]upstream.Format
	for i, location := range locations {
		doc, err := upstream.Load(ctx, location)
		if err != nil {
			return nil, err
		}
		if sides[i], err = wire.Read(doc); err != nil {
			return nil, fmt.Errorf("%s: %w", [2]string{"OLD", "NEW"}[i], err)
		}
		formats[i] = doc.Format
	}
	// YAML that is cut between two entries is still YAML, and would pass for a document of models alone.
	if formats[0] == formats[1] && len(sides[0].Operations) > 0 && len(sides[1].Operations) == 0 {
		return nil, errors.New("OLD has paths and NEW has none: is NEW cut short?")
	}
	return drift.Diff(sides[0], sides[1])
}
