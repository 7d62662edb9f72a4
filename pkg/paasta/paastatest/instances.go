package paastatest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const configSHA = "config0a1b2c3d"

// Instance describes an instance for [Server.AddInstance].
type Instance struct {
	// Service and Name identify the instance.
	Service, Name string
	// DeployGroup is "prod" if empty.
	DeployGroup string
	// Replicas is the number of pods that it should have.
	Replicas int
	// MinReplicas and MaxReplicas are the autoscaler's limits. Autoscaling is off if MaxReplicas is 0.
	MinReplicas, MaxReplicas int
	// Stopped gives it the desired state "stop".
	Stopped bool
	// Adhoc makes it a template for remote runs, with nothing to bounce or scale.
	Adhoc bool

	_ [0]func()
}

type version struct {
	gitSHA, image string
	deployedAt    time.Time
}

type instance struct {
	Instance
	marked   version
	previous *version // still live, during a bounce
	updated  int      // replicas on the marked version, during a bounce
	stuck    bool
	override api.AutoscalingOverride
}

// AddInstance adds an instance that runs [InitialSHA], or replaces the one of that name.
func (s *Server) AddInstance(spec Instance) {
	s.mu.Lock()
	defer s.mu.Unlock()
	spec.DeployGroup = cmp.Or(spec.DeployGroup, "prod")
	added := instance{Instance: spec, marked: version{gitSHA: InitialSHA, deployedAt: s.now()}}
	if existing := s.find(spec.Service, spec.Name); existing != nil {
		*existing = added
		return
	}
	s.instances = append(s.instances, &added)
}

// MarkForDeployment starts a bounce of every instance in a deploy group. Each poll of an instance's bounce status
// then moves one replica to the new version. The image version may be empty. It panics if the group has no instance.
func (s *Server) MarkForDeployment(service, deployGroup, gitSHA, imageVersion string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	group := s.group(service, deployGroup)
	if len(group) == 0 {
		panic(fmt.Sprintf("paastatest: the service %q has no instance in the deploy group %q", service, deployGroup))
	}
	for _, in := range group {
		if gitSHA != in.marked.gitSHA || imageVersion != in.marked.image {
			in.previous, in.marked, in.updated = new(in.marked), version{gitSHA, imageVersion, s.now()}, 0
		}
	}
}

// SetStuck holds an instance's bounces where they are, as a failing healthcheck would, or lets them go on.
// It panics if there is no such instance.
func (s *Server) SetStuck(service, name string, stuck bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	in := s.find(service, name)
	if in == nil {
		panic(fmt.Sprintf("paastatest: there is no instance %s.%s", service, name))
	}
	in.stuck = stuck
}

func (s *Server) group(service, deployGroup string) []*instance {
	return slices.DeleteFunc(slices.Clone(s.instances), func(in *instance) bool {
		return in.Service != service || in.DeployGroup != deployGroup
	})
}

func (s *Server) listServices(*sdktest.Request) sdktest.Reply {
	pairs := [][]string{}
	for _, in := range s.instances {
		pairs = append(pairs, []string{in.Service, in.Name})
	}
	return ok(map[string][][]string{"services": pairs})
}

func (s *Server) listInstances(r *sdktest.Request) sdktest.Reply {
	names := []string{}
	for _, in := range s.instances {
		if in.Service == r.PathValue("service") {
			names = append(names, in.Name)
		}
	}
	return ok(map[string][]string{"instances": names})
}

func (s *Server) getDeployment(r *sdktest.Request) sdktest.Reply {
	service, deployGroup := r.PathValue("service"), r.PathValue("deployGroup")
	group := s.group(service, deployGroup)
	if len(group) == 0 {
		return Failure(http.StatusNotFound, fmt.Sprintf("%s has no deployment in %s", service, deployGroup))
	}
	marked := group[0].marked
	image := fmt.Sprintf("services-%s:paasta-%s", service, marked.gitSHA)
	return ok(api.Deployment{
		GitSHA: marked.gitSHA, ImageVersion: marked.image, DockerImage: image, ImageURL: "registry.example.com/" + image,
	})
}

func restartReplica(r *sdktest.Request, in *instance) sdktest.Reply {
	if in.Adhoc {
		return Failure(http.StatusInternalServerError, in.id()+" doesn't support replica restart")
	}
	replica := r.PathValue("replica")
	for i := range in.running() {
		if in.podName(i) == replica {
			return ok(api.ReplicaRestart{
				Service: in.Service, Instance: in.Name, ReplicaName: replica, Message: "Restarting " + replica,
			})
		}
	}
	return Failure(http.StatusNotFound, fmt.Sprintf("%s has no replica %s", in.id(), replica))
}

func (in *instance) id() string           { return in.Service + "." + in.Name }
func (in *instance) appName() string      { return in.Service + "-" + in.Name }
func (in *instance) namespace() string    { return "paastasvc-" + in.Service }
func (in *instance) podName(i int) string { return in.appName() + "-" + strconv.Itoa(i) }

func (in *instance) running() int {
	if in.Stopped {
		return 0
	}
	return in.Replicas
}
