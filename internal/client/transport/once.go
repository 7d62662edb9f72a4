package transport

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"
)

// connectionTrace follows one request through net/http, to prove that it never left or to keep it from leaving twice.
type connectionTrace struct {
	sought, got atomic.Bool
	// unanswered is a count and no flag, because HTTP/2 can report a reply before it reports the request.
	unanswered atomic.Int32
}

func (t *connectionTrace) hooks() *httptrace.ClientTrace {
	return &httptrace.ClientTrace{
		GetConn: func(string) { t.sought.Store(true) },
		GotConn: func(httptrace.GotConnInfo) { t.got.Store(true) },
	}
}

var errNoReply = errors.New("the connection failed before the reply")

// forbidReplay stops net/http from resending a request by itself. It never does that to a request
// whose body it cannot rewind, so only those without one need help.
func (t *connectionTrace) forbidReplay(request *http.Request, hooks *httptrace.ClientTrace, cancel func(cause error)) {
	switch {
	case request.Body != nil:
	case request.Method == http.MethodGet, request.Method == http.MethodHead, request.Method == http.MethodOptions,
		request.Method == http.MethodTrace, request.Header["Idempotency-Key"] != nil,
		request.Header["X-Idempotency-Key"] != nil:
		// net/http takes these for idempotent, and resends them when a reused connection breaks.
		// An empty body prevents that.
		request.Body = io.NopCloser(strings.NewReader(""))
	default:
		// HTTP/2 resends any method after a PROTOCOL_ERROR. A body would make HTTP/1.1 send this request
		// in chunks, which some servers refuse, so it is cancelled on its way to a second stream.
		hooks.WroteHeaders = func() { t.unanswered.Add(1) }
		hooks.GotFirstResponseByte = func() { t.unanswered.Add(-1) } // a user's transport may first fetch a token
		hooks.GotConn = func(httptrace.GotConnInfo) {
			t.got.Store(true)
			if t.unanswered.Load() > 0 {
				cancel(errNoReply)
			}
		}
	}
}

// neverConnected needs positive evidence, since a user's transport may not call the hooks at all.
func (t *connectionTrace) neverConnected(err error) bool {
	network, _ := errors.AsType[*net.OpError](err)
	_, unsent := errors.AsType[unsentError](err)
	return !t.got.Load() && (t.sought.Load() || unsent || network != nil && network.Op == "dial")
}

// unprocessed recognises the two ways in which HTTP/2 guarantees that a request was not processed.
// Load balancers use them routinely. net/http reports them only as text.
func unprocessed(err error) bool {
	text := err.Error()
	return strings.HasPrefix(text, "http2: Transport: cannot retry err") &&
		(strings.Contains(text, "; REFUSED_STREAM") || strings.Contains(text, "graceful shutdown GOAWAY"))
}

// MarkUnsent is for a RoundTripper that fails before it sends, as when it cannot get a credential.
// Such a fault is not retried, and leaves no outcome unknown.
func MarkUnsent(err error) error { return unsentError{err} }

type unsentError struct{ error }

func (u unsentError) Unwrap() error { return u.error }
