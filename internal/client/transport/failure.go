package transport

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

const longestErrorBody = 128 << 10

// failure is how one attempt went wrong.
type failure struct {
	Fault
	cause error

	status int
	header http.Header
	body   []byte

	// untouched is set if the server provably did nothing, and maybeApplied if it may have acted
	// without our learning the result. With neither, it refused.
	untouched, maybeApplied bool
	// unknown adds sdk.ErrOutcomeUnknown.
	unknown bool
}

// refusal reads and closes a reply of status 300 or above.
func (x *exchange) refusal(response *http.Response) *failure {
	defer response.Body.Close()
	// The status is the news; a body that breaks off only shortens the message.
	body, _ := io.ReadAll(io.LimitReader(response.Body, longestErrorBody))
	status := response.StatusCode

	failed := &failure{Fault: StatusFault(status, body), status: status, header: response.Header, body: body}
	if explain := x.client.platform.Explain; explain != nil {
		explain(x.reply(response, body), &failed.Fault)
	}
	failed.untouched = status == http.StatusTooManyRequests
	failed.maybeApplied = status >= http.StatusInternalServerError &&
		status != http.StatusNotImplemented && failed.Kind == nil
	if x.ctx.Err() != nil && failed.Transient {
		return x.interrupted(failed)
	}
	return failed
}

func (x *exchange) reply(response *http.Response, body []byte) *Reply {
	return &Reply{Operation: x.call.Operation, StatusCode: response.StatusCode, Header: response.Header, Body: body}
}

// broken describes a connection that failed.
func (x *exchange) broken(err error) *failure {
	if x.ctx.Err() != nil {
		return x.interrupted(new(failure))
	}
	return &failure{cause: err, Fault: Fault{Transient: !permanentNetworkError(err)}}
}

// interrupted adds the end of the context to the failure that came before it.
// The call's own timeout is transient; the end of the caller's context is not.
func (x *exchange) interrupted(last *failure) *failure {
	failed := *last
	failed.cause = ContextError(x.caller)
	failed.Transient = failed.cause == nil
	if failed.Transient {
		failed.cause = context.Cause(x.ctx)
	}
	if last.cause != nil && !errors.Is(last.cause, failed.cause) {
		failed.cause = fmt.Errorf("%w, after: %w", failed.cause, last.cause)
	}
	return &failed
}

// unreadable describes a 2xx reply, or an event, that could not be decoded.
func unreadable(err error) *failure {
	failed := &failure{cause: fmt.Errorf("reading the reply: %w", err), maybeApplied: true}
	switch {
	case errors.Is(err, codec.ErrLimit):
		failed.Kind = sdk.ErrTooLarge
	case errors.Is(err, sdk.ErrNotFound):
		return &failure{Fault: Fault{Kind: sdk.ErrNotFound, Foreign: IsForeign(err)}}
	case errors.Is(err, codec.ErrMalformed):
		failed.Transient = true // a body that was cut short, or a proxy's page
	}
	return failed
}

// in places a failure inside a 2xx reply.
func (f *failure) in(reply *Reply) *failure {
	f.status, f.header = reply.StatusCode, reply.Header
	f.body = bytes.Clone(reply.Body[:min(len(reply.Body), longestErrorBody)])
	return f
}

// describe builds the error that a caller sees.
func (x *exchange) describe(failed *failure) *sdk.Error {
	secrets := x.secrets()
	cause := secrets.cutFromError(failed.cause)
	if failed.Kind != nil {
		cause = because(failed.Kind, cause)
	}
	if failed.Foreign {
		cause = markedError{cause, errForeign}
	}
	if failed.Unexplained {
		cause = markedError{cause, errUnexplained}
	}
	if failed.unknown {
		cause = because(sdk.ErrOutcomeUnknown, cause)
	} else if failed.Transient {
		cause = MarkTransient(cause)
	}
	return &sdk.Error{
		Operation:  x.call.Operation,
		StatusCode: failed.status,
		Code:       secrets.tidy(failed.Code),
		Message:    secrets.tidy(failed.Message),
		RequestID:  secrets.tidy(failed.header.Get(cmp.Or(x.client.platform.RequestIDHeader, "X-Request-Id"))),
		Header:     failed.header,
		Body:       failed.body,
		Err:        cause,
	}
}

func because(sentinel, cause error) error {
	if cause == nil || cause.Error() == "" {
		return sentinel
	}
	return fmt.Errorf("%w: %w", sentinel, cause)
}
