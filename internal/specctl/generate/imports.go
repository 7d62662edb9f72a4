package generate

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/specctl/spec"
)

var (
	qualifier = regexp.MustCompile(`(\w+)\.`)
	// standingImports are the packages of imports.tmpl that a type can come from.
	standingImports = []string{"json", "sdk", "time"}
)

// addImports gives the config an import for each package that x-go-type or type-mapping names.
// oapi-codegen would leave some of them to goimports, whose answer depends on the machine.
func addImports(config *config, api *spec.API) error {
	var problems spec.Problems
	known := slices.Clone(standingImports)
	for _, imported := range config.AdditionalImports {
		known = append(known, cmp.Or(imported.Alias, importName(imported.Package)))
	}
	for _, custom := range customTypes(config, api) {
		match := qualifier.FindStringSubmatch(custom.Name)
		switch {
		case match == nil:
		case custom.ImportPath != "":
			config.AdditionalImports = append(config.AdditionalImports,
				codegen.AdditionalImport{Alias: cmp.Or(custom.ImportName, match[1]), Package: custom.ImportPath})
		case !slices.Contains(known, match[1]):
			problems.Addf(custom.Position, "%s needs the import path of its package", custom.Name)
		}
	}
	return problems.Err()
}

func customTypes(config *config, api *spec.API) (all []*spec.GoType) {
	var types []*spec.Type
	for _, schema := range api.Schemas {
		types = append(types, partsOf(schema)...)
	}
	for _, op := range api.Operations {
		types = append(types, typesOf(op)...)
	}
	for _, t := range types {
		for ; t != nil; t = t.Elem {
			if t.Custom != nil {
				all = append(all, t.Custom)
			}
		}
	}
	mapping, at := config.OutputOptions.TypeMapping, spec.Position{File: config.file, Place: "type-mapping"}
	for _, formats := range []codegen.FormatMapping{mapping.Integer, mapping.Number, mapping.Boolean, mapping.String} {
		for _, mapped := range append(slices.Collect(maps.Values(formats.Formats)), formats.Default) {
			all = append(all, &spec.GoType{Position: at, Name: mapped.Type, ImportPath: mapped.Import})
		}
	}
	return all
}

var packageInPath = regexp.MustCompile(`(\w+)([./]v\d+)?$`)

// importName guesses a package's name from its path, without a major version.
func importName(importPath string) string {
	if match := packageInPath.FindStringSubmatch(importPath); match != nil {
		return match[1]
	}
	return ""
}
