package drift

import (
	"maps"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
)

// pair is a schema and the one that stands in its place on the other side.
type pair struct{ before, after *wire.Schema }

// pairRoot pairs the schemas at one place in an operation.
func (c *comparison) pairRoot(before, after *wire.Schema, op *wire.Operation, way direction) {
	if c.pair(before, after) && !c.ours {
		c.usage.addRoot(pair{before, after}, op, way)
	}
}

// pair records that two schemas correspond, and so do those inside them. It declines if they are of different types.
func (c *comparison) pair(before, after *wire.Schema) bool {
	var queue []pair
	add := func(node pair) bool {
		if node.before == nil || node.after == nil || !c.pairs[node] && !c.sameType(node.before, node.after) {
			return false
		}
		if !c.pairs[node] {
			if c.counterparts[node.before] == nil {
				c.paired = append(c.paired, node.before)
			}
			c.counterparts[node.before] = append(c.counterparts[node.before], node.after)
			c.pairs[node], c.taken[node.after], queue = true, true, append(queue, node)
		}
		return true
	}
	ok := add(pair{before, after})
	for i := 0; i < len(queue) && c.budget.Spend(wire.Cost(queue[i].before, queue[i].after)); i++ {
		for _, child := range c.inside(queue[i].before, queue[i].after) {
			if add(child.pair) && !c.ours {
				c.usage.addEdge(queue[i], child)
			}
		}
	}
	return ok
}

// inside returns what stands in the same place within two schemas. Either side may be nil.
func (c *comparison) inside(before, after *wire.Schema) (inner []link) {
	variants, _, _ := c.matchVariants(before, after)
	for _, variant := range variants {
		inner = append(inner, link{variant, bothWays})
	}
	for _, field := range before.Fields() {
		if other := after.Properties[field.Name]; other != nil {
			inner = append(inner, link{pair{field.Schema, other.Schema}, waysOf(field)})
		}
	}
	return append(inner, link{pair{before.Items, after.Items}, bothWays},
		link{pair{before.Values, after.Values}, bothWays})
}

// namesOf returns what the other side is expected to call schema.
func (c *comparison) namesOf(schema *wire.Schema) []string {
	if c.ours {
		return wire.Strings(schema.Extensions, "x-upstream-name")
	}
	if schema.Name == "" {
		return nil
	}
	return []string{schema.Name}
}

// pairByName covers the schemas that no shared route reaches. Names come second to position because generators
// reuse them: today's "IdBody1" may be last year's "IdBody2".
func (c *comparison) pairByName() {
	routed := map[*wire.Schema]bool{}
	for _, schema := range c.paired {
		routed[schema] = true
	}
	for _, schema := range c.before.Named() {
		names := c.namesOf(schema)
		for _, name := range names {
			other := c.after.Schemas[name]
			switch {
			case other == nil:
			case routed[schema]:
				if c.ours && (len(names) > 1 && overlap(schema, other) || !c.taken[other] && similar(schema, other)) {
					c.pair(schema, other)
				}
			case len(c.after.Operations) == 0 || c.ours && !schema.Deprecated && !c.taken[other] || overlap(schema, other):
				if !c.pair(schema, other) && !c.taken[other] {
					c.counterparts[schema], c.taken[other] = []*wire.Schema{}, true
					c.reportType(Change{Location: schema.Name}, schema, other, c.useOf(pair{before: schema}))
				}
			}
		}
	}
}

// pairByMembers recognises a renamed schema that nothing refers to by its list of members.
func (c *comparison) pairByMembers() {
	unpaired := map[string][]*wire.Schema{}
	for _, schema := range c.after.Named() {
		if key := members(schema); !c.taken[schema] && key != "" {
			unpaired[key] = append(unpaired[key], schema)
		}
	}
	used := usedSchemas(c.before)
	for _, schema := range c.before.Named() {
		if used[schema] || c.counterparts[schema] != nil || len(c.namesOf(schema)) == 0 || c.ours && schema.Deprecated {
			continue
		}
		key := members(schema)
		for len(unpaired[key]) > 0 && c.counterparts[schema] == nil {
			if other := unpaired[key][0]; !c.taken[other] {
				c.pair(schema, other)
			}
			unpaired[key] = unpaired[key][1:]
		}
	}
}

// members lists a schema's property names and enum values.
func members(schema *wire.Schema) string {
	names := slices.Collect(maps.Keys(schema.Properties))
	for _, value := range schema.Enum {
		names = append(names, wire.Text(value))
	}
	slices.Sort(names)
	return strings.Join(names, "\x00")
}

func sharedProperties(a, b *wire.Schema) (count int) {
	for name := range a.Properties {
		if b.Properties[name] != nil {
			count++
		}
	}
	return count
}

// overlap reports whether the larger object has at least half of the smaller's properties.
func overlap(a, b *wire.Schema) bool {
	return 2*sharedProperties(a, b) >= min(len(a.Properties), len(b.Properties))
}

// similar reports whether two objects share at least half of all their properties.
func similar(a, b *wire.Schema) bool {
	shared := sharedProperties(a, b)
	return 2*shared >= len(a.Properties)+len(b.Properties)-shared
}
