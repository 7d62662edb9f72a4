package specsync

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

const schemaPrefix = "#/components/schemas/"

func reference(name string) *yaml.Node {
	target := yamltext.Value(schemaPrefix + name)
	target.Style = yaml.SingleQuotedStyle
	return yamltext.Flow("$ref", target)
}

// newSchema writes one of upstream's schemas where it is used. An inline object is named after the hint.
func (e *editor) newSchema(schema *wire.Schema, hint string) *yaml.Node {
	return e.nestedSchema(schema, hint, 0)
}

func (e *editor) nestedSchema(schema *wire.Schema, hint string, depth int) *yaml.Node {
	switch {
	case schema.NeedsName():
		if name := e.components[schema]; name != "" && !e.isEnvelope(name) {
			return reference(name)
		}
		return reference(e.newComponent(schema, hint))
	case schema.Type == "" || strings.Contains(schema.Type, "|") || depth > wire.MaxNesting:
		return yamltext.Flow()
	}
	node := yamltext.Flow("type", schema.Type)
	if format := ourFormat(schema); format != "" {
		yamltext.Set(node, "format", format)
	}
	if schema.Items != nil {
		yamltext.Set(node, "items", e.nestedSchema(schema.Items, elementHint(hint, "Item"), depth+1))
	}
	if schema.Values != nil {
		yamltext.Set(node, "additionalProperties", e.nestedSchema(schema.Values, elementHint(hint, "Value"), depth+1))
	}
	setConstraints(node, schema)
	return node
}

func elementHint(hint, suffix string) string {
	if singular := naming.Singular(hint); singular != hint {
		return singular
	}
	return hint + suffix
}

// ourFormat keeps the formats that mean something in Go, or to a reader.
func ourFormat(schema *wire.Schema) string {
	switch format := schema.Format; {
	case schema.Type == "integer" && (format == "int64" || format == "uint64"):
		return format
	case schema.Type != "string":
		return ""
	case format == "binary":
		return "byte"
	case format == "float":
		return "double"
	case format == "uint32":
		return "int64"
	case drift.IsNumberFormat(format),
		slices.Contains([]string{"date-time", "byte", "date", "uuid", "email", "uri"}, format):
		return format
	}
	return ""
}

func setConstraints(node *yaml.Node, schema *wire.Schema) {
	if len(schema.Enum) > 0 {
		yamltext.Set(node, "enum", schema.Enum)
	}
	for _, key := range slices.Sorted(maps.Keys(schema.Limits)) {
		setLimit(node, key, schema.Limits[key])
	}
}

// setLimit declines a pattern that Go cannot compile, since the fake servers validate requests against the spec.
func setLimit(node *yaml.Node, key string, value any) bool {
	if pattern, ok := value.(string); ok {
		if _, err := regexp.Compile(pattern); err != nil {
			return false
		}
	}
	yamltext.Set(node, key, value)
	return true
}

func (e *editor) isEnvelope(name string) bool {
	schema := e.spec.Schema(name)
	return schema != nil && schema.Envelope
}

// newComponent adds a named schema, and those that it needs, and returns its name.
func (e *editor) newComponent(schema *wire.Schema, hint string) string {
	union := strings.Contains(schema.Type, "|")
	candidates := []string{hint, hint + "Info"}
	switch {
	case schema.Name != "":
		candidates = naming.Schema(schema.Name)
	case union:
		names := map[string]string{"integer|string": "IntOrString", "number|string": "NumberOrString"}
		candidates = []string{names[schema.Type]}
		if yamltext.Has(e.schemas(), candidates[0], "oneOf") {
			return candidates[0]
		}
	}
	name := e.claim("", candidates...)
	e.components[schema] = name

	node := yamltext.Block()
	yamltext.Add(e.schemas(), name, node)
	if union {
		var choices []any
		for choice := range strings.SplitSeq(schema.Type, "|") {
			choices = append(choices, yamltext.Flow("type", choice))
		}
		yamltext.Set(node, "oneOf", choices)
		e.taken[name+"FromString"], e.taken[name+"FromInt"] = true, true
	} else {
		yamltext.Set(node, "type", schema.Type)
	}
	if schema.Name != "" {
		yamltext.Set(node, "x-upstream-name", schema.Name)
	}
	if schema.Deprecated {
		deprecate(node, deprecatedUpstream)
	}
	setConstraints(node, schema)
	for _, value := range schema.Enum {
		if schema.Type == "string" {
			e.nameConstant(node, name, value, schema.Enum)
		}
	}
	members := newMembers(nil)
	for _, field := range schema.Fields() {
		e.addProperty(node, name, field, members, e.sent[schema])
	}
	return name
}

func (e *editor) nameConstant(node *yaml.Node, enum string, value any, values []any) {
	texts := make([]string, len(values))
	for i, other := range values {
		texts[i] = wire.Text(other)
	}
	yamltext.Append(node, "x-enum-varnames", e.claim(enum, naming.EnumValue(wire.Text(value), texts)...))
}

func (e *editor) addProperty(object *yaml.Node, owner string, field *wire.Field, members members, sent bool) {
	if field.Required {
		require(object, field.Name)
	}
	node := e.newProperty(owner, field, members.claim(field.Name), sent)
	yamltext.Add(yamltext.Ensure(object, "properties", yamltext.Block()), field.Name, node)
}

func require(object *yaml.Node, name string) {
	if !yamltext.Has(object, "required") {
		setBefore(object, "required", []string{name}, "properties")
	} else {
		yamltext.Append(object, "required", name)
	}
}

func (e *editor) newProperty(owner string, field *wire.Field, goName string, sent bool) *yaml.Node {
	node := e.newSchema(field.Schema, owner+goName)
	if field.Nullable && !field.Schema.NeedsName() {
		annotate(node, "nullable", true)
	}
	if field.Default != nil {
		annotate(node, "default", field.Default)
	}
	if goName != field.Name {
		annotate(node, "x-go-name", goName)
	}
	if sent {
		markSent(node, field)
	}
	if field.Deprecated {
		deprecate(node, deprecatedUpstream)
	}
	return node
}

// markSent adds what a field needs so that a caller can send every value, and need not know a required one's default.
func markSent(node *yaml.Node, field *wire.Field) {
	zeroIsAValue := slices.Contains([]string{"boolean", "integer", "number"}, field.Schema.Type)
	if zeroIsAValue && (field.Nullable || field.Default != nil) {
		annotate(node, "x-go-pointer", true)
	}
	if field.Required && field.Default != nil && (zeroIsAValue || field.Schema.Type == "string") {
		annotate(node, "x-send-default", true)
	}
}

const (
	deprecatedUpstream = "The platform has deprecated it."
	removedUpstream    = "The platform has removed it."
)

func deprecate(node *yaml.Node, reason string) {
	if yamltext.Has(node, "$ref") {
		annotate(node, "deprecated", true)
	}
	setHead(node, "deprecated", true)
	setHead(node, "x-deprecated-reason", cmp.Or(yamltext.Text(node, "x-deprecated-reason"), reason))
}

// members holds the Go names in one struct.
type members map[string]bool

// newMembers reads the names from properties or parameters, as they now stand in the file.
func newMembers(fields map[string]*yaml.Node) members {
	m := members{"Extra": true, "MarshalJSON": true, "LogValue": true}
	for name, node := range fields {
		m[cmp.Or(yamltext.Text(node, "x-go-name"), name)] = true
		if retired := yamltext.Get(node, "x-retired"); retired != nil {
			for _, shape := range retired.Content {
				m[yamltext.Text(shape, "x-go-name")] = true
			}
		}
	}
	return m
}

func (m members) claim(wireName string) string {
	name := naming.Exported(wireName)
	return m.claimAny(name, name+"Value")
}

// claimAny also avoids the names of getters, whether or not the fields are pointers today.
func (m members) claimAny(candidates ...string) string {
	name := naming.Free(func(name string) bool {
		field, isGetter := strings.CutPrefix(name, "Get")
		return m[name] || m["Get"+name] || isGetter && m[field]
	}, candidates...)
	m[name] = true
	return name
}

func propertyMembers(object *yaml.Node) members {
	fields := map[string]*yaml.Node{}
	for _, name := range yamltext.Keys(yamltext.Get(object, "properties")) {
		fields[name] = yamltext.Get(object, "properties", name)
	}
	return newMembers(fields)
}
