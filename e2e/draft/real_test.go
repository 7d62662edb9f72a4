//go:build e2e

package draft

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/pathtext"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// rounds is how often each operation is called. It is more than the variants of any union in Oxide's requests.
const rounds = 12

// Oxide's description is at ../samples/oxide.json from the upstream documents; see docs/drift.md.
func TestOxide(t *testing.T) {
	dir := os.Getenv("COMPUTEKIT_UPSTREAM")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(testenv.Root(t), dir)
	}
	location := filepath.Join(dir, "..", "samples", "oxide.json")
	if _, err := os.Stat(location); err != nil {
		t.Skip(err)
	}
	original, err := openapi3.NewLoader().LoadFromFile(location)
	require.NoError(t, err)
	drafted, calls := callEveryOperation(t, location, original)
	assert.Equal(t, rounds*len(drafted.Operations), calls)

	paginated := 0
	for _, op := range drafted.Operations {
		if op.Pagination != nil {
			paginated++
		}
	}
	// One more takes a page token, but its reply has no place for the next.
	assert.Equal(t, [2]int{315, 78}, [2]int{len(drafted.Operations), paginated})
}

func TestAnotherDescription(t *testing.T) {
	location := os.Getenv("COMPUTEKIT_DESCRIPTION")
	if location == "" {
		t.Skip("COMPUTEKIT_DESCRIPTION is not set")
	}
	doc, err := upstream.Load(t.Context(), location)
	require.NoError(t, err)
	callEveryOperation(t, location, doc.T)
}

// A call is made by testdata/caller_test.go, from its exported fields.
type call struct {
	Name, Service, Method string
	// Arguments holds the path parameters and the body, and Params the fields of the params struct.
	Arguments []any
	Params    map[string]any

	op       *spec.Operation
	route    *routers.Route
	basePath string
	// path, query, body and reply are the values that the server must get, and gives.
	path, query map[string]string
	body, reply any
}

// callEveryOperation drafts a client, and has a server hold each request to the original description.
// It returns the draft and the number of calls.
func callEveryOperation(t *testing.T, location string, original *openapi3.T) (*spec.API, int) {
	text := draftFrom(t, location).Text
	drafted, err := spec.Parse(spec.FileName, text)
	require.NoError(t, err)
	require.NoError(t, original.WalkSchemas(dropLookarounds))
	routes := map[string]string{}
	for path := range original.Paths.Map() {
		routes[pathtext.Blank(path)] = path
	}
	var calls []*call
	for _, op := range drafted.Operations {
		path := routes[pathtext.Blank(op.Path)]
		item := original.Paths.Value(path)
		route := &routers.Route{
			Spec: original, Path: path, PathItem: item, Method: op.Method, Operation: item.GetOperation(op.Method),
		}
		if op.Body != nil && op.Body.Form() == spec.Multipart { // JSON cannot hand the caller a file.
			t.Logf("%s is not called", op.ID)
			continue
		}
		for round := range rounds {
			c := newCall(op, route, round)
			if c.hasValidBody() {
				c.basePath, calls = drafted.Server.BasePath, append(calls, c)
			}
		}
	}

	var received atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		i, _ := strconv.Atoi(r.Header.Get("X-Call"))
		received.Add(1)
		calls[i].check(t, r)
		calls[i].answer(w)
	}))
	defer server.Close()
	file := filepath.Join(t.TempDir(), "calls.json")
	require.NoError(t, os.WriteFile(file, marshal(calls), 0o600))
	run(t, compile(t, text, "caller_test.go"), "CALLS="+file, "SERVER="+server.URL)
	assert.EqualValues(t, len(calls), received.Load())
	t.Logf("%d operations, %d calls", len(drafted.Operations), len(calls))
	return drafted, len(calls)
}

func marshal(value any) []byte {
	data, _ := json.Marshal(value) // Samples are made of what JSON holds.
	return data
}

func newCall(op *spec.Operation, route *routers.Route, round int) *call {
	c := &call{
		Name: fmt.Sprintf("%s, round %d", op.ID, round), Service: op.Service, Method: op.Name,
		op: op, route: route, path: map[string]string{}, query: map[string]string{},
	}
	sample, parameters := sampler{round: round, sent: true}, route.Operation.Parameters
	for i, name := range pathtext.Placeholders(route.Path) {
		value := sample.value(parameters.GetByInAndName("path", name).Schema.Value, 0)
		c.path[name] = fmt.Sprint(value)
		if op.PathParams[i].Type.Underlying().Kind == spec.String {
			value = c.path[name]
		}
		c.Arguments = append(c.Arguments, value)
	}
	if op.TakesBody() {
		c.body = sample.content(route.Operation.RequestBody.Value.Content.Get(op.Body.MediaType))
		c.Arguments = append(c.Arguments, c.body)
	}
	if len(op.Params) > 0 {
		c.Params = map[string]any{}
	}
	for _, field := range op.Params {
		parameter := parameters.GetByInAndName(field.In, field.WireName)
		if parameter.Schema != nil && (parameter.Required || round > 0) {
			c.Params[field.Name] = sample.value(parameter.Schema.Value, 0)
			if kind := parameter.Schema.Value.Type; field.In == "query" && !kind.Is("array") && !kind.Is("object") {
				c.query[field.WireName] = fmt.Sprint(c.Params[field.Name])
			}
		}
	}
	if op.Reply != nil {
		if response := route.Operation.Responses.Status(op.Reply.Status); response != nil {
			c.reply = sampler{round: round}.content(response.Value.Content.Get(op.Reply.MediaType))
		}
	}
	return c
}

// hasValidBody reports whether the sampler, which does not follow every keyword, has made a body worth sending.
func (c *call) hasValidBody() bool {
	if c.body == nil || c.op.Body.Type.Kind == spec.Binary {
		return true
	}
	media := c.route.Operation.RequestBody.Value.Content.Get(c.op.Body.MediaType)
	return media.Schema == nil || media.Schema.Value.VisitJSON(c.body, openapi3.VisitAsRequest()) == nil
}

func (s sampler) content(media *openapi3.MediaType) any {
	if media == nil || media.Schema == nil {
		return "abc"
	}
	return s.value(media.Schema.Value, 0)
}

// check requires a request to be valid, and to carry the very values that the client was given.
func (c *call) check(t *testing.T, r *http.Request) {
	path := c.route.Path
	for name, value := range c.path {
		path = strings.ReplaceAll(path, "{"+name+"}", value)
	}
	assert.Equal(t, c.route.Method+" "+c.basePath+path, r.Method+" "+r.URL.Path, c.Name)
	for name, value := range c.query {
		assert.Equal(t, value, r.URL.Query().Get(name), "%s: %s", c.Name, name)
	}
	body, err := io.ReadAll(r.Body)
	assert.NoError(t, err)
	isBinary := c.op.Body != nil && c.op.Body.Type.Kind == spec.Binary
	if c.body != nil && !isBinary && strings.Contains(c.op.Body.MediaType, "json") {
		assert.JSONEq(t, string(marshal(c.body)), string(body), c.Name)
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	assert.NoError(t, openapi3filter.ValidateRequest(r.Context(), &openapi3filter.RequestValidationInput{
		Request: r, PathParams: c.path, Route: c.route,
		Options: &openapi3filter.Options{
			AuthenticationFunc: openapi3filter.NoopAuthenticationFunc, SkipSettingDefaults: true,
		},
	}), c.Name)
}

func (c *call) answer(w http.ResponseWriter) {
	if c.op.Reply == nil {
		return
	}
	w.Header().Set("Content-Type", c.op.Reply.MediaType)
	w.WriteHeader(c.op.Reply.Status)
	if c.op.Stream == spec.StreamSSE {
		fmt.Fprintf(w, "data: %s\n\n", marshal(c.reply))
	} else {
		fmt.Fprintf(w, "%s\n", marshal(c.reply))
	}
}
