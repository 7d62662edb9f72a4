package codec

import (
	stdjson "encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
)

// Override names a field that is sent although it is zero, or is sent as null.
type Override struct {
	Field any // a pointer to it
	Null  bool

	found atomic.Bool
}

// Found reports whether any request so far has had the field.
func (o *Override) Found() bool { return o.found.Load() }

func overrideOf(field reflect.Value, overrides []*Override) *Override {
	if len(overrides) == 0 || !field.CanAddr() || !field.CanInterface() {
		return nil
	}
	var last *Override
	for _, override := range overrides {
		if override.Field == field.Addr().Interface() {
			override.found.Store(true)
			last = override
		}
	}
	return last
}

// MarshalBody is [Marshal] with overrides, of which it ignores those that name no field of body.
func MarshalBody(body any, overrides []*Override) ([]byte, error) {
	data, err := Marshal(body)
	if err != nil || len(overrides) == 0 {
		return data, err
	}
	edits := editor{overrides: overrides, data: data}
	edits.visit(reflect.ValueOf(body), nil)
	return edits.data, edits.err
}

// editor walks a value, and writes the fields that overrides name into its JSON.
type editor struct {
	overrides []*Override
	data      []byte
	err       error
}

func (e *editor) visit(v reflect.Value, path []string) {
	path = slices.Clip(path)
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		e.visit(v.Elem(), path)
	case reflect.Slice:
		for i := 0; i < v.Len() && !isBytes(v.Type()); i++ {
			e.visit(v.Index(i), append(path, strconv.Itoa(i)))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			e.visit(value, append(path, key.String()))
		}
	case reflect.Struct:
		if variant, isUnion := unionVariant(v); isUnion {
			e.visit(variant, path)
			return
		}
		for field, value := range v.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
				e.visitField(field, value, append(path, name))
			}
		}
	}
}

func (e *editor) visitField(field reflect.StructField, value reflect.Value, path []string) {
	switch override := overrideOf(value, e.overrides); {
	case e.err != nil:
	case override != nil && override.Null:
		e.data, e.err = setMember(e.data, path, []byte("null"))
	case override != nil && value.IsZero():
		var zero []byte
		zero, e.err = zeroJSON(field.Type, field.Tag.Get("wire"))
		if e.err == nil {
			e.data, e.err = setMember(e.data, path, zero)
		}
	default:
		e.visit(value, path)
	}
}

func zeroJSON(t reflect.Type, wire string) ([]byte, error) {
	switch {
	case t.Kind() == reflect.Pointer:
		return zeroJSON(t.Elem(), wire)
	case t.Kind() == reflect.Map:
		return []byte("{}"), nil
	case t.Kind() == reflect.Slice && !isBytes(t):
		return []byte("[]"), nil
	case wire == "" && t != durationType:
		return Marshal(reflect.New(t).Interface())
	case t == durationType && wire != "duration-text", strings.HasPrefix(wire, "unix"):
		return []byte("0"), nil
	}
	text, _ := scalarText(reflect.Zero(t), wire)
	return Marshal(text)
}

// setMember returns data with value at path, whose steps are the names of members and the indexes of items.
func setMember(data []byte, path []string, value []byte) ([]byte, error) {
	if len(path) == 0 {
		return value, nil
	}
	var members map[string]stdjson.RawMessage
	var items []stdjson.RawMessage
	var err error
	if Unmarshal(data, &members) == nil && members != nil {
		members[path[0]], err = setMember(members[path[0]], path[1:], value)
		if err != nil {
			return nil, err
		}
		return Marshal(members)
	}
	i, err := strconv.Atoi(path[0])
	if err != nil || Unmarshal(data, &items) != nil || i >= len(items) {
		return nil, fmt.Errorf("its JSON has no place for %q", path[0])
	}
	items[i], err = setMember(items[i], path[1:], value)
	if err != nil {
		return nil, err
	}
	return Marshal(items)
}
