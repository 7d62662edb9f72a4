package nomadjobs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/jobs/shell"
	"github.com/computekit/computekit/pkg/jobs"
)

// startLag allows for Nomad noting a task's start after the script's timer has begun.
const startLag = 5 * time.Second

// node is the state of one rank.
type node struct {
	state    jobs.State
	exitCode int
	reason   string
}

// firstAttempts returns each rank's first allocation, or nil. A replacement, as after a preemption, does not count:
// the node has failed, and whoever waits stops the job.
func firstAttempts(allocations []nomadapi.AllocationStub, nodes int) []*nomadapi.AllocationStub {
	first := make([]*nomadapi.AllocationStub, nodes)
	for i := range allocations {
		a := &allocations[i]
		index := strings.TrimPrefix(strings.TrimSuffix(a.Name, "]"), a.JobID+"."+groupName+"[")
		rank, err := strconv.Atoi(index)
		if err == nil && rank >= 0 && rank < nodes && (first[rank] == nil || a.CreateIndex < first[rank].CreateIndex) {
			first[rank] = a
		}
	}
	return first
}

func hasEnded(a *nomadapi.AllocationStub) bool {
	return a.ClientStatus == nomadapi.AllocationClientStatusComplete ||
		a.ClientStatus == nomadapi.AllocationClientStatusFailed || a.ClientStatus == nomadapi.AllocationClientStatusLost
}

func nodeOf(a *nomadapi.AllocationStub, limit time.Duration) node {
	task := a.TaskStates[taskName]
	end := endOf(task.Events)
	exited := end.Type == nomadapi.TaskEventTypeTerminated
	var disconnected string
	if a.ClientStatus == nomadapi.AllocationClientStatusUnknown {
		disconnected = "the node " + a.NodeName + " is disconnected"
	}
	switch {
	case !hasEnded(a) && task.StartedAt.IsZero():
		return node{state: jobs.Queued, reason: cmp.Or(disconnected, lastMessage(task.Events))}
	case !hasEnded(a):
		return node{state: jobs.Running, reason: disconnected}
	case exited && end.ExitCode == shell.TimeoutCode && limit > 0 && end.Time.Sub(task.StartedAt) > limit-startLag:
		return node{state: jobs.TimedOut}
	case exited && end.ExitCode != 0:
		return node{state: jobs.Failed, exitCode: end.ExitCode, reason: exitReason(end)}
	case a.ClientStatus != nomadapi.AllocationClientStatusComplete:
		return node{state: jobs.Failed, reason: cmp.Or(end.DisplayMessage, a.ClientDescription, a.DesiredDescription)}
	case exited:
		return node{state: jobs.Succeeded}
	case wasEvicted(a):
		return node{state: jobs.Failed, reason: cmp.Or(a.DesiredDescription, "its allocation was stopped")}
	}
	return node{state: jobs.Cancelled}
}

// endOf returns the event that ended a task's last start, or kept it from starting. It is the first such event, since
// a task that is killed also exits, and one that has exited may still be told to stop.
func endOf(events []nomadapi.TaskEvent) (end nomadapi.TaskEvent) {
	for _, event := range slices.Backward(events) {
		switch event.Type {
		case nomadapi.TaskEventTypeStarted:
			return end
		case nomadapi.TaskEventTypeTerminated, nomadapi.TaskEventTypeKilling, nomadapi.TaskEventTypeDriverFailure,
			nomadapi.TaskEventTypeSetupFailure, nomadapi.TaskEventTypeFailedValidation,
			nomadapi.TaskEventTypeFailedArtifactDownload:
			end = event
		}
	}
	return end
}

// exitReason is empty unless Nomad has more to say than the code, such as that memory ran out.
func exitReason(end nomadapi.TaskEvent) string {
	_, more, _ := strings.Cut(end.DisplayMessage, ", ")
	return more
}

func lastMessage(events []nomadapi.TaskEvent) string {
	if len(events) == 0 {
		return ""
	}
	return events[len(events)-1].DisplayMessage
}

// wasEvicted reports whether one allocation was stopped and not its job: by preemption, a drain or an operator.
func wasEvicted(a *nomadapi.AllocationStub) bool {
	transition := a.GetDesiredTransition()
	return a.DesiredStatus == nomadapi.AllocationDesiredStatusEvict || a.NextAllocation != "" ||
		transition.Migrate || transition.Reschedule
}
