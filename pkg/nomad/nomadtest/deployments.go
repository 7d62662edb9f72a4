package nomadtest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
)

// FailRollout makes the allocations of a service job's next deployment unhealthy. With AutoRevert
// the job then returns to its last stable version.
//
// Otherwise an allocation is healthy once it runs. The fake replaces all of them at once; if the job
// asks for canaries, its deployment then waits to be promoted.
func (s *Server) FailRollout(jobID string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.live.failingRollouts[jobID] = true
}

func (s *Server) handleDeployments() {
	s.steps = append(s.steps, s.stepDeployments)
	s.poll("Deployments.List", func(r *request) reply {
		return page(r, filtered(r, s.live.deployments), func(d *nomadapi.Deployment) key {
			return key{d.Namespace, d.ID}
		})
	})
	s.poll("Deployments.Get", func(r *request) reply { return found("deployment", s.deployment(r)) })
	s.read("Jobs.ListDeployments", func(r *request) reply {
		job, all := s.jobs[jobKey(r)], r.URL.Query().Get("all") == "true"
		return ok(where(s.deploymentsOf(jobKey(r)), func(d *nomadapi.Deployment) bool {
			return all || job == nil || d.JobCreateIndex == job.CreateIndex
		}))
	})
	s.poll("Jobs.GetLatestDeployment", func(r *request) reply {
		if all := s.deploymentsOf(jobKey(r)); len(all) > 0 {
			return ok(all[len(all)-1])
		}
		return ok(nil)
	})
	s.write("Deployments.Promote", withBody(func(r *request, body *nomadapi.DeploymentPromoteRequest) reply {
		return s.changeDeployment(r, func(d *nomadapi.Deployment) {
			for name, group := range d.TaskGroups {
				group.Promoted = group.Promoted || body.All || slices.Contains(body.Groups, name)
				d.TaskGroups[name] = group
			}
			s.next()
			s.touchDeployment(d)
		})
	}))
	s.write("Deployments.Fail", func(r *request) reply {
		return s.changeDeployment(r, func(d *nomadapi.Deployment) { s.failDeployment(d, "Deployment marked as failed") })
	})
}

func (s *Server) deployment(r *request) *nomadapi.Deployment {
	return find(s.live.deployments, func(d *nomadapi.Deployment) bool { return d.ID == r.PathValue("deploymentID") })
}

func (s *Server) deploymentsOf(job key) []*nomadapi.Deployment {
	return where(s.live.deployments, func(d *nomadapi.Deployment) bool { return key{d.Namespace, d.JobID} == job })
}

func (s *Server) changeDeployment(r *request, change func(*nomadapi.Deployment)) reply {
	d := s.deployment(r)
	switch {
	case d == nil:
		return refuse("deployment not found")
	case d.Status != nomadapi.DeploymentStatusRunning:
		return refuse("can't change terminal deployment")
	}
	change(d)
	return ok(nomadapi.DeploymentUpdateResponse{DeploymentModifyIndex: d.ModifyIndex, Index: s.index})
}

// stepDeployments runs after the scheduler's step, so an evaluation is never seen complete without its deployment.
func (s *Server) stepDeployments() {
	for _, d := range s.live.deployments {
		if d.Status == nomadapi.DeploymentStatusRunning {
			s.stepDeployment(d)
		}
	}
	for _, evaluation := range s.evaluations {
		job := s.jobs[key{evaluation.Namespace, evaluation.JobID}]
		if job != nil && evaluation.JobModifyIndex == job.JobModifyIndex &&
			evaluation.Status == nomadapi.EvaluationStatusComplete &&
			!slices.ContainsFunc(s.deploymentsOf(keyOfJob(job)), func(d *nomadapi.Deployment) bool { return isOf(d, job) }) {
			s.startDeployment(job)
		}
	}
}

func isOf(d *nomadapi.Deployment, job *nomadapi.Job) bool {
	return job != nil && d.JobCreateIndex == job.CreateIndex && d.JobVersion == job.Version
}

func (s *Server) startDeployment(job *nomadapi.Job) {
	groups := map[string]nomadapi.DeploymentState{}
	for _, group := range job.TaskGroups {
		own, shared := group.GetUpdate(), job.GetUpdate()
		if *cmp.Or(own.MaxParallel, shared.MaxParallel, new(1)) == 0 || group.GetCount() == 0 {
			continue
		}
		state := nomadapi.DeploymentState{
			DesiredTotal: group.GetCount(),
			AutoRevert:   *cmp.Or(own.AutoRevert, shared.AutoRevert, new(false)),
			AutoPromote:  *cmp.Or(own.AutoPromote, shared.AutoPromote, new(false)),
		}
		if job.Version > 0 {
			state.DesiredCanaries = min(*cmp.Or(own.Canary, shared.Canary, new(0)), state.DesiredTotal)
		}
		groups[group.Name] = state
	}
	if len(groups) == 0 || job.Stop || job.Type != nomadapi.JobTypeService {
		return
	}
	d := &nomadapi.Deployment{
		ID: s.newID(), Namespace: job.Namespace, JobID: job.ID, JobVersion: job.Version, JobCreateIndex: job.CreateIndex,
		JobModifyIndex: job.ModifyIndex, JobSpecModifyIndex: job.JobModifyIndex, TaskGroups: groups,
		Status: nomadapi.DeploymentStatusRunning, StatusDescription: "Deployment is running",
		CreateIndex: s.next(), CreateTime: s.Now(),
	}
	s.live.deployments = append(s.live.deployments, d)
	s.touchDeployment(d)
}

func (s *Server) stepDeployment(d *nomadapi.Deployment) {
	job := s.jobs[key{d.Namespace, d.JobID}]
	switch {
	case job == nil || job.Stop:
		s.endDeployment(d, nomadapi.DeploymentStatusCancelled, "Cancelled because job is stopped")
		return
	case !isOf(d, job):
		s.endDeployment(d, nomadapi.DeploymentStatusCancelled, "Cancelled due to newer version of job")
		return
	case s.live.failingRollouts[job.ID]:
		delete(s.live.failingRollouts, job.ID)
		s.failDeployment(d, "Failed due to unhealthy allocations")
		return
	}
	changed, complete := false, true
	for name, group := range d.TaskGroups {
		healthy := len(where(s.allocationsOf(job), func(a *nomadapi.Allocation) bool {
			return a.TaskGroup == name && a.Job.Version == job.Version &&
				a.ClientStatus == nomadapi.AllocationClientStatusRunning
		}))
		held := group.DesiredCanaries > 0 && !group.Promoted && !group.AutoPromote
		if held {
			healthy = min(healthy, group.DesiredCanaries)
		}
		changed, complete = changed || healthy != group.HealthyAllocs, complete && !held && healthy >= group.DesiredTotal
		group.PlacedAllocs, group.HealthyAllocs = healthy, healthy
		d.TaskGroups[name] = group
	}
	if complete {
		job.Stable = true
		s.endDeployment(d, nomadapi.DeploymentStatusSuccessful, "Deployment completed successfully")
	} else if changed {
		s.next()
		s.touchDeployment(d)
	}
}

func (s *Server) failDeployment(d *nomadapi.Deployment, reason string) {
	reverts := false
	for _, group := range d.TaskGroups {
		reverts = reverts || group.AutoRevert
	}
	history := s.versions[key{d.Namespace, d.JobID}]
	if stable := slices.IndexFunc(history, func(j nomadapi.Job) bool { return j.Stable }); reverts && stable >= 0 {
		reason += fmt.Sprintf(" - rolling back to job version %d", history[stable].Version)
		s.submit(clone(&history[stable]))
	}
	s.endDeployment(d, nomadapi.DeploymentStatusFailed, reason)
}

func (s *Server) endDeployment(d *nomadapi.Deployment, status nomadapi.DeploymentStatus, description string) {
	s.next()
	d.Status, d.StatusDescription = status, description
	s.touchDeployment(d)
}

func (s *Server) touchDeployment(d *nomadapi.Deployment) {
	d.ModifyIndex, d.ModifyTime = s.index, s.Now()
	s.publish(nomadapi.TopicDeployment, "DeploymentStatusUpdate", key{d.Namespace, d.ID},
		nomadapi.EventPayload{Deployment: d})
}
