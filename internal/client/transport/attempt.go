package transport

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"

	"github.com/computekit/computekit/internal/client/option"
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
		target = x.redirect(target, failed, hops)
		if target == nil {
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
	failed.Transient = transientTokenFault(err)
	return failed
}

func transientTokenFault(err error) bool {
	_, network := errors.AsType[*net.OpError](err)
	return IsTransient(err) || network && !permanentNetworkError(err)
}

// send makes one round trip.
func (x *exchange) send(target *url.URL) (*http.Response, *failure) {
	request := &http.Request{Method: x.call.Method, URL: target, Host: target.Host, Header: x.headerFor(target)}
	x.body.attach(x.ctx, request, x.watch)

	ctx := x.ctx
	var trace *connectionTrace
	if x.call.Safety != Read {
		trace = new(connectionTrace)
		hooks := trace.hooks()
		if x.call.Safety == Unsafe {
			trace.forbidReplay(request, hooks, x.watch.cancel)
		}
		ctx = httptrace.WithClientTrace(ctx, hooks)
	}

	client := *x.Settings.HTTPClient
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	if x.streaming {
		client.Timeout = 0
	}
	negotiated := x.negotiateEncoding(request, client.Transport)
	response, err := client.Do(request.WithContext(ctx))
	if err == nil {
		if negotiated {
			decompress(response)
		}
		return response, nil
	}
	failed := x.broken(withoutURL(err))
	failed.untouched = trace != nil && (trace.neverConnected(err) || unprocessed(withoutURL(err)))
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

// withoutURL drops net/http's wrapper, whose text holds the query.
func withoutURL(err error) error {
	if wrapper, ok := err.(*url.Error); ok { //nolint:errorlint // only the outermost layer is net/http's
		return wrapper.Err
	}
	return err
}

// permanentNetworkError reports whether err is a mistake in the setup, which no retry fixes.
func permanentNetworkError(err error) bool {
	_, certificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	_, unsent := errors.AsType[unsentError](err)
	lookup, _ := errors.AsType[*net.DNSError](err)
	network, _ := errors.AsType[*net.OpError](err)
	return certificate || notTLS || unsent || errors.Is(err, http.ErrSchemeMismatch) || errors.Is(err, sdk.ErrTooLarge) ||
		lookup != nil && lookup.IsNotFound || err.Error() == http.StatusText(http.StatusProxyAuthRequired) ||
		network != nil && network.Op == "remote error" && strings.Contains(network.Err.Error(), "certificate")
}
