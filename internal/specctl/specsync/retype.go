package specsync

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// retype follows a change of type with the smallest edit that keeps the Go API: another spelling of the same Go type,
// a sibling field, or a successor to the method.
func (e *editor) retype(change drift.Change) bool {
	ours, theirs := change.Old, change.New
	place := placeOf(ours)
	switch {
	case place.Step == wire.AtSchema, ours.Field != nil && theirs.Field == nil, e.locateSchema(place) == nil:
		// Nothing uses the schema, or those that it stands for disagree.
		return false
	case change.Kind == drift.StyleChanged:
		return ours.Field.Style == "" && theirs.Field.Style == "" && edit(e.locate(place), func(node *yaml.Node) {
			yamltext.Delete(node, "style")
			setBefore(node, "explode", true, "schema")
			setStyle(node, theirs.Field)
		})
	case ours.Field != nil && respell(e.locateSchema(place), ours.Schema, theirs.Schema):
		return true
	case place.Step == wire.AtProperty:
		return e.retypeProperty(ours.Field, theirs.Field)
	case place.Step == wire.AtParameter:
		return e.retypeParameter(ours.Field, theirs.Field)
	}
	e.retypeBody(ours, theirs.Body)
	return true
}

// respell covers a number that gains or loses its quotes or its fraction.
func respell(node *yaml.Node, ours, theirs *wire.Schema) bool {
	for ours.Name == "" && ours.Items != nil && theirs.Items != nil {
		node, ours, theirs = yamltext.Get(node, "items"), ours.Items, theirs.Items
	}
	class := func(s *wire.Schema) string {
		switch {
		case s.Type != "string":
			return s.Type
		case s.Format == "double" || s.Format == "float":
			return "number"
		case drift.IsNumberFormat(s.Format):
			return "integer"
		}
		return ""
	}
	was, is := class(ours), class(theirs)
	if ours.Name != "" || yamltext.Has(node, "x-encoding") || is != "integer" && is != "number" {
		return false
	}
	// A number with multipleOf 1 counts as an integer on the wire, and is still a float64 in Go.
	if yamltext.Text(node, "type") == "number" {
		was = "number"
	}
	if was != "number" && was != is {
		return false
	}
	format := "double"
	if was == "integer" {
		format = map[string]string{"int64": "int64", "uint64": "uint64"}[ours.Format]
	}
	yamltext.Delete(node, "format", "multipleOf", "default", "x-send-default", "enum")
	if theirs.Type == "string" {
		yamltext.Set(node, "type", "string")
		yamltext.Insert(node, slices.Index(yamltext.Keys(node), "type")+1, "format", cmp.Or(format, "int32"))
		return true
	}
	yamltext.Set(node, "type", was)
	if was == "integer" && format != "" {
		yamltext.Insert(node, slices.Index(yamltext.Keys(node), "type")+1, "format", format)
	} else if was != is {
		yamltext.Set(node, "multipleOf", 1)
	}
	return true
}

// retypeProperty gives the new type to a new field, and retires the old one.
func (e *editor) retypeProperty(ours, theirs *wire.Field) bool {
	owner := e.spec.Schema(ours.Place.Parent.Name)
	if owner == nil {
		return false
	}
	dependents := e.dependents(owner, ours.Name)
	if len(dependents) > 0 && !e.releaseEnvelope(owner, dependents, theirs.Schema) {
		return false
	}
	object, old := e.locateSchema(ours.Place.Parent), e.locate(ours.Place)
	oldName := cmp.Or(yamltext.Text(old, "x-go-name"), ours.Name)
	holder := e.ownerOf(e.ours.Schemas[owner.Name])
	if owner.Envelope {
		yamltext.Set(yamltext.Get(object, "properties"), ours.Name, e.newProperty(holder, theirs, oldName))
		return true
	}

	base, retired := naming.Exported(ours.Name), cmp.Or(yamltext.Get(old, "x-retired"), yamltext.List())
	node := reviveShape(retired, theirs.Schema)
	if node == nil {
		node = e.newProperty(holder, theirs, propertyMembers(object).claimAny(base+typeWord(theirs.Schema),
			base+"As"+e.typeName(theirs.Schema), oldName+typeWord(theirs.Schema)))
		leaf := cmp.Or(theirs.Schema.Items, theirs.Schema.Values, theirs.Schema)
		wasSecret := owner.Field(ours.Name).Type.Leaf().Kind == spec.Secret
		if wasSecret && leaf.Type == "string" && !leaf.NeedsName() && ourFormat(leaf) == "" {
			annotate(node, "x-secret", true)
		}
	}
	if description := yamltext.Get(old, "description"); description != nil {
		annotate(node, "description", description.Value)
	}
	shape := yamltext.Clone(old)
	shape.Style = yaml.FlowStyle
	yamltext.Delete(shape, "x-retired", "description", "deprecated", "x-deprecated-reason", "default", "x-send-default")
	annotate(shape, "x-go-name", oldName)
	retired.Content = append(retired.Content, shape)
	annotate(node, "x-retired", retired)
	node.Style = 0
	yamltext.Set(yamltext.Get(object, "properties"), ours.Name, node)
	return true
}

// dependents returns the operations whose signature or paging relies on the type of a property.
func (e *editor) dependents(owner *spec.Schema, property string) []*spec.Operation {
	return slices.DeleteFunc(slices.Clone(e.spec.Operations), func(op *spec.Operation) bool {
		paths := []string{op.Unwrap}
		if p := op.Pagination; p != nil {
			paths = append(paths, p.Items, p.Next, p.More, p.Total, p.Pages)
		}
		return op.Reply == nil || !slices.ContainsFunc(paths, func(path string) bool {
			return leadsThrough(op.Reply.Type, path, owner, property)
		})
	})
}

func leadsThrough(t *spec.Type, path string, owner *spec.Schema, property string) bool {
	for step := range strings.SplitSeq(path, ".") {
		name, each := strings.CutSuffix(step, "[]")
		object := t.Object()
		if object == nil || object.Field(name) == nil {
			return false
		}
		field := object.Field(name)
		if object == owner && field.WireName == property {
			return true
		}
		t = field.Type
		if each {
			t = t.Underlying().Elem
		}
	}
	return false
}

// releaseEnvelope frees an envelope for retyping: the methods that unwrap it get successors, and keep a copy of it.
func (e *editor) releaseEnvelope(envelope *spec.Schema, dependents []*spec.Operation, result *wire.Schema) bool {
	blocks := func(op *spec.Operation) bool {
		return op.Reply.Type.Schema != envelope || op.Pagination != nil || strings.Contains(op.Unwrap, ".")
	}
	if !envelope.Envelope || slices.ContainsFunc(dependents, blocks) {
		return false
	}
	frozen := yamltext.Clone(yamltext.Get(e.schemas(), envelope.Name))
	yamltext.Delete(frozen, "x-upstream-name")
	name := e.claim("", "Earlier"+envelope.Name)
	yamltext.Add(e.schemas(), name, frozen)
	for _, dependent := range dependents {
		op := e.operation(dependent.Method + " " + dependent.Key)
		if op.IsRetired() {
			replaceReferences(e.locateSchema(op.Success().Place), envelope.Name, name)
			continue
		}
		e.supersede(op, "As"+e.typeName(result))
		replaceReferences(e.retired[op], envelope.Name, name)
	}
	return true
}

func replaceReferences(node *yaml.Node, from, to string) {
	if node.Value == schemaPrefix+from {
		node.Value = schemaPrefix + to
	}
	for _, child := range node.Content {
		replaceReferences(child, from, to)
	}
}

func (e *editor) operation(location string) *wire.Operation {
	return e.ours.Operations[slices.IndexFunc(e.ours.Operations, func(op *wire.Operation) bool {
		return op.Place.Name == location
	})]
}

func (e *editor) retypeParameter(ours, theirs *wire.Field) bool {
	op := e.operation(ours.Place.Parent.Name)
	// A type that a parameter of ours cannot have would be written as a string, and differ again.
	if !isTypable(theirs) || theirs.Style != ours.Style || !yamltext.Has(e.locate(ours.Place), "schema") {
		return false
	}
	if !yamltext.Has(e.locate(ours.Place), "x-late") {
		e.supersede(op, "With"+typeWord(theirs.Schema)+naming.Exported(ours.Name))
	}
	node := e.locate(ours.Place)
	yamltext.Delete(node, "x-encoding", "x-go-pointer", "x-send-default", "style", "explode")
	yamltext.Set(node, "schema", e.parameterSchema(theirs, hintFor(op)))
	setStyle(node, theirs)
	return true
}

func (e *editor) retypeBody(ours drift.Subject, body *wire.Body) {
	if !yamltext.Has(e.locate(ours.Body.Place), "x-late") {
		suffix := "As" + e.typeName(body.Schema)
		if ours.Body.Place.Step == wire.AtRequest {
			suffix = "With" + e.typeName(body.Schema) + "Body"
		}
		e.supersede(ours.Operation, suffix)
	}
	op, node := e.locate(ours.Operation.Place), e.locate(ours.Body.Place)
	if ours.Body.Place.Step == wire.AtRequest {
		yamltext.Set(node, "content", e.newContent(body, hintFor(ours.Operation)+"Request"))
		return
	}
	yamltext.Delete(op, "x-unwrap", "x-pagination", "x-review", "x-result")
	e.setResult(op, node, body, hintFor(ours.Operation))
}
