package examples_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestProgramsRunOnTheFakes(t *testing.T) {
	programs := map[string][]string{
		"demo": {"== nomad", "exit code 0", "VMs left running: 0", "remote runs left behind: 0",
			`"tune": Complete`, "epoch 2: loss 0.41", "hello from node 1 of 2"},
		"rentgpu":   {"renting n3-", "the machine is at", "(1/1)"},
		"train":     {"epoch 2: loss 0.41", "mnist is Complete"},
		"inventory": {"notebook", "sweep", "default/inference", "web.main", "finetune"},
	}
	dir := t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", dir)
	for name := range programs {
		build.Args = append(build.Args, "./"+name)
	}
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)

	for name, wants := range programs {
		output, err := exec.CommandContext(t.Context(), filepath.Join(dir, name)).CombinedOutput()
		require.NoError(t, err, "%s: %s", name, output)
		for _, want := range wants {
			assert.Contains(t, string(output), want, name)
		}
	}
}
