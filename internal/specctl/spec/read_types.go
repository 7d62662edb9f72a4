package spec

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const schemaPrefix = "#/components/schemas/"

var (
	timeEncodings     = []string{"zoneless", "micro-time", "unix", "unix-milli", "unix-nano"}
	durationEncodings = []string{"nanoseconds", "seconds", "duration-text"}
)

// readType reads a schema that is written in place or refers to a component.
func (r *reader) readType(n node) *Type {
	if n.get("x-raw").flag() {
		return &Type{Kind: Raw}
	}
	if custom := readGoType(n); custom != nil {
		// Only a scalar's kind still matters, as that says whether it can stand in a path.
		return &Type{Kind: kindOf(n.get("type").text(), customKinds, Any), Custom: custom}
	}
	t := r.readShape(n)
	refine(t, n)
	return t
}

var customKinds = map[string]Kind{"string": String, "integer": Int, "number": Float, "boolean": Bool}

func readGoType(n node) *GoType {
	name, imported := n.get("x-go-type"), n.get("x-go-type-import")
	if !name.exists() {
		if imported.exists() {
			imported.failf("needs x-go-type beside it")
		}
		return nil
	}
	if !goTypeName.MatchString(name.text()) {
		name.failf("%q is not a Go type such as netip.Addr or []uint16", name.text())
	}
	if imported.exists() && imported.get("path").text() == "" {
		imported.failf("needs path")
	}
	for _, key := range []string{"x-secret", "x-encoding", "x-enum-varnames"} {
		if n.get(key).exists() {
			n.get(key).failf("cannot be combined with x-go-type")
		}
	}
	return &GoType{name.at, name.text(), imported.get("path").text(), imported.get("name").text()}
}

var goTypeName = regexp.MustCompile(`^[\pL\d_.*\[\], {}]+$`)

func (r *reader) readShape(n node) *Type {
	if ref := n.get("$ref"); ref.exists() {
		name, isSchema := strings.CutPrefix(ref.text(), schemaPrefix)
		if schema := r.api.schemas[name]; isSchema && schema != nil {
			return &Type{Kind: Named, Schema: schema}
		}
		if r.target(ref).exists() {
			ref.failf("%q is not a schema", ref.text())
		}
		return &Type{Kind: Any}
	}
	if all := n.get("allOf"); all.exists() {
		if members := all.items(); len(members) == 1 {
			return r.readType(members[0])
		}
		all.failf("must have exactly one element, except in a component that is an object")
		return &Type{Kind: Any}
	}
	if union := n.get("oneOf").or(n.get("anyOf")); union.exists() {
		union.failf("a union must be a named component, or have x-raw: true")
		return &Type{Kind: Any}
	}
	if len(n.get("properties").entries()) > 0 {
		n.failf("an object with properties must be a named component")
		return &Type{Kind: Any}
	}
	switch n.get("type").text() {
	case "array":
		return &Type{Kind: Array, Elem: r.readElement(n.get("items"))}
	case "object":
		if values := valuesOf(n); values != nil {
			return &Type{Kind: Map, Elem: r.readElement(*values)}
		}
		return &Type{Kind: Map, Elem: &Type{Kind: Any}}
	}
	return readScalar(n)
}

func (r *reader) readElement(n node) *Type {
	t := r.readType(n)
	t.Pointer = n.get("x-go-pointer").flag()
	return t
}

// valuesOf returns the schema of a map's values, or nil if n does not say that it is a map.
func valuesOf(n node) *node {
	values := n.get("additionalProperties")
	if values.is(yaml.MappingNode) || values.flag() {
		return &values
	}
	return nil
}

func readScalar(n node) *Type {
	format := n.get("format").text()
	t := &Type{Format: format}
	switch n.get("type").text() {
	case "boolean":
		t.Kind = Bool
	case "number":
		t.Kind = Float
	case "integer":
		t.Kind = kindOf(format, map[string]Kind{"int64": Int64, "uint64": Uint64}, Int)
	case "string":
		t.Kind = kindOf(format, stringFormats, String)
		t.Quoted = t.Kind == Int || t.Kind == Int64 || t.Kind == Uint64 || t.Kind == Float
		t.Base64 = t.Kind == Bytes
	default:
		return t
	}
	t.Enum = n.get("enum").texts()
	return t
}

var stringFormats = map[string]Kind{
	"int32": Int, "int64": Int64, "uint64": Uint64, "double": Float, "date-time": Time, "byte": Bytes, "binary": Binary,
}

func kindOf(format string, kinds map[string]Kind, otherwise Kind) Kind {
	if kind, ok := kinds[format]; ok {
		return kind
	}
	return otherwise
}

// refine applies x-secret and x-encoding. On an array or a map they describe its elements.
func refine(t *Type, n node) {
	for t.Elem != nil {
		t = t.Elem
	}
	if secret := n.get("x-secret"); secret.flag() {
		if t.Kind == String || t.Kind == Bytes || t.Kind == Secret {
			t.Kind = Secret
		} else {
			secret.failf("only a string or bytes, written in place, can be a secret")
		}
	}
	key := n.get("x-encoding")
	encoding := choice(key, slices.Concat(timeEncodings, durationEncodings)...)
	if encoding == "" {
		return
	}
	isText := t.Kind == Time || t.Kind == String
	isNumber := t.Kind == Int || t.Kind == Int64 || t.Kind == Uint64 || t.Kind == Float
	switch wantsText := encoding == "zoneless" || encoding == "micro-time" || encoding == "duration-text"; {
	case wantsText && !isText:
		key.failf("%s needs a string, written in place", encoding)
	case !wantsText && !isNumber:
		key.failf("%s needs a number, written in place", encoding)
	}
	*t = Type{Kind: Duration, Encoding: encoding, Pointer: t.Pointer}
	if slices.Contains(timeEncodings, encoding) {
		t.Kind = Time
	}
}
