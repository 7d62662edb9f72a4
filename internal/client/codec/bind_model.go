package codec

import (
	"bytes"
	stdjson "encoding/json"
	"reflect"
	"sync"
	"sync/atomic"
)

type boundField struct {
	binding
	index int
	// lead is what comes before the member's value in compact JSON: ,"name":
	lead string
	// next is the field that followed this one last time. Servers keep their order, so it saves a lookup.
	next atomic.Pointer[boundField]
}

type boundModel struct {
	*model
	once  sync.Once
	bound []boundField
	start boundField
}

func bindModel(m *model) *binding { return &binding{read: (&boundModel{model: m}).read} }

// bindFields runs on first use, which lets a model contain itself.
func (m *boundModel) bindFields() {
	m.bound = make([]boundField, len(m.fields))
	for i, f := range m.fields {
		b := &m.bound[i]
		b.binding, b.index, b.lead = *bindingAs(f.Type, f.Tag.Get("wire")), f.Index[0], leadOf(f.name)
	}
}

func leadOf(name string) string { return string(appendString([]byte{','}, name)) + ":" }

func (m *boundModel) read(d *decoder, v reflect.Value) error {
	if opened, err := d.open('{'); !opened {
		v.SetZero()
		return err
	}
	m.once.Do(m.bindFields)
	var seen [4]uint64 // by index modulo 256: a false match costs only time
	for previous, comma := &m.start, 1; ; comma = 0 {
		var err error
		field, unread := previous.next.Load(), d.UnreadBuffer()
		switch {
		case field != nil && hasPrefix(unread, field.lead[comma:]):
			_, err = d.ReadToken()
		case hasPrefix(unread, "}"):
			_, err = d.ReadToken()
			return err
		default:
			field, err = m.nextField(d, v, previous)
		}
		if field == nil || err != nil {
			return err
		}
		previous = field

		word, bit := &seen[uint(field.index)/64%4], uint64(1)<<(uint(field.index)%64)
		if *word&bit != 0 {
			d.merging = true
		}
		*word |= bit
		if field.set == nil {
			if err := field.read(d, v.Field(field.index)); err != nil {
				return err
			}
			continue
		}
		value, err := d.ReadValue()
		if err != nil {
			return err
		}
		if !d.merging && field.isZero(value) {
			continue
		}
		if err := field.set(d, v.Field(field.index), value); err != nil {
			return err
		}
	}
}

func hasPrefix(data []byte, prefix string) bool {
	return len(data) >= len(prefix) && string(data[:len(prefix)]) == prefix
}

// nextField reads up to the value of the next member that has a field, and keeps the others in Extra.
// At the end of the object it returns nil.
func (m *boundModel) nextField(d *decoder, v reflect.Value, previous *boundField) (*boundField, error) {
	for {
		name, err := d.name()
		if name == nil {
			return nil, err
		}
		expected := previous.next.Load()
		if expected != nil && expected.lead[1:len(expected.lead)-1] == string(name) {
			return expected, nil
		}
		if at, ok := m.find(unquote(name), d.anyCase); ok {
			previous.next.Store(&m.bound[at])
			return &m.bound[at], nil
		}
		if err := d.keepExtra(d.text(name), v.Field(m.extra)); err != nil {
			return nil, err
		}
	}
}

func (d *decoder) keepExtra(name string, extra reflect.Value) error {
	value, err := d.ReadValue()
	if err != nil {
		return err
	}
	if extra.IsNil() {
		d.used += mapHeaderSize
		extra.Set(reflect.MakeMap(extra.Type()))
	}
	if err := d.charge(entryCost(extra.Len(), int(rawType.Size())) + allocated(len(value))); err != nil {
		return err
	}
	extra.SetMapIndex(reflect.ValueOf(name), reflect.ValueOf(stdjson.RawMessage(bytes.Clone(value))))
	return nil
}
