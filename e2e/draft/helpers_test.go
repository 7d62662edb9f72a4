package draft

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/generate"
	"github.com/computekit/computekit/internal/specctl/specsync"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// api names every drafted client, so that its package is gen/draftapi.
const api = "draft"

func referenceTo(t *testing.T, location string) *drift.Reference {
	t.Helper()
	doc, err := upstream.Load(t.Context(), location)
	require.NoError(t, err)
	reference, err := drift.NewReference(&upstream.Manifest{}, []*upstream.Document{doc})
	require.NoError(t, err)
	return reference
}

// draftFrom drafts a spec, and requires that it has no drift against its source.
func draftFrom(t *testing.T, location string) *specsync.Result {
	t.Helper()
	reference := referenceTo(t, location)
	result, err := specsync.Sync(api, nil, reference)
	require.NoError(t, err)
	require.Empty(t, check(t, result.Text, reference))
	return result
}

func check(t *testing.T, spec []byte, reference *drift.Reference) (findings []string) {
	t.Helper()
	ours, err := drift.ReadSpec(spec)
	require.NoError(t, err)
	result, err := reference.Check(ours)
	require.NoError(t, err)
	for _, change := range result.Changes {
		findings = append(findings, string(change.Kind)+" "+change.Location)
	}
	return findings
}

// compile generates a spec's package, adds a test file from testdata to it, and returns the test program.
// The package lies in an overlay, since it has to be inside this module and must not be written there.
func compile(t *testing.T, spec []byte, testFile string) string {
	t.Helper()
	root, dir := testenv.Root(t), t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(dir, "oapi-config"), os.DirFS(filepath.Join(root, "oapi-config"))))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "oapi-config", api+".yaml"), specsync.Config(api), 0o600))
	files, err := generate.Source(os.DirFS(dir), api, spec)
	require.NoError(t, err)
	files[testFile], err = os.ReadFile(filepath.Join("testdata", testFile))
	require.NoError(t, err)

	replace := map[string]string{}
	for name, source := range files {
		name = filepath.Base(name)
		replace[filepath.Join(root, "gen", api+"api", name)] = filepath.Join(dir, name)
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), source, 0o600))
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	require.NoError(t, err)
	overlayFile, program := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "client.test.exe")
	require.NoError(t, os.WriteFile(overlayFile, overlay, 0o600))

	build := exec.CommandContext(t.Context(),
		"go", "test", "-c", "-vet=off", "-overlay", overlayFile, "-o", program, "./gen/"+api+"api")
	build.Dir = root
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return program
}

func run(t *testing.T, program string, env ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, "-test.timeout=5m")
	command.Env = append(os.Environ(), env...)
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
}
