package codec

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// model is what encoding needs to know about one generated struct.
type model struct {
	// view has the model's memory layout but no methods, and special types in the fields with a wire
	// tag. Encoding through it avoids the model's MarshalJSON, which would parse every nested object
	// once more for each level around it.
	view     reflect.Type
	defaults []fieldDefault
	retired  []reflect.StructField
}

type fieldDefault struct {
	index int
	value reflect.Value
}

var models sync.Map // from a pointer's reflect.Type to its *model, which is nil for other types

func modelOf(pointer reflect.Type) *model {
	known, ok := models.Load(pointer)
	if !ok {
		known, _ = models.LoadOrStore(pointer, inspect(pointer.Elem()))
	}
	return known.(*model)
}

func inspect(t reflect.Type) *model {
	if t.Kind() != reflect.Struct {
		return nil
	}
	// A struct that merely embeds a model has Extra at a deeper level.
	extra, ok := t.FieldByName("Extra")
	if !ok || len(extra.Index) != 1 || !strings.HasPrefix(extra.Tag.Get("json"), ",embed") {
		return nil
	}
	var m model
	var fields []reflect.StructField
	for field := range t.Fields() {
		if !field.IsExported() {
			if field.Type.Size() != 0 {
				return nil // the view would have another layout
			}
			continue
		}
		if text, ok := field.Tag.Lookup("default"); ok {
			m.defaults = append(m.defaults, fieldDefault{field.Index[0], parseDefault(field, text)})
		}
		if field.Tag.Get("retired") != "" {
			m.retired = append(m.retired, field)
		}
		field.Type = wireType(field.Type, field.Tag.Get("wire"))
		fields = append(fields, field)
	}
	m.view = reflect.StructOf(fields)
	return &m
}

// parseDefault reads a default tag, which holds the value as the wire spells it, without quotes.
func parseDefault(field reflect.StructField, text string) reflect.Value {
	value := reflect.New(field.Type).Elem()
	read := func(d *decoder) error { return bind(field.Type, field.Tag.Get("wire")).read(d, value) }
	quoted, _ := jsontext.AppendQuote(nil, text)
	if decodeDocument(quoted, read) != nil && decodeDocument([]byte(text), read) != nil {
		panic(fmt.Sprintf("codec: field %s cannot hold its default %q", field.Name, text))
	}
	return value
}

func writeModel(enc *jsontext.Encoder, candidate json.Marshaler) error {
	pointer := reflect.ValueOf(candidate)
	m := modelOf(pointer.Type())
	if m == nil {
		return errors.ErrUnsupported
	}
	for _, field := range m.retired {
		if !pointer.Elem().FieldByIndex(field.Index).IsZero() {
			return mismatch(fmt.Sprintf("the server no longer takes %s: set %s", field.Name, field.Tag.Get("retired")))
		}
	}
	return json.MarshalEncode(enc, reflect.NewAt(m.view, m.withDefaults(pointer).UnsafePointer()).Interface())
}

// withDefaults fills a copy, since the caller's model may be shared.
func (m *model) withDefaults(pointer reflect.Value) reflect.Value {
	filled := pointer
	for _, d := range m.defaults {
		if !pointer.Elem().Field(d.index).IsZero() {
			continue
		}
		if filled.UnsafePointer() == pointer.UnsafePointer() {
			filled = reflect.New(pointer.Type().Elem())
			filled.Elem().Set(pointer.Elem())
		}
		filled.Elem().Field(d.index).Set(d.value)
	}
	return filled
}
