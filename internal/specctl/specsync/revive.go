package specsync

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// revive lifts the deprecation of what upstream removed and has brought back. One with a maintainer's reason stays.
func (e *editor) revive() {
	lift := func(place *wire.Place, deprecation spec.Deprecation, isBack bool) {
		if isBack && deprecation.Reason == removedUpstream {
			yamltext.Delete(e.locate(place), "deprecated", "x-deprecated-reason")
		}
	}
	routes := e.theirs.Routes()
	for _, op := range e.ours.Operations {
		theirs, parsed := routes[op.Route()], e.spec.Operation(op.ID)
		if theirs == nil {
			continue
		}
		lift(op.Place, parsed.Deprecation, true)
		for _, parameter := range op.Parameters {
			same := func(p *spec.Field) bool { return p.In == parameter.In && p.WireName == parameter.Name }
			if i := slices.IndexFunc(parsed.Params, same); i >= 0 {
				lift(parameter.Place, parsed.Params[i].Deprecation, theirs[0].Parameter(parameter.Key) != nil)
			}
		}
	}
	for _, parsed := range e.spec.Schemas {
		schema := e.ours.Schemas[parsed.Name]
		theirs := e.counterparts[schema]
		if schema.Name != parsed.Name {
			continue
		}
		lift(schema.Place, parsed.Deprecation, len(theirs) > 0)
		e.reviveValues(schema)
		for _, field := range parsed.Fields {
			lift(schema.Place.To(wire.AtProperty, field.WireName), field.Deprecation,
				slices.ContainsFunc(theirs, func(other *wire.Schema) bool { return other.Properties[field.WireName] != nil }))
		}
	}
}

// reviveValues lifts the deprecation of the constants whose values are back.
func (e *editor) reviveValues(enum *wire.Schema) {
	gone := wire.Strings(enum.Extensions, "x-enum-deprecated")
	still := slices.DeleteFunc(slices.Clone(gone), func(text string) bool {
		return slices.ContainsFunc(e.counterparts[enum], func(other *wire.Schema) bool {
			return slices.ContainsFunc(other.Enum, func(value any) bool { return wire.Text(value) == text })
		})
	})
	switch {
	case len(still) == len(gone):
	case len(still) == 0:
		yamltext.Delete(e.locate(enum.Place), "x-enum-deprecated")
	default:
		yamltext.Set(e.locate(enum.Place), "x-enum-deprecated", still)
	}
}

// reviveShape takes out of a list of retired shapes the scalar that a property has gone back to, if there is one.
func reviveShape(retired *yaml.Node, schema *wire.Schema) *yaml.Node {
	i := slices.IndexFunc(retired.Content, func(shape *yaml.Node) bool {
		return isScalar(schema) &&
			yamltext.Text(shape, "type") == schema.Type && yamltext.Text(shape, "format") == ourFormat(schema)
	})
	if i < 0 {
		return nil
	}
	shape := retired.Content[i]
	retired.Content = slices.Delete(retired.Content, i, i+1)
	return shape
}
