//go:build e2e && linux

// Package ssh_test runs examples/rentgpu on a fake Hyperstack whose machine is a real sshd.
package ssh_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestRentGPU(t *testing.T) {
	program := filepath.Join(t.TempDir(), "rentgpu")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", program, "../../examples/rentgpu")
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)

	t.Run("arguments and streams stay as they are", func(t *testing.T) {
		r := rent(t, program, "sh", "-c", `cat booted -; printf '[%s]' "$@"; echo warning >&2`, "sh", "it's $HOME; *", "")
		assert.Equal(t, 0, r.wait(), r.stderr.String())
		assert.Contains(t, r.stdout.String(), "status --wait\ninput\n[it's $HOME; *][]")
		assert.Equal(t, "warning\n", r.stderr.String())
	})
	t.Run("a failing command runs once and gives its code", func(t *testing.T) {
		r := rent(t, program, "sh", "-c", "echo ran >>runs; exit 7")
		assert.Equal(t, 7, r.wait(), r.stderr.String())
		assert.Equal(t, "ran\n", r.machine.read("runs"))
	})
	t.Run("an interrupt gives the machine back", func(t *testing.T) {
		r := rent(t, program, "sh", "-c", "echo ran >runs; while echo working; do sleep 1; done")
		r.awaitFile("runs")
		require.NoError(t, r.cmd.Process.Signal(os.Interrupt))
		assert.Equal(t, 1, r.wait(), r.stderr.String())
	})
}

// A rental is one run of the program.
type rental struct {
	t              *testing.T
	srv            *hyperstacktest.Server
	client         *hyperstack.Client
	machine        *machine
	cmd            *exec.Cmd
	temp           string
	stdout, stderr strings.Builder
}

// rent starts the program, and boots the machine only once ssh has failed to reach it.
func rent(t *testing.T, program string, command ...string) *rental {
	r := &rental{t: t, srv: hyperstacktest.NewServer(), machine: newMachine(t), temp: t.TempDir()}
	t.Cleanup(r.srv.Close)
	var err error
	r.client, err = hyperstack.NewClient(r.srv.Options()...)
	require.NoError(t, err)

	r.cmd = exec.CommandContext(t.Context(), program, append([]string{"-live", "-from", "192.0.2.0/24"}, command...)...)
	r.cmd.Env = []string{
		"HYPERSTACK_API_ADDRESS=" + r.srv.URL, "HYPERSTACK_API_KEY=" + sdktest.Token, "TMPDIR=" + r.temp,
		"PATH=" + r.machine.path("bin") + ":" + filepath.Dir(testenv.Program(t, "ssh-keygen", openSSH)),
	}
	r.cmd.Stdin, r.cmd.Stdout, r.cmd.Stderr = strings.NewReader("input\n"), &r.stdout, &r.stderr
	r.cmd.WaitDelay = time.Second // killing the script that stands in for ssh leaves ssh holding the output
	require.NoError(t, r.cmd.Start())
	r.awaitFile("exits")

	vm := r.srv.VMs()[0]
	assert.Contains(t, vm.Image.Name, "CUDA")
	require.Len(t, vm.SecurityRules, 1)
	rule := vm.SecurityRules[0]
	assert.Equal(t, []any{hyperstackapi.DirectionIngress, hyperstackapi.ProtocolTCP, 22, 22, "192.0.2.0/24"},
		[]any{rule.Direction, rule.Protocol, rule.PortRangeMin, rule.PortRangeMax, rule.RemoteIPPrefix})
	keys := r.keys(vm.Keypair.Name)
	require.Len(t, keys, 1)
	r.machine.boot(keys[0].PublicKey)
	return r
}

func (r *rental) awaitFile(name string) {
	require.Eventually(r.t, func() bool { return r.machine.read(name) != "" }, time.Minute, 20*time.Millisecond, name)
}

func (r *rental) keys(search string) []hyperstackapi.Keypair {
	keys, err := r.client.Keypairs.List(r.t.Context(), &hyperstackapi.KeypairsListParams{Search: search})
	require.NoError(r.t, err)
	return keys
}

// wait returns the program's exit code, and checks that it has left nothing behind.
func (r *rental) wait() int {
	hung := time.AfterFunc(time.Minute, func() { _ = r.cmd.Process.Kill() })
	defer hung.Stop()
	_ = r.cmd.Wait() // the exit code says how it ended
	assert.Empty(r.t, r.srv.VMs())
	assert.Empty(r.t, r.keys("rented"))
	files, err := os.ReadDir(r.temp)
	require.NoError(r.t, err)
	assert.Empty(r.t, files)
	assert.NoError(r.t, r.srv.Err())
	return r.cmd.ProcessState.ExitCode()
}
