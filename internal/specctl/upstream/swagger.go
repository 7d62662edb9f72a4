package upstream

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi2conv"
	"github.com/getkin/kin-openapi/openapi3"
)

// hidden is the prefix under which a keyword passes through openapi2conv as an extension.
const hidden = "x-computekit-hidden-"

// hideFromConverter protects what openapi2conv would drop or refuse: the keywords that real documents borrow from
// OpenAPI 3, such as oneOf, and a discriminator in that form.
func hideFromConverter(schema map[string]any) {
	for _, key := range slices.Concat(schemaKeys, schemaListKeys, schemaMapKeys, []string{"discriminator", "nullable"}) {
		value, ok := schema[key]
		if ok && !slices.Contains([]string{"items", "additionalProperties", "allOf", "properties"}, key) {
			schema[hidden+key] = value
			delete(schema, key)
		}
	}
}

// convertSwagger has openapi2conv turn Swagger 2 into OpenAPI 3. The result is text, with nothing hidden.
func convertSwagger(data []byte) ([]byte, error) {
	var swagger openapi2.T
	if err := json.Unmarshal(data, &swagger); err != nil {
		return nil, err
	}
	if host, rest, found := strings.Cut(swagger.Host, "/"); found {
		swagger.Host, swagger.BasePath = host, strings.TrimSuffix("/"+rest, "/")+swagger.BasePath
	}
	for _, item := range swagger.Paths {
		for _, operation := range item.Operations() {
			stateDefaults(&swagger, slices.Concat(item.Parameters, operation.Parameters), operation)
		}
	}
	converted, err := openapi2conv.ToV3(&swagger)
	if err != nil {
		return nil, err
	}
	for route, item := range swagger.Paths {
		for method, operation := range item.Operations() {
			completeContent(converted.Paths.Value(route).GetOperation(method), method, operation.Produces)
		}
	}
	data, err = converted.MarshalJSON()
	return bytes.ReplaceAll(data, []byte(`"`+hidden), []byte(`"`)), err
}

func isFormType(mediaType string) bool {
	return mediaType == "application/x-www-form-urlencoded" || mediaType == "multipart/form-data"
}

// stateDefaults writes out what an operation inherits or leaves unsaid, where the converter would assume otherwise.
func stateDefaults(doc *openapi2.T, parameters openapi2.Parameters, operation *openapi2.Operation) {
	if operation.Produces == nil {
		operation.Produces = doc.Produces
	}
	if operation.Consumes == nil {
		operation.Consumes = doc.Consumes
	}
	bodyType := jsonType
	for _, p := range parameters {
		switch {
		case p.Type.Is("file"):
			bodyType = "multipart/form-data"
		case p.In == "formData" && bodyType == jsonType:
			bodyType = "application/x-www-form-urlencoded"
		}
		if p.In != "body" && p.Schema != nil && p.Schema.Value != nil {
			schema := p.Schema.Value
			p.Type, p.Format, p.Items, p.Enum = schema.Type, schema.Format, schema.Items, schema.Enum
		}
		p.Type = cmp.Or(p.Type, &openapi3.Types{openapi3.TypeString})
		p.CollectionFormat = cmp.Or(p.CollectionFormat, "csv")
	}
	// A body parameter is never a form, whatever the document says that it consumes.
	operation.Consumes = slices.DeleteFunc(slices.Clone(operation.Consumes), func(mediaType string) bool {
		return isFormType(mediaType) != isFormType(bodyType)
	})
	if len(operation.Consumes) == 0 {
		operation.Consumes = []string{bodyType}
	}
}

// completeContent adds what the converter loses: that a form with a required field is required, and that a reply
// without a schema is a download if the operation produces no JSON.
func completeContent(operation *openapi3.Operation, method string, produces []string) {
	if operation.RequestBody != nil {
		body := operation.RequestBody.Value
		body.Extensions = nil
		for mediaType, media := range body.Content {
			if isFormType(mediaType) {
				body.Required = len(media.Schema.Value.Required) > 0
				for _, field := range media.Schema.Value.Properties {
					delete(field.Value.Extensions, "x-formData-name")
				}
			}
		}
	}
	isJSON := func(mediaType string) bool { return strings.Contains(mediaType, "json") }
	if ok := operation.Responses.Value("200"); ok != nil && len(ok.Value.Content) == 0 && method != http.MethodHead &&
		len(produces) > 0 && !slices.ContainsFunc(produces, isJSON) {
		ok.Value.Content = contentOf(nil, produces)
	}
}

func swaggerStyle(collectionFormat string) (style string, explode bool) {
	switch collectionFormat {
	case "ssv":
		return openapi3.SerializationSpaceDelimited, false
	case "pipes":
		return openapi3.SerializationPipeDelimited, false
	}
	return openapi3.SerializationForm, collectionFormat == "multi"
}
