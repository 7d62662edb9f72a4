package generate

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// supportedKeys are the keys of oapi-codegen's configuration that have their documented effect here.
var supportedKeys = []string{
	"package", "output", "additional-imports", "generate.models", "generate.client",
	"compatibility.overlays-use-yaml-jsonpath",
	"output-options.skip-prune", "output-options.user-templates", "output-options.overlay",
	"output-options.include-tags", "output-options.exclude-tags",
	"output-options.include-operation-ids", "output-options.exclude-operation-ids", "output-options.exclude-schemas",
	"output-options.type-mapping", "output-options.struct-tags", "output-options.yaml-tags",
	// These say what is done in any case.
	"output-options.prefer-skip-optional-pointer", "compatibility.always-prefix-enum-values",
}

// refusalHints say what to do in place of a key that is refused.
var refusalHints = map[string]string{
	"output-options.name-normalizer":        "every Go name is written in the spec; change one with x-go-name",
	"output-options.additional-initialisms": "every Go name is written in the spec; change one with x-go-name",
	"output-options.naming":                 "every Go name is written in the spec; change one with x-go-name",
	"output-options.nullable-type":          "use x-go-pointer in the spec, or sdk.WithNull on a call",
	"import-mapping":                        "a spec refers to no other file; use x-go-type",
}

// checkKeys refuses by name each key that asks for something that would not happen.
func checkKeys(settings map[string]any, prefix string) error {
	var errs []error
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		name, value := prefix+key, settings[key]
		section, _ := value.(map[string]any)
		switch {
		case slices.Contains(supportedKeys, name), value == nil, value == false, value == "":
		case name == "generate" || name == "output-options" || name == "compatibility":
			errs = append(errs, checkKeys(section, name+"."))
		case refusalHints[name] != "":
			errs = append(errs, fmt.Errorf("%s is not supported: %s", name, refusalHints[name]))
		default:
			errs = append(errs, fmt.Errorf("%s is not supported; docs/generating.md lists the keys that are", name))
		}
	}
	return errors.Join(errs...)
}

// checkTypeMapping refuses another type for a quoted number, which only the codec's own types can write.
func (c *config) checkTypeMapping() error {
	if c.OutputOptions.TypeMapping == nil {
		return nil
	}
	for _, format := range []string{"int32", "int64", "uint64", "double"} {
		if _, mapped := c.OutputOptions.TypeMapping.String.Formats[format]; mapped {
			return fmt.Errorf("output-options.type-mapping.string.formats.%s is not supported; use x-go-type", format)
		}
	}
	return nil
}

// checkExcluded refuses to leave out a schema that the code uses, unless a hand-written file declares its type.
func (c *config) checkExcluded(checkout fs.FS, files Files) error {
	if len(c.OutputOptions.ExcludeSchemas) == 0 {
		return nil
	}
	sources := maps.Clone(files)
	existing, _ := fs.Glob(checkout, path.Join(c.Output, "*.go")) // the pattern is valid
	for _, file := range existing {
		source, err := fs.ReadFile(checkout, file)
		if err != nil {
			return err
		}
		if !strings.HasPrefix(string(source), headerPrefix) {
			sources[file] = source
		}
	}
	used, declared := map[string]bool{}, map[string]bool{}
	for name, source := range sources {
		file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
		if err != nil {
			return err
		}
		for _, identifier := range file.Unresolved { // exact for the names of types
			used[identifier.Name] = true
		}
		for node := range ast.Preorder(file) {
			if declaration, ok := node.(*ast.TypeSpec); ok {
				declared[declaration.Name.Name] = true
			}
		}
	}
	var problems spec.Problems
	for _, name := range c.OutputOptions.ExcludeSchemas {
		if used[name] && !declared[name] {
			problems.Addf(spec.Position{File: c.file, Place: "output-options.exclude-schemas"},
				"the generated code uses %s; declare that type in a file of your own in %s", name, c.Output)
		}
	}
	return problems.Err()
}
