package nomadtest

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/jobs/process"
)

// killTimeout is Nomad's default time from SIGTERM to SIGKILL.
const killTimeout = 5 * time.Second

// RunCommands has each task really run its command, as a process on this machine and with no image, on Linux or macOS.
// Exit codes and output then take the place of [Server.SetExitCodes], [Server.HoldJob] and [Server.AddOutput], and
// work moves on with no client reading it. Call it before any job is registered. Close ends the processes.
//
// The command is the entrypoint, command and args of the task's Config. There and in its Env, ${NAME} is expanded for
// NOMAD_ALLOC_ID, NOMAD_ALLOC_INDEX, the task's NOMAD_META_ variables, node.unique.name and this process's variables.
func (s *Server) RunCommands() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kills = map[string]context.CancelFunc{}
	s.background.Go(func(ctx context.Context) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.await(ctx, func() bool { return false })
	})
}

// launch starts the commands of an allocation's tasks, if the server runs them.
func (s *Server) launch(allocation *nomadapi.Allocation) {
	if s.kills == nil {
		return
	}
	copied := clone(allocation)
	s.kills[allocation.ID] = s.background.Go(func(ctx context.Context) {
		var tasks sync.WaitGroup
		endings := map[string][]nomadapi.TaskEvent{}
		for _, task := range groupOf(copied).Tasks {
			tasks.Go(func() {
				ending := []nomadapi.TaskEvent{terminated(s.runTask(ctx, copied, &task))}
				if ctx.Err() != nil {
					ending = killed(ending...)
				}
				s.mu.Lock()
				defer s.mu.Unlock()
				endings[task.Name] = ending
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

// runTask returns the exit code of a task's command. A task with no command succeeds.
func (s *Server) runTask(ctx context.Context, allocation *nomadapi.Allocation, task *nomadapi.Task) int {
	log := func(output string) logWriter { return logWriter{s, fileKey{allocation.ID, logPath(task.Name, output)}} }
	command := process.Command{Stdout: log("stdout"), Stderr: log("stderr"), Grace: killTimeout}
	known := variablesOf(allocation, task)
	for name, value := range known {
		command.Env = append(command.Env, name+"="+value)
	}
	known["node.unique.name"] = allocation.NodeName
	for name, value := range task.Env {
		command.Env = append(command.Env, name+"="+envReference.ReplaceAllStringFunc(value, known.expand))
	}
	for _, arg := range argsOf(task) {
		command.Args = append(command.Args, configReference.ReplaceAllStringFunc(fmt.Sprint(arg), known.expandTemplate))
	}
	if len(command.Args) == 0 {
		return 0
	}
	return process.Run(ctx, command)
}

func argsOf(task *nomadapi.Task) []any {
	entrypoint, _ := task.Config["entrypoint"].([]any)
	args, _ := task.Config["args"].([]any)
	if program, set := task.Config["command"]; set {
		entrypoint = append(entrypoint, program)
	}
	return append(entrypoint, args...)
}

var (
	envReference = regexp.MustCompile(`\$\{[\w.-]+\}`)
	// A task's Config is an HCL template, which also has escapes and quoted text.
	configReference = regexp.MustCompile(`\$\$\{|%%\{|[$%]\{[^}]*\}?`)
	quotedText      = regexp.MustCompile(`^\$\{"([^"]*)"\}$`)
)

// taskVariables holds what a task's text may refer to.
type taskVariables map[string]string

func variablesOf(allocation *nomadapi.Allocation, task *nomadapi.Task) taskVariables {
	_, index, _ := strings.Cut(strings.TrimSuffix(allocation.Name, "]"), "[")
	known := taskVariables{"NOMAD_ALLOC_ID": allocation.ID, "NOMAD_ALLOC_INDEX": index}
	for key, value := range task.Meta {
		known["NOMAD_META_"+key] = value
	}
	return known
}

// expand returns the value of ${NAME}, or the reference itself if there is none.
func (v taskVariables) expand(reference string) string {
	name := reference[len("${") : len(reference)-len("}")]
	if value, found := v[name]; found {
		return value
	}
	if value, found := os.LookupEnv(name); found {
		return value
	}
	return reference
}

// expandTemplate drops what it cannot evaluate, so that text that a node would not leave alone is never left alone.
func (v taskVariables) expandTemplate(reference string) string {
	if reference == "$${" || reference == "%%{" {
		return reference[1:]
	}
	if match := quotedText.FindStringSubmatch(reference); match != nil {
		return match[1]
	}
	if envReference.FindString(reference) == reference && v.expand(reference) != reference {
		return v.expand(reference)
	}
	return ""
}

// logsOwner returns the ID under which an allocation's logs are kept: its own if its commands write them.
func (s *Server) logsOwner(allocation *nomadapi.Allocation) string {
	if s.kills[allocation.ID] != nil {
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
