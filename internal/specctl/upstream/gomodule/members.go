package gomodule

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// member is a struct field that competes for a name in the JSON object.
type member struct {
	fieldType      types.Type
	depth          int
	tagged, quoted bool
}

// addMembers follows encoding/json: embedded structs are flattened, and among fields
// with one name the shallowest wins, then the tagged one. A tie hides them all.
func (m *models) addMembers(object *openapi3.Schema, fields *types.Struct) {
	candidates := map[string][]member{}
	collect(candidates, []*types.Struct{fields})
	for name, members := range candidates {
		slices.SortStableFunc(members, func(a, b member) int { return a.rank() - b.rank() })
		if len(members) > 1 && members[0].rank() == members[1].rank() {
			continue
		}
		schema := m.schema(members[0].fieldType)
		if schema == nil {
			continue
		}
		if members[0].quoted && schema.Ref == "" {
			quote(schema.Value)
		}
		object.Properties[name] = schema
	}
}

func (m member) rank() int {
	if m.tagged {
		return 2 * m.depth
	}
	return 2*m.depth + 1
}

// collect gathers the fields of the last struct in a chain of embedded structs.
func collect(candidates map[string][]member, chain []*types.Struct) {
	fields := chain[len(chain)-1]
	for i := range fields.NumFields() {
		field := fields.Field(i)
		tag := reflect.StructTag(fields.Tag(i)).Get("json")
		if tag == "-" {
			continue
		}
		name, options, _ := strings.Cut(tag, ",")
		embedded, isStruct := pointee(field.Type()).Underlying().(*types.Struct)
		switch {
		case field.Embedded() && name == "" && isStruct:
			if !slices.Contains(chain, embedded) {
				collect(candidates, append(slices.Clip(chain), embedded))
			}
		case field.Exported():
			key := cmp.Or(name, field.Name())
			candidates[key] = append(candidates[key], member{
				fieldType: field.Type(),
				depth:     len(chain),
				tagged:    name != "",
				quoted:    slices.Contains(strings.Split(options, ","), "string"),
			})
		}
	}
}

// quote applies the ",string" option to a number.
func quote(schema *openapi3.Schema) {
	switch {
	case schema.Type.Is(openapi3.TypeInteger):
		schema.Type, schema.Format = &openapi3.Types{openapi3.TypeString}, cmp.Or(schema.Format, "int64")
	case schema.Type.Is(openapi3.TypeNumber):
		schema.Type, schema.Format = &openapi3.Types{openapi3.TypeString}, "double"
	}
}
