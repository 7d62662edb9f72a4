package nomad

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
)

// history holds the evaluations and allocations of a job.
type history struct {
	evaluations []nomadapi.Evaluation
	allocations []nomadapi.AllocationStub
}

// of returns the part that belongs to one version, oldest first.
func (h history) of(job *nomadapi.Job) history {
	h.evaluations = slices.DeleteFunc(slices.Clone(h.evaluations), func(e nomadapi.Evaluation) bool {
		return e.CreateIndex < job.JobModifyIndex
	})
	slices.SortFunc(h.evaluations, func(a, b nomadapi.Evaluation) int { return cmp.Compare(a.CreateIndex, b.CreateIndex) })
	h.allocations = slices.DeleteFunc(slices.Clone(h.allocations), func(a nomadapi.AllocationStub) bool {
		return a.JobVersion != job.Version
	})
	slices.SortFunc(h.allocations, func(a, b nomadapi.AllocationStub) int {
		return cmp.Or(cmp.Compare(a.CreateIndex, b.CreateIndex), cmp.Compare(a.Name, b.Name))
	})
	return h
}

// lastAttempts returns the last attempt at each of the job's allocations, by name. A replacement does not count
// if it was stopped because the original's node came back.
func (h history) lastAttempts(job *nomadapi.Job) (attempts []*nomadapi.AllocationStub) {
	slots := map[string]*nomadapi.AllocationStub{}
	for i := range h.allocations {
		a := &h.allocations[i]
		slot := a.Name
		if runsOnEveryNode(job) {
			slot += a.NodeID // it has the same name on each
		}
		if slots[slot] == nil || !strings.Contains(a.DesiredDescription, "disconnected client reconnect") {
			slots[slot] = a
		}
	}
	for _, slot := range slices.Sorted(maps.Keys(slots)) {
		attempts = append(attempts, slots[slot])
	}
	return attempts
}

func runsOnEveryNode(job *nomadapi.Job) bool {
	return job.Type == nomadapi.JobTypeSysbatch || job.Type == nomadapi.JobTypeSystem
}

// wantedCount is how many allocations a job asks for, or for one that runs on every node, how many on each.
func wantedCount(job *nomadapi.Job) int {
	count := 0
	for _, group := range job.TaskGroups {
		count += group.GetCount()
	}
	return count
}

// lacksAllocations reports whether some part of a job has none.
func lacksAllocations(job *nomadapi.Job, allocations []*nomadapi.AllocationStub) bool {
	if !runsOnEveryNode(job) {
		return len(allocations) < wantedCount(job)
	}
	return slices.ContainsFunc(job.TaskGroups, func(group nomadapi.TaskGroup) bool {
		return group.GetCount() > 0 && !slices.ContainsFunc(allocations, func(a *nomadapi.AllocationStub) bool {
			return a.TaskGroup == group.Name
		})
	})
}

// isDisconnectTimer reports whether an evaluation waits to give up on a disconnected node. It stays pending for its
// whole time, even after the node is back, and keeps a job that has finished from being dead.
func isDisconnectTimer(e nomadapi.Evaluation) bool {
	return e.TriggeredBy == "max-disconnect-timeout" && e.Status == nomadapi.EvaluationStatusPending
}

// hasOpenEvaluation reports whether an evaluation of that status may yet place something.
func (h history) hasOpenEvaluation(status nomadapi.EvaluationStatus) bool {
	return slices.ContainsFunc(h.evaluations, func(e nomadapi.Evaluation) bool {
		return e.Status == status && !isDisconnectTimer(e)
	})
}

// placementError returns the newest failure to place, or nil.
func (h history) placementError() *PlacementError {
	for _, evaluation := range slices.Backward(h.evaluations) {
		if len(evaluation.FailedTGAllocs) > 0 {
			return &PlacementError{Groups: evaluation.FailedTGAllocs}
		}
	}
	return nil
}

// lastChange returns the index at which an allocation last changed.
func (h history) lastChange() (index uint64) {
	for i := range h.allocations {
		index = max(index, h.allocations[i].ModifyIndex)
	}
	return index
}
