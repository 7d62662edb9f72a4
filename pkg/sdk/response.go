package sdk

import (
	"bytes"
	"net/http"
	"sync"

	"github.com/computekit/computekit/internal/client/option"
)

// Response is a reply as it came from the server. See [WithResponse].
type Response struct {
	// StatusCode is the HTTP status.
	StatusCode int
	// Header holds the reply's headers.
	Header http.Header
	// Body is the decompressed body, with any secrets in it. It is nil for streams and downloads.
	Body []byte

	_ struct{}
}

// WithResponse stores the call's reply in response, also when the server refused the call.
// An iterator stores each page's reply before it yields that page's items.
func WithResponse(response *Response) Option {
	var storing sync.Mutex // a workflow may make several requests at once
	return checked(refuseIf(response == nil, "the response to fill is nil"), func(s *option.Settings) {
		earlier := s.Capture
		s.Capture = func(status int, header http.Header, body []byte) {
			if earlier != nil {
				earlier(status, header, body)
			}
			storing.Lock()
			defer storing.Unlock()
			*response = Response{StatusCode: status, Header: header, Body: bytes.Clone(body)}
		}
	})
}
