package wire

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

func (r *reader) field(name string, ref *openapi3.SchemaRef, place *Place) *Field {
	field := &Field{Place: place, Source: r.source, Key: name, Name: name, Schema: r.schema(ref, place)}
	for depth := 0; ref != nil && ref.Value != nil && depth < MaxNesting; depth++ {
		source := ref.Value
		// What a named schema says of itself is reported once, on that schema.
		if ref.Ref == "" {
			field.Deprecated = field.Deprecated || source.Deprecated
		}
		if field.StatedDefault == nil && r.hasDefault(source) {
			field.StatedDefault = source.Default
		}
		field.ReadOnly, field.WriteOnly = field.ReadOnly || source.ReadOnly, field.WriteOnly || source.WriteOnly
		field.Nullable = field.Nullable || source.Nullable
		ref = onlyPart(source)
	}
	if field.StatedDefault != nil && !slices.Contains([]string{"", "0", "false", "{}", "[]"}, Text(field.StatedDefault)) {
		field.Default = field.StatedDefault
	}
	return field
}

// hasDefault reports whether source has a default, and not one that it would refuse.
func (r *reader) hasDefault(source *openapi3.Schema) bool {
	has, known := r.defaults[source]
	if !known && source.Default != nil {
		has = source.VisitJSON(source.Default) == nil
		r.defaults[source] = has
	}
	return has
}

func alternatives(source *openapi3.Schema) openapi3.SchemaRefs {
	return slices.Concat(source.OneOf, source.AnyOf)
}

// wrapped is like onlyPart, unless the keys beside the part narrow it.
func wrapped(source *openapi3.Schema) *openapi3.SchemaRef {
	part := onlyPart(source)
	if part != nil && len(source.AllOf) == 1 && len(source.Required)+len(source.Enum)+len(limits(source)) > 0 {
		return nil
	}
	return part
}

// onlyPart returns the schema that source only puts a few keys beside, or nil.
func onlyPart(source *openapi3.Schema) *openapi3.SchemaRef {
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
	schema.Enum, schema.Nullable = enumOf(source), source.Nullable
	if source.Discriminator != nil {
		schema.Discriminator = source.Discriminator.PropertyName
	}
	schema.Deprecated, schema.Opaque, schema.Extensions = source.Deprecated, upstream.IsOpaque(source), source.Extensions
	if schema.Type == "number" && schema.Limits["multipleOf"] == 1.0 {
		schema.Type = "integer"
		delete(schema.Limits, "multipleOf")
	}
	if schema.Type == "array" {
		item := r.field("", source.Items, schema.Place.To(AtItems, ""))
		schema.Items, schema.NullElements = item.Schema, item.Nullable
	}
	extra := source.AdditionalProperties
	schema.Open = extra.Schema != nil || extra.Has != nil && *extra.Has
	schema.Closed = extra.Has != nil && !*extra.Has
	if extra.Schema != nil && isDescribed(extra.Schema) {
		value := r.field("", extra.Schema, schema.Place.To(AtValues, ""))
		schema.Values, schema.NullElements = value.Schema, value.Nullable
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
			all.parts = append(all.parts, r.schema(part, schema.Place))
			all.required = append(all.required, part.Value.Required...)
		}
		r.compositions[schema], r.composed = all, append(r.composed, schema)
	}
	// Alternatives that only say which members are required, or add a limit, are no union.
	refs := alternatives(source)
	if slices.ContainsFunc(refs, isDescribed) && (schema.Type == "" || schema.Type == "object") {
		r.fillUnion(schema, refs)
	}
}

// enumOf also reads the form of OpenAPI 3.1, where each value is an alternative of its own.
func enumOf(source *openapi3.Schema) []any {
	values := slices.Clone(source.Enum)
	isOpen := func(ref *openapi3.SchemaRef) bool { return len(ref.Value.Enum) == 0 }
	if refs := alternatives(source); len(values) == 0 && !slices.ContainsFunc(refs, isOpen) {
		for _, ref := range refs {
			values = append(values, ref.Value.Enum...)
		}
	}
	return slices.DeleteFunc(values, func(value any) bool { return value == nil })
}

func isDescribed(ref *openapi3.SchemaRef) bool {
	return typeOf(ref.Value) != "" || len(ref.Value.AllOf)+len(ref.Value.OneOf)+len(ref.Value.AnyOf) > 0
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
	notText := func(value any) bool {
		_, ok := value.(string)
		return !ok
	}
	switch name := joinTypes(source.Type.Slice()); {
	case name != "":
		return name
	case len(source.Properties) > 0 || source.AdditionalProperties.Schema != nil:
		return "object"
	case source.Items != nil:
		return "array"
	case len(source.Enum) > 0 && !slices.ContainsFunc(source.Enum, notText):
		return "string"
	}
	return ""
}

func joinTypes(types []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(types))), "|")
}

func limits(source *openapi3.Schema) map[string]any {
	found := map[string]any{}
	for key, value := range map[string]*float64{
		"minimum": source.Min, "maximum": source.Max, "multipleOf": source.MultipleOf,
	} {
		if value != nil {
			found[key] = *value
		}
	}
	for key, value := range map[string]*uint64{
		"maxLength": source.MaxLength, "maxItems": source.MaxItems, "maxProperties": source.MaxProps,
	} {
		if value != nil {
			found[key] = float64(*value)
		}
	}
	for key, value := range map[string]uint64{
		"minLength": source.MinLength, "minItems": source.MinItems, "minProperties": source.MinProps,
	} {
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
