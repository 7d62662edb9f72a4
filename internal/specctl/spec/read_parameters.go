package spec

import (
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
	schema := n.get("schema")
	t := r.readType(schema)
	refine(t, n)
	param := readField(n, schema, n.get("name").text(), t)
	param.In = choice(n.get("in"), "path", "query", "header")
	param.Required = n.get("required").flag()
	param.Late = n.get("x-late").flag()
	param.Comma = n.get("explode").exists() && !n.get("explode").flag() && t.Underlying().Kind == Array
	choice(n.get("style"), "form", "simple")
	checkVisible(t, n)
	if !schema.exists() {
		n.failf("needs a schema")
	}
	switch {
	case param.In == "path":
		param.Name = param.WireName
		if !slices.Contains([]Kind{String, Secret, Int, Int64, Uint64}, t.Underlying().Kind) {
			n.failf("a path parameter must be an integer or a string")
		}
		if param.Late {
			n.get("x-late").failf("a path parameter cannot be late; a new path is a new operation")
		}
	case !param.Late:
		checkFieldName(param, n)
		if t.Leaf().Kind == Object {
			n.failf("a parameter cannot be an object with properties; declare each as a parameter")
		}
	}
	return param
}
