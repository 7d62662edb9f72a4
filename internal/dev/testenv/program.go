package testenv

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Package is a conda-forge package that holds a server.
type Package struct {
	// Name and Version select the package; an empty Version takes the newest.
	Name, Version string
	// Exact ignores a program on PATH, for a test that is about this very version.
	Exact bool
}

var installing sync.Mutex

// Program returns the path of a server. It takes the one on PATH, or else installs the package with
// micromamba into $COMPUTEKIT_TOOLS, which defaults to the ignored folder .cache/tools.
func Program(t testing.TB, name string, from Package) string {
	t.Helper()
	if path, err := exec.LookPath(name); err == nil && !from.Exact {
		return path
	}
	installing.Lock()
	defer installing.Unlock()

	request := strings.TrimSuffix(from.Name+"="+from.Version, "=")
	tools := cmp.Or(os.Getenv("COMPUTEKIT_TOOLS"), filepath.Join(Root(t), ".cache", "tools"))
	prefix := filepath.Join(tools, strings.ReplaceAll(request, "=", "-"))
	path := filepath.Join(prefix, "bin", name)
	if _, err := os.Stat(path); err == nil {
		return path
	}
	if _, err := exec.LookPath("micromamba"); err != nil {
		Missing(t, "%s is not installed: put it on PATH, or install micromamba so that the test can get conda-forge's %s",
			name, request)
	}
	install := exec.CommandContext(t.Context(), "micromamba", "create", "--yes", "--quiet",
		"--prefix", prefix, "--channel", "conda-forge", request)
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("installing %s: %v\n%s", request, err, output)
	}
	return path
}
