package computekit_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/spec"
	"github.com/computekit/computekit/specs"
)

const module = "github.com/computekit/computekit/"

func goList(t *testing.T, args ...string) []string {
	output, err := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...).Output()
	require.NoError(t, err)
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

func TestClientLinksNoOtherClientSpecOrTooling(t *testing.T) {
	runtime := []string{"pkg/sdk", "internal/codec", "internal/option", "internal/paging", "internal/socket", "internal/stream", "internal/transport", "internal/waiting"}
	apis, err := spec.Names(specs.Files)
	require.NoError(t, err)
	for _, api := range apis {
		for _, dependency := range goList(t, "-deps", "./pkg/"+api) {
			if ours, ok := strings.CutPrefix(dependency, module); ok {
				assert.Contains(t, slices.Concat(runtime, []string{"pkg/" + api, "gen/" + api + "api"}), ours, api)
			}
			assert.NotRegexp(t, `kin-openapi|oapi-codegen|^k8s\.io/api/|^testing$`, dependency, api)
		}
	}
}

func TestOnlyTheCodecImportsTheJSONLibrary(t *testing.T) {
	for _, line := range goList(t, "-f", "{{.ImportPath}} {{.Imports}}", "./...") {
		if path, imports, _ := strings.Cut(line, " "); path != module+"internal/codec" {
			assert.NotContains(t, imports, "go-json-experiment", path)
		}
	}
}

func TestModuleNeedsNoPeerAndNoReplacement(t *testing.T) {
	data, err := os.ReadFile("go.mod")
	require.NoError(t, err)
	assert.NotRegexp(t, `(?i)replace|hashicorp/nomad|kubeflow|nexgencloud|lightning-ai`, string(data))
}
