package nomad

import (
	"cmp"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
)

// history holds the evaluations and allocations of one version of a job, oldest first.
type history struct {
	evaluations []nomadapi.Evaluation
	allocations []nomadapi.AllocationStub
}

// narrow keeps the evaluations from the index since on and the allocations of version, and sorts them.
func (h *history) narrow(since, version uint64) {
	h.evaluations = slices.DeleteFunc(h.evaluations, func(e nomadapi.Evaluation) bool { return e.CreateIndex < since })
	slices.SortFunc(h.evaluations, func(a, b nomadapi.Evaluation) int { return cmp.Compare(a.CreateIndex, b.CreateIndex) })
	h.allocations = slices.DeleteFunc(h.allocations, func(a nomadapi.AllocationStub) bool {
		return a.JobVersion != version
	})
	slices.SortFunc(h.allocations, func(a, b nomadapi.AllocationStub) int {
		return cmp.Or(cmp.Compare(a.CreateIndex, b.CreateIndex), cmp.Compare(a.Name, b.Name))
	})
}

func (h *history) hasEvaluation(status nomadapi.EvaluationStatus) bool {
	return slices.ContainsFunc(h.evaluations, func(e nomadapi.Evaluation) bool { return e.Status == status })
}

// placementError returns the newest failure to place, or nil.
func (h *history) placementError() *PlacementError {
	for _, evaluation := range slices.Backward(h.evaluations) {
		if len(evaluation.FailedTGAllocs) > 0 {
			return &PlacementError{Groups: evaluation.FailedTGAllocs}
		}
	}
	return nil
}
