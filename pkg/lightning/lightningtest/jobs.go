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
}

// SetLogs gives the lines that the job, multi-machine job or deployment of this name writes on each of its machines,
// one for each time it is read while running. A job ends after the last.
func (s *Server) SetLogs(name string, lines ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.plan(name).logs = slices.Clone(lines)
}

// FailWorkload makes the job, multi-machine job or deployment of this name fail with message, now or once it exists.
func (s *Server) FailWorkload(name, message string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.plan(name).failure = cmp.Or(message, "the command failed")
}

// HoldJob keeps the job or multi-machine job of this name running until it is stopped or release is called.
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
			return j.TeamspaceID == teamspaceOf(r) && j.ID == r.PathValue("jobID")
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
	s.handle("Jobs.List", s.listJobs)
	s.handle("Jobs.Get", on("job", byID, read))
	s.handle("Jobs.Find", on("job", byName, read))
	s.handle("Jobs.Update", on("job", byID, updateJob))
	s.handle("Jobs.Delete", on("job", byID, func(_ *sdktest.Request, j *job) sdktest.Reply {
		s.jobs = slices.DeleteFunc(s.jobs, func(other *job) bool { return other == j })
		return done()
	}))
	s.handle("Logs.GetJobDownloadURL", on("job", byID, func(_ *sdktest.Request, j *job) sdktest.Reply {
		return ok(object{"url": s.sign("/logs", "job", j.ID)})
	}))
}

func (s *Server) jobNamed(teamspaceID, name string) *job {
	return find(s.jobs, func(j *job) bool { return j.TeamspaceID == teamspaceID && j.Name == name })
}

func (s *Server) checkSpec(spec *lightningapi.JobSpec, servesModel bool) error {
	switch {
	case spec.Image == "" && spec.StudioID == "" && !servesModel:
		return errors.New("an image or a Studio is required")
	case s.machineType(spec.InstanceName) == nil:
		return fmt.Errorf("unknown machine type %q", spec.InstanceName)
	}
	return nil
}

func (s *Server) createJob(r *sdktest.Request) sdktest.Reply {
	request := fake.Body[lightningapi.CreateJobRequest](r)
	if err := s.checkSpec(request.GetSpec(), false); err != nil {
		return invalid(err.Error())
	}
	return ok(s.addJob(teamspaceOf(r), request.Name, request.Spec).Job)
}

// addJob replaces a name that is taken, as Lightning does.
func (s *Server) addJob(teamspaceID, name string, spec *lightningapi.JobSpec) *job {
	j := &job{plan: s.plan(name), Job: lightningapi.Job{
		ID: s.newID("job"), Name: name, TeamspaceID: teamspaceID, UserID: userID,
		Spec: spec, State: lightningapi.JobStatePending, CreatedAt: s.now(),
	}}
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
			matches(r, "deploymentId", j.DeploymentID) && matches(r, "multiMachineJobId", j.MultiMachineJobID) {
			found.Jobs = append(found.Jobs, j.Job)
		}
	}
	found.Jobs, found.NextPageToken = page(r, found.Jobs, "pageToken", "limit")
	return ok(found)
}

func updateJob(r *sdktest.Request, j *job) sdktest.Reply {
	request := fake.Body[lightningapi.UpdateJobRequest](r)
	switch request.State {
	case "":
	case lightningapi.JobStateStop:
		j.stop()
	default:
		return invalid(fmt.Sprintf("the state %q cannot be requested", request.State))
	}
	j.Name = cmp.Or(request.Name, j.Name)
	return ok(j.Job)
}

func (j *job) active() bool {
	return j.State == lightningapi.JobStatePending || j.State == lightningapi.JobStateRunning
}

func (j *job) stop() {
	if j.active() {
		j.State = lightningapi.JobStateStopping
	}
}

func (s *Server) advanceJob(j *job) {
	switch {
	case j.State == lightningapi.JobStatePending && s.machineType(j.Spec.InstanceName).OutOfCapacity:
		j.State, j.Message = lightningapi.JobStateFailed, noCapacity
	case j.State == lightningapi.JobStatePending:
		j.State, j.StartedAt = lightningapi.JobStateRunning, s.now()
	case j.State == lightningapi.JobStateStopping:
		j.State, j.StoppedAt = lightningapi.JobStateStopped, s.now()
	case j.State != lightningapi.JobStateRunning:
	case j.logged < len(j.plan.logs):
		j.logged++
		s.log(j, j.plan.logs[j.logged-1])
	case j.plan.held:
	case j.plan.failure != "":
		j.State, j.Message, j.StoppedAt = lightningapi.JobStateFailed, j.plan.failure, s.now()
	case j.DeploymentID == "":
		j.State, j.StoppedAt = lightningapi.JobStateCompleted, s.now()
	}
}
