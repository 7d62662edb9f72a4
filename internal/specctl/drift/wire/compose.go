package wire

import (
	"cmp"
	"slices"
	"strings"
)

// newComposition returns an allOf of parts, still to be flattened.
func (r *reader) newComposition(place *Place, parts ...*Schema) *Schema {
	schema := &Schema{Place: place, Source: r.source, Properties: map[string]*Field{}, Limits: map[string]any{}}
	r.filled, r.parts[schema] = append(r.filled, schema), parts
	return schema
}

// compose flattens an allOf. That waits until all is read, since a part may refer back to the whole.
// The fields are shared with the parts, so that a change to one is seen as one change.
func (r *reader) compose(schema *Schema) {
	parts := r.parts[schema]
	if parts == nil {
		return
	}
	delete(r.parts, schema)
	for _, part := range parts {
		r.compose(part)
		if !r.budget.Spend(Cost(part, part)) {
			return
		}
		if schema.Type == "" || schema.Type == "number" && part.Type == "integer" {
			schema.Type = part.Type
		}
		schema.Format = cmp.Or(schema.Format, part.Format)
		schema.Items = r.narrowSchema(schema.Items, part.Items, schema.Place.To(AtItems, ""))
		schema.Values = r.narrowSchema(schema.Values, part.Values, schema.Place.To(AtValues, ""))
		if len(schema.Enum) == 0 {
			schema.Enum = part.Enum
		} else if len(part.Enum) > 0 {
			schema.Enum = Missing(schema.Enum, Missing(schema.Enum, part.Enum))
		}
		if part.Variants != nil {
			schema.Variants, schema.mapped = append(schema.Variants, part.Variants...), append(schema.mapped, part.mapped...)
			schema.Discriminator, schema.Exclusive = cmp.Or(schema.Discriminator, part.Discriminator), part.Exclusive
			schema.unions += part.unions
		}
		schema.NullElements, schema.Closed = schema.NullElements || part.NullElements, schema.Closed || part.Closed
		schema.Rules = schema.Rules.with(part.Rules)
		schema.required = slices.Concat(schema.required, Missing(part.required, schema.required))
		for _, field := range part.Fields() {
			schema.Properties[field.Name] = r.narrow(schema.Properties[field.Name], field, schema.Place)
		}
		narrowLimits(schema.Limits, part.Limits)
	}
	for _, name := range schema.required {
		if field := schema.Properties[name]; field != nil && !field.Required {
			required := *field
			required.Required, required.Place = true, schema.Place.To(AtProperty, name)
			schema.Properties[name] = &required
		}
	}
}

// narrowLimits adds to limits the others, keeping the tighter of two bounds.
func narrowLimits(limits, others map[string]any) {
	for key, other := range others {
		own, isBound := limits[key].(float64)
		bound, _ := other.(float64)
		switch {
		case limits[key] == nil:
			limits[key] = other
		case isBound && strings.HasPrefix(key, "min"):
			limits[key] = max(own, bound)
		case isBound && strings.HasPrefix(key, "max"):
			limits[key] = min(own, bound)
		}
	}
}

// narrow returns the property that two parts of the allOf at a place both describe. The first may be nil.
func (r *reader) narrow(first, second *Field, place *Place) *Field {
	if first == nil || first == second {
		return second
	}
	field := *first
	field.Required, field.Place = first.Required || second.Required, place.To(AtProperty, first.Name)
	field.Schema = r.narrowSchema(first.Schema, second.Schema, field.Place)
	return &field
}

// narrowSchema returns the schema of the values that meet both a and b, either of which may be nil.
// One that it makes is flattened later, as it may hold the allOf that is being flattened now.
func (r *reader) narrowSchema(a, b *Schema, place *Place) *Schema {
	saysNothing := func(s, other *Schema) bool {
		return s == nil || r.parts[s] == nil && s.IsFreeForm() && (s.Type == "" || other != nil && s.Type == other.Type) &&
			len(s.Enum)+len(s.Limits)+len(s.Rules)+len(s.required) == 0
	}
	switch {
	case a == b, saysNothing(b, a):
		return cmp.Or(a, b)
	case saysNothing(a, b):
		return b
	}
	key := [2]*Schema{a, b}
	if r.narrowed[key] == nil {
		r.narrowed[key] = r.newComposition(place, a, b)
	}
	return r.narrowed[key]
}

// requireUnlisted makes a rule of the required members that are not properties.
func (r *reader) requireUnlisted(schema *Schema) {
	unlisted := slices.DeleteFunc(slices.Clone(schema.required), func(name string) bool {
		return schema.Properties[name] != nil || schema.Variants != nil && !slices.ContainsFunc(schema.Variants,
			func(variant *Schema) bool {
				return variant.Properties[name] == nil || !variant.Properties[name].Required
			})
	})
	for _, name := range unlisted {
		schema.Rules = schema.Rules.with(Rules{"required " + name: "true"})
	}
}
