package jobstest

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// scenarioTimeout is far above what any scenario takes, even on a real cluster on a busy machine.
const scenarioTimeout = 4 * time.Minute

// prelude starts every script. $1 is a path that belongs to the job, to which the script adds suffixes.
// hold waits to be released, and gives up when the test's folder is removed.
const prelude = `at=$1; shift; echo run >>"$at.runs"
hold() { while [ ! -e "$at.go" ] && [ -e "$at.runs" ]; do echo >>"$at.beats"; sleep 0.05; done; }
`

// scenario is one test, with a target and a folder of its own.
type scenario struct {
	*testing.T
	suite  *suite
	ctx    context.Context
	dir    string
	target *jobs.Target
}

func newScenario(t *testing.T, suite *suite) *scenario {
	ctx, cancel := context.WithTimeout(t.Context(), scenarioTimeout)
	t.Cleanup(cancel)
	s := &scenario{T: t, suite: suite, ctx: ctx, dir: t.TempDir()}
	s.target = s.open()
	return s
}

func (s *scenario) open(opts ...sdk.Option) *jobs.Target {
	s.Helper()
	target, err := s.suite.Open(s.ctx, s.suite.Config, opts...)
	require.NoError(s, err)
	return target
}

func randomName() string { return "ck-" + strings.ToLower(rand.Text()[:10]) }

// spec returns a job with a fresh name that runs a shell script.
func (s *scenario) spec(script string, args ...string) jobs.Spec {
	spec := s.suite.Base
	spec.Name = randomName()
	spec.Command = append([]string{"/bin/sh", "-c", prelude + script, "sh", s.path(spec, "")}, args...)
	return spec
}

func (s *scenario) path(spec jobs.Spec, suffix string) string {
	return filepath.Join(s.dir, spec.Name+suffix)
}

// skipUnsupported skips the scenario if the target says that it cannot run spec.
func (s *scenario) skipUnsupported(spec jobs.Spec) {
	s.Helper()
	if _, err := s.target.DryRun(s.ctx, spec); errors.Is(err, errors.ErrUnsupported) {
		s.Skip(err)
	}
}

func (s *scenario) submit(spec jobs.Spec) *jobs.Job {
	s.Helper()
	job, err := s.target.Submit(s.ctx, spec)
	require.NoError(s, err)
	s.deleteLater(job)
	return job
}

func (s *scenario) attach(handle string) *jobs.Job {
	s.Helper()
	job, err := s.open().Attach(s.ctx, handle)
	require.NoError(s, err)
	s.deleteLater(job)
	return job
}

func (s *scenario) deleteLater(job *jobs.Job) {
	s.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), scenarioTimeout)
		defer cancel()
		require.NoError(s, job.Delete(ctx))
	})
}

// wait checks how a job ends.
func (s *scenario) wait(job *jobs.Job, state jobs.State, exitCode int) *jobs.Status {
	s.Helper()
	status, err := job.Wait(s.ctx)
	if state == jobs.Succeeded {
		require.NoError(s, err)
	} else {
		require.ErrorIs(s, err, sdk.ErrFailed)
	}
	require.Equal(s, state, status.State, err)
	require.Equal(s, exitCode, status.ExitCode, err)
	return status
}

func (s *scenario) status(job *jobs.Job) *jobs.Status {
	s.Helper()
	status, err := job.Status(s.ctx)
	require.NoError(s, err)
	return status
}

// logs returns each node's output.
func (s *scenario) logs(job *jobs.Job, opts ...sdk.Option) map[int]string {
	s.Helper()
	output := map[int]string{}
	for line, err := range job.Logs(s.ctx, opts...) {
		require.NoError(s, err)
		output[line.Node] += line.Text
	}
	return output
}

// list returns the handles of the jobs with the labels.
func (s *scenario) list(labels map[string]string) (handles []string) {
	s.Helper()
	for status, err := range s.target.List(s.ctx, labels) {
		require.NoError(s, err)
		handles = append(handles, status.Handle)
	}
	return handles
}

// read returns what the job's script has written to the file with that suffix.
func (s *scenario) read(spec jobs.Spec, suffix string) string {
	s.Helper()
	data, err := os.ReadFile(s.path(spec, suffix))
	if !errors.Is(err, fs.ErrNotExist) {
		require.NoError(s, err)
	}
	return string(data)
}

func (s *scenario) runs(spec jobs.Spec) int { return strings.Count(s.read(spec, ".runs"), "\n") }

func (s *scenario) release(spec jobs.Spec) {
	require.NoError(s, os.WriteFile(s.path(spec, ".go"), nil, 0o600))
}

func (s *scenario) until(what string, condition func() bool) {
	s.Helper()
	for !condition() {
		require.NoError(s, transport.Sleep(s.ctx, 20*time.Millisecond), "waiting until %s", what)
	}
}

// awaitHold returns once the script has reached hold.
func (s *scenario) awaitHold(spec jobs.Spec) {
	s.Helper()
	s.until("the command runs", func() bool { return s.read(spec, ".beats") != "" })
}

// awaitSilence returns once no process of the job is in hold, without asking the platform.
func (s *scenario) awaitSilence(spec jobs.Spec) {
	s.Helper()
	beats, since := "", time.Now()
	s.until("the job's processes end", func() bool {
		if now := s.read(spec, ".beats"); now != beats {
			beats, since = now, time.Now()
		}
		return time.Since(since) > time.Second
	})
}
