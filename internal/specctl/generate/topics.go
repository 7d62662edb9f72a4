package generate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/specctl/spec"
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
	assigned := assignTopics(v.api)
	models := map[string][]modelView{}
	for _, definition := range definitions {
		schema := v.api.Schema(definition.JsonName)
		if schema == nil || schema.Envelope {
			continue
		}
		topic := cmp.Or(assigned[schema], fileStem(schema.Topic), defaultTopic)
		models[topic] = append(models[topic], v.model(schema, definition))
	}
	var topics []topicView
	for _, topic := range slices.Sorted(maps.Keys(models)) {
		slices.SortFunc(models[topic], func(a, b modelView) int { return cmp.Compare(a.Name, b.Name) })
		topics = append(topics, fillFiles(topic, models[topic])...)
	}
	return topics
}

// assignTopics gives a schema that methods use directly the topic of their service, and any other that of
// the schemas nearest to a method that hold it. x-topic overrides both.
func assignTopics(api *spec.API) map[*spec.Schema]string {
	topics := map[*spec.Schema]string{}
	level := votes{}
	for _, op := range api.Operations {
		for _, t := range typesOf(op) {
			level.cast(t, fileStem(op.Service), map[*spec.Schema]bool{})
		}
	}
	for len(level) > 0 {
		next := votes{}
		for schema, candidates := range level {
			if topics[schema] != "" {
				continue
			}
			topics[schema] = cmp.Or(fileStem(schema.Topic), elect(schema, candidates))
			for _, t := range partsOf(schema) {
				next.cast(t, topics[schema], map[*spec.Schema]bool{})
			}
		}
		level = next
	}
	return topics
}

// votes counts, for each schema, its uses by topic.
type votes map[*spec.Schema]map[string]int

// cast counts a use of the schemas in t. An envelope stands for what it holds.
func (v votes) cast(t *spec.Type, topic string, opened map[*spec.Schema]bool) {
	for ; t != nil; t = t.Elem {
		switch {
		case t.Kind != spec.Named || opened[t.Schema]:
		case t.Schema.Envelope:
			opened[t.Schema] = true
			for _, part := range partsOf(t.Schema) {
				v.cast(part, topic, opened)
			}
		case v[t.Schema] == nil:
			v[t.Schema] = map[string]int{topic: 1}
		default:
			v[t.Schema][topic]++
		}
	}
}

// elect prefers the topic that the schema is named after, such as vms for VMFlavor, and then the one with most uses.
func elect(schema *spec.Schema, uses map[string]int) string {
	likeness := func(topic string) int {
		if singular := strings.TrimRight(topic, "eis"); strings.HasPrefix(fileStem(schema.Name), singular) {
			return len(singular)
		}
		return 0
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(uses)), func(a, b string) int {
		return cmp.Or(cmp.Compare(likeness(a), likeness(b)), cmp.Compare(uses[a], uses[b]))
	})
}

func partsOf(schema *spec.Schema) []*spec.Type {
	parts := []*spec.Type{schema.Type}
	for _, field := range schema.Fields {
		parts = append(parts, field.Type)
		for _, retired := range field.Retired {
			parts = append(parts, retired.Type)
		}
	}
	return parts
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
