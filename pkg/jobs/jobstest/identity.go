package jobstest

import (
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

func sameSpec(s *scenario) {
	spec := s.spec("hold")
	job := s.submit(spec)
	assert.Equal(s, job.Handle(), s.submit(spec).Handle(), "just after the submission")
	s.awaitHold(spec)
	assert.Equal(s, job.Handle(), s.submit(spec).Handle(), "while it runs")
	s.release(spec)
	s.wait(job, jobs.Succeeded, 0)
	again := s.submit(spec)
	assert.Equal(s, job.Handle(), again.Handle(), "after it ended")
	s.wait(again, jobs.Succeeded, 0)
	assert.Equal(s, 1, s.runs(spec))
}

func otherSpec(s *scenario) {
	spec := s.spec("hold")
	other := spec
	other.Env = map[string]string{"OTHER": "1"}
	job := s.submit(spec)
	s.awaitHold(spec)
	_, err := s.target.Submit(s.ctx, other)
	require.ErrorIs(s, err, sdk.ErrConflict)
	s.release(spec)
	s.wait(job, jobs.Succeeded, 0)
	_, err = s.target.Submit(s.ctx, other)
	require.ErrorIs(s, err, sdk.ErrConflict, "after it ended")
	assert.Equal(s, 1, s.runs(spec))
}

func noName(s *scenario) {
	spec := s.spec("")
	nameless := spec
	nameless.Name = ""
	first, second := s.submit(nameless), s.submit(nameless)
	assert.NotEqual(s, first.Name(), second.Name())
	s.wait(first, jobs.Succeeded, 0)
	s.wait(second, jobs.Succeeded, 0)
	assert.Equal(s, 2, s.runs(spec))
}

// labelled returns a job that only its own label selects.
func (s *scenario) labelled(script string) jobs.Spec {
	spec := s.spec(script)
	spec.Labels = map[string]string{"scenario": spec.Name}
	return spec
}

// assertOneRun checks that job is all that was made of spec.
func (s *scenario) assertOneRun(spec jobs.Spec, job *jobs.Job) {
	s.Helper()
	s.wait(job, jobs.Succeeded, 0)
	assert.Equal(s, []string{job.Handle()}, s.list(spec.Labels))
	assert.Equal(s, 1, s.runs(spec))
}

func racingProcesses(s *scenario) {
	spec := s.labelled("")
	var children []*child
	for range 6 {
		children = append(children, s.startChild())
	}
	for _, c := range children {
		c.send(childRequest{Spec: spec})
	}
	job := s.attach(children[0].handle())
	for _, c := range children[1:] {
		assert.Equal(s, job.Handle(), c.handle())
	}
	s.assertOneRun(spec, job)
}

// killedSubmitter kills a submitter after each of its requests, and then at ever later times, which also reaches the
// steps that are not requests.
func killedSubmitter(s *scenario) {
	var checks []func()
	survives := func(request childRequest) bool {
		request.Spec = s.labelled("")
		handle := s.startChild().send(request).handle()
		job := s.submit(request.Spec)
		checks = append(checks, func() { s.assertOneRun(request.Spec, job) })
		if handle != "" {
			assert.Equal(s, handle, job.Handle())
		}
		return handle != ""
	}
	for request := (childRequest{KillAfterRequest: 1}); !survives(request); {
		request.KillAfterRequest++
	}
	for request := (childRequest{KillAfter: 200 * time.Microsecond}); !survives(request); {
		request.KillAfter *= 2
	}
	for _, check := range checks {
		check()
	}
}

// lostReplies goes through two jobs' lives, and loses the first reply from each route in each call.
func lostReplies(s *scenario) {
	var seen sync.Map
	lossy := s.open(afterReply(func(r *http.Request) bool {
		_, again := seen.LoadOrStore(r.Method+" "+r.URL.Path, true)
		return again
	}))
	submit := func(spec jobs.Spec) *jobs.Job {
		seen.Clear()
		job, err := lossy.Submit(s.ctx, spec)
		if errors.Is(err, sdk.ErrOutcomeUnknown) {
			job, err = lossy.Submit(s.ctx, spec)
		}
		require.NoError(s, err)
		s.deleteLater(job)
		seen.Clear()
		return job
	}

	spec := s.labelled("echo done")
	job := submit(spec)
	s.assertOneRun(spec, job)
	seen.Clear()
	assert.Equal(s, map[int]string{0: "done\n"}, s.logs(job))
	seen.Clear()
	require.NoError(s, job.Delete(s.ctx))
	assert.Empty(s, s.list(spec.Labels))

	spec = s.spec("hold")
	job = submit(spec)
	s.awaitHold(spec)
	status, err := job.Cancel(s.ctx)
	require.NoError(s, err)
	assert.Equal(s, jobs.Cancelled, status.State)
	s.awaitSilence(spec)
	assert.Equal(s, 1, s.runs(spec))
}

func attachByHandle(s *scenario) {
	spec := s.spec("hold; echo late; exit 3")
	handle := s.startChild().send(childRequest{Spec: spec}).handle()
	assert.Regexp(s, `^[!-~]+$`, handle)
	for _, private := range []string{"127.0.0.1", "localhost", "token", s.dir} {
		assert.NotContains(s, handle, private)
	}
	job := s.attach(handle + "\n")
	assert.Equal(s, handle, job.Handle())
	s.release(spec)
	status := s.wait(job, jobs.Failed, 3)
	assert.Equal(s, handle, status.Handle)
	assert.Equal(s, spec.Name, status.Name)
	assert.NotNil(s, status.Native)
	assert.False(s, status.Created.IsZero() || status.Started.IsZero(), "the times are missing")
	assert.Equal(s, map[int]string{0: "late\n"}, s.logs(job))
}

func recreatedName(s *scenario) {
	spec := s.spec(`[ -e "$at.second" ] || { : >"$at.second"; echo first; exit 4; }; echo second; hold`)
	old := s.submit(spec)
	s.wait(old, jobs.Failed, 4)
	require.NoError(s, old.Delete(s.ctx))

	job := s.submit(spec)
	require.NotEqual(s, old.Handle(), job.Handle())
	assert.False(s, s.status(job).State.Ended(), "the new run has the old one's result")
	s.awaitHold(spec)

	_, attachErr := s.target.Attach(s.ctx, old.Handle())
	_, statusErr := old.Status(s.ctx)
	_, waitErr := old.Wait(s.ctx)
	_, cancelErr := old.Cancel(s.ctx)
	var logsErr error
	for line, err := range old.Logs(s.ctx) {
		require.Empty(s, line.Text)
		logsErr = err
	}
	for _, err := range []error{attachErr, statusErr, waitErr, cancelErr, logsErr} {
		assert.ErrorIs(s, err, sdk.ErrNotFound)
	}
	require.NoError(s, old.Delete(s.ctx))

	s.release(spec)
	s.wait(job, jobs.Succeeded, 0)
	assert.Equal(s, map[int]string{0: "second\n"}, s.logs(job))
}

func listByLabel(s *scenario) {
	group := randomName()
	live, ended := s.spec("hold"), s.spec("exit 2")
	live.Labels = map[string]string{"group": group, "Kind.of_job": "Live-1.0"}
	ended.Labels = map[string]string{"group": group, "empty": ""}
	liveJob, endedJob := s.submit(live), s.submit(ended)
	s.wait(endedJob, jobs.Failed, 2)

	both := []string{liveJob.Handle(), endedJob.Handle()}
	assert.ElementsMatch(s, both, s.list(map[string]string{"group": group}))
	assert.Subset(s, s.list(nil), both)
	assert.Equal(s, both[:1], s.list(live.Labels))
	assert.Empty(s, s.list(map[string]string{"group": group, "empty": "no"}))
	var listed []*jobs.Status
	for status, err := range s.target.List(s.ctx, ended.Labels) {
		require.NoError(s, err)
		listed = append(listed, status)
	}
	require.Len(s, listed, 1)
	assert.Equal(s, jobs.Failed, listed[0].State)
	assert.Equal(s, ended.Labels, listed[0].Labels)

	s.awaitHold(live)
	require.NoError(s, liveJob.Delete(s.ctx))
	assert.Equal(s, both[1:], s.list(map[string]string{"group": group}))
	s.awaitSilence(live)
}
