package wire

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

// Merge returns the union of several descriptions of one API. Where they disagree, the first to state a fact decides.
// What one has and another lacks, or types differently, is marked as disputed, so that the union hides no removal.
// Variants are spelled as in our specs: they hold what their union would share among them.
func Merge(docs []*upstream.Document) (*API, error) {
	merged, err := read(docs[0], true)
	if err != nil {
		return nil, err
	}
	for _, doc := range docs[1:] {
		next, err := read(doc, true)
		if err != nil {
			return nil, err
		}
		m := &merger{
			source: sourceOf(doc), kinds: doc.Format == upstream.CRD,
			seen: map[[2]*Schema]bool{}, became: map[*Schema]*Schema{},
		}
		m.api(merged, next)
		if err := m.budget.Err(); err != nil {
			return nil, err
		}
	}
	return merged, nil
}

type merger struct {
	// source names the later description.
	source string
	// kinds is true if every named schema is a Kubernetes kind.
	kinds bool
	seen  map[[2]*Schema]bool
	// became maps a named schema of the later description to the one that absorbed it.
	became map[*Schema]*Schema
	budget Budget
}

func (m *merger) api(to, from *API) {
	for _, schema := range from.Named() {
		if same := cmp.Or(to.Schemas[schema.Name], m.sameKind(to, schema)); same != nil {
			m.became[schema] = same
		}
	}
	for _, schema := range from.Named() {
		if same := m.became[schema]; same != nil {
			m.schema(same, schema)
		}
	}
	routes := to.Routes()
	disputeRoutes(to.Operations, from.Operations)
	disputeRoutes(from.Operations, to.Operations)
	for _, op := range from.Operations {
		if same := routes[op.Route()]; same != nil {
			same[0].Dispute = cmp.Or(same[0].Dispute, op.Dispute)
			m.operation(same[0], op)
		} else {
			to.Operations = append(to.Operations, op)
		}
	}
	addMissing(to.Schemas, from.Schemas)
	m.redirect(to)

	slices.SortStableFunc(to.Operations, func(a, b *Operation) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Method, b.Method))
	})
	to.Methods = slices.Compact(slices.Sorted(slices.Values(slices.Concat(to.Methods, from.Methods))))
	if len(to.Security) == 0 {
		to.Security, to.Schemes = from.Security, from.Schemes
	}
	to.Rules = addMissing(to.Rules, from.Rules)
	to.BasePath = cmp.Or(to.BasePath, from.BasePath)
	to.Unknown &= from.Unknown
}

// sameKind finds a Kubernetes kind under another name: a CRD, the API server and a project's own document each
// choose a different prefix before ".version.Kind".
func (m *merger) sameKind(api *API, schema *Schema) *Schema {
	parts := strings.Split(schema.Name, ".")
	if len(parts) < 3 || !m.kinds && schema.Extensions["x-kubernetes-group-version-kind"] == nil {
		return nil
	}
	suffix := "." + strings.Join(parts[len(parts)-2:], ".")
	var found *Schema
	for name, candidate := range api.Schemas {
		if !strings.HasSuffix(name, suffix) || candidate == found {
			continue
		}
		if found != nil {
			return nil
		}
		found = candidate
	}
	return found
}

// disputeRoutes marks the operations that a document among others lacks, though it has most of their neighbours.
// One that has few of them describes another part of the API.
func disputeRoutes(operations, others []*Operation) {
	documents := bySource(others)
	for _, source := range slices.Sorted(maps.Keys(documents)) {
		routes := (&API{Operations: documents[source]}).Routes()
		for _, group := range bySource(operations) {
			lacking := slices.DeleteFunc(slices.Clone(group), func(op *Operation) bool { return routes[op.Route()] != nil })
			for _, op := range lacking {
				if 2*len(lacking) <= len(group) {
					op.Dispute = lacks(op.Source, source)
				}
			}
		}
	}
}

func bySource(operations []*Operation) map[string][]*Operation {
	groups := map[string][]*Operation{}
	for _, op := range operations {
		groups[op.Source] = append(groups[op.Source], op)
	}
	return groups
}

func lacks(has, hasNot string) string { return has + " has it, but " + hasNot + " does not" }

func (m *merger) operation(to, from *Operation) {
	listed := !(to.Unknown | from.Unknown).Has(upstream.Parameters)
	for _, parameter := range to.Parameters {
		if listed && parameter.In != "path" && from.Parameter(parameter.Key) == nil {
			parameter.Dispute = lacks(parameter.Source, m.source)
		}
	}
	for _, parameter := range from.Parameters {
		if same := to.Parameter(parameter.Key); same != nil {
			m.field(same, parameter)
		} else if parameter.In != "path" {
			to.add(adopt(parameter, to.Source, listed))
		}
	}
	to.Rules = addMissing(to.Rules, from.Rules)
	to.Request = m.body(to.Request, from.Request)
	for _, status := range slices.Sorted(maps.Keys(from.Responses)) {
		to.Responses[status] = m.body(to.Responses[status], from.Responses[status])
	}
	to.Unknown &= from.Unknown
}

func (m *merger) body(to, from *Body) *Body {
	if to == nil || from != nil && to.Schema == nil {
		return from
	}
	if from != nil {
		to.Schema = m.slot(to.Schema, from.Schema)
	}
	return to
}

// adopt takes over a field that only the later description has. The first does without it, so it is optional.
func adopt(field *Field, first string, disputed bool) *Field {
	adopted := *field
	adopted.Required = false
	if disputed {
		adopted.Dispute = lacks(field.Source, first)
	}
	return &adopted
}

func (m *merger) field(to, from *Field) {
	to.Schema = m.slot(to.Schema, from.Schema)
	to.Nullable = to.Nullable || from.Nullable
	if to.StatedDefault == nil {
		to.Default, to.StatedDefault = from.Default, from.StatedDefault
	}
	a, b := to.Schema, from.Schema
	for i := 0; i < MaxNesting && a.Items != nil && b.Items != nil; i++ {
		a, b = a.Items, b.Items
	}
	bothUnions := strings.Contains(a.Type, "|") && strings.Contains(b.Type, "|")
	if a.Type != b.Type && a.Type != "" && b.Type != "" && !bothUnions {
		to.Dispute = fmt.Sprintf("it is %s in %s, but %s in %s", to.Schema, to.Source, from.Schema, m.source)
	}
}

// slot returns the schema for a place that two descriptions fill.
func (m *merger) slot(to, from *Schema) *Schema {
	if to == nil || from == nil {
		return cmp.Or(to, from)
	}
	if to.Name == "" && to.IsFreeForm() && !from.IsFreeForm() && (to.Type == "" || to.Type == from.Type) {
		return from
	}
	if same := m.became[from]; same == nil || same == to {
		m.schema(to, from)
	}
	return to
}

func (m *merger) schema(to, from *Schema) {
	if to == from || to.Type != from.Type || m.seen[[2]*Schema{to, from}] || !m.budget.Spend(Cost(to, from)) {
		return
	}
	m.seen[[2]*Schema{to, from}] = true
	if from.Name != "" && to.Name != "" {
		m.became[from] = to
	}
	if !strings.Contains(to.Type, "|") {
		to.Format = cmp.Or(to.Format, from.Format)
		to.Limits = addMissing(to.Limits, from.Limits)
	}
	if len(from.Rules) > 0 {
		to.Rules = addMissing(maps.Clone(to.Rules), from.Rules)
	}
	if len(to.Enum) == 0 {
		to.Enum = from.Enum
	}
	to.Items, to.Values = m.slot(to.Items, from.Items), m.slot(to.Values, from.Values)
	listed := len(to.Properties) > 0 && len(from.Properties) > 0
	for _, field := range to.Properties {
		if listed && from.Properties[field.Name] == nil {
			field.Dispute = lacks(field.Source, m.source)
		}
	}
	for _, field := range from.Fields() {
		if same := to.Properties[field.Name]; same != nil {
			m.field(same, field)
		} else {
			to.Properties = addMissing(to.Properties, map[string]*Field{field.Name: adopt(field, to.Source, listed)})
		}
	}
}

// addMissing copies the entries of from that to lacks. It returns to, or a new map if that is nil.
func addMissing[V any](to, from map[string]V) map[string]V {
	if to == nil {
		to = map[string]V{}
	}
	for key, value := range from {
		if _, ok := to[key]; !ok {
			to[key] = value
		}
	}
	return to
}

// Missing returns the values that are not among others.
func Missing[V any](values, others []V) []V {
	known := make(map[string]bool, len(others))
	for _, other := range others {
		known[Text(other)] = true
	}
	return slices.DeleteFunc(slices.Clone(values), func(value V) bool { return known[Text(value)] })
}

// redirect points every use of an absorbed schema at the one that absorbed it.
func (m *merger) redirect(api *API) {
	seen := map[*Schema]bool{}
	var follow func(*Schema) *Schema
	follow = func(schema *Schema) *Schema {
		schema = cmp.Or(m.became[schema], schema)
		if schema == nil || seen[schema] {
			return schema
		}
		seen[schema] = true
		schema.Items, schema.Values = follow(schema.Items), follow(schema.Values)
		for _, field := range schema.Properties {
			field.Schema = follow(field.Schema)
		}
		for i, variant := range schema.Variants {
			schema.Variants[i] = follow(variant)
		}
		return schema
	}
	for name, schema := range api.Schemas {
		api.Schemas[name] = follow(schema)
	}
	for _, op := range api.Operations {
		for _, parameter := range op.Parameters {
			parameter.Schema = follow(parameter.Schema)
		}
		for _, body := range append(slices.Collect(maps.Values(op.Responses)), op.Request) {
			if body != nil {
				body.Schema = follow(body.Schema)
			}
		}
	}
}
