package upstream

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/pathtext"
)

const jsonType = "application/json"

// allOperations yields the operations of paths, webhooks and callbacks. It first moves to each what its path states.
func allOperations(doc *Document) iter.Seq[*openapi3.Operation] {
	return func(yield func(*openapi3.Operation) bool) {
		items := slices.AppendSeq(slices.Collect(maps.Values(doc.Paths.Map())), maps.Values(doc.Webhooks))
		for i := 0; i < len(items); i++ {
			for _, operation := range items[i].Operations() {
				for _, callback := range operation.Callbacks {
					items = slices.AppendSeq(items, maps.Values(callback.Value.Map()))
				}
				inherit(operation, items[i])
				if !yield(operation) {
					return
				}
			}
			items[i].Parameters, items[i].Servers = nil, nil
		}
	}
}

// inherit gives an operation its path's servers and parameters, where it has none of its own.
func inherit(operation *openapi3.Operation, item *openapi3.PathItem) {
	if operation.Servers == nil && len(item.Servers) > 0 {
		operation.Servers = new(item.Servers)
	}
	var parameters openapi3.Parameters
	positions := map[[2]string]int{}
	for _, ref := range slices.Concat(item.Parameters, operation.Parameters) {
		key := [2]string{ref.Value.In, ref.Value.Name}
		if i, repeated := positions[key]; repeated {
			parameters[i] = ref
		} else {
			positions[key], parameters = len(parameters), append(parameters, ref)
		}
	}
	operation.Parameters = parameters
}

// schemasOf lists the schemas that an operation names itself. Some may be nil.
func schemasOf(operation *openapi3.Operation) (schemas openapi3.SchemaRefs) {
	add := func(schema *openapi3.SchemaRef, content openapi3.Content) {
		schemas = append(schemas, schema)
		for _, media := range content {
			schemas = append(schemas, media.Schema, media.ItemSchema)
		}
	}
	for _, parameter := range operation.Parameters {
		add(parameter.Value.Schema, parameter.Value.Content)
	}
	if operation.RequestBody != nil {
		add(nil, operation.RequestBody.Value.Content)
	}
	for _, response := range operation.Responses.Map() {
		add(nil, response.Value.Content)
		for _, header := range response.Value.Headers {
			add(header.Value.Schema, header.Value.Content)
		}
	}
	return schemas
}

func normalizeOperations(doc *Document) {
	normalizeServers(doc.Servers)
	doc.Security = definedRequirements(doc, doc.Security)
	for _, scheme := range doc.Components.SecuritySchemes {
		scheme.Value.Scheme = strings.ToLower(scheme.Value.Scheme)
	}
	for operation := range allOperations(doc) {
		if operation.Servers != nil {
			normalizeServers(*operation.Servers)
		}
		if security := operation.Security; security != nil && len(*security) > 0 {
			*security = definedRequirements(doc, *security)
			if len(*security) == 0 {
				operation.Security = nil
			}
		}
		for _, parameter := range operation.Parameters {
			normalizeParameter(parameter.Value)
		}
		operation.Responses = cmp.Or(operation.Responses, openapi3.NewResponsesWithCapacity(0))
		for _, response := range operation.Responses.Map() {
			response.Value.Description = new("")
			for _, header := range response.Value.Headers {
				normalizeParameter(&header.Value.Parameter)
			}
		}
	}
	for route, item := range doc.Paths.Map() {
		if len(item.Operations()) == 0 {
			doc.Paths.Delete(route)
		}
		for _, operation := range item.Operations() {
			declarePlaceholders(route, operation)
		}
	}
}

// normalizeParameter keeps a style only where it is not the default, so that two spellings of one wire form are equal.
func normalizeParameter(parameter *openapi3.Parameter) {
	if parameter.Schema == nil && len(parameter.Content) == 0 {
		name, _ := parameter.Extensions["type"].(string) // as Swagger would write it
		parameter.Schema = typed(cmp.Or(name, openapi3.TypeString)).NewRef()
		normalizeType(parameter.Schema.Value)
	}
	parameter.Required = parameter.Required || parameter.In == openapi3.ParameterInPath
	style, stated := parameter.Style, parameter.Explode
	parameter.Style, parameter.Explode = "", nil
	if parameter.In != openapi3.ParameterInQuery {
		if style == openapi3.SerializationLabel || style == openapi3.SerializationMatrix {
			parameter.Style = style
		}
		if stated != nil && *stated {
			parameter.Explode = stated
		}
		return
	}
	style = cmp.Or(style, openapi3.SerializationForm)
	explode := *cmp.Or(stated, new(style == openapi3.SerializationForm || style == openapi3.SerializationDeepObject))
	if style == openapi3.SerializationSimple { // Not allowed in a query, where its author means commas.
		style = openapi3.SerializationForm
	}
	setQueryStyle(parameter, style, explode)
}

// declarePlaceholders adds the path parameters that an operation left out.
func declarePlaceholders(route string, operation *openapi3.Operation) {
	declared := map[string]bool{}
	for _, parameter := range operation.Parameters {
		if parameter.Value.In == openapi3.ParameterInPath {
			declared[parameter.Value.Name] = true
		}
	}
	for _, name := range pathtext.Placeholders(route) {
		if name != "" && !declared[name] {
			declared[name] = true
			operation.AddParameter(openapi3.NewPathParameter(name).WithSchema(typed(openapi3.TypeString)))
		}
	}
}

func addOperation(doc *Document, method, route string, operation *openapi3.Operation) {
	declarePlaceholders(route, operation)
	if doc.Paths.Value(route) == nil {
		doc.Paths.Set(route, &openapi3.PathItem{})
	}
	doc.Paths.Value(route).SetOperation(method, operation)
}

func setQueryStyle(parameter *openapi3.Parameter, style string, explode bool) {
	if style != openapi3.SerializationForm {
		parameter.Style, parameter.Explode = style, &explode
	} else if !explode {
		parameter.Explode = &explode
	}
}

// contentOf offers one schema under each media type, or as JSON if there is none.
func contentOf(schema *openapi3.SchemaRef, mediaTypes []string) openapi3.Content {
	if len(mediaTypes) == 0 {
		mediaTypes = []string{jsonType}
	}
	content := openapi3.Content{}
	for _, mediaType := range mediaTypes {
		content[mediaType] = &openapi3.MediaType{Schema: schema}
	}
	return content
}

// reply makes the responses of a source that knows of one success and nothing else. The schema may be nil.
func reply(schema *openapi3.SchemaRef) *openapi3.Responses {
	response := &openapi3.Response{Description: new("")}
	if schema != nil {
		response.Content = contentOf(schema, nil)
	}
	responses := openapi3.NewResponsesWithCapacity(1)
	responses.Set("200", &openapi3.ResponseRef{Value: response})
	return responses
}
