package specsync_test

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/generate"
	"github.com/computekit/computekit/internal/specctl/specsync"
)

const module = "github.com/computekit/computekit"

// runtimePackages holds the types of all that generated code imports.
var runtimePackages = sync.OnceValues(func() (importer, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes},
		"context", "encoding/json", "io", "iter", "log/slog", "strconv", "time", module+"/pkg/sdk",
		module+"/internal/client/codec", module+"/internal/client/paging", module+"/internal/client/socket",
		module+"/internal/client/stream", module+"/internal/client/transport")
	known := importer{}
	for _, pkg := range loaded {
		known[pkg.PkgPath] = pkg.Types
	}
	return known, err
})

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) {
	if i[path] == nil {
		return nil, fmt.Errorf("%s was not loaded", path)
	}
	return i[path], nil
}

func typeCheck(path string, files generate.Files, more ...*types.Package) (*types.Package, error) {
	runtime, err := runtimePackages()
	if err != nil {
		return nil, err
	}
	imports := maps.Clone(runtime)
	for _, pkg := range more {
		imports[pkg.Path()] = pkg
	}
	positions := token.NewFileSet()
	var parsed []*ast.File
	for name, source := range files {
		file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		parsed = append(parsed, file)
	}
	return (&types.Config{Importer: imports}).Check(path, positions, parsed, nil)
}

// client generates a spec's package in memory and type-checks it.
func client(t *testing.T, spec []byte) *types.Package {
	t.Helper()
	files, err := generate.Source(os.DirFS(testenv.Root(t)), "paasta", spec) // any API's configuration will do
	require.NoError(t, err)
	pkg, err := typeCheck(module+"/gen/api", files)
	require.NoError(t, err)
	return pkg
}

// programFor writes a program that uses every exported name of pkg: each constant, field, function and method, at its
// exact type.
func programFor(pkg *types.Package) generate.Files {
	var imports, body strings.Builder
	names := map[string]string{}
	qualifier := func(other *types.Package) string {
		if names[other.Path()] == "" {
			names[other.Path()] = fmt.Sprintf("p%d", len(names))
			fmt.Fprintf(&imports, "import %s %q\n", names[other.Path()], other.Path())
		}
		return names[other.Path()]
	}
	use := func(object types.Object, expression string) {
		if object.Exported() {
			fmt.Fprintf(&body, "var _ *%s = new(%s)\n", types.TypeString(object.Type(), qualifier), expression)
		}
	}
	for _, name := range pkg.Scope().Names() {
		object, qualified := pkg.Scope().Lookup(name), qualifier(pkg)+"."+name
		if _, isType := object.(*types.TypeName); !isType || !object.Exported() {
			use(object, qualified)
			continue
		}
		fmt.Fprintf(&body, "var _ %s\n", qualified)
		if structure, ok := object.Type().Underlying().(*types.Struct); ok {
			for field := range structure.Fields() {
				use(field, qualified+"{}."+field.Name())
			}
		} else {
			fmt.Fprintf(&body, "var _ = %s(*new(%s))\n", qualified, types.TypeString(object.Type().Underlying(), qualifier))
		}
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			// An alias has those of another package, which vary with Go's version.
			// UnmarshalJSON is there for encoding/json, and only while a field's spelling on the wire needs it.
			if method.Obj().Pkg() == pkg && method.Obj().Name() != "UnmarshalJSON" {
				use(method.Obj(), "new("+qualified+")."+method.Obj().Name())
			}
		}
	}
	return generate.Files{"program.go": []byte("package program\n" + imports.String() + body.String())}
}

// history is a spec that follows upstream from one release to the next.
type history struct {
	spec   []byte
	client *types.Package
}

// follow syncs the spec and checks sync's promises: nothing is left over, and a program written against
// the client before compiles against the client after.
func (h *history) follow(t *testing.T, reference *drift.Reference) *specsync.Result {
	t.Helper()
	if h.client == nil && h.spec != nil {
		h.client = client(t, h.spec)
	}
	result := mustSync(t, string(h.spec), reference)
	assert.Empty(t, locations(result.Undecided))

	after := client(t, result.Text)
	if h.client != nil {
		_, err := typeCheck("program", programFor(h.client), after)
		require.NoError(t, err)
	}
	h.spec, h.client = result.Text, after
	return result
}

func (h *history) assertIdempotent(t *testing.T, reference *drift.Reference) {
	t.Helper()
	again := mustSync(t, string(h.spec), reference)
	assert.Empty(t, locations(again.Absorbed))
	assert.True(t, bytes.Equal(h.spec, again.Text), "a second run changed the spec")
}

func locations(changes []drift.Change) (list []string) {
	for _, change := range changes {
		list = append(list, string(change.Kind)+" "+change.Location)
	}
	return list
}

func TestTheProgramNoticesABreak(t *testing.T) {
	program := programFor(client(t, []byte(ourShop)))
	for name, edits := range map[string][]string{
		"retyped field":  {"total: {type: number", "total: {type: integer"},
		"renamed method": {"Orders.Cancel", "Orders.Drop"},
		"first parameter": {"      summary: Cancels an order.\n",
			"      summary: Cancels an order.\n      parameters: [{name: Why, in: query, schema: {type: string}}]\n"},
		"lost constant": {"[open, done]", "[open]", "[Open, Done]", "[Open]"},
	} {
		_, err := typeCheck("program", program, client(t, []byte(edited(t, ourShop, edits...))))
		assert.Error(t, err, name)
	}
}
