package specsync

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// fillUnion writes the variants of a component, and makes a component of each that is an object.
func (e *editor) fillUnion(node *yaml.Node, name string, union *wire.Schema) {
	variants := yamltext.List()
	yamltext.Set(node, map[bool]string{true: "oneOf", false: "anyOf"}[union.Exclusive], variants)
	yamltext.Set(node, "x-variant-names", []string{})
	if union.Discriminator != "" {
		yamltext.Set(node, "discriminator", yamltext.Block("propertyName", union.Discriminator))
	}
	for _, variant := range union.Variants {
		e.addVariant(node, name, union, variant)
	}
}

// extendUnion writes a variant that upstream has added. The union must name its variants, if the new one is inline.
func (e *editor) extendUnion(ours *wire.Schema, theirs drift.Subject) bool {
	node := e.locateSchema(ours.Place)
	variant, _ := theirs.Value.(*wire.Schema)
	if ours.Name == "" || e.variants(node) == nil || takesAnything(variant) {
		return false
	}
	if !yamltext.Has(node, "x-variant-names") {
		for _, field := range e.spec.Schema(ours.Name).Fields {
			yamltext.Append(node, "x-variant-names", field.Name)
		}
	}
	e.addVariant(node, ours.Name, theirs.Schema, variant)
	return true
}

func (e *editor) addVariant(node *yaml.Node, name string, union, variant *wire.Schema) {
	taken := members{"Unknown": true, "MarshalJSON": true, "UnmarshalJSON": true, "LogValue": true}
	for _, other := range yamltext.Get(node, "x-variant-names").Content {
		taken[other.Value] = true
	}
	field := variantName(name, union, variant)
	field = taken.claimAny(field, field+"Variant")
	yamltext.Append(node, "x-variant-names", field)

	written, variants := e.newSchema(variant, name+field), e.variants(node)
	variants.Content = append(variants.Content, written)
	// The mapping is always written, since the variant's component has a name of ours.
	if ref, discriminator := yamltext.Get(written, "$ref"), e.own(node, "discriminator"); ref != nil &&
		discriminator != nil {
		for _, tag := range union.Tags(variant) {
			if !yamltext.Has(discriminator, "mapping", tag) {
				yamltext.Set(yamltext.Ensure(discriminator, "mapping", yamltext.Block()), tag, yamltext.Clone(ref))
			}
		}
	}
}

// variantName proposes a field's name from what tells the variant apart: its tag, name, members or type.
func variantName(unionName string, union, variant *wire.Schema) string {
	tags, constants := union.Tags(variant), variant.Constants()
	for _, name := range slices.Sorted(maps.Keys(constants)) {
		isShared := func(other *wire.Schema) bool { return other != variant && other.Constants()[name] == constants[name] }
		if !slices.ContainsFunc(union.Variants, isShared) {
			tags = append(tags, constants[name])
		}
	}
	switch name := cmp.Or(variant.Name, variant.Extends); {
	case len(tags) > 0 && tags[0] != name && !variant.IsUnion():
		return naming.Exported(tags[0])
	case name != "":
		name = naming.Schema(name)[0]
		return naming.Exported(cmp.Or(strings.TrimSuffix(strings.TrimPrefix(name, unionName), unionName), name))
	case variant.Items != nil:
		return typeWord(variant.Items) + "List"
	}
	for _, field := range variant.Fields() {
		isShared := func(other *wire.Schema) bool { return other != variant && other.Properties[field.Name] != nil }
		if !slices.ContainsFunc(union.Variants, isShared) {
			return naming.Exported(field.Name)
		}
	}
	return typeWord(variant)
}

// fillScalarUnion writes a choice among types such as a string and a number.
func (e *editor) fillScalarUnion(node *yaml.Node, name string, schema *wire.Schema) {
	var choices []any
	var names []string
	for choice := range strings.SplitSeq(schema.Type, "|") {
		choices, names = append(choices, yamltext.Flow("type", choice)), append(names, typeWord(&wire.Schema{Type: choice}))
	}
	yamltext.Set(node, "oneOf", choices)
	if scalarUnions[schema.Type] == "" {
		yamltext.Set(node, "x-variant-names", names)
	}
	e.taken[name+"FromString"], e.taken[name+"FromInt"] = true, true
}
