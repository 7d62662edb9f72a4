package generate

import (
	"slices"
	"strconv"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// fieldKey is the extension by which a property of oapi-codegen's model leads back to its [spec.Field].
const fieldKey = "x-computekit-field"

// lower restates a spec in oapi-codegen's own terms, with its x- keys in place of ours. It leaves out what would
// make oapi-codegen declare types that the spec does not name: inline enums, shared parameters and error replies.
func lower(api *spec.API) *openapi3.T {
	doc := &openapi3.T{
		OpenAPI:    api.Doc.OpenAPI,
		Info:       api.Doc.Info,
		Paths:      openapi3.NewPaths(),
		Components: &openapi3.Components{Schemas: openapi3.Schemas{}},
	}
	for _, schema := range api.Schemas {
		doc.Components.Schemas[schema.Name] = lowerComponent(schema)
	}
	for _, op := range api.Operations {
		doc.AddOperation(op.Key, op.Method, lowerOperation(op))
	}
	return doc
}

func lowerOperation(op *spec.Operation) *openapi3.Operation {
	lowered := &openapi3.Operation{
		OperationID: op.ID,
		Summary:     op.Summary,
		Tags:        append(slices.Clip(op.Source.Tags), op.Service),
		Responses:   openapi3.NewResponsesWithCapacity(1),
	}
	for _, param := range op.PathParams {
		lowered.AddParameter(&openapi3.Parameter{
			Name: param.WireName, In: param.In, Required: true, Schema: lowerType(param.Type),
		})
	}
	for i, param := range op.ParamsFields() {
		schema := lowerField(param, i)
		lowered.AddParameter(&openapi3.Parameter{
			Name:       param.WireName,
			In:         param.In,
			Required:   param.Required && !param.Pointer,
			Schema:     schema,
			Extensions: schema.Value.Extensions,
		})
	}
	// oapi-codegen gives a Go type only to the media types that it knows, so all content is shown to it as JSON.
	sent := op.Sends
	if op.TakesBody() {
		sent = op.Body.Type
	}
	if sent != nil {
		body := openapi3.NewRequestBody().WithJSONSchemaRef(lowerType(sent)).WithRequired(op.Body != nil && op.Body.Required)
		lowered.RequestBody = &openapi3.RequestBodyRef{Value: body}
	}
	if op.Reply != nil {
		lowered.AddResponse(op.Reply.Status, openapi3.NewResponse().WithJSONSchemaRef(lowerType(op.Reply.Type)))
	}
	return lowered
}

func lowerComponent(schema *spec.Schema) *openapi3.SchemaRef {
	if kind := schema.Type.Kind; kind == spec.Object || kind == spec.Union {
		return lowerStruct(schema)
	}
	lowered := lowerType(schema.Type)
	var names []any
	for _, constant := range schema.Constants {
		// As a Go literal, since oapi-codegen refuses control characters and rounds large numbers.
		literal := constant.Value
		if schema.Type.Kind == spec.String {
			literal = strconv.Quote(literal)
		}
		lowered.Value.Enum, names = append(lowered.Value.Enum, literal), append(names, constant.Name)
		lowered.Value.Extensions["x-enum-varnames"] = names
	}
	return lowered
}

// lowerStruct also takes a union, which oapi-codegen would keep as raw JSON: its variants become properties.
func lowerStruct(schema *spec.Schema) *openapi3.SchemaRef {
	object := openapi3.NewObjectSchema()
	for _, field := range schema.Fields {
		if schema.Envelope {
			object.Properties[field.WireName] = lowerType(field.Type)
			continue
		}
		object.Properties[field.WireName] = lowerField(field, len(object.Properties))
		if field.Required && !field.Pointer { // oapi-codegen has no required pointer
			object.Required = append(object.Required, field.WireName)
		}
		for _, retired := range field.Retired {
			property := lowerField(retired, len(object.Properties))
			property.Value.Extensions["x-go-json-ignore"] = true
			property.Value.Extensions["x-oapi-codegen-extra-tags"] = map[string]any{"retired": field.Name}
			object.Properties[field.WireName+","+retired.Name] = property // no name on the wire has a comma
		}
	}
	return object.NewRef()
}

func lowerField(field *spec.Field, order int) *openapi3.SchemaRef {
	lowered := lowerType(field.Type)
	keys := lowered.Value.Extensions
	keys[fieldKey] = field
	keys["x-order"] = float64(order)
	keys["x-go-name"] = field.Name
	keys["x-go-type-skip-optional-pointer"] = !field.Pointer
	keys["x-go-json-ignore"] = field.Type.Leaf().Kind == spec.File
	keys["x-omitempty"] = false
	// A required pointer that is nil has nothing to send, unless null is allowed.
	keys["x-omitzero"] = !field.Required || field.Pointer && !field.Nullable
	keys["x-oapi-codegen-extra-tags"] = runtimeTags(field)
	return lowered
}

// runtimeTags returns the struct tags that the codec reads, beside json.
func runtimeTags(field *spec.Field) map[string]any {
	tags := map[string]any{}
	for key, value := range field.ExtraTags {
		tags[key] = value
	}
	name := field.WireName + optional(field.Required, ",required")
	switch {
	case field.In != "":
		tags[field.In] = name + optional(field.Style != "", ","+string(field.Style))
	case field.Type.Leaf().Kind == spec.File:
		tags["file"] = name
	}
	if wire := wireTag(field.Type); wire != "" {
		tags["wire"] = wire
	}
	return tags
}

// wireTag says how a value is spelled, where its Go type does not.
func wireTag(t *spec.Type) string {
	leaf := t.Leaf()
	if leaf.Quoted {
		return "quoted"
	}
	return optional(leaf.Encoding != "nanoseconds", leaf.Encoding)
}

// fixedTypes are the kinds that no type-mapping changes.
var fixedTypes = map[spec.Kind]string{
	spec.Any:      "any",
	spec.Raw:      "json.RawMessage",
	spec.Secret:   "sdk.Secret",
	spec.Duration: "time.Duration",
	spec.Binary:   "io.Reader",
	spec.File:     "sdk.File",
	spec.Scalar:   "codec.Scalar",
}

// lowerType gives a reference a value of its own, so that the keys of one use do not reach the component.
func lowerType(t *spec.Type) *openapi3.SchemaRef {
	schema := &openapi3.Schema{Format: t.Format, Nullable: t.Pointer, Extensions: map[string]any{}}
	lowered := schema.NewRef()
	switch {
	case t.Custom != nil:
		schema.Extensions["x-go-type"] = t.Custom.Name
	case fixedTypes[t.Kind] != "":
		schema.Extensions["x-go-type"] = fixedTypes[t.Kind]
	case t.Encoding != "":
		schema.Extensions["x-go-type"] = "time.Time"
	case t.Kind == spec.Named:
		lowered.Ref = "#/components/schemas/" + t.Schema.Name
	case t.Kind == spec.Array:
		schema.Type, schema.Items = &openapi3.Types{"array"}, lowerType(t.Elem)
	case t.Kind == spec.Map:
		schema.Type, schema.AdditionalProperties.Schema = &openapi3.Types{"object"}, lowerType(t.Elem)
	case t.JSONType() == "number" && t.Kind != spec.Float:
		schema.Type = &openapi3.Types{"integer"}
	default:
		schema.Type = &openapi3.Types{t.JSONType()}
	}
	return lowered
}
