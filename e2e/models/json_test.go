package models

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

type format struct {
	marshal   func(any) ([]byte, error)
	unmarshal func([]byte, any) error
}

var formats = map[string]format{
	"encoding/json": {json.Marshal, json.Unmarshal},
	"sdk.Unmarshal": {json.Marshal, sdk.Unmarshal},
	"YAML":          {yaml.Marshal, func(data []byte, out any) error { return yaml.Unmarshal(data, out) }},
}

// same takes nil for empty, since a required list that is nil is sent as [].
func same(a, b any) bool { return reflect.DeepEqual(a, b) || cmp.Equal(a, b, cmpopts.EquateEmpty()) }

func checkRoundTrip(t *testing.T) {
	each(t, 2000, isData, func(typ reflect.Type) {
		for field := range typ.Fields() {
			leaf := leafOf(field.Type)
			if leaf.Kind() == reflect.Interface && leaf.NumMethod() > 0 && field.Tag.Get("json") != "-" {
				t.Errorf(`%v.%s cannot be stored: tag it json:"-"`, typ, field.Name)
			}
		}
		want := shallow.filled(typ).Interface()
		for name, format := range formats {
			got := reflect.New(typ).Interface()
			data, err := format.marshal(want)
			if err == nil {
				err = format.unmarshal(data, got)
			}
			if err != nil {
				t.Errorf("%v through %s: %v", typ, name, err)
			} else if !same(want, got) {
				t.Errorf("%v changed through %s:\n%s", typ, name, cmp.Diff(want, got, cmpopts.EquateEmpty()))
			}
		}
	})
}

// A model with UnmarshalJSON takes over the decoding of a struct that embeds it, so none has one without need.
func checkUnmarshalJSON(t *testing.T) {
	each(t, 1500, isModel, func(typ reflect.Type) {
		want := shallow.filled(typ)
		data, err := json.Marshal(want.Interface())
		require.NoError(t, err)

		fields := slices.DeleteFunc(slices.Collect(typ.Fields()), func(f reflect.StructField) bool {
			return !f.IsExported()
		})
		withoutMethods := reflect.New(reflect.StructOf(fields))
		misread := json.Unmarshal(data, withoutMethods.Interface()) != nil
		for field, got := range withoutMethods.Elem().Fields() {
			value := want.Elem().FieldByName(field.Name).Interface()
			misread = misread || !same(value, got.Interface())
		}
		if _, has := want.Interface().(json.Unmarshaler); has != misread {
			t.Errorf("%v has UnmarshalJSON: %t; encoding/json misreads it without: %t", typ, has, misread)
		}
	})
}

func checkCmp(t *testing.T) {
	isValue := func(typ reflect.Type) bool {
		return isData(typ) || isGenerated(typ) && typ.Implements(reflect.TypeFor[json.Marshaler]())
	}
	each(t, 2000, isValue, func(typ reflect.Type) {
		a, b, zero := shallow.filled(typ).Interface(), shallow.filled(typ).Interface(), reflect.New(typ).Interface()
		assert.NotPanics(t, func() {
			assert.Empty(t, cmp.Diff(a, b), "%v", typ)
			assert.Equal(t, reflect.DeepEqual(a, zero), cmp.Equal(a, zero), "%v", typ)
		}, "%v", typ)
	})
}

// The decoder predicts names in compact JSON, and skips zeros in a new value. Indentation and
// sdk.Unmarshal turn those shortcuts off.
func checkShortcuts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	each(t, 1500, isModel, func(typ reflect.Type) {
		for range 3 {
			compact, err := codec.Marshal(sparse(random).filled(typ).Interface())
			require.NoError(t, err)
			var indented bytes.Buffer
			require.NoError(t, json.Indent(&indented, compact, "", " "))

			want, got := reflect.New(typ).Interface(), reflect.New(typ).Interface()
			require.NoError(t, sdk.Unmarshal(indented.Bytes(), want))
			parts := slices.Collect(slices.Chunk(compact, 1+random.IntN(len(compact))))
			require.NoError(t, codec.Document{Parts: parts}.Pick(&codec.Member{Into: got}))

			wantJSON, err := codec.Marshal(want)
			require.NoError(t, err)
			gotJSON, err := codec.Marshal(got)
			require.NoError(t, err)
			require.Equal(t, string(wantJSON), string(gotJSON), "%v", typ)
		}
	})
}
