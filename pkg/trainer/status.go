package trainer

import (
	"slices"

	"github.com/computekit/computekit/gen/trainerapi"
)

// Status sums up a TrainJob in one word.
type Status string

// The statuses of a TrainJob. Complete and Failed are final.
const (
	// StatusCreated covers the time until all nodes run, downloads included. A resumed job passes through it again.
	StatusCreated   Status = "Created"
	StatusRunning   Status = "Running"
	StatusSuspended Status = "Suspended"
	StatusComplete  Status = "Complete"
	StatusFailed    Status = "Failed"
)

// Finished reports whether the status is final.
func (s Status) Finished() bool { return s == StatusComplete || s == StatusFailed }

// StatusOf reads the status from the job alone. Trainer 2.0.0 records nothing that tells Running from
// Created; [Client.GetTrainJob] and the waiters then read the pods.
func StatusOf(job *trainerapi.TrainJob) Status {
	suspend := job.GetSpec().Suspend
	switch {
	case condition(job, StatusComplete) != nil:
		return StatusComplete
	case condition(job, StatusFailed) != nil:
		return StatusFailed
	case condition(job, StatusSuspended) != nil && (suspend == nil || *suspend):
		return StatusSuspended
	case nodesReady(job.GetStatus().JobsStatus):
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

// statusWithSteps is [StatusOf], with the pods standing in for counts that the controller left out.
func statusWithSteps(job *trainerapi.TrainJob, steps []Step) Status {
	status := StatusOf(job)
	if status != StatusCreated || len(job.GetStatus().JobsStatus) > 0 || job.GetSpec().GetSuspend() {
		return status
	}
	running := 0
	for _, step := range steps {
		if !isTraining(step.Pod.GetMetadata().Labels[labelReplicatedJob]) {
			continue
		}
		if step.terminating() || step.Phase != trainerapi.PodPhaseRunning && step.Phase != trainerapi.PodPhaseSucceeded {
			return StatusCreated
		}
		running++
	}
	if running < max(1, job.GetSpec().GetTrainer().GetNumNodes()) {
		return StatusCreated
	}
	return StatusRunning
}
