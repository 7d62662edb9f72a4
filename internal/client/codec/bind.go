package codec

import (
	"bytes"
	"cmp"
	stdjson "encoding/json"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json"
)

// A binding fills an addressable value of one Go type from the next JSON value. Null gives the zero value.
type binding struct {
	read func(*decoder, reflect.Value) error
}

var (
	bindings sync.Map // from reflect.Type to *binding
	spareIDs atomic.Int64

	rawType         = reflect.TypeFor[stdjson.RawMessage]()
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

func bind(t reflect.Type, wire string) *binding {
	inner := func() *binding {
		if wire == "" {
			return bindingFor(t.Elem())
		}
		return bind(t.Elem(), wire)
	}
	switch {
	case t == timeType:
		return bindLeaf(wire, readTime)
	case t == durationType:
		return bindLeaf(wire, readDuration)
	case modelOf(reflect.PointerTo(t)) != nil:
		return bindModel(t)
	case t.Kind() == reflect.Pointer:
		return bindPointer(inner())
	case reflect.PointerTo(t).Implements(unmarshalerType):
		return &binding{readSelf}
	case decodesItself(t):
		return &binding{readForeign}
	case t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8 && t.Name() == "":
		return bindSlice(t, inner())
	case t == stringMapType:
		return &binding{readStringMap}
	case t.Kind() == reflect.Map && t.Key() == reflect.TypeFor[string]() && t.Name() == "":
		return bindMap(t, inner())
	}
	return &binding{scalarReader(t)}
}

func bindPointer(elem *binding) *binding {
	return &binding{func(d *decoder, v reflect.Value) error {
		if d.PeekKind() == 'n' {
			v.SetZero()
			_, err := d.ReadToken()
			return err
		}
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
			d.allowance -= int64(v.Type().Elem().Size())
		}
		return elem.read(d, v.Elem())
	}}
}

// borrow takes the spare value with the given id, or makes one. A nested use meanwhile makes its own.
func (d *decoder) borrow(id int64, t reflect.Type) reflect.Value {
	if missing := int(id) + 1 - len(d.spares); missing > 0 {
		d.spares = append(d.spares, make([]reflect.Value, missing)...)
	}
	spare := d.spares[id]
	d.spares[id] = reflect.Value{}
	if !spare.IsValid() {
		spare = reflect.New(t).Elem()
	}
	return spare
}

// bindSlice collects the items in a spare slice, so that the result is allocated once, at its size.
func bindSlice(t reflect.Type, elem *binding) *binding {
	id, empty, size := spareIDs.Add(1), reflect.MakeSlice(t, 0, 0), int64(t.Elem().Size())
	return &binding{func(d *decoder, v reflect.Value) error {
		v.SetZero()
		more, err := d.open('[')
		if !more {
			return err
		}
		items := d.borrow(id, t)
		for more, err = d.more(); more; more, err = d.more() {
			if err := d.charge(size); err != nil {
				return err
			}
			count := items.Len()
			if count == items.Cap() {
				items.Grow(count + 1)
			}
			items.SetLen(count + 1)
			if err := elem.read(d, items.Index(count)); err != nil {
				return err
			}
		}
		v.Set(empty)
		v.Grow(items.Len())
		v.SetLen(items.Len())
		reflect.Copy(v, items)
		items.Clear()
		items.SetLen(0)
		d.spares[id] = items
		return err
	}}
}

func bindMap(t reflect.Type, elem *binding) *binding {
	keyID, valueID, size := spareIDs.Add(1), spareIDs.Add(1), int64(t.Elem().Size())
	return &binding{func(d *decoder, v reflect.Value) error {
		if opened, err := d.open('{'); !opened {
			v.SetZero()
			return err
		}
		if v.IsNil() {
			v.Set(reflect.MakeMap(t))
		}
		key, value := d.borrow(keyID, t.Key()), d.borrow(valueID, t.Elem())
		for {
			name, err := d.name()
			if name == nil {
				d.spares[keyID], d.spares[valueID] = key, value
				return err
			}
			key.SetString(d.text(name))
			if err := cmp.Or(elem.read(d, value), d.charge(size)); err != nil {
				return err
			}
			v.SetMapIndex(key, value)
			value.SetZero()
		}
	}}
}

// readStringMap spares labels and the like, the commonest maps, the cost of reflection.
func readStringMap(d *decoder, v reflect.Value) error {
	out, _ := reflect.TypeAssert[*map[string]string](v.Addr())
	if opened, err := d.open('{'); !opened {
		*out = nil
		return err
	}
	if *out == nil {
		*out = map[string]string{}
	}
	for {
		name, err := d.name()
		if name == nil {
			return err
		}
		key := d.text(name)
		(*out)[key], err = d.readString()
		if err != nil {
			return err
		}
	}
}

// readSelf serves json.RawMessage, Scalar and other types with an UnmarshalJSON method.
func readSelf(d *decoder, v reflect.Value) error {
	value, err := d.ReadValue()
	if err != nil {
		return err
	}
	if v.Type() == rawType {
		v.SetBytes(bytes.Clone(value))
		return nil
	}
	self, _ := reflect.TypeAssert[json.Unmarshaler](v.Addr())
	if err := self.UnmarshalJSON(value); err != nil {
		return &pathError{pathOf(d.StackPointer()), err}
	}
	return nil
}
