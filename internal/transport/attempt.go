package transport

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"

	"github.com/computekit/computekit/internal/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// attempt sends the request once, and returns the final status, or 0 if no reply came.
func (x *exchange) attempt(take accept) (int, *failure) {
	target := x.address()
	if x.trusts(target) && !x.tokenReady {
		if err := x.fetchToken(); err != nil {
			return 0, x.tokenFailure(err)
		}
	}
	x.tokenReady = false

	for hops := 0; ; hops++ {
		response, failed := x.send(target)
		if failed != nil {
			return 0, failed
		}
		status := response.StatusCode
		if status < http.StatusMultipleChoices {
			return status, take(response)
		}
		failed = x.refusal(response)
		if target = x.redirect(target, failed, hops); target == nil {
			return status, failed
		}
	}
}

func (x *exchange) fetchToken() error {
	if x.Settings.Token == nil {
		return nil
	}
	token, err := x.Settings.Token(x.ctx, x.rejectedToken)
	if err != nil {
		return err
	}
	x.token, err = option.CleanToken(token)
	return err
}

func (x *exchange) tokenFailure(err error) *failure {
	failed := &failure{cause: fmt.Errorf("getting a token: %w", err), untouched: true}
	if x.ctx.Err() != nil {
		return x.interrupted(failed)
	}
	failed.Passing = passingTokenFault(err)
	return failed
}

func passingTokenFault(err error) bool {
	_, network := errors.AsType[*net.OpError](err)
	return Passing(err) || network && !lastingNetworkFault(err)
}

// send makes one round trip.
func (x *exchange) send(target *url.URL) (*http.Response, *failure) {
	request := &http.Request{Method: x.call.Method, URL: target, Host: target.Host, Header: x.headerFor(target)}
	x.body.attach(request, x.watch)

	ctx := x.ctx
	var dialing *connectionTrace
	if x.call.Safety != Read {
		dialing = new(connectionTrace)
		ctx = httptrace.WithClientTrace(ctx, dialing.hooks())
	}
	if x.call.Safety == Unsafe {
		forbidReplay(request)
	}

	client := *x.Settings.HTTPClient
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	if x.streaming {
		client.Timeout = 0
	}
	response, err := client.Do(request.WithContext(ctx))
	if err == nil {
		return response, nil
	}
	failed := x.broken(withoutURL(err))
	failed.untouched = dialing != nil && dialing.neverConnected(err)
	failed.maybeApplied = !failed.untouched
	return nil, failed
}

// headerFor returns a fresh header, with credentials only if the target is the configured origin.
func (x *exchange) headerFor(target *url.URL) http.Header {
	if !x.trusts(target) {
		return x.ownHeader.Clone()
	}
	header := x.header.Clone()
	if user := x.Settings.BaseURL.User; user != nil {
		password, _ := user.Password()
		(&http.Request{Header: header}).SetBasicAuth(user.Username(), password)
	}
	switch authorize := x.client.platform.Authorize; {
	case x.token == "":
	case authorize != nil:
		authorize(header, x.token)
	default:
		header["Authorization"] = []string{"Bearer " + x.token}
	}
	return header
}

// forbidReplay stops net/http from resending a request when a reused connection breaks. It does that
// for requests that look harmless, unless they have a body that it cannot rewind; an empty one will do.
func forbidReplay(request *http.Request) {
	switch {
	case request.Body != nil:
	case request.Method == http.MethodGet, request.Method == http.MethodHead, request.Method == http.MethodOptions,
		request.Method == http.MethodTrace, request.Header["Idempotency-Key"] != nil, request.Header["X-Idempotency-Key"] != nil:
		request.Body = io.NopCloser(strings.NewReader(""))
	}
}

// connectionTrace gathers proof that a request never left.
type connectionTrace struct {
	sought, got atomic.Bool
}

func (t *connectionTrace) hooks() *httptrace.ClientTrace {
	return &httptrace.ClientTrace{
		GetConn: func(string) { t.sought.Store(true) },
		GotConn: func(httptrace.GotConnInfo) { t.got.Store(true) },
	}
}

// neverConnected needs positive evidence, since a user's transport may not call the hooks at all.
func (t *connectionTrace) neverConnected(err error) bool {
	network, _ := errors.AsType[*net.OpError](err)
	_, unsent := errors.AsType[unsentError](err)
	return !t.got.Load() && (t.sought.Load() || unsent || network != nil && network.Op == "dial")
}

// MarkUnsent is for a RoundTripper that fails before it sends, as when it cannot get a credential.
// Such a fault is not retried, and leaves no outcome unknown.
func MarkUnsent(err error) error { return unsentError{err} }

type unsentError struct{ error }

func (u unsentError) Unwrap() error { return u.error }

// withoutURL drops net/http's wrapper, whose text holds the query.
func withoutURL(err error) error {
	if wrapper, ok := err.(*url.Error); ok { //nolint:errorlint // only the outermost layer is net/http's
		return wrapper.Err
	}
	return err
}

// lastingNetworkFault recognises mistakes in the setup, which no retry mends.
func lastingNetworkFault(err error) bool {
	_, certificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	_, unsent := errors.AsType[unsentError](err)
	lookup, _ := errors.AsType[*net.DNSError](err)
	network, _ := errors.AsType[*net.OpError](err)
	return certificate || notTLS || unsent || errors.Is(err, http.ErrSchemeMismatch) || errors.Is(err, sdk.ErrTooLarge) ||
		lookup != nil && lookup.IsNotFound ||
		network != nil && network.Op == "remote error" && strings.Contains(network.Err.Error(), "certificate")
}
