package wire

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

func (r *reader) field(name string, ref *openapi3.SchemaRef, place *Place) *Field {
	field := &Field{Place: place, Source: r.source, Key: name, Name: name, Schema: r.schema(ref, place)}
	r.budget.Spend(1)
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

// wrapped is like onlyPart, unless the keys beside the part narrow it.
func wrapped(source *openapi3.Schema) *openapi3.SchemaRef {
	part := onlyPart(source)
	if part == nil || len(source.Required)+len(source.Enum)+len(limits(source))+len(schemaRules(source)) > 0 ||
		source.Format != "" || source.Discriminator != nil || source.Extensions[upstream.DigestsKey] != nil ||
		source.AdditionalProperties != (openapi3.AdditionalProperties{}) {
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
	r.filled, r.sources[schema] = append(r.filled, schema), source
	schema.Source, schema.required = r.source, source.Required
	schema.Rules = r.newRules(schemaRules(source), source.Extensions)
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
	if len(source.PrefixItems) > 0 { // A tuple's items are a rule.
		schema.Items = &Schema{Place: schema.Place.To(AtItems, "")}
	} else if schema.Type == "array" {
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
	if schema.Type != "object" && schema.Type != "" { // What is said of members does not apply to other types.
		schema.required = nil
		if len(source.Properties) > 0 {
			schema.Rules = schema.Rules.with(Rules{"properties": r.digest(&openapi3.Schema{Properties: source.Properties})})
		}
	} else {
		for _, name := range slices.Sorted(maps.Keys(source.Properties)) {
			schema.Properties[name] = r.field(name, source.Properties[name], schema.Place.To(AtProperty, name))
		}
	}
	for _, name := range source.Required {
		if field := schema.Properties[name]; field != nil {
			field.Required = true
		}
	}
	var parts []*Schema
	for _, part := range source.AllOf {
		parts = append(parts, r.schema(part, schema.Place))
	}
	if parts != nil {
		r.parts[schema] = parts
	}
	if len(alternatives(source)) > 0 {
		r.fillAlternatives(schema, source)
	}
}

// enumOf also reads the form of OpenAPI 3.1, where each value is an alternative of its own.
func enumOf(source *openapi3.Schema) []any {
	values := slices.Clone(source.Enum)
	isOpen := func(ref *openapi3.SchemaRef) bool { return len(ref.Value.Enum) == 0 }
	if refs := alternatives(source); len(values) == 0 && !slices.ContainsFunc(refs, isOpen) {
		for _, ref := range refs {
			values = append(values, Missing(ref.Value.Enum, values)...)
		}
	}
	return slices.DeleteFunc(values, func(value any) bool { return value == nil })
}

func isDescribed(ref *openapi3.SchemaRef) bool {
	return typeOf(ref.Value) != "" || len(ref.Value.AllOf)+len(ref.Value.OneOf)+len(ref.Value.AnyOf) > 0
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
	var types []string
	for _, value := range source.Enum {
		switch value := value.(type) {
		case string:
			types = append(types, "string")
		case bool:
			types = append(types, "boolean")
		case float64:
			types = append(types, map[bool]string{true: "integer", false: "number"}[value == math.Trunc(value)])
		case nil:
		default:
			return ""
		}
	}
	return joinTypes(types)
}

// joinTypes also takes types that are joined already. An integer is a number, so it is not listed beside one.
func joinTypes(types []string) string {
	names := slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(types, "|"), "|")))
	if slices.Contains(names, "number") {
		names = slices.DeleteFunc(names, func(name string) bool { return name == "integer" })
	}
	return strings.Join(names, "|")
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
