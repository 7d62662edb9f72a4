package usage

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/packages"

	"github.com/computekit/computekit/internal/specctl/gosource"
)

// declaration is a function, a method or a package variable.
type declaration struct {
	pkg  *packages.Package
	node ast.Node
}

// walker visits each declaration that is referred to, once.
type walker struct {
	unreached map[types.Object]declaration
	queue     []declaration
	dispatch  *dispatch
}

// reach calls visit for every node of every declaration that the program's roots lead to.
func reach(program *gosource.Program, visit func(declaration, ast.Node)) {
	w := &walker{unreached: map[types.Object]declaration{}}
	w.dispatch = newDispatch(program.Far, w.refer)
	for _, pkg := range program.Near {
		w.index(pkg, slices.Contains(program.Roots, pkg))
	}
	for len(w.queue) > 0 {
		code := w.queue[0]
		w.queue = w.queue[1:]
		w.walk(code, visit)
	}
}

func (w *walker) index(pkg *packages.Package, isRoot bool) {
	add := func(name *ast.Ident, node ast.Node, runsAnyway bool) {
		if isRoot || runsAnyway {
			w.queue = append(w.queue, declaration{pkg, node})
		} else {
			w.unreached[pkg.TypesInfo.Defs[name]] = declaration{pkg, node}
		}
	}
	for _, file := range pkg.Syntax {
		for _, node := range file.Decls {
			switch node := node.(type) {
			case *ast.FuncDecl:
				add(node.Name, node, node.Recv == nil && node.Name.Name == "init")
			case *ast.GenDecl:
				for _, spec := range node.Specs {
					if values, ok := spec.(*ast.ValueSpec); ok {
						for _, name := range values.Names {
							add(name, values, false)
						}
					}
				}
			}
		}
	}
}

func (w *walker) refer(object types.Object) {
	if function, ok := object.(*types.Func); ok {
		if receiver := function.Signature().Recv(); receiver != nil && types.IsInterface(receiver.Type()) {
			w.dispatch.call(receiver.Type(), function)
			return
		}
		object = function.Origin()
	}
	if code, ok := w.unreached[object]; ok {
		delete(w.unreached, object)
		w.queue = append(w.queue, code)
	}
}

func (w *walker) walk(code declaration, visit func(declaration, ast.Node)) {
	info := code.pkg.TypesInfo
	// In c.Jobs.Get, neither c nor c.Jobs goes anywhere that an interface could hold it.
	selectedFrom := map[ast.Expr]bool{}
	ast.Inspect(code.node, func(n ast.Node) bool {
		visit(code, n)
		switch n := n.(type) {
		case *ast.SelectorExpr:
			selectedFrom[n.X] = true
		case *ast.Ident:
			if object := info.Uses[n]; object != nil {
				w.refer(object)
			}
		}
		// The generated constructor makes every service, and hands none of them to an interface.
		value, ok := n.(ast.Expr)
		if ok && !selectedFrom[value] && info.Types[value].IsValue() && !isGenerated(code.pkg.PkgPath) {
			w.dispatch.pass(info.TypeOf(value))
		}
		return true
	})
}
