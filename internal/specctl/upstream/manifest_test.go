package upstream

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/specs"
)

var anyPin = "url: http://127.0.0.1:1/a, revision: v1, sha256: " + strings.Repeat("a", 64)

func mustParse(t testing.TB, text string) *Manifest {
	manifest, err := ParseManifest([]byte(text))
	require.NoError(t, err)
	return manifest
}

func TestOurManifestsParse(t *testing.T) {
	names, err := fs.Glob(specs.Files, "*/"+ManifestFile)
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		_, err := ReadManifest(specs.Files, path.Dir(name))
		assert.NoError(t, err)
	}
}

func TestDocumentedManifestParses(t *testing.T) {
	page, err := os.ReadFile("../../../docs/upstream.md")
	require.NoError(t, err)
	_, example, _ := strings.Cut(string(page), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	manifest := mustParse(t, "\ufeff"+strings.ReplaceAll(example, "\n", "\r\n"))
	assert.Equal(t, UseRoutes, manifest.Documents[1].Use)
	assert.Equal(t, []string{"Widget.price"}, manifest.Accepted[0].Places())
}

func TestBadManifestsNameTheCause(t *testing.T) {
	good := "version: 1\ndocuments:\n- {file: a.json, format: openapi, " + anyPin + "}\n"
	edit := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	for cause, text := range map[string]string{
		"empty":                             "",
		`"version: 1" is missing`:           edit("version: 1", ""),
		`version "2" is not known`:          edit("version: 1", "version: 2\nnew-key: true"),
		`line 3: unknown key "sha"`:         edit("sha256", "sha"),
		"2 documents":                       good + "---\n" + good,
		"at least one":                      "version: 1",
		"document 1 (../a.json): file must": edit("a.json", "../a.json"),
		"format must be":                    edit("openapi", "raml"),
		"url must be":                       edit("http:", "file:"),
		"sha256 must be":                    edit("aaaa", ""),
		"give the revision":                 edit("revision: v1,", ""),
		"url must then hold the revision":   edit("revision", "repository: http://127.0.0.1:1/r, revision"),
		"use must be":                       edit("format", "use: all, format"),
		"takes no address":                  edit("format", "derived: true, format"),
		"listed twice":                      good + "- {file: A.json, format: crd, derived: true}",
		"stands-in-for must name":           good + "- {file: b, format: crd, derived: true, stands-in-for: c}",
		"a module path and its full": good +
			"- {file: b, format: go-module, module: -x, revision: v1.0.0, sum: 'h1:a'}",
		"difference 1: give a reason": good + "accepted: [{location: A}]",
		"give a location":             good + "accepted: [{reason: Because.}]",
		"accepted: an entry is empty": good + "accepted:\n- ",
		`"b" is not the file`:         good + "accepted: [{location: A, reason: Because., without: b}]",
		"aliases expand":              aliasBomb(),
	} {
		_, err := ParseManifest([]byte(text))
		assert.ErrorContains(t, err, cause)
	}
}

func TestManifestChoosesAmongPublishedAndDerived(t *testing.T) {
	manifest := mustParse(t, `
version: 1
documents:
  - {file: sdk.zip, format: python-client, `+anyPin+`}
  - {file: facts.yaml, format: openapi, derived: true, stands-in-for: sdk.zip}
  - {file: served.yaml, format: openapi, derived: true}`)
	available := contents{
		"sdk.zip": readContents(t, "testdata/client").zip(t), "facts.yaml": testdata(t, "kilns.yaml"),
		"served.yaml": testdata(t, "kilns.yaml"),
	}
	read := func(present ...string) ([]string, error) {
		files := maps.Clone(available)
		maps.DeleteFunc(files, func(name, _ string) bool { return !slices.Contains(present, name) })
		docs, err := manifest.Load(t.Context(), files.folder(t))
		var names []string
		for _, doc := range docs {
			names = append(names, doc.Source.File)
		}
		return names, err
	}
	for want, present := range map[string][]string{
		"sdk.zip":             {"sdk.zip"},
		"facts.yaml":          {"facts.yaml"},
		"sdk.zip served.yaml": {"sdk.zip", "facts.yaml", "served.yaml"},
	} {
		names, err := read(present...)
		require.NoError(t, err)
		assert.Equal(t, want, strings.Join(names, " "))
	}
	_, err := read("served.yaml")
	assert.ErrorContains(t, err, `sdk.zip: not there: run "specctl fetch"`)
}

func TestManifestNarrowsDocuments(t *testing.T) {
	load := func(keys, text string) (*Document, error) {
		manifest := mustParse(t, "version: 1\ndocuments: [{file: a, "+keys+", "+anyPin+"}]")
		docs, err := manifest.Load(t.Context(), contents{"a": text}.folder(t))
		if err != nil {
			return nil, err
		}
		return docs[0], nil
	}
	spec := testdata(t, "kilns.yaml")

	doc, err := load("format: openapi, use: routes, paths: ['/kilns/{name}*']", spec)
	require.NoError(t, err)
	assert.Equal(t, []string{"PUT /kilns/{id}"}, routes(doc))
	assert.Nil(t, doc.Paths.Value("/kilns/{id}").Put.RequestBody)
	assert.Empty(t, doc.Components.Schemas)
	assert.True(t, doc.Unknown.Has(Bodies))

	doc, err = load("format: openapi, use: routes",
		strings.Replace(spec, "items: {type: string}", "items: {$ref: '#/components/schemas/Shelf'}", 1))
	require.NoError(t, err)
	assert.Equal(t, []string{"Shelf"}, slices.Collect(maps.Keys(doc.Components.Schemas)))

	doc, err = load("format: openapi, use: models", spec)
	require.NoError(t, err)
	assert.Empty(t, routes(doc))
	assert.Len(t, doc.Components.Schemas, 2)
	assert.True(t, doc.Unknown.Has(Routes))

	_, err = load("format: openapi", withSchemas("A: {}"))
	require.ErrorContains(t, err, "it has no paths")
	_, err = load("format: openapi, paths: [/ovens]", spec)
	require.ErrorContains(t, err, "none of its routes")
	_, err = load("format: crd", spec)
	assert.ErrorContains(t, err, "its format is openapi")
}
