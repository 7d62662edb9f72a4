package specsync

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/pathtext"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// addOperation writes one of upstream's operations. It declines one that no method of ours could call rightly.
func (e *editor) addOperation(op *wire.Operation) bool {
	styledPath := func(parameter *wire.Field) bool { return parameter.In == "path" && parameter.Style != "" }
	if !slices.Contains(methods, op.Method) || slices.ContainsFunc(op.Parameters, styledPath) {
		e.cannotExpress(op.Place, "our format lacks its method, or the style of a path parameter, so it is left out")
		return false
	}
	paths := yamltext.Ensure(e.file.Root, "paths", yamltext.Block())
	path := pathFor(paths, op.Path)
	service := e.serviceFor(op)
	method := e.claimMethod(service, naming.Method(service, op.ID, op.Method, op.Path)...)
	hint := method + naming.Singular(service)
	if strings.Contains(method, naming.Singular(service)) || len(naming.Words(method)) > 1 {
		hint = method
	}
	node := e.newOperation(op, service+"."+method, path, hint)
	e.addResponses(node, op, hint)
	e.proposePagination(node, op, service, method)
	e.putOperation(paths, path, op.Method, node)

	// A route that also takes a form with files, or also answers with events, gets a method for each.
	variant := func(suffix string) *yaml.Node {
		other := yamltext.Clone(node)
		yamltext.Set(other, "operationId", service+"."+e.claimMethod(service, method+suffix))
		yamltext.Delete(other, "x-pagination", "x-review")
		e.putOperation(paths, path+"#"+strings.ToLower(suffix), op.Method, other)
		return other
	}
	if request := requestOf(op); request != nil && hasFiles(request, wire.Multipart) &&
		request.MediaTypes[0] != wire.Multipart {
		yamltext.Set(variant("Form"), "requestBody", e.newRequest(request.As(wire.Multipart), hint+"Form"))
	}
	if reply := op.Success(); reply != nil && slices.Index(reply.MediaTypes, wire.EventStream) > 0 {
		events, response := variant("Events"), newResponse(statusOf(reply))
		yamltext.Delete(events, "x-result")
		yamltext.Set(events, "responses", yamltext.Block(statusOf(reply), response))
		e.setResult(events, response, reply.As(wire.EventStream), hint+"Event")
	}
	return true
}

// requestOf returns an operation's body, or nil. Files go in a multipart form, even where JSON is said to take them.
func requestOf(op *wire.Operation) *wire.Body {
	switch body := op.Request; {
	case body == nil || len(body.MediaTypes) == 0:
		return nil
	case hasFiles(body, wire.Multipart) && hasFiles(body, body.MediaTypes[0]):
		return body.As(wire.Multipart)
	default:
		return body
	}
}

func hasFiles(body *wire.Body, mediaType string) bool {
	content := body.Content[mediaType]
	return content != nil && content.Schema.IsStruct() && slices.ContainsFunc(content.Schema.Children(), holdsFile)
}

// methods are those that OpenAPI 3.0, and so our format, has a key for.
var methods = []string{"GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE"}

// newOperation writes all but the responses. It is unsafe: nothing in a description says that it may be repeated.
func (e *editor) newOperation(op *wire.Operation, id, path, hint string) *yaml.Node {
	node := yamltext.Block("operationId", id, "summary", "Calls "+op.Method+" "+path+".", "x-safety", "unsafe")
	if op.Deprecated {
		deprecate(node, deprecatedUpstream)
	}
	e.setSecurity(node, op)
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
	if request := requestOf(op); request != nil {
		yamltext.Set(node, "requestBody", e.newRequest(request, hint))
	}
	return node
}

func (e *editor) putOperation(paths *yaml.Node, path, method string, node *yaml.Node) {
	if !yamltext.Has(paths, path) {
		addPath(paths, path)
	}
	yamltext.Set(e.own(paths, path), strings.ToLower(method), node)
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
