package nomadtest

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
)

// evaluate queues an evaluation, as part of the current change.
func (s *Server) evaluate(job *nomadapi.Job, cause string) *nomadapi.Evaluation {
	evaluation := &nomadapi.Evaluation{
		ID: s.newID(), Namespace: job.Namespace, JobID: job.ID, JobModifyIndex: job.JobModifyIndex,
		Type: string(job.Type), Priority: job.Priority, TriggeredBy: cause, CreateIndex: s.index, CreateTime: s.Now(),
	}
	s.evaluations = append(s.evaluations, evaluation)
	s.setEvaluationStatus(evaluation, nomadapi.EvaluationStatusPending)
	return evaluation
}

func (s *Server) setEvaluationStatus(e *nomadapi.Evaluation, status nomadapi.EvaluationStatus) {
	e.Status, e.ModifyIndex, e.ModifyTime = status, s.index, s.Now()
	s.publish(nomadapi.TopicEvaluation, "EvaluationUpdated", key{e.Namespace, e.ID}, nomadapi.EventPayload{Evaluation: e})
}

func isFor(e *nomadapi.Evaluation, job *nomadapi.Job) bool {
	return key{e.Namespace, e.JobID} == keyOfJob(job)
}

// unblock queues the blocked evaluations again, since there may be room now.
func (s *Server) unblock() {
	for _, evaluation := range s.evaluations {
		if evaluation.Status == nomadapi.EvaluationStatusBlocked {
			s.setEvaluationStatus(evaluation, nomadapi.EvaluationStatusPending)
		}
	}
}

func (s *Server) stepEvaluations() {
	for _, evaluation := range s.evaluations {
		if evaluation.Status == nomadapi.EvaluationStatusPending {
			s.next()
			s.schedule(evaluation)
		}
	}
}

// schedule stops what a job no longer wants, and places what it lacks.
func (s *Server) schedule(evaluation *nomadapi.Evaluation) {
	job := s.jobs[key{evaluation.Namespace, evaluation.JobID}]
	if job == nil {
		job = &nomadapi.Job{Namespace: evaluation.Namespace, ID: evaluation.JobID, Stop: true}
	}
	for _, other := range s.evaluations {
		if isFor(other, job) && other.Status == nomadapi.EvaluationStatusBlocked {
			s.setEvaluationStatus(other, nomadapi.EvaluationStatusCanceled)
		}
	}
	for _, a := range s.allocations {
		outdated := job.Stop || a.Job.JobModifyIndex != job.JobModifyIndex
		if keyOfJob(a.Job) == keyOfJob(job) && isWanted(a) && outdated {
			s.stopAllocation(a, "alloc not needed due to job update")
		}
	}
	failures := map[string]nomadapi.AllocationMetric{}
	for g := 0; g < len(job.TaskGroups) && !job.Stop; g++ {
		if metric := s.placeGroup(evaluation, job, &job.TaskGroups[g]); metric != nil {
			failures[job.TaskGroups[g].Name] = *metric
		}
	}
	evaluation.FailedTGAllocs = nil
	if len(failures) > 0 {
		evaluation.FailedTGAllocs = failures
	}
	if queues(job, failures) {
		blocked := s.evaluate(job, "queued-allocs")
		blocked.PreviousEval, blocked.FailedTGAllocs = evaluation.ID, failures
		s.setEvaluationStatus(blocked, nomadapi.EvaluationStatusBlocked)
		evaluation.BlockedEval = blocked.ID
	}
	s.setEvaluationStatus(evaluation, nomadapi.EvaluationStatusComplete)
	s.refreshStatus(job)
}

// queues reports whether failures to place leave a blocked evaluation. A job for every node waits only for full ones.
func queues(job *nomadapi.Job, failures map[string]nomadapi.AllocationMetric) bool {
	for _, metric := range failures {
		if !onEveryNode(job) || metric.NodesExhausted > 0 {
			return true
		}
	}
	return false
}

func onEveryNode(job *nomadapi.Job) bool {
	return job.Type == nomadapi.JobTypeSystem || job.Type == nomadapi.JobTypeSysbatch
}

// placeGroup returns the reasons if an allocation of the group found no node.
func (s *Server) placeGroup(
	evaluation *nomadapi.Evaluation, job *nomadapi.Job, group *nomadapi.TaskGroup,
) *nomadapi.AllocationMetric {
	for i := range group.GetCount() {
		name := fmt.Sprintf("%s.%s[%d]", job.ID, group.Name, i)
		if onEveryNode(job) {
			if metric := s.placeEverywhere(evaluation, job, group, name); metric != nil {
				return metric
			}
			continue
		}
		attempts := slices.DeleteFunc(s.allocationsOf(job), func(a *nomadapi.Allocation) bool {
			return a.Name != name || a.Job.Version != job.Version
		})
		if !needsAttempt(job, group, attempts) {
			continue
		}
		node, metric := s.pickNode(job, group, s.nodes)
		if node == nil {
			return metric
		}
		allocation := s.newAllocation(evaluation, job, group, name, node)
		allocation.Metrics = metric
		if len(attempts) > 0 {
			previous := attempts[len(attempts)-1]
			previous.NextAllocation, allocation.PreviousAllocation = allocation.ID, previous.ID
			s.touchAllocation(previous)
		}
		s.touchAllocation(allocation)
	}
	return nil
}

// placeEverywhere returns the reasons if a node is full, or none fits.
func (s *Server) placeEverywhere(
	evaluation *nomadapi.Evaluation, job *nomadapi.Job, group *nomadapi.TaskGroup, name string,
) (full *nomadapi.AllocationMetric) {
	served := false
	for _, node := range s.nodes {
		attempts := where(s.allocationsOf(job), func(a *nomadapi.Allocation) bool {
			return a.Name == name && a.NodeID == node.ID
		})
		if len(attempts) > 0 && serves(attempts[len(attempts)-1], job, group) {
			served = true
			continue
		}
		switch picked, metric := s.pickNode(job, group, []*nomadapi.Node{node}); {
		case picked != nil:
			served = true
			s.touchAllocation(s.newAllocation(evaluation, job, group, name, node))
		case metric.NodesExhausted > 0:
			full = metric
		}
	}
	if !served {
		_, full = s.pickNode(job, group, s.nodes)
	}
	return full
}

// serves reports whether a node's last allocation stands for a group. Like Nomad, the fake runs a sysbatch job
// again only if its tasks have changed, even after a stop.
func serves(last *nomadapi.Allocation, job *nomadapi.Job, group *nomadapi.TaskGroup) bool {
	if job.Type == nomadapi.JobTypeSysbatch && !isLive(last) {
		return reflect.DeepEqual(groupOf(last), group) && reflect.DeepEqual(last.Job.Meta, job.Meta)
	}
	return last.Job.Version == job.Version && last.DesiredStatus == nomadapi.AllocationDesiredStatusRun
}

func (s *Server) newAllocation(
	evaluation *nomadapi.Evaluation, job *nomadapi.Job, group *nomadapi.TaskGroup, name string, node *nomadapi.Node,
) *nomadapi.Allocation {
	allocation := &nomadapi.Allocation{
		ID: s.newID(), Name: name, Namespace: job.Namespace, JobID: job.ID, Job: job, TaskGroup: group.Name,
		EvalID: evaluation.ID, NodeID: node.ID, NodeName: node.Name, CreateIndex: s.index, CreateTime: s.Now(),
		DesiredStatus: nomadapi.AllocationDesiredStatusRun, ClientStatus: nomadapi.AllocationClientStatusPending,
	}
	s.allocations = append(s.allocations, allocation)
	return allocation
}

// needsAttempt reports whether one place in a group is empty, given the attempts to fill it.
func needsAttempt(job *nomadapi.Job, group *nomadapi.TaskGroup, attempts []*nomadapi.Allocation) bool {
	if len(attempts) == 0 {
		return true
	}
	last, policy := attempts[len(attempts)-1], group.GetReschedulePolicy()
	if last.ClientStatus == nomadapi.AllocationClientStatusFailed {
		return isBatch(job) && (policy.GetUnlimited() || len(attempts) <= policy.GetAttempts())
	}
	return last.DesiredStatus != nomadapi.AllocationDesiredStatusRun
}
