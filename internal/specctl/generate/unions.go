package generate

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/specctl/spec"
)

type unionView struct {
	*structView
	Variants []literal // each a codec.Variant
}

func (v *views) union(schema *spec.Schema, doc string, definition codegen.TypeDefinition) *unionView {
	view := &unionView{structView: v.structOf(definition.TypeName, doc, definition.Schema.Properties)}
	for _, variant := range schema.Variants {
		var fields literal
		fields.set("Field", strconv.Quote(variant.Field.Name))
		fields.setText("Type", variant.JSONType)
		fields.setStrings("Enum", quoteEach(variant.Enum))
		fields.setStrings("Required", quoteEach(variant.Required))
		fields.set("Tags", variantTags(variant.Tags))
		fields.set("Defaults", variantTags(variant.Defaults))
		view.Variants = append(view.Variants, fields)
	}
	return view
}

func variantTags(tags []spec.Tag) string {
	var items []string
	for _, tag := range tags {
		values := strings.Join(quoteEach(tag.Values), ", ")
		items = append(items, fmt.Sprintf("{Name: %q, Values: []string{%s}}", tag.Name, values))
	}
	return optional(items != nil, "[]codec.Tag{"+strings.Join(items, ", ")+"}")
}
