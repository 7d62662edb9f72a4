package wire

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Schema is the shape of a value.
type Schema struct {
	Place *Place
	// Name is empty for an inline schema.
	Name string
	// Type is a JSON Schema type, several joined as in "integer|string", or empty for any value.
	Type, Format string
	Enum         []any
	// Limits is keyed by JSON Schema keyword.
	Limits     map[string]any
	Properties map[string]*Field
	// Items describes an array's elements and Values a map's. Values is nil if any value will do.
	Items, Values *Schema
	// Variants are the alternatives of a union that is not of scalars alone.
	Variants []*Schema
	// Discriminator is the property that tells the variants apart.
	Discriminator string
	// Exclusive is true for a oneOf, of whose variants a value may match only one.
	Exclusive bool
	// Extends names the variant that this one adds its union's properties to.
	Extends    string
	Rules      Rules
	Deprecated bool
	// Nullable is true if the schema itself allows null, and NullElements if its items or values may be null.
	Nullable, NullElements bool
	// Open is true for an object that is declared to take other members than its properties, and Closed for
	// one that is declared to refuse them.
	Open, Closed bool
	// Opaque is true if the description says nothing of what is inside.
	Opaque     bool
	Extensions map[string]any
	// Source names the document that it comes from.
	Source string

	// mapped holds, for each variant, the values that a discriminator's mapping gives it.
	mapped [][]string
	// unions counts the parts of an allOf that brought variants.
	unions int
	// required lists the names of the required members, whether or not they are properties.
	required []string
}

// Fields returns the properties, sorted by name.
func (s *Schema) Fields() []*Field {
	return slices.SortedFunc(maps.Values(s.Properties), func(a, b *Field) int { return cmp.Compare(a.Name, b.Name) })
}

// Children returns the schemas directly inside s.
func (s *Schema) Children() []*Schema {
	children := slices.Clone(s.Variants)
	for _, field := range s.Fields() {
		children = append(children, field.Schema)
	}
	for _, child := range []*Schema{s.Items, s.Values} {
		if child != nil {
			children = append(children, child)
		}
	}
	return children
}

// IsStruct reports whether s is an object with fixed members. A named object may have none yet.
func (s *Schema) IsStruct() bool {
	return s.Type == "object" && (len(s.Properties) > 0 || s.Name != "" && !s.Open)
}

// IsFreeForm reports whether s leaves open what a value holds.
func (s *Schema) IsFreeForm() bool {
	return s.Opaque || s.Type == "" && s.Variants == nil || s.Type == "object" && !s.IsStruct() && s.Values == nil
}

// IsUnion reports whether s is nothing but a choice among its variants.
func (s *Schema) IsUnion() bool { return s.Type == "" && s.Variants != nil }

// NeedsName reports whether s becomes a Go type of its own, rather than being spelled out where it is used.
func (s *Schema) NeedsName() bool {
	// Constants need a type, and a rule is better recorded once than at each use.
	shared := s.Name != "" && s.Type == "string" && len(s.Enum)+len(s.Rules) > 0 && s.Format != "binary"
	return s.IsStruct() || s.IsUnion() || strings.Contains(s.Type, "|") || shared
}

// MaxNesting bounds a walk through arrays and maps, since one may hold itself.
const MaxNesting = 16

// String describes the type for a message, as in "array of string".
func (s *Schema) String() string {
	var prefix string
	for range MaxNesting {
		if s.Items != nil {
			prefix, s = prefix+"array of ", s.Items
		} else if s.Values != nil && !s.IsStruct() {
			prefix, s = prefix+"map of ", s.Values
		}
	}
	switch {
	case s.Name != "" && s.IsStruct():
		return prefix + "object " + s.Name
	case s.Variants != nil:
		return prefix + "union"
	case s.Format != "":
		return prefix + s.Type + " (" + s.Format + ")"
	}
	return prefix + cmp.Or(strings.ReplaceAll(s.Type, "|", " or "), "any")
}
