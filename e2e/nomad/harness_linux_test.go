//go:build e2e

package nomad_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
)

func TestAKilledAgentLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	var dir, pid string
	pidFile := filepath.Join(t.TempDir(), "pid")
	t.Cleanup(func() { // runs after the agent's own
		commandLine, _ := os.ReadFile(fmt.Sprintf("/proc/%s/cmdline", pid))
		assert.NotContains(t, string(commandLine), "sleep")
		mounts, err := os.ReadFile("/proc/self/mounts")
		require.NoError(t, err)
		assert.NotContains(t, string(mounts), dir)
		assert.NoDirExists(t, dir)
	})
	a := agent.Start(t, agent.Config{})
	dir = a.Dir
	job := shellJob("orphan", fmt.Sprintf("setsid sleep 600 & echo $! > %s; wait", pidFile))
	mustRegister(t, a.Client(t), job)
	until(t, "the task", func() bool {
		written, _ := os.ReadFile(pidFile)
		pid = strings.TrimSpace(string(written))
		return pid != ""
	})
	a.Kill()
	assert.DirExists(t, "/proc/"+pid, "a task should outlive its agent")
}
