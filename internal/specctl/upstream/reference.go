package upstream

import (
	"fmt"
	"net/url"
	"path"
	"strconv"
	"strings"
)

// The loader resolves only references to the components of one document. Any other is followed here first: the
// loader would open files without our limits, and takes an operation that is a reference for an empty one.

// A component is a schema that is declared or referred to.
type component struct {
	name   string
	source *node
	// values is the size of its source.
	values int
}

func (p *preparer) addFile(name string, tree any) *file {
	p.files[name] = &file{name: name, main: name == p.origin.name, tree: tree, failure: &p.err}
	return p.files[name]
}

func isReference(n *node) bool {
	object, _ := n.value.(map[string]any)
	_, ok := object["$ref"].(string)
	return ok
}

// follow returns what n stands for. After a fault, that is an absent node.
func (p *preparer) follow(n *node) *node {
	for hops := 0; isReference(n); hops++ {
		ref := n.get("$ref")
		p.spend(n, weight(ref.text()))
		target, err := p.lookup(n.file, ref.text())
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

// expand follows a reference to a mapping that is copied to each use.
func (p *preparer) expand(n *node) *node {
	target := p.follow(n)
	target.mustBeObject()
	if target != n {
		p.spend(n, countValues(target.value))
	}
	if p.err != nil {
		return &node{file: n.file}
	}
	return target
}

func (p *preparer) spend(n *node, values int) {
	p.expanded += values
	if p.expanded > maxValues {
		n.failf("references expand to more than the limit of %d values", maxValues)
	}
}

var pointerUnescaper = strings.NewReplacer("~1", "/", "~0", "~")

func (p *preparer) lookup(from *file, ref string) (*node, error) {
	if p.err != nil {
		return nil, p.err
	}
	address, pointer, _ := strings.Cut(ref, "#")
	if address != "" {
		var err error
		if from, err = p.neighbour(from, address); err != nil {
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

func (p *preparer) neighbour(from *file, address string) (*file, error) {
	ref, err := url.Parse(address)
	if err != nil {
		return nil, withoutURL(err)
	}
	name, err := p.origin.locate(from.name, ref)
	if err != nil {
		return nil, err
	}
	if known := p.files[name]; known != nil {
		return known, nil
	}
	if len(p.files) > maxNeighbours {
		return nil, fmt.Errorf("the document refers to more than the limit of %d files", maxNeighbours)
	}
	data, err := p.origin.read(name)
	if err != nil {
		return nil, err
	}
	trees, err := p.parser.parse(data)
	if err != nil {
		return nil, err
	}
	if len(trees) > 1 {
		return nil, fmt.Errorf("the file holds %d documents, not one", len(trees))
	}
	return p.addFile(name, trees[0]), nil
}

// declare registers a document's own schemas before any is used, so that they keep their names.
func (p *preparer) declare(schemas *node) {
	for name, n := range schemas.members() {
		p.kubernetes = p.kubernetes || strings.HasPrefix(name, "io.k8s.")
		if !isReference(n) {
			p.component(n, name)
		}
	}
	for name, n := range schemas.members() {
		if isReference(n) {
			if target := p.component(p.follow(n), name); target.name != name {
				p.schemas[name] = map[string]any{"$ref": schemaRef(target.name)}
			}
		}
	}
}

// component returns the one for the schema at n, which takes the given name if it has none yet.
func (p *preparer) component(n *node, name string) *component {
	key := n.file.name + n.pointer()
	if p.named[key] == nil {
		if p.schemas[name] != nil {
			name += "_" + strconv.Itoa(len(p.named))
		}
		for p.schemas[name] != nil {
			name += "_"
		}
		c := &component{name: name, source: n, values: countValues(n.value)}
		p.spend(n, c.values) // It may lie inside another, and so be copied twice.
		p.schemas[name], p.named[key], p.queue = true, c, append(p.queue, c)
	}
	return p.named[key]
}

// revisitsPerValue is how many values the loader can visit again for the cost of copying one.
const revisitsPerValue = 32

// referredSchema names a schema that was not declared after its key, or else its file.
func (p *preparer) referredSchema(n *node) map[string]any {
	target := p.follow(n)
	name := target.key
	if target.parent == nil {
		name, _, _ = strings.Cut(path.Base(target.file.name), ".")
	}
	c := p.component(target, name)
	p.spend(n, c.values/revisitsPerValue) // The loader walks a schema again for each reference to it.
	return map[string]any{"$ref": schemaRef(c.name)}
}

func (p *preparer) prepareQueued() {
	for i := 0; i < len(p.queue) && p.err == nil; i++ {
		p.schemas[p.queue[i].name] = p.inlineSchema(p.queue[i].source)
	}
}
