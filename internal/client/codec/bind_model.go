package codec

import (
	"bytes"
	"cmp"
	stdjson "encoding/json"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
)

type boundField struct {
	// quotedName is the member's name as it stands in JSON.
	quotedName string
	index      int
	*binding
	// next is the field that followed this one last time. Servers keep their order, so it saves a lookup.
	next atomic.Pointer[boundField]
}

type boundModel struct {
	fields map[string]*boundField
	start  boundField
	extra  int
}

func bindModel(t reflect.Type) *binding {
	// Binding the fields on first use lets a model contain itself.
	bound := sync.OnceValue(func() *boundModel { return bindFields(t) })
	return &binding{func(d *decoder, v reflect.Value) error { return bound().read(d, v) }}
}

func bindFields(t reflect.Type) *boundModel {
	m := &boundModel{fields: map[string]*boundField{}}
	for field := range t.Fields() {
		tag := field.Tag.Get("json")
		name, _, _ := strings.Cut(tag, ",")
		switch wire := field.Tag.Get("wire"); {
		case !field.IsExported() || tag == "-":
		case field.Name == "Extra":
			m.extra = field.Index[0]
		case wire == "":
			m.add(name, field, bindingFor(field.Type))
		default:
			m.add(name, field, bind(field.Type, wire))
		}
	}
	return m
}

func (m *boundModel) add(name string, field reflect.StructField, b *binding) {
	name = cmp.Or(name, field.Name)
	m.fields[name] = &boundField{quotedName: `"` + name + `"`, index: field.Index[0], binding: b}
}

func (m *boundModel) read(d *decoder, v reflect.Value) error {
	if opened, err := d.open('{'); !opened {
		v.SetZero()
		return err
	}
	for previous := &m.start; ; {
		name, err := d.name()
		if name == nil {
			return err
		}
		field := previous.next.Load()
		if field == nil || field.quotedName != string(name) {
			field = m.fields[string(unquote(name))]
			if field != nil {
				previous.next.Store(field)
			}
		}
		if field == nil {
			err = d.keepExtra(d.text(name), v.Field(m.extra))
		} else {
			previous, err = field, field.read(d, v.Field(field.index))
		}
		if err != nil {
			return err
		}
	}
}

func (d *decoder) keepExtra(name string, extra reflect.Value) error {
	value, err := d.ReadValue()
	if err != nil {
		return err
	}
	if extra.IsNil() {
		extra.Set(reflect.MakeMap(extra.Type()))
	}
	extra.SetMapIndex(reflect.ValueOf(name), reflect.ValueOf(stdjson.RawMessage(bytes.Clone(value))))
	return nil
}
