package nomad

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/waiting"
)

// runState is one read of a job, cut down to the version that is followed.
type runState struct {
	job, latestJob *nomadapi.Job
	history
	// latest has the last attempt at each of the job's allocations, by name.
	latest []*nomadapi.AllocationStub
}

func newRunState(job, latestJob *nomadapi.Job, all history) *runState {
	own := all.of(job)
	return &runState{job: job, latestJob: latestJob, history: own, latest: own.lastAttempts(job)}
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

// running counts the attempts, replaced ones too, that a node is known to be working on.
func (s *runState) running() int {
	count := 0
	for i := range s.allocations {
		if status := s.allocations[i].ClientStatus; !hasEnded(status) && status != nomadapi.AllocationClientStatusUnknown {
			count++
		}
	}
	return count
}

// superseded reports whether the job has been stopped or changed since this version.
func (s *runState) superseded() bool { return s.latestJob.Stop || s.latestJob.Version != s.job.Version }

// isHealthy reports whether all the job's allocations are placed, and none has met trouble.
func (s *runState) isHealthy() bool {
	_, failure := s.failure()
	return failure == "" && len(s.latest) > 0 && len(s.latest) == len(s.allocations) &&
		!lacksAllocations(s.job, s.latest) && s.count(nomadapi.AllocationClientStatusUnknown) == 0
}

func (s *runState) succeeded() bool {
	_, failure := s.failure()
	return failure == "" && s.live() == 0 && !lacksAllocations(s.job, s.latest)
}

// finished reports whether the job's newest version will run nothing more. It does not trust a failed allocation
// alone, which briefly shows no sign of its replacement. steady says that the allocations are those of the last poll.
func (s *runState) finished(steady bool) bool {
	if s.superseded() || s.live() > 0 {
		return false
	}
	open := s.hasOpenEvaluation(nomadapi.EvaluationStatusPending) || s.hasOpenEvaluation(nomadapi.EvaluationStatusBlocked)
	if s.latestJob.Status == nomadapi.JobStatusDead {
		return !open
	}
	return slices.ContainsFunc(s.evaluations, isDisconnectTimer) && s.running() == 0 &&
		(steady && !open || s.job.Type == nomadapi.JobTypeBatch && s.succeeded())
}

// hasOwnOutcome reports whether a superseded version had ended by itself, well or badly.
func (s *runState) hasOwnOutcome() bool {
	if len(s.latest) == 0 || s.live() > 0 || slices.ContainsFunc(s.latest, wasStopped) {
		return false
	}
	// A sysbatch job has no count by which to tell that a full node never had its turn.
	queued := s.job.Type == nomadapi.JobTypeSysbatch &&
		slices.ContainsFunc(s.evaluations, func(e nomadapi.Evaluation) bool {
			return e.TriggeredBy == "queued-allocs" && e.Status != nomadapi.EvaluationStatusComplete
		})
	_, failure := s.failure()
	return failure != "" || s.succeeded() && !queued
}

// unplaced returns the scheduler's latest reasons, if it is waiting for room.
func (s *runState) unplaced() *PlacementError {
	if !s.hasOpenEvaluation(nomadapi.EvaluationStatusBlocked) || s.hasOpenEvaluation(nomadapi.EvaluationStatusPending) {
		return nil
	}
	return s.placementError()
}

func (s *runState) status() waiting.Status {
	status := waiting.Status{
		State: "pending",
		Done:  int64(s.count(nomadapi.AllocationClientStatusComplete)),
		Total: int64(max(wantedCount(s.job), len(s.latest))),
	}
	if status.Done > 0 || s.count(nomadapi.AllocationClientStatusRunning) > 0 {
		status.State = "running"
	}
	_, status.Message = s.failure()
	switch unplaced := s.unplaced(); {
	case unplaced != nil:
		status.State, status.Message = "blocked", unplaced.Error()
	case status.Message != "" && s.hasOpenEvaluation(nomadapi.EvaluationStatusPending):
		status.State = "rescheduling"
	}
	if replaced := len(s.allocations) - len(s.latest); replaced > 0 && status.Message == "" {
		status.Message = fmt.Sprintf("%d of %d attempts replaced", replaced, len(s.allocations))
	}
	return status
}

func (s *runState) result() *JobResult {
	result := &JobResult{Job: s.latestJob, ExitCode: noExitCode, Allocations: s.allocations}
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
	if !lacksAllocations(s.job, s.latest) {
		return 0, nil
	}
	// A sysbatch group that fits no node does not queue: the job just ends.
	if unplaced := s.placementError(); unplaced != nil {
		return noExitCode, unplaced
	}
	const why = "no node could run them, or they have been garbage collected"
	if len(s.latest) == 0 {
		return noExitCode, waiting.Failed("it has no allocations: " + why)
	}
	return noExitCode, waiting.Failed("some of its allocations are missing: " + why)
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
