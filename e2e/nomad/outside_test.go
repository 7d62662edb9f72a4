//go:build e2e

package nomad_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// The program gets its address, token, namespace and certificates from the environment alone.
func TestAProgramOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("testdata/outside/main.go")
	require.NoError(t, err)
	batch := regexp.MustCompile(`(?s)func runBatchJob.*?\n}\n`).Find(source)
	require.NotEmpty(t, batch)
	assert.LessOrEqual(t, strings.Count(string(batch), "\n"), 15)

	dir, root := t.TempDir(), testenv.Root(t)
	sums, err := os.ReadFile(filepath.Join(root, "go.sum"))
	require.NoError(t, err)
	const module = "github.com/computekit/computekit"
	goMod := fmt.Sprintf("module outside\n\ngo 1.26.0\n\nrequire %s v0.0.0\n\nreplace %[1]s => %q\n", module, root)
	for name, content := range map[string][]byte{"main.go": source, "go.mod": []byte(goMod), "go.sum": sums} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-mod=mod", "-o", "outside")
	build.Dir, build.Env = dir, append(os.Environ(), "GOWORK=off")
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)

	a, ctx := secureAgent.Get(t), limited(t)
	c := a.Client(t, nomad.WithNamespace("outside"))
	addNamespace(t, c, "outside")
	for i := range 300 {
		job := idleJob(fmt.Sprintf("many-%03d", i))
		job.ParameterizedJob = &nomadapi.ParameterizedJobConfig{} // spares the scheduler 300 evaluations
		mustRegister(t, c, job)
	}
	run := exec.CommandContext(ctx, filepath.Join(dir, "outside"))
	run.Env = append(a.Environment(), "NOMAD_NAMESPACE=outside")
	output, err = run.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Equal(t, "exit code 0, 300 jobs\n", string(output))
}

func TestTheQuickstartAndTheLiveDemo(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "build", "-o", dir, "./examples/quickstart", "./examples/demo")
	build.Dir = testenv.Root(t)
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)

	for program, args := range map[string][]string{"quickstart": nil, "demo": {"-live", "nomad"}} {
		run := exec.CommandContext(limited(t), filepath.Join(dir, program), args...)
		run.Env = openAgent.Get(t).Environment()
		output, err = run.CombinedOutput()
		require.NoError(t, err, "%s", output)
		assert.Contains(t, string(output), "exit code 0", program)
	}
}

// An agent listens on a unix socket only inside a task's directory.
func TestTheTaskSocket(t *testing.T) {
	t.Parallel()
	a, ctx := secureAgent.Get(t), limited(t)
	c := a.Client(t)
	job := shellJob("socket", "exec sleep 600")
	job.TaskGroups[0].Tasks[0].Name = "t" // a socket's path is limited to about 100 bytes
	mustRegister(t, c, job)
	var socket string
	until(t, "the task", func() bool {
		allocations, err := c.Jobs.ListAllocations(ctx, "socket", nil)
		if err != nil || len(allocations) == 0 {
			return false
		}
		socket = filepath.Join(a.Dir, "data", "alloc", allocations[0].ID, "t", "secrets", "api.sock")
		return allocations[0].ClientStatus == nomadapi.AllocationClientStatusRunning
	})
	if _, err := os.Stat(socket); err != nil && len(socket) > 100 {
		t.Skipf("the temporary folder is too deep for a socket: %s", socket)
	}
	inside, err := nomad.NewClient(nomad.WithUnixSocket(socket), sdk.WithToken(a.Token),
		nomad.WithNamespace(""), nomad.WithRegion(""))
	require.NoError(t, err)
	seen, err := inside.Jobs.Get(ctx, "socket")
	require.NoError(t, err)
	assert.Equal(t, nomadapi.JobStatusRunning, seen.Status)
}
