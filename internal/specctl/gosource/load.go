// Package gosource type-checks Go packages for the tools that read code. It works from source and compiles
// nothing, so it is as quick with an empty build cache as with a full one.
package gosource

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"

	"golang.org/x/tools/go/packages"
)

// Module is computekit's module path.
const Module = "github.com/computekit/computekit"

const maxErrors = 10

// Program is some packages and all that they import.
type Program struct {
	// Roots are the packages that the patterns name.
	Roots []*packages.Package
	// Near are computekit's packages and those that import one, however indirectly. They are checked in full.
	Near []*packages.Package
	// Far are the others, which are loaded without the bodies of their functions.
	Far []*packages.Package
}

// Load loads the packages that patterns name in dir, without their tests. Code that does not compile is an error.
func Load(ctx context.Context, dir string, patterns ...string) (*Program, error) {
	config := &packages.Config{
		Context: ctx,
		Dir:     dir,
		Mode:    packages.NeedName | packages.NeedCompiledGoFiles | packages.NeedImports | packages.NeedDeps,
	}
	outline, err := load(config, patterns)
	if err != nil {
		return nil, err
	}
	// A missing import is an error wherever it is: the missing package may be one that uses computekit.
	if err := firstErrors(append(outline.Near, outline.Far...)); err != nil {
		return nil, err
	}
	needsBodies := map[string]bool{}
	for _, pkg := range outline.Near {
		for _, file := range pkg.CompiledGoFiles {
			needsBodies[file] = true
		}
	}
	config.Mode |= packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	config.ParseFile = func(fset *token.FileSet, name string, source []byte) (*ast.File, error) {
		file, err := parser.ParseFile(fset, name, source, parser.SkipObjectResolution)
		if err == nil && !needsBodies[name] {
			dropBodies(file)
		}
		return file, err
	}
	program, err := load(config, patterns)
	if err != nil {
		return nil, err
	}
	if err := firstErrors(program.Near); err != nil {
		return nil, err
	}
	return program, nil
}

func load(config *packages.Config, patterns []string) (*Program, error) {
	roots, err := packages.Load(config, patterns...)
	if err != nil {
		return nil, fmt.Errorf("loading %s: %w", strings.Join(patterns, " "), err)
	}
	if len(roots) == 0 {
		return nil, fmt.Errorf("%s matches no Go package", strings.Join(patterns, " "))
	}
	program, near := &Program{Roots: roots}, map[*packages.Package]bool{}
	for pkg := range packages.Postorder(roots) {
		near[pkg] = strings.HasPrefix(pkg.PkgPath, Module+"/")
		for _, imported := range pkg.Imports {
			near[pkg] = near[pkg] || near[imported]
		}
		if near[pkg] {
			program.Near = append(program.Near, pkg)
		} else {
			program.Far = append(program.Far, pkg)
		}
	}
	return program, nil
}

func dropBodies(file *ast.File) {
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			function.Body = nil
		}
	}
}

func firstErrors(all []*packages.Package) error {
	var errs []error
	for _, pkg := range all {
		for _, err := range pkg.Errors {
			errs = append(errs, errors.New(strings.TrimPrefix(err.Error(), "-: ")))
		}
	}
	if len(errs) == 0 {
		return nil
	}
	return fmt.Errorf("the Go code does not build:\n%w", errors.Join(errs[:min(len(errs), maxErrors)]...))
}
