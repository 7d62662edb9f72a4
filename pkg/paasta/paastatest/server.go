// Package paastatest is an in-process fake of the PaaSTA API, for tests.
//
// It keeps instances, bounces, autoscaling and remote runs. They advance as they are polled, not by the clock, and
// they fail in the real server's shapes. Flink, the mesh and Mesos have no behaviour: script them.
// [sdktest.Server.SetClock] sets the times that pods, versions and pauses show.
package paastatest

import (
	"sync"
	"time"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// What every new [Server] holds. The service "web" has the instances "main" (3 replicas), "worker" (autoscaled from
// 1 to 5, now 2) and "batch" (adhoc), all in the deploy group "prod".
const (
	// Cluster is the name of the fake's cluster.
	Cluster = "test"
	// InitialSHA is the commit that an instance runs at first.
	InitialSHA = "0123456789abcdef0123456789abcdef01234567"
)

// Server is a fake PaaSTA API server. It is safe for concurrent use.
type Server struct {
	*sdktest.Server

	mu          sync.Mutex
	instances   []*instance
	runs        map[string]*run // by job name
	nextFates   []Fate
	commands    []string
	podCounts   map[string]int // by job name
	pausedUntil time.Time
	denial      string
}

// NewServer starts a fake. The caller must close it.
func NewServer() *Server {
	s := &Server{Server: sdktest.NewServer("paasta"), runs: map[string]*run{}, podCounts: map[string]int{}}
	s.SetClock(func() time.Time { return firstDeployment })
	s.AddInstance(Instance{Service: "web", Name: "main", Replicas: 3})
	s.AddInstance(Instance{Service: "web", Name: "worker", Replicas: 2, MinReplicas: 1, MaxReplicas: 5})
	s.AddInstance(Instance{Service: "web", Name: "batch", Adhoc: true})
	s.SetClock(time.Now)

	for operation, handler := range map[string]sdktest.Handler{
		"System.GetVersion":         func(*sdktest.Request) sdktest.Reply { return ok("1.60.3") },
		"Services.List":             s.listServices,
		"Instances.List":            s.listInstances,
		"Instances.GetStatus":       s.onInstance(notConfigured, s.getStatus),
		"Instances.GetBounceStatus": s.onInstance(notConfigured, getBounceStatus),
		"Instances.RestartReplica":  s.onInstance(notConfigured, restartReplica),
		"Deployments.Get":           s.getDeployment,
		"Autoscalers.GetCount":      s.onAutoscaler(getCount),
		"Autoscalers.SetCount":      s.onAutoscaler(setCount),
		"Autoscalers.SetOverride":   s.onAutoscaler(setOverride),
		"Autoscalers.GetPause":      s.getPause,
		"Autoscalers.Pause":         s.pause,
		"Autoscalers.Resume":        s.resume,
		"RemoteRuns.Start":          s.onInstance(noConfigFile, s.startRun),
		"RemoteRuns.Poll":           s.onInstance(noConfigFile, s.pollRun),
		"RemoteRuns.CreateToken":    s.onInstance(noConfigFile, s.createToken),
		"RemoteRuns.Stop":           s.onInstance(noConfigFile, s.stopRun),
		"Deployments.GetQueue":      notServed,
		"Instances.GetDelay":        notServed,
		"Tasks.List":                notServed,
		"Tasks.Get":                 notServed,
	} {
		s.Handle(operation, fake.Filters(fake.Locked(&s.mu, s.authorized(handler)), parameters[operation]...))
	}
	return s
}

// firstDeployment is when the starting instances were deployed. A test cannot have set the clock by then.
var firstDeployment = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

// parameters lists the query parameters that each operation accounts for.
var parameters = map[string][]string{
	// An instance has one namespace, and the real server ignores include_smartstack too.
	"Instances.GetStatus": {
		"verbose", "new", "include_envoy", "include_mesos", "include_smartstack", "all_namespaces",
	},
	"Instances.RestartReplica": {"force"}, // a replica is back at once
	"RemoteRuns.Poll":          {"job_name", "user", "toolbox"},
	"RemoteRuns.CreateToken":   {"user"},
	// These two fail whatever they are asked.
	"Tasks.List": {"verbose", "slave_hostname"},
	"Tasks.Get":  {"verbose"},
}

func (s *Server) now() time.Time { return s.Now().UTC().Truncate(time.Second) }

// SetDenial makes the authorizer refuse every call for the given reason, or allow all again with "".
// Scripts and handlers of your own are not affected.
func (s *Server) SetDenial(reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.denial = reason
}

// authorized runs handler unless a denial is set.
func (s *Server) authorized(handler sdktest.Handler) sdktest.Handler {
	return func(r *sdktest.Request) sdktest.Reply {
		if s.denial != "" {
			return denied(r.Operation, s.denial)
		}
		return handler(r)
	}
}

type instanceHandler func(*sdktest.Request, *instance) sdktest.Reply

// onInstance finds the instance in the path. Each group of routes reports an unknown one in its own way.
func (s *Server) onInstance(unknown sdktest.Handler, handler instanceHandler) sdktest.Handler {
	return func(r *sdktest.Request) sdktest.Reply {
		if found := s.find(r.PathValue("service"), r.PathValue("instance")); found != nil {
			return handler(r, found)
		}
		return unknown(r)
	}
}

func (s *Server) find(service, name string) *instance {
	for _, in := range s.instances {
		if in.Service == service && in.Name == name {
			return in
		}
	}
	return nil
}
