// Package option holds the settings behind the opaque sdk.Option.
//
// A platform package makes an option of its own by converting one from here:
//
//	func WithCluster(name string) sdk.Option { return sdk.Option(option.Value(cluster(name))) }
package option

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"time"

	"golang.org/x/time/rate"
)

// Option changes [Settings], or says why it cannot.
type Option struct {
	apply func(*Settings) error
}

// opaque is Option or sdk.Option, which this package cannot import.
type opaque interface {
	~struct{ apply func(*Settings) error }
}

// TokenFunc returns the credential for one request. After a 401 it is called once more,
// with the token that was rejected, and the request is sent again if the answer differs.
type TokenFunc func(ctx context.Context, rejected string) (string, error)

// Field sets a header or query parameter. Without values, it removes one.
type Field struct {
	Name   string
	Values []string
}

// Progress is sdk.Progress, which this package cannot import.
type Progress struct {
	Subject, State, Message string
	Done, Total             int64
}

// Settings is the outcome of a list of options. A zero field was not set.
type Settings struct {
	BaseURL       *url.URL
	Token         TokenFunc
	HTTPClient    *http.Client
	WrapTransport []func(http.RoundTripper) http.RoundTripper
	Header        []Field
	Query         []Field
	Body          any
	// Application is the caller's own product in the User-Agent, such as "reaper/1.2".
	Application     string
	Attempts        int
	Timeout         time.Duration
	Limiter         *rate.Limiter
	MaxResponseSize int64
	Logger          *slog.Logger
	PollInterval    time.Duration
	Progress        func(Progress)
	StopOnCancel    bool
	// Capture gets each final reply. The body is valid only during the call.
	Capture func(status int, header http.Header, body []byte)

	// These have no public option; see the functions of the same names.
	OnHeader       func(status int, header http.Header)
	RetryDelay     time.Duration
	Repeatable     bool
	Heartbeats     bool
	FirstEvent     time.Duration
	CleanupTimeout time.Duration

	values []any
}

// New makes an option that can refuse its input.
func New(apply func(*Settings) error) Option {
	return Option{apply}
}

// Set makes an option that cannot fail.
func Set(apply func(*Settings)) Option {
	return New(func(s *Settings) error {
		apply(s)
		return nil
	})
}

// Join makes one option of several.
func Join[O opaque](opts ...O) O {
	return O(New(func(s *Settings) error { return Apply(s, opts) }))
}

// With returns opts followed by more, and leaves opts as it was.
func With[O opaque](opts []O, more ...O) []O { return slices.Concat(opts, more) }

// Named prefixes the option's error with where its value came from, such as an environment variable.
func Named[O opaque](source string, opt O) O {
	return O(New(func(s *Settings) error {
		if err := Apply(s, []O{opt}); err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
		return nil
	}))
}

// Apply applies opts in order. Settings that s was copied from are left as they were.
func Apply[O opaque](s *Settings, opts []O) error {
	s.Header, s.Query, s.values = slices.Clip(s.Header), slices.Clip(s.Query), slices.Clip(s.values)
	for _, opt := range opts {
		if apply := Option(opt).apply; apply != nil {
			if err := apply(s); err != nil {
				return err
			}
		}
	}
	return nil
}

// Resolve returns what opts alone set, so that a NewClient can tell what is left to the environment.
func Resolve[O opaque](opts []O) (*Settings, error) {
	settings := new(Settings)
	return settings, Apply(settings, opts)
}

// Value stores a platform's own setting under its type, which should be unexported.
func Value[T any](value T) Option {
	return Set(func(s *Settings) { s.values = append(s.values, value) })
}

// Lookup returns the last [Value] of type T.
func Lookup[T any](s *Settings) (zero T, found bool) {
	for _, stored := range slices.Backward(s.values) {
		if value, ok := stored.(T); ok {
			return value, true
		}
	}
	return zero, false
}
