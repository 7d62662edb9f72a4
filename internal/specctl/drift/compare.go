package drift

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/pathtext"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// Diff returns what changed from one description to another, breaking changes first.
func Diff(before, after *wire.API) ([]Change, error) {
	c := newComparison(before, after)
	if err := c.run(); err != nil {
		return nil, err
	}
	return c.changes, nil
}

// Result is the outcome of comparing our spec with upstream.
type Result struct {
	// Changes has the breaking ones first.
	Changes []Change
	// Stale lists the accepted differences that no longer apply.
	Stale []Change
	// Counterparts maps each schema of ours to those of upstream that it stands for.
	Counterparts map[*wire.Schema][]*wire.Schema
}

// compare returns what upstream says that our spec does not. Unlike in a [Diff], ours may be the more exact of the
// two, may keep what it marks deprecated, and may let one schema stand for several.
// Of upstream's schemas that no path reaches, only those that match a pattern in wanted are missed.
func compare(ours, theirs *wire.API, wanted []string) (Result, error) {
	c := newComparison(ours, theirs)
	c.ours, c.wanted = true, pathtext.Compile(wanted)
	if err := c.run(); err != nil {
		return Result{}, err
	}
	return Result{Changes: c.changes, Counterparts: c.counterparts}, nil
}

type comparison struct {
	before, after *wire.API
	// ours is true if before is our own spec.
	ours   bool
	wanted pathtext.Patterns

	pairs        map[pair]bool
	counterparts map[*wire.Schema][]*wire.Schema
	// paired lists the keys of counterparts in the order found; taken holds their values.
	paired []*wire.Schema
	taken  map[*wire.Schema]bool
	usage  *usage
	budget wire.Budget

	changes []Change
	// index finds a change that was already reported by another way to it.
	index map[changeKey]int
}

type changeKey struct {
	kind     Kind
	location string
	message  string
}

func newComparison(before, after *wire.API) *comparison {
	return &comparison{
		before: before, after: after, usage: newUsage(), index: map[changeKey]int{},
		pairs: map[pair]bool{}, counterparts: map[*wire.Schema][]*wire.Schema{}, taken: map[*wire.Schema]bool{},
	}
}

func (c *comparison) run() error {
	if c.ours {
		c.traceOurs()
	}
	c.compareOperations()
	c.compareMethods()
	c.compareBasePaths()
	c.compareSchemes()
	c.compareRules(ruled{rules: c.before.Rules, extensions: c.before.Extensions}, c.after.Rules, use{direction: bothWays})
	c.pairByName()
	c.pairByMembers()
	if err := c.budget.Err(); err != nil {
		return err
	}
	c.usage.spread()
	for _, schema := range c.paired {
		if c.ours {
			c.compareSchema(schema, c.counterparts[schema], c.useOf(pair{before: schema}))
			continue
		}
		for _, other := range c.counterparts[schema] {
			c.compareSchema(schema, []*wire.Schema{other}, c.useOf(pair{schema, other}))
		}
	}
	c.compareSchemaLists()

	for i := range c.changes {
		slices.Sort(c.changes[i].Operations)
		c.changes[i].Operations = slices.Compact(c.changes[i].Operations)
	}
	Sort(c.changes)
	return c.budget.Err()
}

// Sort orders changes by API, then with the breaking ones first, then by location.
func Sort(changes []Change) {
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.API, b.API), cmp.Compare(rank[a.Breaking], rank[b.Breaking]),
			cmp.Compare(a.Location, b.Location), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Message, b.Message))
	})
}

// changeCost is the steps that a finding counts for, so that the findings too fit in memory.
const changeCost = 20

// report records a change, or adds to the one that says the same of the same place.
func (c *comparison) report(change Change, at use, format string, args ...any) {
	if !c.budget.Spend(changeCost) {
		return
	}
	change.Message = fmt.Sprintf(format, args...)
	change.Operations = append([]string{}, at.operations()...)
	c.budget.Spend(len(change.Operations))
	key := changeKey{change.Kind, change.Location, change.Message}
	if i, ok := c.index[key]; ok {
		c.changes[i].Breaking = c.changes[i].Breaking || change.Breaking
		c.changes[i].Operations = append(c.changes[i].Operations, change.Operations...)
		return
	}
	c.index[key] = len(c.changes)
	c.changes = append(c.changes, change)
}

// knows reports whether both sides are able to state a kind of fact.
func (c *comparison) knows(facts upstream.Facts) bool {
	return (c.before.Unknown|c.after.Unknown)&facts == 0
}

// compareMethods covers an upstream that is a Go client.
func (c *comparison) compareMethods() {
	if len(c.after.Methods) == 0 {
		return
	}
	callers := map[string][]*wire.Operation{}
	for _, method := range c.before.Methods {
		callers[method] = nil
	}
	for _, op := range c.before.Operations {
		for _, method := range wire.Strings(op.Extensions, "x-upstream-methods") {
			callers[method] = append(callers[method], op)
		}
	}
	known := slices.Sorted(maps.Keys(callers))
	for _, method := range wire.Missing(c.after.Methods, known) {
		c.report(Change{Kind: MethodAdded, Location: method}, use{}, "the client has a new method")
	}
	for _, method := range wire.Missing(known, c.after.Methods) {
		change := Change{Kind: MethodRemoved, Breaking: true, Location: method, Old: Subject{Key: method}}
		c.report(change, c.useBy(0, callers[method]...), "the client's method was removed")
	}
}

// compareSchemaLists reports the named schemas that found no counterpart.
func (c *comparison) compareSchemaLists() {
	for _, schema := range c.after.Named() {
		if !c.taken[schema] && (!c.ours || schema.NeedsName() && c.wanted.Match(schema.Name)) {
			c.report(Change{Kind: SchemaAdded, Location: schema.Name, New: Subject{Schema: schema}}, use{}, "new schema")
		}
	}
	used := usedSchemas(c.before)
	for _, schema := range c.before.Named() {
		names := c.namesOf(schema)
		if c.counterparts[schema] != nil || c.ours && (schema.Deprecated || len(names) == 0) {
			continue
		}
		// Where something used the schema, the change to that user is the one that breaks.
		breaking := !used[schema] && (c.ours || len(c.before.Operations) == 0)
		c.report(Change{Kind: SchemaRemoved, Breaking: breaking, Location: schema.Name, Old: Subject{Schema: schema}},
			c.useOf(pair{before: schema}), "the schema was removed")
	}
}

// usedSchemas returns the named schemas that an operation or another schema refers to.
func usedSchemas(api *wire.API) map[*wire.Schema]bool {
	used := map[*wire.Schema]bool{}
	var visit func(owner, schema *wire.Schema)
	visit = func(owner, schema *wire.Schema) {
		if schema == owner || used[schema] {
			return
		}
		used[schema] = true
		if schema.Name == "" {
			for _, child := range schema.Children() {
				visit(owner, child)
			}
		}
	}
	for _, schema := range api.Named() {
		for _, child := range schema.Children() {
			visit(schema, child)
		}
	}
	for _, op := range api.Operations {
		for schema := range schemasOf(op) {
			visit(nil, schema)
		}
	}
	return used
}
