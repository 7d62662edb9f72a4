package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Checking the real specs would spend a fifth of their time collecting garbage.
func TestMain(m *testing.M) {
	debug.SetGCPercent(400)
	m.Run()
}

// runCaptured runs one command line.
func runCaptured(t *testing.T, args ...string) (code int, stdout, stderr string) {
	var out, errOut strings.Builder
	code = run(t.Context(), args, &out, &errOut)
	return code, out.String(), errOut.String()
}

func TestDispatcherExitCodes(t *testing.T) {
	register(command{name: "echo", folders: []folderFlag{rootFlag}, setup: func(flags *flag.FlagSet) action {
		end := flags.String("end", "", "how to end")
		return func(_ context.Context, env *environment, args []string) error {
			fmt.Fprint(env.stdout, args)
			return map[string]error{"drift": fmt.Errorf("wrapped: %w", errDrift), "badly": errors.New("it broke")}[*end]
		}
	}})
	t.Cleanup(func() { delete(commands, "echo") })

	for line, want := range map[string]struct {
		code           int
		stdout, stderr string
	}{
		"echo a b":              {exitOK, "[a b]", ""},
		"echo a --end drift b":  {exitDrift, "[a b]", ""},
		"echo a -- --end=drift": {exitOK, "[a --end=drift]", ""},
		"echo --end=badly":      {exitError, "[]", "specctl echo: it broke\n"},
		"echo --what": {exitError, "",
			"specctl echo: flag provided but not defined: -what (see specctl echo --help)\n"},
		"echo --root no/such/dir": {exitError, "", "specctl echo: --root no/such/dir has no specs folder\n"},
	} {
		code, stdout, stderr := runCaptured(t, strings.Fields(line)...)
		assert.Equal(t, []any{want.code, want.stdout, want.stderr}, []any{code, stdout, stderr}, line)
	}
}

func TestDispatcherHelp(t *testing.T) {
	code, overview, _ := runCaptured(t, "--help")
	assert.Equal(t, exitOK, code)
	for name, c := range commands {
		assert.Contains(t, overview, c.summary)
		code, help, _ := runCaptured(t, name, "-h")
		assert.Equal(t, exitOK, code)
		assert.Equal(t, name != "diff" && name != "generate", strings.Contains(help, "--upstream folder"), name)
		_, same, _ := runCaptured(t, "help", name)
		assert.Equal(t, help, same)
	}
	code, version, _ := runCaptured(t, "--version")
	assert.Equal(t, exitOK, code)
	assert.Regexp(t, `^specctl \S+\n$`, version)
	for _, args := range [][]string{nil, {"fecth"}} {
		code, _, stderr := runCaptured(t, args...)
		assert.Equal(t, exitError, code)
		assert.Contains(t, stderr, overview)
	}
}

func TestEnvironmentOutsideACheckout(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "specs"), 0o755))
	t.Chdir(dir)
	t.Setenv("COMPUTEKIT_UPSTREAM", " ")

	var env environment
	require.NoError(t, env.resolve())
	assert.Equal(t, ".upstream", env.upstream)
	_, err := env.checkout()
	require.ErrorContains(t, err, "--root")
	apis, err := env.apis(nil)
	require.NoError(t, err)
	assert.Contains(t, apis, "nomad", "the specs are built in")
	_, err = env.apis([]string{"nomda"})
	assert.ErrorContains(t, err, `unknown API "nomda": choose from`)
}
