package upstream

import (
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

func swaggerServers(root *node) openapi3.Servers {
	address := root.get("basePath").text()
	if host := root.get("host").text(); host != "" {
		scheme := "https"
		if schemes := root.get("schemes").texts(); len(schemes) > 0 && !slices.Contains(schemes, scheme) {
			scheme = schemes[0]
		}
		address = scheme + "://" + host + address
	}
	if address == "" {
		return nil
	}
	return openapi3.Servers{{URL: address}}
}

// inherited returns an operation's "consumes" or "produces", or else the document's.
func (b *builder) inherited(root, operation *node, key string) []string {
	if operation.has(key) {
		return operation.get(key).texts()
	}
	mediaTypes := root.get(key).texts()
	b.spend(operation, len(mediaTypes))
	return mediaTypes
}

func isFormType(mediaType string) bool {
	return mediaType == "application/x-www-form-urlencoded" || mediaType == "multipart/form-data"
}

// swaggerBody makes a request body from one "body" parameter, or from "formData" parameters.
func (b *builder) swaggerBody(parts []*node, consumes []string) *openapi3.RequestBody {
	form := typed(openapi3.TypeObject)
	form.Properties = openapi3.Schemas{}
	formType := "application/x-www-form-urlencoded"
	for _, part := range parts {
		name, required := part.get("name").text(), part.get("required").flag()
		if part.get("in").text() == "body" {
			// A body parameter is never a form, whatever the document says that it consumes.
			content := contentOf(b.schema(part.get("schema")), slices.DeleteFunc(consumes, isFormType))
			return &openapi3.RequestBody{Required: required, Content: content}
		}
		form.Properties[name] = b.swaggerValue(part)
		if required {
			form.Required = append(form.Required, name)
		}
		if part.get("type").text() == "file" {
			formType = "multipart/form-data"
		}
	}
	slices.Sort(form.Required)
	if consumes = slices.DeleteFunc(consumes, func(mediaType string) bool {
		return !isFormType(mediaType)
	}); len(consumes) == 0 {
		consumes = []string{formType}
	}
	return &openapi3.RequestBody{Required: form.Required != nil, Content: contentOf(form.NewRef(), consumes)}
}

// swaggerValue reads the schema keys that Swagger 2 puts on a parameter or header itself.
func (b *builder) swaggerValue(n *node) *openapi3.SchemaRef {
	schema := b.inlineSchema(n)
	schema.Extensions, schema.Deprecated = nil, false
	return schema.NewRef()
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
