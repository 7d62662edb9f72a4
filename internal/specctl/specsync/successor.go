package specsync

import (
	"cmp"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// supersede frees an operation's signature for a change. The released method stays, deprecated, under a label on
// the same route. The operation stays where it is, and its name gains a suffix that says what is different.
func (e *editor) supersede(op *wire.Operation, suffix string) {
	if e.retired[op] != nil {
		return
	}
	node, item, paths := e.locate(op.Place), e.pathItem(op.Place), yamltext.Get(e.file.Root, "paths")
	released := e.spec.Operation(op.ID)
	method := e.claimMethod(released.Service, e.firstName(released)+suffix, released.Name+suffix)

	old := yamltext.Clone(node)
	deprecate(old, "The platform has changed this route. Use "+method+".")
	e.retired[op] = old
	yamltext.Set(node, "operationId", released.Service+"."+method)
	if pagination := e.own(node, "x-pagination"); yamltext.Has(pagination, "method") {
		yamltext.Set(pagination, "method", e.claim(released.Service+".", released.Pagination.Method+suffix))
	}

	oldItem := yamltext.Block(strings.ToLower(op.Method), old)
	if inherited := yamltext.Get(item, "parameters"); inherited != nil {
		yamltext.Insert(oldItem, 0, "parameters", yamltext.Clone(inherited))
	}
	key := naming.Free(func(key string) bool { return yamltext.Has(paths, key) }, released.Target()+"#"+released.Name)
	yamltext.Insert(paths, slices.Index(yamltext.Keys(paths), op.Path)+1, key, oldItem)
}

// firstName returns what op was called before any successor took its place, so that suffixes do not pile up.
func (e *editor) firstName(op *spec.Operation) string {
	name := op.Name
	for _, other := range e.spec.Operations {
		retired := other.Deprecation.Deprecated && other.Label != ""
		sameRoute := other.Service == op.Service && other.Method == op.Method && other.Path == op.Path
		if retired && sameRoute && strings.HasPrefix(name, other.Name) {
			name = other.Name
		}
	}
	return name
}

func typeWord(schema *wire.Schema) string {
	if schema.Values != nil {
		return "Map"
	}
	words := map[string]string{
		"array": "List", "object": "Object", "string": "String", "integer": "Int", "number": "Float", "boolean": "Bool",
	}
	return cmp.Or(words[schema.Type], "Value")
}

// typeName is like typeWord, but says which object a type is or holds, as in "OrderList".
func (e *editor) typeName(schema *wire.Schema) string {
	name := func(s *wire.Schema) string {
		if s.Name == "" || !s.IsStruct() {
			return typeWord(s)
		}
		return cmp.Or(e.components[s], naming.Schema(s.Name)[0])
	}
	if element := cmp.Or(schema.Items, schema.Values); element != nil && !schema.IsStruct() {
		return name(element) + typeWord(schema)
	}
	return name(schema)
}
