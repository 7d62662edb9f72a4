package transport

import (
	"encoding/base64"
	"net/http"
	"net/url"

	"github.com/computekit/computekit/internal/client/option"
)

// Server is what a spec says about reaching its API.
type Server struct {
	// BasePath comes before every route if the base URL has no path.
	BasePath string
	// KeyIn is "header", "query" or "cookie" if the token is an API key, which is then called KeyName.
	KeyIn, KeyName string
	// Basic is set if the token is user:password.
	Basic bool
}

// The settings that a Server leaves for each request.
type (
	basePath string
	queryKey string
)

// UseServer takes from a spec what the client's [Platform] leaves open. It must precede the first call.
func (c *Client) UseServer(server Server) {
	var opts []option.Option
	if server.BasePath != "" && !c.platform.PathsOmitVersion {
		opts = append(opts, option.Value(basePath(server.BasePath)))
	}
	if c.platform.Authorize == nil && (server.KeyIn != "" || server.Basic) {
		c.platform.Authorize = server.authorize
		if server.KeyIn == "query" {
			opts = append(opts, option.Value(queryKey(server.KeyName)))
		}
	}
	if opts != nil {
		_ = option.Apply(&c.settings, opts) // a Value cannot fail
	}
}

func (s Server) authorize(header http.Header, token string) {
	switch s.KeyIn {
	case "header":
		header.Set(s.KeyName, token)
	case "cookie":
		(&http.Request{Header: header}).AddCookie(&http.Cookie{Name: s.KeyName, Value: token})
	case "query":
		header.Set(queryKeyHeader, token)
	default:
		header.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(token)))
	}
}

// queryKeyHeader carries a key that belongs in the query as far as the HTTP transport. So the key follows the
// rules for credentials, and is in no URL that an error or a log could show.
const queryKeyHeader = "Computekit-Query-Key"

// sendKeyInQuery makes the request's transport move the key into the query, if it belongs there.
func (r *Request) sendKeyInQuery() {
	if name, ok := option.Lookup[queryKey](&r.Settings); ok {
		r.Settings.WrapTransport = append(r.Settings.WrapTransport, func(next http.RoundTripper) http.RoundTripper {
			return keyMover{string(name), next}
		})
	}
}

type keyMover struct {
	name string
	next http.RoundTripper
}

func (m keyMover) RoundTrip(request *http.Request) (*http.Response, error) {
	key := request.Header.Get(queryKeyHeader)
	if key == "" {
		return m.next.RoundTrip(request)
	}
	moved := request.Clone(request.Context())
	moved.Header.Del(queryKeyHeader)
	moved.URL.RawQuery = joinQueries(moved.URL.RawQuery, url.Values{m.name: {key}}.Encode())
	return m.next.RoundTrip(moved)
}
