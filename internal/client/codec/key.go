package codec

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// KeyFunc returns a function that joins the named members of a model into one comparable text.
// The names are those on the wire, and may be dotted. The text is "" if all of the members are zero.
func KeyFunc[T any](members []string) (func(*T) string, error) {
	indexes := make([][]int, len(members))
	for i, member := range members {
		indexes[i] = fieldIndex(reflect.TypeFor[T](), member)
		if indexes[i] == nil {
			return nil, fmt.Errorf("%v has no member %q", reflect.TypeFor[T](), member)
		}
	}
	return func(item *T) string {
		var key []byte
		for i, index := range indexes {
			if field, err := reflect.ValueOf(item).Elem().FieldByIndexErr(index); err == nil && !field.IsZero() {
				key = strconv.AppendQuote(append(key, byte(i)), formatValue(reflect.Indirect(field), ""))
			}
		}
		return string(key)
	}, nil
}

func fieldIndex(t reflect.Type, member string) []int {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	first, rest, nested := strings.Cut(member, ".")
	for field := range t.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != first {
			continue
		}
		if !nested {
			return field.Index
		}
		if inner := fieldIndex(field.Type, rest); inner != nil {
			return append([]int{field.Index[0]}, inner...)
		}
	}
	return nil
}
