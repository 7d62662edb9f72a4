package drift_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
)

func TestDiffIgnoresWhatIsNotOnTheWire(t *testing.T) {
	for name, edits := range map[string][]string{
		"operation id":   {"listOrders", "Orders_List"},
		"schema names":   {"NewOrder", "V1OrderBody", "Address", "Place"},
		"swapped names":  {"NewOrder", "Spare", "Address", "NewOrder", "Spare", "Address"},
		"placeholder":    {"{id}", "{order_id}", "name: id", "name: order_id"},
		"prose":          {"A page.", "Some orders.", "{type: number}", "{type: number, description: Money., example: 3}"},
		"version":        {`version: "1"`, `version: "2"`},
		"host":           {"shop.example", "api.example"},
		"header's case":  {"X-Trace", "x-trace"},
		"enum order":     {"slow, fast", "fast, slow"},
		"allOf wrapper":  {to, "to: {allOf: [{$ref: '#/components/schemas/Address'}], default: {}}"},
		"inlined schema": {to, "to: {properties: {city: {type: string}, zip: {type: string}}}"},
		"OpenAPI 3.1":    {"3.0.3", "3.1.0", "zip: {type: string}", "zip: {type: [string]}"},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Empty(t, diffText(t, shop, edited(t, shop, edits...)))
		})
	}
}

// Each case is checked in both directions, since undoing a change is a change too.
func TestDiffDependsOnDirection(t *testing.T) {
	for _, c := range []struct{ from, to, forward, back string }{
		{"  /orders/{id}:\n", "  /ping: {get: {responses: {'200': {description: x}}}}\n  /orders/{id}:\n",
			"operation-added GET /ping", "!operation-removed GET /ping"},
		{"    delete:\n", "    delete:\n      deprecated: true\n", "deprecated DELETE /orders/{id}", ""},
		{"[{name: id,", "[{name: force, in: query, schema: {type: boolean}}, {name: id,",
			"parameter-added DELETE /orders/{id} query force", "!parameter-removed DELETE /orders/{id} query force"},
		{"[{name: id,", "[{name: why, in: query, required: true, schema: {type: string}}, {name: id,",
			"!parameter-added DELETE /orders/{id} query why", "!parameter-removed DELETE /orders/{id} query why"},
		{"name: limit,", "name: limit, required: true,", "!became-required GET /orders query limit",
			"became-optional GET /orders query limit"},
		{"name: tags,", "name: tags, explode: false,", "!style-changed GET /orders query tags", "="},
		{"true, schema: {type: integer}", "true, schema: {type: string}",
			"!type-changed DELETE /orders/{id} path id", "="},
		{"maximum: 100", "maximum: 50", "!limit-changed GET /orders query limit", "limit-changed GET /orders query limit"},
		{", default: 10", "", "!default-changed GET /orders query limit", "default-changed GET /orders query limit"},
		{"requestBody: {", "requestBody: {required: true, ", "!became-required POST /orders body",
			"became-optional POST /orders body"},
		{"requestBody: {content: {", "requestBody: {content: {text/xml: {}, ", "media-type-added POST /orders body",
			"!media-type-removed POST /orders body"},
		{"Gone.}", "Gone., content: {application/json: {schema: {type: string}}}}",
			"body-added DELETE /orders/{id} response 204", "!body-removed DELETE /orders/{id} response 204"},
		{`"404":`, `"409": {description: x}, "404":`, "response-added DELETE /orders/{id} response 409",
			"response-removed DELETE /orders/{id} response 409"},
		{"headers: {", "headers: {Total: {schema: {type: integer}}, ", "header-added GET /orders response 200",
			"!header-removed GET /orders response 200"},
		{"/v1", "/v2", "!base-path-changed servers", "="},
		{"securitySchemes: {", "securitySchemes: {jwt: {type: http, scheme: bearer}, ",
			"security-added security http bearer", "!security-removed security http bearer"},

		{"        count:", "        note: {type: string}\n        count:",
			"property-added NewOrder.note", "!property-removed NewOrder.note"},
		{"    NewOrder:\n", "    NewOrder:\n      required: [count]\n",
			"!became-required NewOrder.count", "became-optional NewOrder.count"},
		{"[total]", "[total, state]", "became-required Order.state", "!became-optional Order.state"},
		{"[total]\n      properties:\n", "[total, tax]\n      properties:\n        tax: {type: number}\n",
			"property-added Order.tax", "!property-removed Order.tax"},
		{"count: {type: integer", "count: {type: number", "type-changed NewOrder.count", "!type-changed NewOrder.count"},
		{"total: {type: number", "total: {type: integer", "type-changed Order.total", "!type-changed Order.total"},
		{"zip: {type: string}", "zip: {type: array, items: {type: string}}",
			"!type-changed Address.zip", "="},
		{", format: date-time", "", "!format-changed Order.placed", "format-changed Order.placed"},
		{"minimum: 1", "minimum: 1, format: int64", "format-changed NewOrder.count", "="},
		{"minimum: 1", "minimum: 1, nullable: true", "nullable-changed NewOrder.count", "!nullable-changed NewOrder.count"},
		{"{type: number}", "{type: number, nullable: true}", "!nullable-changed Order.total", "nullable-changed Order.total"},
		{"{type: number}", "{type: number, minimum: 0}", "limit-changed Order.total", "="},
		{"slow, fast", "slow, fast, now", "enum-value-added NewOrder.speed=now", "!enum-value-removed NewOrder.speed=now"},
		{"open, done", "open, done, lost", "enum-value-added Order.state=lost", "enum-value-removed Order.state=lost"},
		{", enum: [slow, fast]", "", "enum-removed NewOrder.speed", "!enum-added NewOrder.speed"},
		{"    Address:\n", "    Spare: {properties: {a: {type: string}}}\n    Address:\n",
			"schema-added Spare", "schema-removed Spare"},
	} {
		t.Run(c.forward, func(t *testing.T) {
			assertBothWays(t, shop, edited(t, shop, c.from, c.to), c.forward, c.back)
		})
	}
}

func TestDiffReportsASharedSchemaOnce(t *testing.T) {
	changes := diff(t, read(t, shop), read(t, edited(t, shop, "        zip: {type: string}\n", "", "Address", "Place")))

	require.Equal(t, []string{"!property-removed Address.zip"}, brief(changes))
	assert.Equal(t, []string{"GET /orders", "POST /orders"}, changes[0].Operations)
}

func TestDiffBlamesOnlyTheChangedHalfOfASplitSchema(t *testing.T) {
	split := edited(t, shop, to, "to: {properties: {city: {type: string}}}")
	changes := diff(t, read(t, shop), read(t, split))

	require.Equal(t, []string{"!property-removed Address.zip"}, brief(changes))
	assert.Equal(t, []string{"POST /orders"}, changes[0].Operations)
}

func TestDiffSeesAnotherSchemaInAPlace(t *testing.T) {
	swapped := edited(t, shop, to, "to: {$ref: '#/components/schemas/Order'}")
	assert.Equal(t, []string{"!type-changed NewOrder.to"}, diffText(t, shop, swapped))
}

func TestDiffFollowsAResultToItsNewStatus(t *testing.T) {
	moved := edited(t, shop, `"201"`, `"200"`)
	assert.Equal(t, []string{"!response-removed POST /orders response 201", "response-added POST /orders response 200"},
		diffText(t, shop, moved))
}

const models = `
openapi: 3.0.3
info: {title: Models, version: "1"}
paths: {}
components:
  schemas:
    Base: {properties: {id: {type: string}}}
    Cat: {allOf: [{$ref: '#/components/schemas/Base'}, {properties: {lives: {type: integer}}}]}
    Dog: {allOf: [{$ref: '#/components/schemas/Base'}, {properties: {tricks: {type: integer}}}]}
    Home:
      properties:
        pet: {oneOf: [{$ref: '#/components/schemas/Cat'}, {$ref: '#/components/schemas/Dog'}]}
        rooms: {additionalProperties: {properties: {size: {type: integer}}}}
    Tree: {type: array, items: {$ref: '#/components/schemas/Tree'}}
`

func TestDiffOfModelsAlone(t *testing.T) {
	const cat, dog = "{$ref: '#/components/schemas/Cat'}", "{$ref: '#/components/schemas/Dog'}"
	for name, c := range map[string]struct{ edits, want []string }{
		"renamed":            {[]string{"Home", "House", "Cat", "Feline"}, nil},
		"variants reordered": {[]string{cat + ", " + dog, dog + ", " + cat}, nil},
		"variant added":      {[]string{dog + "]", dog + ", {type: string}]"}, []string{"!variant-added Home.pet"}},
		"inherited gained": {[]string{"{id: {type: string}}", "{id: {type: string}, age: {type: integer}}"},
			[]string{"property-added Base.age"}},
		"inherited retyped": {[]string{"id: {type: string}", "id: {type: integer}"}, []string{"!type-changed Base.id"}},
		"inside a map": {[]string{"size", "area"},
			[]string{"!property-removed Home.rooms{}.size", "property-added Home.rooms{}.area"}},
		"root removed": {[]string{"    Tree: {type: array, items: {$ref: '#/components/schemas/Tree'}}\n", ""},
			[]string{"!schema-removed Tree"}},
		"root retyped": {[]string{"{type: array, items: {$ref: '#/components/schemas/Tree'}}", "{type: string}"},
			[]string{"!type-changed Tree"}},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.want, diffText(t, models, edited(t, models, c.edits...)))
		})
	}
}

func TestDiffOfAPartThatRefersToItsWhole(t *testing.T) {
	circular := edited(t, models, "Base: {properties: {",
		"Base: {properties: {friend: {$ref: '#/components/schemas/Cat'}, ")
	assert.Empty(t, diffText(t, circular, edited(t, circular, "Base", "Zoo")))
}

func TestDiffComparesInsideATypedUnion(t *testing.T) {
	union := edited(t, shop, to,
		"to: {type: object, oneOf: [{properties: {box: {type: string}}}, {$ref: '#/components/schemas/Address'}]}")
	changes := diff(t, read(t, union), read(t, edited(t, union, "box: {type: string}", "box: {type: integer}")))
	assert.Equal(t, []string{"!type-changed NewOrder.to|0.box"}, brief(changes))
}

// chain returns a document of schemas that each refer to the next.
func chain(length int, format string, last string) string {
	var text strings.Builder
	text.WriteString("swagger: '2.0'\ndefinitions:\n  End: {type: object}\n")
	for i := range length {
		next := fmt.Sprint("S", i+1)
		if i == length-1 {
			next = last
		}
		fmt.Fprintf(&text, "  S%[1]d: "+format+"\n", i, "{$ref: '#/definitions/"+next+"'}")
	}
	return text.String()
}

func TestQuadraticWorkIsRefused(t *testing.T) {
	// Two rings whose lengths share no factor pair every schema with every other.
	ring := "{properties: {next: %[2]s}, enum: [" + strings.Repeat("{}, ", 100) + "{}]}"
	_, err := drift.Diff(read(t, chain(300, ring, "S0")), read(t, chain(301, ring, "S0")))
	require.ErrorContains(t, err, "more than 10000000 steps")

	_, err = wire.Read(document(t, "api.yaml",
		chain(40, "{allOf: [%[2]s, %[2]s], oneOf: [{properties: {a: {}}}, {items: {}}]}", "End")))
	require.ErrorContains(t, err, "more than 10000000 steps")
}
