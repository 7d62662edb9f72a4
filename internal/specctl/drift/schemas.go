package drift

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// compareSchema compares a schema with its counterparts. There are several only where one of ours stands for several
// of upstream's: it should then have the members of all, and the constraints that they share.
func (c *comparison) compareSchema(before *wire.Schema, counterparts []*wire.Schema, at use) {
	if len(counterparts) == 1 && (c.joinsUnion(before, counterparts[0]) || c.joinsUnion(counterparts[0], before)) {
		c.compareVariants(before, counterparts[0], at)
		if after := counterparts[0]; after.IsUnion() { // The other's rules are compared as a variant's.
			c.compareRules(ruled{location: after.Place.String()}, after.Rules, at)
		}
		return
	}
	afters := slices.DeleteFunc(slices.Clone(counterparts), func(after *wire.Schema) bool {
		return after.Opaque || after.Type != before.Type
	})
	if len(afters) == 0 || before.Opaque || before.Extensions["x-raw"] == true {
		return
	}
	if before.Name != "" && !before.Deprecated && all(afters, func(s *wire.Schema) bool { return s.Deprecated }) {
		change := Change{Kind: Deprecated, Location: before.Name, Old: Subject{Schema: before}}
		c.report(change, at, "the schema is now deprecated")
	}
	if !c.ours {
		c.compareFormat(before, afters[0], at)
		c.compareShape(before, afters[0], at)
		c.compareOpenEnum(before, afters[0], at)
	}
	for _, after := range afters {
		c.compareVariants(before, after, at)
		c.compareDiscriminator(before, after, at)
	}
	c.compareRules(ruled{Subject{Schema: before}, before.Place.String(), before.Rules, before.Extensions},
		sharedRules(afters), at)
	c.compareEnum(before, afters, at)
	c.compareLimits(before, afters, at)
	c.compareProperties(before, afters, at)
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

func (c *comparison) compareProperties(before *wire.Schema, afters []*wire.Schema, at use) {
	if c.ours {
		// One side leaving an object free-form is a choice about detail, not a change on the wire.
		afters = slices.DeleteFunc(slices.Clone(afters), (*wire.Schema).IsFreeForm)
		if before.IsFreeForm() || len(afters) == 0 {
			return
		}
	}
	for _, field := range before.Fields() {
		var others []*wire.Field
		for _, after := range afters {
			if other := after.Properties[field.Name]; other != nil {
				others = append(others, other)
			}
		}
		if len(others) > 0 {
			c.compareField(field, others, len(others) == len(afters), at.of(field))
		} else if !c.ours || !field.Deprecated {
			c.report(fieldChange(PropertyRemoved, at.of(field).direction != 0, field, nil), at, "the property was removed")
		}
	}
	for _, after := range afters {
		for _, field := range after.Fields() {
			if before.Properties[field.Name] != nil {
				continue
			}
			added := *field
			added.Required = all(afters, func(s *wire.Schema) bool {
				return s.Properties[field.Name] != nil && s.Properties[field.Name].Required
			})
			place := before.Place.To(wire.AtProperty, field.Name)
			if inherited := field.Place.Parent != after.Place; inherited && !c.ours {
				place = field.Place
			}
			change := changeAt(place, PropertyAdded, added.Required && !added.ReadOnly && at.sent())
			c.report(change.of(Subject{Schema: before}, Subject{Field: &added}), at,
				"new %s property: %s", optionality(added.Required), field.Schema)
		}
	}
}

func optionality(required bool) string {
	if required {
		return "required"
	}
	return "optional"
}

func show(value any) string {
	if value == nil {
		return "none"
	}
	return wire.Text(value)
}

func (c *comparison) compareFormat(before, after *wire.Schema, at use) {
	isTime := before.Format == "date-time" || after.Format == "date-time"
	if before.Format == after.Format || !c.knows(upstream.Formats) && !isTime {
		return
	}
	widens := func(from, to string) bool {
		return to == "" || from == "int32" && to == "int64" || from == "float" && to == "double"
	}
	// A number's format is often stated late, with no change to the number.
	stated := before.Type == "string" && !IsNumberFormat(before.Format+after.Format) ||
		before.Format != "" && after.Format != ""
	breaking := stated &&
		(at.sent() && !widens(before.Format, after.Format) || at.received() && !widens(after.Format, before.Format))
	c.report(changeAt(before.Place, FormatChanged, breaking), at,
		"the format changed from %s to %s", cmp.Or(before.Format, "none"), cmp.Or(after.Format, "none"))
}

// compareShape covers what a schema says of its members as a whole.
func (c *comparison) compareShape(before, after *wire.Schema, at use) {
	if c.knows(upstream.Limits) && before.Closed != after.Closed {
		c.report(changeAt(before.Place, LimitChanged, at.sent() && after.Closed), at,
			"additionalProperties changed from %t to %t", !before.Closed, !after.Closed)
	}
	if was, is := before.Values, after.Values; before.IsStruct() &&
		(was == nil) != (is == nil) && c.knows(upstream.Limits) {
		c.report(changeAt(before.Place, LimitChanged, at.sent() && is != nil), at,
			"additionalProperties changed from %s to %s", valuesOf(before), valuesOf(after))
	}
	element := func(schema *wire.Schema) *wire.Field {
		step := wire.AtItems
		if schema.Items == nil {
			step = wire.AtValues
		}
		return &wire.Field{
			Place: schema.Place.To(step, ""), Schema: cmp.Or(schema.Items, valuesOf(schema)), Nullable: schema.NullElements,
		}
	}
	if before.NullElements != after.NullElements {
		c.compareNull(element(before), element(after), at)
	}
}

// compareEnum treats enums as open: a client is expected to pass on a value that it does not know.
func (c *comparison) compareEnum(before *wire.Schema, afters []*wire.Schema, at use) {
	var values []any
	for _, after := range afters {
		values = append(values, wire.Missing(after.Enum, values)...)
	}
	closed := all(afters, func(s *wire.Schema) bool { return len(s.Enum) > 0 })
	change := func(kind Kind, breaking bool, value any) Change {
		found := changeAt(before.Place, kind, breaking).of(Subject{Schema: before}, Subject{Value: value})
		if kind == EnumValueAdded || kind == EnumValueRemoved {
			found.Location += "=" + wire.Text(value)
		}
		return found
	}
	if len(before.Enum) == 0 {
		if closed && (c.ours || c.knows(upstream.Enums)) {
			c.report(change(EnumAdded, at.sent(), values), at, "it is now limited to %s", wire.Text(values))
		}
		return
	}
	for _, value := range wire.Missing(values, before.Enum) {
		c.report(change(EnumValueAdded, false, value), at, "new enum value")
	}
	if !closed {
		if !c.ours && c.knows(upstream.Enums) {
			c.report(change(EnumRemoved, false, nil), at, "it is no longer limited to %s", wire.Text(before.Enum))
		}
		return
	}
	// A receiver may rely on a constant, though it must expect any one of several values to go.
	breaking := at.sent() || at.received() && len(before.Enum) == 1
	for _, value := range wire.Missing(before.Enum, values) {
		if !slices.Contains(wire.Strings(before.Extensions, "x-enum-deprecated"), wire.Text(value)) {
			c.report(change(EnumValueRemoved, breaking, value), at, "the enum value was removed")
		}
	}
}

// compareOpenEnum covers x-extensible-enum, which lists the values known so far.
func (c *comparison) compareOpenEnum(before, after *wire.Schema, at use) {
	open := func(s *wire.Schema) *wire.Schema {
		values, _ := s.Extensions["x-extensible-enum"].([]any)
		return &wire.Schema{Place: s.Place, Enum: values}
	}
	if was, is := open(before), open(after); len(was.Enum) > 0 && len(is.Enum) > 0 {
		c.compareEnum(was, []*wire.Schema{is}, at)
	}
}

func (c *comparison) compareLimits(before *wire.Schema, afters []*wire.Schema, at use) {
	if !c.knows(upstream.Limits) {
		return
	}
	keys := slices.Collect(maps.Keys(afters[0].Limits))
	if !c.ours {
		keys = slices.AppendSeq(keys, maps.Keys(before.Limits))
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		was, is := before.Limits[key], afters[0].Limits[key]
		if was != is && all(afters, func(s *wire.Schema) bool { return s.Limits[key] == is }) {
			change := changeAt(before.Place, LimitChanged, at.sent() && tighter(key, was, is))
			c.report(change.of(Subject{Schema: before}, Subject{Key: key, Value: is}), at,
				"%s changed from %s to %s", key, show(was), show(is))
		}
	}
}

// tighter reports whether a limit may now refuse a value that it allowed.
func tighter(key string, was, is any) bool {
	from, _ := was.(float64)
	to, _ := is.(float64)
	switch {
	case is == nil || was == nil:
		return was == nil
	case strings.HasPrefix(key, "min"):
		return to > from
	case strings.HasPrefix(key, "max"):
		return to < from
	case key == "multipleOf":
		return math.Mod(from, to) != 0
	}
	return true
}
