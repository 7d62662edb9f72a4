//go:build e2e

// Package install_test gets computekit as a user does, from outside the checkout.
package install_test

import (
	"bytes"
	"crypto/rand"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/computekit/computekit/internal/dev/testenv"
)

// release is new in every run. Go takes a version's files to be fixed and keeps their list in the build cache,
// so a version that is used again would be built without the files added since.
var release = module.Version{
	Path:    "github.com/computekit/computekit",
	Version: "v0.0.0-installtest-" + strings.ToLower(rand.Text()),
}

func run(t *testing.T, dir string, env []string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%v\n%s", command, output)
	return strings.TrimSpace(string(output))
}

func write(t *testing.T, path string, data []byte) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, data, 0o644))
}

func read(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

// copySources leaves out hidden folders, which hold git's data, tools and fetched documents.
func copySources(t *testing.T, from, to string) {
	require.NoError(t, fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && strings.HasPrefix(name, "."):
			return fs.SkipDir
		case entry.Type().IsRegular() && name != ".git":
			write(t, filepath.Join(to, name), read(t, filepath.Join(from, name)))
		}
		return nil
	}))
}

func TestInstall(t *testing.T) {
	root, source := testenv.Root(t), t.TempDir()
	run(t, root, nil, "go", "mod", "download")
	cache := run(t, root, nil, "go", "env", "GOMODCACHE")
	// Dependencies come from the module cache, so nothing below uses the network.
	dependencies := "file://" + filepath.Join(cache, "cache", "download")
	copySources(t, root, source)

	t.Run("from a module zip", func(t *testing.T) {
		var archive bytes.Buffer
		require.NoError(t, zip.CreateFromDir(&archive, release, source))
		proxy := t.TempDir()
		versions := filepath.Join(proxy, release.Path, "@v")
		write(t, filepath.Join(versions, "list"), []byte(release.Version))
		write(t, filepath.Join(versions, release.Version+".info"), []byte(`{"Version":"`+release.Version+`"}`))
		write(t, filepath.Join(versions, release.Version+".mod"), read(t, filepath.Join(source, "go.mod")))
		write(t, filepath.Join(versions, release.Version+".zip"), archive.Bytes())
		install(t, cache, "GOPROXY=file://"+proxy+","+dependencies)
	})

	t.Run("from a git URL", func(t *testing.T) {
		git := []string{"git", "-c", "user.name=test", "-c", "user.email=test@example.com",
			"-c", "commit.gpgSign=false", "-c", "tag.gpgSign=false"}
		for _, args := range [][]string{
			{"init", "-q"}, {"add", "."}, {"commit", "-qm", "Release"}, {"tag", release.Version},
		} {
			run(t, source, nil, slices.Concat(git, args)...)
		}
		install(t, cache, "GOPROXY="+dependencies, "GONOPROXY="+release.Path, "GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
			"GIT_CONFIG_KEY_0=url.file://"+source+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+release.Path)
	})
}

func install(t *testing.T, cache string, env ...string) {
	uncache(t, cache)
	t.Cleanup(func() { uncache(t, cache) })
	project := t.TempDir()
	env = append(env, "GOSUMDB=off", "GOWORK=off", "GOBIN="+project)

	write(t, filepath.Join(project, "main.go"), read(t, "testdata/main.go"))
	run(t, project, env, "go", "mod", "init", "example.com/user")
	run(t, project, env, "go", "get", release.Path+"/pkg/...@"+release.Version)
	printed := run(t, project, env, "go", "run", ".")
	assert.Equal(t, "hyperstack true\nlightning true\nnomad true\npaasta true\ntrainer true", printed)

	run(t, project, env, "go", "install", release.Path+"/cmd/specctl@"+release.Version)
	const head = "openapi: 3.0.3\ninfo: {title: T, version: '1'}\npaths:\n" +
		"  /kept: {get: {responses: {'204': {description: OK}}}}\n"
	write(t, filepath.Join(project, "old.yaml"), []byte(head+"  /gone: {get: {responses: {'204': {description: OK}}}}\n"))
	write(t, filepath.Join(project, "new.yaml"), []byte(head))
	diff := exec.CommandContext(t.Context(), filepath.Join(project, "specctl"), "diff", "old.yaml", "new.yaml")
	diff.Dir = project
	output, _ := diff.CombinedOutput()
	assert.Equal(t, 1, diff.ProcessState.ExitCode())
	assert.Contains(t, string(output), "GET /gone")

	run(t, project, env, "go", "install", release.Path+"/cmd/computekit@"+release.Version)
	runJob(t, filepath.Join(project, "computekit"))
}

// runJob uses the program as on a fresh machine, with an empty home and no settings.
func runJob(t *testing.T, program string) {
	home := t.TempDir()
	assert.Equal(t, "computekit "+release.Version, run(t, home, nil, program, "--version"))
	job := exec.CommandContext(t.Context(), program, "run", "--", "/bin/sh", "-c", "echo hello; exit 7")
	job.Dir, job.Env = home, []string{"HOME=" + home}
	var progress strings.Builder
	job.Stderr = &progress
	output, _ := job.Output()
	assert.Equal(t, 7, job.ProcessState.ExitCode(), progress.String())
	assert.Equal(t, "hello\n", string(output))
}

// uncache takes the made-up release out of the module cache. The test shares that cache, because one of
// its own would mean compiling every dependency again.
func uncache(t *testing.T, cache string) {
	leftovers, err := filepath.Glob(filepath.Join(cache, "cache", "download", release.Path, "@v", release.Version+".*"))
	require.NoError(t, err)
	clones, err := filepath.Glob(filepath.Join(cache, "cache", "vcs", "*.info"))
	require.NoError(t, err)
	for _, info := range clones {
		if bytes.HasSuffix(read(t, info), []byte(release.Path)) {
			leftovers = append(leftovers, info, strings.TrimSuffix(info, ".info"))
		}
	}
	for _, path := range append(leftovers, filepath.Join(cache, release.String())) {
		// The cache is read-only.
		_ = filepath.WalkDir(path, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o755) })
		require.NoError(t, os.RemoveAll(path))
	}
}
