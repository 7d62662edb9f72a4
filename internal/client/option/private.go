package option

import (
	"net/http"
	"time"
)

// PodUID is a [Value] that keeps a Trainer log to one pod. The log ends with the present run of its container, even if
// the job is only suspended. If the step has lost that pod, the error is sdk.ErrExpired.
type PodUID string

// Token sets a credential that can be renewed.
func Token(token TokenFunc) Option {
	return Set(func(s *Settings) { s.Token = token })
}

// OnHeader adds an observer of each final reply. Unlike sdk.WithResponse it copies no body,
// and an iterator may call it from the goroutine that fetches ahead.
func OnHeader(observe func(status int, header http.Header)) Option {
	return Set(func(s *Settings) {
		earlier := s.OnHeader
		s.OnHeader = func(status int, header http.Header) {
			if earlier != nil {
				earlier(status, header)
			}
			observe(status, header)
		}
	})
}

// Capture adds an observer of each final reply with its body, which is valid only during the call.
func Capture(observe func(status int, header http.Header, body []byte)) Option {
	return Set(func(s *Settings) {
		earlier := s.Capture
		s.Capture = func(status int, header http.Header, body []byte) {
			if earlier != nil {
				earlier(status, header, body)
			}
			observe(status, header, body)
		}
	})
}

// RetryDelay sets the first pause before a retry or a reconnection.
func RetryDelay(delay time.Duration) Option {
	return Set(func(s *Settings) { s.RetryDelay = delay })
}

// Repeatable treats an unsafe operation as idempotent, for a call that carries an idempotency token.
func Repeatable() Option {
	return Set(func(s *Settings) { s.Repeatable = true })
}

// Heartbeats makes a stream yield its empty events, as zero values.
func Heartbeats() Option {
	return Set(func(s *Settings) { s.Heartbeats = true })
}

// FirstEvent limits the silence before a stream's first byte. Exceeding it gives transport.ErrSilent.
func FirstEvent(within time.Duration) Option {
	return Set(func(s *Settings) { s.FirstEvent = within })
}

// CleanupTimeout replaces the time that a workflow allows for settling a creation, and for undoing one.
func CleanupTimeout(timeout time.Duration) Option {
	return Set(func(s *Settings) { s.CleanupTimeout = timeout })
}
