package wire

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

// Read returns the wire facts of doc.
func Read(doc *upstream.Document) (*API, error) {
	api := &API{Schemas: map[string]*Schema{}, Methods: doc.Methods, Unknown: doc.Unknown}
	r := &reader{
		source: sourceOf(doc), schemas: map[*openapi3.Schema]*Schema{}, unread: map[*openapi3.Schema]bool{},
		compositions: map[*Schema]composition{}, defaults: map[*openapi3.Schema]bool{},
	}

	components := doc.Components.Schemas
	names := slices.Sorted(maps.Keys(components))
	for _, name := range names {
		if ref := components[name]; ref.Ref == "" && ref.Value != nil {
			r.schemas[ref.Value] = &Schema{Name: name, Place: &Place{Step: AtSchema, Name: name}}
			r.unread[ref.Value] = true
		}
	}
	for _, name := range names {
		api.Schemas[name] = r.schema(components[name], &Place{Step: AtSchema, Name: name})
	}

	paths := doc.Paths.Map()
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		operations := paths[path].Operations()
		for _, method := range slices.Sorted(maps.Keys(operations)) {
			op := r.operation(method, path, operations[method])
			op.Unknown, op.Source, op.Security = doc.Unknown, r.source, r.security(doc, operations[method])
			if sends, ok := op.Extensions["x-sends"].(map[string]any); ok {
				op.Sends = &Body{Schema: api.Schemas[strings.TrimPrefix(Text(sends["$ref"]), "#/components/schemas/")]}
			}
			api.Operations = append(api.Operations, op)
		}
	}

	for _, schema := range r.composed {
		r.compose(schema)
	}

	for _, scheme := range doc.Components.SecuritySchemes {
		api.Security = append(api.Security, schemeOf(scheme.Value))
	}
	slices.Sort(api.Security)
	api.Security = slices.Compact(api.Security)
	if len(doc.Servers) > 0 {
		if server, err := url.Parse(doc.Servers[0].URL); err == nil {
			api.BasePath = "/" + strings.Trim(server.Path, "/")
		}
	}
	return api, r.budget.Err()
}

func sourceOf(doc *upstream.Document) string { return cmp.Or(doc.Source.File, "another document") }

type reader struct {
	source  string
	schemas map[*openapi3.Schema]*Schema
	// unread holds the named schemas that have their name but no facts yet.
	unread map[*openapi3.Schema]bool
	// compositions holds each allOf that is still to be flattened, and composed their order.
	compositions map[*Schema]composition
	composed     []*Schema
	defaults     map[*openapi3.Schema]bool
	budget       Budget
}

func (r *reader) operation(method, path string, source *openapi3.Operation) *Operation {
	op := &Operation{
		Place:  &Place{Step: AtOperation, Name: method + " " + path},
		Method: method, Path: path, ID: source.OperationID,
		Deprecated: source.Deprecated, Extensions: source.Extensions, Responses: map[string]*Body{},
	}
	if len(source.Tags) > 0 {
		op.Tag = source.Tags[0]
	}
	for _, ref := range source.Parameters {
		if parameter := r.parameter(op, ref.Value); op.Parameter(parameter.Key) == nil {
			op.add(parameter)
		}
	}
	if source.RequestBody != nil {
		op.Request = r.body(source.RequestBody.Value.Content, op.Place.To(AtRequest, ""))
		op.Request.Required = source.RequestBody.Value.Required
	}
	responses := source.Responses.Map()
	for _, status := range slices.Sorted(maps.Keys(responses)) {
		response := responses[status].Value
		body := r.body(response.Content, op.Place.To(AtResponse, status))
		for _, name := range slices.Sorted(maps.Keys(response.Headers)) {
			header := response.Headers[name].Value
			field := r.field(name, header.Schema, body.Place.To(AtDetail, "header "+name))
			field.In, field.Required = "header", header.Required
			body.Headers[strings.ToLower(name)] = field
		}
		op.Responses[status] = body
	}
	return op
}

var separators = map[string]string{"": ",", "form": ",", "simple": ",", "spaceDelimited": " ", "pipeDelimited": "|"}

func (r *reader) parameter(op *Operation, source *openapi3.Parameter) *Field {
	schema := source.Schema
	if types := mediaTypes(source.Content); schema == nil && len(types) > 0 {
		schema = source.Content[types[0]].Schema
	}
	field := r.field(source.Name, schema, op.Place.To(AtParameter, source.In+" "+source.Name))
	field.Key, field.In = parameterKey(source.In, source.Name, op.Path), source.In
	field.Required = source.Required || source.In == "path"
	field.Deprecated = source.Deprecated

	repeated := source.Style == "" || source.Style == "form"
	if source.Explode != nil {
		repeated = *source.Explode
	}
	if source.In == "query" && field.Schema.Type == "array" && !repeated {
		field.Separator = separators[source.Style]
	}
	return field
}

func (r *reader) body(content openapi3.Content, place *Place) *Body {
	body := &Body{Place: place, Content: map[string]*Field{}, Headers: map[string]*Field{}}
	for i, key := range mediaTypes(content) {
		name, at := plainMediaType(key), place
		if slices.Contains(body.MediaTypes, name) || !r.budget.Spend(i) {
			continue
		}
		body.MediaTypes = append(body.MediaTypes, name)
		if content[key].Schema == nil {
			continue
		}
		if i > 0 {
			at = place.To(AtDetail, name)
		}
		body.Content[name] = r.field(name, content[key].Schema, at)
		if i == 0 {
			body.Schema = body.Content[name].Schema
		}
	}
	return body
}

// plainMediaType drops what does not make another media type: case, spaces, and the charset that all assume.
func plainMediaType(name string) string {
	return strings.Replace(strings.ToLower(strings.ReplaceAll(name, " ", "")), ";charset=utf-8", "", 1)
}

// mediaTypes lists the keys of content, starting with the one that a JSON client would choose.
func mediaTypes(content openapi3.Content) []string {
	rank := func(name string) int {
		for i, part := range []string{"application/json", "merge-patch+json", "json", "*/*", "text/"} {
			if strings.Contains(strings.ToLower(name), part) {
				return i
			}
		}
		return 5
	}
	return slices.SortedFunc(maps.Keys(content), func(a, b string) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b))
	})
}
