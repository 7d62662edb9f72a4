package spec

import (
	"go/token"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

var topicName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]*$`)

func (r *reader) readSchemas() {
	components := r.root.get("components").get("schemas").entries()
	// Components refer to each other in any order, so each pass needs the one before it complete.
	for _, n := range components {
		schema := &Schema{
			Position:      n.at,
			Name:          n.key,
			Description:   n.get("description").text(),
			Deprecation:   n.deprecation(),
			UpstreamNames: n.get("x-upstream-name").texts(),
			Topic:         n.get("x-topic").text(),
			Envelope:      n.get("x-envelope").flag(),
		}
		if schema.Topic != "" && !topicName.MatchString(schema.Topic) {
			n.get("x-topic").failf("%q cannot be part of a file name; use letters, digits, - and _", schema.Topic)
		}
		r.api.Schemas = append(r.api.Schemas, schema)
		r.api.schemas[n.key] = schema
	}
	for i, n := range components {
		r.api.Schemas[i].Type = r.readComponentType(n)
	}
	for _, schema := range r.api.Schemas {
		r.breakCycle(schema)
	}
	for i, n := range components {
		r.readMembers(r.api.Schemas[i], n)
	}
	for i, n := range components {
		if schema := r.api.Schemas[i]; schema.Type.Kind == Union {
			schema.Variants = r.readVariants(schema, n, nil)
		}
		checkNoFiles(r.api.Schemas[i], n)
	}
}

func (r *reader) readComponentType(n node) *Type {
	switch {
	case n.get("x-raw").flag():
		return &Type{Kind: Raw}
	case n.get("x-go-type").exists():
		return r.readType(n)
	case isStringOrNumber(alternativesOf(n)) && !n.get("x-variant-names").exists():
		return &Type{Kind: Scalar}
	case alternativesOf(n).exists():
		return &Type{Kind: Union}
	case isMerged(n):
		return &Type{Kind: Object}
	case n.get("properties").exists(), n.get("type").text() == "object" && valuesOf(n) == nil:
		return &Type{Kind: Object}
	}
	return r.readType(n)
}

func isStringOrNumber(alternatives node) bool {
	var types []string
	for _, alternative := range alternatives.items() {
		types = append(types, strings.Replace(alternative.get("type").text(), "integer", "number", 1))
	}
	slices.Sort(types)
	return slices.Equal(slices.Compact(types), []string{"number", "string"})
}

// breakCycle refuses a component that is a reference to, or a list of, itself: nothing could follow it to an end.
func (r *reader) breakCycle(schema *Schema) {
	seen := map[*Schema]bool{}
	for t := schema.Type; t != nil && !seen[t.Schema]; {
		switch {
		case t.Schema == schema:
			r.root.problems.Addf(schema.Position, "contains itself with no object in between")
			schema.Type = &Type{Kind: Any}
			return
		case t.Kind == Named:
			seen[t.Schema] = true
			t = t.Schema.Type
		default:
			t = t.Elem
		}
	}
}

func (r *reader) readMembers(schema *Schema, n node) {
	if !schema.Envelope {
		checkVisible(schema.Type, n)
	}
	if names := n.get("x-variant-names"); names.exists() && schema.Type.Kind != Union {
		names.failf("needs oneOf or anyOf beside it")
	}
	switch schema.Type.Kind {
	case Union:
		r.readUnion(schema, n)
	case Object:
		r.readProperties(schema, n)
	default:
		readConstants(schema, n)
	}
}

func (r *reader) readProperties(schema *Schema, n node) {
	properties, required := r.merge(n, nil)
	for _, property := range properties {
		field := r.readProperty(property, property.key, schema.Envelope)
		field.Required = slices.Contains(required, field.WireName)
		for _, earlier := range property.get("x-retired").items() {
			field.Retired = append(field.Retired, r.readProperty(earlier, field.WireName, schema.Envelope))
		}
		schema.Fields = append(schema.Fields, field)
	}
}

func (r *reader) readProperty(n node, wireName string, inEnvelope bool) *Field {
	field := readField(n, n, wireName, r.readType(n))
	field.Pointer = field.Pointer || field.Type.IsStruct()
	if t := field.Type; !inEnvelope && (t.Kind == Binary || t.Kind == Array && t.Elem.Kind == Binary) {
		t.Leaf().Kind = File
	}
	if !inEnvelope {
		checkFieldName(field, n)
		checkVisible(field.Type, n)
	}
	return field
}

// readField reads what properties and parameters share. For a property, n and schema are one node.
func readField(n, schema node, wireName string, t *Type) *Field {
	field := &Field{
		Position:    n.at,
		Name:        wireName,
		WireName:    wireName,
		Description: n.get("description").text(),
		Deprecation: n.deprecation(),
		Type:        t,
		Nullable:    schema.get("nullable").flag(),
		Pointer:     n.get("x-go-pointer").flag(),
		SendDefault: n.get("x-send-default").flag(),
	}
	if name := n.get("x-go-name"); name.exists() {
		field.Name = name.text()
	}
	for _, tag := range n.get("x-oapi-codegen-extra-tags").entries() {
		if slices.Contains(ownTags, tag.key) {
			tag.failf("the generator writes this tag itself")
		}
		if field.ExtraTags == nil {
			field.ExtraTags = map[string]string{}
		}
		field.ExtraTags[tag.key] = tag.text()
	}
	if value := schema.get("default"); value.is(yaml.ScalarNode) {
		field.Default = value.text()
	}
	plain := []Kind{String, Bool, Int, Int64, Uint64, Float, Duration}
	if field.SendDefault && (field.Default == "" || !slices.Contains(plain, t.Underlying().Kind)) {
		n.get("x-send-default").failf("needs a default that is a string, a number, a duration or a boolean")
	}
	return field
}

var ownTags = []string{"json", "query", "header", "file", "wire", "default", "retired"}

func checkFieldName(field *Field, n node) {
	switch name := n.get("x-go-name"); {
	case name.exists() && !isExported(field.Name):
		name.failf("%q is not an exported Go name", field.Name)
	case !isExported(field.Name):
		n.failf("needs x-go-name, since %q is not an exported Go name", field.WireName)
	}
	if field.WireName == "" || field.WireName == "-" || strings.ContainsFunc(field.WireName, breaksTag) {
		n.failf("the name %q cannot be written in a struct tag", field.WireName)
	}
}

func breaksTag(r rune) bool { return r < ' ' || strings.ContainsRune(",\\'\"`\x7f\uFEFF", r) }

func isExported(name string) bool { return token.IsIdentifier(name) && token.IsExported(name) }

// checkVisible refuses what cannot be part of a Go value that callers hold.
func checkVisible(t *Type, n node) {
	for ; t != nil; t = t.Elem {
		if t.IsEnvelope() {
			n.failf("%s is an envelope and has no Go type, so it cannot be used here", t.Schema.Name)
		}
		if t.Kind == Binary {
			n.failf("format: binary is only for a body, a reply or a multipart field, written in place; " + bytesHint)
		}
	}
}

func readConstants(schema *Schema, n node) {
	values, names := schema.Type.Enum, n.get("x-enum-varnames").items()
	descriptions := n.get("x-enum-descriptions")
	if descriptions.exists() && (len(names) == 0 || !descriptions.is(yaml.MappingNode)) {
		descriptions.failf("must be a map from value to description, beside x-enum-varnames")
	}
	for _, entry := range descriptions.entries() {
		if !slices.Contains(values, entry.key) {
			entry.failf("%q is not in enum", entry.key)
		}
	}
	if len(names) == 0 && (len(values) == 0 || schema.Type.Kind != String) {
		return
	}
	if !slices.Contains([]Kind{String, Int, Int64, Uint64}, schema.Type.Kind) {
		n.get("x-enum-varnames").failf("only strings and integers can have constants")
		return
	}
	if len(names) != len(values) {
		n.get("x-enum-varnames").failf("x-enum-varnames needs one name for each of the %d values, and has %d",
			len(values), len(names))
		return
	}
	deprecated := n.get("x-enum-deprecated").texts()
	for _, value := range deprecated {
		if !slices.Contains(values, value) {
			n.get("x-enum-deprecated").failf("%q is not in enum", value)
		}
	}
	for i, name := range names {
		constant := Constant{Position: name.at, Name: schema.Name + name.text(), Value: values[i]}
		constant.Description = descriptions.get(constant.Value).text()
		constant.Deprecated = slices.Contains(deprecated, constant.Value)
		if schema.Type.Kind != String && !integer.MatchString(constant.Value) {
			n.get("enum").failf("%q is not an integer", constant.Value)
		}
		schema.Constants = append(schema.Constants, constant)
	}
}

var integer = regexp.MustCompile(`^-?(0|[1-9][0-9]*)$`)
