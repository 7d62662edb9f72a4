package upstream

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// schema reads a schema of any dialect.
func (b *builder) schema(n *node) *openapi3.SchemaRef {
	if isReference(n) && !b.jsonSchema {
		return b.referredSchema(n)
	}
	schema := b.inlineSchema(n)
	if len(schema.AllOf) != 1 {
		return schema.NewRef()
	}
	rest := *schema
	rest.AllOf, rest.Extensions = nil, nil
	if rest.Type.Is(openapi3.TypeObject) {
		rest.Type = nil
	}
	only := schema.AllOf[0]
	if !reflect.ValueOf(rest).IsZero() || only.Ref == "" && schema.Extensions != nil {
		return schema.NewRef()
	}
	if only.Ref != "" {
		only.Extensions = schema.Extensions
	}
	return only
}

func (b *builder) inlineSchema(n *node) *openapi3.Schema {
	b.schemas++
	if b.schemas > maxSchemas {
		n.failf("%w", errTooManySchemas)
	}
	if accepts, ok := n.value.(bool); ok && b.err == nil {
		if accepts {
			return &openapi3.Schema{}
		}
		return &openapi3.Schema{Not: openapi3.NewSchema().NewRef()}
	}
	n.mustBeObject()
	if b.err != nil {
		return &openapi3.Schema{}
	}
	schema := &openapi3.Schema{
		Extensions: n.extensions(),
		Format:     n.get("format").text(),
		Nullable:   n.get("nullable").flag() || n.get("x-nullable").flag(),
		ReadOnly:   n.get("readOnly").flag(),
		WriteOnly:  n.get("writeOnly").flag(),
		Deprecated: n.get("deprecated").flag(),
	}
	b.readComposition(n, schema)
	b.readMembers(n, schema)
	readType(n, schema)
	readLimits(n, schema)
	b.readValues(n, schema)
	return schema
}

func (b *builder) readComposition(n *node, schema *openapi3.Schema) {
	if isReference(n) {
		schema.AllOf = append(schema.AllOf, b.referredSchema(n))
	}
	for _, part := range n.get("allOf").items() {
		if b.err != nil {
			return
		}
		schema.AllOf = append(schema.AllOf, b.schema(part))
	}
	schema.OneOf = b.alternatives(n.get("oneOf"), schema)
	schema.AnyOf = b.alternatives(n.get("anyOf"), schema)
	if n.has("not") {
		schema.Not = b.schema(n.get("not"))
	}
	if discriminator := n.get("discriminator"); discriminator.value != nil {
		if _, ok := discriminator.value.(string); !ok {
			discriminator = discriminator.get("propertyName")
		}
		schema.Discriminator = &openapi3.Discriminator{PropertyName: discriminator.text()}
	}
	if schema.Format == "int-or-string" || n.get("x-kubernetes-int-or-string").flag() {
		schema.Format, schema.AnyOf = "", nil
		schema.OneOf = openapi3.SchemaRefs{typed(openapi3.TypeInteger).NewRef(), typed(openapi3.TypeString).NewRef()}
	}
}

// alternatives reads a oneOf or anyOf. "X or null" is how OpenAPI 3.1 writes a nullable X.
func (b *builder) alternatives(list *node, schema *openapi3.Schema) openapi3.SchemaRefs {
	var choices openapi3.SchemaRefs
	nullable := false
	for _, choice := range list.items() {
		if object, _ := choice.value.(map[string]any); object["type"] == openapi3.TypeNull {
			nullable = true
		} else if b.err == nil {
			choices = append(choices, b.schema(choice))
		}
	}
	schema.Nullable = schema.Nullable || nullable
	if !nullable || len(choices) != 1 {
		return choices
	}
	schema.AllOf = append(schema.AllOf, choices[0])
	return nil
}

func (b *builder) readMembers(n *node, schema *openapi3.Schema) {
	switch _, tuple := n.get("items").value.([]any); {
	case tuple || n.has("prefixItems"):
		schema.Items = openapi3.NewSchema().NewRef()
	case n.get("items").present:
		schema.Items = b.schema(n.get("items"))
	}
	switch more := n.get("additionalProperties"); value := more.value.(type) {
	case nil:
	case bool:
		schema.AdditionalProperties.Has = &value
	default:
		schema.AdditionalProperties.Schema = b.schema(more)
	}
	// Some documents mark a property with "required: true", as a parameter is marked.
	if _, misplaced := n.get("required").value.(bool); !misplaced {
		schema.Required = n.get("required").texts()
	}
	for name, property := range n.get("properties").members() {
		if schema.Properties == nil {
			schema.Properties = openapi3.Schemas{}
		}
		schema.Properties[name] = b.schema(property)
		if object, _ := property.value.(map[string]any); object["required"] == true {
			schema.Required = append(schema.Required, name)
		}
	}
	if standsAlone(n, schema) {
		schema.Required = slices.DeleteFunc(schema.Required, func(name string) bool { return schema.Properties[name] == nil })
	}
	slices.Sort(schema.Required)
	schema.Required = slices.Compact(schema.Required)
	if len(schema.Required) == 0 {
		schema.Required = nil
	}
}

// standsAlone reports whether schema lists all its properties, so that to require another is upstream's mistake.
func standsAlone(n *node, schema *openapi3.Schema) bool {
	isPart := n.parent != nil && n.parent.parent != nil &&
		slices.Contains([]string{"allOf", "oneOf", "anyOf"}, n.parent.key)
	return schema.Properties != nil && !isPart && !n.has("additionalProperties") &&
		len(schema.AllOf)+len(schema.OneOf)+len(schema.AnyOf) == 0
}

func typed(name string) *openapi3.Schema { return &openapi3.Schema{Type: &openapi3.Types{name}} }

var typeNames = []string{
	openapi3.TypeString, openapi3.TypeInteger, openapi3.TypeNumber, openapi3.TypeBoolean,
	openapi3.TypeArray, openapi3.TypeObject,
}

func readType(n *node, schema *openapi3.Schema) {
	declared := []*node{n.get("type")}
	if _, list := declared[0].value.([]any); list {
		declared = declared[0].items()
	}
	var names []string
	for _, item := range declared {
		switch name := item.text(); {
		case !item.present:
		case name == openapi3.TypeNull || item.value == nil && len(declared) > 1:
			schema.Nullable = true
		case name == "file":
			names, schema.Format = append(names, openapi3.TypeString), "binary"
		case !slices.Contains(typeNames, name):
			item.expected("a type")
		case !slices.Contains(names, name):
			names = append(names, name)
		}
	}
	switch {
	case len(names) > 1 && schema.OneOf == nil:
		for _, name := range names {
			schema.OneOf = append(schema.OneOf, typed(name).NewRef())
		}
	case n.get("format").text() == "int-or-string":
	case len(names) == 1:
		schema.Type = &openapi3.Types{names[0]}
	case schema.Properties != nil || n.has("additionalProperties"):
		schema.Type = &openapi3.Types{openapi3.TypeObject}
	case schema.Items != nil:
		schema.Type = &openapi3.Types{openapi3.TypeArray}
	}
	if schema.Type.Is(openapi3.TypeArray) && schema.Items == nil {
		schema.Items = openapi3.NewSchema().NewRef()
	}
	switch {
	case schema.Format != "":
	case n.get("contentEncoding").text() == "base64":
		schema.Format = "byte"
	case n.get("contentMediaType").text() == "application/octet-stream":
		schema.Type, schema.Format = &openapi3.Types{openapi3.TypeString}, "binary"
	}
}

func readLimits(n *node, schema *openapi3.Schema) {
	atLeast := func(key string) uint64 {
		if count := n.get(key).count(); count != nil {
			return *count
		}
		return 0
	}
	schema.Min, schema.ExclusiveMin = readBound(n.get("minimum"), n.get("exclusiveMinimum"))
	schema.Max, schema.ExclusiveMax = readBound(n.get("maximum"), n.get("exclusiveMaximum"))
	schema.MinLength, schema.MaxLength = atLeast("minLength"), n.get("maxLength").count()
	schema.MinItems, schema.MaxItems = atLeast("minItems"), n.get("maxItems").count()
	schema.MinProps, schema.MaxProps = atLeast("minProperties"), n.get("maxProperties").count()
	schema.MultipleOf = n.get("multipleOf").number()
	schema.Pattern = n.get("pattern").text()
	schema.UniqueItems = n.get("uniqueItems").flag()
}

// readBound takes an exclusive bound as a flag (OpenAPI 3.0) or as the number itself (3.1).
func readBound(bound, exclusive *node) (*float64, openapi3.ExclusiveBound) {
	if _, isNumber := exclusive.value.(json.Number); isNumber {
		bound = exclusive
	} else if !exclusive.flag() {
		return bound.number(), openapi3.ExclusiveBound{}
	}
	return bound.number(), openapi3.ExclusiveBound{Bool: new(true)}
}

func (b *builder) readValues(n *node, schema *openapi3.Schema) {
	values := n.get("enum").items()
	if n.has("const") {
		values = []*node{n.get("const")}
	}
	for _, value := range values {
		if value.value != nil || !schema.Nullable {
			schema.Enum = append(schema.Enum, valueOf(value, schema))
		}
	}
	schema.Default = valueOf(n.get("default"), schema)
	// Kubernetes writes Go's zero values as defaults, which say nothing of the wire.
	if object, isObject := schema.Default.(map[string]any); b.kubernetes &&
		(schema.Default == "" || schema.Default == 0.0 || isObject && len(object) == 0) {
		schema.Default = nil
	}
	absorbOnlyPart(schema)
}

// valueOf goes by the schema's type where quotes were left off a string such as 1.10, or put around a number or
// boolean.
func valueOf(n *node, schema *openapi3.Schema) any {
	switch value := n.value.(type) {
	case string:
		if schema.Type.Is(openapi3.TypeBoolean) && (value == "true" || value == "false") {
			return value == "true"
		}
		var number float64
		if (schema.Type.Is(openapi3.TypeInteger) || schema.Type.Is(openapi3.TypeNumber)) &&
			value != "null" && json.Unmarshal([]byte(value), &number) == nil {
			return number
		}
	case json.Number, bool:
		if schema.Type.Is(openapi3.TypeString) {
			return n.text()
		}
	}
	return plain(n.value)
}

// absorbOnlyPart merges an allOf of one inline schema into a wrapper that says no more than nullable and default.
func absorbOnlyPart(schema *openapi3.Schema) {
	if len(schema.AllOf) != 1 || schema.AllOf[0].Ref != "" {
		return
	}
	rest := *schema
	rest.AllOf, rest.Extensions, rest.Nullable, rest.Default = nil, nil, false, nil
	if !reflect.ValueOf(rest).IsZero() {
		return
	}
	part := *schema.AllOf[0].Value
	part.Nullable = part.Nullable || schema.Nullable
	if schema.Default != nil {
		part.Default = schema.Default
	}
	if schema.Extensions != nil {
		maps.Copy(schema.Extensions, part.Extensions)
		part.Extensions = schema.Extensions
	}
	*schema = part
}

// keepReferred adds to kept the components that ref reaches.
func keepReferred(ref *openapi3.SchemaRef, kept openapi3.Schemas) {
	if ref == nil {
		return
	}
	schema := ref.Value
	if name, named := strings.CutPrefix(ref.Ref, schemaPrefix); named {
		name = pointerUnescaper.Replace(name)
		if kept[name] != nil {
			return
		}
		kept[name] = schema.NewRef()
	}
	for _, child := range children(schema) {
		keepReferred(child, kept)
	}
}

// children lists the schemas directly inside schema. Some may be nil.
func children(schema *openapi3.Schema) openapi3.SchemaRefs {
	return slices.Concat(schema.AllOf, schema.OneOf, schema.AnyOf, slices.Collect(maps.Values(schema.Properties)),
		openapi3.SchemaRefs{schema.Not, schema.Items, schema.AdditionalProperties.Schema})
}
