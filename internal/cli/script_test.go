//go:build linux || darwin

package cli_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/cli/clitest"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// everyTarget holds the scripts that each target must pass. e2e/cli runs them on a real Nomad cluster.
const everyTarget = "testdata/targets"

func TestMain(m *testing.M) { clitest.Main(m) }

func TestLocal(t *testing.T) {
	t.Parallel()
	for _, dir := range []string{"testdata/local", everyTarget} {
		clitest.Run(t, dir, func(env *testscript.Env) { env.Setenv("TARGET", "local") })
	}
}

func TestLightning(t *testing.T) {
	t.Parallel()
	clitest.Run(t, everyTarget, func(env *testscript.Env) {
		startLightning(t, env).RunCommands()
		env.Setenv("TARGET", "lightning")
		env.Setenv("IMAGE", "alpine")
	})
}

func TestNomad(t *testing.T) {
	t.Parallel()
	clitest.Run(t, everyTarget, func(env *testscript.Env) {
		startNomad(t, env).RunCommands()
		env.Setenv("TARGET", "nomad")
	})
}

func TestTrainer(t *testing.T) {
	t.Parallel()
	clitest.Run(t, everyTarget, func(env *testscript.Env) {
		startTrainer(t, env).RunCommands()
		env.Setenv("TARGET", "trainer://research")
	})
}

// TestPlatforms gives each script a fake of every platform, and some broken ones.
func TestPlatforms(t *testing.T) {
	t.Parallel()
	clitest.Run(t, "testdata/platforms", func(env *testscript.Env) {
		hyperstack := startHyperstack(t, env)
		hyperstack.SetClock(func() time.Time { return time.Now().Add(-50 * time.Hour) })
		hyperstack.AddVM(hyperstackapi.VM{Name: "old\x1b[2J\u009b\tvm\nforged"})
		startLightning(t, env).HoldJob("sweep")
		startTrainer(t, env).BlockTrainJob("blocked", "FailedScheduling", "no node\x1b]0;title\a has a GPU")
		nomad := startNomad(t, env)
		nomad.AddOutput("etl", "main", nomadapi.LogTypeStdout, "from nomad\n")
		nomad.SetExitCodes("etl", "main", 7)
		startPaaSTA(t, env)

		startBrokenNomad(t, env, "REFUSING", sdktest.Text(http.StatusForbidden, "go \x1b[31maway"), "Jobs.List", "Jobs.Get")
		startBrokenNomad(t, env, "SILENT", sdktest.Stall(), "Jobs.List", "Jobs.Get")
		startBrokenNomad(t, env, "UNDECIDED", sdktest.Stall(), "Jobs.Update")
	})
}

type fake interface {
	Close()
	Err() error
}

func closeAfter(t *testing.T, env *testscript.Env, srv fake) {
	env.Defer(func() {
		srv.Close()
		assert.NoError(t, srv.Err())
	})
}

func writeFile(t *testing.T, env *testscript.Env, name, text string) string {
	path := filepath.Join(env.WorkDir, name)
	assert.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	assert.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func startHyperstack(t *testing.T, env *testscript.Env) *hyperstacktest.Server {
	srv := hyperstacktest.NewServer()
	closeAfter(t, env, srv)
	env.Setenv("HYPERSTACK_API_ADDRESS", srv.URL+"/v1")
	env.Setenv("HYPERSTACK_API_KEY", sdktest.Token)
	return srv
}

func startLightning(t *testing.T, env *testscript.Env) *lightningtest.Server {
	srv := lightningtest.NewServer()
	closeAfter(t, env, srv)
	env.Setenv("LIGHTNING_CLOUD_URL", srv.URL)
	env.Setenv("LIGHTNING_API_KEY", sdktest.Token)
	env.Setenv("LIGHTNING_TEAMSPACE", lightningtest.Teamspace)
	return srv
}

func startNomad(t *testing.T, env *testscript.Env) *nomadtest.Server {
	srv := nomadtest.NewServer()
	closeAfter(t, env, srv)
	env.Setenv("NOMAD_ADDR", srv.URL)
	env.Setenv("NOMAD_TOKEN", sdktest.Token)
	return srv
}

// startBrokenNomad puts its address in the variable name, and each broken operation it is asked for in NAME.last.
func startBrokenNomad(t *testing.T, env *testscript.Env, name string, reply sdktest.Reply, operations ...string) {
	srv := nomadtest.NewServer()
	closeAfter(t, env, srv)
	env.Setenv(name, srv.URL)
	for _, operation := range operations {
		srv.Handle(operation, func(*sdktest.Request) sdktest.Reply {
			writeFile(t, env, name+".last", operation)
			return reply
		})
	}
}

func startPaaSTA(t *testing.T, env *testscript.Env) {
	srv := paastatest.NewServer()
	closeAfter(t, env, srv)
	config := fmt.Sprintf(`{"cluster": "test", "api_endpoints": {"test": %q}}`, srv.URL)
	env.Setenv("PAASTA_SYSTEM_CONFIG_DIR", filepath.Dir(writeFile(t, env, "paasta/config.json", config)))
}

func startTrainer(t *testing.T, env *testscript.Env) *trainertest.Server {
	srv := trainertest.NewServer()
	closeAfter(t, env, srv)
	env.Setenv("KUBECONFIG", writeFile(t, env, "kubeconfig", fmt.Sprintf(`
current-context: test
contexts: [{name: test, context: {cluster: test}}]
clusters: [{name: test, cluster: {server: %q}}]`, srv.URL)))
	return srv
}
