package nomad

import (
	"cmp"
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
	view   *jobView
	// steady says that the allocations are those of the last poll, so that no evaluation fell between two reads.
	steady bool
	history
}

func newRolloutState(job, latest *nomadapi.Job, all history, deployments []nomadapi.Deployment) *rolloutState {
	s := &rolloutState{latest: latest, history: all.of(job)}
	s.Job, s.Allocations = job, s.allocations
	// The job's latest deployment may still be that of the version before.
	for i, d := range deployments {
		if d.JobCreateIndex == s.Job.CreateIndex && d.JobVersion == s.Job.Version &&
			(s.Deployment == nil || d.CreateIndex > s.Deployment.CreateIndex) {
			s.Deployment = &deployments[i]
		}
	}
	return s
}

// isRollingOut reports whether a deployment has yet to succeed.
func (s *rolloutState) isRollingOut() bool {
	return s.Deployment != nil && s.Deployment.Status != nomadapi.DeploymentStatusSuccessful
}

// current returns the allocations that are meant to be running now.
func (s *rolloutState) current() (current []*nomadapi.AllocationStub) {
	for i := range s.Allocations {
		if a := &s.Allocations[i]; a.DesiredStatus == nomadapi.AllocationDesiredStatusRun && a.NextAllocation == "" {
			current = append(current, a)
		}
	}
	// Nomad replaces some that have ended without linking the two.
	last := s.lastAttempts(s.Job)
	return slices.DeleteFunc(current, func(a *nomadapi.AllocationStub) bool {
		return hasEnded(a.ClientStatus) && !slices.Contains(last, a)
	})
}

func (s *rolloutState) scheduling() bool { return slices.ContainsFunc(s.evaluations, isDue) }

// unplaced returns the scheduler's latest reasons, if it has nothing left to try.
func (s *rolloutState) unplaced() *PlacementError {
	blocked := s.hasOpenEvaluation(nomadapi.EvaluationStatusBlocked)
	// A system job that fits no node does not queue.
	unplaced := blocked || runsOnEveryNode(s.Job) && lacksAllocations(s.Job, s.current())
	if s.scheduling() || !unplaced {
		return nil
	}
	return s.placementError()
}

// isStuck reports whether Nomad would wait for room for ever. A deployment that has placed something
// has a progress deadline.
func (s *rolloutState) isStuck() bool { return !s.isRollingOut() || len(s.Allocations) == 0 }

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
		if s.latest.Version != s.Job.Version && !s.latest.Stop {
			return status, nil // it succeeded before it was replaced
		}
		// That may have been long ago.
		if now, err := s.checkAllocations(); err != nil || !now.Ready {
			return now, err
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

// checkAllocations is for a version whose deployment has succeeded, or that has none, or none yet.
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
	current := s.current()
	status.Total = int64(len(current))
	for _, a := range current {
		if hasEnded(a.ClientStatus) {
			status.State = "failed"
			_, reason := allocationFailure(a)
			return status, waiting.Failed("%s", cmp.Or(reason, a.Name+" has exited"))
		}
		if a.ClientStatus == nomadapi.AllocationClientStatusRunning {
			status.Done++
		}
	}
	lacking, unplaced := lacksAllocations(s.Job, current), s.unplaced() != nil
	open := s.hasOpenEvaluation(nomadapi.EvaluationStatusPending) || s.hasOpenEvaluation(nomadapi.EvaluationStatusBlocked)
	if lacking && !unplaced && !open && s.steady {
		status.State = "failed"
		return status, waiting.Failed("only %d of its allocations are left, and Nomad is placing no more", len(current))
	}
	status.Ready = status.Done == status.Total && !lacking && !unplaced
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
