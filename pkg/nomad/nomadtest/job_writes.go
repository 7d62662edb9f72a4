package nomadtest

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
)

// admit fills in a job's defaults. If Nomad would refuse the job, it returns that reply.
func (s *Server) admit(r *request, job *nomadapi.Job) (refusal reply, refused bool) {
	switch id := r.PathValue("jobID"); {
	case job == nil:
		return badRequest("Job must be specified"), true
	case job.ID == "":
		return badRequest("Job ID hasn't been provided"), true
	case id != "" && id != job.ID:
		return badRequest("Job ID does not match name"), true
	}
	job.Namespace = cmp.Or(r.URL.Query().Get("namespace"), job.Namespace, defaultNamespace)
	fillDefaults(job)
	switch problem, old := validate(job), s.jobs[keyOfJob(job)]; {
	case problem != "":
		return refuse("1 error occurred:\n\t* %s\n\n", problem), true
	case s.namespaces[job.Namespace] == nil:
		return refuse("job %q is in nonexistent namespace %q", job.ID, job.Namespace), true
	case old != nil && old.Type != job.Type:
		return refuse("cannot update job from type %q to %q", old.Type, job.Type), true
	}
	return reply{}, false
}

func (s *Server) registerJob(r *request, body *nomadapi.JobRegisterRequest) reply {
	job := body.Job
	if refusal, refused := s.admit(r, job); refused {
		return refusal
	}
	old := s.jobs[keyOfJob(job)]
	switch wanted := body.JobModifyIndex; {
	case !body.EnforceIndex:
	case old == nil && wanted != 0:
		return refuse("Enforcing job modify index %d: job does not exist", wanted)
	case old != nil && wanted != old.JobModifyIndex:
		return refuse("Enforcing job modify index %d: job exists with conflicting job modify index: %d",
			wanted, old.JobModifyIndex)
	}
	return ok(s.submit(job))
}

// submit stores a job if it has changed, and has it evaluated.
func (s *Server) submit(job *nomadapi.Job) nomadapi.JobRegisterResponse {
	at := keyOfJob(job)
	s.next()
	if old := s.jobs[at]; old == nil || !reflect.DeepEqual(definition(old), definition(job)) {
		s.storeVersion(job)
		s.publish(nomadapi.TopicJob, "JobRegistered", at, nomadapi.EventPayload{Job: job})
	}
	job = s.jobs[at]
	receipt := nomadapi.JobRegisterResponse{JobModifyIndex: job.ModifyIndex, Index: s.index} // as Nomad 1.11 does
	if !isTemplate(job) {
		receipt.EvalID, receipt.EvalCreateIndex = s.evaluate(job, "job-register").ID, s.index
	}
	s.refreshStatus(job)
	return receipt
}

// storeVersion makes job the newest version, as part of the current change.
func (s *Server) storeVersion(job *nomadapi.Job) {
	at := keyOfJob(job)
	job.Version, job.CreateIndex = 0, s.index
	if old := s.jobs[at]; old != nil {
		job.Version, job.CreateIndex = old.Version+1, old.CreateIndex
		s.versions[at] = slices.Insert(s.versions[at], 0, *old)
	}
	job.Status, job.Stable, job.SubmitTime = nomadapi.JobStatusPending, false, s.Now()
	job.ModifyIndex, job.JobModifyIndex = s.index, s.index
	s.jobs[at] = job
}

// definition returns a job without what the server writes into it.
func definition(job *nomadapi.Job) *nomadapi.Job {
	j := clone(job)
	j.Status, j.StatusDescription, j.Stable, j.SubmitTime = "", "", false, time.Time{}
	j.Version, j.CreateIndex, j.ModifyIndex, j.JobModifyIndex = 0, 0, 0, 0
	return j
}

func isTemplate(job *nomadapi.Job) bool {
	return job.Periodic != nil || job.ParameterizedJob != nil && !job.Dispatched
}

func isBatch(job *nomadapi.Job) bool {
	return job.Type == nomadapi.JobTypeBatch || job.Type == nomadapi.JobTypeSysbatch
}

func fillDefaults(job *nomadapi.Job) {
	job.Name = cmp.Or(job.Name, job.ID)
	job.Type = cmp.Or(job.Type, nomadapi.JobTypeService)
	job.Region = cmp.Or(job.Region, "global")
	job.NodePool = cmp.Or(job.NodePool, "default")
	job.Priority = cmp.Or(job.Priority, 50)
	if len(job.Datacenters) == 0 {
		job.Datacenters = []string{"*"}
	}
	for g := range job.TaskGroups {
		group := &job.TaskGroups[g]
		group.Count = cmp.Or(group.Count, new(1))
		if job.Type == nomadapi.JobTypeBatch {
			group.ReschedulePolicy = cmp.Or(group.ReschedulePolicy, clone(job.GetReschedule()))
			group.ReschedulePolicy.Attempts = cmp.Or(group.ReschedulePolicy.Attempts, new(1))
		}
		for t := range group.Tasks {
			resources := group.Tasks[t].GetResources()
			if resources.Cores == 0 {
				resources.CPU = cmp.Or(resources.CPU, 100)
			}
			resources.MemoryMB = cmp.Or(resources.MemoryMB, 300)
			group.Tasks[t].Resources = resources
		}
	}
}

// validate finds the commonest mistakes only.
func validate(job *nomadapi.Job) string {
	switch {
	case strings.Contains(job.ID, " "):
		return "Job ID contains a space"
	case len(job.TaskGroups) == 0:
		return "Missing job task groups"
	}
	for _, group := range job.TaskGroups {
		switch {
		case group.Name == "":
			return "Missing task group name"
		case len(group.Tasks) == 0:
			return "Missing tasks for task group"
		case slices.ContainsFunc(group.Tasks, func(t nomadapi.Task) bool { return t.Name == "" }):
			return "Missing task name"
		case slices.ContainsFunc(group.Tasks, func(t nomadapi.Task) bool { return t.Driver == "" }):
			return "Missing task driver"
		}
	}
	return ""
}

func (s *Server) scaleJob(r *request, body *nomadapi.JobScaleRequest) reply {
	if s.jobs[jobKey(r)] == nil {
		return notFound("job")
	}
	job, name := clone(s.jobs[jobKey(r)]), body.Target["Group"]
	group := slices.IndexFunc(job.TaskGroups, func(g nomadapi.TaskGroup) bool { return g.Name == name })
	if group < 0 {
		return badRequest("task group %q specified for scaling does not exist in job", name)
	}
	if body.Count != nil {
		job.TaskGroups[group].Count = new(int(*body.Count))
	}
	return ok(s.submit(job))
}

func (s *Server) deleteJob(r *request) reply {
	at := jobKey(r)
	if s.jobs[at] == nil {
		return ok(nomadapi.JobDeleteResponse{})
	}
	job, purge := clone(s.jobs[at]), r.URL.Query().Get("purge") == "true"
	job.Stop = true
	receipt := nomadapi.JobDeleteResponse{JobModifyIndex: s.next(), Index: s.index}
	s.storeVersion(job)
	if !isTemplate(job) {
		evaluation := s.evaluate(job, "job-deregister")
		priority, _ := strconv.Atoi(r.URL.Query().Get("eval_priority")) // the spec has checked it
		evaluation.Priority = cmp.Or(priority, job.Priority)
		receipt.EvalID, receipt.EvalCreateIndex = evaluation.ID, s.index
	}
	s.refreshStatus(job)
	if purge {
		delete(s.jobs, at)
		delete(s.versions, at)
	}
	s.publish(nomadapi.TopicJob, "JobDeregistered", at, nomadapi.EventPayload{Job: job, Deleted: purge})
	return ok(receipt)
}

// refreshStatus derives a job's status from its allocations and evaluations, as part of the current change.
func (s *Server) refreshStatus(job *nomadapi.Job) {
	open := func(e *nomadapi.Evaluation) bool {
		return isFor(e, job) && (e.Status == nomadapi.EvaluationStatusPending || e.Status == nomadapi.EvaluationStatusBlocked)
	}
	status := nomadapi.JobStatusDead
	switch {
	case slices.ContainsFunc(s.allocationsOf(job), isWanted):
		status = nomadapi.JobStatusRunning
	case job.Stop:
	case isTemplate(job) || job.Type == nomadapi.JobTypeSystem:
		status = nomadapi.JobStatusRunning
	case slices.ContainsFunc(s.evaluations, open):
		status = nomadapi.JobStatusPending
	}
	if status != job.Status {
		job.Status, job.ModifyIndex = status, s.index
	}
}
