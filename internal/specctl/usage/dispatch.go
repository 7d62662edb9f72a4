package usage

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

// dispatch pairs the interface methods that are called with the types whose values are passed around.
// Either may be found first.
type dispatch struct {
	refer  func(types.Object)
	calls  map[string][]*types.Interface // by the name of the method called
	values map[string][]concrete         // by the name of each method
	seen   typeutil.Map
}

type concrete struct {
	methods *types.MethodSet
	method  *types.Func
}

// newDispatch counts the interfaces of the far packages as called, since their code is not read:
// io.Copy will call Read on a log follower. They cannot match a method of a client, which takes sdk.Option.
func newDispatch(far []*packages.Package, refer func(types.Object)) *dispatch {
	d := &dispatch{refer: refer, calls: map[string][]*types.Interface{}, values: map[string][]concrete{}}
	for _, pkg := range far {
		for _, name := range pkg.Types.Scope().Names() {
			declared, isType := pkg.Types.Scope().Lookup(name).(*types.TypeName)
			if !isType {
				continue
			}
			if abstract, ok := declared.Type().Underlying().(*types.Interface); ok {
				for method := range abstract.Methods() {
					d.call(abstract, method)
				}
			}
		}
	}
	return d
}

func (d *dispatch) call(receiver types.Type, method *types.Func) {
	abstract := receiver.Underlying().(*types.Interface)
	if slices.Contains(d.calls[method.Name()], abstract) {
		return
	}
	d.calls[method.Name()] = append(d.calls[method.Name()], abstract)
	for _, value := range d.values[method.Name()] {
		d.pair(abstract, value)
	}
}

func (d *dispatch) pass(t types.Type) {
	if results, ok := t.(*types.Tuple); ok {
		for result := range results.Variables() {
			d.pass(result.Type())
		}
		return
	}
	if d.seen.Set(t, true) != nil || types.IsInterface(t) {
		return
	}
	methods := types.NewMethodSet(t)
	for selection := range methods.Methods() {
		value := concrete{methods, selection.Obj().(*types.Func)}
		d.values[value.method.Name()] = append(d.values[value.method.Name()], value)
		for _, abstract := range d.calls[value.method.Name()] {
			d.pair(abstract, value)
		}
	}
}

func (d *dispatch) pair(abstract *types.Interface, value concrete) {
	for wanted := range abstract.Methods() {
		found := value.methods.Lookup(wanted.Pkg(), wanted.Name())
		if found == nil || !mayBeSame(wanted.Type(), found.Obj().Type()) {
			return
		}
	}
	d.refer(value.method)
}

// mayBeSame is types.Identical, except that a type parameter stands for any type.
func mayBeSame(a, b types.Type) bool {
	a, b = types.Unalias(a), types.Unalias(b)
	_, openA := a.(*types.TypeParam)
	_, openB := b.(*types.TypeParam)
	if openA || openB || types.Identical(a, b) {
		return true
	}
	shapeA, partsA := decompose(a)
	shapeB, partsB := decompose(b)
	return shapeA != nil && shapeA == shapeB && slices.EqualFunc(partsA, partsB, mayBeSame)
}

// decompose splits a type into what builds it and the types that it is built from.
func decompose(t types.Type) (shape any, parts []types.Type) {
	switch t := t.(type) {
	case *types.Pointer:
		return "pointer", []types.Type{t.Elem()}
	case *types.Slice:
		return "slice", []types.Type{t.Elem()}
	case *types.Chan:
		return "channel", []types.Type{t.Elem()}
	case *types.Map:
		return "map", []types.Type{t.Key(), t.Elem()}
	case *types.Signature:
		return "function", []types.Type{t.Params(), t.Results()}
	case *types.Tuple:
		for variable := range t.Variables() {
			parts = append(parts, variable.Type())
		}
		return "tuple", parts
	case *types.Named:
		return t.Origin(), slices.Collect(t.TypeArgs().Types())
	}
	return nil, nil
}
