package drift

import (
	"cmp"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

func fieldChange(kind Kind, breaking bool, before, after *wire.Field) Change {
	return changeAt(before.Place, kind, breaking).of(Subject{Field: before}, Subject{Field: after})
}

// compareField compares a property, parameter or header with its counterparts. If one of upstream's schemas that ours
// stands for does without it, everywhere is false.
func (c *comparison) compareField(before *wire.Field, afters []*wire.Field, everywhere bool, at use) {
	after := afters[0]
	if i := slices.IndexFunc(afters, func(f *wire.Field) bool { return f.Dispute != "" }); i >= 0 && !before.Deprecated {
		c.report(changeAt(before.Place, Disputed, true), at, "%s", afters[i].Dispute)
	}
	if c.compareFieldType(before, afters, at) {
		if before.Schema.Type == "array" && after.Schema.Type == "array" && before.Separator != after.Separator {
			c.report(fieldChange(StyleChanged, true, before, after), at,
				"its items are now %s, not %s", style(after), style(before))
		}
		if before.Style != after.Style {
			c.report(fieldChange(StyleChanged, true, before, after), at,
				"its style is now %s, not %s", cmp.Or(after.Style, "the default"), cmp.Or(before.Style, "the default"))
		}
		c.compareDefault(before, afters, at)
	}
	if !before.Deprecated && all(afters, func(f *wire.Field) bool { return f.Deprecated }) {
		c.report(fieldChange(Deprecated, false, before, after), at, "it is now deprecated")
	}
	if before.In == "" && !c.knows(upstream.Required) {
		return
	}
	matters := at.of(after).sent()
	required := everywhere && all(afters, func(f *wire.Field) bool { return f.Required })
	if required && !before.Required && (matters || !c.ours) {
		c.report(fieldChange(BecameRequired, matters, before, after), at, "it is now required")
	}
	// Our clients accept null or nothing anywhere, and may insist on more than upstream does.
	if c.ours {
		return
	}
	if before.Required && !after.Required {
		c.report(fieldChange(BecameOptional, at.received(), before, after), at, "it is no longer required")
	}
	if waysOf(before) != waysOf(after) {
		c.report(fieldChange(AccessChanged, at.direction&^waysOf(after) != 0, before, after), at,
			"it is now %s, not %s", accessNames[waysOf(after)], accessNames[waysOf(before)])
	}
	c.compareNull(before, after, at.of(after))
}

var accessNames = map[direction]string{sent: "write-only", received: "read-only", bothWays: "read-write"}

// compareFieldType reports whether the type is unchanged.
func (c *comparison) compareFieldType(before *wire.Field, afters []*wire.Field, at use) bool {
	differs := func(other *wire.Field) bool {
		// On the wire a query is text, so calling a parameter a string says nothing against a more exact type of ours.
		vague := c.ours && before.In == "query" && other.Schema.Type == "string"
		// Likewise a string of ours can spell any scalar, where a parameter of ours cannot have that very type.
		kind := other.Schema.Type
		spelled := c.ours && before.In != "" && before.Schema.Type == "string" &&
			(strings.Contains(kind, "|") || before.In == "path" && (kind == "number" || kind == "boolean"))
		return !vague && !spelled && !c.sameType(before.Schema, other.Schema)
	}
	i := slices.IndexFunc(afters, differs)
	if i < 0 {
		return true
	}
	var agreed *wire.Field
	if all(afters, differs) {
		agreed = afters[0]
	}
	c.reportType(fieldChange(TypeChanged, true, before, agreed), before.Schema, afters[i].Schema, at)
	// An integer that gains a fraction is still held to its limits.
	if was, is := before.Schema, afters[i].Schema; !c.ours && within(was.Type, "number") && within(is.Type, "number") {
		c.compareLimits(was, []*wire.Schema{is}, at)
	}
	return false
}

// compareDefault treats a zero default as none, unless the other side's is not zero.
func (c *comparison) compareDefault(before *wire.Field, afters []*wire.Field, at use) {
	after := afters[0]
	if !c.knows(upstream.Defaults) || wire.Text(before.Default) == wire.Text(after.Default) {
		return
	}
	agreed := all(afters, func(f *wire.Field) bool { return wire.Text(f.Default) == wire.Text(after.Default) })
	if !c.ours || before.StatedDefault != nil && after.StatedDefault != nil && agreed {
		c.report(fieldChange(DefaultChanged, at.sent() && before.StatedDefault != nil, before, after), at,
			"the default changed from %s to %s", show(before.StatedDefault), show(after.StatedDefault))
	}
}

func (c *comparison) compareNull(before, after *wire.Field, at use) {
	if before.Nullable == after.Nullable || !c.knows(upstream.Required) {
		return
	}
	change := fieldChange(NullableChanged, after.Nullable && at.received() || before.Nullable && at.sent(), before, after)
	if was, is := before.Schema, after.Schema; was.Name != "" && is.Name != "" && was.Nullable != is.Nullable {
		change.Location = was.Name
	}
	if after.Nullable {
		c.report(change, at, "it may now be null")
	} else {
		c.report(change, at, "it may no longer be null")
	}
}

func style(parameter *wire.Field) string {
	if parameter.Separator == "" {
		return "repeated"
	}
	return `joined by "` + parameter.Separator + `"`
}
