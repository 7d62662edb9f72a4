package wire

import (
	"cmp"
	"maps"
)

// composition is an allOf.
type composition struct {
	parts    []*Schema
	required []string
}

// compose flattens an allOf. That waits until all is read, since a part may refer back to the whole.
// The fields are shared with the parts, so that a change to one is seen as one change.
func (r *reader) compose(schema *Schema) {
	all := r.compositions[schema]
	delete(r.compositions, schema)
	for _, part := range all.parts {
		r.compose(part)
		if !r.budget.Spend(Cost(part, part)) {
			return
		}
		schema.Type, schema.Format = cmp.Or(schema.Type, part.Type), cmp.Or(schema.Format, part.Format)
		schema.Items, schema.Values = cmp.Or(schema.Items, part.Items), cmp.Or(schema.Values, part.Values)
		if len(schema.Enum) == 0 {
			schema.Enum = part.Enum
		}
		schema.Variants = append(schema.Variants, part.Variants...)
		schema.NullElements = schema.NullElements || part.NullElements
		for _, field := range part.Fields() {
			schema.Properties[field.Name] = r.narrow(schema.Properties[field.Name], field, schema.Place)
		}
		addMissing(schema.Limits, part.Limits)
	}
	for _, name := range all.required {
		if field := schema.Properties[name]; field != nil && !field.Required {
			required := *field
			required.Required, required.Place = true, schema.Place.To(AtProperty, name)
			schema.Properties[name] = &required
		}
	}
}

// narrow returns the property that two parts of the allOf at a place both describe. The first may be nil.
func (r *reader) narrow(first, second *Field, place *Place) *Field {
	if first == nil || first == second {
		return second
	}
	r.compose(first.Schema)
	r.compose(second.Schema)
	field := *first
	field.Required, field.Place = first.Required || second.Required, place.To(AtProperty, first.Name)
	switch a, b := first.Schema, second.Schema; {
	case a.IsFreeForm() && !b.IsFreeForm():
		field.Schema = b
	case a != b && len(a.Properties)+len(a.Variants) == 0:
		both := *a
		both.Name, both.Place, both.Format, both.Limits = "", field.Place, cmp.Or(a.Format, b.Format), maps.Clone(a.Limits)
		addMissing(both.Limits, b.Limits)
		if len(a.Enum) == 0 {
			both.Enum = b.Enum
		} else if len(b.Enum) > 0 {
			both.Enum = Missing(a.Enum, Missing(a.Enum, b.Enum))
		}
		field.Schema = &both
	}
	return &field
}
