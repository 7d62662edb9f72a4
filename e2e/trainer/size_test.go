//go:build e2e

package trainer_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/trainer"
)

func TestProgramSize(t *testing.T) {
	t.Parallel()
	const program, limit = "./testdata/everything", 14_000_000
	source := string(must(os.ReadFile(filepath.Join(program, "main.go")))(t))
	for method := range reflect.TypeFor[*trainer.Client]().Methods() {
		if _, promoted := reflect.TypeFor[*api.Client]().MethodByName(method.Name); !promoted {
			assert.True(t, strings.Contains(source, "c."+method.Name+"("), "the program must use %s", method.Name)
		}
	}

	binary := filepath.Join(t.TempDir(), "everything")
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", binary, program)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=amd64")
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	size := must(os.Stat(binary))(t).Size()
	t.Logf("%d bytes", size)
	assert.LessOrEqual(t, size, int64(limit))
}
