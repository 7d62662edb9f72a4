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
	case schema.IsUnion() && slices.ContainsFunc(schema.Variants, takesAnything):
		e.cannotExpress(schema.Place, "it is left free-form, since one of its variants is")
		return yamltext.Flow()
	case schema.NeedsName():
		if name := e.components[schema]; name != "" && !e.isEnvelope(name) {
			return reference(name)
		}
		return reference(e.newComponent(schema, hint))
	case depth > wire.MaxNesting:
		e.cannotExpress(schema.Place, "it holds itself with no object in between, so it is free-form from level %d", depth)
		return yamltext.Flow()
	case schema.Type == "":
		return yamltext.Flow()
	}
	if schema.Format == "binary" {
		e.cannotExpress(schema.Place, "it is binary but not in a multipart form, so it is taken to be in base64")
	}
	node := yamltext.Flow("type", schema.Type)
	if format := ourFormat(schema); format != "" {
		yamltext.Set(node, "format", format)
	}
	if schema.Items != nil {
		yamltext.Set(node, "items", e.newElement(schema, schema.Items, elementHint(hint, "Item"), depth))
	}
	if schema.Values != nil {
		yamltext.Set(node, "additionalProperties", e.newElement(schema, schema.Values, elementHint(hint, "Value"), depth))
	}
	e.setConstraints(node, schema)
	return node
}

func takesAnything(schema *wire.Schema) bool { return schema.Type == "" && !schema.IsUnion() }

// newElement writes the items of an array or the values of a map, as pointers if null is one of them.
func (e *editor) newElement(holder, element *wire.Schema, hint string, depth int) *yaml.Node {
	node := e.nestedSchema(element, hint, depth+1)
	if holder.NullElements && (isScalar(element) || element.NeedsName()) {
		annotate(node, "nullable", true)
		annotate(node, "x-go-pointer", true)
	}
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

func (e *editor) setConstraints(node *yaml.Node, schema *wire.Schema) {
	if len(schema.Enum) > 0 {
		yamltext.Set(node, "enum", schema.Enum)
	}
	for _, key := range slices.Sorted(maps.Keys(schema.Limits)) {
		e.setLimit(node, schema.Place, key, schema.Limits[key])
	}
}

func (e *editor) setLimit(node *yaml.Node, place *wire.Place, key string, value any) {
	if pattern, ok := value.(string); ok {
		if _, err := regexp.Compile(pattern); err != nil {
			e.cannotExpress(place, "Go cannot compile its pattern, which is kept and not enforced")
		}
	}
	yamltext.Set(node, key, value)
}

func (e *editor) isEnvelope(name string) bool {
	schema := e.spec.Schema(name)
	return schema != nil && schema.Envelope
}

var scalarUnions = map[string]string{"integer|string": "IntOrString", "number|string": "NumberOrString"}

// newComponent adds a named schema, and those that it needs, and returns its name.
func (e *editor) newComponent(schema *wire.Schema, hint string) string {
	candidates := []string{hint, hint + "Info"}
	switch shared := scalarUnions[schema.Type]; {
	case schema.Name != "":
		candidates = naming.Schema(schema.Name)
	case shared != "" && len(schema.Enum)+len(schema.Limits)+len(schema.Rules) == 0:
		if yamltext.Has(e.schemas(), shared, "oneOf") {
			return shared
		}
		candidates = []string{shared}
	}
	name, node := e.claim("", candidates...), yamltext.Block()
	e.components[schema] = name
	yamltext.Add(e.schemas(), name, node)
	switch {
	case schema.IsUnion():
		e.fillUnion(node, name, schema)
	case strings.Contains(schema.Type, "|"):
		e.fillScalarUnion(node, name, schema)
	default:
		yamltext.Set(node, "type", schema.Type)
	}
	if format := ourFormat(schema); format != "" && len(schema.Enum) == 0 {
		yamltext.Set(node, "format", format)
	}
	if schema.Name != "" {
		yamltext.Set(node, "x-upstream-name", schema.Name)
	}
	e.fillComponent(node, owner{name: name, sent: e.sent[schema]}, schema)
	return name
}

// fillComponent writes a component's limits, constants and properties.
func (e *editor) fillComponent(node *yaml.Node, holder owner, schema *wire.Schema) {
	if schema.Deprecated {
		deprecate(node, deprecatedUpstream)
	}
	e.setConstraints(node, schema)
	for _, value := range schema.Enum {
		if schema.Type == "string" {
			e.nameConstant(node, holder.name, value, schema.Enum)
		}
	}
	members := newMembers(nil)
	for _, field := range schema.Fields() {
		e.addProperty(node, holder, field, members)
	}
	if schema.IsStruct() && schema.Values != nil {
		yamltext.Set(node, "additionalProperties", e.newSchema(schema.Values, holder.name+"Value"))
		e.cannotExpress(schema.Place, "the members besides its properties are in Extra, and not typed")
	}
}

func (e *editor) nameConstant(node *yaml.Node, enum string, value any, values []any) {
	texts := make([]string, len(values))
	for i, other := range values {
		texts[i] = wire.Text(other)
	}
	yamltext.Append(node, "x-enum-varnames", e.claim(enum, naming.EnumValue(wire.Text(value), texts)...))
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
