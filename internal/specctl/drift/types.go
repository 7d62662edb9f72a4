package drift

import (
	"cmp"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
)

// sameType reports whether two schemas are one type, however their members differ.
func (c *comparison) sameType(before, after *wire.Schema) bool {
	for range wire.MaxNesting {
		switch {
		case before.Opaque || after.Opaque:
			return true
		case c.ours && (holds(before, after) || after.Type == "" && after.Variants == nil):
			return true
		case c.joinsUnion(before, after), c.joinsUnion(after, before):
			return true
		case before.Type != after.Type || before.Type == "" && (before.Variants == nil) != (after.Variants == nil):
			return false
		case before.Items != nil && after.Items != nil:
			before, after = before.Items, after.Items
		case before.Values != nil && after.Values != nil:
			before, after = before.Values, after.Values
		case before.Values != nil && len(after.Properties) > 0, after.Values != nil && len(before.Properties) > 0:
			// A map and an object with members. If either is both, they are compared by their members.
			return len(before.Properties) > 0 && len(after.Properties) > 0
		case !c.ours && isMap(before) && isMap(after):
			return valuesOf(before).IsFreeForm() && valuesOf(after).IsFreeForm()
		case before.Type == "string" && c.ours:
			return sameText(before.Format, after.Format)
		default:
			return !c.replaced(before, after)
		}
	}
	return true
}

func isMap(schema *wire.Schema) bool { return schema.Type == "object" && !schema.IsStruct() }

func valuesOf(schema *wire.Schema) *wire.Schema { return cmp.Or(schema.Values, &wire.Schema{}) }

// holds reports whether our schema deliberately takes more than upstream's.
func holds(ours, theirs *wire.Schema) bool {
	switch {
	case ours.Extensions["x-raw"] == true, ours.Type == "" && ours.Variants == nil, ours.Format == "binary":
		return true
	case ours.IsFreeForm():
		return theirs.Type == "object" || theirs.Variants != nil
	}
	return strings.Contains(ours.Type, "|") && within(theirs.Type, strings.Replace(ours.Type, "integer", "number", 1))
}

// within reports whether every value of the type narrow is one of wide.
func within(narrow, wide string) bool {
	allowed := strings.Split(wide, "|")
	for name := range strings.SplitSeq(narrow, "|") {
		if wide != "" && !slices.Contains(allowed, name) && (name != "integer" || !slices.Contains(allowed, "number")) {
			return false
		}
	}
	return true
}

// IsNumberFormat reports whether a string with this format is a number in quotes.
func IsNumberFormat(format string) bool {
	return slices.Contains([]string{"int32", "int64", "uint32", "uint64", "float", "double"}, format)
}

// sameText reports whether we can still parse a string, given the format that upstream states for it, if any.
func sameText(ours, theirs string) bool {
	if IsNumberFormat(ours) {
		return theirs == "" || IsNumberFormat(theirs)
	}
	return theirs == "" || theirs == ours || ours == "byte" && theirs == "binary" || ours != "date-time" && ours != "byte"
}

// replaced reports whether a place now holds a different object, while the old one still exists elsewhere.
// Comparing the two member by member would blame that one for changes that it never had.
func (c *comparison) replaced(before, after *wire.Schema) bool {
	if !before.IsStruct() || !after.IsStruct() || similar(before, after) {
		return false
	}
	grew := sharedProperties(before, after) == len(before.Properties)
	if grew && (!c.ours || len(before.Properties) == 0) {
		return false
	}
	stillExists := false
	for _, name := range c.namesOf(before) {
		other := c.after.Schemas[name]
		if other == after {
			return false
		}
		stillExists = stillExists || other != nil && similar(before, other)
	}
	return stillExists
}

// reportType reports that a place holds another type. Accepting more, or returning less, breaks nobody.
func (c *comparison) reportType(change Change, before, after *wire.Schema, at use) {
	a, b := before, after
	for range wire.MaxNesting {
		if a.Items != nil && b.Items != nil {
			a, b = a.Items, b.Items
		} else if isMap(a) && isMap(b) {
			a, b = valuesOf(a), valuesOf(b)
		}
	}
	widens := func(from, to *wire.Schema) bool {
		takesAll := func(variant *wire.Schema) bool { return variant.Type == "" && variant.IsFreeForm() }
		return from.Type != to.Type && (!to.IsUnion() || slices.ContainsFunc(to.Variants, takesAll)) &&
			within(from.Type, to.Type)
	}
	change.Kind, change.Old.Schema, change.New.Schema = TypeChanged, before, after
	change.Breaking = at.sent() && !widens(a, b) || at.received() && !widens(b, a)
	// In a query, one value is also a list of one.
	if field := change.Old.Field; !c.ours && field != nil && field.In == "query" && after.Items != nil {
		item := after.Items
		plain := len(after.Limits)+len(item.Limits)+len(item.Enum) == 0 && item.Format == ""
		fits := before.Type == item.Type || item.Type == "string" && within(before.Type, "boolean|number|string")
		change.Breaking = change.Breaking && (!plain || !fits || before.Items != nil)
	}
	if !c.ours && before.Name != "" && before.Name == after.Name {
		change.Location = before.Name
	}
	c.report(change, at, "the type changed from %s to %s", before, after)
}
