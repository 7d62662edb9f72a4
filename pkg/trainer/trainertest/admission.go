package trainertest

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/codec"
)

// conform checks o against its model. It removes the fields that the model lacks, and describes each.
func conform(o object, model reflect.Type) (unknown []string, err error) {
	data, err := codec.Marshal(o)
	if err == nil {
		err = codec.Unmarshal(data, reflect.New(model).Interface())
	}
	return prune(map[string]any(o), model, ""), err
}

func prune(value any, model reflect.Type, path string) (unknown []string) {
	for model.Kind() == reflect.Pointer {
		model = model.Elem()
	}
	if items, isList := value.([]any); isList && model.Kind() == reflect.Slice {
		for i, item := range items {
			unknown = append(unknown, prune(item, model.Elem(), fmt.Sprintf("%s[%d]", path, i))...)
		}
	}
	members, isObject := value.(map[string]any)
	if !isObject || model.Kind() != reflect.Struct {
		return unknown
	}
	known := map[string]reflect.Type{}
	for field := range model.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		known[name] = field.Type
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if known[name] == nil {
			unknown = append(unknown, fmt.Sprintf("unknown field %q", strings.TrimPrefix(path+"."+name, ".")))
			delete(members, name)
		} else {
			unknown = append(unknown, prune(members[name], known[name], path+"."+name)...)
		}
	}
	return unknown
}

func setDefaults(kind *resource, o object) {
	fill := func(o object, name string, value any) {
		if o[name] == nil {
			o[name] = value
		}
	}
	if kind == pods {
		fill(o.child("status"), "phase", string(api.PodPhasePending))
	}
	if kind == secrets {
		fill(o, "type", "Opaque")
		plain, _ := o["stringData"].(map[string]any)
		for name, value := range plain {
			o.child("data")[name] = base64.StdEncoding.EncodeToString(fmt.Append(nil, value))
		}
		delete(o, "stringData")
	}
	if kind == trainJobs && o["spec"] != nil {
		spec := o.child("spec")
		fill(spec, "suspend", false)
		fill(spec, "managedBy", trainJobController)
		fill(spec.child("runtimeRef"), "apiGroup", "trainer.kubeflow.org")
		fill(spec.child("runtimeRef"), "kind", string(api.RuntimeKindCluster))
	}
}

var trainJobName = regexp.MustCompile(`^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$`)

// admit applies the rules of the 2.3 CRD and, unless the controllers are off, those of the webhook.
func (s *Server) admit(k key, old, o object) *api.Status {
	if k.name == "" {
		return invalid(k, "metadata.name", "a name or generateName is required")
	}
	if k.resource != trainJobs {
		return nil
	}
	if !trainJobName.MatchString(k.name) {
		return invalid(k, "metadata.name", "not an RFC 1035 label")
	}
	for _, field := range []string{"runtimeRef", "managedBy", "trainer", "initializer", "activeDeadlineSeconds"} {
		if was, is := old.at("spec", field), o.at("spec", field); was != nil && is != nil && !reflect.DeepEqual(was, is) {
			return invalid(k, "spec."+field, "field is immutable")
		}
	}
	if old != nil || s.manual {
		return nil
	}
	job := convert[*api.TrainJob](o)
	runtime, env := s.runtimeOf(job), job.GetSpec().GetTrainer().Env
	if runtime == nil {
		return denied("spec.runtimeRef: runtime %q not found", job.GetSpec().GetRuntimeRef().Name)
	}
	for _, variable := range env {
		if runtime.GetMLPolicy().Torch != nil && slices.Contains(torchVariables, variable.Name) {
			return denied("spec.trainer.env: Invalid value: %s: %s is reserved", convert[json.RawMessage](env), variable.Name)
		}
	}
	return nil
}

var torchVariables = []string{"PET_NNODES", "PET_NPROC_PER_NODE", "PET_NODE_RANK", "PET_MASTER_ADDR", "PET_MASTER_PORT"}

func denied(format string, args ...any) *api.Status {
	return failure(http.StatusForbidden, "Forbidden",
		`admission webhook "validator.trainjob.trainer.kubeflow.org" denied the request: `+format, args...)
}
