package nomadtest

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/computekit/computekit/gen/nomadapi"
)

type taskKey struct{ jobID, task string }

// SetExitCodes sets how a task of a batch job ends: one code for each allocation that runs it, with
// the last repeated. By default tasks exit with 0. A task that fails is not restarted, but its
// allocation is replaced as often as the group's ReschedulePolicy allows, without delay.
func (s *Server) SetExitCodes(jobID, task string, codes ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.exitCodes[taskKey{jobID, task}] = slices.Clone(codes)
}

// HoldJob keeps the tasks of a batch job running until it is stopped or release is called.
// It may come before the job is registered.
func (s *Server) HoldJob(jobID string) (release func()) {
	hold := func(held bool) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.held[jobID] = held
		s.next()
	}
	hold(true)
	return func() { hold(false) }
}

// FailTasks makes the running tasks of a job exit with code 1 now. Those of a service are not replaced.
func (s *Server) FailTasks(jobID string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, allocation := range s.allocations {
		if allocation.JobID == jobID && allocation.ClientStatus == nomadapi.AllocationClientStatusRunning {
			s.endTasks(allocation, func(string) []nomadapi.TaskEvent { return []nomadapi.TaskEvent{terminated(1)} })
		}
	}
}

func (s *Server) nextExitCode(at taskKey) int {
	codes := s.exitCodes[at]
	if len(codes) == 0 {
		return 0
	}
	if len(codes) > 1 {
		s.exitCodes[at] = codes[1:]
	}
	return codes[0]
}

// stepAllocations does what nodes would: it starts tasks, ends those of batch jobs, and kills the unwanted.
func (s *Server) stepAllocations() {
	for _, allocation := range s.allocations {
		switch {
		case !isLive(allocation):
		case s.kills[allocation.ID] != nil:
			if !isWanted(allocation) {
				s.kills[allocation.ID]()
			}
		case !isWanted(allocation):
			s.endTasks(allocation, func(string) []nomadapi.TaskEvent { return killed() })
		case allocation.ClientStatus == nomadapi.AllocationClientStatusPending:
			s.startTasks(allocation)
			s.launch(allocation)
		case isBatch(allocation.Job) && !s.held[allocation.JobID] && s.isCurrent(allocation):
			s.endTasks(allocation, func(task string) []nomadapi.TaskEvent {
				return []nomadapi.TaskEvent{terminated(s.nextExitCode(taskKey{allocation.JobID, task}))}
			})
		}
	}
}

// isCurrent is false once the job has been stopped or changed. Such a task runs until the scheduler stops it.
func (s *Server) isCurrent(a *nomadapi.Allocation) bool {
	job := s.jobs[keyOfJob(a.Job)]
	return job != nil && job.JobModifyIndex == a.Job.JobModifyIndex
}

func (s *Server) startTasks(allocation *nomadapi.Allocation) {
	s.next()
	now := s.Now()
	allocation.ClientStatus = nomadapi.AllocationClientStatusRunning
	allocation.TaskStates = map[string]nomadapi.TaskState{}
	for _, task := range groupOf(allocation).Tasks {
		allocation.TaskStates[task.Name] = nomadapi.TaskState{
			State: nomadapi.TaskStatusRunning, StartedAt: now,
			Events: []nomadapi.TaskEvent{
				{Type: nomadapi.TaskEventTypeReceived, Time: now}, {Type: nomadapi.TaskEventTypeStarted, Time: now},
			},
		}
	}
	s.touchAllocation(allocation)
}

// endTasks ends each task with the events that ending gives it.
// An exit code other than 0 fails the allocation, unless the task was killed.
func (s *Server) endTasks(allocation *nomadapi.Allocation, ending func(task string) []nomadapi.TaskEvent) {
	s.next()
	allocation.ClientStatus = nomadapi.AllocationClientStatusComplete
	for name, state := range allocation.TaskStates {
		state.State, state.FinishedAt = nomadapi.TaskStatusDead, s.Now()
		wasKilled := false
		for _, event := range ending(name) {
			wasKilled = wasKilled || event.Type == nomadapi.TaskEventTypeKilling
			event.Time = state.FinishedAt
			state.Events = append(state.Events, event)
			state.Failed = state.Failed || event.ExitCode != 0 && !wasKilled
		}
		allocation.TaskStates[name] = state
		if state.Failed {
			allocation.ClientStatus = nomadapi.AllocationClientStatusFailed
		}
	}
	s.touchAllocation(allocation)
	s.unblock()
	if job := s.jobs[keyOfJob(allocation.Job)]; job != nil {
		if allocation.ClientStatus == nomadapi.AllocationClientStatusFailed {
			s.evaluate(job, "alloc-failure")
		}
		s.refreshStatus(job)
	}
}

// killed puts a task's exit, if it has one, between the events of a kill.
func killed(exit ...nomadapi.TaskEvent) []nomadapi.TaskEvent {
	events := []nomadapi.TaskEvent{{Type: nomadapi.TaskEventTypeKilling}, {Type: nomadapi.TaskEventTypeKilled}}
	return slices.Insert(events, 1, exit...)
}

func terminated(code int) nomadapi.TaskEvent {
	return nomadapi.TaskEvent{
		Type: nomadapi.TaskEventTypeTerminated, ExitCode: code,
		DisplayMessage: fmt.Sprintf("Exit Code: %d", code), Details: map[string]string{"exit_code": strconv.Itoa(code)},
	}
}
