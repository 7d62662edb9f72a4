package upstream

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPythonClient(t *testing.T) {
	doc := mustLoad(t, "testdata/client")
	require.NoError(t, doc.Validate(t.Context()))
	assert.Equal(t, PythonClient, doc.Format)
	assert.True(t, doc.Unknown.Has(Formats|Defaults|Statuses))
	assert.JSONEq(t, `{
		"Fuel": {"type": "string", "enum": ["FUEL_UNSPECIFIED", "FUEL_WOOD"]},
		"Note": {"type": "object", "additionalProperties": true, "x-opaque": true},
		"StreamResultOfHeat": {"type": "object"},
		"Kiln": {"type": "object", "properties": {
			"Label": {"type": "string"},
			"litAt": {"type": "string", "format": "date-time"},
			"cones": {"type": "object", "additionalProperties": {"type": "array", "items": {"type": "number"}}},
			"fuel": {"$ref": "#/components/schemas/Fuel"},
			"notes": {"type": "array", "items": {"$ref": "#/components/schemas/Note"}}}}
	}`, asJSON(t, doc.Components.Schemas))
	assert.JSONEq(t, `{"/v1/kilns/{id}": {
		"post": {"operationId": "KilnService_FireKiln", "tags": ["KilnService"],
			"parameters": [
				{"name": "id", "in": "path", "required": true, "schema": {"type": "string"}},
				{"name": "shelves", "in": "query", "schema": {"type": "array", "items": {"type": "integer"}}},
				{"name": "window.start", "in": "query", "schema": {"type": "string", "format": "date-time"}}],
			"requestBody": {"required": true, "content": {"application/json": {"schema":
				{"$ref": "#/components/schemas/Kiln"}}}},
			"responses": {"200": {"description": "", "content": {"application/json": {"schema":
				{"$ref": "#/components/schemas/Kiln"}}}}}},
		"get": {"operationId": "KilnService_WatchHeat", "tags": ["KilnService"], "x-streaming": "ndjson",
			"parameters": [
				{"name": "id", "in": "path", "required": true, "schema": {"type": "string"}},
				{"name": "probe", "in": "query", "required": true, "schema": {"type": "integer"}}],
			"responses": {"200": {"description": "", "content": {"application/json": {"schema":
				{"$ref": "#/components/schemas/StreamResultOfHeat"}}}}}}
	}}`, asJSON(t, doc.Paths))
}

func TestPythonClientHoweverItIsPacked(t *testing.T) {
	want := asJSON(t, mustLoad(t, "testdata/client/kilns").T)
	checkout := contents{"sdk-1/go.mod": "module other", "sdk-1/api/by_hand_api.py": "pass"}
	for name, text := range readContents(t, "testdata/client") {
		checkout["sdk-1/python/"+name] = strings.ReplaceAll(text, "\n", "\r\n")
		checkout["sdk-1/.venv/"+name] = text
	}
	assert.JSONEq(t, want, asJSON(t, mustLoad(t, checkout.folder(t)).T))
	for _, archive := range []string{checkout.tar(t), gzipped(t, checkout.tar(t)), checkout.zip(t)} {
		assert.JSONEq(t, want, asJSON(t, mustLoadText(t, archive).T))
	}
}

func TestPythonClientLosesNothingUnseen(t *testing.T) {
	const model, service = "kilns/models/kiln.py", "kilns/api/kiln_service_api.py"
	client := readContents(t, "testdata/client")
	edit := func(name, old, replacement string) contents {
		require.Contains(t, client[name], old)
		return contents{name: strings.Replace(client[name], old, replacement, 1)}
	}
	cut := func(name, mark string) contents {
		return contents{name: before(client[name], mark)}
	}
	for cause, changes := range map[string]contents{
		`kiln.py: the type "Oil" is neither`:  edit(model, "'Fuel'", "'Oil'"),
		"cannot read the line":                edit(model, "'Fuel'", "Fuel"),
		"list different attributes":           edit(model, "'fuel': 'fuel',", ""),
		"extends another":                     edit(model, "(object)", "(Fuel)"),
		"a model class of its own":            edit(model, "class Kiln", "class Fuel"),
		"attribute_map is not closed":         cut(model, "'lit_at': 'litAt'"),
		"expected the dict attribute_map":     cut(model, "attribute_map"),
		"kiln.py: the file is empty":          {model: ""},
		"argument probe":                      edit(service, ":param int probe:", ""),
		"cannot read the statement":           edit(service, "query_params.append(('probe'", "form_params.append(('probe'"),
		"watch_heat: expected a call_api":     cut(service, "'/v1/kilns/{kiln.name}'"),
		"methods that end in _with_http_info": cut(service, "    def"),
		"holds 2 Python clients":              {"b/api/a_api.py": "", "b/models/a.py": ""},
	} {
		files := maps.Clone(client)
		maps.Copy(files, changes)
		_, err := loadText(t, files.tar(t))
		assert.ErrorContains(t, err, cause)
	}
}
