//go:build e2e

package nomad_test

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
)

// audit holds every successful reply that a client receives against the spec. It reads the bytes on
// the wire, so it also sees the envelopes that a caller never does.
type audit struct {
	api  *spec.API
	next http.RoundTripper

	mu        sync.Mutex
	succeeded map[string]bool
	unknown   map[string]bool
}

func (a *audit) wrap(next http.RoundTripper) http.RoundTripper {
	a.next, a.succeeded, a.unknown = next, map[string]bool{}, map[string]bool{}
	return a
}

func (a *audit) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := a.next.RoundTrip(request)
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		return response, err
	}
	operation := a.api.Operation(sdk.Operation(request.Context()))
	a.mu.Lock()
	defer a.mu.Unlock()
	a.succeeded[operation.ID] = true
	if operation.Stream != spec.StreamWebSocket {
		response.Body = &recordedBody{ReadCloser: response.Body, done: func(body []byte) { a.check(operation, body) }}
	}
	return response, nil
}

// check reads as many JSON values as there are, since a stream is cut wherever its reader stopped.
func (a *audit) check(operation *spec.Operation, body []byte) {
	schema := openapi3.NewSchemaRef(operation.ID, openapi3.NewObjectSchema())
	if operation.Reply != nil {
		if !strings.Contains(operation.Reply.MediaType, "json") {
			return
		}
		schema = operation.Source.Responses.Status(operation.Reply.Status).Value.Content.Get(operation.Reply.MediaType).Schema
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	for values := json.NewDecoder(bytes.NewReader(body)); ; {
		var value any
		if values.Decode(&value) != nil {
			return
		}
		a.walk(schema, value)
	}
}

func (a *audit) walk(ref *openapi3.SchemaRef, value any) {
	if len(ref.Value.AllOf) == 1 {
		ref = ref.Value.AllOf[0]
	}
	schema := ref.Value
	switch value := value.(type) {
	case []any:
		for i := 0; i < len(value) && schema.Items != nil; i++ {
			a.walk(schema.Items, value[i])
		}
	case map[string]any:
		for name, member := range value {
			switch {
			case schema.Properties[name] != nil:
				a.walk(schema.Properties[name], member)
			case schema.AdditionalProperties.Schema != nil:
				a.walk(schema.AdditionalProperties.Schema, member)
			case ref.Ref != "":
				a.unknown[strings.TrimPrefix(ref.Ref, "#/components/schemas/")+"."+name] = true
			}
		}
	}
}

func (a *audit) unknownMembers() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Sorted(maps.Keys(a.unknown))
}

func (a *audit) hasSucceeded(operation string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.succeeded[operation]
}

type recordedBody struct {
	io.ReadCloser
	read bytes.Buffer
	done func([]byte)
}

func (b *recordedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.read.Write(p[:n])
	return n, err
}

func (b *recordedBody) Close() error {
	b.done(b.read.Bytes())
	return b.ReadCloser.Close()
}
