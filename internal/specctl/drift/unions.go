package drift

import (
	"cmp"
	"maps"
	"slices"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// matchVariants pairs the alternatives of two unions in any order: by name if possible, else by tag, else by shape.
func (c *comparison) matchVariants(before, after *wire.Schema) (matched []pair, removed, added []*wire.Schema) {
	removed, added = slices.Clone(before.Variants), slices.Clone(after.Variants)
	if c.joinsUnion(before, after) {
		removed = []*wire.Schema{before}
	} else if c.joinsUnion(after, before) {
		added = []*wire.Schema{after}
	}
	sameTags := func(a, b *wire.Schema) bool {
		return slices.Equal(before.Tags(a), after.Tags(b)) && maps.Equal(a.Constants(), b.Constants())
	}
	for _, same := range []func(a, b *wire.Schema) bool{
		func(a, b *wire.Schema) bool { return b.Name != "" && slices.Contains(c.namesOf(a), b.Name) },
		func(a, b *wire.Schema) bool { return a.Type == b.Type && sameTags(a, b) && members(a) == members(b) },
		func(a, b *wire.Schema) bool {
			return a.Type == b.Type && len(before.Tags(a))+len(a.Constants()) > 0 && sameTags(a, b)
		},
		func(a, b *wire.Schema) bool { return a.Type == b.Type && !conflict(a, b) && members(a) == members(b) },
		func(a, b *wire.Schema) bool { return a.Type == b.Type && !conflict(a, b) && similar(a, b) },
	} {
		removed = slices.DeleteFunc(removed, func(variant *wire.Schema) bool {
			i := slices.IndexFunc(added, func(other *wire.Schema) bool {
				return same(variant, other) && c.sameType(variant, other)
			})
			if i >= 0 {
				matched = append(matched, pair{variant, added[i]})
				added = slices.Delete(added, i, i+1)
			}
			return i >= 0
		})
	}
	return matched, removed, added
}

// conflict reports whether two objects have a property for which their enums share no value.
func conflict(a, b *wire.Schema) bool {
	for name, field := range a.Properties {
		values, other := field.Schema.Enum, b.Properties[name]
		if other != nil && len(values) > 0 && len(other.Schema.Enum) > 0 &&
			len(wire.Missing(values, other.Schema.Enum)) == len(values) {
			return true
		}
	}
	return false
}

// joinsUnion reports whether a schema seems to be one of the variants of a union on the other side.
func (c *comparison) joinsUnion(schema, union *wire.Schema) bool {
	return !c.ours && schema.Variants == nil && union.IsUnion() &&
		slices.ContainsFunc(union.Variants, func(variant *wire.Schema) bool {
			return variant.Type == schema.Type && similar(schema, variant)
		})
}

func (c *comparison) compareVariants(before, after *wire.Schema, at use) {
	if c.ours && (before.Variants == nil || after.Variants == nil) {
		return
	}
	matched, removed, added := c.matchVariants(before, after)
	place := before.Place
	if before.Variants == nil {
		place = after.Place
	}
	for _, variant := range removed {
		if !c.ours || !variant.Deprecated {
			c.report(changeAt(place, VariantRemoved, at.sent()), at, "it can no longer be %s", describe(variant))
		}
	}
	for _, variant := range added {
		// A receiver already reads a variant that looks just like one that it knows.
		known := after.Discriminator == "" && variant.IsStruct() &&
			slices.ContainsFunc(before.Variants, func(old *wire.Schema) bool {
				return members(old) == members(variant) && !conflict(old, variant) && accepts(old, variant)
			})
		change := changeAt(place, VariantAdded, at.received() && !known)
		c.report(change.of(Subject{Schema: before}, Subject{Schema: after, Value: variant}), at,
			"it can now be %s", describe(variant))
	}
	for _, variant := range matched {
		was, is := before.Tags(variant.before), after.Tags(variant.after)
		if before.Discriminator == after.Discriminator && !slices.Equal(was, is) {
			breaking := at.sent() && len(wire.Missing(was, is)) > 0 || at.received() && len(wire.Missing(is, was)) > 0
			c.report(changeAt(place, DiscriminatorChanged, breaking), at,
				"%s is now chosen by %s, not %s", describe(variant.before), wire.Text(is), wire.Text(was))
		}
		if !c.ours && before.Discriminator == "" && matches(after, variant.before) > 1 &&
			matches(before, variant.before) <= 1 {
			c.report(changeAt(place, VariantsOverlap, at.sent()), at,
				"a value that was valid as %s now matches several variants of a oneOf", describe(variant.before))
		}
	}
}

// describe also tells an inline variant from its siblings, by the properties that have one value.
func describe(variant *wire.Schema) string {
	text, constants := variant.String(), variant.Constants()
	for _, name := range slices.Sorted(maps.Keys(constants)) {
		if variant.Name == "" {
			text += " with " + name + "=" + constants[name]
		}
	}
	return text
}

// matches counts the variants of a oneOf that accept the values of an object. A discriminator leaves no doubt.
func matches(union, object *wire.Schema) (count int) {
	if !union.Exclusive || union.Discriminator != "" || !object.IsStruct() {
		return 0
	}
	for _, variant := range union.Variants {
		if variant.IsStruct() && !conflict(object, variant) && accepts(variant, object) {
			count++
		}
	}
	return count
}

// accepts reports whether the members of an object meet those of a variant, by their names and types.
func accepts(variant, object *wire.Schema) bool {
	for name, field := range variant.Properties {
		own := object.Properties[name]
		if field.Required && (own == nil || !own.Required) || own != nil && !within(own.Schema.Type, field.Schema.Type) {
			return false
		}
	}
	return len(variant.Rules) == 0 && (!variant.Closed || sharedProperties(object, variant) == len(object.Properties))
}

// compareDiscriminator matters to a spec of ours only where it chooses a variant.
func (c *comparison) compareDiscriminator(before, after *wire.Schema, at use) {
	was, is := before.Discriminator, after.Discriminator
	if was == is || !c.knows(upstream.Limits) || c.ours && (before.Variants == nil || is == "") {
		return
	}
	c.report(changeAt(before.Place, DiscriminatorChanged, at.sent() && is != "" || at.received() && was != ""), at,
		"the discriminator changed from %s to %s", cmp.Or(was, "none"), cmp.Or(is, "none"))
}
