// Package compat tells whether the exported Go API of pkg/ and gen/ still offers all that an earlier one did.
//
// An API is a set of lines, one for each fact that a program can rely on, and it is compatible if no line is lost.
// apidiff does not serve here: it misses a changed type argument, such as iter.Seq2[A] to iter.Seq2[B].
package compat

import (
	"context"
	"fmt"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/gosource"
)

// Surface is the sorted lines of each public package, by its path within the module.
type Surface map[string][]string

// Read returns the API of the checkout in dir.
func Read(ctx context.Context, dir string) (Surface, error) {
	var patterns []string
	for _, folder := range []string{"pkg", "gen"} {
		if _, err := os.Stat(filepath.Join(dir, folder)); err == nil {
			patterns = append(patterns, "./"+folder+"/...")
		}
	}
	if len(patterns) == 0 {
		return nil, fmt.Errorf("%s has neither pkg/ nor gen/", dir)
	}
	program, err := gosource.Load(ctx, dir, patterns...)
	if err != nil {
		return nil, err
	}
	surface := Surface{}
	for _, pkg := range program.Roots {
		if isPublic(pkg.Types) && pkg.Name != "main" && len(pkg.Syntax) > 0 {
			surface[strings.TrimPrefix(pkg.PkgPath, gosource.Module+"/")] = describePackage(pkg.Types)
		}
	}
	return surface, nil
}

func isPublic(pkg *types.Package) bool {
	return pkg == nil || !slices.Contains(strings.Split(pkg.Path(), "/"), "internal")
}

// describer collects lines of the form "Name kind details".
type describer struct {
	pkg   *types.Package
	lines []string
}

func (d *describer) add(words ...string) { d.lines = append(d.lines, strings.Join(words, " ")) }

func describePackage(pkg *types.Package) []string {
	d := &describer{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			d.add(name, "const", d.format(object.Type()), "=", object.Val().ExactString())
		case *types.Var:
			d.add(name, "var", d.format(object.Type()))
		case *types.Func:
			d.add(name, d.format(object.Type()))
		case *types.TypeName:
			d.describeType(name, object)
		}
	}
	slices.Sort(d.lines)
	return d.lines
}

func (d *describer) describeType(name string, object *types.TypeName) {
	t := types.Unalias(object.Type())
	named, isNamed := t.(*types.Named)
	// An alias of a type that users cannot name is the only place where that type's members are pinned.
	if object.IsAlias() && (!isNamed || named.Obj().Exported() && isPublic(named.Obj().Pkg())) {
		d.add(name, "type =", d.format(object.Type()))
		return
	}
	kind := "type"
	if isNamed {
		kind += d.formatTypeParams(named.TypeParams())
	}
	switch underlying := t.Underlying().(type) {
	case *types.Struct:
		d.add(name, kind, "struct")
		d.describeFields(name, underlying, map[*types.Struct]bool{})
		if types.Comparable(t) {
			d.add(name, "comparable")
		}
	case *types.Interface:
		d.add(name, kind, "interface"+implementable(underlying))
	default:
		d.add(name, kind, d.format(underlying))
	}
	d.describeMethods(name, t)
}

// implementable lists the methods of an interface that users can implement, since one more would break them.
func implementable(abstract *types.Interface) string {
	var names []string
	for method := range abstract.Methods() {
		if !method.Exported() {
			return ""
		}
		names = append(names, method.Name())
	}
	return " { " + strings.Join(names, ", ") + " }"
}

func (d *describer) describeFields(name string, fields *types.Struct, seen map[*types.Struct]bool) {
	seen[fields] = true
	for field := range fields.Fields() {
		if field.Exported() {
			d.add(name+"."+field.Name(), "field", d.format(field.Type()))
		}
		if !field.Embedded() {
			continue
		}
		t := types.Unalias(field.Type())
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		if promoted, ok := t.Underlying().(*types.Struct); ok && !seen[promoted] {
			d.describeFields(name, promoted, seen)
		}
	}
}

const (
	valueMethod   = "method"
	pointerMethod = "*method"
)

func (d *describer) describeMethods(name string, t types.Type) {
	ofValue := types.NewMethodSet(t)
	all := ofValue
	if !types.IsInterface(t) {
		all = types.NewMethodSet(types.NewPointer(t))
	}
	for selection := range all.Methods() {
		method, kind := selection.Obj(), pointerMethod
		if ofValue.Lookup(method.Pkg(), method.Name()) != nil {
			kind = valueMethod
		}
		if method.Exported() {
			d.add(name+"."+method.Name(), kind, strings.TrimPrefix(d.format(method.Type()), "func"))
		}
	}
}
