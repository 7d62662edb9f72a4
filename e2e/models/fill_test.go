package models

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"time"

	"github.com/computekit/computekit/pkg/sdk"
)

const secretText = "hush-hush"

// typeArgument instantiates generic types.
type typeArgument struct{ Token sdk.Secret } //nolint:unused // by the source that find_test.go writes

var (
	secretType = reflect.TypeFor[sdk.Secret]()
	extraType  = reflect.TypeFor[sdk.Extra]()

	// samples are the values that need more than their kind to be valid, or to show a wrong unit.
	samples = []any{
		time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), time.Hour, sdk.Secret(secretText),
		json.RawMessage(`{"a":1}`), []byte("bytes"), int64(1<<53 + 1), uint64(1<<63 + 1), sdk.Extra(nil),
	}
)

// A filler gives values to the exported fields of a type.
type filler struct {
	// enters says whether to fill a value that lies in the given structs.
	enters func(t reflect.Type, outer []reflect.Type) bool
	// hidden also fills the fields that are tagged json:"-".
	hidden bool
}

// shallow fills three levels of structs. Deeper ones are filled when it is their own turn.
var shallow = filler{enters: func(t reflect.Type, outer []reflect.Type) bool {
	return len(outer) < 3 || !isModel(leafOf(t))
}}

// sparse leaves out fields at random.
func sparse(random *rand.Rand) filler {
	return filler{enters: func(t reflect.Type, outer []reflect.Type) bool {
		return len(outer) == 0 || shallow.enters(t, outer) && random.IntN(4) > 0
	}}
}

func leafOf(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	return t
}

// filled returns a pointer to a new value of type t.
func (f filler) filled(t reflect.Type) reflect.Value {
	pointer := reflect.New(t)
	f.fill(pointer.Elem(), nil)
	return pointer
}

func (f filler) fill(v reflect.Value, outer []reflect.Type) {
	t := v.Type()
	if !f.enters(t, outer) {
		return
	}
	for _, sample := range samples {
		if reflect.TypeOf(sample) == t {
			v.Set(reflect.ValueOf(sample))
			return
		}
	}
	switch t.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(t.Elem()))
		f.fill(v.Elem(), outer)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(t, 1, 1))
		f.fill(v.Index(0), outer)
	case reflect.Map:
		key, value := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
		fillScalar(key)
		f.fill(value, outer)
		v.Set(reflect.MakeMap(t))
		v.SetMapIndex(key, value)
	case reflect.Struct:
		f.fillStruct(v, outer)
	default:
		fillScalar(v)
	}
}

func (f filler) fillStruct(v reflect.Value, outer []reflect.Type) {
	if self, ok := reflect.TypeAssert[json.Unmarshaler](v.Addr()); ok && !isData(v.Type()) {
		_ = self.UnmarshalJSON([]byte(`"1Gi"`)) // a type that refuses it stays zero
		return
	}
	for field, value := range v.Fields() {
		if field.IsExported() && field.Tag.Get("retired") == "" && (f.hidden || field.Tag.Get("json") != "-") {
			f.fill(value, append(outer, v.Type()))
		}
	}
}

func fillScalar(v reflect.Value) {
	switch {
	case v.Kind() == reflect.String:
		v.SetString("text <é>")
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(7)
	case v.CanUint():
		v.SetUint(7)
	case v.CanFloat():
		v.SetFloat(0.25)
	case v.Type() == reflect.TypeFor[any]():
		v.Set(reflect.ValueOf(map[string]any{"free": []any{"form", true}}))
	}
}
