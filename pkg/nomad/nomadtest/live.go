package nomadtest

import "github.com/computekit/computekit/gen/nomadapi"

// liveState is what the streaming and long-running operations keep.
type liveState struct {
	// batches is the backlog of the event stream, after the number that were dropped from it.
	batches []eventBatch
	dropped int

	deployments     []*nomadapi.Deployment // oldest first
	failingRollouts map[string]bool
	files           map[fileKey]string
	command         CommandFunc
}

// handleLive adds those operations. It runs last, so it can replace other handlers.
func (s *Server) handleLive() {
	s.live.failingRollouts, s.live.files = map[string]bool{}, map[fileKey]string{}
	s.handleEvents()
	s.handleDeployments()
	s.handleFiles()
	s.handleExec()
	s.handleLocks()
	s.write("Jobs.Dispatch", withBody(s.dispatchJob))
	s.write("Nodes.Drain", withBody(s.drainNode))
	s.steps = append(s.steps, s.stepDrains)
}
