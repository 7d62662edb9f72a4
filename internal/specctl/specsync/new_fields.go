package specsync

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// An owner is the object that a property is written into.
type owner struct {
	name string
	// sent is true if a request can carry it, and multipart if it is the form of one.
	sent, multipart bool
}

func (e *editor) addProperty(object *yaml.Node, holder owner, field *wire.Field, members members) {
	// A required field is always sent, and a server may refuse one that is read-only.
	if field.Required && (!field.ReadOnly || !holder.sent) {
		require(object, field.Name)
	}
	node := e.newProperty(holder, field, members.claim(field.Name))
	yamltext.Add(yamltext.Ensure(object, "properties", yamltext.Block()), field.Name, node)
}

func require(object *yaml.Node, name string) {
	if !yamltext.Has(object, "required") {
		setBefore(object, "required", []string{name}, "properties")
	} else {
		yamltext.Append(object, "required", name)
	}
}

func (e *editor) newProperty(holder owner, field *wire.Field, goName string) *yaml.Node {
	var node *yaml.Node
	if holder.multipart && holdsFile(field.Schema) {
		node = e.newFile(field.Schema)
	} else {
		node = e.newSchema(field.Schema, holder.name+goName)
	}
	sendsNull := field.Nullable && field.Required && holder.sent
	if field.Nullable && !field.Schema.NeedsName() || sendsNull {
		annotate(node, "nullable", true)
	}
	setDefault(node, field)
	if goName != field.Name {
		annotate(node, "x-go-name", goName)
	}
	if holder.sent && !field.ReadOnly {
		markSent(node, field)
	} else if field.Nullable && zeroIsAValue(field.Schema) {
		annotate(node, "x-go-pointer", true)
	}
	e.proposeSecret(node, holder.name+"."+field.Name, field)
	if field.Deprecated {
		deprecate(node, deprecatedUpstream)
	}
	return node
}

// setDefault leaves out the default of an object, which only a doc comment would show.
func setDefault(node *yaml.Node, field *wire.Field) {
	leaf := cmp.Or(field.Schema.Items, field.Schema)
	if field.Default != nil && isScalar(leaf) && fits(field.Default, field.Schema) {
		annotate(node, "default", field.Default)
	}
}

// zeroIsAValue reports whether a schema is a boolean, a number that may be 0, or an enum that lists "".
func zeroIsAValue(schema *wire.Schema) bool {
	if schema.Type != "integer" && schema.Type != "number" && !drift.IsNumberFormat(ourFormat(schema)) {
		return schema.Type == "boolean" || slices.Contains(schema.Enum, "")
	}
	least, limited := schema.Limits["minimum"].(float64)
	return !limited || least < 0 || least == 0 && schema.Limits["exclusiveMinimum"] == nil
}

// markSent adds what a field needs so that a caller can send every value, and need not know a required one's default.
func markSent(node *yaml.Node, field *wire.Field) {
	schema := field.Schema
	mayBeLeftOut := !field.Required || field.Default != nil
	sendsNull := field.Required && field.Nullable && field.In == "" && schema.Type != "" && !schema.IsStruct()
	if zeroIsAValue(schema) && mayBeLeftOut || sendsNull {
		annotate(node, "x-go-pointer", true)
	}
	isPlain := isScalar(schema) && !slices.Contains([]string{"date-time", "byte"}, ourFormat(schema))
	if field.Required && field.Default != nil && isPlain && fits(field.Default, schema) {
		annotate(node, "x-send-default", true)
	}
}

var (
	secretName = regexp.MustCompile(`(Password|Passphrase|Secret|Token|(API|Private|Secret|Access|Signing)Key)$`)
	// A token that says where a list goes on, or which request is meant, grants nothing.
	harmlessToken = regexp.MustCompile(
		`(Page|Next|Continuation|Continue|Pagination|Starting|Sync|Idempotency|Client)Token$`)
)

// proposeSecret marks a string whose format or name says that it is a credential.
func (e *editor) proposeSecret(node *yaml.Node, location string, field *wire.Field) {
	schema, name := field.Schema, naming.Exported(field.Name)
	if schema.Type != "string" || schema.NeedsName() || len(schema.Enum) > 0 || field.Default != nil ||
		schema.Format != "" && schema.Format != "password" {
		return
	}
	if schema.Format == "password" || strings.EqualFold(schema.Name, "password") ||
		secretName.MatchString(name) && !harmlessToken.MatchString(name) {
		annotate(node, "x-secret", true)
		e.propose(node, location, "x-secret is proposed")
	}
}

// isTypable reports whether a parameter of ours can have the type of one of upstream's. If not, ours is a string.
func isTypable(parameter *wire.Field) bool {
	schema := parameter.Schema
	switch leaf := cmp.Or(schema.Items, schema.Values, schema); {
	case parameter.In == "path":
		return schema.Type == "integer" || schema.Type == "string" && schema.Format != "date-time"
	case parameter.Style == jsonType, parameter.Style == "deepObject" && schema.Type == "object":
		return true
	case schema.Type == "object":
		isNested := func(field *wire.Field) bool { return !isScalar(cmp.Or(field.Schema.Items, field.Schema)) }
		return !slices.ContainsFunc(schema.Fields(), isNested) && (schema.Values == nil || isScalar(leaf))
	default:
		return isScalar(leaf) || scalarUnions[leaf.Type] != "" || schema.Items != nil && takesAnything(leaf)
	}
}

func (e *editor) parameterSchema(parameter *wire.Field, hint string) *yaml.Node {
	if !isTypable(parameter) {
		return yamltext.Flow("type", "string")
	}
	node := e.newSchema(parameter.Schema, hint+naming.Exported(parameter.Name))
	setDefault(node, parameter)
	return node
}

func (e *editor) newParameter(parameter *wire.Field, hint string, members members) *yaml.Node {
	node := yamltext.Flow("name", parameter.Name, "in", parameter.In)
	if parameter.Required {
		yamltext.Set(node, "required", true)
	}
	if schema := e.parameterSchema(parameter, hint); parameter.Style == jsonType {
		yamltext.Set(node, "content", yamltext.Flow(jsonType, yamltext.Flow("schema", schema)))
	} else {
		yamltext.Set(node, "schema", schema)
	}
	if name := members.claim(parameter.Name); name != parameter.Name {
		yamltext.Set(node, "x-go-name", name)
	}
	if isTypable(parameter) {
		setStyle(node, parameter)
		markSent(node, parameter)
	}
	e.proposeSecret(node, parameter.Place.String(), parameter)
	if parameter.Deprecated {
		deprecate(node, deprecatedUpstream)
	}
	return node
}

// setStyle says how a parameter's items or members are written, unless that is the default.
func setStyle(node *yaml.Node, parameter *wire.Field) {
	style := map[string]string{" ": "spaceDelimited", "|": "pipeDelimited"}[parameter.Separator]
	if parameter.Style == "deepObject" {
		style = parameter.Style
	}
	if style != "" {
		setBefore(node, "style", style, "explode", "schema")
	}
	switch {
	case parameter.Separator != "", parameter.Style == "not exploded":
		setBefore(node, "explode", false, "schema")
	case parameter.Style == "deepObject", parameter.Style == "exploded":
		setBefore(node, "explode", true, "schema")
	}
}
