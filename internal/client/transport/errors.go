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
func IsTransient(err error) bool { return errors.Is(err, errTransient) }

// MarkTransient wraps err so that [IsTransient] is true.
func MarkTransient(err error) error { return markedError{err, errTransient} }

// IsGone reports whether the platform itself said that an object does not exist.
// Unlike a match with [sdk.ErrNotFound], it is false for a 404 that a gateway may have sent.
func IsGone(err error) bool { return errors.Is(err, sdk.ErrNotFound) && !IsForeign(err) }

// IsForeign reports whether err is a "not found" that is not known to come from the platform.
func IsForeign(err error) bool { return errors.Is(err, errForeign) }

// IsUnexplained reports whether err is a 500 that is not known to be an outage, so that it may never go away.
func IsUnexplained(err error) bool { return errors.Is(err, errUnexplained) }

var (
	errTransient   = errors.New("transient")
	errForeign     = errors.New("foreign")
	errUnexplained = errors.New("unexplained")
)

// markedError makes its cause, which may be nil, match a mark without changing its text.
type markedError struct{ cause, mark error }

func (m markedError) Error() string {
	if m.cause == nil {
		return ""
	}
	return m.cause.Error()
}

func (m markedError) Is(target error) bool { return target == m.mark }

func (m markedError) Unwrap() error { return m.cause }
