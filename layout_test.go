package computekit_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/specs"
)

const module = "github.com/computekit/computekit/"

func goList(t *testing.T, args ...string) []string {
	output, err := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...).Output()
	require.NoError(t, err)
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

func TestClientLinksOnlyItselfAndTheClientRuntime(t *testing.T) {
	apis, err := spec.Names(specs.Files)
	require.NoError(t, err)
	for _, api := range apis {
		for _, dependency := range goList(t, "-deps", "./pkg/"+api) {
			if ours, ok := strings.CutPrefix(dependency, module); ok {
				assert.Regexp(t, `^(pkg/sdk|internal/client/.*|pkg/`+api+`(/internal/.*)?|gen/`+api+`api)$`, ours, api)
			}
			assert.NotRegexp(t, `kin-openapi|oapi-codegen/oapi-codegen|^k8s\.io/api/|^testing$`, dependency, api)
		}
	}
}

func TestImportsPointDown(t *testing.T) {
	for folder, allowed := range map[string]string{
		"internal/client":  `internal/client|pkg/sdk$`,
		"internal/fake":    `internal/(client|fake)|pkg/sdk|specs`,
		"internal/specctl": `internal/specctl`,
		"gen":              `internal/client|pkg/sdk$`,
		"pkg":              `internal/(client|fake|jobs)|gen|pkg`,
	} {
		for _, imported := range goList(t, "-f", `{{join .Imports "\n"}}`, "./"+folder+"/...") {
			if ours, ok := strings.CutPrefix(imported, module); ok {
				assert.Regexp(t, "^("+allowed+")", ours, "imported under %s", folder)
			}
		}
	}
}

func TestOnlyTheCodecImportsTheJSONLibrary(t *testing.T) {
	for _, line := range goList(t, "-f", "{{.ImportPath}} {{.Imports}}", "./...") {
		if path, imports, _ := strings.Cut(line, " "); path != module+"internal/client/codec" {
			assert.NotContains(t, imports, "go-json-experiment", path)
		}
	}
}

func TestModuleNeedsNoPeerAndNoReplacement(t *testing.T) {
	data, err := os.ReadFile("go.mod")
	require.NoError(t, err)
	assert.NotRegexp(t, `(?i)replace|hashicorp/nomad|kubeflow|nexgencloud|lightning-ai`, string(data))
}

// A version in our go.mod is forced on every program that imports any of our packages.
func TestModuleKeepsSharedVersionsLow(t *testing.T) {
	for path, floor := range map[string]string{
		"k8s.io/client-go": "v0.28.0", "k8s.io/apimachinery": "v0.28.0", "k8s.io/klog/v2": "v2.100.1",
		"sigs.k8s.io/yaml": "v1.3.0", "golang.org/x/time": "v0.3.0", "golang.org/x/oauth2": "v0.8.0",
		"github.com/go-logr/logr": "v1.2.4", "github.com/spf13/pflag": "v1.0.5",
	} {
		assert.Equal(t, []string{path + " " + floor}, goList(t, "-m", path))
	}
}

func TestJobsDriverLinksNoOtherPlatform(t *testing.T) {
	for _, name := range []string{"local", "nomad", "trainer", "lightning"} {
		own := `pkg/jobs/` + name + `jobs|pkg/` + name + `|gen/` + name + `api`
		for _, dependency := range goList(t, "-deps", "./pkg/jobs/"+name+"jobs") {
			if ours, ok := strings.CutPrefix(dependency, module); ok {
				assert.Regexp(t, `^(pkg/sdk|pkg/jobs|internal/(client|jobs)/.*|`+own+`)$`, ours, name)
			}
		}
	}
}
