package specsync

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift/wire"

	"github.com/computekit/computekit/internal/specctl/yamltext"
)

const jsonType = "application/json"

func binary() *yaml.Node { return yamltext.Flow("type", "string", "format", "binary") }

// isJSONLines reports whether content is a stream of JSON values.
func isJSONLines(body *wire.Body) bool {
	mediaType := body.MediaTypes[0]
	lines := strings.HasSuffix(mediaType, "ndjson") || strings.HasSuffix(mediaType, "jsonl") ||
		strings.HasSuffix(mediaType, "jsonlines") || strings.HasSuffix(mediaType, "stream+json")
	return lines && body.Place.Step == wire.AtResponse && body.Schema != nil && body.Schema.Type != "string"
}

func (e *editor) newRequest(body *wire.Body, hint string) *yaml.Node {
	node := yamltext.Block()
	if body.Required {
		yamltext.Set(node, "required", true)
	}
	yamltext.Set(node, "content", e.newContent(body, hint+"Request"))
	return node
}

// newContent writes the first of a body's media types. What it cannot type is left to the caller, as bytes.
func (e *editor) newContent(body *wire.Body, hint string) *yaml.Node {
	mediaType, schema := body.MediaTypes[0], cmp.Or(body.Schema, &wire.Schema{})
	isRequest, isText := body.Place.Step == wire.AtRequest, schema.Type == "string"
	isSequence := body.Sequence || strings.Contains(mediaType, "json-seq") || strings.Contains(mediaType, "ndjson") ||
		strings.Contains(mediaType, "jsonl")
	media := yamltext.Flow("schema", binary())
	switch {
	case schema.Format == "binary" && mediaType != wire.EventStream:
	case mediaType == wire.EventStream && !isRequest && (takesAnything(schema) || schema.Format == "binary"):
		yamltext.Set(media, "schema", yamltext.Flow("type", "string"))
	case mediaType == wire.EventStream && !isRequest, isJSONLines(body),
		strings.Contains(mediaType, "json") && !isSequence, strings.HasPrefix(mediaType, "text/") && isText:
		yamltext.Set(media, "schema", e.newSchema(schema, hint))
	case mediaType == "*/*" && !takesAnything(schema):
		mediaType = jsonType
		yamltext.Set(media, "schema", e.newSchema(schema, hint))
	case isRequest && (mediaType == wire.Multipart || mediaType == wire.URLEncoded) && schema.Type == "object":
		e.setForm(media, body, hint)
	case !takesAnything(schema) && !isText || mediaType == wire.Multipart:
		e.cannotExpress(body.Place, "its content is %s, which is passed on as bytes", mediaType)
	}
	for _, other := range body.MediaTypes[1:] {
		isDifferent := body.Content[other] != nil && body.Content[other].Schema.String() != schema.String()
		hasMethod := other == wire.EventStream || other == wire.Multipart && hasFiles(body, other)
		if isDifferent && !hasMethod {
			e.cannotExpress(body.Place, "only %s is drafted, not %s", body.MediaTypes[0], other)
		}
	}
	if isRequest && mediaType == "*/*" {
		mediaType = "application/octet-stream"
	}
	return yamltext.Flow(mediaType, media)
}

// setForm gives a form with files a component of its own, as no other body may share it.
func (e *editor) setForm(media *yaml.Node, body *wire.Body, hint string) {
	schema := body.Schema
	if body.MediaTypes[0] == wire.Multipart && hasFiles(body, wire.Multipart) {
		name, node := e.claim("", hint, hint+"Form"), yamltext.Block("type", "object")
		yamltext.Add(e.schemas(), name, node)
		e.fillComponent(node, owner{name: name, sent: true, multipart: true}, schema)
		yamltext.Set(media, "schema", reference(name))
	} else {
		yamltext.Set(media, "schema", e.newSchema(schema, hint))
	}
	for _, name := range slices.Sorted(maps.Keys(body.Encoding)) {
		if schema.Properties[name] != nil {
			yamltext.Set(yamltext.Ensure(media, "encoding", yamltext.Flow()), name, body.Encoding[name])
		}
	}
}

// holdsFile reports whether a field of a multipart form is a file, a list of them, or a choice that includes one.
func holdsFile(schema *wire.Schema) bool {
	isFile := func(s *wire.Schema) bool { return cmp.Or(s.Items, s).Format == "binary" }
	return isFile(schema) || slices.ContainsFunc(schema.Variants, isFile)
}

func (e *editor) newFile(schema *wire.Schema) *yaml.Node {
	if schema.Items != nil {
		node := yamltext.Flow("type", "array", "items", binary())
		e.setConstraints(node, schema)
		return node
	}
	if schema.IsUnion() {
		e.cannotExpress(schema.Place, "of its variants, only one file is drafted")
	}
	return binary()
}

// statusOf returns the status under which a response is written. The default response is so only as the result.
func statusOf(response *wire.Body) string {
	return strings.Replace(response.Place.Name, "default", "200", 1)
}

func (e *editor) addResponses(node *yaml.Node, op *wire.Operation, hint string) {
	responses, result := yamltext.Block(), op.Success()
	yamltext.Set(node, "responses", responses)
	var others []*wire.Body
	for _, status := range slices.Sorted(maps.Keys(op.Responses)) {
		body := op.Responses[status]
		if status == "default" && body != result {
			continue
		}
		response := newResponse(statusOf(body))
		yamltext.Add(responses, statusOf(body), response)
		switch {
		case status == "101":
			e.cannotExpress(body.Place, "it switches protocols; for a WebSocket, add x-stream, x-sends and the messages")
		case body == result && len(body.MediaTypes) > 0:
			e.setResult(node, response, body, hint)
		case wire.IsSuccess(status) && body.Schema != nil:
			others = append(others, body)
		}
	}
	if streaming := op.Extensions["x-streaming"]; result != nil && result.Schema != nil &&
		(streaming == true || streaming == "ndjson") {
		setHead(node, "x-stream", "json")
	}
	if result == nil {
		yamltext.Add(responses, "200", newResponse("200"))
		e.cannotExpress(op.Place, "it declares no success, so 200 without content is assumed")
	}
	if len(others) > 0 {
		e.addResults(node, result, others, hint)
	}
}

// addResults writes the content of further successes. If their schemas differ, the method returns a union of them.
func (e *editor) addResults(op *yaml.Node, first *wire.Body, others []*wire.Body, hint string) {
	isJSON := func(body *wire.Body) bool {
		return strings.Contains(body.MediaTypes[0], "json") && !isJSONLines(body) && body.Schema.Format != "binary" &&
			!takesAnything(body.Schema)
	}
	schemaOf := func(body *wire.Body) *yaml.Node {
		content := yamltext.Get(op, "responses", statusOf(body), "content")
		return yamltext.Get(content, yamltext.Keys(content)[0], "schema")
	}
	variants, names := yamltext.List(), []string(nil)
	for _, body := range append([]*wire.Body{first}, others...) {
		if first.Place.Name == "101" || !isJSON(first) || !isJSON(body) || yamltext.Has(op, "x-unwrap") {
			if body.Schema != first.Schema {
				e.cannotExpress(body.Place, "its content is read as that of status %s", statusOf(first))
			}
			continue
		}
		if body != first {
			response := yamltext.Get(op, "responses", statusOf(body))
			response.Style = 0
			yamltext.Set(response, "content", e.newContent(body, hint+statusName(body)))
		}
		variant := yamltext.Clone(schemaOf(body))
		if !slices.ContainsFunc(variants.Content, func(other *yaml.Node) bool { return sameNode(other, variant) }) {
			variants.Content, names = append(variants.Content, variant), append(names, statusName(body))
		}
	}
	if len(names) > 1 {
		name := e.claim("", hint+"Result")
		yamltext.Add(e.schemas(), name, yamltext.Block("anyOf", variants, "x-variant-names", names))
		setHead(op, "x-result", reference(name))
	}
}

func sameNode(a, b *yaml.Node) bool {
	return a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, sameNode)
}

func statusText(status string) string {
	code, _ := strconv.Atoi(status)
	return cmp.Or(http.StatusText(code), "Status "+status)
}

func statusName(response *wire.Body) string {
	return strings.NewReplacer(" ", "", "-", "").Replace(statusText(statusOf(response)))
}

// newResponse has no content: an error's body is for the platform's error decoder, not for a generated type.
func newResponse(status string) *yaml.Node { return yamltext.Flow("description", statusText(status)) }

// setResult gives a response its content. If that is an envelope of ours, it is unwrapped as it is elsewhere.
func (e *editor) setResult(op, response *yaml.Node, body *wire.Body, hint string) {
	response.Style = 0
	switch {
	case body.MediaTypes[0] == wire.EventStream:
		setHead(op, "x-stream", "sse")
	case isJSONLines(body):
		setHead(op, "x-stream", "json")
	}
	name := e.components[body.Schema]
	if !e.isEnvelope(name) {
		yamltext.Set(response, "content", e.newContent(body, hint+"Response"))
		return
	}
	yamltext.Set(response, "content", yamltext.Flow(jsonType, yamltext.Flow("schema", reference(name))))
	for _, other := range e.spec.Operations {
		if other.Reply != nil && other.Reply.Type.Schema == e.spec.Schema(name) && other.Unwrap != "" {
			setHead(op, "x-unwrap", other.Unwrap)
			return
		}
	}
}
