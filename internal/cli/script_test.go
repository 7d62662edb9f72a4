//go:build unix

package cli_test

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/computekit/computekit/internal/cli/clitest"
)

func TestMain(m *testing.M) { clitest.Main(m) }

func TestLocal(t *testing.T) {
	for _, dir := range []string{"testdata/local", "testdata/targets"} {
		clitest.Run(t, dir, func(env *testscript.Env) { env.Setenv("TARGET", "local") })
	}
}
