package models

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
)

const module = "github.com/computekit/computekit/"

// exported is empty in an ordinary build, since reflection cannot list a package's types.
// TestExportedTypes runs itself again with a file that fills it.
var exported []reflect.Type

func TestExportedTypes(t *testing.T) {
	if exported == nil {
		rerunWith(t, listTypes(t))
		return
	}
	t.Run("RoundTrip", checkRoundTrip)
	t.Run("UnmarshalJSONOnlyWhereNeeded", checkUnmarshalJSON)
	t.Run("Cmp", checkCmp)
	t.Run("ShortcutsChangeNothing", checkShortcuts)
	t.Run("SecretsAreRedacted", checkSecrets)
	t.Run("CredentialsAreSecrets", checkCredentialFields)
}

func rerunWith(t *testing.T, source string) {
	dir := t.TempDir()
	list, overlay := filepath.Join(dir, "list.go"), filepath.Join(dir, "overlay.json")
	replacement, err := json.Marshal(map[string]any{"Replace": map[string]string{"list_test.go": list}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(list, []byte(source), 0o600))
	require.NoError(t, os.WriteFile(overlay, replacement, 0o600))

	output, err := exec.CommandContext(t.Context(),
		"go", "test", "-overlay", overlay, "-vet=off", "-v", "-run", "^"+t.Name()+"$", ".").CombinedOutput()
	t.Logf("%s", output)
	require.NoError(t, err)
}

// listTypes returns a Go file that puts every exported type of the public packages into exported.
func listTypes(t *testing.T) string {
	var imports, types strings.Builder
	aliases := map[string]string{}
	visit := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata" || entry.Name() == "internal":
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, typeName := range exportedTypes(file) {
			dir := path.Dir(name)
			if aliases[dir] == "" {
				aliases[dir] = fmt.Sprint("p", len(aliases))
				fmt.Fprintf(&imports, "import %s %q\n", aliases[dir], module+dir)
			}
			fmt.Fprintf(&types, "(*%s.%s)(nil),\n", aliases[dir], typeName)
		}
		return nil
	}
	for _, root := range []string{"gen", "pkg"} {
		require.NoError(t, fs.WalkDir(os.DirFS("../.."), root, visit))
	}
	return fmt.Sprintf(`package models
		import "reflect"
		%s
		var pointers = []any{%s}
		func init() {
			for _, pointer := range pointers {
				exported = append(exported, reflect.TypeOf(pointer).Elem())
			}
		}`, &imports, &types)
}

// exportedTypes names a file's concrete types. A generic one gets a type with a secret for each parameter.
func exportedTypes(file *ast.File) (names []string) {
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok || group.Tok != token.TYPE {
			continue
		}
		for _, spec := range group.Specs {
			spec := spec.(*ast.TypeSpec)
			if _, abstract := spec.Type.(*ast.InterfaceType); abstract || !spec.Name.IsExported() {
				continue
			}
			name := spec.Name.Name
			if count := spec.TypeParams.NumFields(); count > 0 {
				name += "[" + strings.Repeat("typeArgument,", count) + "]"
			}
			names = append(names, name)
		}
	}
	return names
}

// each calls check for the types that want accepts, which must be at least atLeast.
func each(t *testing.T, atLeast int, want func(reflect.Type) bool, check func(reflect.Type)) {
	count := 0
	for _, typ := range exported {
		if want(typ) {
			count++
			check(typ)
		}
	}
	require.GreaterOrEqual(t, count, atLeast)
	t.Logf("%d types", count)
}

func isGenerated(t reflect.Type) bool { return strings.HasPrefix(t.PkgPath(), module+"gen/") }

func isFake(t reflect.Type) bool { return strings.HasSuffix(t.PkgPath(), "test") }

func isModel(t reflect.Type) bool {
	if !isGenerated(t) || t.Kind() != reflect.Struct {
		return false
	}
	extra, ok := t.FieldByName("Extra")
	return ok && extra.Type == extraType
}

// isData reports whether t is a model, parameters, or a request or result: a struct whose fields are
// all exported. Clients, fakes and errors are not.
func isData(t reflect.Type) bool {
	if t.Kind() != reflect.Struct || isFake(t) || reflect.PointerTo(t).Implements(reflect.TypeFor[error]()) {
		return false
	}
	for field := range t.Fields() {
		isSettings := leafOf(field.Type) == reflect.TypeFor[sdk.Option]() // as in a client; options are functions
		if isSettings || !field.IsExported() && field.Name != "_" {
			return false
		}
	}
	return t.NumField() > 0
}
