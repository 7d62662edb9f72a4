package nomadtest

import (
	"context"
	"io"
	"log/slog"
	"sync"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/codec"
)

// Task is a task that [Server.RunTasks] hands out. Nomad's ${...} references in it are not expanded.
type Task struct {
	_ [0]func()

	// Allocation is a copy of the task's allocation, and Spec of its part of the job.
	Allocation *nomadapi.Allocation
	Spec       *nomadapi.Task
	// Stdout and Stderr write to its logs.
	Stdout, Stderr io.Writer
}

// LogValue returns t with its secrets redacted.
func (t Task) LogValue() slog.Value { return codec.LogValue(&t) }

// runner holds the tasks that RunTasks has started. The server's mutex guards it.
type runner struct {
	ctx  context.Context
	run  func(context.Context, Task) int
	done sync.WaitGroup
	// kill is by allocation ID.
	kill map[string]context.CancelFunc
}

// RunTasks has run stand in for every task that starts from now on, in place of [Server.SetExitCodes],
// [Server.HoldJob] and [Server.AddOutput]. It returns the task's exit code, and its ctx ends when the task is killed.
// Work then moves on by itself, with no reads. Call stop before closing the server: it kills the tasks and waits.
func (s *Server) RunTasks(run func(ctx context.Context, task Task) (exitCode int)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	r := &runner{ctx: ctx, run: run, kill: map[string]context.CancelFunc{}}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.runner = r
	r.done.Go(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.await(ctx, func() bool { return false })
	})
	return func() {
		cancel()
		r.done.Wait()
	}
}

// launch hands an allocation's tasks to the runner, if there is one.
func (s *Server) launch(allocation *nomadapi.Allocation) {
	r := s.runner
	if r.ctx == nil || r.ctx.Err() != nil {
		return
	}
	ctx, kill := context.WithCancel(r.ctx)
	r.kill[allocation.ID] = kill
	copied := clone(allocation)
	specs := groupOf(copied).Tasks
	r.done.Go(func() {
		defer kill()
		var tasks sync.WaitGroup
		endings := map[string][]nomadapi.TaskEvent{}
		for i, spec := range specs {
			log := func(output string) io.Writer { return logWriter{s, fileKey{copied.ID, logPath(spec.Name, output)}} }
			tasks.Go(func() {
				code := r.run(ctx, Task{Allocation: copied, Spec: &specs[i], Stdout: log("stdout"), Stderr: log("stderr")})
				s.mu.Lock()
				defer s.mu.Unlock()
				endings[spec.Name] = []nomadapi.TaskEvent{terminated(code)}
				if ctx.Err() != nil {
					endings[spec.Name] = killed(terminated(code))
				}
			})
		}
		tasks.Wait()
		s.mu.Lock()
		defer s.mu.Unlock()
		if isLive(allocation) {
			s.endTasks(allocation, func(task string) []nomadapi.TaskEvent { return endings[task] })
		}
	})
}

// logsOwner returns the ID under which an allocation's logs are kept: its own if the runner writes them.
func (s *Server) logsOwner(allocation *nomadapi.Allocation) string {
	if s.runner.kill[allocation.ID] != nil {
		return allocation.ID
	}
	return allocation.JobID
}

type logWriter struct {
	server *Server
	at     fileKey
}

func (w logWriter) Write(p []byte) (int, error) {
	w.server.AddFile(w.at.jobID, w.at.path, string(p))
	return len(p), nil
}
