package jobstest

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

func exitCode(s *scenario) {
	// 124 is also what timeout(1) returns, and must not be taken for the time limit.
	spec := s.spec("printf last >&2; exit 124")
	job := s.submit(spec)
	status := s.wait(job, jobs.Failed, 124)
	assert.Equal(s, []jobs.NodeStatus{{State: jobs.Failed, ExitCode: 124}}, status.Nodes)
	assert.Equal(s, "last", strings.TrimSuffix(s.logs(job)[0], "\n"))

	status, err := job.Cancel(s.ctx)
	require.NoError(s, err)
	assert.Equal(s, jobs.Failed, status.State, "what has ended keeps its result")
	s.wait(job, jobs.Failed, 124)
	assert.Equal(s, 1, s.runs(spec))
}

func retries(s *scenario) {
	recovers, fails := s.spec(`[ $(wc -l <"$at.runs") -eq 2 ]`), s.spec("exit 5")
	recovers.Retries, fails.Retries = 3, 1
	s.skipUnsupported(recovers)
	recovering, failing := s.submit(recovers), s.submit(fails)
	s.wait(recovering, jobs.Succeeded, 0)
	s.wait(failing, jobs.Failed, 5)
	assert.Equal(s, 2, s.runs(recovers))
	assert.Equal(s, 2, s.runs(fails))
}

func nodes(s *scenario) {
	const script = `echo "$COMPUTEKIT_NODE_RANK of $COMPUTEKIT_NODES"; echo "$COMPUTEKIT_LEADER_ADDR" >>"$at.leader"`
	assert.Equal(s, map[int]string{0: "0 of 1\n"}, s.logs(s.submit(s.spec(script))))

	spec := s.spec(script)
	spec.Nodes = 3
	s.skipUnsupported(spec)
	job := s.submit(spec)
	assert.Equal(s, map[int]string{0: "0 of 3\n", 1: "1 of 3\n", 2: "2 of 3\n"}, s.logs(job))
	assert.Equal(s, map[int]string{1: "1 of 3\n"}, s.logs(job, jobs.WithNode(1)))
	succeeded := jobs.NodeStatus{State: jobs.Succeeded}
	assert.Equal(s, []jobs.NodeStatus{succeeded, succeeded, succeeded}, s.wait(job, jobs.Succeeded, 0).Nodes)
	assert.Equal(s, 3, s.runs(spec))

	leader, _, _ := strings.Cut(s.read(spec, ".leader"), "\n")
	assert.Equal(s, strings.Repeat(leader+"\n", 3), s.read(spec, ".leader"), "the nodes differ on their leader")
	s.suite.note("has leader", leader != "")
}

func failingNode(s *scenario) {
	spec := s.spec(`if [ "$COMPUTEKIT_NODE_RANK" = 1 ]; then
		until [ -e "$at.beats" ] || [ ! -e "$at.runs" ]; do sleep 0.05; done; exit 9
	fi; hold`)
	spec.Nodes = 2
	s.skipUnsupported(spec)
	job := s.submit(spec)
	want := []jobs.NodeStatus{{State: jobs.Cancelled, ExitCode: -1}, {State: jobs.Failed, ExitCode: 9}}
	assert.Equal(s, want, s.wait(job, jobs.Failed, 9).Nodes)
	s.awaitSilence(spec)
	s.wait(s.attach(job.Handle()), jobs.Failed, 9)
	assert.Equal(s, 2, s.runs(spec))
}

func cancelRunning(s *scenario) {
	// The command answers SIGTERM with 0, which is no success, and leaves a child behind.
	spec := s.spec(`trap 'exit 0' TERM; echo started; hold & wait`)
	job := s.submit(spec)
	s.awaitHold(spec)
	s.until("the job is running", func() bool { return s.status(job).State == jobs.Running })
	status, err := job.Cancel(s.ctx)
	require.NoError(s, err)
	assert.Equal(s, jobs.Cancelled, status.State)
	assert.False(s, status.Started.IsZero(), "without a start time, it would be run again on the next target")
	s.awaitSilence(spec)
	s.wait(s.attach(job.Handle()), jobs.Cancelled, -1)
	assert.Equal(s, job.Handle(), s.submit(spec).Handle(), "a cancelled run keeps its name")
	assert.Equal(s, 1, s.runs(spec))

	s.suite.note("keeps logs", !status.LogsDeleted)
	var output string
	for line, lineErr := range job.Logs(s.ctx) {
		output, err = output+line.Text, lineErr
	}
	if status.LogsDeleted {
		assert.ErrorIs(s, err, sdk.ErrExpired)
	} else {
		assert.NoError(s, err)
		assert.Contains(s, output, "started\n")
	}
}

func stopOnCancel(s *scenario) {
	spec := s.spec("hold")
	job := s.submit(spec)
	s.awaitHold(spec)
	interrupt := func(opts ...sdk.Option) {
		ctx, cancel := context.WithCancel(s.ctx)
		defer cancel()
		_, err := job.Wait(ctx, append(opts, sdk.WithProgress(func(sdk.Progress) { cancel() }))...)
		require.ErrorIs(s, err, context.Canceled)
	}
	interrupt()
	assert.False(s, s.status(job).State.Ended())
	interrupt(sdk.WithStopOnCancel())
	assert.Equal(s, jobs.Cancelled, s.status(job).State)
	s.awaitSilence(spec)
}

func followLogs(s *scenario) {
	const count = 2000
	spec := s.spec(`echo first; hold; i=0; while [ $i -lt $1 ]; do echo "line $i"; i=$((i+1)); done`, fmt.Sprint(count))
	job := s.submit(spec)
	var got, want strings.Builder
	for line, err := range job.Logs(s.ctx) {
		require.NoError(s, err)
		if got.Len() == 0 {
			// The job cannot end before this line has been seen.
			s.until("the log so far has a line", func() bool { return s.logs(job, jobs.WithFollow(false))[0] == "first\n" })
			s.release(spec)
		}
		got.WriteString(line.Text)
	}
	want.WriteString("first\n")
	for i := range count {
		fmt.Fprintln(&want, "line", i)
	}
	assert.Equal(s, want.String(), got.String())
	s.wait(job, jobs.Succeeded, 0)
	assert.Equal(s, want.String(), s.logs(job, jobs.WithFollow(false))[0])
}

func timeLimit(s *scenario) {
	// Some platforms count the time in the queue, so the limit grows until the command gets to run.
	for limit := time.Second; ; limit *= 2 {
		spec := s.spec("hold")
		spec.TimeLimit = limit
		s.skipUnsupported(spec)
		handle := s.startChild().send(childRequest{Spec: spec}).handle()
		deadline := time.Now().Add(limit + 30*time.Second)
		s.until("the command runs", func() bool { return s.read(spec, ".beats") != "" || time.Now().After(deadline) })
		s.awaitSilence(spec)
		s.wait(s.attach(handle), jobs.TimedOut, -1)
		if s.runs(spec) > 0 {
			assert.Equal(s, 1, s.runs(spec))
			break
		}
	}
	quick := s.spec("exit 6")
	quick.TimeLimit = time.Hour
	s.wait(s.submit(quick), jobs.Failed, 6)
}
