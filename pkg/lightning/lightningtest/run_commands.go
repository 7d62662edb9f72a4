package lightningtest

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/jobs/process"
)

// stopGrace is the time from SIGTERM to SIGKILL for a command that really runs.
const stopGrace = 2 * time.Second

// RunCommands makes later jobs and multi-machine jobs really run on this machine, on Linux or macOS. The image is
// ignored, sh -c reads the command, and its output and exit status become the job's log and state. A job starts at
// once, unless its machine type is out of capacity: then it stays pending. [Server.Close] ends the processes.
//
// Beside the spec's variables, a command gets LIGHTNING_JOB_NAME and, in a multi-machine job, NODE_RANK, NUM_NODES and
// MASTER_ADDR. That Lightning's jobs get these is an inference.
func (s *Server) RunCommands() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.runsCommands = true
}

// launch runs a new job's command, if the server does that.
func (s *Server) launch(j *job, env ...string) {
	if !s.runsCommands {
		return
	}
	j.local = true
	if s.machineOf(j.Spec).OutOfCapacity {
		j.Message = noCapacity
		return
	}
	env = append(env, "LIGHTNING_JOB_NAME="+j.Name)
	for _, v := range j.Spec.Env {
		env = append(env, v.Name+"="+string(v.Value))
	}
	j.State, j.StartedAt = lightningapi.JobStateRunning, s.now()
	output, input := io.Pipe()
	command := process.Command{
		Args: append(strings.Fields(cmp.Or(j.Spec.Entrypoint, "sh -c")), j.Spec.Command),
		Env:  env, Stdout: input, Grace: stopGrace,
	}
	j.kill = s.background.Go(func(ctx context.Context) {
		exited := make(chan int, 1)
		go func() {
			defer func() { _ = input.Close() }()
			exited <- process.Run(ctx, command)
		}()
		s.logOutput(j, output)
		s.finish(j, <-exited)
	})
}

func (s *Server) logOutput(j *job, output io.Reader) {
	lines := bufio.NewReader(output)
	for {
		line, _ := lines.ReadString('\n') // the pipe only ends
		if line == "" {
			return
		}
		s.mu.Lock()
		j.logged++
		s.log(j, strings.TrimSuffix(line, "\n"))
		s.mu.Unlock()
	}
}

func (s *Server) finish(j *job, exitCode int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case j.State == lightningapi.JobStateStopping:
		s.end(j, lightningapi.JobStateStopped, "")
	case exitCode == 0:
		s.end(j, lightningapi.JobStateCompleted, "")
	default:
		s.end(j, lightningapi.JobStateFailed, "the command failed")
	}
}

// memberVariables returns what tells a member its place.
func memberVariables(rank, machines int64) []string {
	return []string{fmt.Sprint("NODE_RANK=", rank), fmt.Sprint("NUM_NODES=", machines), "MASTER_ADDR=127.0.0.1"}
}
