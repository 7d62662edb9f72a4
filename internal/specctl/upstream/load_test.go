package upstream

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestLoadKeepsWireFactsAndDropsProse(t *testing.T) {
	doc, err := LoadFS(os.DirFS("testdata"), "kilns.yaml")
	require.NoError(t, err)
	require.NoError(t, doc.Validate(t.Context()))
	assert.Equal(t, []string{"GET /kilns", "PUT /kilns/{id}"}, routes(doc))
	assert.Zero(t, doc.Unknown)
	assert.JSONEq(t, `{
		"parameters": [
			{"name": "glaze", "in": "query", "explode": false, "schema": {"type": "array", "items": {"type": "string"}}},
			{"name": "limit", "in": "query",
				"schema": {"type": "integer", "minimum": 0, "exclusiveMinimum": true, "default": 20}}],
		"responses": {"200": {"description": "", "headers": {"X-Next": {"schema": {"type": "string"}}},
			"content": {"application/json": {"schema": {"type": "array", "items": {"$ref": "#/components/schemas/Kiln"}}}}}}
	}`, asJSON(t, doc.Paths.Value("/kilns").Get))
	shelf := doc.Components.Schemas["Shelf"].Value
	assert.Same(t, shelf, shelf.Properties["above"].Value)
}

func TestDialectsGiveOneView(t *testing.T) {
	want := asJSON(t, mustLoad(t, "testdata/kilns.yaml").T)
	for _, name := range []string{"kilns.swagger.json", "kilns.3.1.yaml"} {
		assert.JSONEq(t, want, asJSON(t, mustLoad(t, filepath.Join("testdata", name)).T), name)
	}
}

func TestSavedFormsGiveOneView(t *testing.T) {
	encode := func(enc encoding.Encoding) func(string) string {
		return func(text string) string {
			encoded, err := enc.NewEncoder().String(text)
			require.NoError(t, err)
			return encoded
		}
	}
	forms := map[string]func(string) string{
		"byte order mark":   encode(unicode.UTF8BOM),
		"UTF-16LE":          encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":          encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16LE, no mark": encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-16BE, no mark": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"UTF-32LE":          encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
		"UTF-32BE":          encode(utf32.UTF32(utf32.BigEndian, utf32.UseBOM)),
		"Windows-1252":      encode(charmap.Windows1252),
		"CRLF":              strings.NewReplacer("\n", "\r\n").Replace,
		"CR":                strings.NewReplacer("\n", "\r").Replace,
		"blank lines":       func(text string) string { return "\n\n" + text + "\n\n" },
		"gzip":              func(text string) string { return gzipped(t, text) },
	}
	for _, name := range []string{"kilns.yaml", "kilns.swagger.json", "kilns.crd.yaml"} {
		text := testdata(t, name)
		want := asJSON(t, mustLoadText(t, text).T)
		for form, save := range forms {
			t.Run(name+"/"+form, func(t *testing.T) {
				assert.JSONEq(t, want, asJSON(t, mustLoadText(t, save(text)).T))
			})
		}
	}
}

func TestSchemaSpellings(t *testing.T) {
	const other = `{"$ref": "#/components/schemas/io.k8s.Other"}`
	for written, want := range map[string]string{
		`{type: integer, default: "20", enum: ["20"]}`:     `{"type": "integer", "default": 20, "enum": [20]}`,
		`{type: boolean, default: "true"}`:                 `{"type": "boolean", "default": true}`,
		`{type: integer, exclusiveMinimum: 0, minimum: 2}`: `{"type": "integer", "minimum": 2}`,
		`true`: `{}`,
		`{anyOf: [{type: string, maxLength: 3}, {type: "null"}]}`: `{"type": "string", ` +
			`"maxLength": 3, "nullable": true}`,
		`{oneOf: [` + other + `, {type: "null"}]}`:                     `{"allOf": [` + other + `], "nullable": true}`,
		`{$ref: "#/components/schemas/io.k8s.Other", readOnly: true}`:  `{"allOf": [` + other + `], "readOnly": true}`,
		`{allOf: [` + other + `], default: {}, description: Another.}`: other,
		`{type: [integer, string]}`: `{"oneOf": ` +
			`[{"type": "integer"}, {"type": "string"}]}`,
		`{type: string, format: int-or-string}`: `{"oneOf": ` +
			`[{"type": "integer"}, {"type": "string"}]}`,
		`{type: [string, "null"], enum: [a, null]}`:            `{"type": "string", "enum": ["a"], "nullable": true}`,
		`{type: string, contentEncoding: base64, default: ""}`: `{"type": "string", "format": "byte"}`,
		`{type: boolean, default: false}`:                      `{"type": "boolean", "default": false}`,
		`{type: integer, maximum: 0x10, minimum: 1_0}`:         `{"type": "integer", "maximum": 16, "minimum": 10}`,
		`{type: string, default: 2001-02-03}`:                  `{"type": "string", "default": "2001-02-03"}`,
		`{type: array, items: [{}]}`:                           `{"type": "array", "prefixItems": [{}], "items": {}}`,
		`{properties: {on: {type: string, required: true}}}`: `{"type": "object", ` +
			`"required": ["on"], "properties": {"on": {"type": "string"}}}`,
		`{properties: {description: {}, example: {}, $ref: {}}}`: `{"type": "object", ` +
			`"properties": {"description": {}, "example": {}, "$ref": {}}}`,
		`{allOf: [` + other + `, {required: [a], properties: {b: {}}}]}`: `{"allOf": [` + other + `,
			{"type": "object", "required": ["a"], "properties": {"b": {}}}]}`,
	} {
		doc := mustLoadText(t,
			"openapi: 3.1.0\ncomponents: {schemas: {io.k8s.Other: {type: object}, A: {properties: {p: "+written+"}}}}")
		assert.JSONEq(t, want, asJSON(t, doc.Components.Schemas["A"].Value.Properties["p"]), written)
		assert.True(t, doc.Unknown.Has(Routes))
	}
}

func TestSwaggerForms(t *testing.T) {
	doc := mustLoadText(t, `
swagger: 2.0
produces: [text/plain]
paths:
  /photos:
    post:
      parameters:
        - {name: photo, in: formData, type: file, required: true}
        - {name: tag, in: query, type: array, items: {type: string}, collectionFormat: multi}
        - {name: size, in: query, type: array, items: {type: string}, collectionFormat: pipes}
      responses: {2xx: {schema: {type: string}}}`)
	assert.JSONEq(t, `{
		"parameters": [
			{"name": "tag", "in": "query", "schema": {"type": "array", "items": {"type": "string"}}},
			{"name": "size", "in": "query", "style": "pipeDelimited", "explode": false,
				"schema": {"type": "array", "items": {"type": "string"}}}],
		"requestBody": {"required": true, "content": {"multipart/form-data": {"schema":
			{"type": "object", "required": ["photo"], "properties": {"photo": {"type": "string", "format": "binary"}}}}}},
		"responses": {"2XX": {"description": "", "content": {"text/plain": {"schema": {"type": "string"}}}}}
	}`, asJSON(t, doc.Paths.Value("/photos").Post))
}

func TestBareDefinitionsAreModels(t *testing.T) {
	doc := mustLoadText(t, `{"definitions": {"A": {"type": "string"}, "B": {"$ref": "#/definitions/A"}}}`)
	assert.Same(t, doc.Components.Schemas["A"].Value, doc.Components.Schemas["B"].Value)
	assert.Equal(t, modelsOnly, doc.Unknown)
}

func TestRouteTable(t *testing.T) {
	doc := mustLoadText(t, "method\tpath\tnote\nGET\t/kilns/{id}\tone\nPUT\t/kilns/{id}\n")
	assert.Equal(t, []string{"GET /kilns/{id}", "PUT /kilns/{id}"}, routes(doc))
	assert.True(t, doc.Unknown.Has(Bodies|Parameters))
	assert.False(t, doc.Unknown.Has(Routes))
}
