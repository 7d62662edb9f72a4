package faults

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/coder/websocket"
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/spec"
)

const (
	// A listing comes in pages of pageSize, whatever size the client asks for.
	listedItems, pageSize = 7, 2
	streamedEvents        = 3
	ordinalMember         = "ordinal"
)

// An answer is what a healthy server says to a method, and what the method must make of it.
type answer struct {
	method *method
	// parts holds the body, the events of a stream, or the pages of a listing.
	parts [][]byte
	// want is the JSON of each result.
	want []any
}

func (m *method) replySchema() *openapi3.Schema {
	return m.Source.Responses.Status(m.Reply.Status).Value.Content[m.Reply.MediaType].Schema.Value
}

func (m *method) answer(fill filling) *answer {
	a, fill := &answer{method: m}, fill.sharing()
	switch shape := m.shape(); {
	case m.Reply == nil:
		a.parts = [][]byte{nil}
	case shape == plainText || shape == download:
		a.parts, a.want = [][]byte{[]byte(nonce + reserved)}, []any{nonce + reserved}
	case shape == listing:
		a.paginate(fill)
	case shape == document:
		a.add(fill, -1)
	default:
		for i := range streamedEvents {
			a.add(fill, i)
		}
	}
	return a
}

// add makes one document or, with an ordinal, one event.
func (a *answer) add(fill filling, ordinal int) {
	m := a.method
	result := fill.sample(schemaAt(m.replySchema(), m.Unwrap))
	var envelope any
	if m.Unwrap != "" && ordinal < 0 { // in a stream, the envelope's other member reports a failure
		envelope = fill.sample(m.replySchema(), nil)
	}
	whole := put(envelope, m.Unwrap, result)
	if object, ok := result.(map[string]any); ok && ordinal >= 0 {
		object[ordinalMember] = number(ordinal)
	}
	a.parts = append(a.parts, must(json.Marshal(whole)))
	if m.Result != nil {
		a.want = append(a.want, result)
	}
}

func (a *answer) paginate(fill filling) {
	for i := range listedItems {
		a.want = append(a.want, a.method.listedItem(fill, i))
	}
	pages := slices.Collect(slices.Chunk(a.want, pageSize))
	for i, items := range append(pages, []any{}) {
		a.parts = append(a.parts, a.method.page(items, cursorAfter(i), listedItems, len(pages)))
	}
}

// listedItem returns an item that differs from the others, in its key too.
func (m *method) listedItem(fill filling, i int) any {
	list, _ := schemaAt(m.replySchema(), m.Pagination.Items)
	item := fill.sample(list.Items.Value, nil)
	if _, isObject := item.(map[string]any); !isObject {
		return fmt.Sprint(item, i)
	}
	for _, member := range m.Pagination.Key {
		var key any = number(i + 1)
		if schema, _ := schemaAt(list.Items.Value, member); schema.Type.Is("string") {
			key = strconv.Itoa(i + 1)
		}
		put(item, member, key)
	}
	return put(item, ordinalMember, number(i))
}

// page returns the body of one page. It is the last if next is empty.
func (m *method) page(items []any, next string, total, pages int) []byte {
	rule := m.Pagination
	page := put(nil, rule.Items, items)
	for path, value := range map[string]any{rule.Next: next, rule.More: next != "", rule.Total: total, rule.Pages: pages} {
		if path != "" {
			put(page, path, value)
		}
	}
	return must(json.Marshal(page))
}

func cursorAfter(page int) string {
	if (page+1)*pageSize >= listedItems {
		return ""
	}
	return strconv.Itoa(page+1) + reserved
}

// pageAsked returns the page that a request asks for, from 0.
func (m *method) pageAsked(r *http.Request) int {
	position, _ := strconv.Atoi(strings.TrimSuffix(r.URL.Query().Get(m.Pagination.Param), reserved))
	switch m.Pagination.Style {
	case spec.Numbered:
		return position - 1
	case spec.Offset:
		return (position + pageSize - 1) / pageSize
	}
	return position
}

// body sets the reply's headers and returns its body, with id in place of the nonce.
func (a *answer) body(header http.Header, r *http.Request, id string) []byte {
	m, body := a.method, a.parts[0]
	if m.Reply != nil {
		header.Set("Content-Type", strings.Replace(m.Reply.MediaType, "*/*", "application/octet-stream", 1))
	}
	switch m.shape() {
	case listing:
		page := min(m.pageAsked(r), len(a.parts)-1)
		body = a.parts[page]
		if m.Pagination.NextHeader != "" {
			header.Set(m.Pagination.NextHeader, cursorAfter(page))
		}
	case events, webSocket:
		body = bytes.Join(a.parts, []byte("\n"))
	}
	return bytes.ReplaceAll(body, []byte(nonce), []byte(id))
}

func (a *answer) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.send(w, r, nonce) }

func (a *answer) send(w http.ResponseWriter, r *http.Request, id string) {
	body := a.body(w.Header(), r, id)
	if a.method.shape() != webSocket {
		if reply := a.method.Reply; reply != nil {
			w.WriteHeader(reply.Status)
		}
		_, _ = w.Write(body)
		return
	}
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	for message := range bytes.Lines(body) {
		_ = socket.Write(r.Context(), websocket.MessageText, message)
	}
	_ = socket.Close(websocket.StatusNormalClosure, "")
}

// check compares results with the answer. Before an error, any start of it will do.
func (a *answer) check(results []any, err error, id string) error {
	if len(results) > len(a.want) || err == nil && len(results) < len(a.want) {
		return fmt.Errorf("got %d results, want %d", len(results), len(a.want))
	}
	for i, result := range results {
		got := bytes.ReplaceAll(must(json.Marshal(result)), []byte(id), []byte(nonce))
		if problem := difference(a.want[i], parseJSON(got)); problem != "" {
			return fmt.Errorf("result %d at %s", i, problem)
		}
	}
	return nil
}

// difference describes the first place where two JSON values differ, or returns "".
func difference(want, got any) string {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for name := range want {
				if problem := difference(want[name], got[name]); problem != "" {
					return "/" + name + problem
				}
			}
			return "" // a member that the sample lacks is sent only as a default
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				if problem := difference(want[i], got[i]); problem != "" {
					return "/" + strconv.Itoa(i) + problem
				}
			}
			return ""
		}
	}
	if reflect.DeepEqual(want, got) {
		return ""
	}
	return fmt.Sprintf(": got %.200s, want %.200s", must(json.Marshal(got)), must(json.Marshal(want)))
}

func number[N int | int64](n N) json.Number { return json.Number(fmt.Sprint(n)) }

// schemaAt follows a path of the spec format, such as "groups[].items" or "history*".
func schemaAt(schema *openapi3.Schema, path string) (*openapi3.Schema, map[string]any) {
	schema, keys := resolve(schema, nil)
	if path == "" {
		return schema, keys
	}
	step, rest, _ := strings.Cut(path, ".")
	step, joined := strings.CutSuffix(step, "[]")
	prefix, wild := strings.CutSuffix(step, "*")
	var found *openapi3.Schema
	for name, property := range schema.Properties {
		if name == prefix || wild && found == nil && strings.HasPrefix(name, prefix) {
			found = property.Value
		}
	}
	if joined {
		found, _ = resolve(found, nil)
		found = found.Items.Value
	}
	return schemaAt(found, rest)
}

// put stores value at such a path, and returns the document.
func put(document any, path string, value any) any {
	if path == "" {
		return value
	}
	object, ok := document.(map[string]any)
	if !ok {
		object = map[string]any{}
	}
	step, rest, _ := strings.Cut(path, ".")
	if name, joined := strings.CutSuffix(step, "[]"); joined {
		object[name] = []any{put(nil, rest, value)}
		return object
	}
	if prefix, wild := strings.CutSuffix(step, "*"); wild {
		step = prefix + "_suffix"
		maps.DeleteFunc(object, func(name string, _ any) bool { return name != step && strings.HasPrefix(name, prefix) })
	}
	object[step] = put(object[step], rest, value)
	return object
}
