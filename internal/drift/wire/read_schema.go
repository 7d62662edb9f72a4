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
	field := &Field{Place: place, Key: name, Name: name, Schema: r.schema(ref, place)}
	for depth := 0; ref != nil && ref.Value != nil && depth < MaxNesting; depth++ {
		source := ref.Value
		// What a named schema says of itself is reported once, on that schema.
		if ref.Ref == "" {
			field.Deprecated = field.Deprecated || source.Deprecated
		}
		if field.Default == nil && isDefault(source) {
			field.Default = source.Default
		}
		field.ReadOnly = field.ReadOnly || source.ReadOnly
		field.Nullable = field.Nullable || source.Nullable
		ref = wrapped(source)
	}
	return field
}

// isDefault reports whether source has a default that says something: not a zero value, nor one that it would refuse.
func isDefault(source *openapi3.Schema) bool {
	return source.Default != nil && !slices.Contains([]string{"", "0", "false", "{}", "[]"}, Text(source.Default)) &&
		source.VisitJSON(source.Default) == nil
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
	if ref := extra.Schema; ref != nil {
		if values := r.schema(ref, schema.Place.To(AtValues, "")); values.Type != "" || values.Variants != nil {
			schema.Values = values
		}
	}

	schema.Properties = map[string]*Field{}
	for _, name := range slices.Sorted(maps.Keys(source.Properties)) {
		field := r.field(name, source.Properties[name], schema.Place.To(AtProperty, name))
		field.Required = slices.Contains(source.Required, name)
		schema.Properties[name] = field
	}
	for _, part := range source.AllOf {
		r.inherit(schema, part)
	}
	for _, part := range append(slices.Clone(source.AllOf), &openapi3.SchemaRef{Value: source}) {
		for _, name := range part.Value.Required {
			if field := schema.Properties[name]; field != nil && !field.Required {
				required := *field
				required.Required, required.Place = true, schema.Place.To(AtProperty, name)
				schema.Properties[name] = &required
			}
		}
	}
	if schema.Type == "" {
		r.fillUnion(schema, alternatives(source))
	}
}

// inherit adds one part of an allOf. The fields are shared, so that a change to one is seen as one change.
func (r *reader) inherit(schema *Schema, ref *openapi3.SchemaRef) {
	part := r.schema(ref, schema.Place)
	schema.Type, schema.Format = cmp.Or(schema.Type, part.Type), cmp.Or(schema.Format, part.Format)
	schema.Items, schema.Values = cmp.Or(schema.Items, part.Items), cmp.Or(schema.Values, part.Values)
	if len(schema.Enum) == 0 {
		schema.Enum = part.Enum
	}
	addMissing(schema.Properties, part.Properties)
	addMissing(schema.Limits, part.Limits)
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
		"exclusiveMinimum": source.ExclusiveMin.IsTrue(), "exclusiveMaximum": source.ExclusiveMax.IsTrue(), "uniqueItems": source.UniqueItems,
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
