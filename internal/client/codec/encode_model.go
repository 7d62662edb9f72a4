package codec

import (
	"fmt"
	"reflect"
	"sync"
)

type fieldWriter struct {
	write    writer
	index    int
	lead     string
	omitZero bool
	// hasIsZero is set if the type says itself when it is zero, as a time does.
	hasIsZero bool
	// fallback is sent in place of the zero value, if it is valid.
	fallback reflect.Value
}

type modelWriter struct {
	*model
	once    sync.Once
	writers []fieldWriter
}

type isZeroer interface{ IsZero() bool }

// prepare runs on first use, which lets a model contain itself.
func (m *modelWriter) prepare() {
	for _, f := range m.fields {
		wire := f.Tag.Get("wire")
		w := fieldWriter{write: writerAs(f.Type, wire), index: f.Index[0], lead: leadOf(f.name), omitZero: f.omitZero}
		// A pointer to a zero Unix time is how a program sends 0.
		w.hasIsZero = f.Type.Implements(reflect.TypeFor[isZeroer]()) && (wire == "" || f.Type == timeType)
		if text, ok := f.Tag.Lookup("default"); ok {
			w.fallback = parseDefault(f.StructField, text)
		}
		m.writers = append(m.writers, w)
	}
}

// parseDefault reads a default tag, which holds the value as the wire spells it, without quotes.
func parseDefault(field reflect.StructField, text string) reflect.Value {
	value := reflect.New(field.Type).Elem()
	read := func(d *decoder) error { return bind(field.Type, field.Tag.Get("wire")).read(d, value) }
	if decodeDocument(appendString(nil, text), read) != nil && decodeDocument([]byte(text), read) != nil {
		panic(fmt.Sprintf("codec: field %s cannot hold its default %q", field.Name, text))
	}
	return value
}

func (w *fieldWriter) isZero(v reflect.Value) bool {
	if v.IsZero() {
		return true
	}
	return w.hasIsZero && v.Interface().(isZeroer).IsZero()
}

func (m *modelWriter) write(e *encoder, v reflect.Value) error {
	m.once.Do(m.prepare)
	for _, f := range m.retired {
		if !v.Field(f.Index[0]).IsZero() {
			text := fmt.Sprintf("the server no longer takes %s: set %s", f.Name, f.Tag.Get("retired"))
			return &pathError{reason: mismatch(text)}
		}
	}
	extraKeys, replaced := m.extraMembers(v)
	start := len(e.out)
	for i := range m.writers {
		w := &m.writers[i]
		value := v.Field(w.index)
		if w.isZero(value) {
			if w.fallback.IsValid() {
				value = w.fallback
			}
			if w.omitZero && (!w.fallback.IsValid() || w.isZero(value)) || replaced[i] {
				continue
			}
		}
		e.out = append(e.out, w.lead...)
		if err := w.write(e, value); err != nil {
			return within(m.fields[i].name, err)
		}
	}
	for _, key := range extraKeys {
		if err := e.writeMember(key.String(), writeForeign, v.Field(m.extra).MapIndex(key)); err != nil {
			return err
		}
	}
	e.closeObject(start)
	return nil
}

// extraMembers returns the keys of Extra to send, and the positions of the zero fields that they replace.
// A member that names a field which is set is left out, or the server would let it override the field.
func (m *modelWriter) extraMembers(v reflect.Value) (keys []reflect.Value, replaced map[int]bool) {
	extra := v.Field(m.extra)
	if extra.Len() == 0 {
		return nil, nil
	}
	replaced = map[int]bool{}
	for _, key := range sortedKeys(extra) {
		if at, known := m.find([]byte(key.String()), false); known {
			if w := &m.writers[at]; !w.isZero(v.Field(w.index)) {
				continue
			}
			replaced[at] = true
		}
		keys = append(keys, key)
	}
	return keys, replaced
}
