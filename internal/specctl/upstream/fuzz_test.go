package upstream

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/require"
)

// requireWhole checks what Document promises to those who walk it.
func requireWhole(t *testing.T, doc *Document) {
	seen := map[*openapi3.Schema]bool{}
	var walk func(ref *openapi3.SchemaRef)
	walk = func(ref *openapi3.SchemaRef) {
		if ref == nil {
			return
		}
		require.NotNil(t, ref.Value)
		if ref.Ref != "" {
			component := doc.Components.Schemas[SchemaName(ref.Ref)]
			require.NotNil(t, component, ref.Ref)
			require.Same(t, component.Value, ref.Value, ref.Ref)
		}
		if !seen[ref.Value] {
			seen[ref.Value] = true
			for _, child := range slices.Concat(parts(ref.Value), members(ref.Value)) {
				walk(child)
			}
		}
	}
	for _, schema := range doc.Components.Schemas {
		walk(schema)
	}
	for _, item := range doc.Paths.Map() {
		for _, operation := range item.Operations() {
			for _, parameter := range operation.Parameters {
				walk(parameter.Value.Schema)
			}
			for _, response := range operation.Responses.Map() {
				for _, media := range response.Value.Content {
					walk(media.Schema)
				}
			}
		}
	}
	asJSON(t, doc.T)
}

func FuzzDocument(f *testing.F) {
	for _, name := range []string{"kilns.yaml", "kilns.3.1.yaml", "kilns.swagger.json", "kilns.crd.yaml"} {
		f.Add(testdata(f, name), "")
	}
	f.Add(referringTo("other#/B"), "B: {items: {$ref: 'spec#/components/schemas/A'}}")
	f.Add("method\tpath\nGET\t/a/{b}", "")
	f.Fuzz(func(t *testing.T, spec, other string) {
		if doc, err := LoadFS(fstest.MapFS{"spec": {Data: []byte(spec)}, "other": {Data: []byte(other)}},
			"spec"); err == nil {
			requireWhole(t, doc)
		}
	})
}

func FuzzPythonClient(f *testing.F) {
	const model, service = "kilns/models/kiln.py", "kilns/api/kiln_service_api.py"
	client := readContents(f, "testdata/client")
	f.Add(client[model], client[service])
	f.Fuzz(func(t *testing.T, modelText, serviceText string) {
		files := maps.Clone(client)
		files[model], files[service] = modelText, serviceText
		read := func(name string) ([]byte, error) { return []byte(files[name]), nil }
		if doc, err := readBundle(&bundle{names: slices.Sorted(maps.Keys(files)), read: read}); err == nil {
			requireWhole(t, doc)
		}
	})
}

func FuzzArchive(f *testing.F) {
	files := contents{"a/b.py": "pass", "c.yaml": "{}"}
	for _, archive := range []string{files.tar(f), files.zip(f), gzipped(f, files.tar(f))} {
		f.Add([]byte(archive))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if files, _, err := unpack(t.Context(), data); err == nil && files != nil {
			for _, name := range files.names {
				require.NotContains(t, strings.Split(name, "/"), "..")
				require.False(t, strings.HasPrefix(name, "/"))
			}
		}
	})
}

func FuzzManifest(f *testing.F) {
	f.Add("version: 1\ndocuments:\n- {file: a, format: openapi, " + anyPin + "}\naccepted: [{location: A, reason: B}]")
	f.Fuzz(func(t *testing.T, text string) {
		manifest, err := ParseManifest([]byte(text))
		if err != nil {
			return
		}
		pin := manifest.Documents[0]
		require.True(t, isSafeName(pin.File))
		got := pin
		got.SHA256 = strings.Repeat("b", 64)
		if repinned, err := Repin([]byte(text), []Fetched{{Pin: pin, Got: got}}); err == nil {
			require.Equal(t, got.SHA256, mustParse(t, string(repinned)).Documents[0].SHA256)
		}
	})
}

// chainedSpec has n operations and 2n schemas of 10 fields, each of which refers to the next.
func chainedSpec(n int) []byte {
	var paths, schemas []string
	for i := range 2 * n {
		fields := fmt.Sprintf(`"next": {"$ref": "#/components/schemas/S%d"}`, (i+1)%(2*n))
		for j := range 9 {
			fields += fmt.Sprintf(`, "f%d": {"type": "string"}`, j)
		}
		schemas = append(schemas, fmt.Sprintf(`"S%d": {"properties": {%s}}`, i, fields))
		if i < n {
			paths = append(paths,
				fmt.Sprintf(`"/r%d/{id}": {"get": {"responses": {"200": {"content": {"application/json": `+
					`{"schema": {"$ref": "#/components/schemas/S%[1]d"}}}}}}}`, i))
		}
	}
	return fmt.Appendf(nil, `{"openapi": "3.0.0", "paths": {%s}, "components": {"schemas": {%s}}}`,
		strings.Join(paths, ","), strings.Join(schemas, ","))
}

// The first size is about that of the largest real API.
func BenchmarkLoad(b *testing.B) {
	for _, operations := range []int{600, 6000} {
		files := fstest.MapFS{"spec": {Data: chainedSpec(operations)}}
		b.Run(fmt.Sprint(operations), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := LoadFS(files, "spec")
				require.NoError(b, err)
			}
		})
	}
}
