package nomadtest

import (
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// AddHCL makes [nomadapi.JobsService.Parse] return job for exactly this text. The fake has no parser of its own.
func (s *Server) AddHCL(hcl string, job *nomadapi.Job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.parsed[hcl] = clone(job)
}

func (s *Server) handleJobs() {
	s.write("Jobs.Register", withBody(s.registerJob))
	s.write("Jobs.Update", withBody(s.registerJob))
	s.write("Jobs.Delete", s.deleteJob)
	s.write("Jobs.Scale", withBody(s.scaleJob))
	s.write("Jobs.Parse", withBody(func(_ *request, body *nomadapi.JobParseRequest) reply {
		if job := s.parsed[body.JobHCL]; job != nil {
			return ok(job)
		}
		return badRequest("Failed to parse job: nomadtest knows only the text given to AddHCL")
	}))

	s.poll("Jobs.List", func(r *request) reply {
		var stubs []nomadapi.JobStub
		for _, job := range s.jobs {
			stubs = append(stubs, s.jobStub(job, r.URL.Query().Get("meta") == "true"))
		}
		return page(r, stubs, func(j nomadapi.JobStub) key { return key{j.Namespace, j.ID} })
	})
	s.poll("Jobs.Get", s.viewJob(func(job *nomadapi.Job) any { return job }))
	s.poll("Jobs.GetSummary", s.viewJob(func(job *nomadapi.Job) any { return s.summary(job) }))
	s.read("Jobs.ListVersions", s.viewJob(func(job *nomadapi.Job) any {
		return nomadapi.JobVersions{Versions: append([]nomadapi.Job{*job}, s.versions[keyOfJob(job)]...)}
	}))
}

func jobKey(r *request) key { return key{namespaceOf(r), r.PathValue("jobID")} }

func keyOfJob(job *nomadapi.Job) key { return key{job.Namespace, job.ID} }

func (s *Server) viewJob(view func(*nomadapi.Job) any) sdktest.Handler {
	return func(r *request) reply {
		if job := s.jobs[jobKey(r)]; job != nil {
			return ok(view(job))
		}
		return notFound("job")
	}
}

func (s *Server) jobStub(job *nomadapi.Job, withMeta bool) nomadapi.JobStub {
	stub := nomadapi.JobStub{
		ID: job.ID, ParentID: job.ParentID, Name: job.Name, Namespace: job.Namespace, Type: job.Type, Priority: job.Priority,
		Datacenters: job.Datacenters, NodePool: job.NodePool, Periodic: job.Periodic != nil, Stop: job.Stop,
		ParameterizedJob: job.ParameterizedJob != nil, Status: job.Status, JobSummary: s.summary(job),
		CreateIndex: job.CreateIndex, ModifyIndex: job.ModifyIndex, JobModifyIndex: job.JobModifyIndex,
		SubmitTime: job.SubmitTime,
	}
	if withMeta {
		stub.Meta = job.Meta
	}
	return stub
}

func (s *Server) summary(job *nomadapi.Job) *nomadapi.JobSummary {
	groups := map[string]nomadapi.TaskGroupSummary{}
	for _, group := range job.TaskGroups {
		groups[group.Name] = nomadapi.TaskGroupSummary{}
	}
	for _, allocation := range s.allocationsOf(job) {
		counts := groups[allocation.TaskGroup]
		switch allocation.ClientStatus {
		case nomadapi.AllocationClientStatusPending:
			counts.Starting++
		case nomadapi.AllocationClientStatusRunning:
			counts.Running++
		case nomadapi.AllocationClientStatusComplete:
			counts.Complete++
		default:
			counts.Failed++
		}
		groups[allocation.TaskGroup] = counts
	}
	return &nomadapi.JobSummary{
		JobID: job.ID, Namespace: job.Namespace, Summary: groups, CreateIndex: job.CreateIndex, ModifyIndex: job.ModifyIndex,
	}
}
