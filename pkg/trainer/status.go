package trainer

import (
	"slices"

	"github.com/computekit/computekit/gen/trainerapi"
)

// Status sums up a TrainJob in one word.
type Status string

// The statuses of a TrainJob. Complete and Failed are final.
const (
	// StatusCreated covers any time at which some nodes do not run: before the start, downloads included, after
	// a crash, and on the way into or out of a suspension.
	StatusCreated   Status = "Created"
	StatusRunning   Status = "Running"
	StatusSuspended Status = "Suspended"
	StatusComplete  Status = "Complete"
	StatusFailed    Status = "Failed"
)

// Finished reports whether the status is final.
func (s Status) Finished() bool { return s == StatusComplete || s == StatusFailed }

// StatusOf reads the status from the job alone. That record lags behind the pods, Trainer 2.0.0 never records Running,
// and a new job can inherit the status of a deleted one of its name. [Client.GetTrainJob], [Client.ListTrainJobs]
// and the waiters check it against the JobSet and the pods.
func StatusOf(job *trainerapi.TrainJob) Status {
	suspend, counts := job.GetSpec().Suspend, job.GetStatus().JobsStatus
	switch {
	case condition(job, StatusComplete) != nil:
		return StatusComplete
	case condition(job, StatusFailed) != nil:
		return StatusFailed
	case condition(job, StatusSuspended) != nil:
		// The condition only echoes the spec, and comes before any pod is deleted.
		active := slices.ContainsFunc(counts, func(job trainerapi.ChildJobStatus) bool { return job.Active+job.Ready > 0 })
		if active || suspend != nil && !*suspend {
			return StatusCreated
		}
		return StatusSuspended
	case nodesReady(counts):
		return StatusRunning
	default:
		return StatusCreated
	}
}

// condition returns the condition of that name if it holds. A resumed job keeps Suspended, as False.
func condition(job *trainerapi.TrainJob, name Status) *trainerapi.Condition {
	for _, found := range job.GetStatus().Conditions {
		if found.Type == string(name) && found.Status == trainerapi.ConditionStatusTrue {
			return &found
		}
	}
	return nil
}

// nodesReady reports whether the Jobs that train have all their pods. Where a runtime has
// other names for them, any ready Job but an initializer will do.
func nodesReady(jobs []trainerapi.ChildJobStatus) bool {
	trains := func(job trainerapi.ChildJobStatus) bool { return isTraining(job.Name) }
	if !slices.ContainsFunc(jobs, trains) {
		return slices.ContainsFunc(jobs, func(job trainerapi.ChildJobStatus) bool {
			return job.Ready > 0 && !isInitializer(job.Name)
		})
	}
	return !slices.ContainsFunc(jobs, func(job trainerapi.ChildJobStatus) bool {
		return trains(job) && job.Ready+job.Succeeded == 0
	})
}
