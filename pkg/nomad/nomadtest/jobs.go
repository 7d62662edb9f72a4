package nomadtest

import (
	"cmp"
	"maps"
	"slices"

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
	s.write("Jobs.Plan", withBody(s.planJob))
	s.poll("Jobs.GetOverviews", withBody(s.listOverviews))
	s.write("Jobs.Scale", withBody(s.scaleJob))
	s.write("Jobs.Parse", withBody(func(_ *request, body *nomadapi.JobParseRequest) reply {
		if job := s.parsed[body.JobHCL]; job != nil {
			return ok(job)
		}
		return badRequest("Failed to parse job: nomadtest knows only the text given to AddHCL")
	}))

	s.poll("Jobs.List", func(r *request) reply {
		var stubs []nomadapi.JobStub
		for _, job := range filtered(r, slices.Collect(maps.Values(s.jobs))) {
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

func (s *Server) listOverviews(r *request, body *nomadapi.JobOverviewsRequest) reply {
	allocations := map[key][]nomadapi.JobOverviewAllocation{}
	for _, a := range s.allocations {
		allocations[keyOfJob(a.Job)] = append(allocations[keyOfJob(a.Job)], nomadapi.JobOverviewAllocation{
			ID: a.ID, Group: a.TaskGroup, ClientStatus: a.ClientStatus, NodeID: a.NodeID, JobVersion: a.Job.Version,
		})
	}
	overviews := []nomadapi.JobOverview{}
	for _, wanted := range body.Jobs {
		at := key{cmp.Or(wanted.Namespace, namespaceOf(r)), wanted.ID}
		job := s.jobs[at]
		if job == nil {
			continue
		}
		overview := nomadapi.JobOverview{
			ID: job.ID, Namespace: job.Namespace, Name: job.Name, Type: job.Type, NodePool: job.NodePool,
			Datacenters: job.Datacenters, Priority: job.Priority, Version: job.Version, SubmitTime: job.SubmitTime,
			ModifyIndex: job.ModifyIndex, ParentID: job.ParentID, Stop: job.Stop, Status: string(job.Status),
			Allocs: allocations[at],
		}
		for _, group := range job.TaskGroups {
			overview.GroupCountSum += group.GetCount()
		}
		for _, d := range s.deploymentsOf(at) {
			overview.LatestDeployment = &nomadapi.JobOverviewDeployment{
				ID: d.ID, IsActive: d.Status == nomadapi.DeploymentStatusRunning, JobVersion: d.JobVersion,
				Status: d.Status, StatusDescription: d.StatusDescription,
			}
		}
		overviews = append(overviews, overview)
	}
	return ok(overviews)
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
