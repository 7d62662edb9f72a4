//go:build e2e && (linux || darwin)

// Package cli_test runs cmd/computekit against a real Nomad cluster, and compares its start-up with Nomad's own.
package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/computekit/computekit/e2e/nomad/cluster"
	"github.com/computekit/computekit/internal/cli/clitest"
	"github.com/computekit/computekit/internal/dev/testenv"
)

func TestMain(m *testing.M) { clitest.Main(m) }

// The scripts in targets are those that local and the fakes pass.
func TestNomad(t *testing.T) {
	nomad := cluster.Start(t)
	for _, dir := range []string{filepath.Join(testenv.Root(t), "internal", "cli", "testdata", "targets"), "testdata"} {
		clitest.Run(t, dir, func(env *testscript.Env) {
			env.Setenv("TARGET", "nomad://default?driver=raw_exec")
			for _, setting := range nomad.Environment() {
				name, value, _ := strings.Cut(setting, "=")
				env.Setenv(name, value)
			}
		})
	}
}
