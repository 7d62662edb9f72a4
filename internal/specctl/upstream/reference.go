package upstream

import (
	"fmt"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A builder makes a Document from trees. It does not use kin-openapi's loader, which refuses or misreads
// several real upstreams, and whose cost grows faster than a document's size.
type builder struct {
	doc    *Document
	origin origin
	parser *treeParser
	files  map[string]*file
	// named holds the component that stands for each schema that is referred to, by file and pointer.
	named map[string]*openapi3.SchemaRef
	// unbuilt queues those components, so a long chain of references needs no deep recursion.
	unbuilt []unbuiltSchema
	// expanded counts the values built again for each use of a shared parameter, body, response or path.
	expanded int
	schemas  int
	err      error

	swagger    bool // Swagger 2
	jsonSchema bool // OpenAPI 3.1, where keys beside a $ref count
	kubernetes bool
}

type unbuiltSchema struct {
	from *node
	into *openapi3.Schema
}

func newBuilder(doc *Document, from origin, parser *treeParser) *builder {
	return &builder{
		doc: doc, origin: from, parser: parser, files: map[string]*file{}, named: map[string]*openapi3.SchemaRef{},
	}
}

func (b *builder) addFile(name string, tree any) *file {
	b.files[name] = &file{name: name, main: name == b.origin.name, tree: tree, failure: &b.err}
	return b.files[name]
}

func isReference(n *node) bool {
	object, _ := n.value.(map[string]any)
	_, ok := object["$ref"].(string)
	return ok
}

// follow returns what n stands for. After a fault, that is an absent node.
func (b *builder) follow(n *node) *node {
	for hops := 0; isReference(n); hops++ {
		ref := n.get("$ref")
		b.spend(n, weight(ref.text()))
		target, err := b.lookup(n.file, ref.text())
		if err == nil && hops == maxHops {
			err = fmt.Errorf("it is part of a loop, or of a chain of more than %d references", maxHops)
		}
		if err != nil {
			n.failf("cannot follow the reference %.200q: %w", ref.text(), err)
			return &node{file: n.file}
		}
		n = target
	}
	return n
}

// expand follows a reference to a mapping that is built anew at each use.
func (b *builder) expand(n *node) *node {
	target := b.follow(n)
	target.mustBeObject()
	if target != n {
		b.spend(n, countValues(target.value))
	}
	if b.err != nil {
		return &node{file: n.file}
	}
	return target
}

func (b *builder) spend(n *node, values int) {
	b.expanded += values
	if b.expanded > maxValues {
		n.failf("references expand to more than the limit of %d values", maxValues)
	}
}

var pointerUnescaper = strings.NewReplacer("~1", "/", "~0", "~")

func (b *builder) lookup(from *file, ref string) (*node, error) {
	if b.err != nil {
		return nil, b.err
	}
	address, pointer, _ := strings.Cut(ref, "#")
	if address != "" {
		var err error
		if from, err = b.neighbour(from, address); err != nil {
			return nil, err
		}
	}
	if unescaped, err := url.PathUnescape(pointer); err == nil {
		pointer = unescaped
	}
	n := from.root()
	if pointer == "" {
		return n, nil
	}
	for token := range strings.SplitSeq(strings.TrimPrefix(pointer, "/"), "/") {
		if list, ok := n.value.([]any); ok {
			if i, err := strconv.Atoi(token); err == nil && i >= 0 && i < len(list) {
				n = n.item(i, list[i])
				continue
			}
		} else if _, ok := n.value.(map[string]any); ok {
			n = n.get(pointerUnescaper.Replace(token))
			if n.present {
				continue
			}
		}
		return nil, fmt.Errorf("there is no %.60q there (is the file cut short?)", token)
	}
	return n, nil
}

func (b *builder) neighbour(from *file, address string) (*file, error) {
	ref, err := url.Parse(address)
	if err != nil {
		return nil, withoutURL(err)
	}
	name, err := b.origin.locate(from.name, ref)
	if err != nil {
		return nil, err
	}
	if known := b.files[name]; known != nil {
		return known, nil
	}
	if len(b.files) > maxNeighbours {
		return nil, fmt.Errorf("the document refers to more than the limit of %d files", maxNeighbours)
	}
	data, err := b.origin.read(name)
	if err != nil {
		return nil, err
	}
	trees, err := b.parser.parse(data)
	if err != nil {
		return nil, err
	}
	if len(trees) > 1 {
		return nil, fmt.Errorf("the file holds %d documents, not one", len(trees))
	}
	return b.addFile(name, trees[0]), nil
}

// declare registers a document's own schemas before any is used, so that they keep their names.
func (b *builder) declare(schemas *node) {
	for name, n := range schemas.members() {
		if !isReference(n) {
			b.component(n, name)
		}
	}
	for name, n := range schemas.members() {
		if isReference(n) {
			if ref := b.component(b.follow(n), name); ref.Ref != schemaPrefix+pointerEscaper.Replace(name) {
				b.doc.Components.Schemas[name] = ref
			}
		}
	}
}

// component returns a reference to the schema at n, which takes the given name if it has none yet.
func (b *builder) component(n *node, name string) *openapi3.SchemaRef {
	key := n.file.name + n.pointer()
	if b.named[key] == nil {
		if b.doc.Components.Schemas[name] != nil {
			name += "_" + strconv.Itoa(len(b.named))
		}
		for b.doc.Components.Schemas[name] != nil {
			name += "_"
		}
		schema := &openapi3.Schema{}
		b.doc.Components.Schemas[name] = schema.NewRef()
		b.named[key] = openapi3.NewSchemaRef(schemaPrefix+pointerEscaper.Replace(name), schema)
		b.unbuilt = append(b.unbuilt, unbuiltSchema{from: n, into: schema})
	}
	return new(*b.named[key])
}

// referredSchema names a schema that was not declared after its key, or else its file.
func (b *builder) referredSchema(n *node) *openapi3.SchemaRef {
	target := b.follow(n)
	name := target.key
	if target.parent == nil {
		name, _, _ = strings.Cut(path.Base(target.file.name), ".")
	}
	return b.component(target, name)
}

// finish builds the queued components.
func (b *builder) finish() (*Document, error) {
	for i := 0; i < len(b.unbuilt) && b.err == nil; i++ {
		next := b.unbuilt[i]
		b.spend(next.from, countValues(next.from.value)) // It may lie inside another, and so be built twice.
		*next.into = *b.inlineSchema(next.from)
	}
	visits := map[*openapi3.Schema]bool{}
	for _, next := range b.unbuilt {
		if b.err == nil && !composesFinitely(next.into, visits, 0) {
			next.from.failf("the schema is composed of itself, or of more than %d levels, through allOf, oneOf or anyOf",
				maxDepth)
		}
	}
	if b.err != nil {
		return nil, b.err
	}
	return b.doc, nil
}

// composesFinitely reports whether a schema flattens without a loop. In finished, false marks a visit under way.
func composesFinitely(schema *openapi3.Schema, finished map[*openapi3.Schema]bool, depth int) bool {
	if done, seen := finished[schema]; seen || depth > maxDepth {
		return done
	}
	finished[schema] = false
	for _, parts := range []openapi3.SchemaRefs{schema.AllOf, schema.OneOf, schema.AnyOf} {
		for _, part := range parts {
			if !composesFinitely(part.Value, finished, depth+1) {
				return false
			}
		}
	}
	finished[schema] = true
	return true
}
