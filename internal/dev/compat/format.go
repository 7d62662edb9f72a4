package compat

import (
	"fmt"
	"go/types"
	"iter"
	"strings"

	"github.com/computekit/computekit/internal/specctl/gosource"
)

// format writes a type without the names of its parameters and type parameters, which no caller depends on.
func (d *describer) format(t types.Type) string {
	switch t := t.(type) {
	case *types.Pointer:
		return "*" + d.format(t.Elem())
	case *types.Slice:
		return "[]" + d.format(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), d.format(t.Elem()))
	case *types.Map:
		return "map[" + d.format(t.Key()) + "]" + d.format(t.Elem())
	case *types.TypeParam:
		return fmt.Sprintf("$%d", t.Index())
	case *types.Signature:
		return d.formatSignature(t)
	case *types.Named:
		return d.formatName(t.Obj(), t.TypeArgs())
	case *types.Alias:
		// RawMessage is an alias from Go 1.27 on, and the list must not depend on the toolchain.
		if pkg := t.Obj().Pkg(); pkg != nil && pkg.Path() == "encoding/json" {
			return d.formatName(t.Obj(), t.TypeArgs())
		}
		// An alias is the type that it stands for, unless that has no public name.
		if named, ok := types.Unalias(t).(*types.Named); !ok || named.Obj().Exported() && isPublic(named.Obj().Pkg()) {
			return d.format(t.Rhs())
		}
		return d.formatName(t.Obj(), t.TypeArgs())
	case *types.Interface:
		if t.Empty() {
			return "any"
		}
	}
	return types.TypeString(t, d.qualifier)
}

// qualifier names other modules' packages in full, since encoding/json and another json are not the same.
func (d *describer) qualifier(pkg *types.Package) string {
	switch {
	case pkg == nil || pkg == d.pkg:
		return ""
	case strings.HasPrefix(pkg.Path(), gosource.Module+"/"):
		return pkg.Name()
	}
	return pkg.Path()
}

func (d *describer) formatName(object *types.TypeName, arguments *types.TypeList) string {
	name := strings.TrimPrefix(d.qualifier(object.Pkg())+"."+object.Name(), ".")
	return name + bracketed(formatEach(d, arguments.Types(), func(t types.Type) types.Type { return t }))
}

func (d *describer) formatTypeParams(params *types.TypeParamList) string {
	return bracketed(formatEach(d, params.TypeParams(), (*types.TypeParam).Constraint))
}

func bracketed(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return "[" + strings.Join(list, ", ") + "]"
}

func (d *describer) formatSignature(signature *types.Signature) string {
	params := formatEach(d, signature.Params().Variables(), (*types.Var).Type)
	results := formatEach(d, signature.Results().Variables(), (*types.Var).Type)
	if signature.Variadic() {
		params[len(params)-1] = "..." + strings.TrimPrefix(params[len(params)-1], "[]")
	}
	text := "func" + d.formatTypeParams(signature.TypeParams()) + "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}

func formatEach[T any](d *describer, items iter.Seq[T], typeOf func(T) types.Type) (formatted []string) {
	for item := range items {
		formatted = append(formatted, d.format(typeOf(item)))
	}
	return formatted
}
