package upstream

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/upstream/gomodule"
)

// findModule returns the folder that holds go.mod, if every other file is in or below it.
func findModule(files *bundle) (root string, ok bool) {
	for _, name := range files.names {
		if folder, base := path.Split(name); base == "go.mod" && (!ok || len(folder) < len(root)) {
			root, ok = folder, true
		}
	}
	return root, ok && !slices.ContainsFunc(files.names, func(name string) bool { return !strings.HasPrefix(name, root) })
}

// readModuleFiles copies the Go sources to a temporary folder, where the module's reader expects them.
func readModuleFiles(files *bundle, root string) (*Document, error) {
	dir, err := os.MkdirTemp("", "specctl-module-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	for _, name := range files.names {
		local := strings.TrimPrefix(name, root)
		if local != "go.mod" && path.Ext(local) != ".go" || strings.HasSuffix(local, "_test.go") || !isSafeName(local) {
			continue
		}
		data, err := files.read(name)
		if err != nil {
			return nil, err
		}
		if err := writeFile(filepath.Join(dir, filepath.FromSlash(local)), data); err != nil {
			return nil, err
		}
	}
	return readModule(dir)
}

func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o644)
}

func readModule(dir string) (*Document, error) {
	module, err := gomodule.Read(dir)
	if err != nil {
		return nil, err
	}
	doc := newDocument(GoModule, modelsOnly|Defaults|Limits|Required|Enums)
	doc.Components.Schemas, doc.Methods = module.Models.Components.Schemas, module.Methods
	return doc, nil
}

// A cachedModule is a module in Go's module cache, as "go mod download" reports it.
type cachedModule struct {
	Version, Dir, Zip, Sum, Error string
}

// downloadModule leaves proxies, credentials and the checksum database to the go command. Nothing in the module is run.
func downloadModule(ctx context.Context, modulePath, version string) (*cachedModule, error) {
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	// An empty folder keeps the command from touching the go.mod around the current one.
	dir, err := os.MkdirTemp("", "specctl-download-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, "go", "mod", "download", "-json", modulePath+"@"+version)
	command.Dir, command.Stderr = dir, &stderr
	command.Env = append(command.Environ(), "GOWORK=off", "GO111MODULE=on")
	output, err := command.Output()
	var module cachedModule
	if err = errors.Join(err, json.Unmarshal(output, &module)); err != nil {
		return nil, fmt.Errorf("go mod download: %s", cmp.Or(module.Error, strings.TrimSpace(stderr.String()), err.Error()))
	}
	return &module, nil
}

func (s Source) pinnedModule(ctx context.Context) (*cachedModule, error) {
	module, err := downloadModule(ctx, s.Module, s.Revision)
	if err == nil && module.Sum != s.Sum {
		return nil, fmt.Errorf("the module's sum is %s, but %s pins %s", module.Sum, ManifestFile, s.Sum)
	}
	return module, err
}

func (s Source) loadPinnedModule(ctx context.Context) (*Document, error) {
	module, err := s.pinnedModule(ctx)
	if err != nil {
		return nil, err
	}
	return readModule(module.Dir)
}
