package drift_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	count   = "count: {type: integer, minimum: 1}"
	total   = "total: {type: number}"
	city    = "city: {type: string}"
	address = "{$ref: '#/components/schemas/Address'}"
	to      = "to: " + address
	post    = "    post:\n"
	keyed   = "security: [{key: []}]\n"
	gone    = "DELETE /orders/{id} response 204"
)

// subtle holds changes that hide behind a spelling. Each puts before, and then after, in the place of at.
var subtle = []struct {
	name, at, before, after string
	forward, back           string
	setup                   []string
}{
	{name: "second media type", at: "requestBody: {content: {",
		before:  "requestBody: {content: {text/xml: {schema: {properties: {a: {type: string}}}}, ",
		after:   "requestBody: {content: {text/xml: {schema: {properties: {b: {type: string}}}}, ",
		forward: "!property-removed POST /orders body text/xml.a; property-added POST /orders body text/xml.b",
		back:    "!property-removed POST /orders body text/xml.b; property-added POST /orders body text/xml.a"},
	{name: "JSON joins another media type", at: "Gone.}",
		before:  "Gone., content: {text/csv: {schema: {type: string}}}}",
		after:   "Gone., content: {text/csv: {schema: {type: string}}, application/json: {schema: {type: object}}}}",
		forward: "media-type-added " + gone, back: "!media-type-removed " + gone},
	{name: "media type without a schema", at: "Gone.}", before: "Gone., content: {image/png: {}}}",
		after:   "Gone., content: {image/png: {}, image/gif: {}}}",
		forward: "media-type-added " + gone, back: "!media-type-removed " + gone},
	{name: "charset", at: "application/json", after: "'Application/JSON; charset=utf-8'"},
	{name: "header retyped", at: "Next: {schema: {type: string}}", after: "Next: {schema: {type: integer}}",
		forward: "!type-changed GET /orders response 200 header Next", back: "="},
	{name: "header required", at: "Next: {", after: "Next: {required: true, ",
		forward: "became-required GET /orders response 200 header Next",
		back:    "!became-optional GET /orders response 200 header Next"},
	{name: "status range", at: `"204"`, after: `"2XX"`,
		forward: "response-removed DELETE /orders/{id} response 204; response-added DELETE /orders/{id} response 2XX",
		back:    "!response-removed DELETE /orders/{id} response 2XX; response-added DELETE /orders/{id} response 204"},

	{name: "credentials needed", at: post, after: post + "      " + keyed,
		forward: "!security-removed security none", back: "security-added security none"},
	{name: "security moved to the top", at: "paths:\n", after: keyed + "paths:\n",
		setup: []string{post, post + "      " + keyed, "    get:\n", "    get:\n      " + keyed,
			"    delete:\n", "    delete:\n      security: []\n"}},
	{name: "another credential", at: post, after: post + "      security: [{jwt: []}]\n",
		setup: []string{
			"paths:\n", keyed + "paths:\n", "securitySchemes: {", "securitySchemes: {jwt: {type: http, scheme: bearer}, ",
		},
		forward: "!security-removed security apiKey header x-key; security-added security http bearer",
		back:    "!security-removed security http bearer; security-added security apiKey header x-key"},
	{name: "further scope", at: post, before: post + "      security: [{o: [read]}]\n",
		after:   post + "      security: [{o: [read, write]}]\n",
		setup:   []string{"securitySchemes: {", "securitySchemes: {o: {type: oauth2, flows: {}}, "},
		forward: "!security-removed security oauth2 + scope read", back: "security-added security oauth2 + scope read"},
	{name: "unused scheme", at: "securitySchemes: {", after: "securitySchemes: {jwt: {type: http, scheme: bearer}, ",
		setup:   []string{"paths:\n", keyed + "paths:\n"},
		forward: "security-added security http bearer", back: "security-removed security http bearer"},

	{name: "default leaves zero", at: count, before: "count: {type: boolean, default: false}",
		after:   "count: {type: boolean, default: true}",
		forward: "!default-changed NewOrder.count", back: "="},
	{name: "zero default spelled out", at: count, before: "count: {type: boolean}",
		after: "count: {type: boolean, default: false}"},
	{name: "multiple", at: "minimum: 1", before: "multipleOf: 4", after: "multipleOf: 2",
		forward: "limit-changed NewOrder.count", back: "!limit-changed NewOrder.count"},
	{name: "widened and required", at: "      properties:\n        " + count,
		after:   "      required: [count]\n      properties:\n        count: {type: number, minimum: 1}",
		forward: "!became-required NewOrder.count; type-changed NewOrder.count",
		back:    "!type-changed NewOrder.count; became-optional NewOrder.count"},
	{name: "widened and limited", at: count, after: "count: {type: number, minimum: 2}",
		forward: "!limit-changed NewOrder.count; type-changed NewOrder.count",
		back:    "!type-changed NewOrder.count; limit-changed NewOrder.count"},
	{name: "null items", at: total, before: "total: {type: array, items: {type: number}}",
		after:   "total: {type: array, items: {type: number, nullable: true}}",
		forward: "!nullable-changed Order.total[]", back: "nullable-changed Order.total[]"},
	{name: "null body", at: "schema: {type: array, items: {$ref",
		after:   "schema: {nullable: true, type: array, items: {$ref",
		forward: "!nullable-changed GET /orders response 200", back: "nullable-changed GET /orders response 200"},
	{name: "shared schema may be null", at: "    Address:\n", after: "    Address:\n      nullable: true\n",
		forward: "!nullable-changed Address", back: "="},
	{name: "map loses its type", at: total, before: "total: {type: object, additionalProperties: {type: number}}",
		after:   "total: {type: object, additionalProperties: true}",
		forward: "!type-changed Order.total", back: "type-changed Order.total"},
	{name: "object closed", at: "    NewOrder:\n", after: "    NewOrder:\n      additionalProperties: false\n",
		forward: "!limit-changed NewOrder", back: "limit-changed NewOrder"},

	{name: "read only", at: city, after: "city: {type: string, readOnly: true}",
		forward: "!access-changed Address.city", back: "access-changed Address.city"},
	{name: "write only", at: city, after: "city: {type: string, writeOnly: true}",
		forward: "!access-changed Address.city", back: "access-changed Address.city"},
	{name: "limit on what is never sent", at: city, before: "city: {type: string, readOnly: true}",
		after:   "city: {type: string, readOnly: true, maxLength: 9}",
		forward: "limit-changed Address.city", back: "="},
	{name: "null in what is never received", at: city, before: "city: {type: string, writeOnly: true}",
		after:   "city: {type: string, writeOnly: true, nullable: true}",
		forward: "nullable-changed Address.city", back: "!nullable-changed Address.city"},

	{name: "required beside allOf", at: to, after: "to: {allOf: [" + address + "], required: [zip]}",
		forward: "!became-required Address.zip", back: "became-optional NewOrder.to.zip"},
	{name: "limit beside allOf", at: count, before: "count: {allOf: [{type: string}], maxLength: 9}",
		after:   "count: {allOf: [{type: string}], maxLength: 5}",
		forward: "!limit-changed NewOrder.count", back: "limit-changed NewOrder.count"},
	{name: "part narrows a property", at: to,
		before:  "to: {allOf: [" + address + ", {properties: {city: {enum: [Oslo, Rome]}}}]}",
		after:   "to: {allOf: [" + address + ", {properties: {city: {enum: [Oslo]}}}]}",
		forward: "!enum-value-removed NewOrder.to.city=Rome", back: "enum-value-added NewOrder.to.city=Rome"},
	{name: "enum as constants", at: "{type: string, enum: [slow, fast]}",
		after: "{oneOf: [{const: slow}, {const: fast}]}", setup: []string{"3.0.3", "3.1.0"}},
	{name: "joins a union", at: to, after: "to: {oneOf: [" + address + ", {type: string}]}",
		forward: "variant-added NewOrder.to", back: "!variant-removed NewOrder.to"},
	{name: "replaced by a union", at: to, after: "to: {oneOf: [{type: array, items: {type: string}}, {type: string}]}",
		forward: "!type-changed NewOrder.to", back: "="},
	{name: "variant retyped", at: to, before: "to: {oneOf: [{type: array, items: {type: string}}, {type: string}]}",
		after:   "to: {oneOf: [{type: array, items: {type: boolean}}, {type: string}]}",
		forward: "!variant-removed NewOrder.to; variant-added NewOrder.to", back: "="},
	{name: "discriminator", at: "    Address:\n", before: "    Address:\n      discriminator: {propertyName: city}\n",
		after:   "    Address:\n      discriminator: {propertyName: zip}\n",
		forward: "!discriminator-changed Address", back: "="},
}

func TestDiffSeesThroughSpellings(t *testing.T) {
	for _, c := range subtle {
		t.Run(c.name, func(t *testing.T) {
			base := edited(t, shop, c.setup...)
			assertBothWays(t, edited(t, base, c.at, cmp.Or(c.before, c.at)), edited(t, base, c.at, c.after), c.forward, c.back)
		})
	}
}

func TestDiffFollowsTheBasePathIntoTheRoutes(t *testing.T) {
	moved := edited(t, shop, "example/v1", "example", "  /orders", "  /v1/orders")
	assert.Empty(t, diffText(t, shop, moved))
	assert.Equal(t, []string{"!property-removed Address.zip"},
		diffText(t, moved, edited(t, shop, "        zip: {type: string}\n", "")))
}

func TestCheckSeesADefaultBecomeZero(t *testing.T) {
	result := checkShop(t, "default: 10", "default: 0")
	assert.Equal(t, []string{"!default-changed GET /orders query limit"}, brief(result.Changes))
}

func TestCheckSeesAnOperationRefuseOurCredential(t *testing.T) {
	result := checkShop(t, "securitySchemes: {", "securitySchemes: {jwt: {type: http, scheme: bearer}, ",
		"paths:\n", keyed+"paths:\n", post, post+"      security: [{jwt: []}]\n")

	require.Equal(t, []string{"!security-removed security apiKey header x-key", "security-added security http bearer"},
		brief(result.Changes))
	assert.Equal(t, []string{"Orders.Create"}, result.Changes[0].Operations)
}

const petsSwagger = `
swagger: "2.0"
host: pets.example
basePath: /v1
securityDefinitions: {basic: {type: basic}}
security: [{basic: []}]
parameters: {Tags: {name: tags, in: query, type: array, items: {type: string}}}
responses: {Pet: {description: x, schema: {$ref: '#/definitions/Pet'}, headers: {Age: {type: integer}}}}
paths:
  /pets/{id}:
    parameters: [{name: id, in: path, required: true, type: integer, minimum: 0, exclusiveMinimum: true}]
    put:
      parameters: [{$ref: '#/parameters/Tags'},
        {name: body, in: body, required: true, schema: {$ref: '#/definitions/Pet'}}]
      responses: {200: {$ref: '#/responses/Pet'}}
    post:
      parameters: [{name: photo, in: formData, type: file, required: true}, {name: note, in: formData, type: string}]
      responses: {204: {description: x}}
definitions:
  Pet: {properties: {name: {type: string, x-nullable: true}, mate: {$ref: '#/definitions/Pet'}}}
`

const petsOpenAPI = `
openapi: 3.0.3
servers: [{url: "https://{host}/{version}/", variables: {host: {default: a.example}, version: {default: v1}}}]
paths:
  /pets/{pet}:
    put:
      security: [{login: []}]
      parameters: [{$ref: '#/components/parameters/ID'},
        {name: tags, in: query, explode: false, schema: {type: array, items: {type: string}}}]
      requestBody: {$ref: '#/components/requestBodies/Animal'}
      responses: {"200": {description: x, headers: {age: {schema: {type: integer}}},
        content: {application/json: {schema: {$ref: '#/components/schemas/Animal'}}}}}
    post:
      security: [{login: []}]
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody: {required: true, content: {multipart/form-data: {schema: {required: [photo],
        properties: {photo: {type: string, format: binary}, note: {type: string}}}}}}
      responses: {"204": {description: x}}
components:
  securitySchemes: {login: {type: http, scheme: Basic}}
  parameters: {ID: {name: pet, in: path, required: true, schema: {type: integer, minimum: 0, exclusiveMinimum: true}}}
  requestBodies:
    Animal: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Animal'}}}}
  schemas:
    Animal: {type: object, properties: {name: {type: string, nullable: true},
      mate: {$ref: '#/components/schemas/Animal'}}}
`

func TestOneAPIInThreeDialects(t *testing.T) {
	dialects := []string{petsSwagger, petsOpenAPI,
		edited(t, petsOpenAPI, "3.0.3", "3.1.0", "minimum: 0, exclusiveMinimum: true", "exclusiveMinimum: 0",
			"type: string, nullable: true", "type: [string, 'null']", "type: string, format: binary",
			"contentMediaType: application/octet-stream")}
	for _, before := range dialects {
		for _, after := range dialects {
			assert.Empty(t, diffText(t, before, after))
			assert.Len(t, diffText(t, before, edited(t, after, "note", "memo")), 2)
		}
	}
}
