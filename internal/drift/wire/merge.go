package wire

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/upstream"
)

// Merge returns the union of several descriptions of one API. Where they disagree, the first to state a fact decides.
// A description of an earlier release adds operations, members and enum values, but no constraint.
func Merge(docs []*upstream.Document) *API {
	merged := Read(docs[0])
	for _, doc := range docs[1:] {
		m := &merger{
			earlier: doc.Source.Earlier, kinds: doc.Format == upstream.CRD,
			seen: map[[2]*Schema]bool{}, became: map[*Schema]*Schema{},
		}
		m.api(merged, Read(doc))
	}
	return merged
}

type merger struct {
	earlier bool
	// kinds is true if every named schema is a Kubernetes kind.
	kinds bool
	seen  map[[2]*Schema]bool
	// became maps a named schema of the later description to the one that absorbed it.
	became map[*Schema]*Schema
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
	for _, op := range from.Operations {
		if same := routes[op.Route()]; same != nil {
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
		to.Security = from.Security
	}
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

func (m *merger) operation(to, from *Operation) {
	for _, parameter := range from.Parameters {
		if same := to.Parameter(parameter.Key); same != nil {
			m.field(same, parameter)
		} else if parameter.In != "path" {
			to.Parameters = append(to.Parameters, m.adopt(parameter))
		}
	}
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
func (m *merger) adopt(field *Field) *Field {
	adopted := *field
	adopted.Required = false
	return &adopted
}

func (m *merger) field(to, from *Field) {
	to.Schema = m.slot(to.Schema, from.Schema)
	if !m.earlier {
		to.Nullable = to.Nullable || from.Nullable
		if to.Default == nil {
			to.Default = from.Default
		}
	}
}

// slot returns the schema for a place that two descriptions fill.
func (m *merger) slot(to, from *Schema) *Schema {
	if to == nil || from == nil {
		return cmp.Or(to, from)
	}
	if !m.earlier && to.Name == "" && to.IsFreeForm() && !from.IsFreeForm() && (to.Type == "" || to.Type == from.Type) {
		return from
	}
	if same := m.became[from]; same == nil || same == to {
		m.schema(to, from)
	}
	return to
}

func (m *merger) schema(to, from *Schema) {
	if to == from || to.Type != from.Type || m.seen[[2]*Schema{to, from}] {
		return
	}
	m.seen[[2]*Schema{to, from}] = true
	if from.Name != "" && to.Name != "" {
		m.became[from] = to
	}
	if !m.earlier && !strings.Contains(to.Type, "|") {
		to.Format = cmp.Or(to.Format, from.Format)
		to.Limits = union(to.Limits, from.Limits)
	}
	if len(to.Enum) > 0 || !m.earlier {
		to.Enum = append(to.Enum, Missing(from.Enum, to.Enum)...)
	}
	to.Items, to.Values = m.slot(to.Items, from.Items), m.slot(to.Values, from.Values)
	for _, field := range from.Fields() {
		if same := to.Properties[field.Name]; same != nil {
			m.field(same, field)
		} else {
			to.Properties = union(to.Properties, map[string]*Field{field.Name: m.adopt(field)})
		}
	}
}

func union[V any](first, second map[string]V) map[string]V {
	if first == nil {
		first = map[string]V{}
	}
	addMissing(first, second)
	return first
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
		if schema = cmp.Or(m.became[schema], schema); schema == nil || seen[schema] {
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
