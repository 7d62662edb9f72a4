package nomadtest

// liveState is what the streaming and long-running operations keep.
type liveState struct{}

// handleLive adds those operations. It runs last, so it can replace other handlers.
func (s *Server) handleLive() {}
