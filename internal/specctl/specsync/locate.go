package specsync

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// locate returns the node that a place of ours is written in, ready to be edited, or nil.
// What the place shares with others, through an alias or a component other than a schema, is first copied to it.
func (e *editor) locate(place *wire.Place) *yaml.Node {
	switch place.Step {
	case wire.AtSchema:
		return e.own(yamltext.Get(e.file.Root, "components", "schemas"), place.Name)
	case wire.AtOperation:
		return e.own(e.pathItem(place), strings.ToLower(strings.Fields(place.Name)[0]))
	case wire.AtParameter:
		return e.locateParameter(place)
	case wire.AtRequest:
		return e.own(e.locate(place.Parent), "requestBody")
	case wire.AtResponse:
		return e.own(e.own(e.locate(place.Parent), "responses"), place.Name)
	case wire.AtProperty:
		return e.own(e.own(e.locateSchema(place.Parent), "properties"), place.Name)
	case wire.AtItems:
		return e.own(e.locateSchema(place.Parent), "items")
	case wire.AtValues:
		return e.own(e.locateSchema(place.Parent), "additionalProperties")
	case wire.AtVariant:
		i, _ := strconv.Atoi(place.Name)
		if variants := e.variants(e.locateSchema(place.Parent)); variants != nil && i < len(variants.Content) {
			return variants.Content[i]
		}
	}
	return nil
}

// locateSchema is like locate, but goes on to the schema of a parameter or a body.
func (e *editor) locateSchema(place *wire.Place) *yaml.Node {
	node := e.locate(place)
	switch place.Step {
	case wire.AtParameter:
		return cmp.Or(e.own(node, "schema"), e.own(e.own(e.own(node, "content"), "application/json"), "schema"))
	case wire.AtRequest, wire.AtResponse:
		content := e.own(node, "content")
		if types := yamltext.Keys(content); len(types) > 0 {
			return e.own(e.own(content, types[max(0, slices.Index(types, "application/json"))]), "schema")
		}
		return nil
	}
	return node
}

func (e *editor) variants(union *yaml.Node) *yaml.Node {
	return cmp.Or(e.own(union, "oneOf"), e.own(union, "anyOf"))
}

func (e *editor) pathItem(operation *wire.Place) *yaml.Node {
	_, path, _ := strings.Cut(operation.Name, " ")
	return e.own(yamltext.Get(e.file.Root, "paths"), path)
}

func (e *editor) locateParameter(place *wire.Place) *yaml.Node {
	op := e.locate(place.Parent)
	if op == nil {
		return nil
	}
	index := func(list *yaml.Node) int {
		if list == nil {
			return -1
		}
		return slices.IndexFunc(list.Content, func(item *yaml.Node) bool {
			item = e.shared(item)
			return yamltext.Text(item, "in")+" "+yamltext.Text(item, "name") == place.Name
		})
	}
	own, inherited := e.own(op, "parameters"), yamltext.Get(e.pathItem(place.Parent), "parameters")
	if i := index(own); i >= 0 {
		if target := e.shared(own.Content[i]); target != own.Content[i] {
			own.Content[i] = yamltext.Clone(target)
		}
		return own.Content[i]
	}
	if i := index(inherited); i >= 0 {
		override := yamltext.Clone(e.shared(inherited.Content[i]))
		appendParameter(op, override)
		return override
	}
	return nil
}

// own returns the value of key, as a copy of its own if it was shared.
func (e *editor) own(mapping *yaml.Node, key string) *yaml.Node {
	i := slices.Index(yamltext.Keys(mapping), key)
	if i < 0 {
		return nil
	}
	if value := mapping.Content[2*i+1]; e.shared(value) != value {
		yamltext.Set(mapping, key, yamltext.Clone(e.shared(value)))
	}
	return mapping.Content[2*i+1]
}

// shared returns what node is an alias of, or refers to, unless that is a schema.
func (e *editor) shared(node *yaml.Node) *yaml.Node {
	node = yamltext.Resolve(node)
	if ref := yamltext.Text(node, "$ref"); ref != "" && !strings.HasPrefix(ref, schemaPrefix) {
		if target := yamltext.Get(e.file.Root, strings.Split(strings.TrimPrefix(ref, "#/"), "/")...); target != nil {
			return target
		}
	}
	return node
}

// annotate sets a key beside a schema. A reference goes inside an allOf first, where it may have neighbours.
func annotate(node *yaml.Node, key string, value any) {
	if ref := yamltext.Get(node, "$ref"); ref != nil {
		yamltext.Delete(node, "$ref")
		yamltext.Set(node, "allOf", []any{yamltext.Flow("$ref", ref)})
	}
	yamltext.Set(node, key, value)
}

// setBefore sets a key, and puts it before the first of the others if it is new.
func setBefore(mapping *yaml.Node, key string, value any, others ...string) {
	keys := yamltext.Keys(mapping)
	i := slices.IndexFunc(keys, func(other string) bool { return slices.Contains(others, other) })
	if i >= 0 && !slices.Contains(keys, key) {
		yamltext.Insert(mapping, i, key, value)
	} else {
		yamltext.Set(mapping, key, value)
	}
}

// setHead sets a key of an operation or a schema, before its long parts.
func setHead(node *yaml.Node, key string, value any) {
	setBefore(node, key, value, "parameters", "requestBody", "responses", "properties")
}

func appendParameter(op, parameter *yaml.Node) {
	list := yamltext.Get(op, "parameters")
	if list == nil || len(list.Content) == 0 {
		list = yamltext.List()
		setHead(op, "parameters", list)
	}
	list.Content = append(list.Content, parameter)
}
