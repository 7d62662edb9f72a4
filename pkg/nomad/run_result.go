package nomad

import (
	"cmp"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/codec"
)

const noExitCode = -1

// JobResult is the state of a batch job's run.
type JobResult struct {
	// Job is the job as the server holds it.
	Job *nomadapi.Job
	// ExitCode is 0 only if the job succeeded. Otherwise it is the code of the first task that
	// failed, or -1 if there is none to give.
	ExitCode int
	// Tasks holds the tasks of each allocation's last attempt, by allocation name and then task name.
	Tasks []TaskResult
	// Allocations holds every attempt, oldest first, including those that were replaced.
	Allocations []nomadapi.AllocationStub

	_ struct{}
}

// LogValue returns r with its secrets redacted.
func (r JobResult) LogValue() slog.Value { return codec.LogValue(&r) }

// TaskResult is the state of one task in one allocation.
type TaskResult struct {
	_ [0]func()

	// AllocationID, Group and Task identify it, as for reading its logs.
	AllocationID, Group, Task string
	// ExitCode is that of its last run, or -1 if it has not exited or never started.
	ExitCode int
	// Failed says that it ended badly. A sidecar that was killed at the end has a code, but has not failed.
	Failed bool
	// Restarts counts its restarts within the allocation.
	Restarts int
	// Message is Nomad's account of how its last run ended, or of why it could not start.
	Message string
}

func taskResults(allocation *nomadapi.AllocationStub) []TaskResult {
	var results []TaskResult
	for _, name := range slices.Sorted(maps.Keys(allocation.TaskStates)) {
		state := allocation.TaskStates[name]
		result := TaskResult{
			AllocationID: allocation.ID, Group: allocation.TaskGroup, Task: name,
			Failed: state.Failed, Restarts: int(state.Restarts),
		}
		result.ExitCode, result.Message = lastExit(state.Events)
		results = append(results, result)
	}
	return results
}

func lastExit(events []nomadapi.TaskEvent) (exitCode int, message string) {
	for _, event := range slices.Backward(events) {
		switch event.Type {
		case nomadapi.TaskEventTypeTerminated:
			return event.ExitCode, event.DisplayMessage
		case nomadapi.TaskEventTypeDriverFailure, nomadapi.TaskEventTypeSetupFailure,
			nomadapi.TaskEventTypeFailedValidation, nomadapi.TaskEventTypeFailedArtifactDownload:
			return noExitCode, event.DisplayMessage
		case nomadapi.TaskEventTypeStarted:
			return noExitCode, message
		}
		if event.FailsTask && message == "" {
			message = event.DisplayMessage
		}
	}
	return noExitCode, message
}

// allocationFailure says why an allocation ended badly. If it has not, reason is "".
func allocationFailure(allocation *nomadapi.AllocationStub) (exitCode int, reason string) {
	switch allocation.ClientStatus {
	case nomadapi.AllocationClientStatusFailed, nomadapi.AllocationClientStatusLost:
	case nomadapi.AllocationClientStatusComplete:
		if wasStopped(allocation) {
			return noExitCode, fmt.Sprintf("%s was stopped: %s", allocation.Name,
				cmp.Or(allocation.DesiredDescription, "on request"))
		}
		return 0, ""
	default:
		return 0, ""
	}
	for _, task := range taskResults(allocation) {
		switch {
		case task.Failed && task.ExitCode > 0:
			return task.ExitCode, fmt.Sprintf("task %q of %s exited with code %d", task.Task, allocation.Name, task.ExitCode)
		case task.Failed:
			return noExitCode, fmt.Sprintf("task %q of %s failed: %s", task.Task, allocation.Name, task.Message)
		}
	}
	return noExitCode, fmt.Sprintf("%s is %s: %s", allocation.Name, allocation.ClientStatus,
		cmp.Or(allocation.ClientDescription, allocation.DesiredDescription))
}

// wasStopped reports whether an allocation was ended from outside. A node reports that as complete too.
func wasStopped(allocation *nomadapi.AllocationStub) bool {
	if allocation.DesiredStatus == nomadapi.AllocationDesiredStatusRun ||
		allocation.ClientStatus != nomadapi.AllocationClientStatusComplete {
		return false
	}
	for _, state := range allocation.TaskStates {
		if wasKilled(state.Events) {
			return true
		}
	}
	return len(allocation.TaskStates) == 0 // it never reached its node
}

// wasKilled is false for a sidecar or follower that was killed only because the work was done.
func wasKilled(events []nomadapi.TaskEvent) bool {
	for _, event := range events {
		switch event.Type {
		case nomadapi.TaskEventTypeLeaderTaskDead, "Main Tasks Dead":
			return false
		case nomadapi.TaskEventTypeKilling:
			return true
		}
	}
	return false
}
