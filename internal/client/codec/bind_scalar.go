package codec

import (
	stdjson "encoding/json"
	"reflect"

	"github.com/go-json-experiment/json/jsontext"
)

func scalarReader(t reflect.Type) func(*decoder, reflect.Value) error {
	switch t.Kind() {
	case reflect.String:
		if t != reflect.TypeFor[stdjson.Number]() {
			return readString
		}
		return readExactNumber
	case reflect.Bool:
		return readBool
	case reflect.Int, reflect.Int64, reflect.Uint64, reflect.Float64:
		return readNumber
	case reflect.Interface:
		if t.NumMethod() == 0 {
			return readFreeForm
		}
	}
	return readForeign
}

// bindLeaf serves times and durations, whose form on the wire depends on their tag.
func bindLeaf[T any](wire string, read func(*jsontext.Decoder, *T, string) error) *binding {
	return &binding{func(d *decoder, v reflect.Value) error {
		out, _ := reflect.TypeAssert[*T](v.Addr())
		if err := read(d.Decoder, out, wire); err != nil {
			return d.withPath(err)
		}
		return nil
	}}
}

func readString(d *decoder, v reflect.Value) error {
	text, err := d.readString()
	v.SetString(text)
	return err
}

func (d *decoder) readString() (string, error) {
	value, err := d.ReadValue()
	switch {
	case err != nil || value[0] == 'n':
		return "", err
	case value[0] == '"':
		return d.text(value), nil
	case d.digitsAsText && value.Kind() == '0':
		return string(value), nil
	}
	return "", d.wrongKind(value.Kind(), "a string")
}

func readBool(d *decoder, v reflect.Value) error {
	value, err := d.ReadValue()
	if err != nil {
		return err
	}
	if first := value[0]; first != 't' && first != 'f' && first != 'n' {
		return d.wrongKind(value.Kind(), "a boolean")
	}
	v.SetBool(value[0] == 't')
	return nil
}

func readNumber(d *decoder, v reflect.Value) error {
	text, err := readScalar(d.Decoder)
	if err == nil {
		err = setNumber(v, text)
	}
	if err != nil {
		return d.withPath(err)
	}
	return nil
}

func readExactNumber(d *decoder, v reflect.Value) error {
	text, err := readScalar(d.Decoder)
	if err != nil {
		return d.withPath(err)
	}
	v.SetString(string(text))
	if text != nil && !jsonNumber(v.String()) {
		return d.withPath(mismatch("want a number"))
	}
	return nil
}

// readFreeForm decodes like encoding/json with UseNumber, so that no digit is lost.
func readFreeForm(d *decoder, v reflect.Value) error {
	if held := v.Elem(); held.Kind() == reflect.Pointer && !held.IsNil() {
		return d.into(held.Interface())
	}
	value, err := d.freeForm()
	v.SetZero()
	if value != nil {
		v.Set(reflect.ValueOf(value))
	}
	return err
}

func (d *decoder) freeForm() (any, error) {
	switch d.PeekKind() {
	case '[':
		var items []any
		err := d.into(&items)
		return items, err
	case '{':
		var members map[string]any
		err := d.into(&members)
		return members, err
	}
	value, err := d.ReadValue()
	if err != nil {
		return nil, err
	}
	switch kind := value.Kind(); kind {
	case '"':
		return d.text(value), nil
	case '0':
		return stdjson.Number(value), nil
	case 't', 'f':
		return kind == 't', nil
	}
	return nil, nil
}
