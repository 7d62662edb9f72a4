package upstream

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCRDs(t *testing.T) {
	doc := mustLoad(t, "testdata/kilns.crd.yaml")
	require.NoError(t, doc.Validate(t.Context()))
	assert.Equal(t, CRD, doc.Format)
	assert.Len(t, routes(doc), 18)
	assert.Subset(t, routes(doc), []string{
		"GET /apis/pottery.example/v1/kilns",
		"POST /apis/pottery.example/v1/namespaces/{namespace}/kilns",
		"PATCH /apis/pottery.example/v1/namespaces/{namespace}/kilns/{name}/status",
		"DELETE /apis/pottery.example/v1/glazes/{name}",
	})
	options := doc.Paths.Value("/apis/pottery.example/v1/glazes/{name}").Delete.RequestBody.Value
	assert.False(t, options.Required)
	assert.True(t, IsOpaque(options.Content[jsonType].Schema.Value))

	kiln := doc.Components.Schemas["example.pottery.v1.Kiln"].Value
	assert.True(t, IsOpaque(kiln.Properties["metadata"].Value))
	assert.JSONEq(t, `{"type": "object", "required": ["fuel"], "properties": {
		"fuel": {"type": "string", "enum": ["gas", "wood"], "default": "gas"},
		"shelves": {"oneOf": [{"type": "integer"}, {"type": "string"}]},
		"settings": {"type": "object", "x-kubernetes-preserve-unknown-fields": true, "x-opaque": true}}}`,
		asJSON(t, kiln.Properties["spec"]))
	assert.Same(t, kiln, doc.Components.Schemas["example.pottery.v1.KilnList"].Value.Properties["items"].Value.Items.Value)
}

func TestCRDsHoweverTheyAreGathered(t *testing.T) {
	text := testdata(t, "kilns.crd.yaml")
	want := asJSON(t, mustLoadText(t, text).T)
	parts := strings.Split(text, "---\n")
	files := contents{
		"kilns.yaml": parts[1], "more/glazes.yml": parts[3], "kustomization.yaml": "resources: []", "README.md": "Hello.",
	}
	assert.JSONEq(t, want, asJSON(t, mustLoad(t, files.folder(t)).T))
	assert.JSONEq(t, want, asJSON(t, mustLoadText(t, gzipped(t, files.tar(t))).T))

	indent := strings.NewReplacer("\n", "\n  ").Replace
	list := "apiVersion: v1\nkind: List\nitems:\n- " + indent(parts[1]) + "\n- " + indent(parts[3])
	assert.JSONEq(t, want, asJSON(t, mustLoadText(t, list).T))

	files["empty.yaml"] = ""
	_, err := Load(t.Context(), files.folder(t))
	assert.ErrorContains(t, err, "empty.yaml: the file is empty")
}
