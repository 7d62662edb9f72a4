//go:build e2e && (linux || darwin)

package cli_test

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/internal/dev/testenv"
)

// BenchmarkStartup runs the two programs in turn, so that the machine's load weighs on both alike.
func BenchmarkStartup(b *testing.B) {
	nomad := testenv.Program(b, "nomad", testenv.Package{Name: "nomad", Version: agent.Newest})
	home := b.TempDir()
	computekit := filepath.Join(home, "computekit")
	output, err := exec.Command("go", "build", "-o", computekit, "../../cmd/computekit").CombinedOutput()
	require.NoError(b, err, "%s", output)

	measure := func(program, arg string) time.Duration {
		cmd := exec.Command(program, arg)
		cmd.Env = []string{"HOME=" + home, "CHECKPOINT_DISABLE=1"}
		start := time.Now()
		require.NoError(b, cmd.Run())
		return time.Since(start)
	}
	// The first runs read the programs from the disk.
	measure(computekit, "--version")
	measure(nomad, "version")
	var ours, theirs time.Duration
	for b.Loop() {
		ours += measure(computekit, "--version")
		theirs += measure(nomad, "version")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()*1000/float64(b.N), "computekit-ms")
	b.ReportMetric(theirs.Seconds()*1000/float64(b.N), "nomad-ms")
	b.ReportMetric(float64(ours)/float64(theirs), "ratio")
}
