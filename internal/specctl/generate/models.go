package generate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// modelView is a component: a struct, a string-or-number, or a name for another type.
type modelView struct {
	Name, Doc string
	Struct    *structView
	Scalar    bool
	Type      string
	Alias     bool
	Constants []constantView
}

type constantView struct {
	Name, Literal string
	Deprecated    bool
}

type structView struct {
	Name, Doc string
	IsModel   bool // and not parameters
	HasSecret bool
	Fields    []fieldView
	Getters   []getterView
}

type fieldView struct{ Name, Doc, Type, Tag string }

type getterView struct {
	Name, Field, Type, Zero string
	Object                  bool
}

// lines estimates the length of the model's code.
func (m modelView) lines() int {
	lines := 10 + len(m.Constants)
	if m.Struct != nil {
		lines += 5 + 8*len(m.Struct.Getters)
		for _, field := range m.Struct.Fields {
			lines += 1 + strings.Count(field.Doc, "//")
		}
	}
	return lines
}

func (v *views) model(schema *spec.Schema) modelView {
	model := modelView{Name: schema.Name, Doc: v.modelDoc(schema)}
	switch kind := schema.Type.Kind; kind {
	case spec.Object:
		model.Struct = v.structOf(schema.Name, model.Doc, schema.Fields)
		model.Struct.IsModel = true
	case spec.Scalar:
		model.Scalar = true
	default:
		model.Type = goType(schema.Type)
		// A defined type would lose the methods by which these are encoded or redacted.
		model.Alias = slices.Contains([]spec.Kind{
			spec.Any, spec.Raw, spec.Secret, spec.Time, spec.Duration, spec.Bytes, spec.Named,
		}, kind)
	}
	for _, constant := range schema.Constants {
		view := constantView{Name: constant.Name, Literal: constant.Value, Deprecated: constant.Deprecated}
		if schema.Type.Kind == spec.String {
			view.Literal = strconv.Quote(constant.Value)
		}
		model.Constants = append(model.Constants, view)
	}
	return model
}

func (v *views) structOf(name, doc string, fields []*spec.Field) *structView {
	view := &structView{Name: name, Doc: doc}
	for _, field := range fields {
		view.add(field, fieldDoc(field), fieldTag(field))
		view.HasSecret = view.HasSecret || reachesSecret(field, v.secrets)
		for _, retired := range field.Retired {
			doc := comment(
				retired.Name+" is an earlier shape of "+field.Name+". It is never filled, and sending it is an error.",
				"Deprecated: Use "+field.Name+".",
			)
			view.add(retired, doc, "`json:\"-\" "+tagPair("retired", field.Name)+"`")
		}
	}
	return view
}

func (s *structView) add(field *spec.Field, doc, tag string) {
	view := fieldView{Name: field.Name, Doc: doc, Type: goType(field.Type), Tag: tag}
	if field.Pointer {
		s.Getters = append(s.Getters, getterView{
			Name: field.GetterName(), Field: field.Name, Type: view.Type,
			Zero: zeroValue(field.Type), Object: field.Type.Object() != nil,
		})
		view.Type = "*" + view.Type
	}
	s.Fields = append(s.Fields, view)
}

func fieldTag(field *spec.Field) string {
	var tag []string
	if field.In == "" {
		// A required pointer that is nil has nothing to send, unless null is allowed.
		omit := !field.Required || field.Pointer && !field.Nullable
		tag = append(tag, tagPair("json", field.WireName+optional(omit, ",omitzero")))
	} else {
		tag = append(tag, tagPair(field.In,
			field.WireName+optional(field.Required, ",required")+optional(field.Comma, ",comma")))
	}
	switch leaf := field.Type.Leaf(); {
	case leaf.Quoted:
		tag = append(tag, tagPair("wire", "quoted"))
	case leaf.Encoding != "" && leaf.Encoding != "nanoseconds":
		tag = append(tag, tagPair("wire", leaf.Encoding))
	}
	if field.SendDefault {
		tag = append(tag, tagPair("default", field.Default))
	}
	return "`" + strings.Join(tag, " ") + "`"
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
