package upstream

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// The keywords that hold a schema, a list of schemas, or a map of them.
var (
	schemaKeys = strings.Fields(`items additionalProperties not if then else contains propertyNames contentSchema
		unevaluatedItems unevaluatedProperties additionalItems`)
	schemaListKeys = strings.Fields(`allOf oneOf anyOf prefixItems`)
	schemaMapKeys  = strings.Fields(`properties patternProperties dependentSchemas`)

	typeNames = strings.Fields(`string integer number boolean array object null file`)
)

// schema prepares a schema. If it is a reference, it leads to a component afterwards.
func (p *preparer) schema(n *node) any {
	if isReference(n) && !p.jsonSchema {
		return p.referredSchema(n)
	}
	return p.inlineSchema(n)
}

func (p *preparer) inlineSchema(n *node) any {
	p.schemaCount++
	if p.schemaCount > maxSchemas {
		n.failf("%w", errTooManySchemas)
	}
	if _, ok := n.value.(bool); ok {
		return n.value
	}
	n.mustBeObject()
	schema := map[string]any{}
	for _, member := range n.members() {
		p.keyword(schema, member)
	}
	if required := requiredOf(n); required != nil {
		schema["required"] = required
	}
	if isReference(n) {
		// The loader would apply the other keys to a copy of the component, which nothing would tie to its name.
		parts, _ := schema["allOf"].([]any)
		schema["allOf"] = append([]any{p.referredSchema(n)}, parts...)
	}
	if p.swagger {
		hideFromConverter(schema)
	}
	return schema
}

func (p *preparer) keyword(schema map[string]any, n *node) {
	_, isList := n.value.([]any)
	switch key := n.key; {
	case key == "items" && isList:
		schema["prefixItems"] = eachItem(n, p.schema)
	case key == "type":
		schema[key] = typesOf(n)
	case key == "items":
		schema[key] = p.schema(n)
	case n.value == nil, key == "required", key == "$ref", key == "$defs", key == "definitions":
	case slices.Contains(schemaKeys, key):
		schema[key] = p.schema(n)
	case slices.Contains(schemaListKeys, key):
		schema[key] = eachItem(n, p.schema)
	case slices.Contains(schemaMapKeys, key):
		schema[key] = eachMember(p.follow(n), p.schema)
	case key == "discriminator":
		schema[key] = p.discriminator(n)
	default:
		copyValue(schema, n)
	}
}

// typesOf also takes an unquoted null in a list.
func typesOf(n *node) []string {
	declared := []*node{n}
	if _, isList := n.value.([]any); isList {
		declared = n.items()
	}
	names := []string{}
	for _, item := range declared {
		name := item.text()
		if item.value == nil && item != n {
			name = openapi3.TypeNull
		}
		if !slices.Contains(typeNames, name) {
			item.expected("a type")
		}
		names = append(names, name)
	}
	return names
}

// requiredOf also lists the properties that are marked with "required: true", as a parameter would be.
func requiredOf(schema *node) []string {
	var required []string
	if _, misplaced := schema.get("required").value.(bool); !misplaced {
		required = schema.get("required").texts()
	}
	for name, property := range schema.get("properties").object() {
		if object, _ := property.(map[string]any); object["required"] == true {
			required = append(required, name)
		}
	}
	slices.Sort(required)
	return slices.Compact(required)
}

// valueOf goes by the schema's type where quotes were left off a string such as 1.10, or put around a number or
// boolean.
func valueOf(n, schema *node) any {
	is := func(name string) bool {
		list, _ := schema.get("type").value.([]any)
		return schema.get("type").value == name || len(list) > 0 && !slices.ContainsFunc(list, func(other any) bool {
			return other != name && other != openapi3.TypeNull
		})
	}
	switch value := n.value.(type) {
	case string:
		if is(openapi3.TypeBoolean) && (value == "true" || value == "false") {
			return value == "true"
		}
		var number float64
		if (is(openapi3.TypeInteger) || is(openapi3.TypeNumber)) &&
			value != "null" && json.Unmarshal([]byte(value), &number) == nil {
			return number
		}
	case json.Number, bool:
		if is(openapi3.TypeString) {
			return n.text()
		}
	}
	return plain(n.value)
}

// discriminator makes each entry of the mapping a reference to a component, and drops one that leads nowhere.
func (p *preparer) discriminator(n *node) any {
	if name, ok := n.value.(string); ok {
		return map[string]any{"propertyName": name}
	}
	mapping := map[string]any{}
	for value, target := range n.get("mapping").members() {
		if _, isName := p.schemas[target.text()]; isName {
			mapping[value] = schemaRef(target.text())
		} else if found, err := p.lookup(n.file, target.text()); err == nil {
			mapping[value] = p.referredSchema(found)["$ref"]
		}
	}
	return map[string]any{"propertyName": n.get("propertyName").text(), "mapping": mapping}
}
