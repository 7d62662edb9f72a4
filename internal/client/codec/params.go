package codec

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Params writes the fields of a generated Params struct into query and header. params is a pointer
// to the struct and may be a nil one. A zero field leaves what is there, or else sends its default.
func Params(params any, query url.Values, header http.Header) error {
	if params == nil {
		return nil
	}
	value := reflect.ValueOf(params)
	if value.IsNil() {
		value = reflect.New(value.Type().Elem())
	}
	for field, value := range value.Elem().Fields() {
		target, tag := query, field.Tag.Get("query")
		name, flags, _ := strings.Cut(tag, ",")
		if tag == "" {
			name, flags, _ = strings.Cut(field.Tag.Get("header"), ",")
			target, name = url.Values(header), http.CanonicalHeaderKey(name)
		}
		if name == "" {
			if successor := field.Tag.Get("retired"); successor != "" && !value.IsZero() {
				return fmt.Errorf("the server no longer takes params.%s: set %s", field.Name, successor)
			}
			continue
		}
		if err := setParam(target, name, strings.Split(flags, ","), field, value); err != nil {
			return err
		}
	}
	return nil
}

func setParam(target url.Values, name string, flags []string, field reflect.StructField, value reflect.Value) error {
	texts := formatParam(value, field.Tag.Get("wire"))
	fallback, hasDefault := field.Tag.Lookup("default")
	switch {
	case len(texts) > 0 && slices.Contains(flags, "comma"):
		target.Set(name, strings.Join(texts, ","))
	case len(texts) > 0:
		target[name] = texts
	case target.Has(name):
	case hasDefault:
		target.Set(name, fallback)
	case !slices.Contains(flags, "required"):
	case value.CanInt() || value.CanUint() || value.CanFloat() || value.Kind() == reflect.Bool:
		target.Set(name, formatValue(value, field.Tag.Get("wire")))
	default:
		return fmt.Errorf("params.%s is required", field.Name)
	}
	return nil
}

// formatParam returns nothing for a zero value.
func formatParam(value reflect.Value, wire string) []string {
	if value.IsZero() {
		return nil
	}
	value = reflect.Indirect(value)
	if value.Kind() != reflect.Slice || value.Type().Elem().Kind() == reflect.Uint8 {
		return []string{formatValue(value, wire)}
	}
	texts := make([]string, value.Len())
	for i := range texts {
		texts[i] = formatValue(value.Index(i), wire)
	}
	return texts
}

func formatValue(value reflect.Value, wire string) string {
	switch {
	case value.Type() == timeType:
		t, _ := reflect.TypeAssert[time.Time](value)
		return formatTime(t, wire)
	case value.Type() == durationType:
		return formatDuration(time.Duration(value.Int()), wire)
	case value.Kind() == reflect.String:
		return value.String() // the real text, also of a secret
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10)
	case value.CanFloat():
		return formatFloat(value.Float())
	case value.Kind() == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8:
		return base64.StdEncoding.EncodeToString(value.Bytes())
	}
	return fmt.Sprint(value.Interface())
}
