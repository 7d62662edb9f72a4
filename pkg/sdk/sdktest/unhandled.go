package sdktest

import (
	"net/http"

	"github.com/coder/websocket"
)

// AllowUnhandled has each operation of the spec that has no behaviour give a valid reply in place of a 501: lists and
// streams are empty, and objects have only their required members. Such a call changes nothing in the fake, and
// [Server.Err] does not report it. Use it where the code under test makes calls that the test is not about.
func (s *Server) AllowUnhandled() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.allowUnhandled = true
}

// handler returns the behaviour of an operation, or nil.
func (s *Server) handler(operation string) Handler {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.handlers[operation] == nil && s.allowUnhandled && !isPattern(operation) {
		return s.replyFromSpec
	}
	return s.handlers[operation]
}

func (s *Server) replyFromSpec(r *Request) Reply {
	example := s.contract.Route(r.Operation).Example(s.Now())
	if example.Status == http.StatusSwitchingProtocols {
		return Raw(func(w http.ResponseWriter, r *http.Request) {
			if socket, err := websocket.Accept(w, r, nil); err == nil {
				_ = socket.Close(websocket.StatusNormalClosure, "") // a client that has gone is no fault of the server
			}
		})
	}
	return Reply{status: example.Status, body: example.Body}.WithHeader("Content-Type", example.ContentType)
}
