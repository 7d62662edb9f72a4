package sdk

import (
	"bytes"
	"errors"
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
	if response == nil {
		return checked(errors.New("the response to fill is nil"), nil)
	}
	var storing sync.Mutex // a workflow may make several requests at once
	return Option(option.Capture(func(status int, header http.Header, body []byte) {
		storing.Lock()
		defer storing.Unlock()
		*response = Response{StatusCode: status, Header: header, Body: bytes.Clone(body)}
	}))
}
