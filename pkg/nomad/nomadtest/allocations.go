package nomadtest

import (
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
)

func (s *Server) handleAllocations() {
	s.poll("Allocations.List", func(r *request) reply {
		stubs := allocationStubs(filtered(r, s.allocations))
		for i := 0; i < len(stubs) && r.URL.Query().Get("task_states") == "false"; i++ {
			stubs[i].TaskStates = nil
		}
		return page(r, stubs, func(a nomadapi.AllocationStub) key { return key{a.Namespace, a.ID} })
	})
	s.poll("Allocations.Get", func(r *request) reply {
		return found("alloc", s.allocation(r.PathValue("allocID")))
	})
	s.poll("Jobs.ListAllocations", func(r *request) reply {
		job, all := s.jobs[jobKey(r)], r.URL.Query().Get("all") == "true"
		return ok(allocationStubs(where(s.allocations, func(a *nomadapi.Allocation) bool {
			return keyOfJob(a.Job) == jobKey(r) && (all || job == nil || a.Job.CreateIndex == job.CreateIndex)
		})))
	})
	s.poll("Evaluations.ListAllocations", func(r *request) reply {
		return ok(allocationStubs(where(s.allocations, func(a *nomadapi.Allocation) bool {
			return a.EvalID == r.PathValue("evalID")
		})))
	})
	s.poll("Nodes.ListAllocations", func(r *request) reply {
		return ok(where(s.allocations, func(a *nomadapi.Allocation) bool { return a.NodeID == r.PathValue("nodeID") }))
	})

	s.poll("Evaluations.List", func(r *request) reply {
		job, status := r.URL.Query().Get("job"), r.URL.Query().Get("status")
		return page(r, where(filtered(r, s.evaluations), func(e *nomadapi.Evaluation) bool {
			return (job == "" || job == e.JobID) && (status == "" || status == string(e.Status))
		}), func(e *nomadapi.Evaluation) key { return key{e.Namespace, e.ID} })
	})
	s.poll("Evaluations.Get", func(r *request) reply {
		return found("eval", find(s.evaluations, func(e *nomadapi.Evaluation) bool { return e.ID == r.PathValue("evalID") }))
	})
	s.read("Jobs.ListEvaluations", func(r *request) reply {
		return ok(where(s.evaluations, func(e *nomadapi.Evaluation) bool { return key{e.Namespace, e.JobID} == jobKey(r) }))
	})
}

// where never returns nil, since Nomad sends an empty listing as [].
func where[T any](all []T, keep func(T) bool) []T {
	kept := []T{}
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func (s *Server) allocation(id string) *nomadapi.Allocation {
	return find(s.allocations, func(a *nomadapi.Allocation) bool { return a.ID == id })
}

// find returns the first match, or nil.
func find[T any](all []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(all, match); i >= 0 {
		return all[i]
	}
	return nil
}

// allocationsOf leaves out those of a purged job with the same ID.
func (s *Server) allocationsOf(job *nomadapi.Job) []*nomadapi.Allocation {
	return where(s.allocations, func(a *nomadapi.Allocation) bool {
		return keyOfJob(a.Job) == keyOfJob(job) && a.Job.CreateIndex == job.CreateIndex
	})
}

func groupOf(allocation *nomadapi.Allocation) *nomadapi.TaskGroup {
	groups := allocation.Job.TaskGroups
	return &groups[slices.IndexFunc(groups, func(g nomadapi.TaskGroup) bool { return g.Name == allocation.TaskGroup })]
}

func isLive(a *nomadapi.Allocation) bool {
	return a.ClientStatus == nomadapi.AllocationClientStatusPending ||
		a.ClientStatus == nomadapi.AllocationClientStatusRunning
}

func isWanted(a *nomadapi.Allocation) bool {
	return isLive(a) && a.DesiredStatus == nomadapi.AllocationDesiredStatusRun
}

// stopAllocation has the next step kill an allocation, as part of the current change.
func (s *Server) stopAllocation(a *nomadapi.Allocation, reason string) {
	a.DesiredStatus, a.DesiredDescription = nomadapi.AllocationDesiredStatusStop, reason
	s.touchAllocation(a)
}

// touchAllocation records that the current change altered an allocation.
func (s *Server) touchAllocation(a *nomadapi.Allocation) {
	a.ModifyIndex, a.ModifyTime = s.index, s.Now()
	withoutJob := *a
	withoutJob.Job = nil
	s.publish(nomadapi.TopicAllocation, "AllocationUpdated", key{a.Namespace, a.ID},
		nomadapi.EventPayload{Allocation: &withoutJob})
}

func allocationStubs(allocations []*nomadapi.Allocation) []nomadapi.AllocationStub {
	stubs := make([]nomadapi.AllocationStub, len(allocations))
	for i, a := range allocations {
		stubs[i] = nomadapi.AllocationStub{
			ID: a.ID, Name: a.Name, Namespace: a.Namespace, EvalID: a.EvalID, NodeID: a.NodeID, NodeName: a.NodeName,
			JobID: a.JobID, JobType: a.Job.Type, JobVersion: a.Job.Version, TaskGroup: a.TaskGroup,
			DesiredStatus: a.DesiredStatus, DesiredDescription: a.DesiredDescription, ClientStatus: a.ClientStatus,
			TaskStates: a.TaskStates, DeploymentStatus: a.DeploymentStatus, NextAllocation: a.NextAllocation,
			CreateIndex: a.CreateIndex, ModifyIndex: a.ModifyIndex, CreateTime: a.CreateTime, ModifyTime: a.ModifyTime,
		}
	}
	return stubs
}
