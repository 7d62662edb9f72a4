//go:build e2e

package cluster

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/dev/testenv"
)

// A tool is a controller from the module in e2e/trainer/controllers.
type tool struct {
	// program is the binary, and source the folder of its module, which also holds its manifests.
	program, source string
}

// buildTool builds a main package into the tools cache, unless that version is there already.
func buildTool(t *testing.T, module, subpackage string) tool {
	var downloaded struct{ Version, Dir string }
	require.NoError(t, json.Unmarshal(runGo(t, "mod", "download", "-json", module), &downloaded))
	main := path.Join(module, subpackage)
	tools := cmp.Or(os.Getenv("COMPUTEKIT_TOOLS"), filepath.Join(testenv.Root(t), ".cache", "tools"))
	program, err := filepath.Abs(filepath.Join(tools, path.Base(main)+"-"+downloaded.Version, "bin", path.Base(main)))
	require.NoError(t, err)
	if _, err := os.Stat(program); err != nil {
		t.Logf("building %s %s, which takes minutes the first time", main, downloaded.Version)
		partial := program + "." + strconv.Itoa(os.Getpid()) // another package's tests may be building it too
		runGo(t, "build", "-trimpath", "-ldflags=-s -w", "-o", partial, main)
		require.NoError(t, os.Rename(partial, program))
	}
	return tool{program, downloaded.Dir}
}

func runGo(t *testing.T, args ...string) []byte {
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Dir = filepath.Join(testenv.Root(t), "e2e", "trainer", "controllers")
	var stderr bytes.Buffer
	command.Stderr = &stderr
	output, err := command.Output()
	require.NoError(t, err, "%s%s", output, &stderr)
	return output
}

// An object is a manifest of any kind.
type object = map[string]any

func child(o any, name string) object { return o.(object)[name].(object) }

// readObjects returns the documents of the files that match, apart from kustomize's own.
func readObjects(t *testing.T, patterns ...string) (objects []object) {
	for _, pattern := range patterns {
		files, err := filepath.Glob(pattern)
		require.NoError(t, err)
		require.NotEmpty(t, files, pattern)
		for _, file := range files {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			for documents := yaml.NewDecoder(bytes.NewReader(data)); ; {
				var o object
				err := documents.Decode(&o)
				if errors.Is(err, io.EOF) {
					break
				}
				require.NoError(t, err, file)
				if o["metadata"] != nil {
					objects = append(objects, o)
				}
			}
		}
	}
	return objects
}
