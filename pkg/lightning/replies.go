package lightning

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"net/http"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

var errNoID = waiting.Unknown("the reply has no ID")

// acknowledged makes a call that has no result. Lightning answers those with {} or a 204, so a 200 without a body
// came from something in between, and proves nothing.
func acknowledged(opts []sdk.Option, call func(opts ...sdk.Option) error) error {
	blank := false
	inspect := option.Capture(func(status int, _ http.Header, body []byte) {
		blank = status == http.StatusOK && len(bytes.TrimSpace(body)) == 0
	})
	if err := call(option.With(opts, sdk.Option(inspect))...); err != nil || !blank {
		return err
	}
	return waiting.Unknown("the reply is empty")
}

// first returns the first item that matches.
func first[T any](items iter.Seq2[T, error], matches func(*T) bool) (_ *T, found bool, _ error) {
	for item, err := range items {
		if err != nil {
			return nil, false, err
		}
		if matches(&item) {
			return &item, true, nil
		}
	}
	return nil, false, nil
}

// optional drops a refusal of a lookup that a workflow can do without. A credential may be too narrow for it.
func optional(err error) error {
	if transport.IsTransient(err) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

// refusesState reports whether a request may have been refused because the state had changed.
func refusesState(err error) bool {
	return errors.Is(err, sdk.ErrConflict) || errors.Is(err, sdk.ErrInvalid)
}
