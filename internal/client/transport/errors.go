package transport

import (
	"errors"
	"fmt"

	"github.com/computekit/computekit/pkg/sdk"
)

// Invalid returns an error that matches [sdk.ErrInvalid].
func Invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %w", sdk.ErrInvalid, fmt.Errorf(format, args...))
}

// IsTransient reports whether err may go away by itself, so that a waiter or stream should retry.
func IsTransient(err error) bool {
	_, transient := errors.AsType[transientError](err)
	return transient
}

// MarkTransient wraps err so that [IsTransient] is true.
func MarkTransient(err error) error { return transientError{err} }

type transientError struct{ cause error }

func (t transientError) Error() string {
	if t.cause == nil {
		return ""
	}
	return t.cause.Error()
}

func (t transientError) Unwrap() error { return t.cause }
