package sdktest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"

	"github.com/computekit/computekit/internal/fake/contract"
)

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	s.serving.Add(1)
	defer s.serving.Done()

	body, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler) // the client went away
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	request := &Request{Request: r, body: body}
	defer s.reportPanic(w, request)

	match := s.record(request)
	switch {
	case match == nil:
		// Not a 404, which code that waits for a deletion would take for success.
		s.fail(w, request, http.StatusNotImplemented, errors.New("the spec has no such route"))
	case match.Err != nil:
		s.fail(w, request, http.StatusBadRequest, match.Err)
	default:
		s.send(w, request, s.nextReply(request.Operation))
	}
}

// record finds the request's route and adds the request to the calls.
func (s *Server) record(r *Request) *contract.Match {
	s.mu.Lock()
	defer s.mu.Unlock()
	call := Call{Method: r.Method, Path: r.URL.EscapedPath(), Query: r.URL.Query(), Header: r.Header, Body: r.body}
	match := contract.Find(s.routes, r.Request, r.body)
	if match != nil {
		r.Operation = match.Route.ID
		call.Operation, call.PathValues = match.Route.ID, match.PathValues
		for name, value := range match.PathValues {
			r.SetPathValue(name, value)
		}
	}
	s.calls = append(s.calls, call.clone())
	return match
}

func (s *Server) nextReply(operation string) Reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	script := s.scripts[operation]
	if len(script) == 0 {
		return Proceed()
	}
	s.scripts[operation] = script[1:]
	return script[0]
}

// send carries out a scripted reply, which may call for the handler.
func (s *Server) send(w http.ResponseWriter, r *Request, scripted Reply) {
	if !scripted.runsHandler {
		scripted.write(w, r.Request)
		return
	}
	handler := s.handler(r.Operation)
	if handler == nil {
		s.fail(w, r, http.StatusNotImplemented,
			errors.New("the operation has no behaviour: give it one with Handle or Script, or call AllowUnhandled"))
		return
	}
	reply := handler(r)
	switch {
	case scripted.lost && !reply.lost:
		reply.write(httptest.NewRecorder(), r.Request)
		panic(http.ErrAbortHandler)
	case reply.runsHandler && !reply.lost:
		s.fail(w, r, http.StatusNotImplemented, errors.New("a handler returned Proceed, which is for scripts"))
	default:
		scripted.writeHeader(w)
		reply.write(w, r.Request)
	}
}

func (s *Server) reportPanic(w http.ResponseWriter, r *Request) {
	cause := recover()
	if cause == nil {
		return
	}
	if err, ok := cause.(error); ok && errors.Is(err, http.ErrAbortHandler) {
		panic(cause)
	}
	s.fail(w, r, http.StatusNotImplemented, fmt.Errorf("the handler panicked: %v", cause))
}

func (s *Server) fail(w http.ResponseWriter, r *Request, status int, cause error) {
	name := r.Method + " " + r.URL.EscapedPath()
	if r.Operation != "" {
		name = r.Operation + " (" + name + ")"
	}
	problem := fmt.Errorf("sdktest: %s: %w", name, cause)
	s.report(problem)
	http.Error(w, problem.Error(), status)
}

func (s *Server) report(problem error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.problems = append(s.problems, problem)
}
