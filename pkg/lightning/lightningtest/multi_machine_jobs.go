package lightningtest

import (
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// group is a multi-machine job. Its members move in step, unless they really run.
type group struct {
	lightningapi.MultiMachineJob
	members []*job
}

func (s *Server) serveMultiMachineJobs() {
	lookUp := func(r *sdktest.Request) *group {
		return find(s.groups, func(g *group) bool {
			return g.TeamspaceID == teamspaceOf(r) && (g.ID == r.PathValue("jobID") || g.Name == r.PathValue("name"))
		})
	}
	read := func(_ *sdktest.Request, g *group) sdktest.Reply {
		reply := ok(g.view())
		for _, member := range g.members {
			s.advanceJob(member)
		}
		return reply
	}
	const kind = "multi-machine job"
	s.handle("MultiMachineJobs.Create", s.createGroup)
	s.handle("MultiMachineJobs.Get", on(kind, lookUp, read))
	s.handle("MultiMachineJobs.GetByName", on(kind, lookUp, read))
	s.handle("MultiMachineJobs.Update", on(kind, lookUp, updateGroup))
	s.handle("MultiMachineJobs.Delete", on(kind, lookUp, func(_ *sdktest.Request, g *group) sdktest.Reply {
		g.stop()
		s.groups = without(s.groups, g)
		s.jobs = slices.DeleteFunc(s.jobs, func(j *job) bool { return j.MultiMachineJobID == g.ID })
		return done()
	}))
	s.handle("MultiMachineJobs.List", func(r *sdktest.Request) sdktest.Reply {
		var found []lightningapi.MultiMachineJob
		for _, g := range s.groups {
			if g.TeamspaceID == teamspaceOf(r) && matches(r, "cloudspaceId", g.Spec.StudioID) &&
				matches(r, "userId", g.UserID) && matchesFlag(r, "standalone", true) {
				found = append(found, g.view())
			}
		}
		return ok(object{"multiMachineJobs": found})
	}, "cloudspaceId", "userId", "standalone")
}

const maxMachines = 1024

func (s *Server) createGroup(r *sdktest.Request) sdktest.Reply {
	request := fake.Body[lightningapi.CreateMultiMachineJobRequest](r)
	if err := s.checkSpec(request.GetSpec(), false); err != nil {
		return invalid(err.Error())
	}
	if request.Name == "" || request.Machines < 1 || request.Machines > maxMachines {
		return invalid(fmt.Sprintf("a name and 1 to %d machines are required", maxMachines))
	}
	g := &group{MultiMachineJob: lightningapi.MultiMachineJob{
		ID: s.newID("mmt"), Name: request.Name, TeamspaceID: teamspaceOf(r), UserID: userID,
		Machines: request.Machines, Spec: request.Spec, CreatedAt: s.now(),
	}}
	if slices.ContainsFunc(s.groups, func(other *group) bool {
		return other.TeamspaceID == g.TeamspaceID && other.Name == g.Name
	}) {
		g.Name += "-" + g.ID
	}
	for rank := range request.Machines {
		spec := *request.Spec
		spec.Rank = rank
		member := s.addJob(g.TeamspaceID, fmt.Sprintf("%s-%d", g.Name, rank), &spec)
		member.MultiMachineJobID, member.plan = g.ID, s.plan(request.Name)
		s.launch(member, memberVariables(rank, g.Machines)...)
		g.members = append(g.members, member)
	}
	s.groups = append(s.groups, g)
	return ok(g.view())
}

func updateGroup(r *sdktest.Request, g *group) sdktest.Reply {
	desired := fake.Body[lightningapi.UpdateMultiMachineJobRequest](r).DesiredState
	if desired != lightningapi.MultiMachineJobStateStop {
		return invalid(fmt.Sprintf("the state %q cannot be requested", desired))
	}
	g.DesiredState = desired
	g.stop()
	return ok(g.view())
}

func (g *group) stop() {
	for _, member := range g.members {
		member.stop()
	}
}

// representative returns the member whose state is the group's: a live one, or else the one that ended worst.
func (g *group) representative() *job {
	order := []lightningapi.JobState{
		lightningapi.JobStateFailed, lightningapi.JobStateStopped, lightningapi.JobStateCompleted,
	}
	return slices.MinFunc(g.members, func(a, b *job) int {
		return slices.Index(order, a.State) - slices.Index(order, b.State)
	})
}

func (g *group) view() lightningapi.MultiMachineJob {
	view, first := g.MultiMachineJob, g.representative()
	view.Message, view.UpdatedAt, view.TotalCost = first.Message, first.UpdatedAt, first.TotalCost*float64(g.Machines)
	view.Status = &lightningapi.MultiMachineJobStatus{StartedAt: first.StartedAt, StoppedAt: first.StoppedAt}
	switch first.State {
	case lightningapi.JobStatePending:
		view.State, view.Status.PendingMachines = lightningapi.MultiMachineJobStatePending, fmt.Sprint(g.Machines)
	case lightningapi.JobStateCompleted:
		view.State = lightningapi.MultiMachineJobStateCompleted
	case lightningapi.JobStateFailed:
		view.State = lightningapi.MultiMachineJobStateFailed
	case lightningapi.JobStateStopped:
		view.State = lightningapi.MultiMachineJobStateStopped
	default:
		view.State, view.Status.ReadyMachines = lightningapi.MultiMachineJobStateRunning, fmt.Sprint(g.Machines)
	}
	return view
}
