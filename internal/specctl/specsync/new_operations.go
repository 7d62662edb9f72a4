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
	"github.com/computekit/computekit/internal/specctl/pathtext"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// addOperation writes one of upstream's operations, as unsafe: nothing in a description says that it may be repeated.
func (e *editor) addOperation(op *wire.Operation) {
	paths := yamltext.Ensure(e.file.Root, "paths", yamltext.Block())
	path := pathFor(paths, op.Path)
	service := e.serviceFor(op)
	method := e.claimMethod(service, naming.Method(service, op.ID, op.Method, op.Path)...)

	summary := "Calls " + op.Method + " " + path + "."
	node := yamltext.Block("operationId", service+"."+method, "summary", summary, "x-safety", "unsafe")
	if op.Deprecated {
		deprecate(node, deprecatedUpstream)
	}
	hint := method + naming.Singular(service)
	if strings.Contains(method, naming.Singular(service)) || len(naming.Words(method)) > 1 {
		hint = method
	}
	for i, name := range pathtext.Placeholders(path) {
		schema := yamltext.Flow("type", "string")
		if parameter := op.Parameter("path " + strconv.Itoa(i)); parameter != nil {
			schema = e.parameterSchema(parameter, hint)
		}
		appendParameter(node, yamltext.Flow("name", name, "in", "path", "required", true, "schema", schema))
	}
	members := newMembers(nil)
	for _, parameter := range op.Parameters {
		if parameter.In == "query" || parameter.In == "header" {
			appendParameter(node, e.newParameter(parameter, hint, members))
		}
	}
	if op.Request != nil && op.Request.Schema != nil {
		yamltext.Set(node, "requestBody", e.newRequest(op.Request, hint))
	}
	e.addResponses(node, op, hint)

	if !yamltext.Has(paths, path) {
		addPath(paths, path)
	}
	yamltext.Set(e.own(paths, path), strings.ToLower(op.Method), node)
}

// pathFor returns our spelling of a path: the one that we have, or else one whose placeholders are Go names.
func pathFor(paths *yaml.Node, theirs string) string {
	blank := pathtext.Blank(theirs)
	for _, path := range yamltext.Keys(paths) {
		if strings.Count(path, "/") == strings.Count(blank, "/") && pathtext.Blank(path) == blank {
			return path
		}
	}
	path, taken := blank, map[string]bool{}
	for _, name := range pathtext.Placeholders(theirs) {
		name = naming.Free(func(name string) bool { return taken[name] }, naming.Argument(name))
		path, taken[name] = strings.Replace(path, "{}", "{"+name+"}", 1), true
	}
	return path
}

// addPath puts a new path after the last of those that it has most in common with.
func addPath(paths *yaml.Node, path string) {
	keys := yamltext.Keys(paths)
	index, best := len(keys), 1
	for i, key := range keys {
		if shared := sharedSegments(key, path); shared >= best {
			index, best = i+1, shared
		}
	}
	yamltext.Insert(paths, index, path, yamltext.Block())
}

func sharedSegments(a, b string) (count int) {
	others := strings.Split(b, "/")
	for segment := range strings.SplitSeq(a, "/") {
		if count == len(others) || segment != others[count] &&
			(!strings.HasPrefix(segment, "{") || !strings.HasPrefix(others[count], "{")) {
			break
		}
		count++
	}
	return count
}

// serviceFor returns the service that has most of op's nearest relatives under upstream's tag, or else a new one.
func (e *editor) serviceFor(op *wire.Operation) string {
	service, best, votes := "", 1, map[string]int{}
	if op.Tag == "" {
		best = 3 // without a tag, sharing "/v1" makes no relative
	}
	for _, relative := range e.relatives[op.Tag] {
		shared := sharedSegments(relative.Path, op.Path)
		if shared > best {
			best, votes = shared, map[string]int{}
		}
		if candidate, _, _ := strings.Cut(relative.ID, "."); shared == best {
			votes[candidate]++
			if votes[candidate] > votes[service] {
				service = candidate
			}
		}
	}
	if service != "" {
		return service
	}
	name := naming.Service(op.Tag, op.Path)
	service = naming.Free(func(name string) bool {
		return slices.Contains([]string{"Client", "Do", "Doc"}, name) ||
			yamltext.Has(e.file.Root, "components", "schemas", name+"Service")
	}, name, name+"API")
	e.taken[service+"Service"] = true
	return service
}

func (e *editor) parameterSchema(parameter *wire.Field, hint string) *yaml.Node {
	schema := parameter.Schema
	if parameter.In == "path" && (schema.Type != "integer" && schema.Type != "string" || schema.Format == "date-time") {
		return yamltext.Flow("type", "string")
	}
	if leaf := cmp.Or(schema.Items, schema); leaf.Type == "object" || leaf.Type == "" {
		return yamltext.Flow("type", "string")
	}
	node := e.newSchema(schema, hint+naming.Exported(parameter.Name))
	if parameter.Default != nil {
		annotate(node, "default", parameter.Default)
	}
	return node
}

func (e *editor) newParameter(parameter *wire.Field, hint string, members members) *yaml.Node {
	node := yamltext.Flow("name", parameter.Name, "in", parameter.In)
	if parameter.Required {
		yamltext.Set(node, "required", true)
	}
	if parameter.Separator == "," {
		yamltext.Set(node, "explode", false)
	}
	yamltext.Set(node, "schema", e.parameterSchema(parameter, hint))
	if name := members.claim(parameter.Name); name != parameter.Name {
		yamltext.Set(node, "x-go-name", name)
	}
	markSent(node, parameter)
	if parameter.Deprecated {
		deprecate(node, deprecatedUpstream)
	}
	return node
}

func (e *editor) newRequest(body *wire.Body, hint string) *yaml.Node {
	node := yamltext.Block()
	if body.Required {
		yamltext.Set(node, "required", true)
	}
	yamltext.Set(node, "content", e.newContent(body, hint+"Request"))
	return node
}

func (e *editor) newContent(body *wire.Body, hint string) *yaml.Node {
	mediaType, binary := body.MediaTypes[0], yamltext.Flow("type", "string", "format", "binary")
	var schema *yaml.Node
	switch {
	case body.Schema.Format == "binary":
		schema = binary
	case mediaType == "*/*":
		mediaType, schema = "application/json", e.newSchema(body.Schema, hint)
	case strings.Contains(mediaType, "json"), strings.HasPrefix(mediaType, "text/") && body.Schema.Type == "string":
		schema = e.newSchema(body.Schema, hint)
	default:
		schema = binary
	}
	return yamltext.Flow(mediaType, yamltext.Flow("schema", schema))
}

func (e *editor) addResponses(node *yaml.Node, op *wire.Operation, hint string) {
	responses := yamltext.Block()
	yamltext.Set(node, "responses", responses)
	for _, status := range slices.Sorted(maps.Keys(op.Responses)) {
		body := op.Responses[status]
		if status == "default" {
			continue
		}
		response := newResponse(status)
		yamltext.Set(responses, status, response)
		if body == op.Success() && body.Schema != nil {
			e.setResult(node, response, body, hint)
			if streaming := op.Extensions["x-streaming"]; streaming == true || streaming == "ndjson" {
				setHead(node, "x-stream", "json")
			}
		}
	}
	if op.Success() == nil {
		yamltext.Add(responses, "200", newResponse("200"))
	}
}

// newResponse has no content: an error's body is for the platform's error decoder, not for a generated type.
func newResponse(status string) *yaml.Node {
	code, _ := strconv.Atoi(status)
	return yamltext.Flow("description", cmp.Or(http.StatusText(code), "Status "+status))
}

// setResult gives a response its content. If that is an envelope of ours, it is unwrapped as it is elsewhere.
func (e *editor) setResult(op, response *yaml.Node, body *wire.Body, hint string) {
	response.Style = 0
	name := e.components[body.Schema]
	if !e.isEnvelope(name) {
		yamltext.Set(response, "content", e.newContent(body, hint+"Response"))
		return
	}
	yamltext.Set(response, "content", yamltext.Flow("application/json", yamltext.Flow("schema", reference(name))))
	for _, other := range e.spec.Operations {
		if other.Reply != nil && other.Reply.Type.Schema == e.spec.Schema(name) && other.Unwrap != "" {
			setHead(op, "x-unwrap", other.Unwrap)
			return
		}
	}
}
