//go:build linux || darwin

package localjobs_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/jobs/jobsdocs"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/jobstest"
	"github.com/computekit/computekit/pkg/jobs/localjobs"
	"github.com/computekit/computekit/pkg/sdk"
)

func open(_ context.Context, dir string, opts ...sdk.Option) (*jobs.Target, error) {
	return localjobs.New(dir, opts...)
}

func TestMain(m *testing.M) {
	jobstest.RunChild(open)
	os.Exit(m.Run())
}

func TestConformance(t *testing.T) {
	t.Parallel()
	jobsdocs.CheckRow(t, jobstest.Run(t, jobstest.Harness{Name: "local", Open: open, Config: t.TempDir()}))
}

func newTarget(t testing.TB, dir string) *jobs.Target {
	target, err := localjobs.New(dir)
	require.NoError(t, err)
	return target
}

func submit(t testing.TB, dir string, spec jobs.Spec) *jobs.Job {
	job, err := newTarget(t, dir).Submit(t.Context(), spec)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, job.Delete(context.Background())) })
	return job
}

func script(text string) jobs.Spec { return jobs.Spec{Command: []string{"sh", "-c", text}} }

func firstLine(t *testing.T, job *jobs.Job) (text string) {
	for line, err := range job.Logs(t.Context()) {
		require.NoError(t, err)
		return line.Text
	}
	return ""
}

// heldPipe returns a named pipe, and a function that returns once every process that opened it has ended.
func heldPipe(t *testing.T) (path string, awaitEnd func()) {
	path = filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	ended := make(chan error, 1)
	go func() {
		_, err := os.ReadFile(path)
		ended <- err
	}()
	return path, func() {
		select {
		case err := <-ended:
			require.NoError(t, err)
		case <-time.After(time.Minute):
			t.Fatal("a process is still running")
		}
	}
}

func TestNoProcessOutlivesItsJob(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		then string
		end  func(*testing.T, *jobs.Job)
		want jobs.State
	}{
		"the command exits": {"exit 0", func(*testing.T, *jobs.Job) {}, jobs.Succeeded},
		"it ignores SIGTERM": {"wait", func(t *testing.T, job *jobs.Job) {
			_, err := job.Cancel(t.Context())
			require.NoError(t, err)
		}, jobs.Cancelled},
		"the supervisor is killed": {"wait", func(t *testing.T, job *jobs.Job) {
			status, err := job.Status(t.Context())
			require.NoError(t, err)
			pid := status.Native.(*localjobs.Run).SupervisorPID
			require.Positive(t, pid)
			require.NoError(t, syscall.Kill(pid, syscall.SIGKILL))
		}, jobs.Failed},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pipe, awaitEnd := heldPipe(t)
			spec := script(`trap "" TERM; exec 3>"$PIPE"; (sleep 300; :) & echo ready; ` + c.then)
			spec.Env = map[string]string{"PIPE": pipe}
			job := submit(t, t.TempDir(), spec)
			require.Equal(t, "ready\n", firstLine(t, job))
			c.end(t, job)
			awaitEnd()
			status, _ := job.Wait(t.Context())
			assert.Equal(t, c.want, status.State)
		})
	}
}

func TestSecretsAndCommandsStayOffTheDisk(t *testing.T) {
	dir := t.TempDir()
	spec := script("echo ${#TOKEN}; sleep 300 # hunter2")
	spec.SecretEnv = map[string]sdk.Secret{"TOKEN": "hunter2"}
	require.Equal(t, "7\n", firstLine(t, submit(t, dir, spec)))
	files := 0
	require.NoError(t, filepath.Walk(filepath.Join(dir, "jobs"), func(path string, info fs.FileInfo, err error) error {
		require.NoError(t, err)
		assert.Zero(t, info.Mode().Perm()&0o077, path)
		if info.Mode().IsRegular() {
			files++
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.NotContains(t, string(data), "hunter2", path)
		}
		return nil
	}))
	assert.Equal(t, 2, files)
}

func TestExitCodesAreAShells(t *testing.T) {
	for want, command := range map[int][]string{
		127: {"no-such-program"}, 126: {"/dev/null"}, 137: {"sh", "-c", "echo dying; kill -9 $$"},
	} {
		job := submit(t, t.TempDir(), jobs.Spec{Command: command})
		status, err := job.Wait(t.Context())
		require.ErrorIs(t, err, sdk.ErrFailed)
		assert.Equal(t, want, status.ExitCode)
		assert.NotEmpty(t, firstLine(t, job))
	}
}

func TestWritingToDevStderrKeepsTheLog(t *testing.T) {
	job := submit(t, t.TempDir(), script("echo one; echo two >/dev/stderr; echo three >/dev/stdout; echo four"))
	_, err := job.Wait(t.Context())
	require.NoError(t, err)
	var log strings.Builder
	for line, err := range job.Logs(t.Context()) {
		require.NoError(t, err)
		log.WriteString(line.Text)
	}
	assert.Equal(t, "one\ntwo\nthree\nfour\n", log.String())
}

func TestFoldersNeedNotBeUTF8(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "caf\xe9")
	if os.Mkdir(dir, 0o700) != nil {
		t.Skip("this file system allows only UTF-8")
	}
	t.Chdir(dir)
	assert.True(t, strings.HasSuffix(firstLine(t, submit(t, dir, script("pwd -P"))), "/caf\xe9\n"))
}

func TestProgramIsFoundByTheJobsOwnPathAndFolder(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	require.NoError(t, os.Symlink("/bin/sh", filepath.Join(dir, "own")))
	spec := jobs.Spec{Command: []string{"own", "-c", "pwd -P"}, Env: map[string]string{"PATH": dir}}
	spec.Customize = func(request any) error {
		request.(*localjobs.Request).Dir = dir
		return nil
	}
	assert.Equal(t, dir+"\n", firstLine(t, submit(t, t.TempDir(), spec)))

	dir = filepath.Join(dir, "missing")
	_, err = newTarget(t, t.TempDir()).Submit(t.Context(), spec)
	require.ErrorContains(t, err, "missing")
	assert.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
}

// Users keep these handles and folders, so they must open in every release.
func TestStateOfVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	t.Setenv("COMPUTEKIT_STATE_DIR", dir)

	job, err := jobs.Attach(t.Context(), "tune-42/k3v7q2mzp4xa@local")
	require.NoError(t, err)
	status, err := job.Wait(t.Context())
	require.EqualError(t, err, `failed: job "tune-42" exited with code 9 on node 1`)
	started := time.Date(2026, 12, 25, 10, 0, 0, 0, time.UTC)
	assert.Equal(t, &jobs.Status{
		Handle: job.Handle(), Target: "local", Name: "tune-42", ID: "k3v7q2mzp4xa",
		Fingerprint: "0f3c5a1d9e7b24680f3c5a1d9e7b2468", Labels: map[string]string{"team": "vision"},
		State: jobs.Failed, ExitCode: 9,
		Nodes:   []jobs.NodeStatus{{State: jobs.Cancelled, ExitCode: -1}, {State: jobs.Failed, ExitCode: 9}},
		Created: started, Started: started, Ended: started.Add(5 * time.Minute),
		Native: &localjobs.Run{Dir: filepath.Join(dir, "jobs", "tune-42")},
	}, status)
	var lines []string
	for line, err := range job.Logs(t.Context()) {
		require.NoError(t, err)
		lines = append(lines, fmt.Sprint(line.Node, " ", line.Text))
	}
	assert.ElementsMatch(t, []string{"0 epoch 1\n", "1 out of memory\n"}, lines)

	lost, err := jobs.Attach(t.Context(), "lost/b6d2rt5wy7ne@local")
	require.NoError(t, err)
	_, err = lost.Wait(t.Context())
	require.ErrorContains(t, err, "the machine was restarted")
	require.NoError(t, lost.Delete(t.Context()))
	assert.NoDirExists(t, filepath.Join(dir, "jobs", "lost"))
}

func TestUnreadableStateIsNamedAndHidesNoOtherJob(t *testing.T) {
	for content, want := range map[string]string{"": "lost is damaged", `{"version":2,"nodes":7}`: "newer release"} {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
		require.NoError(t, os.WriteFile(filepath.Join(dir, "jobs/lost/state.json"), []byte(content), 0o600))
		var seen []string
		for status, err := range newTarget(t, dir).List(t.Context(), nil) {
			if err != nil {
				seen = append(seen, err.Error())
			} else {
				seen = append(seen, status.Name)
			}
		}
		assert.Regexp(t, "^tune-42 .*"+want, strings.Join(seen, " "))
		_, err := newTarget(t, dir).Submit(t.Context(), jobs.Spec{Name: "lost", Command: []string{"true"}})
		assert.ErrorContains(t, err, want)
	}
}

func TestStateFolder(t *testing.T) {
	home, state := t.TempDir(), t.TempDir()
	t.Setenv("COMPUTEKIT_STATE_DIR", "")
	t.Setenv("HOME", home)
	for xdg, want := range map[string]string{"": home + "/.local/state", state: state} {
		t.Setenv("XDG_STATE_HOME", xdg)
		assert.DirExists(t, filepath.Join(want, "computekit/jobs", submit(t, "", script("")).Name()))
	}
	t.Setenv("XDG_STATE_HOME", "")
	t.Setenv("HOME", "")
	_, err := jobs.Open(t.Context(), "local")
	require.ErrorContains(t, err, "set COMPUTEKIT_STATE_DIR")
	_, err = jobs.Open(t.Context(), "local:///etc")
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}
