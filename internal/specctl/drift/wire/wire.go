// Package wire reduces an API description to the facts that a client can observe: routes, names, types and limits.
// Two spellings of one fact, such as a nullable type and a union with null, come out the same.
package wire

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/pathtext"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// API is the wire facts of one description, or of several merged.
type API struct {
	// Operations is sorted by path, then method.
	Operations []*Operation
	// Schemas holds the named schemas. After a merge, one schema may stand under several names.
	Schemas map[string]*Schema
	// Methods lists the methods of upstream's Go client, where that is the description.
	Methods []string
	// Security describes each way to authenticate, such as "apiKey header api_key".
	Security []string
	// Schemes holds the definition of each of those.
	Schemes map[string]*openapi3.SecurityScheme
	// BasePath is the path of the first server, if one is stated.
	BasePath string
	// Rules holds the webhooks.
	Rules      Rules
	Extensions map[string]any
	// Unknown is the facts that the description has no way to state.
	Unknown upstream.Facts
}

// Named returns each named schema once, sorted by name.
func (a *API) Named() []*Schema {
	var named []*Schema
	for _, name := range slices.Sorted(maps.Keys(a.Schemas)) {
		if schema := a.Schemas[name]; schema.Name == name {
			named = append(named, schema)
		}
	}
	return named
}

// Routes groups the operations by [Operation.Route].
func (a *API) Routes() map[string][]*Operation { return a.RoutesUnder("") }

// RoutesUnder is like [API.Routes], with a base path before each path.
func (a *API) RoutesUnder(base string) map[string][]*Operation {
	routes := map[string][]*Operation{}
	for _, op := range a.Operations {
		route := op.routeUnder(base)
		routes[route] = append(routes[route], op)
	}
	return routes
}

// Operation is one method on one path.
type Operation struct {
	Place *Place
	// Path is as written, with any fixed query or label.
	Method, Path string
	ID, Tag      string
	Deprecated   bool
	Parameters   []*Field
	// Security lists the accepted credentials, of which there is at least one.
	Security []Credentials
	// Request is nil if the operation takes no body.
	Request *Body
	// Sends is what the client writes to a WebSocket, in a spec of ours.
	Sends *Body
	// Responses is keyed by status.
	Responses  map[string]*Body
	Rules      Rules
	Extensions map[string]any
	Unknown    upstream.Facts
	// Source names the document that it comes from, and Dispute says how another disagrees after a merge.
	Source, Dispute string

	byKey map[string]*Field
}

// BarePath returns the path without its fixed query or label.
func (o *Operation) BarePath() string {
	path, _, _ := pathtext.Split(o.Path)
	return path
}

// IsRetired reports whether the operation is an earlier shape of another, kept under a label for its callers.
func (o *Operation) IsRetired() bool { return o.Deprecated && strings.Contains(o.Path, "#") }

// Route identifies the operation across descriptions, as in "GET /jobs/{}".
func (o *Operation) Route() string { return o.routeUnder("") }

func (o *Operation) routeUnder(base string) string {
	return o.Method + " " + pathtext.Blank(strings.TrimSuffix(base, "/")+o.BarePath())
}

// Parameter returns the parameter with the given [Field.Key], or nil.
func (o *Operation) Parameter(key string) *Field { return o.byKey[key] }

func (o *Operation) add(parameter *Field) {
	if o.byKey == nil {
		o.byKey = map[string]*Field{}
	}
	o.Parameters, o.byKey[parameter.Key] = append(o.Parameters, parameter), parameter
}

// Success returns the lowest 2xx response with content, else the lowest 2xx response.
// If only errors are declared, it returns the default response, unless that is an error too. It may return nil.
func (o *Operation) Success() *Body {
	var lowest *Body
	for _, status := range slices.Sorted(maps.Keys(o.Responses)) {
		if body := o.Responses[status]; IsSuccess(status) && body.Schema != nil {
			return body
		} else if IsSuccess(status) {
			lowest = cmp.Or(lowest, body)
		}
	}
	fallback := o.Responses["default"]
	for status, body := range o.Responses {
		if status < "4" || body != fallback && fallback != nil && body.Schema != nil && body.Schema == fallback.Schema {
			return lowest
		}
	}
	return fallback
}

// IsSuccess reports whether status is a 2xx, or the 101 that opens a WebSocket.
func IsSuccess(status string) bool { return strings.HasPrefix(status, "2") || status == "101" }

// Body is a request body or a response.
type Body struct {
	Place    *Place
	Required bool
	// MediaTypes is sorted, but for the one that Schema describes, which comes first.
	MediaTypes []string
	// Schema is nil if there is no content.
	Schema *Schema
	// Content holds the schema of each media type that has one.
	Content map[string]*Field
	// Headers is keyed by name, in lower case.
	Headers map[string]*Field
	// Encoding says how some fields of a form are written, by OpenAPI's keys.
	Encoding map[string]map[string]any
	// Sequence is true if Schema describes each of a stream of values.
	Sequence bool
}

// The media types that are not read as one value. The schema of server-sent events is that of one event's data.
const (
	EventStream = "text/event-stream"
	Multipart   = "multipart/form-data"
	URLEncoded  = "application/x-www-form-urlencoded"
)

// As returns the body with only one of its media types.
func (b *Body) As(mediaType string) *Body {
	only := *b
	only.MediaTypes, only.Schema = []string{mediaType}, nil
	if content := b.Content[mediaType]; content != nil {
		only.Schema = content.Schema
	}
	return &only
}

// Field is a property or a parameter.
type Field struct {
	Place *Place
	// Key identifies it among its siblings: a path parameter by its position, a header whatever its case.
	Key  string
	Name string
	// In is "path", "query", "header" or "cookie" for a parameter.
	In string
	// Separator joins the items of a query parameter that is not repeated.
	Separator string
	// Style is any other way to write a parameter but the default: "label", "matrix", "deepObject", "exploded" or
	// "not exploded", or the media type of its content.
	Style                          string
	Required, Nullable, Deprecated bool
	ReadOnly, WriteOnly            bool
	// Default is nil if there is none, or if it is a zero value.
	Default any
	// StatedDefault is like Default, but keeps a zero value.
	StatedDefault any
	Schema        *Schema
	// Source names the document that it comes from, and Dispute says how another disagrees after a merge.
	Source, Dispute string
}

func parameterKey(in, name, path string) string {
	switch in {
	case "path":
		return "path " + strconv.Itoa(slices.Index(pathtext.Placeholders(path), name))
	case "header":
		name = strings.ToLower(name)
	}
	return in + " " + name
}

// Strings returns an extension that is a string or a list of them.
func Strings(extensions map[string]any, key string) []string {
	switch value := extensions[key].(type) {
	case string:
		return []string{value}
	case []string:
		return value
	case []any:
		var list []string
		for _, item := range value {
			list = append(list, Text(item))
		}
		return list
	}
	return nil
}
