// Package spec loads and validates computekit's own API descriptions, whose format is in docs/specs.md.
// Everything keeps the order in which the file gives it.
package spec

import (
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// API is one valid specs/<api>/openapi.yaml.
type API struct {
	File        string
	Title       string
	Description string
	Services    []*Service
	Operations  []*Operation
	Schemas     []*Schema
	Server      Server
	MemberNames string // x-member-names
	// Doc is the same file as kin-openapi reads it, with references resolved.
	Doc *openapi3.T

	operations map[string]*Operation
	schemas    map[string]*Schema
}

// Operation returns the operation with an id such as "Jobs.Get", or nil.
func (a *API) Operation(id string) *Operation { return a.operations[id] }

// Schema returns the component with that name, or nil.
func (a *API) Schema(name string) *Schema { return a.schemas[name] }

// Service is the group of operations whose ids share a first half.
type Service struct {
	Position    Position
	Name        string
	Description string
	DocsURL     string // upstream's page about it
	Operations  []*Operation
}

// TypeName returns the name of the service's Go type.
func (s *Service) TypeName() string { return s.Name + "Service" }

// Safety says whether a request may be sent again.
type Safety string

// The values of x-safety.
const (
	Read       Safety = "read"
	Idempotent Safety = "idempotent"
	Unsafe     Safety = "unsafe"
)

// Stream says how a reply keeps coming. It is empty for an ordinary reply.
type Stream string

// The values of x-stream.
const (
	StreamJSON      Stream = "json"
	StreamSSE       Stream = "sse"
	StreamWebSocket Stream = "websocket"
)

// EmptyReply says what null or no body means. When it is empty, that is an error.
type EmptyReply string

// The values of x-empty-reply.
const (
	EmptyNotFound EmptyReply = "not-found"
	EmptyZero     EmptyReply = "zero"
)

// Operation is one generated method.
type Operation struct {
	Position Position
	ID       string // "Jobs.Get"
	Service  string // "Jobs"
	Name     string // "Get"

	Method     string // "GET"
	Key        string // the path as written, with its fixed query and label
	Path       string // the path alone
	FixedQuery string // without the "?"
	Label      string // without the "#"

	Summary         string
	Description     string
	Deprecation     Deprecation
	Safety          Safety
	Unwrap          string
	EmptyReply      EmptyReply
	Pagination      *Pagination
	Stream          Stream
	Blocking        bool
	Edition         string
	UpstreamMethods []string

	PathParams []*Field // in the order of the path
	Params     []*Field // query and header parameters, late ones included
	Body       *Content // nil if there is none
	Reply      *Content // the lowest 2xx (or the 101) with content, by preference not a late one; or nil
	NoContent  []int    // the 2xx statuses that are declared without content
	Sends      *Type    // what a WebSocket sends
	// Result is what the method returns, or each event of a stream: the reply, unwrapped.
	// It is nil if the method returns only an error.
	Result *Type

	// Source is the operation within API.Doc.
	Source *openapi3.Operation
}

// Target returns what is sent: the path and its fixed query.
func (o *Operation) Target() string {
	target, _, _ := strings.Cut(o.Key, "#")
	return target
}

// ParamsName returns the name of the struct that holds [Operation.ParamsFields].
func (o *Operation) ParamsName() string { return o.Service + o.Name + "Params" }

// ParamsFields returns the parameters that are not late. If there are none, the method has no params argument.
func (o *Operation) ParamsFields() []*Field {
	var fields []*Field
	for _, param := range o.Params {
		if !param.Late {
			fields = append(fields, param)
		}
	}
	return fields
}

// TakesBody reports whether the method has a body argument.
func (o *Operation) TakesBody() bool {
	return o.Body != nil && !o.Body.Late && !o.Body.Type.IsEnvelope()
}

// Content is a request body or a reply.
type Content struct {
	Position  Position
	MediaType string
	Type      *Type
	Status    int  // of a reply
	Required  bool // of a request body
	Late      bool
	Encodings []Encoding // of a form
}

// The media types of forms.
const (
	URLEncoded = "application/x-www-form-urlencoded"
	Multipart  = "multipart/form-data"
)

// Encoding says how one field of a form is written, where that is not the default.
type Encoding struct {
	Name        string
	Style       Style
	ContentType string
}

// Form returns [URLEncoded] or [Multipart] if the content is a body that is sent as a form, and otherwise "".
func (c *Content) Form() string {
	mediaType, _, _ := strings.Cut(c.MediaType, ";")
	if (mediaType == URLEncoded || mediaType == Multipart) && (c.Type.IsStruct() || c.Type.Underlying().Kind == Map) {
		return mediaType
	}
	return ""
}

// IsText reports whether the content is a string that travels as it is, not as JSON.
func (c *Content) IsText() bool {
	return strings.HasPrefix(c.MediaType, "text/") && c.Type.Kind == String
}

// PageStyle says how a list counts its position.
type PageStyle string

// The styles of x-pagination.
const (
	Cursor   PageStyle = "cursor"
	Numbered PageStyle = "page"
	Offset   PageStyle = "offset"
)

// Pagination is x-pagination, with its defaults filled in.
type Pagination struct {
	Position   Position
	Method     string // the iterator's name
	Style      PageStyle
	Param      string
	SizeParam  string
	Size       int
	Items      string
	Next       string
	NextHeader string
	More       string
	Total      string
	Pages      string
	Key        []string
	Item       *Type // what the iterator yields
}

// Deprecation is deprecated with x-deprecated-reason.
type Deprecation struct {
	Deprecated bool
	Reason     string
}
