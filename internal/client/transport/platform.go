package transport

import (
	"bytes"
	"net/http"
	"net/url"
	"time"
	"unicode/utf8"

	"github.com/computekit/computekit/pkg/sdk"
)

// Platform describes how one kind of server differs from plain HTTP. Every field is optional.
type Platform struct {
	// Version is the path segment, such as "/v1", that a user may or may not put at the end of the base URL.
	Version string
	// PathsOmitVersion is set where the spec's paths do not start with Version.
	PathsOmitVersion bool
	// OmitsEmpty is set where the server leaves an empty list out of its envelope.
	// Elsewhere a missing list is an error.
	OmitsEmpty bool
	// NumbersInStrings is set where a field that the spec types as a string may arrive as a number.
	NumbersInStrings bool

	// CheckPath refuses arguments that the server would take for another route, however they are escaped.
	CheckPath func(template string, args []string) error

	// Authorize puts a token on a request. The default is "Authorization: Bearer".
	Authorize func(header http.Header, token string)
	// RenewsCredentials is set where the HTTP client itself renews a rejected credential,
	// so that a request is worth sending once more after a 401.
	RenewsCredentials bool
	// RefusesOnRestart is set where a server that has just started briefly refuses good credentials.
	RefusesOnRestart bool
	// RequestIDHeader names the reply header with the request's id. The default is X-Request-Id.
	RequestIDHeader string

	// Explain corrects the fault that StatusFault made of a reply of status 300 or above.
	Explain func(reply *Reply, fault *Fault)
	// Inspect finds a failure inside a 2xx reply that was read whole, or returns nil.
	Inspect func(reply *Reply) *Fault
	// InspectEvent does the same for one event of a stream, which is the reply's Body.
	InspectEvent func(reply *Reply) *Fault

	// Hold says how long the server may keep a request waiting on purpose. It extends the timeout.
	Hold func(operation string, query url.Values) time.Duration
	// Rewinds reports whether a listing's cursor may lead back to earlier items, and so never reach
	// the end. The iterator then remembers every item's key, and finishes with one unpaged request.
	Rewinds func(operation string, query url.Values) bool
	// FirstPageOnly names the query parameters that the server refuses beside a cursor.
	FirstPageOnly []string
	// ResumeCursor returns the cursor that a server offers in place of an expired one, or "".
	ResumeCursor func(failure *sdk.Error) string
}

// Reply is a server's answer. Its Body is valid only during the call that it is passed to.
type Reply struct {
	Operation  string
	StatusCode int
	Header     http.Header
	Body       []byte
	// Parts is the body in pieces. It is set only by Request.Read.
	Parts [][]byte
}

// Fault is what a reply says went wrong.
type Fault struct {
	// Kind is one of sdk's sentinels, or nil. With one, an unsafe call's 5xx counts as a refusal;
	// without, its outcome is unknown.
	Kind error
	// Code and Message go into the sdk.Error, and from there into logs.
	Code, Message string
	// Transient is set if the same request may succeed later.
	Transient bool
	// Pause is the first pause before a retry, for a transient fault that is known to last. It doubles with
	// each attempt. A Retry-After header wins over it.
	Pause time.Duration
	// Foreign is set on every 404, since a gateway may have sent it. A platform's Explain clears it
	// where the reply is the platform's own. See [IsGone].
	Foreign bool
	// Unexplained is set on every 500, which may be a bug that this very request always meets. A
	// platform's Explain clears it where it recognizes an outage. See [IsUnexplained].
	Unexplained bool
}

// StatusFault reads a reply by the rules of HTTP. Its message is the body if that is plain text.
func StatusFault(status int, body []byte) Fault {
	var fault Fault
	switch status {
	case http.StatusBadRequest, http.StatusMethodNotAllowed, http.StatusNotAcceptable,
		http.StatusUnsupportedMediaType, http.StatusUnprocessableEntity:
		fault.Kind = sdk.ErrInvalid
	case http.StatusUnauthorized:
		fault.Kind = sdk.ErrUnauthorized
	case http.StatusForbidden:
		fault.Kind = sdk.ErrForbidden
	case http.StatusNotFound:
		fault.Kind, fault.Foreign = sdk.ErrNotFound, true
	case http.StatusConflict, http.StatusPreconditionFailed:
		fault.Kind = sdk.ErrConflict
	case http.StatusGone:
		fault.Kind = sdk.ErrExpired
	case http.StatusRequestEntityTooLarge, http.StatusRequestURITooLong:
		fault.Kind = sdk.ErrTooLarge
	case http.StatusTooManyRequests:
		fault.Kind, fault.Transient = sdk.ErrRateLimited, true
	case http.StatusNotImplemented, http.StatusHTTPVersionNotSupported:
	default:
		fault.Transient = status == http.StatusRequestTimeout || status >= http.StatusInternalServerError
		fault.Unexplained = status == http.StatusInternalServerError
	}
	// A structured body may hold an object with secrets, and a redirect's holds its target.
	text := bytes.TrimSpace(body)
	if status >= http.StatusBadRequest && len(text) > 0 && !bytes.ContainsAny(text[:1], "{[<") && utf8.Valid(text) {
		fault.Message = string(text)
	}
	return fault
}
