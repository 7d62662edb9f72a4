package spec

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/specctl/pathtext"
)

const eventStream = "text/event-stream"

func (r *reader) readOperations() {
	for _, item := range r.root.get("paths").entries() {
		for _, n := range item.entries() {
			if !slices.Contains(httpMethods, n.key) {
				continue
			}
			op := r.readOperation(item, n)
			if op.Service != "" {
				r.api.Operations = append(r.api.Operations, op)
				r.api.operations[op.ID] = op
			}
		}
	}
}

func (r *reader) readOperation(item, n node) *Operation {
	op := &Operation{
		Position:        n.at,
		ID:              n.get("operationId").text(),
		Method:          strings.ToUpper(n.key),
		Key:             item.key,
		Summary:         strings.TrimSpace(n.get("summary").text()),
		Description:     n.get("description").text(),
		Deprecation:     n.deprecation(),
		Safety:          choice(n.get("x-safety"), Read, Idempotent, Unsafe),
		Unwrap:          n.get("x-unwrap").text(),
		EmptyReply:      choice(n.get("x-empty-reply"), EmptyNotFound, EmptyZero),
		Stream:          choice(n.get("x-stream"), StreamJSON, StreamSSE, StreamWebSocket),
		Blocking:        n.get("x-blocking").flag(),
		Edition:         n.get("x-edition").text(),
		UpstreamMethods: n.get("x-upstream-methods").texts(),
	}
	if service, name, _ := strings.Cut(op.ID, "."); isExported(service) && isExported(name) {
		op.Service, op.Name = service, name
	} else {
		n.get("operationId").failf("operationId must be Service.Method, two exported Go names, not %q", op.ID)
	}
	if op.Summary == "" || strings.Contains(op.Summary, "\n") {
		n.get("summary").failf("needs a summary of one line")
	}
	if !n.get("x-safety").exists() {
		n.failf("needs x-safety: read, idempotent or unsafe")
	}
	splitPath(op, item)
	r.readParameters(op, item, n)
	r.readBody(op, n)
	r.readReply(op, n)
	readResult(op, n)
	r.readStream(op, n)
	readPagination(op, n.get("x-pagination"))
	return op
}

func splitPath(op *Operation, item node) {
	op.Path, op.FixedQuery, op.Label = pathtext.Split(op.Key)
	if _, err := url.ParseQuery(op.FixedQuery); err != nil || strings.ContainsAny(op.FixedQuery, "{}") {
		item.failf("the fixed query %q must be plain name=value pairs", op.FixedQuery)
	}
}

func (r *reader) readBody(op *Operation, n node) {
	body := r.resolve(n.get("requestBody"))
	op.Body = r.readContent(body, false)
	if op.Body == nil {
		return
	}
	op.Body.Required = body.get("required").flag()
	readForm(op.Body, body.get("content").get(op.Body.MediaType))
	if t := op.Body.Type; t.Kind != Binary && !t.IsEnvelope() {
		checkVisible(t, body)
		if leaf := t.Leaf(); leaf.Quoted || leaf.Encoding != "" && leaf.Encoding != "nanoseconds" {
			body.failf("a quoted number or an x-encoding can only be sent as a property of an object")
		}
	}
}

func (r *reader) readReply(op *Operation, n node) {
	var replies []*Content
	for _, response := range n.get("responses").entries() {
		status, _ := strconv.Atoi(strings.Replace(response.key, "XX", "99", 1))
		if op.Stream == StreamWebSocket && status != 101 || op.Stream != StreamWebSocket && status/100 != 2 {
			continue
		}
		reply := r.readContent(r.resolve(response), op.Stream == StreamSSE)
		if reply == nil {
			op.NoContent = append(op.NoContent, statusesOf(response.key, status)...)
			continue
		}
		reply.Status = status
		replies = append(replies, reply)
	}
	slices.SortFunc(replies, func(a, b *Content) int { return cmp.Compare(a.Status, b.Status) })
	if len(replies) > 0 {
		op.Reply = replies[max(0, slices.IndexFunc(replies, func(c *Content) bool { return !c.Late }))]
	}
	if result := n.get("x-result"); result.exists() && op.Reply == nil {
		result.failf("the operation has no reply")
	} else if result.exists() {
		op.Reply.Type = r.readType(result)
	}
	if op.Reply != nil && holdsFiles(op.Reply.Type) {
		n.get("responses").failf("a reply cannot hold files; " + bytesHint)
	}
}

// statusesOf returns the statuses that a response stands for. For a range, those are the ones that never have a body.
func statusesOf(key string, status int) []int {
	if strings.HasSuffix(key, "XX") {
		return []int{http.StatusNoContent, http.StatusResetContent}
	}
	return []int{status}
}

// readContent reads application/json if a body or response offers it, and otherwise its first media type.
// With events, text/event-stream comes before both.
func (r *reader) readContent(n node, events bool) *Content {
	offered := n.get("content").entries()
	if len(offered) == 0 {
		return nil
	}
	media := n.get("content").get("application/json").or(offered[0])
	if events {
		media = n.get("content").get(eventStream).or(media)
	}
	return &Content{
		Position: media.at, MediaType: media.key, Type: r.readType(media.get("schema")), Late: n.get("x-late").flag(),
	}
}

func readResult(op *Operation, n node) {
	if op.Reply == nil {
		if op.Unwrap != "" {
			n.get("x-unwrap").failf("the operation has no reply to unwrap")
		}
		return
	}
	result := op.Reply.Type
	if strings.Contains(op.Unwrap, "[]") {
		n.get("x-unwrap").failf("cannot lead through an array")
	} else if op.Unwrap != "" {
		result = member(result, n.get("x-unwrap"), op.Unwrap)
	}
	if result == nil || result.IsEnvelope() || op.Reply.Late {
		return
	}
	op.Result = result
	if result.Kind != Binary {
		checkVisible(result, n)
	}
	encoding := result.Leaf().Encoding
	if !slices.Contains([]string{"", "nanoseconds", "zoneless", "micro-time"}, encoding) {
		n.failf("a result cannot be encoded as %s; return the object that holds it", encoding)
	}
}

// member returns the type at a path such as data.groups[].items, or reports at n why there is none.
func member(t *Type, n node, path string) *Type {
	for step := range strings.SplitSeq(path, ".") {
		name, each := strings.CutSuffix(step, "[]")
		object := t.Object()
		if object == nil {
			n.failf("%q leads through something that is not an object with properties", path)
			return nil
		}
		field := object.Field(name)
		if field == nil {
			n.failf("%s has no property %q", object.Name, name)
			return nil
		}
		t = field.Type
		if each {
			if t.Underlying().Kind != Array {
				n.failf("%s.%s is not an array", object.Name, name)
				return nil
			}
			t = t.Underlying().Elem
		}
	}
	return t
}

func (r *reader) readStream(op *Operation, n node) {
	sends := n.get("x-sends")
	if sends.exists() != (op.Stream == StreamWebSocket) {
		sends.failf("x-sends and x-stream: websocket need each other")
	}
	if sends.exists() {
		op.Sends = r.readType(sends)
		checkVisible(op.Sends, sends)
	}
	if op.Stream != "" && (op.Result == nil || op.Result.Kind == Binary) {
		n.get("x-stream").failf("needs a response (101 for a WebSocket) with the JSON schema of one message")
	} else if op.Stream == StreamSSE && !strings.HasPrefix(op.Reply.MediaType, eventStream) {
		n.get("x-stream").failf("needs a response of type " + eventStream)
	}
}

func (r *reader) groupServices() {
	tags := map[string]node{}
	for _, tag := range r.root.get("tags").items() {
		tags[tag.get("name").text()] = tag
	}
	services := map[string]*Service{}
	for _, op := range r.api.Operations {
		service := services[op.Service]
		if service == nil {
			service = &Service{
				Position:    op.Position,
				Name:        op.Service,
				Description: tags[op.Service].get("description").text(),
				DocsURL:     tags[op.Service].get("externalDocs").get("url").text(),
			}
			services[op.Service] = service
			r.api.Services = append(r.api.Services, service)
		}
		service.Operations = append(service.Operations, op)
	}
}
