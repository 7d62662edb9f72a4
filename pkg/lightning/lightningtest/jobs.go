package lightningtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// plan says how the workloads of one name behave.
type plan struct {
	logs    []string
	failure string
	held    bool
}

type job struct {
	lightningapi.Job
	plan   *plan
	logged int
	// local is set if the command really runs, and kill once it has started.
	local bool
	kill  func()
}

// SetLogs gives the lines that the job, multi-machine job or deployment of this name writes on each of its machines,
// one for each time it is read while running. A job ends after the last.
func (s *Server) SetLogs(name string, lines ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.plan(name).logs = slices.Clone(lines)
}

// FailWorkload makes the job, multi-machine job or deployment of this name fail with message, now or once it exists.
// A sandbox that is requested under this name fails to start.
func (s *Server) FailWorkload(name, message string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.plan(name).failure = cmp.Or(message, "the command failed")
}

// HoldJob keeps the job or multi-machine job of this name running until it is stopped or release is called.
// Given a sandbox's command, as for [Server.SetCommand], it holds that.
func (s *Server) HoldJob(name string) (release func()) {
	hold := func(held bool) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.plan(name).held = held
	}
	hold(true)
	return func() { hold(false) }
}

func (s *Server) plan(name string) *plan {
	if s.plans[name] == nil {
		s.plans[name] = new(plan)
	}
	return s.plans[name]
}

func (s *Server) serveJobs() {
	byID := func(r *sdktest.Request) *job {
		return find(s.jobs, func(j *job) bool {
			return j.TeamspaceID == teamspaceOf(r) && j.ID == r.PathValue("jobID") &&
				matches(r, "cloudspaceId", j.Spec.StudioID)
		})
	}
	byName := func(r *sdktest.Request) *job {
		return s.jobNamed(teamspaceOf(r), r.URL.Query().Get("name"))
	}
	read := func(_ *sdktest.Request, j *job) sdktest.Reply {
		defer s.advanceJob(j)
		return ok(j.Job)
	}
	s.handle("Jobs.Create", s.createJob)
	s.handle("Jobs.List", s.listJobs, "state", "deploymentId", "multiMachineJobId", "cloudspaceId", "userId", "standalone",
		"sortBy", "sortOrder", "pageToken", "limit")
	s.handle("Jobs.Get", on("job", byID, read), "cloudspaceId")
	s.handle("Jobs.Find", on("job", byName, read), "name")
	s.handle("Jobs.Update", on("job", byID, s.updateJob))
	s.handle("Jobs.Delete", on("job", byID, func(_ *sdktest.Request, j *job) sdktest.Reply {
		j.stop()
		s.jobs = without(s.jobs, j)
		s.deleteBelow(fileKey{j.TeamspaceID, "", "jobs/" + j.Name}, "")
		return done()
	}), "cloudspaceId")
	s.handle("Logs.GetJobDownloadURL", on("job", byID, func(_ *sdktest.Request, j *job) sdktest.Reply {
		return ok(object{"url": s.sign("/logs", "job", j.ID)})
	}), "cloudspaceId")
}

func (s *Server) jobNamed(teamspaceID, name string) *job {
	return find(s.jobs, func(j *job) bool { return j.TeamspaceID == teamspaceID && j.Name == name })
}

func (s *Server) checkSpec(spec *lightningapi.JobSpec, servesModel bool) error {
	switch {
	case spec.Image == "" && spec.StudioID == "" && !servesModel:
		return errors.New("an image or a Studio is required")
	case s.machineOf(spec) == nil:
		return fmt.Errorf("unknown machine type %q", spec.InstanceName)
	}
	return nil
}

func (s *Server) createJob(r *sdktest.Request) sdktest.Reply {
	request := fake.Body[lightningapi.CreateJobRequest](r)
	if err := s.checkSpec(request.GetSpec(), false); err != nil {
		return invalid(err.Error())
	}
	j := s.addJob(teamspaceOf(r), request.Name, request.Spec)
	s.launch(j)
	return ok(j.Job)
}

// addJob replaces a name that is taken, as Lightning does.
func (s *Server) addJob(teamspaceID, name string, spec *lightningapi.JobSpec) *job {
	j := &job{plan: s.plan(name), Job: lightningapi.Job{
		ID: s.newID("job"), Name: name, TeamspaceID: teamspaceID, UserID: userID,
		Spec: spec, State: lightningapi.JobStatePending, CreatedAt: s.now(),
	}}
	j.UpdatedAt = j.CreatedAt
	if name == "" {
		j.Name = j.ID
	} else if s.jobNamed(teamspaceID, name) != nil {
		j.Name += "-" + j.ID
	}
	s.jobs = append(s.jobs, j)
	return j
}

func (s *Server) listJobs(r *sdktest.Request) sdktest.Reply {
	var found lightningapi.JobPage
	for _, j := range s.jobs {
		if j.TeamspaceID == teamspaceOf(r) && matches(r, "state", string(j.State)) &&
			matches(r, "deploymentId", j.DeploymentID) && matches(r, "multiMachineJobId", j.MultiMachineJobID) &&
			matches(r, "cloudspaceId", j.Spec.StudioID) && matches(r, "userId", j.UserID) &&
			matchesFlag(r, "standalone", j.DeploymentID+j.MultiMachineJobID == "") {
			found.Jobs = append(found.Jobs, j.Job)
		}
	}
	sortItems(r, found.Jobs, func(j lightningapi.Job) string { return j.Name })
	found.Jobs, found.NextPageToken = page(r, found.Jobs, "pageToken", "limit")
	return ok(found)
}

func (s *Server) updateJob(r *sdktest.Request, j *job) sdktest.Reply {
	request := fake.Body[lightningapi.UpdateJobRequest](r)
	switch request.State {
	case "":
	case lightningapi.JobStateStop:
		j.stop()
	default:
		return invalid(fmt.Sprintf("the state %q cannot be requested", request.State))
	}
	j.Name, j.UpdatedAt = cmp.Or(request.Name, j.Name), s.now()
	return ok(j.Job)
}

func (j *job) active() bool {
	return j.State == lightningapi.JobStatePending || j.State == lightningapi.JobStateRunning
}

func (j *job) stop() {
	if j.active() {
		j.State = lightningapi.JobStateStopping
	}
	if j.kill != nil {
		j.kill()
	}
}

// end records a job's last state, and what it has cost.
func (s *Server) end(j *job, state lightningapi.JobState, message string) {
	j.State, j.Message, j.StoppedAt = state, message, s.now()
	j.UpdatedAt = j.StoppedAt
	if !j.StartedAt.IsZero() {
		machine := s.machineOf(j.Spec)
		price := machine.Cost
		if j.Spec.Spot {
			price = cmp.Or(machine.SpotPrice, price)
		}
		j.TotalCost = price * j.StoppedAt.Sub(j.StartedAt).Hours()
	}
}

func (s *Server) advanceJob(j *job) {
	switch {
	case j.kill != nil, j.local && j.State == lightningapi.JobStatePending: // reads do not move it
	case j.State == lightningapi.JobStatePending && s.machineOf(j.Spec).OutOfCapacity:
		s.end(j, lightningapi.JobStateFailed, noCapacity)
	case j.State == lightningapi.JobStatePending:
		j.State, j.StartedAt = lightningapi.JobStateRunning, s.now()
		j.UpdatedAt = j.StartedAt
	case j.State == lightningapi.JobStateStopping:
		s.end(j, lightningapi.JobStateStopped, "")
	case j.State != lightningapi.JobStateRunning:
	case j.logged < len(j.plan.logs):
		j.logged++
		s.log(j, j.plan.logs[j.logged-1])
	case j.plan.held:
	case j.plan.failure != "":
		s.end(j, lightningapi.JobStateFailed, j.plan.failure)
	case j.DeploymentID == "":
		s.end(j, lightningapi.JobStateCompleted, "")
	}
}
