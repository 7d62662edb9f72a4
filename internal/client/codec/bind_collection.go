package codec

import (
	"reflect"
	"sync/atomic"
)

var spareIDs atomic.Int64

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

// chunkSize is the most bytes that a spare slice grows to. A longer list continues in another one.
const chunkSize = 64 << 10

// sliceBinding collects the items in a spare slice, so that the result is allocated once, at its size.
type sliceBinding struct {
	t        reflect.Type
	elem     *binding
	id       int64
	empty    reflect.Value
	itemSize int
}

func bindSlice(t reflect.Type, elem *binding) *binding {
	s := &sliceBinding{t, elem, spareIDs.Add(1), reflect.MakeSlice(t, 0, 0), max(1, int(t.Elem().Size()))}
	return &binding{read: s.read}
}

func (s *sliceBinding) read(d *decoder, v reflect.Value) error {
	if opened, err := d.open('['); !opened {
		v.SetZero()
		return err
	}
	v.Set(s.empty)
	more, err := d.more()
	if !more {
		return err
	}
	var chunks []reflect.Value
	items := d.borrow(s.id, s.t)
	for count := 0; more; more, err = d.more() {
		if count == items.Cap() {
			room := count + 1
			if count*s.itemSize >= chunkSize {
				chunks = append(chunks, items)
				items, room, count = reflect.New(s.t).Elem(), count, 0
			}
			if err := d.charge(allocated(room * s.itemSize)); err != nil {
				return err
			}
			items.Grow(room)
		}
		items.SetLen(count + 1)
		if err := s.elem.read(d, items.Index(count)); err != nil {
			return err
		}
		count++
	}
	if err != nil {
		return err
	}
	return s.join(d, v, chunks, items)
}

// join copies the full chunks and then the last one into v, and keeps the last one as the spare.
func (s *sliceBinding) join(d *decoder, v reflect.Value, chunks []reflect.Value, last reflect.Value) error {
	earlier := 0
	for _, chunk := range chunks {
		earlier += chunk.Len()
	}
	total := earlier + last.Len()
	if err := d.charge(allocated(total * s.itemSize)); err != nil {
		return err
	}
	v.Grow(total)
	v.SetLen(total)
	for _, chunk := range chunks {
		v = v.Slice(reflect.Copy(v, chunk), v.Len())
	}
	reflect.Copy(v, last)
	d.used -= int64(earlier * s.itemSize)

	last.Clear()
	last.SetLen(0)
	d.spares[s.id] = last
	return nil
}

func bindMap(t reflect.Type, elem *binding) *binding {
	keyID, valueID, valueType := spareIDs.Add(1), spareIDs.Add(1), t.Elem()
	size := int(valueType.Size())
	return &binding{read: func(d *decoder, v reflect.Value) error {
		if opened, err := d.open('{'); !opened {
			v.SetZero()
			return err
		}
		if v.IsNil() {
			d.used += mapHeaderSize
			v.Set(reflect.MakeMap(t))
		}
		key, value := d.borrow(keyID, stringType), d.borrow(valueID, valueType)
		for count := 0; ; count++ {
			name, err := d.name()
			if name == nil {
				d.spares[keyID], d.spares[valueID] = key, value
				return err
			}
			key.SetString(d.text(name))
			if err := d.charge(entryCost(count, size)); err != nil {
				return err
			}
			if err := elem.read(d, value); err != nil {
				return err
			}
			v.SetMapIndex(key, value)
			value.SetZero()
		}
	}}
}

// readStringMap spares labels and the like, the commonest maps, the cost of reflection.
func readStringMap(d *decoder, v reflect.Value) error {
	if opened, err := d.open('{'); !opened {
		v.SetZero()
		return err
	}
	out, _ := reflect.TypeAssert[map[string]string](v)
	if out == nil {
		d.used += mapHeaderSize
		out = map[string]string{}
		v.Set(reflect.ValueOf(out))
	}
	for count := 0; ; count++ {
		name, err := d.name()
		if name == nil {
			return err
		}
		key := d.text(name)
		if err := d.charge(entryCost(count, mapKeySize)); err != nil {
			return err
		}
		value, err := d.ReadValue()
		if err != nil {
			return err
		}
		out[key], err = d.stringOf(value)
		if err != nil {
			return err
		}
	}
}
