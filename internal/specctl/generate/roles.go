package generate

import (
	"fmt"
	"slices"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// describeRoles says where each schema is used, for those that the spec does not describe.
// It names the first use, by preference in a method.
func describeRoles(api *spec.API) map[*spec.Schema]string {
	uses := map[*spec.Schema][]string{}
	note := func(t *spec.Type, whole, element, owner string) {
		role := whole
		for ; t != nil; t, role = t.Elem, element {
			if t.Kind == spec.Named {
				uses[t.Schema] = append(uses[t.Schema], role+" ["+owner+"]")
			}
		}
	}
	for _, op := range api.Operations {
		method := op.Service + "Service." + op.Name
		note(op.Result, "The result of", "An item of the result of", method)
		note(op.Sends, "A message for", "An item of a message for", method)
		if op.TakesBody() {
			note(op.Body.Type, "The body of", "An item of the body of", method)
		}
		for _, param := range slices.Concat(op.PathParams, op.ParamsFields()) {
			note(param.Type, "A parameter of", "A parameter of", method)
		}
	}
	for _, schema := range api.Schemas {
		for _, field := range schema.Fields {
			if !schema.Envelope {
				note(field.Type, "The "+field.Name+" of", "One of the "+field.Name+" of", schema.Name)
			}
		}
	}
	roles := map[*spec.Schema]string{}
	for schema, all := range uses {
		roles[schema] = fmt.Sprintf("%s%s.", all[0], optional(len(all) > 1, ", among other uses"))
	}
	return roles
}
