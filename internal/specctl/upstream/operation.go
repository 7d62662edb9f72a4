package upstream

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/pathtext"
)

const jsonType = "application/json"

var (
	httpMethods = []string{"GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE"}
	statusCode  = regexp.MustCompile(`^([1-5](\d\d|XX)|default)$`)
)

func (b *builder) readPath(root *node, route string, item *node) {
	if !strings.HasPrefix(route, "/") {
		item.failf("a path must start with a slash")
	}
	item = b.expand(item)
	for key, n := range item.members() {
		switch method := strings.ToUpper(key); {
		case slices.Contains(httpMethods, method):
			addOperation(b.doc, method, route, b.operation(root, item, n))
		case strings.HasPrefix(key, "x-"), slices.Contains([]string{"parameters", "summary", "description", "servers"}, key):
		default:
			n.failf("expected an HTTP method")
		}
	}
}

// addOperation also declares the placeholders that the operation left out.
func addOperation(doc *Document, method, route string, operation *openapi3.Operation) {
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
	if doc.Paths.Value(route) == nil {
		doc.Paths.Set(route, &openapi3.PathItem{})
	}
	doc.Paths.Value(route).SetOperation(method, operation)
}

func (b *builder) operation(root, item, n *node) *openapi3.Operation {
	n = b.expand(n)
	operation := &openapi3.Operation{
		Extensions:  n.extensions(),
		OperationID: n.get("operationId").text(),
		Tags:        n.get("tags").texts(),
		Deprecated:  n.get("deprecated").flag(),
		Responses:   openapi3.NewResponsesWithCapacity(0),
	}
	if security := n.get("security"); security.value != nil {
		if requirements := b.requirements(security); requirements != nil || len(security.items()) == 0 {
			operation.Security = new(append(openapi3.SecurityRequirements{}, requirements...))
		}
	}
	var bodyParts []*node
	for _, parameter := range b.parameterNodes(item, n) {
		if in := parameter.get("in").text(); b.swagger && (in == "body" || in == "formData") {
			bodyParts = append(bodyParts, parameter)
		} else {
			operation.AddParameter(b.parameter(parameter))
		}
	}
	if bodyParts != nil {
		operation.RequestBody = &openapi3.RequestBodyRef{Value: b.swaggerBody(bodyParts, b.inherited(root, n, "consumes"))}
	} else if n.has("requestBody") {
		body := b.expand(n.get("requestBody"))
		operation.RequestBody = &openapi3.RequestBodyRef{Value: &openapi3.RequestBody{
			Extensions: body.extensions(), Required: body.get("required").flag(), Content: b.content(body.get("content")),
		}}
	}
	if n.get("responses").present {
		n.get("responses").mustBeObject()
	}
	produces := b.inherited(root, n, "produces")
	for status, response := range n.get("responses").members() {
		if strings.HasPrefix(status, "x-") {
			continue
		}
		status = strings.Replace(status, "xx", "XX", 1)
		if !statusCode.MatchString(status) {
			response.failf("expected a status code")
		}
		operation.Responses.Set(status, &openapi3.ResponseRef{Value: b.response(b.expand(response), produces)})
	}
	return operation
}

// parameterNodes lists the parameters of a path and its operation, where the latter's win.
func (b *builder) parameterNodes(item, operation *node) []*node {
	var nodes []*node
	positions := map[[2]string]int{}
	for _, n := range append(item.get("parameters").items(), operation.get("parameters").items()...) {
		n = b.expand(n)
		key := [2]string{n.get("in").text(), n.get("name").text()}
		if i, repeated := positions[key]; repeated {
			nodes[i] = n
		} else {
			positions[key], nodes = len(nodes), append(nodes, n)
		}
	}
	return nodes
}

func (b *builder) parameter(n *node) *openapi3.Parameter {
	parameter := &openapi3.Parameter{
		Extensions: n.extensions(),
		Name:       n.get("name").text(),
		In:         n.get("in").text(),
		Required:   n.get("required").flag() || n.get("in").text() == openapi3.ParameterInPath,
		Deprecated: n.get("deprecated").flag(),
	}
	if parameter.Name == "" {
		n.get("name").expected("a name")
	}
	if !slices.Contains([]string{"path", "query", "header", "cookie"}, parameter.In) {
		n.get("in").expected("path, query, header or cookie")
	}
	b.readParameterValue(n, parameter)
	readStyle(n, parameter, b.swagger)
	return parameter
}

func (b *builder) readParameterValue(n *node, parameter *openapi3.Parameter) {
	switch {
	case n.get("schema").present:
		parameter.Schema = b.schema(n.get("schema"))
	case n.has("content"):
		parameter.Content = b.content(n.get("content"))
	case n.has("type"):
		parameter.Schema = b.swaggerValue(n)
	default:
		parameter.Schema = typed(openapi3.TypeString).NewRef()
	}
}

// readStyle records a style only where it differs from the default, so that two spellings of one wire form are equal.
func readStyle(n *node, parameter *openapi3.Parameter, swagger bool) {
	if parameter.In != openapi3.ParameterInQuery {
		if style := n.get("style").text(); style == openapi3.SerializationLabel || style == openapi3.SerializationMatrix {
			parameter.Style = style
		}
		return
	}
	style := cmp.Or(n.get("style").text(), openapi3.SerializationForm)
	explode := style == openapi3.SerializationForm || style == openapi3.SerializationDeepObject
	if n.has("explode") {
		explode = n.get("explode").flag()
	}
	if swagger && n.get("type").text() == openapi3.TypeArray {
		style, explode = swaggerStyle(n.get("collectionFormat").text())
	}
	if style == openapi3.SerializationSimple { // Not allowed in a query, where its author means commas.
		style = openapi3.SerializationForm
	}
	setQueryStyle(parameter, style, explode)
}

func setQueryStyle(parameter *openapi3.Parameter, style string, explode bool) {
	if style != openapi3.SerializationForm {
		parameter.Style, parameter.Explode = style, &explode
	} else if !explode {
		parameter.Explode = &explode
	}
}

func (b *builder) response(n *node, produces []string) *openapi3.Response {
	response := &openapi3.Response{Extensions: n.extensions(), Description: new(""), Content: b.content(n.get("content"))}
	if n.get("schema").present {
		b.spend(n, len(produces))
		response.Content = contentOf(b.schema(n.get("schema")), produces)
	}
	for name, header := range n.get("headers").members() {
		header = b.expand(header)
		value := openapi3.Parameter{Required: header.get("required").flag()}
		b.readParameterValue(header, &value)
		if response.Headers == nil {
			response.Headers = openapi3.Headers{}
		}
		response.Headers[name] = &openapi3.HeaderRef{Value: &openapi3.Header{Parameter: value}}
	}
	return response
}

func (b *builder) content(n *node) openapi3.Content {
	var content openapi3.Content
	for mediaType, media := range n.members() {
		if content == nil {
			content = openapi3.Content{}
		}
		content[mediaType] = &openapi3.MediaType{Extensions: media.extensions()}
		if media.get("schema").present {
			content[mediaType].Schema = b.schema(media.get("schema"))
		}
	}
	return content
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
