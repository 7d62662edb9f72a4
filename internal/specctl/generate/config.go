package generate

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"
	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/spec"
)

const configDir = "oapi-config"

// unusedTemplates are oapi-codegen's own, for code that we do not want or that ours write in another file.
var unusedTemplates = []string{
	"client-with-responses.tmpl", "request-bodies.tmpl", "param-types.tmpl", "constants.tmpl",
	"additional-properties.tmpl", "union.tmpl", "union-and-additional-properties.tmpl",
}

// loadConfig reads oapi-config/<api>.yaml, which is in the format of oapi-codegen's own command.
func loadConfig(checkout fs.FS, api string) (codegen.Configuration, error) {
	var config struct {
		codegen.Configuration `yaml:",inline"`
		Output                string `yaml:"output"`
	}
	if !spec.IsAPIName(api) {
		return config.Configuration, fmt.Errorf(
			"specs/%s: the folder's name becomes a package's, so it needs lower-case letters and digits", api)
	}
	file := path.Join(configDir, api+".yaml")
	data, err := fs.ReadFile(checkout, file)
	if errors.Is(err, fs.ErrNotExist) {
		return config.Configuration, fmt.Errorf("%s is missing; copy another API's, and change its package and output", file)
	}
	if err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		err = decoder.Decode(&config)
	}
	if err == nil && (config.PackageName != packageName(api) || path.Clean(config.Output) != outputDir(api)) {
		err = fmt.Errorf("needs package: %s and output: %s", packageName(api), outputDir(api))
	}
	if err == nil && config.Generate != (codegen.GenerateOptions{Models: true, Client: true}) {
		err = errors.New("generate must have models and client, and nothing else")
	}
	if err == nil {
		err = config.Validate()
	}
	if err == nil {
		config.OutputOptions.UserTemplates, err = loadTemplates(checkout, config.OutputOptions.UserTemplates)
	}
	if err != nil {
		return config.Configuration, fmt.Errorf("%s: %w", file, err)
	}
	// Each file is formatted after the split.
	config.OutputOptions.SkipFmt = true
	return config.Configuration, nil
}

// loadTemplates returns the text of the shared templates and of those that a config names in their place.
// Given a name that is not a file, oapi-codegen would try to download it; given text, it stays offline.
func loadTemplates(checkout fs.FS, overrides map[string]string) (map[string]string, error) {
	shared, err := fs.Glob(checkout, path.Join(configDir, "templates", "*.tmpl"))
	if err != nil || len(shared) == 0 {
		return nil, fmt.Errorf("%s/templates has no templates", configDir)
	}
	files := map[string]string{}
	for _, file := range shared {
		files[path.Base(file)] = file
	}
	for name, file := range overrides {
		files[name] = path.Join(configDir, file)
	}
	templates := map[string]string{}
	for _, name := range unusedTemplates {
		templates[name] = "{{\"\"}}\n" // an empty template would not replace the built-in one
	}
	for name, file := range files {
		text, err := fs.ReadFile(checkout, file)
		if err != nil {
			return nil, err
		}
		templates[name] = string(text) + "\n" // without a line break, it would be taken for a name
	}
	return templates, nil
}
