package specsync

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// absorb writes one change into the file. It reports false if the change is for a maintainer to decide.
func (e *editor) absorb(change drift.Change) bool {
	ours, theirs := change.Old, change.New
	if e.rebased && (change.Kind == drift.OperationAdded || change.Kind == drift.OperationRemoved) {
		return false
	}
	switch change.Kind {
	case drift.OperationAdded:
		return e.addOperation(theirs.Operation)
	case drift.SchemaAdded:
		e.newSchema(theirs.Schema, "")
		return true
	case drift.OperationRemoved, drift.ParameterRemoved, drift.PropertyRemoved, drift.SchemaRemoved:
		return edit(e.locate(placeOf(ours)), func(node *yaml.Node) { deprecate(node, removedUpstream) })
	case drift.Deprecated:
		return edit(e.locate(placeOf(ours)), func(node *yaml.Node) { deprecate(node, deprecatedUpstream) })
	case drift.PropertyAdded:
		return edit(e.locateSchema(ours.Schema.Place), func(object *yaml.Node) {
			// Two schemas that one of ours stands for can gain the same property, each with its own type.
			if !yamltext.Has(object, "properties", theirs.Field.Name) {
				e.addProperty(object, e.ownerOf(ours.Schema), theirs.Field, propertyMembers(object))
			}
		})
	case drift.ParameterAdded:
		return e.addParameter(ours.Operation, theirs.Field)
	case drift.ResponseAdded:
		return edit(e.own(e.locate(ours.Operation.Place), "responses"), func(responses *yaml.Node) {
			status := theirs.Body.Place.Name
			yamltext.Add(responses, status, newResponse(status))
			if wire.IsSuccess(status) && theirs.Body.Schema != nil {
				e.cannotExpress(theirs.Body.Place, "its content is not declared, so that the method keeps its result")
			}
		})
	case drift.BodyAdded:
		return e.addBody(ours, theirs.Body)
	case drift.BodyRemoved:
		return e.removeBody(ours)
	case drift.BecameRequired:
		return e.require(ours, theirs.Field)
	case drift.DefaultChanged:
		return e.changeDefault(ours.Field, theirs.Field)
	case drift.LimitChanged:
		return edit(e.locateSchema(ours.Schema.Place), func(node *yaml.Node) {
			e.setLimit(node, ours.Schema.Place, theirs.Key, theirs.Value)
		})
	case drift.RuleChanged, drift.Unclassified:
		return e.recordRule(change)
	case drift.VariantAdded:
		return e.extendUnion(ours.Schema, theirs)
	case drift.BasePathChanged:
		return e.addServer()
	case drift.SecurityAdded:
		return e.addScheme(theirs.Key)
	case drift.EnumAdded, drift.EnumValueAdded, drift.EnumValueRemoved:
		return edit(e.locateSchema(ours.Schema.Place), func(node *yaml.Node) { e.changeEnum(node, change) })
	case drift.TypeChanged, drift.StyleChanged:
		return e.retype(change)
	case drift.MethodRemoved:
		return e.removeMethod(ours.Key)
	}
	return false
}

func edit(node *yaml.Node, change func(*yaml.Node)) bool {
	if node != nil {
		change(node)
	}
	return node != nil
}

func placeOf(subject drift.Subject) *wire.Place {
	switch {
	case subject.Field != nil:
		return subject.Field.Place
	case subject.Body != nil:
		return subject.Body.Place
	case subject.Schema != nil:
		return subject.Schema.Place
	}
	return subject.Operation.Place
}

func (e *editor) changeDefault(ours, theirs *wire.Field) bool {
	return fits(theirs.StatedDefault, ours.Schema) && edit(e.locateSchema(ours.Place), func(node *yaml.Node) {
		annotate(node, "default", theirs.StatedDefault)
		if theirs.Default == nil { // A field that is left zero now holds the default.
			yamltext.Delete(e.locate(ours.Place), "x-send-default")
		}
	})
}

// fits reports whether a value of upstream's can stand in a schema of ours, which may be of a more exact type.
func fits(value any, schema *wire.Schema) bool {
	_, isText := value.(string)
	return schema.Type == "" || isText == (schema.Type == "string") &&
		(len(schema.Enum) == 0 || len(wire.Missing([]any{value}, schema.Enum)) == 0)
}

// ownerOf describes an object of ours to the properties that it gains.
func (e *editor) ownerOf(schema *wire.Schema) owner {
	return owner{
		name: schema.Name,
		sent: slices.ContainsFunc(e.counterparts[schema], func(other *wire.Schema) bool { return e.sent[other] }),
		multipart: slices.ContainsFunc(e.ours.Operations, func(op *wire.Operation) bool {
			return op.Request != nil && op.Request.Schema == schema && op.Request.MediaTypes[0] == wire.Multipart
		}),
	}
}

func isScalar(schema *wire.Schema) bool {
	return slices.Contains([]string{"string", "integer", "number", "boolean"}, schema.Type)
}

func hintFor(op *wire.Operation) string { return naming.Exported(op.ID) }

// addParameter marks an operation's first parameter as late, since a params argument would change its signature.
func (e *editor) addParameter(op *wire.Operation, parameter *wire.Field) bool {
	node := e.locate(op.Place)
	if node == nil || parameter.In != "query" && parameter.In != "header" {
		return false
	}
	fields := map[string]*yaml.Node{}
	for _, list := range []*yaml.Node{yamltext.Get(e.pathItem(op.Place), "parameters"), e.own(node, "parameters")} {
		for i := 0; list != nil && i < len(list.Content); i++ {
			fields[yamltext.Text(e.shared(list.Content[i]), "name")] = e.shared(list.Content[i])
		}
	}
	added := e.newParameter(parameter, hintFor(op), newMembers(fields))
	if len(e.spec.Operation(op.ID).ParamsFields()) == 0 {
		yamltext.Delete(added, "x-go-pointer", "x-send-default")
		yamltext.Set(added, "x-late", true)
	}
	appendParameter(node, added)
	return true
}

// addBody marks the body as late, since an argument or a result would change the operation's signature.
func (e *editor) addBody(ours drift.Subject, body *wire.Body) bool {
	if ours.Body.Place.Step == wire.AtRequest {
		return edit(e.locate(ours.Operation.Place), func(op *yaml.Node) {
			request := e.newRequest(body, hintFor(ours.Operation))
			yamltext.Set(request, "x-late", true)
			setBefore(op, "requestBody", request, "responses")
		})
	}
	return edit(e.locate(ours.Body.Place), func(response *yaml.Node) {
		yamltext.Set(response, "content", e.newContent(body, hintFor(ours.Operation)+"Response"))
		yamltext.Set(response, "x-late", true)
	})
}

// removeBody lets a result be empty. An argument that has lost its meaning calls for a new method.
func (e *editor) removeBody(ours drift.Subject) bool {
	if ours.Body.Place.Step == wire.AtResponse {
		return edit(e.locate(ours.Operation.Place), func(op *yaml.Node) {
			setHead(op, "x-empty-reply", "zero")
		})
	}
	if e.spec.Operation(ours.Operation.ID).TakesBody() {
		e.supersede(ours.Operation, "WithoutBody")
	}
	return edit(e.locate(ours.Operation.Place), func(op *yaml.Node) { yamltext.Delete(op, "requestBody") })
}

// require keeps the callers working that leave the field unset, if upstream has a default to send for them.
func (e *editor) require(ours drift.Subject, theirs *wire.Field) bool {
	place := placeOf(ours)
	node := e.locate(place)
	if node == nil {
		return false
	}
	if place.Step == wire.AtProperty {
		require(e.locateSchema(place.Parent), place.Name)
	} else {
		setBefore(node, "required", true, "schema", "content")
	}
	hasDefault := theirs != nil && theirs.Default != nil && fits(theirs.Default, ours.Field.Schema)
	if hasDefault && isScalar(ours.Field.Schema) && !yamltext.Has(node, "x-late") {
		annotate(e.locateSchema(place), "default", theirs.Default)
		annotate(node, "x-send-default", true)
	}
	return true
}

func (e *editor) changeEnum(node *yaml.Node, change drift.Change) {
	schema, value := change.Old.Schema, change.New.Value
	if change.Kind == drift.EnumValueRemoved {
		yamltext.Append(node, "x-enum-deprecated", value)
		return
	}
	values := []any{value}
	if change.Kind == drift.EnumAdded {
		values, _ = value.([]any)
	}
	named := schema.Name != "" &&
		(yamltext.Has(node, "x-enum-varnames") || len(schema.Enum) == 0 && schema.Type == "string")
	for _, value := range values {
		yamltext.Append(node, "enum", value)
		if named {
			e.nameConstant(node, schema.Name, value, slices.Concat(schema.Enum, values))
		}
	}
}

// removeMethod forgets a method of upstream's client. The route may still exist, so its operation stays as it is.
func (e *editor) removeMethod(method string) bool {
	for _, op := range e.ours.Operations {
		if !slices.Contains(wire.Strings(op.Extensions, "x-upstream-methods"), method) {
			continue
		}
		node := e.locate(op.Place)
		list := e.own(node, "x-upstream-methods")
		list.Content = slices.DeleteFunc(list.Content, func(item *yaml.Node) bool { return item.Value == method })
		if len(list.Content) == 0 {
			yamltext.Delete(node, "x-upstream-methods")
		}
	}
	return true
}
