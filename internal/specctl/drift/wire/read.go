package wire

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

// Read returns the wire facts of doc.
func Read(doc *upstream.Document) (*API, error) { return read(doc, false) }

func read(doc *upstream.Document, simplifyUnions bool) (*API, error) {
	r := &reader{
		doc: doc, source: sourceOf(doc), schemas: map[*openapi3.Schema]*Schema{}, sources: map[*Schema]*openapi3.Schema{},
		unread: map[*openapi3.Schema]bool{}, parts: map[*Schema][]*Schema{}, narrowed: map[[2]*Schema]*Schema{},
		defaults: map[*openapi3.Schema]bool{}, scalars: map[*openapi3.Schema]string{}, trees: map[string]any{},
	}
	api := &API{
		Schemas: map[string]*Schema{}, Schemes: map[string]*openapi3.SecurityScheme{}, Methods: doc.Methods,
		BasePath: basePath(doc.Servers), Rules: r.documentRules(), Extensions: doc.Extensions, Unknown: doc.Unknown,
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

	for i := 0; i < len(r.filled); i++ {
		r.compose(r.filled[i])
	}
	for i := 0; simplifyUnions && i < len(r.filled) && r.budget.Err() == nil; i++ {
		r.simplifyUnion(r.filled[i])
	}
	for _, schema := range r.filled {
		r.requireUnlisted(schema)
		if simplifyUnions {
			r.dropAmbiguousDiscriminator(schema)
		}
	}

	for _, name := range slices.Sorted(maps.Keys(doc.Components.SecuritySchemes)) {
		scheme := doc.Components.SecuritySchemes[name].Value
		api.Schemes[schemeOf(scheme)] = scheme
	}
	api.Security = slices.Sorted(maps.Keys(api.Schemes))
	return api, r.budget.Err()
}

func sourceOf(doc *upstream.Document) string { return cmp.Or(doc.Source.File, "another document") }

type reader struct {
	doc     *upstream.Document
	source  string
	schemas map[*openapi3.Schema]*Schema
	sources map[*Schema]*openapi3.Schema
	// filled lists the schemas in the order read. Those in unread have their name but no facts yet.
	filled []*Schema
	unread map[*openapi3.Schema]bool
	// parts holds each allOf that is still to be flattened.
	parts map[*Schema][]*Schema
	// narrowed, defaults, scalars and trees remember what was worked out before.
	narrowed map[[2]*Schema]*Schema
	defaults map[*openapi3.Schema]bool
	scalars  map[*openapi3.Schema]string
	trees    map[string]any
	budget   Budget
}

func (r *reader) operation(method, path string, source *openapi3.Operation) *Operation {
	op := &Operation{
		Place:  &Place{Step: AtOperation, Name: method + " " + path},
		Method: method, Path: path, ID: source.OperationID,
		Deprecated: source.Deprecated, Extensions: source.Extensions, Responses: map[string]*Body{},
		Rules: r.operationRules(source),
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
		content := response.Content
		if method == http.MethodHead { // Its replies have no body, whatever they share with those to GET.
			content = nil
		}
		body := r.body(content, op.Place.To(AtResponse, status))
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
	switch isObject := field.Schema.Type == "object" || r.parts[field.Schema] != nil && field.Schema.Type == ""; {
	case len(source.Content) > 0:
		field.Style = plainMediaType(mediaTypes(source.Content)[0])
	case source.Style == "label", source.Style == "matrix", source.Style == "deepObject":
		field.Style = source.Style
	case isObject && source.In == "query" && !repeated:
		field.Style = "not exploded"
	case isObject && source.In != "query" && source.Explode != nil:
		field.Style = "exploded"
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
		schema := contentSchema(name, content[key])
		body.Sequence = body.Sequence || i == 0 && content[key].ItemSchema != nil
		for field, encoding := range content[key].Encoding {
			body.Encoding = addMissing(body.Encoding, map[string]map[string]any{field: encodingOf(encoding)})
		}
		if schema == nil {
			continue
		}
		if i > 0 {
			at = place.To(AtDetail, name)
		}
		body.Content[name] = r.field(name, schema, at)
		if i == 0 {
			body.Schema = body.Content[name].Schema
		}
	}
	return body
}

// contentSchema returns the schema of the content, or of each item if it is a stream.
// OpenAPI 3.2 describes an event as an object, whose member "data" is a string that may hold JSON.
func contentSchema(mediaType string, media *openapi3.MediaType) *openapi3.SchemaRef {
	if media.ItemSchema == nil || mediaType != EventStream {
		return cmp.Or(media.ItemSchema, media.Schema)
	}
	if data := media.ItemSchema.Value.Properties["data"]; data != nil && data.Value.ContentSchema != nil {
		return data.Value.ContentSchema
	}
	return openapi3.NewStringSchema().NewRef()
}

// plainMediaType drops what does not make another media type: case, spaces, and the charset that all assume.
func plainMediaType(name string) string {
	return strings.Replace(strings.ToLower(strings.ReplaceAll(name, " ", "")), ";charset=utf-8", "", 1)
}

// mediaTypes lists the keys of content, starting with the one that a JSON client would choose.
func mediaTypes(content openapi3.Content) []string {
	rank := func(name string) int {
		if strings.HasPrefix(name, EventStream) {
			return 7
		}
		for i, part := range []string{"application/json", "merge-patch+json", "json", "*/*", "form", "text/"} {
			if strings.Contains(strings.ToLower(name), part) {
				return i
			}
		}
		return 6
	}
	return slices.SortedFunc(maps.Keys(content), func(a, b string) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b))
	})
}
