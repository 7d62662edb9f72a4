package drift

import (
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
)

// direction says which way a value travels, as seen by the client. It decides what is breaking.
type direction uint8

const (
	sent direction = 1 << iota
	received
	bothWays = sent | received
)

// waysOf returns the ways in which a property can travel.
func waysOf(field *wire.Field) direction {
	switch {
	case field.ReadOnly:
		return received
	case field.WriteOnly:
		return sent
	}
	return bothWays
}

// link leads to what a schema holds, for values that travel in these ways.
type link struct {
	pair
	ways direction
}

// use is how a place is reached.
type use struct {
	direction direction
	// list is called only for a place that changed, which keeps the comparison linear.
	list func() []string
}

func (u use) sent() bool     { return u.direction&sent != 0 }
func (u use) received() bool { return u.direction&received != 0 }

// of narrows a schema's use to that of one of its properties.
func (u use) of(field *wire.Field) use { return use{u.direction & waysOf(field), u.list} }

func (u use) operations() []string {
	if u.list == nil {
		return nil
	}
	return u.list()
}

// usage is the graph of what holds what. Its nodes are pairs in a diff, so that a schema that was split blames only
// the operations on the changed side, and our own schemas in a check, where upstream may have no routes.
type usage struct {
	parents   map[pair][]pair
	children  map[pair][]link
	roots     map[pair][]*wire.Operation
	direction map[pair]direction
}

func newUsage() *usage {
	return &usage{
		parents: map[pair][]pair{}, children: map[pair][]link{},
		roots: map[pair][]*wire.Operation{}, direction: map[pair]direction{},
	}
}

func (u *usage) addRoot(node pair, op *wire.Operation, way direction) {
	u.roots[node] = append(u.roots[node], op)
	u.direction[node] |= way
}

func (u *usage) addEdge(parent pair, child link) {
	u.parents[child.pair] = append(u.parents[child.pair], parent)
	u.children[parent] = append(u.children[parent], child)
}

// spread passes each root's direction on to all that it holds.
func (u *usage) spread() {
	queue := slices.Collect(maps.Keys(u.roots))
	for i := 0; i < len(queue); i++ {
		for _, child := range u.children[queue[i]] {
			if way := u.direction[queue[i]] & child.ways; u.direction[child.pair]&way != way {
				u.direction[child.pair] |= way
				queue = append(queue, child.pair)
			}
		}
	}
}

// reaching returns the operations that lead to node.
func (u *usage) reaching(node pair, budget *wire.Budget) []*wire.Operation {
	var operations []*wire.Operation
	queue, seen := []pair{node}, map[pair]bool{node: true}
	for i := 0; i < len(queue) && budget.Spend(1+len(u.parents[queue[i]])); i++ {
		operations = append(operations, u.roots[queue[i]]...)
		for _, parent := range u.parents[queue[i]] {
			if !seen[parent] {
				seen[parent] = true
				queue = append(queue, parent)
			}
		}
	}
	return operations
}

// traceOurs builds the graph of our own spec.
func (c *comparison) traceOurs() {
	seen := map[*wire.Schema]bool{}
	var visit func(*wire.Schema)
	visit = func(schema *wire.Schema) {
		if seen[schema] {
			return
		}
		seen[schema] = true
		for _, child := range schema.Children() {
			c.usage.addEdge(pair{before: schema}, link{pair{before: child}, bothWays})
			visit(child)
		}
	}
	for _, op := range c.before.Operations {
		for schema, way := range schemasOf(op) {
			c.usage.addRoot(pair{before: schema}, op, way)
			visit(schema)
		}
	}
	c.usage.spread()
}

// schemasOf yields the schemas that op names itself.
func schemasOf(op *wire.Operation) iter.Seq2[*wire.Schema, direction] {
	return func(yield func(*wire.Schema, direction) bool) {
		for _, parameter := range op.Parameters {
			if !yield(parameter.Schema, sent) {
				return
			}
		}
		for _, body := range []*wire.Body{op.Request, op.Sends} {
			if body != nil && body.Schema != nil && !yield(body.Schema, sent) {
				return
			}
		}
		for _, body := range op.Responses {
			if body.Schema != nil && !yield(body.Schema, received) {
				return
			}
		}
	}
}

func (c *comparison) useOf(node pair) use {
	way := c.usage.direction[node]
	// A model with no route may travel either way, unless its description has routes and leaves it out of them.
	if way == 0 && (c.ours || len(c.before.Operations) == 0) {
		way = bothWays
	}
	return use{way, sync.OnceValue(func() []string {
		return c.useBy(way, c.usage.reaching(node, &c.budget)...).operations()
	})}
}

func (c *comparison) useBy(way direction, operations ...*wire.Operation) use {
	return use{way, func() []string {
		names := make([]string, len(operations))
		for i, op := range operations {
			names[i] = op.Place.String()
			if c.ours && op.ID != "" {
				names[i] = op.ID
			}
		}
		return names
	}}
}
