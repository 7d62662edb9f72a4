//go:build e2e

// Package generate_test gives our specs to oapi-codegen's own command.
package generate_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/specs"
)

var documentedConfig = regexp.MustCompile("(?s)\n## With stock oapi-codegen\n.*?```yaml\n(.*?)```")

func run(t *testing.T, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = testenv.Root(t)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func TestSpecsCompileUnderStockOapiCodegen(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "generating.md"))
	require.NoError(t, err)
	match := documentedConfig.FindSubmatch(page)
	require.NotNil(t, match, "docs/generating.md shows no config")
	config, stock := filepath.Join(t.TempDir(), "config.yaml"), filepath.Join(t.TempDir(), "oapi-codegen")
	require.NoError(t, os.WriteFile(config, match[1], 0o600))
	run(t, "go", "build", "-o", stock, "github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen")

	apis, err := spec.Names(specs.Files)
	require.NoError(t, err)
	require.NotEmpty(t, apis)
	for _, api := range apis {
		t.Run(api, func(t *testing.T) {
			client := filepath.Join(t.TempDir(), "client.go")
			run(t, stock, "-config", config, "-o", client, filepath.Join("specs", api, spec.FileName))
			run(t, "go", "build", client)
		})
	}
}
