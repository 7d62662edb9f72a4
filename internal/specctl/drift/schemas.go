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

// judgeSchema compares a schema with its counterparts. There are several only where one of ours stands for several
// of upstream's: it should then have the members of all, and the constraints that they share.
func (c *comparison) judgeSchema(before *wire.Schema, counterparts []*wire.Schema, at use) {
	if len(counterparts) == 1 && (c.joinsUnion(before, counterparts[0]) || c.joinsUnion(counterparts[0], before)) {
		c.judgeVariants(before, counterparts[0], at)
		return
	}
	afters := slices.DeleteFunc(slices.Clone(counterparts), func(after *wire.Schema) bool {
		return after.Opaque || after.Type != before.Type
	})
	if len(afters) == 0 || before.Opaque || before.Extensions["x-raw"] == true {
		return
	}
	if before.Name != "" && !before.Deprecated && all(afters, func(s *wire.Schema) bool { return s.Deprecated }) {
		c.report(Change{Kind: Deprecated, Location: before.Name, Old: Subject{Schema: before}},
			at, "the schema is now deprecated")
	}
	if !c.ours {
		c.judgeFormat(before, afters[0], at)
		c.judgeVariants(before, afters[0], at)
		c.judgeShape(before, afters[0], at)
	}
	c.judgeEnum(before, afters, at)
	c.judgeLimits(before, afters, at)
	c.judgeProperties(before, afters, at)
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

func (c *comparison) judgeProperties(before *wire.Schema, afters []*wire.Schema, at use) {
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
			c.judgeField(field, others, len(others) == len(afters), at.of(field))
		} else if !c.ours || !field.Deprecated {
			change := Change{Kind: PropertyRemoved, Breaking: at.of(field).direction != 0,
				Location: field.Place.String(), Old: Subject{Field: field}}
			c.report(change, at, "the property was removed")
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
			change := Change{
				Kind: PropertyAdded, Breaking: added.Required && !added.ReadOnly && at.sent(),
				Location: before.Place.To(wire.AtProperty, field.Name).String(),
				Old:      Subject{Schema: before}, New: Subject{Field: &added},
			}
			if inherited := field.Place.Parent != after.Place; inherited && !c.ours {
				change.Location = field.Place.String()
			}
			c.report(change, at, "new %s property: %s", necessity(added.Required), field.Schema)
		}
	}
}

func necessity(required bool) string {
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

func (c *comparison) judgeFormat(before, after *wire.Schema, at use) {
	if before.Format == after.Format || !c.knows(upstream.Formats) &&
		before.Format != "date-time" && after.Format != "date-time" {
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
	c.report(Change{Kind: FormatChanged, Breaking: breaking, Location: before.Place.String()}, at,
		"the format changed from %s to %s", cmp.Or(before.Format, "none"), cmp.Or(after.Format, "none"))
}

func (c *comparison) judgeVariants(before, after *wire.Schema, at use) {
	_, removed, added := c.matchVariants(before, after)
	location := before.Place.String()
	if before.Variants == nil {
		location = after.Place.String()
	}
	for _, variant := range removed {
		c.report(Change{Kind: VariantRemoved, Breaking: at.sent(), Location: location}, at, "it can no longer be %s", variant)
	}
	for _, variant := range added {
		c.report(Change{Kind: VariantAdded, Breaking: at.received(), Location: location}, at, "it can now be %s", variant)
	}
}

// judgeShape covers what a schema says of its members as a whole.
func (c *comparison) judgeShape(before, after *wire.Schema, at use) {
	location := before.Place.String()
	if c.knows(upstream.Limits) && before.Closed != after.Closed {
		c.report(Change{Kind: LimitChanged, Breaking: at.sent() && after.Closed, Location: location}, at,
			"additionalProperties changed from %t to %t", !before.Closed, !after.Closed)
	}
	if was, is := before.Discriminator, after.Discriminator; c.knows(upstream.Limits) && was != is {
		c.report(Change{
			Kind: DiscriminatorChanged, Breaking: at.sent() && is != "" || at.received() && was != "", Location: location,
		}, at,
			"the discriminator changed from %s to %s", cmp.Or(was, "none"), cmp.Or(is, "none"))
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
		c.judgeNull(element(before), element(after), at)
	}
}

// judgeEnum treats enums as open: a client is expected to pass on a value that it does not know.
func (c *comparison) judgeEnum(before *wire.Schema, afters []*wire.Schema, at use) {
	var values []any
	for _, after := range afters {
		values = append(values, wire.Missing(after.Enum, values)...)
	}
	closed := all(afters, func(s *wire.Schema) bool { return len(s.Enum) > 0 })
	change := func(kind Kind, breaking bool, value any) Change {
		location := before.Place.String()
		if kind == EnumValueAdded || kind == EnumValueRemoved {
			location += "=" + wire.Text(value)
		}
		return Change{
			Kind: kind, Breaking: breaking, Location: location, Old: Subject{Schema: before}, New: Subject{Value: value},
		}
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
	for _, value := range wire.Missing(before.Enum, values) {
		if !slices.Contains(wire.Strings(before.Extensions, "x-enum-deprecated"), wire.Text(value)) {
			c.report(change(EnumValueRemoved, at.sent(), value), at, "the enum value was removed")
		}
	}
}

func (c *comparison) judgeLimits(before *wire.Schema, afters []*wire.Schema, at use) {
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
			c.report(Change{
				Kind: LimitChanged, Breaking: at.sent() && tighter(key, was, is), Location: before.Place.String(),
				Old: Subject{Schema: before}, New: Subject{Key: key, Value: is},
			}, at, "%s changed from %s to %s", key, show(was), show(is))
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
