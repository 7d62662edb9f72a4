package wire

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

func alternatives(source *openapi3.Schema) openapi3.SchemaRefs {
	return slices.Concat(source.OneOf, source.AnyOf)
}

// fillAlternatives reads a oneOf or anyOf: as variants, as a choice of scalar types, or else as a rule.
func (r *reader) fillAlternatives(schema *Schema, source *openapi3.Schema) {
	refs := alternatives(source)
	var types []string
	for _, ref := range refs {
		types = append(types, r.scalarType(ref.Value))
	}
	// Alternatives that only say which members are required, or add a limit, are no union.
	addsShape := slices.ContainsFunc(refs, func(ref *openapi3.SchemaRef) bool {
		own := slices.Collect(maps.Keys(source.Properties))
		repeats := len(own) > 0 && ref.Ref == "" && len(ref.Value.AllOf) == 0 &&
			len(Missing(slices.Collect(maps.Keys(ref.Value.Properties)), own)) == 0
		return isDescribed(ref) && !repeats
	})
	isUnion := addsShape && (schema.Type == "" || schema.Type == "object")
	if isUnion && slices.Contains(types, "") {
		r.fillUnion(schema, source)
		return
	}
	if isUnion {
		schema.Type = joinTypes(types)
	}
	if slices.ContainsFunc(refs, func(ref *openapi3.SchemaRef) bool { return saysMore(ref.Value, schema, refs) }) {
		schema.Rules = schema.Rules.with(Rules{"oneOf": r.digest(refs)})
	}
}

// scalarType returns the types of a schema that allows only scalars, and otherwise "".
func (r *reader) scalarType(source *openapi3.Schema) string {
	name, known := r.scalars[source]
	if known {
		return name
	}
	name = typeOf(source)
	for _, part := range source.AllOf {
		name = cmp.Or(name, r.scalarType(part.Value))
	}
	if name == "" {
		var types []string
		for _, ref := range alternatives(source) {
			types = append(types, r.scalarType(ref.Value))
		}
		if !slices.Contains(types, "") {
			name = joinTypes(types)
		}
	}
	if name == "object" || name == "array" {
		name = ""
	}
	r.scalars[source] = name
	return name
}

// saysMore reports whether an alternative states a fact that is lost when it is folded into schema.
func saysMore(alternative *openapi3.Schema, schema *Schema, all openapi3.SchemaRefs) bool {
	isOpen := func(ref *openapi3.SchemaRef) bool {
		return len(ref.Value.Enum) == 0 && typeOf(ref.Value) == typeOf(alternative)
	}
	rest := *alternative
	rest.Type, rest.Enum, rest.Default, rest.Extensions, rest.Nullable, rest.Deprecated = nil, nil, nil, nil, false, false
	if rest.Format != "" && typeOf(alternative) != "string" {
		rest.Format = ""
	}
	return !rest.IsEmpty() || len(alternative.Enum) > 0 && len(schema.Enum) == 0 && !slices.ContainsFunc(all, isOpen)
}

func (r *reader) fillUnion(schema *Schema, source *openapi3.Schema) {
	if len(schema.Properties) == 0 {
		schema.Type = ""
	}
	schema.unions, schema.Exclusive = 1, len(source.AnyOf) == 0
	var mapping map[string]openapi3.MappingRef
	if source.Discriminator != nil {
		mapping = source.Discriminator.Mapping
	}
	for i, ref := range alternatives(source) {
		variant := r.schema(ref, schema.Place.To(AtVariant, strconv.Itoa(i)))
		if slices.Contains(schema.Variants, variant) || !r.budget.Spend(i+len(mapping)) {
			continue
		}
		var values []string
		for _, value := range slices.Sorted(maps.Keys(mapping)) {
			if target := r.doc.Components.Schemas[upstream.SchemaName(mapping[value].Ref)]; target.Value == ref.Value {
				values = append(values, value)
			}
		}
		schema.Variants, schema.mapped = append(schema.Variants, variant), append(schema.mapped, values)
	}
}

// Tags returns the values of the discriminator that choose a variant: those of the mapping, else of that
// property's enum, else the variant's name. It returns nil if the union has no discriminator.
func (s *Schema) Tags(variant *Schema) (values []string) {
	i := slices.Index(s.Variants, variant)
	if s.Discriminator == "" || i < 0 {
		return nil
	}
	if s.mapped[i] != nil {
		return s.mapped[i]
	}
	values = Missing(variant.valuesOf(s.Discriminator, 2), slices.Concat(s.mapped...))
	if name := cmp.Or(variant.Name, variant.Extends); len(values) == 0 && name != "" {
		return []string{name}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// valuesOf returns the enum of an object's property. A union has those of its variants, down to a depth.
func (s *Schema) valuesOf(property string, depth int) (values []string) {
	if field := s.Properties[property]; field != nil {
		for _, value := range field.Schema.Enum {
			values = append(values, Text(value))
		}
	}
	for i, variant := range s.Variants {
		if s.Discriminator == property && s.mapped[i] != nil {
			values = append(values, s.mapped[i]...)
		} else if depth > 0 {
			values = append(values, variant.valuesOf(property, depth-1)...)
		}
	}
	return values
}

// Constants returns the properties that have only one value, which is what tells most variants apart.
func (s *Schema) Constants() map[string]string {
	constants := map[string]string{}
	for name, field := range s.Properties {
		if len(field.Schema.Enum) == 1 {
			constants[name] = Text(field.Schema.Enum[0])
		}
	}
	return constants
}

// simplifyUnion respells an object that has both properties and variants as our specs do: each variant gets those
// properties. Several unions in one allOf cannot be spelled so, and become a rule.
func (r *reader) simplifyUnion(schema *Schema) {
	switch {
	case schema.Variants == nil:
		return
	case schema.unions > 1:
		schema.Rules = schema.Rules.with(Rules{"allOf": r.digest(r.sources[schema])})
		schema.Variants, schema.mapped, schema.Discriminator = nil, nil, ""
		return
	case len(schema.Properties) == 0:
		schema.Type = ""
		return
	}
	shared := &Schema{Place: schema.Place, Type: "object", Properties: schema.Properties, required: schema.required}
	schema.Type, schema.Properties, schema.Variants = "", nil, slices.Clone(schema.Variants)
	for i, variant := range schema.Variants {
		if variant.Type == "" || variant.Type == "object" {
			whole := r.newComposition(schema.Place.To(AtVariant, strconv.Itoa(i)), shared, variant)
			whole.Extends, schema.Variants[i] = variant.Name, whole
			r.compose(whole)
		}
	}
}

// dropAmbiguousDiscriminator leaves it to their members to tell variants apart, if one value would choose several.
func (r *reader) dropAmbiguousDiscriminator(union *Schema) {
	if union.Discriminator == "" || len(slices.Concat(union.mapped...)) > 0 || !r.budget.Spend(Cost(union, union)) {
		return
	}
	var tags []string
	for _, variant := range union.Variants {
		tags = append(tags, union.Tags(variant)...)
	}
	slices.Sort(tags)
	if len(slices.Compact(tags)) < len(tags) {
		union.Discriminator = ""
	}
}
