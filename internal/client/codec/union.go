package codec

import (
	"bytes"
	"cmp"
	stdjson "encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Variant says which JSON values belong in one field of a union. A union is a generated struct with a pointer for
// each variant, and then the field Unknown.
type Variant struct {
	Field    string
	Type     string   // "object", "array", "string", "number" or "boolean"; empty for any
	Enum     []string // of a scalar
	Required []string // the members that an object must have
	Tags     []Tag
	Defaults []Tag // the members that are filled in when sent empty, with the first value
}

// Tag is a member whose value tells variants apart.
type Tag struct {
	Name   string
	Values []string
}

// unionVariant returns the first field that is set, if v is a union. It is invalid if there is none.
func unionVariant(v reflect.Value) (variant reflect.Value, isUnion bool) {
	if !isUnionType(v.Type()) {
		return variant, false
	}
	if set := setFields(v); len(set) > 0 {
		variant = v.FieldByName(set[0])
	}
	return variant, true
}

func setFields(union reflect.Value) (names []string) {
	for field, value := range union.Fields() {
		if field.IsExported() && !value.IsZero() {
			names = append(names, field.Name)
		}
	}
	return names
}

// MarshalUnion encodes the one field that is set in the struct that union points to.
func MarshalUnion(union any, variants []Variant) ([]byte, error) {
	v := reflect.ValueOf(union).Elem()
	set := setFields(v)
	if len(set) != 1 {
		return nil, fmt.Errorf("%s needs exactly one variant, and has %s",
			v.Type().Name(), cmp.Or(strings.Join(set, " and "), "none"))
	}
	data, err := Marshal(v.FieldByName(set[0]).Interface())
	i := slices.IndexFunc(variants, func(variant Variant) bool { return variant.Field == set[0] })
	if err != nil || i < 0 || len(variants[i].Defaults) == 0 {
		return data, err
	}
	var members map[string]stdjson.RawMessage
	if err := Unmarshal(data, &members); err != nil || members == nil {
		return nil, fmt.Errorf("%s.%s is not an object", v.Type().Name(), set[0])
	}
	for _, tag := range variants[i].Defaults {
		if scalarOf(members[tag.Name]) == "" {
			members[tag.Name], _ = Marshal(tag.Values[0]) // a string always encodes
		}
	}
	return Marshal(members)
}

// UnmarshalUnion decodes data into the variant that it fits, and else keeps it in Unknown.
func UnmarshalUnion(data []byte, union any, variants []Variant) error {
	value := jsontext.Value(bytes.TrimSpace(data))
	if !value.IsValid(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) {
		return errors.Join(ErrMalformed, errors.New("a union holds no valid JSON"))
	}
	var members map[string]stdjson.RawMessage
	if value.Kind() == '{' {
		if err := Unmarshal(value, &members); err != nil {
			return err
		}
	}
	v := reflect.ValueOf(union).Elem()
	v.SetZero()
	fitting := slices.DeleteFunc(slices.Clone(variants), func(variant Variant) bool {
		return !variant.fits(value, members)
	})
	if members != nil && len(fitting) > 1 {
		// Only the best is tried: trying each at every level of a nested value would take exponential time.
		known := func(variant Variant) int { return knownMembers(v.FieldByName(variant.Field).Type().Elem(), members) }
		fitting = []Variant{slices.MaxFunc(fitting, func(a, b Variant) int {
			return cmp.Or(a.countTags(members)-b.countTags(members), known(a)-known(b))
		})}
	}
	for _, variant := range fitting {
		field := v.FieldByName(variant.Field)
		decoded := reflect.New(field.Type().Elem())
		if Unmarshal(value, decoded.Interface()) == nil {
			field.Set(decoded)
			return nil
		}
	}
	v.FieldByName("Unknown").SetBytes(bytes.Clone(value))
	return nil
}

var jsonTypes = map[jsontext.Kind]string{
	'{': "object", '[': "array", '"': "string", '0': "number", 't': "boolean", 'f': "boolean",
}

func (v *Variant) fits(value jsontext.Value, members map[string]stdjson.RawMessage) bool {
	missing := func(name string) bool { return members[name] == nil }
	differs := func(tag Tag) bool {
		return !missing(tag.Name) && string(members[tag.Name]) != "null" &&
			!slices.Contains(tag.Values, scalarOf(members[tag.Name]))
	}
	return value.Kind() != 'n' && (v.Type == "" || v.Type == jsonTypes[value.Kind()]) &&
		(v.Enum == nil || slices.Contains(v.Enum, scalarOf(value))) &&
		!slices.ContainsFunc(v.Required, missing) && !slices.ContainsFunc(v.Tags, differs)
}

// countTags counts the members that have one of the values that mark this variant.
func (v *Variant) countTags(members map[string]stdjson.RawMessage) (count int) {
	for _, tag := range v.Tags {
		if members[tag.Name] != nil && slices.Contains(tag.Values, scalarOf(members[tag.Name])) {
			count++
		}
	}
	return count
}

// scalarOf returns a string without its quotes, and any other value as it is written.
func scalarOf(value []byte) string {
	if text, err := jsontext.AppendUnquote(nil, value); err == nil {
		return string(text)
	}
	return string(value)
}

// knownMembers counts the members that t has a field for, or that one of its variants has if t is a union.
func knownMembers(t reflect.Type, members map[string]stdjson.RawMessage) (known int) {
	if t.Kind() != reflect.Struct {
		return 0
	}
	isUnion := isUnionType(t)
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if isUnion && field.Type.Kind() == reflect.Pointer {
			known = max(known, knownMembers(field.Type.Elem(), members))
		} else if name != "" && members[name] != nil {
			known++
		}
	}
	return known
}
