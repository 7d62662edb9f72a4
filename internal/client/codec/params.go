package codec

import (
	stdencoding "encoding"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"strings"
	"time"
)

// Params writes the fields of a generated Params struct into query and header. params is a pointer to the struct
// and may be a nil one. A zero field leaves what is there, or else sends its default, unless overrides name it.
func Params(params any, query url.Values, header http.Header, overrides ...*Override) error {
	if params == nil {
		return nil
	}
	value := reflect.ValueOf(params)
	if value.IsNil() {
		value = reflect.New(value.Type().Elem())
	}
	for field, value := range value.Elem().Fields() {
		p := newParam(field, query, header)
		if p.name == "" {
			continue
		}
		if err := p.write(value, overrideOf(value, overrides)); err != nil {
			return fmt.Errorf("params.%s %w", field.Name, err)
		}
	}
	return nil
}

// param is what the tags of a field say about one parameter.
type param struct {
	name, style        string
	required, inHeader bool
	tag                reflect.StructTag
	target             url.Values
}

func newParam(field reflect.StructField, query url.Values, header http.Header) param {
	p := param{tag: field.Tag, target: query}
	text, inQuery := field.Tag.Lookup("query")
	if !inQuery {
		text, p.inHeader, p.target = field.Tag.Get("header"), true, url.Values(header)
	}
	p.name, text, _ = strings.Cut(text, ",")
	text, p.required = strings.CutPrefix(text, "required")
	p.style = strings.TrimPrefix(text, ",")
	if p.inHeader {
		p.name = http.CanonicalHeaderKey(p.name)
	}
	return p
}

func (p param) write(value reflect.Value, override *Override) error {
	fallback, hasDefault := p.tag.Lookup("default")
	target := reflect.Indirect(value)
	switch {
	case override != nil && override.Null:
		return errors.New("cannot be null, as only a body has nulls")
	case !value.IsZero() && (target.Kind() != reflect.Slice || target.Len() > 0 || isBytes(target.Type())):
		return p.set(target)
	case override != nil:
		return p.setZero(value.Type())
	case p.target.Has(p.name):
	case hasDefault:
		p.target.Set(p.name, fallback)
	case !p.required:
	case value.CanInt() || value.CanUint() || value.CanFloat() || value.Kind() == reflect.Bool:
		return p.set(value)
	default:
		return errors.New("is required")
	}
	return nil
}

func (p param) setZero(t reflect.Type) error {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if kind := t.Kind(); p.style != styleJSON && (kind == reflect.Slice || kind == reflect.Map) {
		p.target.Set(p.name, "")
		return nil
	}
	return p.set(reflect.Zero(t))
}

func (p param) set(value reflect.Value) error {
	plain, err := plainValue(value, p.tag.Get("wire"), p.style)
	if err == nil && p.inHeader {
		err = setHeader(http.Header(p.target), p.name, p.style, plain)
	} else if err == nil {
		err = SetQuery(p.target, p.name, p.style, plain)
	}
	if err != nil {
		return fmt.Errorf("cannot be sent: %w", err)
	}
	return nil
}

// plainValue returns value as JSON would decode it, or with text in place of scalars. oapi-codegen's runtime then
// only lays it out: it knows nothing of the wire tag.
func plainValue(value reflect.Value, wire, style string) (any, error) {
	if style != styleJSON {
		if text, ok := scalarText(value, wire); ok {
			return text, nil
		}
		if value.Kind() == reflect.Slice {
			items := make([]any, value.Len())
			for i := range items {
				item, err := plainValue(reflect.Indirect(value.Index(i)), wire, style)
				if err != nil {
					return nil, err
				}
				items[i] = item
			}
			return items, nil
		}
	}
	var plain any
	if !value.IsValid() {
		return plain, nil
	}
	data, err := Marshal(value.Interface())
	if err == nil {
		err = Unmarshal(data, &plain)
	}
	return plain, err
}

// Text returns a scalar as it stands in a URL.
func Text(scalar any) string { return formatValue(reflect.ValueOf(scalar), "") }

func formatValue(value reflect.Value, wire string) string {
	if text, ok := scalarText(value, wire); ok {
		return text
	}
	return fmt.Sprint(value)
}

func scalarText(value reflect.Value, wire string) (string, bool) {
	switch {
	case !value.IsValid():
		return "", false
	case value.Type() == timeType:
		t, _ := reflect.TypeAssert[time.Time](value)
		return formatTime(t, wire), true
	case value.Type() == durationType:
		return formatDuration(time.Duration(value.Int()), wire), true
	case value.Kind() == reflect.String:
		return value.String(), true // the real text, also of a secret
	}
	if marshaler, ok := reflect.TypeAssert[stdencoding.TextMarshaler](value); ok {
		text, err := marshaler.MarshalText()
		return string(text), err == nil
	}
	switch {
	case value.Kind() == reflect.Bool:
		return strconv.FormatBool(value.Bool()), true
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10), true
	case value.CanUint():
		return strconv.FormatUint(value.Uint(), 10), true
	case value.Kind() == reflect.Float64:
		return formatFloat(value.Float()), true
	case isBytes(value.Type()):
		return base64.StdEncoding.EncodeToString(value.Bytes()), true
	}
	return "", false
}

func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}
