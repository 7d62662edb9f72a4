package atomicfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/atomicfile"
)

func TestWriteAllWritesEverythingOrNothing(t *testing.T) {
	dir := t.TempDir()
	old, blocked := filepath.Join(dir, "a.yaml"), filepath.Join(dir, "c.yaml")
	fresh := filepath.Join(dir, "b", "deep", "new.yaml")
	require.NoError(t, os.WriteFile(old, []byte("old"), 0o644))
	require.NoError(t, os.Mkdir(blocked, 0o755))
	state := func() []string {
		names, err := filepath.Glob(filepath.Join(dir, "*"))
		require.NoError(t, err)
		data, err := os.ReadFile(old)
		require.NoError(t, err)
		return append(names, string(data))
	}

	require.Error(t, atomicfile.WriteAll(map[string][]byte{old: []byte("new"), fresh: nil, blocked: nil}))
	assert.Equal(t, []string{old, blocked, "old"}, state())

	require.NoError(t, atomicfile.WriteAll(map[string][]byte{old: []byte("new"), fresh: nil}))
	assert.Equal(t, []string{old, filepath.Join(dir, "b"), blocked, "new"}, state())
	assert.FileExists(t, fresh)
}
