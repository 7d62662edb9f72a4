package codec

import (
	"bytes"
	"encoding/base64"
	stdjson "encoding/json"
	"reflect"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// bindPlain serves the types that have no methods for decoding, and no elements but bytes.
func bindPlain(t reflect.Type) *binding {
	switch t.Kind() {
	case reflect.String:
		if t == numberType {
			return bindScalar("null", setExactNumber)
		}
		return bindScalar(`""`, setString)
	case reflect.Bool:
		return bindScalar("false", setBool)
	case reflect.Int, reflect.Int64, reflect.Uint64, reflect.Float64:
		return bindNumber(t)
	case reflect.Slice:
		if t == bytesType {
			return bindScalar("null", setBytes)
		}
	case reflect.Interface:
		if t.NumMethod() == 0 {
			return &binding{read: readFreeForm}
		}
	}
	return &binding{read: readForeign}
}

func bindScalar(zero string, set func(*decoder, reflect.Value, []byte) error) *binding {
	return &binding{set: set, zero: zero, read: func(d *decoder, v reflect.Value) error {
		value, err := d.ReadValue()
		if err != nil {
			return err
		}
		return set(d, v, value)
	}}
}

// bindText serves a type that may come as a number or as a string. parse gets nil for null.
func bindText(zero string, parse func(v reflect.Value, text []byte) error) *binding {
	return bindScalar(zero, func(d *decoder, v reflect.Value, value []byte) error {
		text, err := textOf(value)
		if err == nil {
			err = parse(v, text)
		}
		if err != nil {
			return d.withPath(err)
		}
		return nil
	})
}

// bindNumber takes the short way for a whole number in plain digits, which nearly all are.
func bindNumber(t reflect.Type) *binding {
	general := bindText("0", setNumber)
	if t.Kind() == reflect.Float64 || t.Size() < 8 {
		return general
	}
	unsigned := t.Kind() == reflect.Uint64
	return bindScalar("0", func(d *decoder, v reflect.Value, value []byte) error {
		switch number, ok := parseDigits(value); {
		case !ok:
			return general.set(d, v, value)
		case unsigned:
			v.SetUint(uint64(number))
		default:
			v.SetInt(number)
		}
		return nil
	})
}

// textOf returns the text of a number or string, which may share its memory. It is nil for null.
func textOf(value jsontext.Value) ([]byte, error) {
	switch value[0] {
	case 'n':
		return nil, nil
	case '"':
		return unquote(value), nil
	case '{', '[', 't', 'f':
		return nil, mismatch("got " + kindName(value.Kind()) + ", want a string or a number")
	}
	return value, nil
}

func bindTime(wire string) *binding {
	unit := unixUnit(wire)
	return bindText(`""`, func(v reflect.Value, text []byte) error {
		return setTime(v.Addr().Interface().(*time.Time), text, unit)
	})
}

func bindDuration(wire string) *binding {
	return bindText("0", func(v reflect.Value, text []byte) error {
		duration, err := parseDuration(text, wire)
		v.SetInt(int64(duration))
		return err
	})
}

func setString(d *decoder, v reflect.Value, value []byte) error {
	if value[0] == '"' {
		v.SetString(d.text(value))
		return nil
	}
	text, err := d.stringOf(value)
	v.SetString(text)
	return err
}

func (d *decoder) stringOf(value jsontext.Value) (string, error) {
	switch {
	case value[0] == '"':
		return d.text(value), nil
	case value[0] == 'n':
		return "", nil
	case d.digitsAsText && value.Kind() == '0':
		return d.copyOf(value), nil
	}
	return "", d.wrongKind(value.Kind(), "a string")
}

func setBool(d *decoder, v reflect.Value, value []byte) error {
	if first := value[0]; first != 't' && first != 'f' && first != 'n' {
		return d.wrongKind(jsontext.Value(value).Kind(), "a boolean")
	}
	v.SetBool(value[0] == 't')
	return nil
}

func setBytes(d *decoder, v reflect.Value, value []byte) error {
	if value[0] == 'n' {
		v.SetZero()
		return nil
	}
	if value[0] != '"' {
		return d.wrongKind(jsontext.Value(value).Kind(), "base64")
	}
	text, broken := value[1:len(value)-1], false
	if bytes.IndexByte(text, '\\') >= 0 {
		text = unquote(value)
		broken = bytes.ContainsAny(text, "\r\n") // which the base64 package would skip
	}
	data, err := base64.StdEncoding.AppendDecode([]byte{}, text)
	if err != nil || broken {
		return d.wrongKind('"', "base64")
	}
	d.used += allocated(len(data))
	v.SetBytes(data)
	return nil
}

func setExactNumber(d *decoder, v reflect.Value, value []byte) error {
	text, err := textOf(value)
	if err != nil {
		return d.withPath(err)
	}
	v.SetString(d.copyOf(text))
	if text != nil && !jsonNumber(v.String()) {
		return d.withPath(mismatch("want a number"))
	}
	return nil
}

// readFreeForm decodes like encoding/json with UseNumber, so that no digit is lost.
func readFreeForm(d *decoder, v reflect.Value) error {
	if held := v.Elem(); held.Kind() == reflect.Pointer && !held.IsNil() {
		d.merging = true
		return d.into(held.Interface())
	}
	value, err := d.freeForm()
	v.SetZero()
	if value != nil {
		d.used += boxSize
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
		return stdjson.Number(d.copyOf(value)), nil
	case 't', 'f':
		return kind == 't', nil
	}
	return nil, nil
}
