// Package gomodule reads the wire facts of an API from the source of its Go client.
// It neither builds nor runs that source, so it works on any version of a module.
package gomodule

import (
	"fmt"
	"go/types"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// Module is what the root package of a client module says about its API.
type Module struct {
	// Models has no paths. Its schemas are the package's structs, under their Go
	// names, as encoding/json would write them. A type's own MarshalJSON is not seen.
	Models *openapi3.T
	// Methods holds a sorted "Service.Method" for each exported method of a service,
	// which is a struct that holds the package's Client.
	Methods []string
}

// Read reads the module that is unpacked in dir.
func Read(dir string) (*Module, error) {
	pkg, err := load(dir)
	if err != nil {
		return nil, fmt.Errorf("read Go module in %s: %w", dir, err)
	}
	models := newModels(pkg)
	var methods []string
	for _, name := range pkg.Scope().Names() {
		named, fields := exportedStruct(pkg.Scope().Lookup(name))
		switch {
		case named == nil || name == clientType:
		case holdsClient(pkg, fields):
			methods = append(methods, exportedMethods(named)...)
		default:
			models.schema(named)
		}
	}
	if len(models.components) == 0 {
		return nil, fmt.Errorf("read Go module in %s: package %s exports no structs", dir, pkg.Name())
	}
	slices.Sort(methods)
	return &Module{
		Methods: methods,
		Models: &openapi3.T{
			OpenAPI:    "3.0.3",
			Info:       &openapi3.Info{Title: pkg.Path(), Version: "source"},
			Paths:      openapi3.NewPaths(),
			Components: &openapi3.Components{Schemas: models.components},
		},
	}, nil
}

const clientType = "Client"

func exportedStruct(object types.Object) (*types.Named, *types.Struct) {
	if _, isType := object.(*types.TypeName); !isType || !object.Exported() {
		return nil, nil
	}
	named, isNamed := object.Type().(*types.Named)
	fields, isStruct := object.Type().Underlying().(*types.Struct)
	if !isNamed || !isStruct {
		return nil, nil
	}
	return named, fields
}

func holdsClient(pkg *types.Package, fields *types.Struct) bool {
	client := pkg.Scope().Lookup(clientType)
	if client == nil {
		return false
	}
	for field := range fields.Fields() {
		if types.Identical(pointee(field.Type()), client.Type()) {
			return true
		}
	}
	return false
}

func exportedMethods(service *types.Named) []string {
	var names []string
	for method := range service.Methods() {
		if method.Exported() {
			names = append(names, service.Obj().Name()+"."+method.Name())
		}
	}
	return names
}

func pointee(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		return types.Unalias(pointer.Elem())
	}
	return types.Unalias(t)
}
