package generate

import (
	"bytes"
	"cmp"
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

// verbatim is our name normalizer, which changes nothing: the spec holds the Go names themselves.
const verbatim = "Verbatim"

// config is oapi-config/<api>.yaml, which is in the format of oapi-codegen's own command.
type config struct {
	codegen.Configuration `yaml:",inline"`
	Output                string `yaml:"output"`

	file string
}

func loadConfig(checkout fs.FS, api string) (*config, error) {
	if !spec.IsAPIName(api) {
		return nil, fmt.Errorf(
			"specs/%s: the folder's name becomes a package's, so it needs lower-case letters and digits", api)
	}
	c := &config{file: path.Join(configDir, api+".yaml")}
	data, err := fs.ReadFile(checkout, c.file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is missing; copy another API's, and change its package and output", c.file)
	}
	if err == nil {
		err = c.parse(api, data)
	}
	if err == nil {
		c.OutputOptions.UserTemplates, err = loadTemplates(checkout, c.OutputOptions.UserTemplates)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.file, err)
	}
	options := &c.OutputOptions
	options.SkipFmt = true // each file is formatted after the split
	options.NameNormalizer = verbatim
	options.Naming.ExplicitNames = codegen.ExplicitNamesVerbatim
	options.TypeMapping = typeMapping(options.TypeMapping)
	c.Compatibility.AlwaysPrefixEnumValues = true // the names have their prefix already; this spares a search for clashes
	return c, nil
}

func (c *config) parse(api string, data []byte) error {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	var settings map[string]any
	if err := cmp.Or(decoder.Decode(c), yaml.Unmarshal(data, &settings)); err != nil {
		return err
	}
	if c.PackageName != packageName(api) || path.Clean(c.Output) != outputDir(api) {
		return fmt.Errorf("needs package: %s and output: %s", packageName(api), outputDir(api))
	}
	if !c.Generate.Models || !c.Generate.Client {
		return errors.New("generate must have models and client")
	}
	return cmp.Or(checkKeys(settings, ""), c.checkTypeMapping(), c.Validate())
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
