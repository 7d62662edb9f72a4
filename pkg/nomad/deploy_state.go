package nomad

import (
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/waiting"
)

// rolloutState is one read of a job, cut down to the version that is followed.
type rolloutState struct {
	DeploymentResult
	latest *nomadapi.Job
	index  uint64
	history
}

func (s *rolloutState) keep(all history, deployments []nomadapi.Deployment) {
	s.history = all
	s.narrow(s.Job.JobModifyIndex, s.Job.Version)
	s.Allocations = s.allocations
	// The job's latest deployment may still be that of the version before.
	for i, d := range deployments {
		if d.JobCreateIndex == s.Job.CreateIndex && d.JobVersion == s.Job.Version &&
			(s.Deployment == nil || d.CreateIndex > s.Deployment.CreateIndex) {
			s.Deployment = &deployments[i]
		}
	}
}

func (s *rolloutState) scheduling() bool { return slices.ContainsFunc(s.evaluations, isDue) }

// unplaced returns the scheduler's latest reasons, if it has nothing left to try.
func (s *rolloutState) unplaced() *PlacementError {
	blocked := s.hasEvaluation(nomadapi.EvaluationStatusBlocked)
	// A system job that fits no node does not queue.
	if s.scheduling() || !blocked && len(s.Allocations) > 0 {
		return nil
	}
	return s.placementError()
}

// isStuck reports whether Nomad would wait for room for ever. A deployment that has placed something
// has a progress deadline.
func (s *rolloutState) isStuck() bool { return s.Deployment == nil || len(s.Allocations) == 0 }

func (s *rolloutState) check() (waiting.Status, error) {
	if s.Deployment == nil {
		return s.checkAllocations()
	}
	d := s.Deployment
	status := waiting.Status{State: string(d.Status), Message: s.lastFailure()}
	for _, group := range d.TaskGroups {
		status.Done += int64(group.HealthyAllocs)
		status.Total += int64(group.DesiredTotal)
	}
	switch d.Status {
	case nomadapi.DeploymentStatusSuccessful:
		status.Ready, status.Message = true, ""
		if s.Job.Stop {
			return status, waiting.Failed("the job is stopped")
		}
	case nomadapi.DeploymentStatusFailed, nomadapi.DeploymentStatusCancelled:
		reason := d.StatusDescription
		if status.Message != "" {
			reason += ": " + status.Message
		}
		// Only the description says so. It may also say "not rolling back to".
		if strings.Contains(d.StatusDescription, "- rolling back to") {
			status.State = ErrRolledBack.Error()
			return status, waiting.Failed("%w: %s", ErrRolledBack, reason)
		}
		return status, waiting.Failed("%s", reason)
	default:
		if d.Status == nomadapi.DeploymentStatusRunning && needsPromotion(d) {
			status.State = ErrNeedsPromotion.Error()
			return status, fmt.Errorf("%w: the canaries of deployment %s are healthy", ErrNeedsPromotion, d.ID)
		}
	}
	return status, nil
}

// needsPromotion reports whether all canaries are healthy, and some group does not promote itself.
func needsPromotion(d *nomadapi.Deployment) bool {
	manual := false
	for _, group := range d.TaskGroups {
		if group.DesiredCanaries == 0 || group.Promoted {
			continue
		}
		if group.HealthyAllocs < group.DesiredCanaries {
			return false
		}
		manual = manual || !group.AutoPromote
	}
	return manual
}

// checkAllocations is for a version that has no deployment, or none yet.
func (s *rolloutState) checkAllocations() (waiting.Status, error) {
	status := waiting.Status{State: "pending"}
	switch {
	case s.latest.Stop:
		return status, waiting.Failed("the job is stopped")
	case s.latest.JobModifyIndex != s.Job.JobModifyIndex:
		return status, waiting.Failed("it was replaced by version %d", s.latest.Version)
	case s.scheduling():
		return status, nil
	}
	if last := len(s.evaluations) - 1; last >= 0 && s.evaluations[last].Status == nomadapi.EvaluationStatusFailed {
		return status, waiting.Failed("the scheduler gave up: %s", s.evaluations[last].StatusDescription)
	}
	for i, a := range s.Allocations {
		if a.DesiredStatus != nomadapi.AllocationDesiredStatusRun || a.NextAllocation != "" {
			continue
		}
		if _, reason := allocationFailure(&s.Allocations[i]); reason != "" {
			status.State = "failed"
			return status, waiting.Failed("%s", reason)
		}
		status.Total++
		if a.ClientStatus == nomadapi.AllocationClientStatusRunning ||
			a.ClientStatus == nomadapi.AllocationClientStatusComplete {
			status.Done++
		}
	}
	status.Ready = status.Done == status.Total && s.unplaced() == nil
	if status.Ready {
		status.State = "running"
	}
	return status, nil
}

// lastFailure says why the newest allocation that failed did so, or is "".
func (s *rolloutState) lastFailure() string {
	for i, a := range slices.Backward(s.Allocations) {
		if a.ClientStatus == nomadapi.AllocationClientStatusFailed {
			_, reason := allocationFailure(&s.Allocations[i])
			return reason
		}
	}
	return ""
}
