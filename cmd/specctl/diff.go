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

OLD and NEW are files, folders or URLs: Swagger 2, OpenAPI 3.0 to 3.2 (with or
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
	var docs [2]*upstream.Document
	for i, location := range locations {
		var err error
		if docs[i], err = upstream.Load(ctx, location); err != nil {
			return nil, err
		}
	}
	var sides [2]*wire.API
	for i, doc := range docs {
		if other := docs[1-i]; other.Format == doc.Format && other.Paths.Len() > 0 && doc.Paths.Len() == 0 {
			switch {
			case doc.EmptyPaths:
				doc.Unknown = 0
			case i == 1:
				// YAML that is cut between two entries is still YAML, and would pass for a document of models alone.
				return nil, errors.New("OLD has paths and NEW has none: is NEW cut short?")
			}
		}
		var err error
		if sides[i], err = wire.Read(doc); err != nil {
			return nil, fmt.Errorf("%s: %w", [2]string{"OLD", "NEW"}[i], err)
		}
	}
	return drift.Diff(sides[0], sides[1])
}
