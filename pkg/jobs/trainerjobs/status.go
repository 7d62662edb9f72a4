package trainerjobs

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/trainer"
)

const (
	reasonStopping = "its pods are being stopped"
	reasonNoPods   = "it has no pods yet"
)

func (d *driver) status(summary *trainer.TrainJobSummary) *jobs.Status {
	meta := summary.Job.GetMetadata()
	status := &jobs.Status{
		Target: d.urlOf(meta.Namespace), Name: meta.Name, ID: meta.UID, Fingerprint: meta.Labels[labelFingerprint],
		Labels: maps.Clone(meta.Labels), Created: meta.CreationTimestamp, Native: summary,
	}
	delete(status.Labels, labelFingerprint)
	outcome, final := outcomeOf(summary)
	status.Nodes = nodesOf(summary, outcome)
	status.Started = startedAt(summary, outcome)
	live := slices.ContainsFunc(summary.Steps, func(step trainer.Step) bool { return !hasEnded(&step) })
	unsuccessful := slices.ContainsFunc(status.Nodes, func(n jobs.NodeStatus) bool { return n.State != jobs.Succeeded })
	switch {
	case final && !live:
		status.State = outcome
		if outcome == jobs.Cancelled && !unsuccessful { // the cancellation came too late
			status.State = jobs.Succeeded
		}
		describeEnd(status, summary)
		return status
	case status.Started.IsZero():
		status.State = jobs.Queued
	default:
		status.State = jobs.Running
	}
	status.Reason = delayOf(summary, outcome)
	return status
}

// outcomeOf returns the state that the job is ending in, or "". It is final once the controllers have acted on it.
func outcomeOf(summary *trainer.TrainJobSummary) (outcome jobs.State, final bool) {
	final = summary.Status.Finished()
	switch {
	case summary.Status == trainer.StatusFailed && conditionOf(summary, trainer.StatusFailed).Reason == "DeadlineExceeded":
		return jobs.TimedOut, true
	case summary.Job.GetMetadata().Annotations[annotationCancelled] != "" && summary.Job.GetSpec().GetSuspend():
		// Even if the job is Complete: a command may answer SIGTERM with 0.
		return jobs.Cancelled, final || summary.Status == trainer.StatusSuspended
	case summary.Status == trainer.StatusFailed:
		return jobs.Failed, true
	case summary.Status == trainer.StatusComplete:
		return jobs.Succeeded, true
	}
	return "", false
}

func nodesOf(summary *trainer.TrainJobSummary, outcome jobs.State) []jobs.NodeStatus {
	// podless is the state of a node whose pod is gone, or has yet to come.
	podless := cmp.Or(outcome, jobs.Queued)
	if outcome == jobs.Failed {
		podless = jobs.Cancelled
	}
	nodes := make([]jobs.NodeStatus, max(1, summary.Job.GetSpec().GetTrainer().GetNumNodes()))
	for rank := range nodes {
		node, step := &nodes[rank], stepOf(summary, rank)
		switch {
		case step == nil, hasEnded(step) && isTerminating(step): // a deletion may have caused the exit
			node.State = podless
		case step.Phase == trainerapi.PodPhaseSucceeded:
			node.State = jobs.Succeeded
		case step.Phase == trainerapi.PodPhaseFailed:
			node.State = jobs.Failed
			if step.ExitCode != nil {
				node.ExitCode = *step.ExitCode
			}
		case startOf(step.Pod).IsZero():
			node.State = jobs.Queued
		default:
			node.State = jobs.Running
		}
	}
	return nodes
}

// startedAt returns when the first command started. Where that went with the pods, it is the job's creation.
func startedAt(summary *trainer.TrainJobSummary, outcome jobs.State) time.Time {
	meta := summary.Job.GetMetadata()
	first, _ := time.Parse(time.RFC3339, meta.Annotations[annotationStarted]) // zero if there is none
	for i := range summary.Steps {
		first = drivers.Earlier(first, startOf(summary.Steps[i].Pod))
	}
	if first.IsZero() && outcome != "" && outcome != jobs.Cancelled {
		return meta.CreationTimestamp
	}
	return first
}

func describeEnd(status *jobs.Status, summary *trainer.TrainJobSummary) {
	failure := conditionOf(summary, trainer.StatusFailed)
	status.Ended = cmp.Or(conditionOf(summary, trainer.StatusComplete).LastTransitionTime, failure.LastTransitionTime,
		conditionOf(summary, trainer.StatusSuspended).LastTransitionTime)
	kept := slices.DeleteFunc(slices.Clone(summary.Steps), func(step trainer.Step) bool { return isTerminating(&step) })
	status.LogsDeleted = len(kept) == 0 && !status.Started.IsZero()
	if status.State == jobs.Failed {
		status.Reason = cmp.Or(problemOf(kept), failure.Message, "it inherited the status of an earlier job of its name")
	}
}

// delayOf says what a job that has not ended is waiting for, or returns "".
func delayOf(summary *trainer.TrainJobSummary, outcome jobs.State) string {
	switch {
	case outcome != "":
		return reasonStopping
	case summary.Job.GetSpec().GetSuspend():
		return "the TrainJob is suspended"
	case len(summary.Steps) == 0:
		return reasonNoPods
	}
	return problemOf(summary.Steps)
}

// problemOf describes the first step that has a problem, in the words of the scheduler or the kubelet.
func problemOf(steps []trainer.Step) string {
	for _, step := range steps {
		if step.Reason == "" {
			continue
		}
		pod := step.Pod.GetStatus()
		message := cmp.Or(containerOf(step.Pod).GetState().GetWaiting().Message, pod.Message)
		for _, condition := range pod.Conditions {
			if condition.Type == "PodScheduled" && condition.Status == trainerapi.ConditionStatusFalse {
				message = condition.Message
			}
		}
		return strings.TrimSuffix(step.Name+": "+step.Reason+": "+message, ": ")
	}
	return ""
}

// conditionOf returns the job's condition of that name, or the zero value if it does not hold.
func conditionOf(summary *trainer.TrainJobSummary, name trainer.Status) trainerapi.Condition {
	for _, condition := range summary.Job.GetStatus().Conditions {
		if condition.Type == string(name) && condition.Status == trainerapi.ConditionStatusTrue {
			return condition
		}
	}
	return trainerapi.Condition{}
}

// stepOf returns the step of a node, or nil if it has no pod.
func stepOf(summary *trainer.TrainJobSummary, rank int) *trainer.Step {
	name := nodeJob + "-" + strconv.Itoa(rank)
	for i := range summary.Steps {
		if summary.Steps[i].Name == name {
			return &summary.Steps[i]
		}
	}
	return nil
}

func hasEnded(step *trainer.Step) bool {
	return step.Phase == trainerapi.PodPhaseSucceeded || step.Phase == trainerapi.PodPhaseFailed
}

func isTerminating(step *trainer.Step) bool {
	return !step.Pod.GetMetadata().DeletionTimestamp.IsZero()
}

// startOf returns when the pod's command started, or zero if it has not.
func startOf(pod *trainerapi.Pod) time.Time {
	container := containerOf(pod)
	return cmp.Or(container.GetLastState().GetTerminated().StartedAt, container.GetState().GetTerminated().StartedAt,
		container.GetState().GetRunning().StartedAt)
}

func containerOf(pod *trainerapi.Pod) *trainerapi.ContainerStatus {
	for _, container := range pod.GetStatus().ContainerStatuses {
		if container.Name == nodeJob {
			return &container
		}
	}
	return nil
}
