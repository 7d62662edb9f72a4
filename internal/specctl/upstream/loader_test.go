package upstream

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi2conv"
	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// loadUnprepared reads a file with kin-openapi alone.
func loadUnprepared(dir string, files contents) (*openapi3.T, error) {
	if text := files["swagger"]; text != "" {
		var swagger openapi2.T
		if err := json.Unmarshal([]byte(text), &swagger); err != nil {
			return nil, err
		}
		return openapi2conv.ToV3(&swagger)
	}
	return (&openapi3.Loader{IsExternalRefsAllowed: true}).LoadFromFile(filepath.Join(dir, "openapi"))
}

// Each case is the reason for a step that we take before or after kin-openapi. Once it passes without, drop that step.
func TestWhatKinOpenAPIAloneRefusesOrMisreads(t *testing.T) {
	swagger := func(root, operation string) contents {
		return contents{"swagger": fmt.Sprintf(`{"swagger": "2.0", %s "paths": {"/a": {"post": {%s}}}}`, root, operation)}
	}
	sending := func(version, schema string) contents {
		return contents{"openapi": "openapi: " + version + "\ncomponents: {schemas: {B: {type: string}}}\n" +
			"paths: {/a: {post: {requestBody: {content: {application/json: {schema: " + schema + "}}}}}}"}
	}
	body := func(schema string) string {
		return `"parameters": [{"in": "body", "name": "b", "schema": ` + schema + `}]`
	}
	for name, c := range map[string]struct {
		files contents
		// want is part of the operation, as JSON.
		want string
	}{
		"an operation is a reference": {contents{
			"openapi": "openapi: 3.0.0\npaths: {/a: {post: {$ref: a.yaml}}}", "a.yaml": "operationId: a",
		}, `"operationId":"a"`},
		"properties is a reference": {sending("3.0.0", "{properties: {$ref: '#/components/schemas'}}"), `"properties":{"B"`},
		"required on a property":    {sending("3.0.0", "{properties: {a: {required: true}}}"), `"required":["a"]`},
		"a tuple":                   {sending("3.0.0", "{items: [{type: string}]}"), `"prefixItems":[{"type":"string"}]`},
		"a quoted limit":            {sending("3.0.0", "{type: string, maxLength: '3'}"), `"maxLength":3`},
		"an unquoted string":        {sending("3.0.0", "{type: string, enum: [1.10]}"), `"enum":["1.10"]`},
		"keys beside a reference": {
			sending("3.1.0", "{$ref: '#/components/schemas/B', readOnly: true}"), `"allOf":[{"$ref"`,
		},
		"the document's produces": {
			swagger(`"produces": ["text/csv"],`, `"responses": {"200": {"schema": {"type": "string"}}}`), `"text/csv"`,
		},
		"a download": {swagger("", `"produces": ["image/png"], "responses": {"200": {"description": "x"}}`), `"image/png"`},
		"a list without a format": {
			swagger("", `"parameters": [{"in": "query", "name": "a", "type": "array"}]`), `"explode":false`,
		},
		"a body where forms are consumed": {
			swagger(`"consumes": ["multipart/form-data"],`, body(`{"type": "object"}`)), `"application/json"`,
		},
		"a required form": {
			swagger("", `"parameters": [{"in": "formData", "name": "a", "type": "file", "required": true}]`), `"required":true`,
		},
		"not in Swagger": {swagger("", body(`{"not": {"type": "string"}}`)), `"not":{"type":"string"}`},
		"oneOf in Swagger": {
			swagger(`"definitions": {"B": {}},`, body(`{"oneOf": [{"$ref": "#/definitions/B"}, {}]}`)),
			`"oneOf":[{"$ref":"#/components/schemas/B"}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, main := c.files.folder(t), "openapi"
			if c.files[main] == "" {
				main = "swagger"
			}
			ours, err := Load(t.Context(), filepath.Join(dir, main))
			require.NoError(t, err)
			assert.Contains(t, asJSON(t, ours.Paths.Value("/a").Post), c.want)

			if alone, err := loadUnprepared(dir, c.files); err == nil {
				assert.NotContains(t, asJSON(t, alone.Paths.Value("/a").Post), c.want)
			}
		})
	}
}

func TestOpenAPI32(t *testing.T) {
	doc := mustLoadText(t, `
openapi: 3.2.0
paths:
  /kilns:
    query: {responses: {200: {content: {application/jsonl: {$ref: '#/components/mediaTypes/Lines'}}}}}
    additionalOperations: {PURGE: {}}
components: {mediaTypes: {Lines: {itemSchema: {type: [integer, "null"]}}}}`)
	assert.Equal(t, []string{"PURGE /kilns", "QUERY /kilns"}, routes(doc))
	assert.JSONEq(t, `{"application/jsonl": {"itemSchema": {"type": "integer", "nullable": true}}}`,
		asJSON(t, doc.Paths.Value("/kilns").Query.Responses.Value("200").Value.Content))
}

func TestEmptyPathsAreNoOperations(t *testing.T) {
	doc := mustLoadText(t, "openapi: 3.0.3\npaths: {}")
	assert.Empty(t, routes(doc))
	assert.Zero(t, doc.Unknown)
}

func TestAnyTextNamesASchema(t *testing.T) {
	doc := mustLoadText(t,
		withSchemas(`"a/b 100%#é": {type: string}, A: {items: {$ref: '#/components/schemas/a~1b 100%25%23é'}}`))
	requireWhole(t, doc)
}
