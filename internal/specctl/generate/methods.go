package generate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/specctl/spec"
)

type methodView struct {
	Doc, Receiver, Name string
	Params              *structView // declared before the method
	Arguments           []string    // between ctx and opts
	Results             string
	Runner              string // the runtime function that makes the call
	Generic             bool   // the runner is a function that takes the client, not its method
	Call, Rule          literal
}

// literal is the fields of a struct literal.
type literal []struct{ Name, Value string }

// set adds a field, unless its expression is empty.
func (l *literal) set(name, expression string) {
	if expression != "" {
		*l = append(*l, struct{ Name, Value string }{name, expression})
	}
}

func (l *literal) setText(name, text string) { l.set(name, optional(text != "", strconv.Quote(text))) }

func (l *literal) setStrings(name string, expressions []string) {
	l.set(name, optional(len(expressions) > 0, "[]string{"+strings.Join(expressions, ", ")+"}"))
}

var (
	safetyNames = map[spec.Safety]string{
		spec.Read: "transport.Read", spec.Idempotent: "transport.Idempotent", spec.Unsafe: "transport.Unsafe",
	}
	emptyNames = map[spec.EmptyReply]string{
		spec.EmptyNotFound: "transport.EmptyNotFound", spec.EmptyZero: "transport.EmptyZero",
	}
	styleNames = map[spec.PageStyle]string{
		spec.Cursor: "paging.Cursor", spec.Numbered: "paging.Numbered", spec.Offset: "paging.Offset",
	}
)

// methods returns an operation's method and, if it is paginated, its iterator.
func (v *views) methods(op *spec.Operation) []methodView {
	method := newMethod(op, op.Name, methodDoc(op))
	if fields := op.ParamsFields(); len(fields) > 0 {
		method.Params = v.structOf(op.ParamsName(), paramsDoc(op), fields)
	}
	method.setResult(op)
	if op.Pagination == nil {
		return []methodView{method}
	}
	return []methodView{method, iterator(op)}
}

// newMethod fills in the request's half of a method.
func newMethod(op *spec.Operation, name, doc string) methodView {
	m := methodView{Doc: doc, Receiver: op.Service + "Service", Name: name}
	m.Call.setText("Operation", op.ID)
	m.Call.set("Safety", safetyNames[op.Safety])
	m.Call.setText("Method", op.Method)
	m.Call.setText("Path", op.Target())

	var args []string
	for i, param := range op.PathParams {
		argument := param.Name + " " + goType(param.Type)
		if i+1 < len(op.PathParams) && goType(op.PathParams[i+1].Type) == goType(param.Type) {
			argument = param.Name
		}
		m.Arguments = append(m.Arguments, argument)
		args = append(args, pathText(param))
	}
	m.Call.setStrings("Args", args)
	isSecret := func(param *spec.Field) bool { return param.Type.Underlying().Kind == spec.Secret }
	m.Call.set("SecretArgs", optional(slices.ContainsFunc(op.PathParams, isSecret), "true"))

	if op.TakesBody() {
		m.Arguments = append(m.Arguments, "body "+argumentType(op.Body.Type))
		m.Call.set("Body", "body")
		m.Call.set("OptionalBody", optional(!op.Body.Required, "true"))
	} else if op.Body != nil && !op.Body.Late {
		m.Call.set("Body", "struct{}{}")
	}
	if op.Body != nil && op.Body.MediaType != "application/json" {
		m.Call.setText("ContentType", op.Body.MediaType)
	}
	if len(op.ParamsFields()) > 0 {
		m.Arguments = append(m.Arguments, "params *"+op.ParamsName())
		m.Call.set("Params", "params")
	}
	m.Call.setText("Accept", accept(op.Reply))
	return m
}

// accept returns the Accept header where application/json will not do.
func accept(reply *spec.Content) string {
	switch {
	case reply == nil:
		return ""
	case reply.IsText() || reply.Type.Kind == spec.Binary:
		return "*/*"
	case reply.MediaType != "application/json" && strings.Contains(reply.MediaType, "json"):
		return reply.MediaType
	}
	return ""
}

func (m *methodView) setResult(op *spec.Operation) {
	result := op.Result
	if result == nil {
		m.Runner, m.Results = "s.client.Send", "error"
		return
	}
	switch name := goType(result); {
	case op.Stream == spec.StreamWebSocket:
		pair := goType(op.Sends) + ", " + name
		m.setGeneric("socket.Dial", pair, "(sdk.Socket[%s], error)")
	case op.Stream == spec.StreamJSON:
		m.setGeneric("stream.Events", name, "iter.Seq2[%s, error]")
	case result.Kind == spec.Binary:
		m.Runner, m.Results = "s.client.Open", "(io.ReadCloser, error)"
	case op.Reply.IsText():
		m.Runner, m.Results = "s.client.Text", "(string, error)"
	case result.Object() != nil:
		m.setGeneric("transport.Object", name, "(*%s, error)")
	default:
		m.setGeneric("transport.Value", name, "(%s, error)")
	}
	m.Call.setText("Unwrap", op.Unwrap)
	m.Call.set("Empty", emptyNames[op.EmptyReply])
}

func (m *methodView) setGeneric(runner, typeArguments, results string) {
	m.Runner, m.Generic, m.Results = runner+"["+typeArguments+"]", true, fmt.Sprintf(results, typeArguments)
}

func iterator(op *spec.Operation) methodView {
	p := op.Pagination
	m := newMethod(op, p.Method, iteratorDoc(op))
	m.setGeneric("paging.All", elementType(p.Item), "iter.Seq2[%s, error]")
	m.Rule.set("Style", styleNames[p.Style])
	m.Rule.setText("Param", p.Param)
	m.Rule.setText("SizeParam", p.SizeParam)
	m.Rule.set("Size", optional(p.Size > 0, strconv.Itoa(p.Size)))
	m.Rule.setText("Items", p.Items)
	m.Rule.setText("Next", p.Next)
	m.Rule.setText("NextHeader", p.NextHeader)
	m.Rule.setText("More", p.More)
	m.Rule.setText("Total", p.Total)
	m.Rule.setText("Pages", p.Pages)
	m.Rule.setStrings("Key", quoteEach(p.Key))
	return m
}

func quoteEach(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return quoted
}
