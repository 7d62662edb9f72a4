package generate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/spec"
)

const (
	// defaultTopic holds the schemas that no operation reaches.
	defaultTopic = "common"
	// maxFileLines is about where a topic goes on in a further file.
	maxFileLines = 1200
)

type topicView struct {
	File   string
	Models []modelView
}

// topics groups types into files, each in alphabetical order.
func (v *views) topics(definitions []codegen.TypeDefinition) []topicView {
	reachedBy := firstServices(v.api)
	models := map[string][]modelView{}
	for _, definition := range definitions {
		schema := v.api.Schema(definition.JsonName)
		if schema == nil || schema.Envelope {
			continue
		}
		topic := fileStem(cmp.Or(schema.Topic, reachedBy[schema], defaultTopic))
		models[topic] = append(models[topic], v.model(schema))
	}
	var topics []topicView
	for _, topic := range slices.Sorted(maps.Keys(models)) {
		slices.SortFunc(models[topic], func(a, b modelView) int { return cmp.Compare(a.Name, b.Name) })
		topics = append(topics, fillFiles(topic, models[topic])...)
	}
	return topics
}

// firstServices returns, for each schema, the first service that reaches it.
func firstServices(api *spec.API) map[*spec.Schema]string {
	services, seen := map[*spec.Schema]string{}, map[*spec.Schema]bool{}
	for _, op := range api.Operations {
		for _, t := range typesOf(op) {
			t.Walk(seen, func(t *spec.Type) {
				if t.Kind == spec.Named && services[t.Schema] == "" {
					services[t.Schema] = op.Service
				}
			})
		}
	}
	return services
}

func typesOf(op *spec.Operation) []*spec.Type {
	types := []*spec.Type{op.Sends}
	for _, param := range slices.Concat(op.PathParams, op.Params) {
		types = append(types, param.Type)
	}
	for _, content := range []*spec.Content{op.Body, op.Reply} {
		if content != nil {
			types = append(types, content.Type)
		}
	}
	return types
}

// fillFiles spreads a topic evenly over as few files as keep each readable.
func fillFiles(topic string, models []modelView) []topicView {
	total := 0
	for _, model := range models {
		total += model.lines()
	}
	share := total / (total/maxFileLines + 1)
	files, filled := []topicView{{File: topic + "_models.go"}}, 0
	for _, model := range models {
		if filled > share*len(files) {
			files = append(files, topicView{File: fmt.Sprintf("%s_models%d.go", topic, len(files)+1)})
		}
		last := &files[len(files)-1]
		last.Models = append(last.Models, model)
		filled += model.lines()
	}
	return files
}
