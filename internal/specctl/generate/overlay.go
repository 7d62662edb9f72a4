package generate

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/util"
	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// applyOverlay returns the spec in data as the config's overlay changes it, checked like any other.
func applyOverlay(checkout fs.FS, config *config, file string, data []byte) (*spec.API, error) {
	overlayFile := path.Clean(config.OutputOptions.Overlay.Path)
	overlaid, err := runOverlay(checkout, config, overlayFile, data)
	if err != nil {
		return nil, fmt.Errorf("%s: output-options.overlay: %w", config.file, err)
	}
	var original, changed yaml.Node
	if err := errors.Join(yaml.Unmarshal(data, &original), yaml.Unmarshal(overlaid, &changed)); err != nil {
		return nil, err
	}
	restoreOrder(changed.Content[0], original.Content[0])
	if data, err = yaml.Marshal(&changed); err != nil {
		return nil, err
	}
	api, err := spec.Parse(file, data)
	if problems, ok := errors.AsType[spec.Problems](err); ok {
		for i := range problems {
			problems[i].File, problems[i].Line = file+" after "+overlayFile, 0 // no file has these lines
		}
	}
	return api, err
}

// runOverlay returns JSON. oapi-codegen applies an overlay only in a loader that reads both documents from disk.
func runOverlay(checkout fs.FS, config *config, overlayFile string, data []byte) ([]byte, error) {
	overlay, err := fs.ReadFile(checkout, overlayFile)
	if err != nil {
		return nil, fmt.Errorf("the path starts at the root of the checkout: %w", err)
	}
	dir, err := os.MkdirTemp("", "specctl-overlay")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	specCopy, overlayCopy := filepath.Join(dir, spec.FileName), filepath.Join(dir, "overlay.yaml")
	if err := errors.Join(os.WriteFile(specCopy, data, 0o600), os.WriteFile(overlayCopy, overlay, 0o600)); err != nil {
		return nil, err
	}
	strict := config.OutputOptions.Overlay.Strict
	doc, err := util.LoadSwaggerWithOverlay(specCopy, util.LoadSwaggerWithOverlayOpts{
		Path:           overlayCopy,
		Strict:         strict == nil || *strict,
		LegacyJSONPath: config.Compatibility.OverlaysUseYamlJsonpath,
	})
	if err != nil {
		return nil, errors.New(strings.NewReplacer(overlayCopy, overlayFile, specCopy, spec.FileName).Replace(err.Error()))
	}
	return doc.MarshalJSON()
}

// restoreOrder puts the keys of n, which the overlay has sorted, as they were in original. New keys come last.
func restoreOrder(n, original *yaml.Node) {
	original = yamltext.Resolve(original)
	if original == nil || n.Kind != original.Kind {
		return
	}
	if n.Kind != yaml.MappingNode {
		for i := range min(len(n.Content), len(original.Content)) {
			restoreOrder(n.Content[i], original.Content[i])
		}
		return
	}
	before := yamltext.Pairs(original)
	places := map[string]int{} // of each key's value in before, so never 0
	for i := 0; i < len(before); i += 2 {
		places[before[i].Value] = i + 1
	}
	pairs := slices.Collect(slices.Chunk(n.Content, 2))
	for _, pair := range pairs {
		if place := places[pair[0].Value]; place > 0 {
			restoreOrder(pair[1], before[place])
		}
	}
	slices.SortStableFunc(pairs, func(a, b []*yaml.Node) int {
		return cmp.Or(places[a[0].Value], len(before)) - cmp.Or(places[b[0].Value], len(before))
	})
	n.Content = slices.Concat(pairs...)
}
