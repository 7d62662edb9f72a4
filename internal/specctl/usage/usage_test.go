package usage_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/computekit/computekit/internal/specctl/usage"
)

func userModule(t *testing.T, edits ...string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/module.txtar")
	require.NoError(t, err)
	files, err := txtar.FS(txtar.Parse([]byte(strings.NewReplacer(edits...).Replace(string(data)))))
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, files))
	return filepath.Join(dir, "user")
}

func TestOperationsAreThoseReached(t *testing.T) {
	dir := userModule(t)
	for pkg, want := range map[string][]string{
		"idle":      nil,
		"unrelated": nil,
		"direct":    {"Jobs.List", "Nodes.Get"},
		"workflow":  {"Jobs.Create", "Jobs.Get"},
		"values":    {"Jobs.Get", "Nodes.Delete"},
		"abstract":  {"Jobs.Delete", "Nodes.Get"},
		"embedded":  {"Jobs.Create", "Jobs.Get", "Nodes.Delete"},
		"generic":   {"Nodes.Get"},
		"reader":    {"Jobs.Logs"},
		"indirect":  {"Jobs.Delete"},
	} {
		t.Run(pkg, func(t *testing.T) {
			t.Parallel()
			got, err := usage.Operations(t.Context(), dir, []string{"./" + pkg})
			require.NoError(t, err)
			if want == nil {
				assert.Empty(t, got)
			} else {
				assert.Equal(t, map[string][]string{"demo": want}, got)
			}
		})
	}
}

func TestOperationsOfAnEarlierRelease(t *testing.T) {
	got, err := usage.Operations(t.Context(), userModule(t, "internal/client/", "internal/"), []string{"./direct"})
	require.NoError(t, err)
	assert.Equal(t, []string{"Jobs.List", "Nodes.Get"}, got["demo"])
}

// An empty answer would pass for "no drift".
func TestCodeThatCannotBeReadIsAnError(t *testing.T) {
	dir := userModule(t)
	require.NoError(t, os.Mkdir(filepath.Join(dir, "empty"), 0o755))
	for pattern, cause := range map[string]string{
		"./broken":    "Vanish",
		"./missing":   "example.com/user/absent",
		"./nowhere":   "nowhere",
		"./empty/...": "matches no Go package",
	} {
		_, err := usage.Operations(t.Context(), dir, []string{pattern})
		assert.ErrorContains(t, err, cause, pattern)
	}
}
