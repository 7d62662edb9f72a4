package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/specctl/spec"
)

type methodView struct {
	Definition          codegen.OperationDefinition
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
func (v *views) methods(op *spec.Operation, definition codegen.OperationDefinition) []methodView {
	method := v.newMethod(op, definition, op.Name, v.methodDoc(op))
	if definition.RequiresParamObject() {
		method.Params = v.structOf(op.ParamsName(), paramsDoc(op), paramsOf(definition))
	}
	v.setResult(&method, op)
	if op.Pagination == nil {
		return []methodView{method}
	}
	return []methodView{method, v.iterator(op, definition)}
}

// paramsOf returns the fields of an operation's Params struct in the spec's order, not with the headers last.
func paramsOf(definition codegen.OperationDefinition) []codegen.Property {
	types := codegen.GenerateParamsTypes(definition)
	properties := types[len(types)-1].Schema.Properties
	slices.SortFunc(properties, func(a, b codegen.Property) int {
		return cmp.Compare(a.Extensions["x-order"].(float64), b.Extensions["x-order"].(float64))
	})
	return properties
}

// newMethod fills in the request's half of a method.
func (v *views) newMethod(op *spec.Operation, definition codegen.OperationDefinition, name, doc string) methodView {
	m := methodView{Definition: definition, Doc: doc, Receiver: op.Service + "Service", Name: name}
	m.Call.setText("Operation", op.ID)
	m.Call.set("Safety", safetyNames[op.Safety])
	m.Call.setText("Method", definition.Method)
	m.Call.setText("Path", op.Target())

	var args []string
	for i, param := range definition.PathParams {
		argument := param.ParamName + " " + param.TypeDef()
		if rest := definition.PathParams[i+1:]; len(rest) > 0 && rest[0].TypeDef() == param.TypeDef() {
			argument = param.ParamName
		}
		m.Arguments = append(m.Arguments, argument)
		args = append(args, v.pathText(op.PathParams[i], param.TypeDef()))
	}
	m.Call.setStrings("Args", args)
	isSecret := func(param *spec.Field) bool { return param.Type.Underlying().Kind == spec.Secret }
	m.Call.set("SecretArgs", optional(slices.ContainsFunc(op.PathParams, isSecret), "true"))

	if op.TakesBody() {
		m.Arguments = append(m.Arguments, "body "+optional(op.Body.Type.IsStruct(), "*")+definition.Bodies[0].Schema.GoType)
		m.Call.set("Body", "body")
		m.Call.set("OptionalBody", optional(!definition.BodyRequired, "true"))
	} else if op.Body != nil && !op.Body.Late {
		m.Call.set("Body", "struct{}{}")
	}
	if op.Body != nil && op.Body.Form() != "" {
		m.Call.set("Form", form(op.Body))
	} else if op.Body != nil && op.Body.MediaType != "application/json" {
		m.Call.setText("ContentType", op.Body.MediaType)
	}
	if definition.RequiresParamObject() {
		m.Arguments = append(m.Arguments, "params *"+op.ParamsName())
		m.Call.set("Params", "params")
	}
	m.Call.setText("Accept", accept(op))
	m.Call.set("NoContent", optional(len(emptyStatuses(op)) > 0, "[]int{"+strings.Join(emptyStatuses(op), ", ")+"}"))
	return m
}

// form returns the expression for a transport.Form.
func form(body *spec.Content) string {
	var entries []string
	for _, encoding := range body.Encodings {
		entries = append(entries, fmt.Sprintf("%q: %q", encoding.Name, cmp.Or(encoding.ContentType, string(encoding.Style))))
	}
	settings := "nil"
	if entries != nil {
		settings = "map[string]string{" + strings.Join(entries, ", ") + "}"
	}
	if body.Form() == spec.Multipart {
		return "transport.Multipart(" + settings + ")"
	}
	return "transport.URLEncoded(" + settings + ")"
}

// emptyStatuses returns the statuses with which a JSON result may be missing, unless x-empty-reply decides that.
func emptyStatuses(op *spec.Operation) (statuses []string) {
	if op.Result == nil || op.Result.Kind == spec.Binary || op.Reply.IsText() || op.Stream != "" || op.EmptyReply != "" {
		return nil
	}
	for _, status := range op.NoContent {
		statuses = append(statuses, strconv.Itoa(status))
	}
	return statuses
}

// accept returns the Accept header where application/json will not do.
func accept(op *spec.Operation) string {
	switch reply := op.Reply; {
	case reply == nil:
		return ""
	case op.Stream == spec.StreamSSE:
		return "text/event-stream"
	case reply.IsText() && strings.HasPrefix(reply.MediaType, "text/html"):
		return "text/html, */*"
	case reply.IsText() || reply.Type.Kind == spec.Binary:
		return "*/*"
	case reply.MediaType != "application/json" && strings.Contains(reply.MediaType, "json"):
		return reply.MediaType
	}
	return ""
}

func (v *views) setResult(m *methodView, op *spec.Operation) {
	result := op.Result
	if result == nil {
		m.Runner, m.Results = "s.client.Send", "error"
		return
	}
	name := m.Definition.Responses[0].Contents[0].Schema.TypeDecl()
	if op.Unwrap != "" {
		name = v.goType(result)
	}
	switch {
	case op.Stream == spec.StreamWebSocket:
		pair := v.goType(op.Sends) + ", " + name
		m.setGeneric("socket.Dial", pair, "(sdk.Socket[%s], error)")
	case op.Stream == spec.StreamJSON:
		m.setGeneric("stream.Events", name, "iter.Seq2[%s, error]")
	case op.Stream == spec.StreamSSE && isString(op.Reply.Type):
		m.setGeneric("stream.TextEvents", name, "iter.Seq2[sdk.Event[%s], error]")
	case op.Stream == spec.StreamSSE:
		m.setGeneric("stream.JSONEvents", name, "iter.Seq2[sdk.Event[%s], error]")
	case result.Kind == spec.Binary:
		m.Runner, m.Results = "s.client.Open", "(io.ReadCloser, error)"
	case op.Reply.IsText():
		m.Runner, m.Results = "s.client.Text", "(string, error)"
	case result.IsStruct():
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

func (v *views) iterator(op *spec.Operation, definition codegen.OperationDefinition) methodView {
	p := op.Pagination
	m := v.newMethod(op, definition, p.Method, iteratorDoc(op))
	m.setGeneric("paging.All", optional(p.Item.Pointer, "*")+v.goType(p.Item), "iter.Seq2[%s, error]")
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
