package codec

import "reflect"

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
				d.spare(keyID).value, d.spare(valueID).value = key, value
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
