package generate

import (
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// simplify removes from the document what would make oapi-codegen invent types of its own: one for each inline
// enum, union and merged allOf, and for error replies. We write none of them, but it would refuse a spec where
// an invented name, such as JobStatus for Job.Status, is also a component's.
func simplify(api *spec.API) {
	if api.Doc.Components != nil {
		for _, schema := range api.Doc.Components.Schemas {
			simplifySchema(schema)
		}
		api.Doc.Components = &openapi3.Components{Schemas: api.Doc.Components.Schemas}
	}
	for _, item := range api.Doc.Paths.Map() {
		item.Parameters = nil
	}
	for _, op := range api.Operations {
		// Its names for parameters and bodies join service and method, so Jobs.GetAll would meet JobsGet.All.
		op.Source.Parameters, op.Source.RequestBody, op.Source.Responses = nil, nil, openapi3.NewResponses()
		for _, param := range op.PathParams {
			op.Source.AddParameter(openapi3.NewPathParameter(param.WireName).WithSchema(openapi3.NewStringSchema()))
		}
	}
}

func simplifySchema(ref *openapi3.SchemaRef) {
	if ref == nil || ref.Ref != "" {
		return
	}
	schema := ref.Value
	if len(schema.AllOf) == 1 {
		*ref = *schema.AllOf[0]
		simplifySchema(ref)
		return
	}
	if schema.Extensions["x-raw"] == true {
		*schema = openapi3.Schema{}
	}
	schema.Enum, schema.OneOf, schema.AnyOf, schema.Discriminator = nil, nil, nil, nil
	simplifySchema(schema.Items)
	simplifySchema(schema.AdditionalProperties.Schema)
	for _, property := range schema.Properties {
		simplifySchema(property)
	}
}
