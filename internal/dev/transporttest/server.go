// Package transporttest starts a loopback server with a client for it, for tests of the shared runtime.
package transporttest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Token is what the client sends.
const Token = "token-of-the-test"

// Server counts the requests that reach its handlers.
type Server struct {
	*httptest.Server
	requests atomic.Int64
}

// Serve answers the first request with the first handler, and so on; the last handler takes the rest.
func Serve(t testing.TB, handlers ...http.HandlerFunc) *Server {
	s := new(Server)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handlers[min(int(s.requests.Add(1)), len(handlers))-1](w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

// Requests returns how many requests have arrived.
func (s *Server) Requests() int { return int(s.requests.Load()) }

// Connect returns a client that retries and polls without noticeable pauses.
func (s *Server) Connect(t testing.TB, platform transport.Platform, opts ...sdk.Option) *transport.Client {
	t.Helper()
	client, err := transport.New(platform, append([]sdk.Option{
		sdk.WithBaseURL(s.URL), sdk.WithToken(Token), sdk.WithHTTPClient(s.Client()),
		sdk.Option(option.RetryDelay(time.Microsecond)), sdk.WithPollInterval(time.Microsecond),
	}, opts...))
	require.NoError(t, err)
	return client
}

// Reply answers with a status, a body, and headers given as name and value in turn.
func Reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// Drop closes the connection without a reply.
func Drop(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	panic(http.ErrAbortHandler)
}

// Begin sends a 200 and the start of a body, and leaves the rest to next.
func Begin(body string, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, body)
		_ = http.NewResponseController(w).Flush()
		next(w, r)
	}
}

// Stall sends nothing more until the client gives up.
func Stall(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

// Endless repeats text until the client gives up.
func Endless(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for {
			if _, err := io.WriteString(w, text); err != nil {
				return
			}
		}
	}
}

// RoundTripper makes a function an [http.RoundTripper].
type RoundTripper func(*http.Request) (*http.Response, error)

// RoundTrip calls f.
func (f RoundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }
