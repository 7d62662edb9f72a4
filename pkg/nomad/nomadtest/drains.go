package nomadtest

import (
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
)

func (s *Server) drainNode(r *request, body *nomadapi.NodeDrainRequest) reply {
	node := s.node(r.PathValue("nodeID"))
	if node == nil {
		return refuse("node not found")
	}
	s.next()
	switch spec, now := body.DrainSpec, s.Now(); {
	case spec != nil:
		node.Drain, node.SchedulingEligibility = true, nomadapi.NodeEligibilityIneligible
		node.DrainStrategy = &nomadapi.DrainStrategy{
			Deadline: spec.Deadline, IgnoreSystemJobs: spec.IgnoreSystemJobs, StartedAt: now,
		}
		if spec.Deadline > 0 {
			node.DrainStrategy.ForceDeadline = now.Add(spec.Deadline)
		}
		node.LastDrain = &nomadapi.DrainMetadata{
			Status: nomadapi.DrainStatusDraining, StartedAt: now, UpdatedAt: now, Meta: body.Meta,
		}
	case node.Drain:
		s.endDrain(node, nomadapi.DrainStatusCanceled)
	}
	if body.DrainSpec == nil && body.MarkEligible {
		node.SchedulingEligibility = nomadapi.NodeEligibilityEligible
		s.unblock()
	}
	s.touchNode(node)
	return ok(nomadapi.NodeUpdateResponse{NodeModifyIndex: s.index, Index: s.index})
}

// stepDrains stops all of a node's work at once. As in Nomad, the drain is complete before the tasks have ended.
func (s *Server) stepDrains() {
	for _, node := range s.nodes {
		if !node.Drain {
			continue
		}
		s.next()
		var evaluated []*nomadapi.Job
		for _, a := range s.allocations {
			kept := node.DrainStrategy.IgnoreSystemJobs && a.Job.Type == nomadapi.JobTypeSystem
			if a.NodeID != node.ID || !isWanted(a) || kept {
				continue
			}
			s.stopAllocation(a, "alloc is being migrated")
			if job := s.jobs[keyOfJob(a.Job)]; job != nil && !slices.Contains(evaluated, job) {
				evaluated = append(evaluated, job)
				s.evaluate(job, "node-drain")
			}
		}
		s.endDrain(node, nomadapi.DrainStatusComplete)
		s.touchNode(node)
	}
}

func (s *Server) endDrain(node *nomadapi.Node, status nomadapi.DrainStatus) {
	node.Drain, node.DrainStrategy = false, nil
	node.LastDrain = node.GetLastDrain()
	node.LastDrain.Status, node.LastDrain.UpdatedAt = status, s.Now()
}

func (s *Server) touchNode(node *nomadapi.Node) {
	node.ModifyIndex = s.index
	s.publish(nomadapi.TopicNode, "NodeDrain", key{id: node.ID}, nomadapi.EventPayload{Node: node})
}
