package lightningtest

import (
	"encoding/json"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type session struct {
	result lightningapi.StudioCommandOutput
	asked  bool
}

// SetCommand says what a command prints in any Studio or sandbox, and how it exits. A sandbox's command goes by its
// program and arguments, joined by spaces. The fake runs nothing: a command that was not set exits with 127.
func (s *Server) SetCommand(command, output string, exitCode int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands[command] = lightningapi.StudioCommandOutput{Output: output, ExitCode: exitCode}
}

func (s *Server) serveCommands() {
	byName := func(r *sdktest.Request) *session {
		if st := s.studio(r); st != nil {
			return st.sessions[r.PathValue("sessionName")]
		}
		return nil
	}
	s.handle("StudioCommands.Run", on("Studio", s.studio, s.runCommand))
	s.handle("StudioCommands.Get", on("session", byName, func(_ *sdktest.Request, se *session) sdktest.Reply {
		return ok(se.read())
	}))
	s.handle("StudioCommands.Stream", on("session", byName, streamCommand))
}

func (s *Server) runCommand(r *sdktest.Request, st *studio) sdktest.Reply {
	if !st.inUse.is(lightningapi.StudioInstanceStateRunning) {
		return wrongState("the Studio is not running")
	}
	request := fake.Body[lightningapi.RunStudioCommandRequest](r)
	result := s.resultOf(request.Command)
	if !request.Detached {
		return ok(result)
	}
	name := s.newID("session")
	st.sessions[name] = &session{result: result}
	return ok(lightningapi.StudioCommand{SessionName: name})
}

func (s *Server) resultOf(command string) lightningapi.StudioCommandOutput {
	if result, known := s.commands[command]; known {
		return result
	}
	return lightningapi.StudioCommandOutput{Output: "command not found\n", ExitCode: 127}
}

// read says "unfinished" the first time, with the first line of output, so that callers have to ask again.
func (se *session) read() lightningapi.StudioCommandOutput {
	if !se.asked {
		se.asked = true
		return lightningapi.StudioCommandOutput{Output: strings.SplitAfterN(se.result.Output, "\n", 2)[0], ExitCode: -1}
	}
	return se.result
}

func streamCommand(_ *sdktest.Request, se *session) sdktest.Reply {
	result := se.read()
	if !utf8.ValidString(result.Output) {
		return failure(http.StatusInternalServerError, 13, "the output is not valid UTF-8")
	}
	return sdktest.Raw(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		lines := json.NewEncoder(w)
		for piece := range strings.SplitAfterSeq(result.Output, "\n") {
			if lines.Encode(object{"result": object{"output": piece, "exitCode": result.ExitCode}}) != nil {
				return
			}
		}
	})
}
