package gomodule

import (
	"errors"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// standIns declare the only types from outside a module whose JSON form matters here.
// Having them spares the reader a Go installation and the module's dependencies.
var standIns = map[string]string{
	"time":          "package time; type Time struct{}; type Duration int64",
	"encoding/json": "package json; type RawMessage any",
}

var moduleLine = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)

// loader type-checks the declarations of a module's packages.
type loader struct {
	dir, module string
	files       *token.FileSet
	packages    map[string]*types.Package
	err         error
}

func load(dir string) (*types.Package, error) {
	goMod, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return nil, err
	}
	match := moduleLine.FindSubmatch(goMod)
	if match == nil {
		return nil, errors.New("go.mod has no module line")
	}
	l := &loader{dir: dir, module: string(match[1]), files: token.NewFileSet(), packages: map[string]*types.Package{}}
	pkg, _ := l.Import(l.module)
	return pkg, l.err
}

// Import implements types.Importer. A package from outside the module is empty.
func (l *loader) Import(importPath string) (*types.Package, error) {
	if pkg, ok := l.packages[importPath]; ok {
		return pkg, nil
	}
	pkg := types.NewPackage(importPath, path.Base(importPath))
	l.packages[importPath] = pkg
	files, err := l.parse(importPath)
	if err != nil {
		// The type checker would swallow this error.
		l.err = errors.Join(l.err, err)
		return nil, err
	}
	if len(files) > 0 {
		pkg.SetName(files[0].Name.Name)
	}
	// Every use of an empty package is a type error, and leaves that one type invalid.
	config := &types.Config{Importer: l, IgnoreFuncBodies: true, Error: func(error) {}}
	_ = types.NewChecker(config, l.files, pkg, nil).Files(files)
	return pkg, nil
}

func (l *loader) parse(importPath string) ([]*ast.File, error) {
	if source, ok := standIns[importPath]; ok {
		file, err := parser.ParseFile(l.files, importPath, source, parser.SkipObjectResolution)
		return []*ast.File{file}, err
	}
	subdir, inModule := strings.CutPrefix(importPath+"/", l.module+"/")
	if !inModule {
		return nil, nil
	}
	// One fixed platform gives the same facts on every machine.
	platform := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags}
	listing, err := platform.ImportDir(filepath.Join(l.dir, filepath.FromSlash(subdir)), 0)
	if err != nil {
		return nil, err
	}
	var files []*ast.File
	for _, name := range listing.GoFiles {
		file, err := parser.ParseFile(l.files, filepath.Join(listing.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
