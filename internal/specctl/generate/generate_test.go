package generate_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/generate"
	"github.com/computekit/computekit/specs"
)

var update = flag.Bool("update", false, "rewrite testdata/sampleapi")

// checkout is a temporary project with our templates.
type checkout struct {
	t    *testing.T
	root string
}

func newCheckout(t *testing.T) checkout {
	c := checkout{t, t.TempDir()}
	require.NoError(t, os.CopyFS(filepath.Join(c.root, "oapi-config"), os.DirFS("../../../oapi-config")))
	c.addAPI("sample", sample(t))
	return c
}

func sample(t *testing.T) string {
	data, err := os.ReadFile("testdata/sample.yaml")
	require.NoError(t, err)
	return string(data)
}

func (c checkout) addAPI(api, spec string) {
	c.write("specs/"+api+"/openapi.yaml", spec)
	c.write("oapi-config/"+api+".yaml", strings.ReplaceAll(c.files("oapi-config")["nomad.yaml"], "nomad", api))
}

func (c checkout) write(file, content string) {
	require.NoError(c.t, os.MkdirAll(filepath.Dir(filepath.Join(c.root, file)), 0o755))
	require.NoError(c.t, os.WriteFile(filepath.Join(c.root, file), []byte(content), 0o644))
}

func (c checkout) files(dir string) map[string]string {
	return readTree(c.t, filepath.Join(c.root, dir))
}

func readTree(t *testing.T, dir string) map[string]string {
	files, tree := map[string]string{}, os.DirFS(dir)
	require.NoError(t, fs.WalkDir(tree, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(tree, file)
		files[file] = string(data)
		return err
	}))
	return files
}

func (c checkout) generate(apis ...string) *generate.Changes {
	changes, err := generate.Plan(c.root, apis...)
	require.NoError(c.t, err)
	require.NoError(c.t, changes.Apply())
	return changes
}

func TestSampleIsAsCommitted(t *testing.T) {
	c := newCheckout(t)
	c.generate()
	if *update {
		require.NoError(t, os.RemoveAll("testdata/sampleapi"))
		require.NoError(t, os.CopyFS("testdata/sampleapi", os.DirFS(filepath.Join(c.root, "gen/sampleapi"))))
	}
	assert.Equal(t, readTree(t, "testdata/sampleapi"), c.files("gen/sampleapi"), "if this is intended, run make golden")
}

func TestOnlyWhatChangedIsWritten(t *testing.T) {
	c := newCheckout(t)
	c.generate()
	assert.Empty(t, c.generate().Written())

	untouched, longAgo := filepath.Join(c.root, "gen/sampleapi/files.go"), time.Unix(1e9, 0)
	require.NoError(t, os.Chtimes(untouched, longAgo, longAgo))
	c.addAPI("sample", strings.Replace(sample(t), "Returns one job.", "Fetches one job.", 1))
	assert.Equal(t, []string{"gen/sampleapi/jobs.go"}, c.generate().Written())
	info, err := os.Stat(untouched)
	require.NoError(t, err)
	assert.True(t, info.ModTime().Equal(longAgo))
}

func TestStaleFilesGoAndOthersStay(t *testing.T) {
	c := newCheckout(t)
	c.addAPI("other", sample(t))
	c.generate()
	c.write("gen/sampleapi/own_test.go", "package sampleapi\n")
	c.addAPI("sample", strings.ReplaceAll(sample(t), "Files.", "Blobs."))
	require.NoError(t, os.RemoveAll(filepath.Join(c.root, "specs/other")))

	assert.Equal(t, []string{"gen/sampleapi/files.go"}, c.generate("sample").Removed())
	c.generate()
	assert.NoDirExists(t, filepath.Join(c.root, "gen/otherapi"))
	assert.FileExists(t, filepath.Join(c.root, "gen/sampleapi/own_test.go"))
}

func TestAFaultAnywhereStopsEverything(t *testing.T) {
	for _, fault := range []struct{ file, old, new, want string }{
		{"specs/zeta/openapi.yaml", "x-safety: read", "", "specs/zeta/openapi.yaml:16: paths./v1/jobs.get: needs x-safety"},
		{"specs/zeta/openapi.yaml", "Files.Open", "JOBS.Open",
			"the service JOBS needs the file jobs.go, which holds the service Jobs"},
		{"specs/zeta/openapi.yaml", "Files.Open", "Doc.Open", "the service Doc needs the file doc.go"},
		{"oapi-config/zeta.yaml", "output: gen/zetaapi", "output: pkg/sdk",
			"oapi-config/zeta.yaml: needs package: zetaapi and output: gen/zetaapi"},
		{"oapi-config/zeta.yaml", "skip-prune", "skip-plum", "field skip-plum not found"},
		{"oapi-config/zeta.yaml", "skip-prune: true", "user-templates: {method.tmpl: absent.tmpl}", "absent.tmpl"},
		{"oapi-config/templates/method.tmpl", "func (s", "func ((s", "the templates wrote invalid Go for disks.go"},
		{"gen/zetaapi/jobs.go", "Code generated", "Written", `gen/zetaapi/jobs.go has no "Code generated" header`},
	} {
		t.Run(fault.want, func(t *testing.T) {
			c := newCheckout(t)
			c.addAPI("zeta", sample(t))
			c.generate()
			c.addAPI("sample", strings.Replace(sample(t), "Returns one job.", "Fetches one job.", 1))
			c.write(fault.file, strings.Replace(c.files(".")[fault.file], fault.old, fault.new, 1))
			before := c.files("gen")

			_, err := generate.Plan(c.root)
			require.ErrorContains(t, err, fault.want)
			assert.Equal(t, before, c.files("gen"))
		})
	}
}

func TestAMissingConfigSaysWhatToDo(t *testing.T) {
	c := newCheckout(t)
	c.write("specs/sixth/openapi.yaml", sample(t))
	_, err := generate.Plan(c.root)
	assert.ErrorContains(t, err, "oapi-config/sixth.yaml is missing; copy another API's")
}

const proseSpec = `
openapi: 3.0.3
x-format-version: 1
info: {title: TEXT, version: "1", description: TEXT}
tags: [{name: Jobs, description: TEXT}]
paths:
  /jobs/{id}:
    get:
      operationId: Jobs.Get
      summary: Gets.
      description: TEXT
      x-safety: read
      x-edition: TEXT
      deprecated: true
      x-deprecated-reason: TEXT
      parameters: [{name: id, in: path, required: true, description: TEXT, schema: {type: string}}]
      responses: {"204": {description: TEXT}}
components:
  schemas:
    State: {type: string, enum: [TEXT], x-enum-varnames: [Odd]}
    Job:
      type: object
      description: TEXT
      x-upstream-name: TEXT
      properties:
        Role: {type: string, description: TEXT, enum: [TEXT], default: TEXT, x-send-default: true}
`

func TestTextFromASpecStaysText(t *testing.T) {
	root := os.DirFS(newCheckout(t).root)
	outline := func(text string) (declared []string) {
		files, err := generate.Source(root, "sample",
			[]byte(strings.ReplaceAll(proseSpec, "TEXT", strconv.QuoteToASCII(text))))
		require.NoError(t, err, "%q", text)
		var literals []string
		for _, name := range slices.Sorted(maps.Keys(files)) {
			file, err := parser.ParseFile(token.NewFileSet(), name, files[name], parser.ParseComments)
			require.NoError(t, err)
			assert.NotRegexp(t, `(?m)^\s*//(\w|\s*\+build)|\x{202e}`, string(files[name]), "%q", text)
			for n := range ast.Preorder(file) {
				switch n := n.(type) {
				case *ast.Ident:
					declared = append(declared, n.Name)
				case *ast.BasicLit:
					value, _ := strconv.Unquote(n.Value)
					literals = append(literals, value, "default="+reflect.StructTag(value).Get("default"))
				}
			}
		}
		assert.Subset(t, literals, []string{text, "default=" + text})
		return declared
	}
	plain := outline("Plain.")
	for _, text := range []string{
		"a\nfunc init() { panic(1) }", "a\rvar X int", "*/ var X int /*", "a` + `b", `a" json:"b`, "back\\slash",
		"\n//go:generate false\n", "+build ignore", "a\n\n+build ignore", "\n//computekit:file x.go\n",
		"{{.}}", "nul\x00 bom\ufeff rtl\u202e",
	} {
		assert.Equal(t, plain, outline(text), "%q", text)
	}
}

func TestAModelGoesWithItsClosestUse(t *testing.T) {
	spec := "openapi: 3.0.3\nx-format-version: 1\ninfo: {title: T, version: '1'}\npaths:\n"
	for _, op := range []string{
		"Snapshots.Get Snapshot", "Events.A Policy", "Events.B Policy", "Policies.Get Policy", "VMs.Get Reply",
	} {
		id, result, _ := strings.Cut(op, " ")
		spec += fmt.Sprintf("  /%s: {get: {operationId: %[1]s, summary: Gets., x-safety: read, "+
			"responses: {200: {description: OK, content: {application/json: {schema: @%s}}}}}}\n", id, result)
	}
	spec += `components:
  schemas:
    Snapshot: {type: object, properties: {Of: @Machine}}
    Reply: {type: object, x-envelope: true, properties: {VM: @Machine}}
    Machine: {type: object, properties: {Disk: @Disk}}
    Disk: {type: object}
    Policy: {type: object}
`
	spec = regexp.MustCompile(`@(\w+)`).ReplaceAllString(spec, `{$$ref: "#/components/schemas/$1"}`)
	files, err := generate.Source(os.DirFS(newCheckout(t).root), "sample", []byte(spec))
	require.NoError(t, err)
	for model, topic := range map[string]string{
		"Snapshot": "snapshots", "Machine": "vms", "Disk": "vms", "Policy": "policies",
	} {
		assert.Contains(t, string(files[topic+"_models.go"]), "type "+model+" struct")
	}
}

func TestALargeTopicIsSpreadOverFiles(t *testing.T) {
	spec := sample(t)
	for i := range 200 {
		spec += fmt.Sprintf("    Big%d: {type: object, x-topic: windows, properties: {A: {type: string}}}\n", i)
	}
	files, err := generate.Source(os.DirFS(newCheckout(t).root), "sample", []byte(spec))
	require.NoError(t, err)
	types := 0
	for name, source := range files {
		assert.Less(t, strings.Count(string(source), "\n"), 1300, name)
		types += strings.Count(string(source), "\ntype Big")
	}
	assert.Equal(t, 200, types)
	assert.Contains(t, files, "windows_models2.go")

	numbered, err := filepath.Glob("../../../gen/*/*_models[0-9]*.go")
	require.NoError(t, err)
	assert.Empty(t, numbered, "in our own specs, divide a large topic with x-topic")
}

func BenchmarkLargestAPI(b *testing.B) {
	data, err := specs.Files.ReadFile("lightning/openapi.yaml")
	require.NoError(b, err)
	for b.Loop() {
		_, err := generate.Source(os.DirFS("../../.."), "lightning", data)
		require.NoError(b, err)
	}
}
