package spec

import (
	"slices"
	"strings"
)

// Variant says which JSON values belong in one field of a union. A field that is itself a union has several.
type Variant struct {
	Field    *Field
	JSONType string   // "object", "array", "string", "number" or "boolean"; empty for any
	Enum     []string // of a scalar
	Required []string // the members that an object must have
	Tags     []Tag
	Defaults []Tag // the members that are filled in when sent empty, each with one value
}

// Tag is a member whose value tells variants apart.
type Tag struct {
	Name   string
	Values []string
}

func alternativesOf(n node) node { return n.get("oneOf").or(n.get("anyOf")) }

// readUnion gives a union one field for each variant.
func (r *reader) readUnion(schema *Schema, n node) {
	if len(n.get("properties").entries()) > 0 || n.get("allOf").exists() {
		n.failf("a union has no properties of its own, and no allOf; put what its variants share into each")
	}
	if n.get("oneOf").exists() && n.get("anyOf").exists() {
		n.failf("a union has oneOf or anyOf, not both")
	}
	if schema.Envelope {
		n.get("x-envelope").failf("a union cannot be an envelope")
	}
	alternatives, names := alternativesOf(n).items(), n.get("x-variant-names").texts()
	if names != nil && len(names) != len(alternatives) {
		n.get("x-variant-names").failf("needs one name for each of the %d variants, and has %d",
			len(alternatives), len(names))
		return
	}
	for i, alternative := range alternatives {
		field := &Field{
			Position:    alternative.at,
			Description: alternative.get("description").text(),
			Type:        r.readType(alternative),
			Pointer:     true,
		}
		checkVisible(field.Type, alternative)
		switch {
		case names != nil && !isExported(names[i]):
			n.get("x-variant-names").failf("%q is not an exported Go name", names[i])
		case names != nil:
			field.Name = names[i]
		case field.Type.Kind == Named:
			field.Name = field.Type.Schema.Name
		default:
			alternative.failf("a variant that is not a $ref needs x-variant-names on its union")
		}
		if field.Name != "" {
			field.WireName = field.Name
			schema.Fields = append(schema.Fields, field)
		}
	}
}

// readVariants needs the fields of every component. within lists the unions that hold this one directly.
func (r *reader) readVariants(schema *Schema, n node, within []*Schema) (variants []Variant) {
	if slices.Contains(within, schema) {
		n.failf("is a variant of itself")
		return nil
	}
	discriminator := n.get("discriminator")
	mapped := readMapping(schema, discriminator.get("mapping"))
	for _, field := range schema.Fields {
		inner := field.Type.component()
		switch {
		case discriminator.exists():
			variants = append(variants, discriminated(field, discriminator.get("propertyName").text(), mapped[field]))
		case inner != nil && inner.Type.Kind == Union:
			for _, variant := range r.readVariants(inner, r.components[schemaPrefix+inner.Name], append(within, schema)) {
				variant.Field, variant.Defaults = field, nil
				variants = append(variants, variant)
			}
		case field.Type.Underlying().Kind == Scalar:
			variants = append(variants, Variant{Field: field, JSONType: "string"}, Variant{Field: field, JSONType: "number"})
		default:
			variants = append(variants, variantOf(field))
		}
	}
	if discriminator.exists() {
		return variants
	}
	return withoutLooseTags(variants)
}

// withoutLooseTags drops each enum of several values that no other variant competes with. It tells nothing apart,
// and a value that the server adds to it must not make the whole variant unknown.
func withoutLooseTags(variants []Variant) []Variant {
	valuesByName := map[string][][]string{}
	for _, variant := range variants {
		for _, tag := range variant.Tags {
			valuesByName[tag.Name] = append(valuesByName[tag.Name], tag.Values)
		}
	}
	for i := range variants {
		variants[i].Tags = slices.DeleteFunc(variants[i].Tags, func(tag Tag) bool {
			differs := func(other []string) bool { return !slices.Equal(other, tag.Values) }
			return len(tag.Values) > 1 && !slices.ContainsFunc(valuesByName[tag.Name], differs)
		})
	}
	return variants
}

// readMapping returns the values of a discriminator that lead to each variant.
func readMapping(union *Schema, mapping node) map[*Field][]string {
	values := map[*Field][]string{}
	for _, entry := range mapping.entries() {
		name := strings.TrimPrefix(entry.text(), schemaPrefix)
		i := slices.IndexFunc(union.Fields, func(f *Field) bool { return f.Type.Kind == Named && f.Type.Schema.Name == name })
		if i < 0 {
			entry.failf("%q is not a variant of this union", entry.text())
			continue
		}
		values[union.Fields[i]] = append(values[union.Fields[i]], entry.key)
	}
	return values
}

func variantOf(field *Field) Variant {
	t := field.Type.Underlying()
	variant := Variant{Field: field, JSONType: t.JSONType(), Enum: t.Enum}
	if t.Kind != Object {
		return variant
	}
	for _, member := range field.Type.Object().Fields {
		values := member.Type.Underlying().Enum
		if member.Required {
			variant.Required = append(variant.Required, member.WireName)
		}
		if len(values) > 0 {
			variant.Tags = append(variant.Tags, Tag{member.WireName, values})
		}
		if len(values) == 1 && member.Required && member.Type.Underlying().Kind == String {
			variant.Defaults = append(variant.Defaults, Tag{member.WireName, values})
		}
	}
	return variant
}

func discriminated(field *Field, property string, values []string) Variant {
	isText := true
	if object := field.Type.Object(); object != nil && object.Field(property) != nil {
		t := object.Field(property).Type.Underlying()
		isText = t.JSONType() == "string"
		if values == nil {
			values = t.Enum
		}
	}
	if values == nil && field.Type.Kind == Named {
		values = []string{field.Type.Schema.Name}
	}
	variant := variantOf(field)
	if values == nil {
		return variant
	}
	variant.JSONType, variant.Required, variant.Tags = "object", []string{property}, []Tag{{property, values}}
	if isText {
		variant.Defaults = slices.DeleteFunc(variant.Defaults, func(tag Tag) bool { return tag.Name == property })
		variant.Defaults = append(variant.Defaults, Tag{property, values[:1]})
	}
	return variant
}
