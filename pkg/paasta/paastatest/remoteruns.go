package paastatest

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"time"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/paasta/internal/jobname"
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

// kubernetesName is what Kubernetes allows as a job's name.
var kubernetesName = regexp.MustCompile(`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`)

type run struct {
	instance *instance
	pod      string
	fate     Fate
	started  bool // no longer pending
	// createdAt and deletedAt are the pod's. A job that is terminating stays for one more poll.
	createdAt, deletedAt time.Time
	terminating          bool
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

// RemoteCommands returns the command of every job that was made, in order, and "" for one without. A start that
// meets an existing job makes none.
func (s *Server) RemoteCommands() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands)
}

// newPodName has the shape that Kubernetes gives it, and differs for each job of one name.
func (s *Server) newPodName(job string) string {
	suffix := "x7k2p"
	if earlier := s.podCounts[job]; earlier > 0 {
		suffix = fmt.Sprintf("x%04d", earlier%10000)
	}
	s.podCounts[job]++
	return fmt.Sprintf("%.58s%s", job+"-", suffix)
}

// remotePods lists the pods of an instance's remote runs, which carry the same labels as its own.
func (s *Server) remotePods(in *instance) []api.LegacyPod {
	var pods []api.LegacyPod
	for _, name := range slices.Sorted(maps.Keys(s.runs)) {
		job := s.runs[name]
		pod := api.LegacyPod{Name: job.pod, Phase: "Running", CreatedAt: job.createdAt, DeletedAt: job.deletedAt}
		switch {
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
	name := jobname.For(in.Service, in.Name, start.User, start.Toolbox)
	if !kubernetesName.MatchString(name) {
		return traceback("kubernetes.client.exceptions.ApiException", "(422)\nReason: Unprocessable Entity")
	}
	if start.Recreate {
		s.remove(name)
	}
	// An existing job is reused without notice, even one that is terminating.
	if s.runs[name] == nil {
		s.runs[name] = &run{instance: in, pod: s.newPodName(name), createdAt: s.now()}
		s.commands = append(s.commands, start.Command)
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
		if job.started && job.fate == FateRunning { // any other pod reads as not ready to the end
			outcome.Status, outcome.Message = http.StatusConflict, "Pod is terminating"
		}
	case job.started && job.fate == FateRunning:
		outcome.Status, outcome.Message = http.StatusOK, "Pod ready"
		outcome.PodName, outcome.Namespace = job.pod, in.namespace()
		if r.URL.Query().Get("toolbox") == "true" {
			outcome.PodAddress = "192.0.2.1"
		}
	default:
		job.started = true
	}
	return ok(outcome)
}

func (s *Server) createToken(r *sdktest.Request, in *instance) sdktest.Reply {
	name := jobname.For(in.Service, in.Name, r.URL.Query().Get("user"), false)
	if s.runs[name] == nil {
		return traceback("paasta_tools.kubernetes.remote_run.RemoteRunError", "Pod for "+name+" not found")
	}
	return ok(map[string]string{"token": "token-for-" + name})
}

func (s *Server) stopRun(r *sdktest.Request, in *instance) sdktest.Reply {
	stop := fake.Body[api.RemoteRunStop](r)
	s.remove(jobname.For(in.Service, in.Name, stop.User, stop.Toolbox))
	return ok(api.RemoteRunOutcome{Status: http.StatusOK, Message: "Job removed"})
}

// remove deletes a job in the foreground: it stays until its pod is gone, which takes one more poll.
func (s *Server) remove(name string) {
	switch job := s.runs[name]; {
	case job == nil || job.terminating:
	case job.started && job.fate == FateRemoved:
		delete(s.runs, name)
	default:
		job.terminating, job.deletedAt = true, s.now()
	}
}
