package sdktest

import (
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/computekit/computekit/pkg/sdk"
)

// A Request is a valid request, as a [Handler] sees it. PathValue returns a placeholder's unescaped value.
type Request struct {
	*http.Request
	// Operation is the operation's id, or the pattern of a route outside the spec.
	Operation string

	body []byte
}

// Decode reads the JSON body into v, as a client reads a reply. An empty body leaves v as it is.
func (r *Request) Decode(v any) error { return decode(r.body, v) }

// A Call is the record of one request.
type Call struct {
	// Operation is the operation's id, the pattern of a route outside the spec, or empty if no route matched.
	Operation string
	// Method is the HTTP method.
	Method string
	// Path is the path as it was sent, escaped.
	Path string
	// PathValues holds the unescaped value of each placeholder.
	PathValues map[string]string
	// Query holds the query parameters.
	Query url.Values
	// Header holds the request headers.
	Header http.Header
	// Body is the request body.
	Body []byte

	_ struct{}
}

// Decode reads the JSON body into v, as a client reads a reply. An empty body leaves v as it is.
func (c Call) Decode(v any) error { return decode(c.Body, v) }

func (c Call) clone() Call {
	c.PathValues = maps.Clone(c.PathValues)
	c.Query = url.Values(http.Header(c.Query).Clone())
	c.Header = c.Header.Clone()
	c.Body = slices.Clone(c.Body)
	return c
}

func decode(body []byte, v any) error {
	if len(body) == 0 {
		return nil
	}
	return sdk.Unmarshal(body, v)
}
