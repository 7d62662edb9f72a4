package generate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// modelView is a component: a struct, a string-or-number, or a name for another type.
type modelView struct {
	Definition codegen.TypeDefinition
	Name, Doc  string
	Struct     *structView
	Union      *unionView
	Scalar     bool
	Type       string
	HasSecret  bool // of a defined type
	Alias      bool
	Constants  []constantView
}

type constantView struct {
	Name, Doc, Literal string
	Deprecated         bool
}

type structView struct {
	Name, Doc  string
	IsModel    bool // and not parameters
	HasSecret  bool
	Unmarshals bool   // it has a field that encoding/json cannot read
	Names      string // x-member-names
	Fields     []fieldView
	Getters    []getterView
}

type fieldView struct {
	Property             codegen.Property
	Name, Doc, Type, Tag string
}

type getterView struct {
	Name, Field, Type, Zero string
	Object                  bool
}

// lines estimates the length of the model's code. Comments do not count, so that describing a field moves no model.
func (m modelView) lines() int {
	lines := 10 + len(m.Constants)
	if m.Struct != nil {
		lines += 5 + 8*len(m.Struct.Getters) + len(m.Struct.Fields)
	}
	if m.Union != nil {
		lines += 15 + 2*len(m.Union.Fields)
	}
	return lines
}

func (v *views) model(schema *spec.Schema, definition codegen.TypeDefinition) modelView {
	model := modelView{Definition: definition, Name: definition.TypeName, Doc: v.modelDoc(schema)}
	switch schema.Type.Kind {
	case spec.Object:
		model.Struct = v.structOf(model.Name, model.Doc, definition.Schema.Properties)
		model.Struct.IsModel, model.Struct.Names = true, v.api.MemberNames
	case spec.Union:
		model.Union = v.union(schema, model.Doc, definition)
	case spec.Scalar:
		model.Scalar = true
	default:
		model.Type = definition.Schema.TypeDecl()
		model.Alias = needsAlias(model.Type)
		model.HasSecret = v.secrets[schema] && !model.Alias
	}
	for _, constant := range schema.Constants {
		model.Constants = append(model.Constants, constantView{
			Name: constant.Name, Literal: definition.Schema.EnumValues[constant.Name], Deprecated: constant.Deprecated,
			Doc: comment(describe(constant.Name, constant.Description)),
		})
	}
	return model
}

func (v *views) structOf(name, doc string, properties []codegen.Property) *structView {
	view := &structView{Name: name, Doc: doc}
	successors := map[*spec.Field]*spec.Field{}
	for _, property := range properties {
		field := fieldOf(property)
		for _, retired := range field.Retired {
			successors[retired] = field
		}
		member := fieldView{
			Property: property, Name: property.GoFieldName(), Type: property.GoTypeDef(),
			Doc: fieldDoc(field), Tag: fieldTag(property),
		}
		if successor := successors[field]; successor != nil {
			member.Doc = retiredDoc(field, successor)
		}
		view.Fields = append(view.Fields, member)
		view.HasSecret = view.HasSecret || reachesSecret(field, v.secrets)
		view.Unmarshals = view.Unmarshals || successors[field] == nil && needsUnmarshaler(field)
		if target := property.Schema.TypeDecl(); field.Pointer {
			view.Getters = append(view.Getters, getterView{
				Name: field.GetterName(), Field: member.Name, Type: target,
				Zero: v.zeroValue(field.Type, target), Object: field.Type.IsStruct(),
			})
		}
	}
	return view
}

func needsUnmarshaler(field *spec.Field) bool {
	wire := wireTag(field.Type)
	return wire != "" && wire != "micro-time"
}

func fieldOf(property codegen.Property) *spec.Field {
	return property.Extensions[fieldKey].(*spec.Field)
}

var tagPairs = regexp.MustCompile(`[^\s"\x60]+:"[^"]*"`)

// fieldTag returns the tag that oapi-codegen writes, with the default, in which it would refuse a quote.
// A parameter loses the tags of bodies.
func fieldTag(property codegen.Property) string {
	field := fieldOf(property)
	pairs := tagPairs.FindAllString(codegen.GenFieldsFromProperties([]codegen.Property{property})[0], -1)
	if field.In != "" {
		pairs = slices.DeleteFunc(pairs, func(pair string) bool {
			return strings.HasPrefix(pair, "json:") || strings.HasPrefix(pair, "form:")
		})
	}
	if field.SendDefault {
		pairs = append(pairs, tagPair("default", field.Default))
	}
	return "`" + strings.Join(pairs, " ") + "`"
}

// tagPair escapes backquotes as well, which would end the tag. reflect reads the value back as it was.
func tagPair(key, value string) string {
	return fmt.Sprintf("%s:%s", key, strings.ReplaceAll(strconv.Quote(value), "`", `\x60`))
}

func optional(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// schemasWithSecrets returns the schemas from which a secret can be reached.
func schemasWithSecrets(api *spec.API) map[*spec.Schema]bool {
	secrets := map[*spec.Schema]bool{}
	for grown := true; grown; {
		grown = false
		for _, schema := range api.Schemas {
			if secrets[schema] {
				continue
			}
			holds := func(field *spec.Field) bool { return reachesSecret(field, secrets) }
			if holds(&spec.Field{Type: schema.Type}) || slices.ContainsFunc(schema.Fields, holds) {
				secrets[schema], grown = true, true
			}
		}
	}
	return secrets
}

func reachesSecret(field *spec.Field, known map[*spec.Schema]bool) bool {
	for t := field.Type; t != nil; t = t.Elem {
		if t.Kind == spec.Secret || known[t.Schema] {
			return true
		}
	}
	return slices.ContainsFunc(field.Retired, func(retired *spec.Field) bool { return reachesSecret(retired, known) })
}
