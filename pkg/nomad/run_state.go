package nomad

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/waiting"
)

// runState is one look at a job, cut down to the version that is followed.
type runState struct {
	job   *nomadapi.Job
	index uint64
	// evaluations and allocations are oldest first.
	evaluations []nomadapi.Evaluation
	allocations []nomadapi.AllocationStub
	// latest has the last attempt at each of the job's allocations, by name.
	latest []*nomadapi.AllocationStub
}

func (s *runState) keep(
	evaluations []nomadapi.Evaluation, allocations []nomadapi.AllocationStub, since, version uint64,
) {
	s.evaluations = slices.DeleteFunc(evaluations, func(e nomadapi.Evaluation) bool { return e.CreateIndex < since })
	slices.SortFunc(s.evaluations, func(a, b nomadapi.Evaluation) int { return cmp.Compare(a.CreateIndex, b.CreateIndex) })
	s.allocations = slices.DeleteFunc(allocations, func(a nomadapi.AllocationStub) bool { return a.JobVersion != version })
	slices.SortFunc(s.allocations, func(a, b nomadapi.AllocationStub) int {
		return cmp.Or(cmp.Compare(a.CreateIndex, b.CreateIndex), cmp.Compare(a.Name, b.Name))
	})

	slots := map[string]*nomadapi.AllocationStub{}
	for i, allocation := range s.allocations {
		slot := allocation.Name
		if s.job.Type == nomadapi.JobTypeSysbatch {
			slot += allocation.NodeID // it has the same name on every node
		}
		slots[slot] = &s.allocations[i]
	}
	for _, slot := range slices.Sorted(maps.Keys(slots)) {
		s.latest = append(s.latest, slots[slot])
	}
}

func (s *runState) count(statuses ...nomadapi.AllocationClientStatus) int {
	count := 0
	for _, allocation := range s.latest {
		if slices.Contains(statuses, allocation.ClientStatus) {
			count++
		}
	}
	return count
}

func (s *runState) live() int {
	return s.count(nomadapi.AllocationClientStatusPending, nomadapi.AllocationClientStatusRunning,
		nomadapi.AllocationClientStatusUnknown)
}

func (s *runState) hasEvaluation(status nomadapi.EvaluationStatus) bool {
	return slices.ContainsFunc(s.evaluations, func(e nomadapi.Evaluation) bool { return e.Status == status })
}

// finished does not trust a failed allocation alone, which briefly shows no sign of its replacement.
func (s *runState) finished() bool {
	return s.job.Status == nomadapi.JobStatusDead && s.live() == 0 &&
		!s.hasEvaluation(nomadapi.EvaluationStatusPending) && !s.hasEvaluation(nomadapi.EvaluationStatusBlocked)
}

// unplaced returns the scheduler's latest reasons, if it has nothing left to try.
func (s *runState) unplaced() *PlacementError {
	// A sysbatch job with no fitting node does not queue: it just ends.
	waits := s.hasEvaluation(nomadapi.EvaluationStatusBlocked) || s.finished() && len(s.latest) == 0
	if !waits || s.hasEvaluation(nomadapi.EvaluationStatusPending) {
		return nil
	}
	for _, evaluation := range slices.Backward(s.evaluations) {
		if len(evaluation.FailedTGAllocs) > 0 {
			return &PlacementError{Groups: evaluation.FailedTGAllocs}
		}
	}
	return nil
}

func (s *runState) wanted() int {
	count := 0
	for _, group := range s.job.TaskGroups {
		count += group.GetCount()
	}
	return count
}

func (s *runState) status() waiting.Status {
	status := waiting.Status{
		State: "pending",
		Done:  int64(s.count(nomadapi.AllocationClientStatusComplete)),
		Total: int64(max(s.wanted(), len(s.latest))),
	}
	if status.Done > 0 || s.count(nomadapi.AllocationClientStatusRunning) > 0 {
		status.State = "running"
	}
	_, status.Message = s.failure()
	switch unplaced := s.unplaced(); {
	case unplaced != nil:
		status.State, status.Message = "blocked", unplaced.Error()
	case s.finished():
		status.State = "complete"
	case status.Message != "" && s.hasEvaluation(nomadapi.EvaluationStatusPending):
		status.State = "rescheduling"
	}
	if replaced := len(s.allocations) - len(s.latest); replaced > 0 && status.Message == "" {
		status.Message = fmt.Sprintf("%d of %d attempts replaced", replaced, len(s.allocations))
	}
	return status
}

func (s *runState) result() *JobResult {
	result := &JobResult{Job: s.job, ExitCode: noExitCode, Allocations: s.allocations}
	for _, allocation := range s.latest {
		result.Tasks = append(result.Tasks, taskResults(allocation)...)
	}
	return result
}

// outcome judges a job that has finished.
func (s *runState) outcome() (exitCode int, err error) {
	if exitCode, reason := s.failure(); reason != "" {
		return exitCode, waiting.Failed("%s", reason)
	}
	if len(s.latest) == 0 && s.wanted() > 0 {
		return noExitCode, waiting.Failed("it has no allocations: no node could run it, or they have been garbage collected")
	}
	return 0, nil
}

// A job can have thousands of allocations, and an error should stay readable.
const mostFailuresNamed = 3

// failure describes the allocations that ended badly, and gives the exit code of the first. Without any, reason is "".
func (s *runState) failure() (exitCode int, reason string) {
	var reasons []string
	for _, allocation := range s.latest {
		if code, why := allocationFailure(allocation); why != "" {
			exitCode, reasons = cmp.Or(exitCode, code), append(reasons, why)
		}
	}
	if more := len(reasons) - mostFailuresNamed; more > 0 {
		reasons = append(reasons[:mostFailuresNamed], fmt.Sprintf("and %d more", more))
	}
	return exitCode, strings.Join(reasons, "; ")
}
