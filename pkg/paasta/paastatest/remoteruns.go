package paastatest

import (
	"fmt"
	"maps"
	"net/http"
	"slices"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// Fate is what becomes of a remote run's pod. See [Server.SetNextFates].
type Fate int

// Every pod is pending for its first poll, and then meets its fate.
const (
	// FateRunning is the default: the pod runs until it is stopped.
	FateRunning Fate = iota
	// FateFinished is a pod that ended before it was seen running. It polls as not ready for ever, and has
	// failed in the verbose status of an instance that is not adhoc.
	FateFinished
	// FateRemoved is a pod that ended before it was seen running, and whose job Kubernetes then removed.
	FateRemoved
)

type run struct {
	instance    *instance
	fate        Fate
	started     bool // no longer pending
	terminating bool
}

// SetNextFates decides what becomes of the next remote runs to be created, in order.
func (s *Server) SetNextFates(fates ...Fate) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.nextFates = slices.Clone(fates)
}

// RemoteRuns returns the sorted names of the jobs that exist and have not been stopped.
func (s *Server) RemoteRuns() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.runs)), func(name string) bool { return s.runs[name].terminating })
}

func jobName(user string, in *instance) string { return "remote-run-" + user + "-" + in.appName() }

// remotePodName has the shape that Kubernetes gives it.
func remotePodName(job string) string { return fmt.Sprintf("%.58sx7k2p", job+"-") }

// remotePods lists the pods of an instance's remote runs, which carry the same labels as its own.
func (s *Server) remotePods(in *instance) []api.LegacyPod {
	var pods []api.LegacyPod
	for _, name := range slices.Sorted(maps.Keys(s.runs)) {
		pod := api.LegacyPod{Name: remotePodName(name), Phase: "Running"}
		switch job := s.runs[name]; {
		case job.instance != in, job.started && job.fate == FateRemoved:
			continue
		case !job.started:
			pod.Phase = "Pending"
		case job.fate == FateFinished:
			pod.Phase = "Failed"
		}
		pods = append(pods, pod)
	}
	return pods
}

func (s *Server) startRun(r *sdktest.Request, in *instance) sdktest.Reply {
	start := fake.Body[api.RemoteRunStart](r)
	if start.MaxDuration == 0 {
		return uncaught(r)
	}
	name := jobName(start.User, in)
	if start.Recreate {
		s.remove(name)
	}
	// An existing job is reused without notice, even one that is terminating.
	if s.runs[name] == nil {
		s.runs[name] = &run{instance: in}
		if len(s.nextFates) > 0 {
			s.runs[name].fate, s.nextFates = s.nextFates[0], s.nextFates[1:]
		}
	}
	return ok(api.RemoteRunOutcome{Status: http.StatusOK, Message: "Job started", JobName: name})
}

func (s *Server) pollRun(r *sdktest.Request, in *instance) sdktest.Reply {
	name := r.URL.Query().Get("job_name")
	outcome := api.RemoteRunOutcome{Status: http.StatusNoContent, Message: "Pod not ready"}
	switch job := s.runs[name]; {
	case job == nil || job.started && job.fate == FateRemoved:
		delete(s.runs, name)
		outcome.Status, outcome.Message = http.StatusNotFound, "No pod found"
	case job.terminating:
		delete(s.runs, name)
		outcome.Status, outcome.Message = http.StatusConflict, "Pod is terminating"
	case job.started && job.fate == FateRunning:
		outcome.Status, outcome.Message = http.StatusOK, "Pod ready"
		outcome.PodName, outcome.Namespace = remotePodName(name), in.namespace()
		if r.URL.Query().Get("toolbox") == "true" {
			outcome.PodAddress = "192.0.2.1"
		}
	default:
		job.started = true
	}
	return ok(outcome)
}

func (s *Server) createToken(r *sdktest.Request, in *instance) sdktest.Reply {
	name := jobName(r.URL.Query().Get("user"), in)
	if s.runs[name] == nil {
		return traceback("paasta_tools.kubernetes.remote_run.RemoteRunError", "Pod for "+name+" not found")
	}
	return ok(map[string]string{"token": "token-for-" + name})
}

func (s *Server) stopRun(r *sdktest.Request, in *instance) sdktest.Reply {
	s.remove(jobName(fake.Body[api.RemoteRunStop](r).User, in))
	return ok(api.RemoteRunOutcome{Status: http.StatusOK, Message: "Job removed"})
}

// remove deletes a job. A running pod takes one more poll to go.
func (s *Server) remove(name string) {
	if job := s.runs[name]; job != nil && job.started && job.fate == FateRunning {
		job.terminating = true
		return
	}
	delete(s.runs, name)
}
