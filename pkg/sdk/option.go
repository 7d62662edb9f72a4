package sdk

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/computekit/computekit/internal/client/option"
)

// Option configures a client or a single call; the later one wins. A workflow passes its options
// to every request it makes. An option with a bad value makes NewClient or the call fail with
// [ErrInvalid]. The zero Option does nothing.
type Option option.Option

// WithBaseURL sets the server's address. A path prefix is kept, and a trailing slash or API version
// is optional. A user and password in the URL are sent as basic authentication.
func WithBaseURL(baseURL string) Option {
	parsed, err := option.ParseBaseURL(baseURL)
	return checked(err, func(s *option.Settings) { s.BaseURL = parsed })
}

// WithToken sets the platform's token or API key, without surrounding white space.
// With "", none is sent.
func WithToken(token string) Option {
	token, err := option.CleanToken(token)
	return checked(err, func(s *option.Settings) {
		s.Token = func(context.Context, string) (string, error) { return token, nil }
	})
}

// WithTokenSource asks source for the token before each request, so source should cache it and be
// safe for concurrent use. After a 401 it is asked again, and the request is resent once if the
// token has changed.
func WithTokenSource(source func(context.Context) (string, error)) Option {
	return checked(refuseIf(source == nil, "the token source is nil"), func(s *option.Settings) {
		s.Token = func(ctx context.Context, _ string) (string, error) { return source(ctx) }
	})
}

// WithHTTPClient sends requests through client, as for a private CA or a proxy.
// Its redirect policy is replaced by computekit's, and its Timeout does not apply to streams.
func WithHTTPClient(client *http.Client) Option {
	return checked(refuseIf(client == nil, "the HTTP client is nil"), func(s *option.Settings) { s.HTTPClient = client })
}

// WithTransportWrapper puts wrap around the transport that the client would use, as for tracing.
// Unlike [WithHTTPClient], it keeps a platform's own TLS, socket and credential settings.
// A later wrapper goes around an earlier one.
func WithTransportWrapper(wrap func(http.RoundTripper) http.RoundTripper) Option {
	return checked(refuseIf(wrap == nil, "the transport wrapper is nil"), func(s *option.Settings) {
		s.WrapTransport = append(slices.Clip(s.WrapTransport), wrap)
	})
}

// WithHeader sets a request header, or removes it when given no values.
// Like credentials, it goes only to the configured origin.
func WithHeader(name string, values ...string) Option {
	var err error
	if !option.ValidHeaderName(name) {
		err = errors.New("a header name is empty or holds a space, colon or other reserved character")
	} else if slices.ContainsFunc(values, func(v string) bool { return !option.ValidHeaderValue(v) }) {
		err = fmt.Errorf("header %s holds a line break or another control character", name)
	}
	field := option.Field{Name: http.CanonicalHeaderKey(name), Values: slices.Clip(slices.Clone(values))}
	return checked(err, func(s *option.Settings) { s.Header = append(s.Header, field) })
}

// WithApplication puts the calling program's name and version before computekit's in the User-Agent header, as in
// "reaper/1.2 computekit/v0.2.0". The version may be empty.
func WithApplication(name, version string) Option {
	product := name
	if version != "" {
		product += "/" + version
	}
	valid := option.ValidHeaderName(name) && (version == "" || option.ValidHeaderName(version))
	problem := fmt.Sprintf("the application %q has no name, or holds a space or another reserved character", product)
	return checked(refuseIf(!valid, problem), func(s *option.Settings) { s.Application = product })
}

// WithQuery sets a query parameter, or removes it when given no values.
// A method's params win over a client's WithQuery, and a call's WithQuery wins over both.
func WithQuery(name string, values ...string) Option {
	field := option.Field{Name: name, Values: slices.Clip(slices.Clone(values))}
	return checked(refuseIf(name == "", "a query parameter has no name"), func(s *option.Settings) {
		s.Query = append(s.Query, field)
	})
}

// WithBody gives a JSON body to a call whose method takes none, as when an operation has gained one.
func WithBody(body any) Option {
	return checked(nil, func(s *option.Settings) { s.Body = body })
}

// WithAttempts sets how often a request may be tried; 1 turns retries off. The default is 4.
// No value makes an unsafe operation reach the server twice.
func WithAttempts(attempts int) Option {
	return checked(positive("attempts", attempts), func(s *option.Settings) { s.Attempts = attempts })
}

// WithTimeout limits one call, retries included. For a stream, an upload or a download it limits
// silence instead, and a blocking query gets its wait on top. The default is one minute.
// To limit a whole workflow or iteration, use its context.
func WithTimeout(timeout time.Duration) Option {
	return checked(positive("the timeout", timeout), func(s *option.Settings) { s.Timeout = timeout })
}

// WithRateLimit delays requests, retries included, so that no period holds more than the given number.
// All clients and calls that are given the same Option value share the allowance.
func WithRateLimit(requests int, period time.Duration) Option {
	if err := errors.Join(positive("the rate limit", requests), positive("the rate limit's period", period)); err != nil {
		return checked(err, nil)
	}
	// A full burst plus one period's refill must still fit in the limit.
	burst := max(1, requests/10)
	limiter := rate.NewLimiter(rate.Limit(float64(requests-burst+1)/period.Seconds()), burst)
	return checked(nil, func(s *option.Settings) { s.Limiter = limiter })
}

// WithMaxResponseSize limits a reply, or one event of a stream, in bytes after decompression.
// The default is 128 MiB. Downloads are not limited.
func WithMaxResponseSize(size int64) Option {
	return checked(positive("the response size limit", size), func(s *option.Settings) { s.MaxResponseSize = size })
}

// WithLogger logs each request at the debug level, and each retry or transient error at the info level.
// Records hold no credential, query, header or body. With nil, the default, nothing is logged.
func WithLogger(logger *slog.Logger) Option {
	return checked(nil, func(s *option.Settings) { s.Logger = logger })
}

// WithPollInterval makes workflows poll at a fixed interval. By default the pause grows from half a
// second to ten seconds.
func WithPollInterval(interval time.Duration) Option {
	return checked(positive("the poll interval", interval), func(s *option.Settings) { s.PollInterval = interval })
}

// WithStopOnCancel has a workflow that runs or waits for a job stop that job if its context ends first,
// as on Ctrl-C or at a deadline. Without it the job goes on. A TrainJob is stopped by deleting it.
func WithStopOnCancel() Option {
	return checked(nil, func(s *option.Settings) { s.StopOnCancel = true })
}

// Operation names the call that a request's context belongs to, such as "Jobs.Get", so that a
// tracing transport can name its span. For any other context it returns "".
func Operation(ctx context.Context) string {
	return option.Operation(ctx)
}

// checked defers a bad value's error to the moment the option is used.
func checked(problem error, set func(*option.Settings)) Option {
	if problem == nil {
		return Option(option.Set(set))
	}
	return Option(option.New(func(*option.Settings) error { return fmt.Errorf("%w: %w", ErrInvalid, problem) }))
}

func refuseIf(bad bool, problem string) error {
	if bad {
		return errors.New(problem)
	}
	return nil
}

func positive[N ~int | ~int64](what string, value N) error {
	if value <= 0 {
		return fmt.Errorf("%s must be above zero, not %v", what, value)
	}
	return nil
}
