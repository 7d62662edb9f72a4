package nomadtest

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// A CommandFunc stands in for the programs in a task. Its streams fail once the client has gone.
type CommandFunc func(command []string, stdin io.Reader, stdout, stderr io.Writer) (exitCode int)

// SetCommand sets what runs for an exec session or a job's action. By default a command writes
// nothing and exits with 0. Terminals and their sizes are ignored.
func (s *Server) SetCommand(run CommandFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.live.command = run
}

func (s *Server) handleExec() {
	s.write("Allocations.Exec", func(r *request) reply { return s.exec(r, r.PathValue("allocID")) })
	s.write("Jobs.ExecAction", func(r *request) reply { return s.exec(r, r.URL.Query().Get("allocID")) })
	s.read("Jobs.ListActions", s.viewJob(func(job *nomadapi.Job) any {
		actions := []nomadapi.JobAction{}
		for _, group := range job.TaskGroups {
			for _, task := range group.Tasks {
				for _, a := range task.Actions {
					actions = append(actions, nomadapi.JobAction{
						Name: a.Name, Command: a.Command, Args: a.Args, TaskName: task.Name, TaskGroupName: group.Name,
					})
				}
			}
		}
		return actions
	}))
}

// exec, like Nomad, upgrades first and gives a refusal as the reason for closing.
func (s *Server) exec(r *request, allocID string) reply {
	command, refusal := s.findCommand(r, s.allocation(allocID))
	run := s.live.command
	return sdktest.Raw(func(w http.ResponseWriter, upgrade *http.Request) {
		socket, err := websocket.Accept(w, upgrade, nil)
		if err != nil {
			return
		}
		defer socket.CloseNow() //nolint:errcheck // it fails only if the socket is closed already
		if refusal != "" {
			_ = socket.Close(websocket.StatusInternalError, refusal) // the client may be gone
			return
		}
		socket.SetReadLimit(-1)
		runCommand(r.Context(), socket, run, command)
	})
}

func (s *Server) findCommand(r *request, allocation *nomadapi.Allocation) (command []string, refusal string) {
	if allocation == nil {
		return nil, "Unknown allocation"
	}
	query := r.URL.Query()
	name := query.Get("task")
	task := taskOf(allocation, name)
	switch {
	case task == nil:
		return nil, fmt.Sprintf("unknown task name %q", name)
	case allocation.TaskStates[name].State != nomadapi.TaskStatusRunning:
		return nil, fmt.Sprintf("task %q is not running.", name)
	case query.Has("action"):
		for _, a := range task.Actions {
			if a.Name == query.Get("action") {
				return append([]string{a.Command}, a.Args...), ""
			}
		}
		return nil, "action not found"
	case json.Unmarshal([]byte(query.Get("command")), &command) != nil || len(command) == 0:
		return nil, "missing command"
	}
	return command, ""
}

func runCommand(ctx context.Context, socket *websocket.Conn, run CommandFunc, command []string) {
	stdin, feed := io.Pipe()
	var reading sync.WaitGroup
	reading.Go(func() {
		for {
			var input nomadapi.ExecInput
			if err := wsjson.Read(ctx, socket, &input); err != nil {
				feed.CloseWithError(err)
				return
			}
			if data := input.GetStdin(); data.Close {
				feed.CloseWithError(nil)
			} else if len(data.Data) > 0 {
				_, _ = feed.Write(data.Data) // the command need not read it
			}
		}
	})
	exitCode := 0
	if run != nil {
		exitCode = run(command, stdin,
			outputWriter(func(data *nomadapi.ExecData) error {
				return wsjson.Write(ctx, socket, nomadapi.ExecOutput{Stdout: data})
			}),
			outputWriter(func(data *nomadapi.ExecData) error {
				return wsjson.Write(ctx, socket, nomadapi.ExecOutput{Stderr: data})
			}))
	}
	stdin.CloseWithError(nil)
	// The client may be gone.
	_ = wsjson.Write(ctx, socket, nomadapi.ExecOutput{Exited: true, Result: &nomadapi.ExecExit{ExitCode: exitCode}})
	_ = socket.Close(websocket.StatusNormalClosure, "")
	reading.Wait()
}

type outputWriter func(*nomadapi.ExecData) error

func (send outputWriter) Write(p []byte) (int, error) {
	if err := send(&nomadapi.ExecData{Data: p}); err != nil {
		return 0, err
	}
	return len(p), nil
}
