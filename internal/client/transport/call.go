package transport

import "net/http"

// Safety says whether an operation may reach the server twice.
type Safety int

// The zero Safety is Unsafe.
const (
	// Unsafe operations reach the server at most once.
	Unsafe Safety = iota
	// Idempotent operations change something, with the same outcome when repeated.
	Idempotent
	// Read operations change nothing.
	Read
)

// Empty says what a reply without its result means.
type Empty int

// By default a missing result is an error.
const (
	// EmptyNotFound turns it into [sdk.ErrNotFound].
	EmptyNotFound Empty = iota + 1
	// EmptyZero turns it into the zero value.
	EmptyZero
)

// Call describes one use of an operation.
type Call struct {
	// Operation is the name in errors and logs, such as "Jobs.Get".
	Operation string
	Safety    Safety
	Method    string

	// Path has a {placeholder} for each of Args, and may end in a fixed ?query.
	// An argument fills one segment, but that of a {placeholder...} keeps its slashes.
	Path string
	Args []string
	// SecretArgs keeps Args out of the server's messages.
	SecretArgs bool
	// URL replaces Path with an address that the server handed out, such as a signed URL. It may be
	// relative to the base URL. It is sent as it is, and with credentials only on the configured origin.
	URL string
	// Anonymous withholds the credentials and the headers from options even there.
	Anonymous bool
	// Redirects lets a GET be redirected to another origin, without credentials.
	Redirects bool

	// Params points to a Params struct, and may be a nil pointer.
	Params any
	// Header belongs to the request itself. Unlike the headers from options, it goes to any origin.
	Header http.Header
	// Body is sent as JSON. An io.Reader, or a string under a text/ ContentType, is sent as it is.
	// A reader can be retried only if it is also an io.ReaderAt and an io.Seeker.
	Body         any
	OptionalBody bool
	// ContentType defaults to JSON, or to bytes for a reader. With "-" none is sent.
	ContentType string
	// Form sends the body as a form, and not as JSON.
	Form   Form
	Accept string

	// Unwrap is the path of the reply's member that holds the result; see [codec.Member].
	Unwrap string
	Empty  Empty
	// NoContent lists the statuses that are a success without a result.
	NoContent []int
}
