package trainertest

import (
	"fmt"
	"net/http"
	"reflect"
	"strings"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// A resource is a kind of object that the fake stores.
type resource struct {
	model      reflect.Type
	apiVersion string
	namespaced bool
	hasStatus  bool
}

const trainerVersion = "trainer.kubeflow.org/v1alpha1"

var (
	trainJobs       = &resource{reflect.TypeFor[api.TrainJob](), trainerVersion, true, true}
	runtimes        = &resource{reflect.TypeFor[api.TrainingRuntime](), trainerVersion, true, false}
	clusterRuntimes = &resource{reflect.TypeFor[api.ClusterTrainingRuntime](), trainerVersion, false, false}
	jobSets         = &resource{reflect.TypeFor[api.JobSet](), "jobset.x-k8s.io/v1alpha2", true, true}
	batchJobs       = &resource{reflect.TypeFor[api.Job](), "batch/v1", true, true}
	pods            = &resource{reflect.TypeFor[api.Pod](), "v1", true, true}
	events          = &resource{reflect.TypeFor[api.Event](), "v1", true, false}
	configMaps      = &resource{reflect.TypeFor[api.ConfigMap](), "v1", true, false}
	secrets         = &resource{reflect.TypeFor[api.Secret](), "v1", true, false}

	resources = []*resource{trainJobs, runtimes, clusterRuntimes, jobSets, batchJobs, pods, events, configMaps, secrets}
)

func (r *resource) kind() string   { return r.model.Name() }
func (r *resource) plural() string { return strings.ToLower(r.kind()) + "s" }

// qualified is the resource's name in messages, such as "trainjobs.trainer.kubeflow.org".
func (r *resource) qualified() string {
	if group, _, found := strings.Cut(r.apiVersion, "/"); found {
		return r.plural() + "." + group
	}
	return r.plural()
}

// A verb serves one method for any resource. The key's name is empty for a collection.
type verb func(*sdktest.Request, key) sdktest.Reply

func (s *Server) route(kind *resource) {
	verbs := map[string]verb{
		"List": s.list, "Watch": s.watch, "Create": s.create, "Delete": s.delete, "DeleteCollection": s.deleteCollection,
	}
	if kind.namespaced {
		verbs["ListAcrossNamespaces"], verbs["WatchAcrossNamespaces"] = s.list, s.watch
	}
	for name, serve := range map[string]verb{
		"Get": s.get, "Update": s.update, "MergePatch": s.mergePatch, "JSONPatch": s.jsonPatch, "Apply": s.apply,
	} {
		verbs[name] = serve
		if kind.hasStatus {
			verbs[name+"Status"] = serve
		}
	}
	for name, serve := range verbs {
		s.Handle(kind.kind()+"s."+name, fake.Locked(&s.mu, func(r *sdktest.Request) sdktest.Reply {
			return serve(r, key{kind, r.PathValue("namespace"), r.PathValue("name")})
		}))
	}
}

func failure(code int, reason, format string, args ...any) *api.Status {
	return &api.Status{
		APIVersion: "v1", Kind: "Status", Status: "Failure", Code: code,
		Reason: reason, Message: fmt.Sprintf(format, args...),
	}
}

func ok(body any) sdktest.Reply { return sdktest.JSON(http.StatusOK, body) }

func refuse(status *api.Status) sdktest.Reply { return sdktest.JSON(status.Code, status) }

func badRequest(err error) sdktest.Reply {
	return refuse(failure(http.StatusBadRequest, "BadRequest", "%v", err))
}

func notFound(k key) sdktest.Reply {
	status := failure(http.StatusNotFound, "NotFound", "%s %q not found", k.resource.qualified(), k.name)
	status.Details = &api.StatusDetails{Name: k.name, Kind: k.resource.plural()}
	return refuse(status)
}

func conflict(k key) sdktest.Reply {
	return refuse(failure(http.StatusConflict, "Conflict", "%s %q is not the version that the request expects",
		k.resource.qualified(), k.name))
}

func invalid(k key, field, problem string) *api.Status {
	status := failure(http.StatusUnprocessableEntity, "Invalid", "%s %q is invalid: %s: %s",
		k.resource.kind(), k.name, field, problem)
	status.Details = &api.StatusDetails{
		Name: k.name, Kind: k.resource.kind(), Causes: []api.StatusCause{{Field: field, Message: problem}},
	}
	return status
}
