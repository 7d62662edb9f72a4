// Package generate turns specs/<api>/openapi.yaml into gen/<api>api.
//
// A valid spec is overlaid (overlay.go) and restated in oapi-codegen's terms (lower.go). oapi-codegen builds its model
// of types, fields, constants and operations, and runs the templates in oapi-config/templates. They read that model
// through views, which add comments and the calls of our runtime. The one output is then split into files.
package generate

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"sync"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// Files is the source of one package, by file name.
type Files map[string][]byte

// Source generates an API's package in memory, from the spec in data and the oapi-config folder of a checkout.
func Source(checkout fs.FS, api string, data []byte) (Files, error) {
	parsed, specErr := spec.Parse(path.Join("specs", api, spec.FileName), data)
	config, configErr := loadConfig(checkout, api)
	if err := errors.Join(specErr, configErr); err != nil {
		return nil, err
	}
	if config.OutputOptions.Overlay.Path != "" {
		var err error
		if parsed, err = applyOverlay(checkout, config, parsed.File, data); err != nil {
			return nil, err
		}
	}
	views := newViews(api, parsed)
	if err := errors.Join(views.checkFileNames(), addImports(config, parsed)); err != nil {
		return nil, err
	}
	output, err := runCodegen(views, config.Configuration)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", parsed.File, err)
	}
	files, err := split(output, parsed.File, config.AdditionalImports)
	if err != nil {
		return nil, err
	}
	return files, config.checkExcluded(checkout, files)
}

// codegenMutex guards oapi-codegen, which keeps its options and template functions in package variables.
var codegenMutex sync.Mutex

func runCodegen(views *views, config codegen.Configuration) (string, error) {
	codegenMutex.Lock()
	defer codegenMutex.Unlock()
	codegen.NameNormalizers[verbatim] = func(name string) string { return name }
	codegen.TemplateFunctions["file"] = startFile
	codegen.TemplateFunctions["client"] = views.client
	codegen.TemplateFunctions["topics"] = views.topics
	output, err := codegen.Generate(lower(views.api), config)
	return output, errors.Join(err, views.err)
}

// Plan generates the named APIs of the checkout at root, and returns what must change on disk to match.
// With no names it takes every API in specs/, and also removes the code of those that are gone.
// It writes nothing.
func Plan(root string, apis ...string) (*Changes, error) {
	checkout := os.DirFS(root)
	changes := &Changes{root: root}
	if len(apis) == 0 {
		specs, err := fs.Sub(checkout, "specs")
		if err != nil {
			return nil, err
		}
		if apis, err = spec.Names(specs); err != nil {
			return nil, err
		}
		if len(apis) == 0 {
			return nil, fmt.Errorf("%s has no specs/<api>/%s", root, spec.FileName)
		}
		if err := changes.removeOthers(apis); err != nil {
			return nil, err
		}
	}
	var errs []error
	for _, api := range slices.Compact(slices.Sorted(slices.Values(apis))) {
		errs = append(errs, changes.add(checkout, api))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return changes, nil
}

func (c *Changes) add(checkout fs.FS, api string) error {
	data, err := fs.ReadFile(checkout, path.Join("specs", api, spec.FileName))
	if err != nil {
		return err
	}
	files, err := Source(checkout, api, data)
	if err != nil {
		return err
	}
	return c.compare(outputDir(api), files)
}

func packageName(api string) string { return api + "api" }

func outputDir(api string) string { return "gen/" + packageName(api) }
