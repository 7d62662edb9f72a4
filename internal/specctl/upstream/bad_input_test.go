package upstream

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func aliasBomb() string {
	text := "openapi: 3.0.0\nx-0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		text += fmt.Sprintf("x-%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return text
}

func aliasTower() string {
	text := "x-0: &a0 []\n"
	for i := 1; i < 2*maxDepth; i++ {
		text += fmt.Sprintf("x-%d: &a%d [*a%d]\n", i, i, i-1)
	}
	return text
}

// referenceBomb uses one large path again and again.
func referenceBomb() string {
	var text strings.Builder
	text.WriteString("openapi: 3.0.0\nx-path: {x-filler: [" + strings.Repeat("1,", 10_000) + "]}\npaths:\n")
	for i := range 300 {
		fmt.Fprintf(&text, "  /%d: {$ref: '#/x-path'}\n", i)
	}
	return text.String()
}

func withSchemas(schemas string) string {
	return "openapi: 3.0.0\ncomponents: {schemas: {" + schemas + "}}"
}

func TestBadDocumentsNameTheCause(t *testing.T) {
	swagger, spec, crd := testdata(t, "kilns.swagger.json"), testdata(t, "kilns.yaml"), testdata(t, "kilns.crd.yaml")
	deepEnum := strings.Repeat("{items: ", 190) + "{enum: [" +
		strings.Repeat("1,", 110_000) + "]}" + strings.Repeat("}", 190)
	textBomb := "a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 1000) + "]"
	for name, c := range map[string]struct{ text, cause string }{
		"empty":              {"", "empty"},
		"only a comment":     {"\ufeff# nothing\n---\n", "empty"},
		"HTML":               {"\n<!DOCTYPE html>\n<html><body>Sign in</body></html>", "HTML page"},
		"HTML after comment": {"<!-- proxy --><html>", "HTML page"},
		"LFS pointer":        {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
		"binary":             {"\x89PNG\r\n\x1a\n\x00\x00", "binary"},
		"plain text":         {"404: Not Found", "not an API description"},
		"a list":             {"[1]", "not an API description"},
		"two documents":      {spec + "---\n" + spec, "2 documents"},
		"newer OpenAPI":      {"openapi: 4.0.0", `"4.0.0" is not supported`},
		"older Swagger":      {"swagger: '1.2'", `"1.2" of Swagger`},
		"cut JSON":           {swagger[:len(swagger)/2], "cut short"},
		"broken JSON":        {"{\n\"a\": 1,\n}", "no comma after the last item"},
		"JSON comment":       {"// Mine.\n{}", "JSON line 1"},
		"tab":                {"a:\n\tb: 1", "line 2 is indented with a tab"},
		"no-break space":     {"a:\u00a01\nb: 2", "line 1 has a no-break space"},
		"Markdown fence":     {"```yaml\na: 1\n```", "Markdown fence"},
		"cut in a string":    {before(spec, "/schemas/Kiln"), "cut short"},
		"cut before schemas": {before(spec, "components:"), "cut short"},
		"cut after a key":    {before(spec, " {$ref: \"#/components/schemas/Shelf"), "cut short"},
		"cut before paths":   {before(spec, "paths:"), "cut short"},
		"cut CRD":            {before(crd, "      served: true"), "cut short"},
		"cut gzip":           {gzipped(t, spec)[:100], "cut short"},
		"repeated key":       {withSchemas("A: {type: string, type: integer}"), `line 2: the key "type" appears twice`},
		"repeated JSON key":  {`{"paths": {}, "paths": []}`, "appears twice"},
		"wrong type":         {withSchemas("A: {type: text}"), `#/components/schemas/A/type: expected a type, found "text"`},
		"wrong shape":        {withSchemas("A: {enum: {}}"), "A/enum: expected a list, found a mapping"},
		"wrong method":       {"openapi: 3.0.0\npaths: {/a: {gte: {}}}", "#/paths/~1a/gte: expected an HTTP method"},
		"wrong status":       {"openapi: 3.0.0\npaths: {/a: {get: {responses: {ok: {}}}}}", "expected a status code"},
		"line break in name": {withSchemas(`"A\n::error": 1`), `A\n::error`},
		"reference loop":     {withSchemas("A: {$ref: '#/components/schemas/A'}"), "loop"},
		"allOf loop":         {withSchemas("A: {allOf: [{$ref: '#/components/schemas/A'}]}"), "composed of itself"},
		"alias loop":         {"a: &a [*a]", "inside its own anchor"},
		"alias bomb":         {aliasBomb(), "aliases expand"},
		"aliased text bomb":  {textBomb, "aliases expand"},
		"alias tower":        {aliasTower(), "200 levels"},
		"reference bomb":     {referenceBomb(), "references expand"},
		"much at a depth":    {withSchemas("A: " + deepEnum), "values times their levels"},
		"deep JSON":          {strings.Repeat("[", 100_000), "200 levels"},
		"deep YAML":          {"a: " + strings.Repeat("[", 100_000), "200 levels"},
		"many YAML values":   {"a: [" + strings.Repeat("1,", maxValues) + "]", "2000000 values"},
		"too large":          {strings.Repeat(" ", maxDocumentBytes+1), "32 MiB"},
		"gzip bomb":          {gzipped(t, strings.Repeat(" ", maxDocumentBytes+1)), "32 MiB"},
		"no CRD":             {"apiVersion: v1\nkind: Pod", "none of its Kubernetes objects"},
		"CRD twice":          {crd + "---\n" + crd, "defined twice"},
		"bad route table":    {"method\tpath\nGET /kilns", "line 2"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := readData(t.Context(), []byte(c.text), fsOrigin(nil, "spec"))
			assert.ErrorContains(t, err, c.cause)
		})
	}
}

func TestBadArchivesNameTheCause(t *testing.T) {
	declaring := func(name string, size int64) string {
		var out bytes.Buffer
		require.NoError(t, tar.NewWriter(&out).WriteHeader(&tar.Header{Name: name, Size: size}))
		return out.String()
	}
	var lying bytes.Buffer
	archive := zip.NewWriter(&lying)
	entry, err := archive.CreateRaw(&zip.FileHeader{Name: "a.yaml", CompressedSize64: 1000, UncompressedSize64: 1})
	require.NoError(t, err)
	_, err = entry.Write(make([]byte, 1000))
	require.NoError(t, err)
	require.NoError(t, archive.Close())

	crds := contents{"a.yaml": testdata(t, "kilns.crd.yaml")}
	whole := crds.tar(t)
	for name, c := range map[string]struct{ data, cause string }{
		"parent in tar":      {contents{"a/../../b.py": ""}.tar(t), "leads outside"},
		"absolute in tar":    {contents{"/b.py": ""}.tar(t), "leads outside"},
		"parent in zip":      {contents{`..\b.py`: ""}.zip(t), "leads outside"},
		"one name twice":     {contents{"a.py": "", "./a.py": ""}.tar(t), "appears twice"},
		"huge source":        {declaring("a.py", maxDocumentBytes+1), "32 MiB"},
		"huge other file":    {declaring("a.bin", 1<<40), "512 MiB"},
		"size is a lie":      {lying.String(), "damaged"},
		"cut zip":            {crds.zip(t)[:200], "cut short"},
		"cut tar.gz":         {gzipped(t, whole)[:450], "cut short"},
		"cut between files":  {whole[:len(whole)-1024], "cut short"},
		"nothing to be read": {contents{"README.md": "Hello."}.zip(t), "found no generated Python client"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := loadText(t, c.data)
			assert.ErrorContains(t, err, c.cause)
		})
	}
}

var splitSpec = contents{
	"api/spec.yaml": "openapi: 3.0.0\npaths: {/kilns: {$ref: 'parts/the%20paths.yaml#/~1kilns'}}\n" +
		"components: {schemas: {Kiln: {$ref: parts/oven.json}}}",
	"api/parts/the paths.yaml": "\ufeff/kilns: {get: {responses: {200: {content: " +
		"{application/json: {schema: {$ref: ./oven.json}}}}}}}",
	"api/parts/oven.json": `{"properties": {"next": {"$ref": "../spec.yaml#/components/schemas/Kiln"}, ` +
		`"shelf": {"$ref": "#/$defs/Shelf"}}, "$defs": {"Shelf": {"type": "integer"}}}`,
}

func TestNeighbouringFilesGiveTheSameView(t *testing.T) {
	want := mustLoadText(t, `
openapi: 3.0.0
paths: {/kilns: {get: {responses: {200: {content: {application/json: {schema: {$ref: "#/components/schemas/Kiln"}}}}}}}}
components:
  schemas:
    Kiln: {properties: {next: {$ref: "#/components/schemas/Kiln"}, shelf: {$ref: "#/components/schemas/Shelf"}}}
    Shelf: {type: integer}`)
	server := newHost(t, splitSpec)
	server.Handle("/moved", http.RedirectHandler("/api/spec.yaml", http.StatusFound))
	for _, location := range []string{
		filepath.Join(splitSpec.folder(t), "api/spec.yaml"), server.URL + "/api/spec.yaml", server.URL + "/moved",
	} {
		assert.JSONEq(t, asJSON(t, want.T), asJSON(t, mustLoad(t, location).T), location)
	}
}

func referringTo(target string) string { return withSchemas(fmt.Sprintf("A: {$ref: %q}", target)) }

func TestLocalDocumentStaysInItsFolder(t *testing.T) {
	other := newHost(t, contents{"a.yaml": "type: string"})
	dir := contents{"private.yaml": "type: string", "api/spec.yaml": ""}.folder(t)
	private, spec := filepath.Join(dir, "private.yaml"), filepath.Join(dir, "api", "spec.yaml")
	require.NoError(t, os.Symlink(private, filepath.Join(dir, "api", "link.yaml")))
	for target, cause := range map[string]string{
		"../private.yaml":     "outside the document's folder",
		"%2e%2e/private.yaml": "outside the document's folder",
		private:               "outside the document's folder",
		"file://" + private:   "not to a URL",
		other.URL + "/a.yaml": "not to a URL",
		"link.yaml":           "escapes",
		".":                   "not a regular file",
	} {
		require.NoError(t, writeFile(spec, []byte(referringTo(target))))
		_, err := Load(t.Context(), spec)
		assert.ErrorContains(t, err, cause, target)
	}
	assert.Empty(t, other.requests())
}

func TestRemoteDocumentStaysOnItsHost(t *testing.T) {
	other := newHost(t, contents{"a.yaml": "type: string"})
	private := filepath.Join(contents{"private.yaml": "type: string"}.folder(t), "private.yaml")
	server := newHost(t, contents{})
	server.Handle("/away", http.RedirectHandler(other.URL+"/a.yaml", http.StatusFound))
	server.Handle("/round", http.RedirectHandler("/round", http.StatusFound))
	for target, cause := range map[string]string{
		other.URL + "/a.yaml":                              "only to its own host",
		strings.TrimPrefix(other.URL, "http:") + "/a.yaml": "only to its own host",
		"file://" + private:                                "only to its own host",
		private:                                            "404",
		"away":                                             "redirected to another host",
		"round":                                            "too many redirects",
	} {
		server.set("spec.yaml", referringTo(target))
		_, err := Load(t.Context(), server.URL+"/spec.yaml")
		assert.ErrorContains(t, err, cause, target)
	}
	assert.Empty(t, other.requests())
}

func TestDownloadFaults(t *testing.T) {
	server := newHost(t, contents{})
	server.HandleFunc("/length/{n}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", r.PathValue("n"))
		fmt.Fprint(w, "openapi")
	})
	_, err := Load(t.Context(), server.URL+"/length/100")
	require.ErrorContains(t, err, "cut short")
	_, err = Load(t.Context(), server.URL+"/length/999999999")
	require.ErrorContains(t, err, "128 MiB")

	_, err = Load(t.Context(), strings.Replace(server.URL, "//", "//me:hunter2@", 1)+"/missing?token=hunter2")
	assert.EqualError(t, err, server.URL+"/missing: the server answered 404 Not Found")
}
