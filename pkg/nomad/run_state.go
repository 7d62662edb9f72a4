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

// runState is one read of a job, cut down to the version that is followed.
type runState struct {
	job   *nomadapi.Job
	index uint64
	history
	// latest has the last attempt at each of the job's allocations, by name.
	latest []*nomadapi.AllocationStub
}

func (s *runState) keep(all history, since, version uint64) {
	s.history = all
	s.narrow(since, version)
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
	return s.placementError()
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

// outcome returns the result of a job that has finished.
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
const maxFailuresNamed = 3

// failure describes the allocations that ended badly, and gives the exit code of the first. Without any, reason is "".
func (s *runState) failure() (exitCode int, reason string) {
	var reasons []string
	for _, allocation := range s.latest {
		if code, why := allocationFailure(allocation); why != "" {
			exitCode, reasons = cmp.Or(exitCode, code), append(reasons, why)
		}
	}
	if more := len(reasons) - maxFailuresNamed; more > 0 {
		reasons = append(reasons[:maxFailuresNamed], fmt.Sprintf("and %d more", more))
	}
	return exitCode, strings.Join(reasons, "; ")
}
