package sdk

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
)

// The sentinels say what went wrong in the same way on every platform, whatever status it used.
// Test for them with [errors.Is]; one error can match several.
var (
	// ErrNotFound means that the object or route does not exist.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that the object exists already, or has changed since it was read.
	ErrConflict = errors.New("conflict")
	// ErrUnauthorized means that the credentials are missing, wrong or expired.
	ErrUnauthorized = errors.New("unauthorized")
	// ErrForbidden means that the credentials do not allow the call.
	ErrForbidden = errors.New("forbidden")
	// ErrRateLimited means that the server kept asking for fewer requests.
	ErrRateLimited = errors.New("rate limited")
	// ErrInvalid means that the client or the server refused an argument or a setting.
	ErrInvalid = errors.New("invalid input")
	// ErrExpired means that the server no longer has the data to continue a list or stream.
	ErrExpired = errors.New("expired")
	// ErrTooLarge means that a request or reply exceeded a size limit.
	ErrTooLarge = errors.New("too large")
	// ErrFailed means that the awaited job, machine or rollout ended badly.
	ErrFailed = errors.New("failed")
	// ErrOutcomeUnknown means that a change may or may not have been made, because its reply was lost.
	// Check whether it was before you send it again.
	ErrOutcomeUnknown = errors.New("outcome unknown")
)

// Error describes a failed call. Its text holds no credential, secret field or signed URL.
type Error struct {
	// Operation names the call, such as "Jobs.Get".
	Operation string
	// StatusCode is the HTTP status, or 0 if no reply came.
	StatusCode int
	// Code is the platform's own name for the failure, if it gave one.
	Code string
	// Message is the platform's explanation, if it gave one.
	Message string
	// RequestID identifies the request to the platform's operators, if it gave one.
	RequestID string
	// Header holds the reply's headers.
	Header http.Header
	// Body is the reply's first 128 KiB. Unlike Message, it may hold secrets.
	Body []byte
	// Err is the cause: it matches the sentinels that apply, and any context or network error.
	Err error

	_ struct{}
}

// Error returns text such as "Jobs.Get: not found: HTTP 404: job not found".
func (e *Error) Error() string {
	var parts []string
	add := func(part string) {
		if part != "" {
			parts = append(parts, part)
		}
	}
	add(e.Operation)
	if e.Err != nil {
		add(e.Err.Error())
	}
	if e.StatusCode != 0 {
		add(strings.TrimSpace("HTTP " + strconv.Itoa(e.StatusCode) + " " + e.Code))
	}
	add(e.Message)
	text := strings.Join(parts, ": ")
	if e.RequestID != "" {
		text += " (request " + e.RequestID + ")"
	}
	return text
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }
