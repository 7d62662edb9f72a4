package main

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/hashicorp/nomad/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/specs"
)

// services finds the module's services by following methods from its client.
func services() map[string]reflect.Type {
	client := reflect.TypeFor[*api.Client]()
	found := map[string]reflect.Type{}
	var follow func(reflect.Type)
	follow = func(from reflect.Type) {
		for method := range from.Methods() {
			for result := range method.Type.Outs() {
				if result.Kind() != reflect.Pointer || result.Elem().Kind() != reflect.Struct {
					continue
				}
				name := result.Elem().Name()
				if found[name] == nil && hasField(result, func(f reflect.StructField) bool { return f.Type == client }) {
					found[name] = result
					follow(result)
				}
			}
		}
	}
	follow(client)
	return found
}

func hasField(pointer reflect.Type, matches func(reflect.StructField) bool) bool {
	return slices.ContainsFunc(reflect.VisibleFields(pointer.Elem()), matches)
}

func TestTheSpecIsPinnedToThisVersion(t *testing.T) {
	_, version, err := read()
	require.NoError(t, err)
	manifest, err := specs.Files.ReadFile("nomad/upstream.yaml")
	require.NoError(t, err)
	assert.Contains(t, string(manifest), "revision: "+version)
}

func TestMethodsAgreeWithReflection(t *testing.T) {
	facts, _, err := read()
	require.NoError(t, err)
	reachable := services()
	for _, name := range facts.Methods {
		service, method, _ := strings.Cut(name, ".")
		require.Contains(t, reachable, service)
		_, exists := reachable[service].MethodByName(method)
		assert.True(t, exists, name)
	}
	for name, service := range reachable {
		// Reflection also shows the methods of embedded types, which the source declares elsewhere.
		if hasField(service, func(f reflect.StructField) bool { return f.Anonymous }) {
			continue
		}
		for method := range service.Methods() {
			assert.Contains(t, facts.Methods, name+"."+method.Name)
		}
	}
}

func TestModelsAgreeWithReflection(t *testing.T) {
	facts, _, err := read()
	require.NoError(t, err)
	c := comparison{t: t, schemas: facts.Models.Components.Schemas, seen: map[reflect.Type]bool{}}
	for _, service := range services() {
		for method := range service.Methods() {
			for _, used := range slices.Concat(slices.Collect(method.Type.Ins()), slices.Collect(method.Type.Outs())) {
				for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Chan}, used.Kind()) {
					used = used.Elem()
				}
				if used.PkgPath() == modulePath && c.schemas[used.Name()] != nil {
					c.model(used)
				}
			}
		}
	}
	assert.Greater(t, len(c.seen), 300)
	t.Logf("compared %d of %d structs", len(c.seen), len(c.schemas))
}

type comparison struct {
	t       *testing.T
	schemas openapi3.Schemas
	seen    map[reflect.Type]bool
}

func (c comparison) model(model reflect.Type) {
	if c.seen[model] {
		return
	}
	c.seen[model] = true
	require.Contains(c.t, c.schemas, model.Name())
	properties := c.schemas[model.Name()].Value.Properties
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(model) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.IsExported() && !field.Anonymous && name != "-" {
			fields[cmp.Or(name, field.Name)] = field.Type
		}
	}
	require.ElementsMatch(c.t, slices.Collect(maps.Keys(fields)), slices.Collect(maps.Keys(properties)), model.Name())
	for name, fieldType := range fields {
		assert.Equal(c.t, c.reflected(fieldType), described(properties[name]), "%s.%s", model.Name(), name)
	}
}

// reflected and described write a type in one notation.
func (c comparison) reflected(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[time.Time]():
		return "string date-time"
	case t == reflect.TypeFor[time.Duration]():
		return "duration"
	case t == reflect.TypeFor[[]byte]():
		return "string byte"
	case kind == reflect.Pointer:
		return c.reflected(t.Elem())
	case kind == reflect.Slice:
		return "[]" + c.reflected(t.Elem())
	case kind == reflect.Map:
		return "map " + c.reflected(t.Elem())
	case kind == reflect.Struct:
		c.model(t)
		return t.Name()
	case kind == reflect.Int64:
		return "integer int64"
	case kind == reflect.Uint64 || kind == reflect.Uint:
		return "integer uint64"
	case kind >= reflect.Int && kind <= reflect.Uint32:
		return "integer"
	default:
		return map[reflect.Kind]string{
			reflect.Bool: "boolean", reflect.String: "string", reflect.Float32: "number", reflect.Float64: "number",
		}[kind]
	}
}

func described(ref *openapi3.SchemaRef) string {
	switch schema := ref.Value; {
	case ref.Ref != "":
		return strings.TrimPrefix(ref.Ref, "#/components/schemas/")
	case schema.Extensions["x-encoding"] == "nanoseconds":
		return "duration"
	case schema.Items != nil:
		return "[]" + described(schema.Items)
	case schema.AdditionalProperties.Schema != nil:
		return "map " + described(schema.AdditionalProperties.Schema)
	default:
		return strings.TrimSpace(strings.Join(schema.Type.Slice(), "") + " " + schema.Format)
	}
}
