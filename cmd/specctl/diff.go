package main

import (
	"context"
	"flag"
	"fmt"

	"github.com/computekit/computekit/internal/drift"
	"github.com/computekit/computekit/internal/drift/wire"
	"github.com/computekit/computekit/internal/upstream"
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
				var sides [2]*wire.API
				for i, location := range args {
					doc, err := upstream.Load(ctx, location)
					if err != nil {
						return err
					}
					sides[i] = wire.Read(doc)
				}
				return findings.finish(env.stdout, drift.Diff(sides[0], sides[1]))
			}
		},
	})
}
