package wire

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/upstream"
)

func (r *reader) field(name string, ref *openapi3.SchemaRef, place *Place) *Field {
	field := &Field{Place: place, Source: r.source, Key: name, Name: name, Schema: r.schema(ref, place)}
	for depth := 0; ref != nil && ref.Value != nil && depth < MaxNesting; depth++ {
		source := ref.Value
		// What a named schema says of itself is reported once, on that schema.
		if ref.Ref == "" {
			field.Deprecated = field.Deprecated || source.Deprecated
		}
		if field.Default == nil && r.hasDefault(source) {
			field.Default = source.Default
		}
		field.ReadOnly = field.ReadOnly || source.ReadOnly
		field.Nullable = field.Nullable || source.Nullable
		ref = wrapped(source)
	}
	return field
}

// hasDefault reports whether source has a default that says something: not a zero value, nor one that it would refuse.
func (r *reader) hasDefault(source *openapi3.Schema) bool {
	has, known := r.defaults[source]
	if !known && source.Default != nil {
		has = !slices.Contains([]string{"", "0", "false", "{}", "[]"}, Text(source.Default)) && source.VisitJSON(source.Default) == nil
		r.defaults[source] = has
	}
	return has
}

func alternatives(source *openapi3.Schema) openapi3.SchemaRefs {
	return slices.Concat(source.OneOf, source.AnyOf)
}

// wrapped returns the schema that source only puts a few keys beside, or nil.
func wrapped(source *openapi3.Schema) *openapi3.SchemaRef {
	if inner := slices.Concat(source.AllOf, alternatives(source)); len(inner) == 1 && len(source.Properties) == 0 {
		if len(source.AllOf) == 1 || source.Type == nil {
			return inner[0]
		}
	}
	return nil
}

func (r *reader) schema(ref *openapi3.SchemaRef, place *Place) *Schema {
	for range MaxNesting {
		if ref == nil || ref.Value == nil {
			return &Schema{Place: place}
		}
		inner := wrapped(ref.Value)
		if inner == nil {
			break
		}
		ref = inner
	}
	source := ref.Value
	schema, known := r.schemas[source]
	if known && !r.unread[source] {
		return schema
	}
	if !known {
		schema = &Schema{Place: place}
		r.schemas[source] = schema
	}
	delete(r.unread, source)
	r.fill(schema, source)
	return schema
}

func (r *reader) fill(schema *Schema, source *openapi3.Schema) {
	schema.Source = r.source
	schema.Type, schema.Format, schema.Limits = typeOf(source), source.Format, limits(source)
	schema.Enum = slices.DeleteFunc(slices.Clone(source.Enum), func(value any) bool { return value == nil })
	schema.Deprecated, schema.Opaque, schema.Extensions = source.Deprecated, upstream.IsOpaque(source), source.Extensions
	if schema.Type == "number" && schema.Limits["multipleOf"] == 1.0 {
		schema.Type = "integer"
		delete(schema.Limits, "multipleOf")
	}
	if schema.Type == "array" {
		schema.Items = r.schema(source.Items, schema.Place.To(AtItems, ""))
	}
	extra := source.AdditionalProperties
	schema.Open = extra.Schema != nil || extra.Has != nil && *extra.Has
	if extra.Schema != nil && isDescribed(extra.Schema) {
		schema.Values = r.schema(extra.Schema, schema.Place.To(AtValues, ""))
	}

	schema.Properties = map[string]*Field{}
	for _, name := range slices.Sorted(maps.Keys(source.Properties)) {
		schema.Properties[name] = r.field(name, source.Properties[name], schema.Place.To(AtProperty, name))
	}
	for _, name := range source.Required {
		if field := schema.Properties[name]; field != nil {
			field.Required = true
		}
	}
	if len(source.AllOf) > 0 {
		all := composition{required: slices.Clone(source.Required)}
		for _, part := range source.AllOf {
			all.parts, all.required = append(all.parts, r.schema(part, schema.Place)), append(all.required, part.Value.Required...)
		}
		r.compositions[schema], r.composed = all, append(r.composed, schema)
	}
	// Alternatives that only say which members are required, or add a limit, are no union.
	if refs := alternatives(source); slices.ContainsFunc(refs, isDescribed) && (schema.Type == "" || schema.Type == "object") {
		r.fillUnion(schema, refs)
	}
}

func isDescribed(ref *openapi3.SchemaRef) bool {
	return typeOf(ref.Value) != "" || len(ref.Value.AllOf)+len(ref.Value.OneOf)+len(ref.Value.AnyOf) > 0
}

// composition is an allOf.
type composition struct {
	parts    []*Schema
	required []string
}

// compose flattens an allOf. That waits until all is read, since a part may refer back to the whole.
// The fields are shared with the parts, so that a change to one is seen as one change.
func (r *reader) compose(schema *Schema) {
	all := r.compositions[schema]
	delete(r.compositions, schema)
	for _, part := range all.parts {
		if r.compose(part); !r.budget.Spend(Cost(part, part)) {
			return
		}
		schema.Type, schema.Format = cmp.Or(schema.Type, part.Type), cmp.Or(schema.Format, part.Format)
		schema.Items, schema.Values = cmp.Or(schema.Items, part.Items), cmp.Or(schema.Values, part.Values)
		if len(schema.Enum) == 0 {
			schema.Enum = part.Enum
		}
		schema.Variants = append(schema.Variants, part.Variants...)
		addMissing(schema.Properties, part.Properties)
		addMissing(schema.Limits, part.Limits)
	}
	for _, name := range all.required {
		if field := schema.Properties[name]; field != nil && !field.Required {
			required := *field
			required.Required, required.Place = true, schema.Place.To(AtProperty, name)
			schema.Properties[name] = &required
		}
	}
}

func (r *reader) fillUnion(schema *Schema, refs openapi3.SchemaRefs) {
	var types []string
	for _, ref := range refs {
		types = append(types, typeOf(ref.Value))
	}
	if !slices.ContainsFunc(types, func(name string) bool { return name == "" || name == "object" || name == "array" }) {
		schema.Type = joinTypes(types)
		return
	}
	if len(schema.Properties) == 0 {
		schema.Type = ""
	}
	for i, ref := range refs {
		schema.Variants = append(schema.Variants, r.schema(ref, schema.Place.To(AtVariant, strconv.Itoa(i))))
	}
}

func typeOf(source *openapi3.Schema) string {
	switch name := joinTypes(source.Type.Slice()); {
	case name != "":
		return name
	case len(source.Properties) > 0 || source.AdditionalProperties.Schema != nil:
		return "object"
	case source.Items != nil:
		return "array"
	}
	return ""
}

func joinTypes(types []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(types))), "|")
}

func addMissing[V any](to, from map[string]V) {
	for key, value := range from {
		if _, ok := to[key]; !ok {
			to[key] = value
		}
	}
}

func limits(source *openapi3.Schema) map[string]any {
	found := map[string]any{}
	for key, value := range map[string]*float64{"minimum": source.Min, "maximum": source.Max, "multipleOf": source.MultipleOf} {
		if value != nil {
			found[key] = *value
		}
	}
	for key, value := range map[string]*uint64{"maxLength": source.MaxLength, "maxItems": source.MaxItems, "maxProperties": source.MaxProps} {
		if value != nil {
			found[key] = float64(*value)
		}
	}
	for key, value := range map[string]uint64{"minLength": source.MinLength, "minItems": source.MinItems, "minProperties": source.MinProps} {
		if value > 0 {
			found[key] = float64(value)
		}
	}
	for key, value := range map[string]bool{
		"exclusiveMinimum": source.ExclusiveMin.IsTrue(), "exclusiveMaximum": source.ExclusiveMax.IsTrue(),
		"uniqueItems": source.UniqueItems && source.Items != nil, // Kubernetes puts it on scalars too
	} {
		if value {
			found[key] = true
		}
	}
	if source.Pattern != "" {
		found["pattern"] = source.Pattern
	}
	return found
}
