package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type project struct {
	t    *testing.T
	root string
}

func newProject(t *testing.T) project {
	p := project{t, t.TempDir()}
	require.NoError(t, os.MkdirAll(filepath.Join(p.root, "pkg", "p"), 0o755))
	module := []byte("module github.com/computekit/computekit\n\ngo 1.26\n")
	require.NoError(t, os.WriteFile(filepath.Join(p.root, "go.mod"), module, 0o644))
	p.write("func A() {}")
	return p
}

func (p project) write(source string) {
	require.NoError(p.t, os.WriteFile(filepath.Join(p.root, "pkg", "p", "p.go"), []byte("package p\n"+source), 0o644))
}

func (p project) expect(code int, output string, args ...string) {
	p.t.Helper()
	var out bytes.Buffer
	assert.Equal(p.t, code, run(p.t.Context(), p.root, args, &out, &out), out.String())
	assert.Contains(p.t, out.String(), output)
}

func TestAgainstTheList(t *testing.T) {
	p := newProject(t)
	p.expect(2, "no signature list")
	p.expect(0, "", "-update")
	p.write("func A() {}; func B() {}")
	p.expect(0, "Nothing broke")

	p.write("func B() {}")
	p.expect(1, "pkg/p: A is gone", "-update")
	p.expect(1, "pkg/p: A is gone")
	p.expect(0, "pkg/p: A is gone", "-update", "-force")
	p.expect(0, "Nothing broke")

	p.write("func B() { undefined() }")
	p.expect(2, "does not build")
}

func TestAgainstARevision(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("needs git")
	}
	p := newProject(t)
	for _, args := range [][]string{
		{"init"}, {"add", "."}, {"-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Start"},
	} {
		git := exec.CommandContext(t.Context(), "git", args...)
		git.Dir, git.Env = p.root, []string{"GIT_CONFIG_NOSYSTEM=1"}
		output, err := git.CombinedOutput()
		require.NoError(t, err, string(output))
	}
	p.expect(0, "Nothing broke", "-base", "HEAD")
	p.write("func A(int) {}")
	p.expect(1, "pkg/p: A changed", "-base", "HEAD")
	p.expect(2, "reading revision v9", "-base", "v9")
}
