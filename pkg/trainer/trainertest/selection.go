package trainertest

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// textFields holds the fields that an API server selects by, beside the name and the namespace. derivedFields holds
// those of them that are not simply a string in the object.
var (
	textFields = map[string][]string{
		"Pod": {
			"spec.nodeName", "spec.restartPolicy", "spec.schedulerName", "spec.serviceAccountName",
			"status.phase", "status.podIP", "status.nominatedNodeName",
		},
		"Event": {
			"involvedObject.kind", "involvedObject.namespace", "involvedObject.name", "involvedObject.uid",
			"involvedObject.apiVersion", "involvedObject.resourceVersion", "involvedObject.fieldPath",
			"reason", "reportingComponent", "type",
		},
		"Secret": {"type"},
	}
	derivedFields = map[string][]string{
		"Pod": {"spec.hostNetwork", "status.podIPs"}, "Event": {"source"}, "Job": {"status.successful"},
	}
)

// A selection is the objects that a list, watch or deletion is about.
type selection struct {
	collection key
	labels     labels.Selector
	fields     fields.Requirements
}

func selectionOf(r *sdktest.Request, collection key) (selection, error) {
	byLabel, err := labels.Parse(r.URL.Query().Get("labelSelector"))
	if err != nil {
		return selection{}, err
	}
	byField, err := fields.ParseSelector(r.URL.Query().Get("fieldSelector"))
	if err != nil {
		return selection{}, err
	}
	kind := collection.resource.kind()
	for _, requirement := range byField.Requirements() {
		switch field := requirement.Field; {
		case field == "metadata.name", field == "metadata.namespace", slices.Contains(textFields[kind], field):
		case slices.Contains(derivedFields[kind], field):
			fake.Unsupported(r, "the field selector %q", field)
		default:
			return selection{}, fmt.Errorf("field label not supported: %s", field)
		}
	}
	return selection{collection, byLabel, byField.Requirements()}, nil
}

func (s selection) matches(k key, o object) bool {
	namespace := s.collection.namespace
	if o == nil || k.resource != s.collection.resource || namespace != "" && k.namespace != namespace {
		return false
	}
	for _, want := range s.fields {
		if equal := o.text(strings.Split(want.Field, ".")...) == want.Value; equal == (want.Operator == "!=") {
			return false
		}
	}
	set := labels.Set{}
	members, _ := o.at("metadata", "labels").(map[string]any)
	for name, value := range members {
		set[name] = fmt.Sprint(value)
	}
	return s.labels.Matches(set)
}
