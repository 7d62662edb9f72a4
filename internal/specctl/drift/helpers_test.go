package drift_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// shop is a small upstream. NewOrder is only sent, Order only received, and Address both.
const shop = `
openapi: 3.0.3
info: {title: Shop, version: "1"}
servers: [{url: "https://shop.example/v1"}]
paths:
  /orders:
    get:
      operationId: listOrders
      parameters:
        - {name: limit, in: query, schema: {type: integer, maximum: 100, default: 10}}
        - {name: tags, in: query, schema: {type: array, items: {type: string}}}
        - {name: X-Trace, in: header, schema: {type: string}}
      responses:
        "200":
          description: A page.
          headers: {Next: {schema: {type: string}}}
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Order'}}}}
    post:
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/NewOrder'}}}}
      responses:
        "201": {description: Made., content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}}
  /orders/{id}:
    delete:
      parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
      responses: {"204": {description: Gone.}, "404": {description: Unknown.}}
components:
  securitySchemes: {key: {type: apiKey, in: header, name: X-Key}}
  schemas:
    NewOrder:
      type: object
      properties:
        count: {type: integer, minimum: 1}
        speed: {type: string, enum: [slow, fast]}
        to: {$ref: '#/components/schemas/Address'}
    Order:
      type: object
      required: [total]
      properties:
        total: {type: number}
        state: {type: string, enum: [open, done]}
        placed: {type: string, format: date-time}
        address: {$ref: '#/components/schemas/Address'}
        parent: {$ref: '#/components/schemas/Order'}
    Address:
      type: object
      properties:
        city: {type: string}
        zip: {type: string}
`

// edited applies pairs of old and new text, each wherever it occurs.
func edited(t testing.TB, text string, edits ...string) string {
	t.Helper()
	for i := 0; i < len(edits); i += 2 {
		require.Contains(t, text, edits[i])
		text = strings.ReplaceAll(text, edits[i], edits[i+1])
	}
	return text
}

func document(t testing.TB, file, text string) *upstream.Document {
	t.Helper()
	doc, err := upstream.LoadFS(fstest.MapFS{file: {Data: []byte(text)}}, file)
	require.NoError(t, err)
	doc.Source.File = file
	return doc
}

func read(t testing.TB, text string) *wire.API {
	t.Helper()
	api, err := wire.Read(document(t, "api.yaml", text))
	require.NoError(t, err)
	return api
}

func diff(t testing.TB, before, after *wire.API) []drift.Change {
	t.Helper()
	changes, err := drift.Diff(before, after)
	require.NoError(t, err)
	return changes
}

// diffText compares two documents, and returns the changes in [brief].
func diffText(t testing.TB, before, after string) []string {
	t.Helper()
	return brief(diff(t, read(t, before), read(t, after)))
}

// assertBothWays checks a change and its reversal. A back of "=" stands for forward.
func assertBothWays(t *testing.T, before, after, forward, back string) {
	t.Helper()
	if back == "=" {
		back = forward
	}
	assert.Equal(t, forward, strings.Join(diffText(t, before, after), "; "))
	assert.Equal(t, back, strings.Join(diffText(t, after, before), "; "))
}

// brief writes each change as "kind location", after a "!" if it is breaking.
func brief(changes []drift.Change) []string {
	var lines []string
	for _, change := range changes {
		mark := map[bool]string{true: "!"}[change.Breaking]
		lines = append(lines, mark+string(change.Kind)+" "+change.Location)
	}
	return lines
}
