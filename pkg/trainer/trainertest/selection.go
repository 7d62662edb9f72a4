package trainertest

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/computekit/computekit/pkg/sdk/sdktest"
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
	custom := strings.Contains(collection.resource.apiVersion, ".")
	for _, requirement := range byField.Requirements() {
		if custom && requirement.Field != "metadata.name" && requirement.Field != "metadata.namespace" {
			return selection{}, fmt.Errorf("field label not supported: %s", requirement.Field)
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
