package draftapi

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// call is as in ../real_test.go.
type call struct {
	Name, Service, Method string
	Arguments             []json.RawMessage
	Params                map[string]json.RawMessage
}

// TestCalls makes the calls in the file $CALLS to the server at $SERVER.
func TestCalls(t *testing.T) {
	data, err := os.ReadFile(os.Getenv("CALLS"))
	require.NoError(t, err)
	var calls []call
	require.NoError(t, json.Unmarshal(data, &calls))
	base, err := transport.New(transport.Platform{}, []sdk.Option{sdk.WithBaseURL(os.Getenv("SERVER"))})
	require.NoError(t, err)
	client := reflect.ValueOf(New(base)).Elem()

	for i, c := range calls {
		method := client.FieldByName(c.Service).MethodByName(c.Method)
		arguments := []reflect.Value{reflect.ValueOf(t.Context())}
		for _, argument := range c.Arguments {
			value := reflect.New(method.Type().In(len(arguments))).Elem()
			fill(t, c.Name, value, argument)
			arguments = append(arguments, value)
		}
		if c.Params != nil {
			params := reflect.New(method.Type().In(len(arguments)).Elem())
			for name, value := range c.Params {
				fill(t, c.Name, params.Elem().FieldByName(name), value)
			}
			arguments = append(arguments, params)
		}
		results := method.Call(append(arguments, reflect.ValueOf(sdk.WithHeader("X-Call", fmt.Sprint(i)))))
		last := results[len(results)-1]
		if last.Kind() == reflect.Func {
			for _, err := range last.Seq2() {
				assert.Nil(t, err.Interface(), c.Name)
			}
			continue
		}
		if err, _ := last.Interface().(error); !assert.NoError(t, err, c.Name) {
			continue
		}
		if download, ok := results[0].Interface().(io.Closer); ok {
			assert.NoError(t, download.Close())
		} else {
			assert.Empty(t, untyped(results[0]), "%s: in the reply", c.Name)
		}
	}
}

func fill(t *testing.T, name string, value reflect.Value, data json.RawMessage) {
	if value.Type() == reflect.TypeFor[io.Reader]() {
		value.Set(reflect.ValueOf(strings.NewReader(string(data))))
		return
	}
	assert.NoError(t, codec.UnmarshalJSON(data, value.Addr().Interface()), name)
	assert.Empty(t, untyped(value), "%s: in %s", name, data)
}

// untyped lists where a value holds something that found no field or variant.
func untyped(value reflect.Value) (places []string) {
	switch value.Kind() {
	case reflect.Pointer:
		return untyped(value.Elem())
	case reflect.Slice, reflect.Map:
		for _, element := range value.Seq2() {
			places = append(places, untyped(element)...)
		}
	case reflect.Struct:
		for field, member := range value.Fields() {
			isRest := field.Name == "Extra" || field.Name == "Unknown" && member.Kind() == reflect.Slice
			if isRest && !member.IsZero() {
				places = append(places, value.Type().Name()+"."+field.Name)
			} else if field.IsExported() {
				places = append(places, untyped(member)...)
			}
		}
	}
	return places
}
