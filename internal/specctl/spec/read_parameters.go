package spec

import (
	"cmp"
	"slices"

	"github.com/computekit/computekit/internal/specctl/pathtext"
)

func (r *reader) readParameters(op *Operation, item, n node) {
	var params []*Field
	for _, entry := range slices.Concat(item.get("parameters").items(), n.get("parameters").items()) {
		entry = r.resolve(entry)
		if !entry.exists() {
			continue
		}
		param := r.readParameter(entry)
		// An operation's own parameter replaces the path's.
		params = slices.DeleteFunc(params, func(p *Field) bool { return p.In == param.In && p.WireName == param.WireName })
		params = append(params, param)
	}
	for _, name := range pathtext.Placeholders(op.Path) {
		i := slices.IndexFunc(params, func(p *Field) bool { return p.In == "path" && p.WireName == name })
		if i < 0 {
			n.failf("no parameter describes {%s}", name)
			continue
		}
		op.PathParams = append(op.PathParams, params[i])
	}
	op.Params = slices.DeleteFunc(params, func(p *Field) bool { return p.In == "path" })
}

func (r *reader) readParameter(n node) *Field {
	asJSON := n.get("content").get("application/json")
	schema := n.get("schema").or(asJSON.get("schema"))
	t := r.readType(schema)
	refine(t, n)
	param := readField(n, schema, n.get("name").text(), t)
	param.Description = cmp.Or(param.Description, schema.get("description").text())
	param.In = choice(n.get("in"), "path", "query", "header")
	param.Required = n.get("required").flag()
	param.Late = n.get("x-late").flag()
	param.Pointer = param.Pointer || t.IsStruct()
	param.Style = readStyle(n, param.In, t)
	if asJSON.exists() {
		param.Style = AsJSON
	}
	param.Comma = param.Style == CommaDelimited
	checkVisible(t, n)
	if !schema.exists() {
		n.failf("needs a schema, or content of type application/json")
	}
	switch {
	case param.In == "path":
		param.Name = param.WireName
		if !slices.Contains([]Kind{String, Secret, Int, Int64, Uint64}, t.Underlying().Kind) || asJSON.exists() {
			n.failf("a path parameter must be an integer or a string")
		}
		if param.Late {
			n.get("x-late").failf("a path parameter cannot be late; a new path is a new operation")
		}
	case !param.Late:
		checkFieldName(param, n)
		if holdsFiles(t) {
			n.failf("a parameter cannot hold files")
		}
		if t.Leaf().Kind == Object && t.Object() == nil && param.Style != AsJSON && param.Style != DeepObject {
			n.failf("objects inside an array or a map need style: deepObject, or content of type application/json")
		}
	}
	return param
}

// Style says how an array or an object is written in a query, a header or a form. Its text is that in struct tags.
type Style string

// The zero Style is OpenAPI's default: exploded in a query or a form, and joined by commas in a header.
const (
	CommaDelimited Style = "comma"
	SpaceDelimited Style = "spaceDelimited"
	PipeDelimited  Style = "pipeDelimited"
	DeepObject     Style = "deepObject"
	Exploded       Style = "explode" // an object in a header or a form
	AsJSON         Style = "json"
)

// readStyle reads style and explode.
func readStyle(n node, in string, t *Type) Style {
	allowed := []Style{"form", "simple"}
	if in == "query" {
		allowed = append(allowed, SpaceDelimited, PipeDelimited, DeepObject)
	}
	style, explode := choice(n.get("style"), allowed...), n.get("explode")
	isObject := t.IsStruct() || t.Underlying().Kind == Map
	switch {
	case style == DeepObject:
		return style
	case !isObject && t.Underlying().Kind != Array:
		return ""
	case explode.flag() && isObject && in == "header":
		return Exploded
	case explode.flag():
		return ""
	case style == SpaceDelimited || style == PipeDelimited:
		if isObject {
			n.get("style").failf("%s is only for arrays", style)
		}
		return style
	case explode.exists():
		return CommaDelimited
	}
	return ""
}
