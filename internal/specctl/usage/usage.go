// Package usage finds the operations that a Go module can reach.
//
// It follows references from the module's own declarations: calls, method values, package variables, and through
// computekit's workflows and any library in between. A method of an interface leads to the types that implement it,
// but only to those whose values the reached code passes around. A call graph from x/tools would be coarser here:
// once a client is stored in an interface, it counts every exported method as callable by reflection.
//
// It does not see tests, files that build tags exclude, methods called by reflection, or routes given to Client.Do.
package usage

import (
	"context"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/gosource"
)

// Operations returns, for each API, the sorted ids of the operations that the packages in dir that match patterns
// can reach. It reads the version of computekit that those packages are built with.
func Operations(ctx context.Context, dir string, patterns []string) (map[string][]string, error) {
	program, err := gosource.Load(ctx, dir, patterns...)
	if err != nil {
		return nil, err
	}
	found := map[string]map[string]bool{}
	reach(program, func(code declaration, n ast.Node) {
		if api, id := operationAt(code, n); id != "" {
			if found[api] == nil {
				found[api] = map[string]bool{}
			}
			found[api][id] = true
		}
	})
	operations := map[string][]string{}
	for api, ids := range found {
		operations[api] = slices.Sorted(maps.Keys(ids))
	}
	return operations, nil
}

// operationAt returns the id in a generated transport.Call literal, if n is one.
func operationAt(code declaration, n ast.Node) (api, id string) {
	literal, ok := n.(*ast.CompositeLit)
	if !ok || !isGenerated(code.pkg.PkgPath) {
		return "", ""
	}
	// The transport package is not at the same path in every release.
	if !strings.HasSuffix(code.pkg.TypesInfo.TypeOf(literal).String(), "/transport.Call") {
		return "", ""
	}
	for _, element := range literal.Elts {
		if field, ok := element.(*ast.KeyValueExpr); ok && types.ExprString(field.Key) == "Operation" {
			if value := code.pkg.TypesInfo.Types[field.Value].Value; value != nil {
				return strings.TrimSuffix(code.pkg.Name, "api"), constant.StringVal(value)
			}
		}
	}
	return "", ""
}

func isGenerated(importPath string) bool {
	return strings.HasPrefix(importPath, gosource.Module+"/gen/")
}
