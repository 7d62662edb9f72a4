package codec

import (
	"bytes"
	stdjson "encoding/json"
	"reflect"
	"sync"

	"github.com/go-json-experiment/json"
)

// A binding fills an addressable value of one Go type from the next JSON value. Null gives the zero value.
type binding struct {
	read func(*decoder, reflect.Value) error

	// set is read for a value that has been read already. Only the bindings of scalars have it.
	set func(d *decoder, v reflect.Value, value []byte) error
	// zero is how servers spell such a scalar's zero value, besides null.
	zero string
}

// isZero needs only the length and first byte of a valid value to tell it from "", 0 and false.
func (b *binding) isZero(value []byte) bool {
	return value[0] == 'n' || len(value) == len(b.zero) && value[0] == b.zero[0]
}

var (
	bindings sync.Map // from reflect.Type to *binding

	rawType         = reflect.TypeFor[stdjson.RawMessage]()
	numberType      = reflect.TypeFor[stdjson.Number]()
	bytesType       = reflect.TypeFor[[]byte]()
	stringType      = reflect.TypeFor[string]()
	stringMapType   = reflect.TypeFor[map[string]string]()
	unmarshalerType = reflect.TypeFor[json.Unmarshaler]()
)

func bindingFor(t reflect.Type) *binding {
	known, ok := bindings.Load(t)
	if !ok {
		known, _ = bindings.LoadOrStore(t, bind(t, ""))
	}
	return known.(*binding)
}

func bindingAs(t reflect.Type, wire string) *binding {
	if wire == "" {
		return bindingFor(t)
	}
	return bind(t, wire)
}

func bind(t reflect.Type, wire string) *binding {
	switch {
	case t == timeType:
		return bindTime(wire)
	case t == durationType:
		return bindDuration(wire)
	case modelOf(t) != nil: // before its UnmarshalJSON, which would parse it a second time
		return bindModel(modelOf(t))
	case t.Kind() == reflect.Pointer:
		return bindPointer(t, bindingAs(t.Elem(), wire))
	case reflect.PointerTo(t).Implements(unmarshalerType):
		return &binding{read: readSelf}
	case decodesItself(t):
		return &binding{read: readForeign}
	case t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8 && t.Name() == "":
		return bindSlice(t, bindingAs(t.Elem(), wire))
	case t == stringMapType:
		return &binding{read: readStringMap}
	case t.Kind() == reflect.Map && t.Key() == stringType && t.Name() == "":
		return bindMap(t, bindingAs(t.Elem(), wire))
	}
	return bindPlain(t)
}

func bindPointer(t reflect.Type, elem *binding) *binding {
	target := t.Elem()
	cost := allocated(int(target.Size()))
	allocate := func(d *decoder, v reflect.Value) error {
		if !v.IsNil() {
			return nil
		}
		if err := d.charge(cost); err != nil {
			return err
		}
		v.Set(reflect.New(target))
		return nil
	}
	if elem.set != nil {
		return bindScalar("null", func(d *decoder, v reflect.Value, value []byte) error {
			if value[0] == 'n' {
				v.SetZero()
				return nil
			}
			if err := allocate(d, v); err != nil {
				return err
			}
			return elem.set(d, v.Elem(), value)
		})
	}
	return &binding{read: func(d *decoder, v reflect.Value) error {
		if d.PeekKind() == 'n' {
			v.SetZero()
			_, err := d.ReadToken()
			return err
		}
		if err := allocate(d, v); err != nil {
			return err
		}
		return elem.read(d, v.Elem())
	}}
}

// readSelf serves json.RawMessage, Scalar and other types with an UnmarshalJSON method.
func readSelf(d *decoder, v reflect.Value) error {
	value, err := d.ReadValue()
	if err != nil {
		return err
	}
	d.used += allocated(len(value))
	if v.Type() == rawType {
		v.SetBytes(bytes.Clone(value))
		return nil
	}
	self, _ := reflect.TypeAssert[json.Unmarshaler](v.Addr())
	if err := self.UnmarshalJSON(value); err != nil {
		return &pathError{d.StackPointer(), d.InputOffset(), err}
	}
	return nil
}
