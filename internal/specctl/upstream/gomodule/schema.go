package gomodule

import (
	"go/constant"
	"go/types"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// models turns Go types into schemas. Named structs become components; other named
// types are written in place, since their names are no fact about the wire.
type models struct {
	root       *types.Package
	components openapi3.Schemas
	expanding  map[*types.Named]bool
}

func newModels(root *types.Package) *models {
	return &models{root: root, components: openapi3.Schemas{}, expanding: map[*types.Named]bool{}}
}

// schema returns nil for a type that JSON cannot carry, such as a function.
func (m *models) schema(t types.Type) *openapi3.SchemaRef {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return m.named(t)
	case *types.Pointer:
		target := m.schema(t.Elem())
		if target != nil && target.Ref == "" {
			target.Value.Nullable = true
		}
		return target
	case *types.Basic:
		return inline(basic(t))
	case *types.Slice:
		if types.Identical(t.Elem().Underlying(), types.Typ[types.Byte]) {
			return inline(openapi3.NewBytesSchema())
		}
		return m.array(t.Elem())
	case *types.Array:
		return m.array(t.Elem())
	case *types.Map:
		values := m.schema(t.Elem())
		if values == nil {
			return nil
		}
		return inline(&openapi3.Schema{
			Type: &openapi3.Types{openapi3.TypeObject}, AdditionalProperties: openapi3.AdditionalProperties{Schema: values},
		})
	case *types.Struct:
		object := openapi3.NewObjectSchema()
		m.addMembers(object, t)
		return inline(object)
	case *types.Interface, *types.TypeParam:
		return inline(&openapi3.Schema{})
	default:
		return nil
	}
}

func (m *models) array(element types.Type) *openapi3.SchemaRef {
	items := m.schema(element)
	if items == nil {
		return nil
	}
	return inline(&openapi3.Schema{Type: &openapi3.Types{openapi3.TypeArray}, Items: items})
}

func (m *models) named(t *types.Named) *openapi3.SchemaRef {
	switch t.String() {
	case "time.Time":
		return inline(openapi3.NewDateTimeSchema())
	case "time.Duration":
		duration := openapi3.NewInt64Schema()
		duration.Extensions = map[string]any{"x-encoding": "nanoseconds"}
		return inline(duration)
	}
	if fields, ok := t.Underlying().(*types.Struct); ok {
		return m.component(t, fields)
	}
	if m.expanding[t] {
		return inline(&openapi3.Schema{}) // A map or slice of itself has no finite schema.
	}
	m.expanding[t] = true
	defer delete(m.expanding, t)
	schema := m.schema(t.Underlying())
	if schema != nil && schema.Ref == "" && schema.Value.Type.Is(openapi3.TypeString) {
		schema.Value.Enum = stringConstants(t)
	}
	return schema
}

func (m *models) component(t *types.Named, fields *types.Struct) *openapi3.SchemaRef {
	name := t.Obj().Name()
	if pkg := t.Obj().Pkg(); pkg != m.root {
		name = pkg.Name() + "." + name
	}
	if _, known := m.components[name]; !known {
		// Registered before it is filled, because a struct may reach itself.
		m.components[name] = inline(openapi3.NewObjectSchema())
		m.addMembers(m.components[name].Value, fields)
	}
	return openapi3.NewSchemaRef("#/components/schemas/"+name, m.components[name].Value)
}

// stringConstants returns the sorted values of the exported constants of type t.
func stringConstants(t *types.Named) []any {
	var values []string
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		c, ok := scope.Lookup(name).(*types.Const)
		if ok && c.Exported() && types.Identical(c.Type(), t) && c.Val().Kind() == constant.String {
			values = append(values, constant.StringVal(c.Val()))
		}
	}
	slices.Sort(values)
	var enum []any
	for _, value := range slices.Compact(values) {
		enum = append(enum, value)
	}
	return enum
}

func basic(t *types.Basic) *openapi3.Schema {
	switch info := t.Info(); {
	case t.Kind() == types.Int64:
		return openapi3.NewInt64Schema()
	case t.Kind() == types.Uint64 || t.Kind() == types.Uint:
		return openapi3.NewIntegerSchema().WithFormat("uint64")
	case info&types.IsInteger != 0:
		return openapi3.NewIntegerSchema()
	case info&types.IsFloat != 0:
		return openapi3.NewFloat64Schema()
	case info&types.IsBoolean != 0:
		return openapi3.NewBoolSchema()
	case info&types.IsString != 0:
		return openapi3.NewStringSchema()
	default:
		return &openapi3.Schema{} // A type of another module: any value.
	}
}

func inline(schema *openapi3.Schema) *openapi3.SchemaRef { return openapi3.NewSchemaRef("", schema) }
