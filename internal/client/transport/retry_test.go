package transport_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

// via returns the option that sends requests to roundTrip.
func via(roundTrip tt.RoundTripper) sdk.Option {
	return sdk.WithHTTPClient(&http.Client{Transport: roundTrip})
}

func send(t *testing.T, c *transport.Client, call transport.Call, opts ...sdk.Option) error {
	return c.Send(t.Context(), call, opts)
}

// inMemory serves a client without a socket, so that a test can run on synctest's clock.
func inMemory(t *testing.T, handler http.HandlerFunc, opts ...sdk.Option) *transport.Client {
	record := via(func(r *http.Request) (*http.Response, error) {
		recorder := httptest.NewRecorder()
		handler(recorder, r)
		return recorder.Result(), r.Context().Err()
	})
	client, err := transport.New(plain, option.With(opts, sdk.WithBaseURL("http://127.0.0.1"), record))
	require.NoError(t, err)
	return client
}

func TestRepeatableCallsAreRetriedWithTheSameBytes(t *testing.T) {
	upload := update
	upload.Body = strings.NewReader(`{"name":"a"}`)
	for _, call := range []transport.Call{update, upload} {
		checking := func(next http.HandlerFunc) http.HandlerFunc {
			return func(w http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				assert.Equal(t, `{"name":"a"}`, string(body))
				next(w, r)
			}
		}
		server := tt.Serve(t, checking(tt.Reply(503, "")), checking(tt.Drop),
			checking(tt.Begin(`{"token":"stale","na`, tt.Drop)), checking(found))
		got, err := transport.Object[thing](t.Context(), server.Connect(t, plain), call, nil)
		require.NoError(t, err)
		assert.Equal(t, &thing{Name: "a"}, got)
		assert.Equal(t, 4, server.Requests())
	}
}

func TestPlatformDecidesWhatIsTransient(t *testing.T) {
	server := tt.Serve(t, tt.Reply(500, "bad job"))
	client := server.Connect(t, transport.Platform{Explain: func(_ *transport.Reply, fault *transport.Fault) {
		fault.Kind, fault.Transient = sdk.ErrInvalid, false
	}})
	for _, call := range []transport.Call{read, create} {
		err := send(t, client, call)
		require.ErrorIs(t, err, sdk.ErrInvalid)
		require.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
	}
	assert.Equal(t, 2, server.Requests())
}

func TestPauses(t *testing.T) {
	backoff := [2]time.Duration{175 * time.Millisecond, 326 * time.Millisecond}
	for retryAfter, want := range map[string][2]time.Duration{
		"":                              backoff,
		"soon":                          backoff,
		"-5":                            backoff,
		"NaN":                           backoff,
		"7":                             {7 * time.Second, 7 * time.Second},
		"1.5":                           {1500 * time.Millisecond, 1500 * time.Millisecond},
		"Sat, 01 Jan 2000 00:00:09 GMT": {9 * time.Second, 9 * time.Second},
		"99999999999999999999999":       {30 * time.Second, 30 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			err := send(t, inMemory(t, tt.Reply(429, "", "Retry-After", retryAfter), sdk.WithAttempts(2)), read)
			require.ErrorIs(t, err, sdk.ErrRateLimited)
			assert.WithinRange(t, time.Now(), began.Add(want[0]), began.Add(want[1]), retryAfter)
		})
	}
}

func TestPausePastTheTimeoutIsSkipped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		err := send(t, inMemory(t, tt.Reply(429, "", "Retry-After", "20"), sdk.WithTimeout(time.Second)), read)
		require.ErrorIs(t, err, sdk.ErrRateLimited)
		assert.Zero(t, time.Since(began))
	})
}

func TestRateLimitHoldsInEveryPeriod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sent []time.Time
		client := inMemory(t, func(http.ResponseWriter, *http.Request) { sent = append(sent, time.Now()) },
			sdk.WithRateLimit(50, time.Minute), sdk.WithTimeout(time.Millisecond))
		for range 200 {
			require.NoError(t, send(t, client, read))
		}
		for i := 50; i < len(sent); i++ {
			assert.Greater(t, sent[i].Sub(sent[i-50]), time.Minute-time.Millisecond)
		}
	})
}

func TestUnsafeCallReachesTheServerOnce(t *testing.T) {
	keyed := transport.Call{Operation: "Things.Kick", Method: "POST", Path: "/kick"}
	for name, fault := range map[string]http.HandlerFunc{
		"dropped": tt.Drop, "cut": tt.Begin(`{"na`, tt.Drop), "502": tt.Reply(502, ""), "500": tt.Reply(500, ""),
		"garbled": tt.Reply(200, "{"), "see other": tt.Reply(303, "", "Location", "/things"),
	} {
		for _, call := range []transport.Call{create, reboot, keyed} {
			// The first call leaves a connection to reuse, which is when net/http resends by itself.
			server := tt.Serve(t, found, fault, found)
			client := server.Connect(t, plain, sdk.WithHeader("Idempotency-Key", "k"))
			require.NoError(t, send(t, client, read))

			_, err := transport.Object[thing](t.Context(), client, call, nil)
			require.ErrorIs(t, err, sdk.ErrOutcomeUnknown, name)
			assert.False(t, transport.IsTransient(err), name)
			assert.Equal(t, 2, server.Requests(), "%s: %s", call.Operation, name)
		}
	}
}

func TestUnsafeGetCarriesNoBody(t *testing.T) {
	client := tt.Serve(t, func(_ http.ResponseWriter, r *http.Request) {
		assert.Empty(t, r.TransferEncoding)
		assert.Zero(t, r.ContentLength)
	}).Connect(t, plain)
	require.NoError(t, send(t, client, reboot))
}

func TestUnsafeCallIsRetriedWhenTheServerDidNothing(t *testing.T) {
	server := tt.Serve(t, tt.Reply(429, ""), found)
	var dials atomic.Int32
	dialer := &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		if dials.Add(1) != 2 {
			return nil, errors.New("no route")
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}}
	client := server.Connect(t, plain, sdk.WithHTTPClient(&http.Client{Transport: dialer}))
	require.NoError(t, send(t, client, create))
	assert.Equal(t, 2, server.Requests())

	dialer.CloseIdleConnections()
	err := send(t, client, create)
	require.ErrorContains(t, err, "no route")
	require.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
}

func TestOpaqueTransportProvesNothing(t *testing.T) {
	calls := 0
	client := tt.Serve(t, found).Connect(t, plain, via(func(*http.Request) (*http.Response, error) {
		calls++
		return nil, io.ErrUnexpectedEOF
	}))
	err := send(t, client, create)
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
	assert.Equal(t, 1, calls)
}

func TestCancelledUnsafeCall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	client := tt.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		cancel()
		tt.Stall(w, r)
	}).Connect(t, plain)
	err := client.Send(ctx, create, nil)
	require.ErrorIs(t, err, context.Canceled)
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)

	err = client.Send(ctx, create, nil)
	require.ErrorIs(t, err, context.Canceled)
	require.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
}

func TestConflictAfterALostReplyMayBeOurOwn(t *testing.T) {
	err := send(t, tt.Serve(t, tt.Drop, tt.Reply(409, "")).Connect(t, plain), create, sdk.Option(option.Repeatable()))
	require.ErrorIs(t, err, sdk.ErrConflict)
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
}

func TestReaderThatCannotRewindIsSentOnce(t *testing.T) {
	server := tt.Serve(t, tt.Reply(503, ""), found)
	call := update
	call.Body = io.MultiReader(strings.NewReader("data"))
	require.Error(t, send(t, server.Connect(t, plain), call))
	assert.Equal(t, 1, server.Requests())
}

func TestRetryBudgetSparesAServerThatIsDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		requests, failUntil := 0, 1<<30
		client := inMemory(t, func(w http.ResponseWriter, _ *http.Request) {
			requests++
			if requests <= failUntil {
				w.WriteHeader(http.StatusServiceUnavailable)
			}
		})
		for range 100 {
			require.Error(t, send(t, client, read))
		}
		assert.Less(t, requests, 150)

		failUntil = 0
		for range 5 {
			require.NoError(t, send(t, client, read))
		}
		failUntil = requests + 3
		require.NoError(t, send(t, client, read), "successes earn retries back")
	})
}

func TestRejectedTokenIsRenewedOnce(t *testing.T) {
	server := tt.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer new" {
			w.WriteHeader(http.StatusUnauthorized)
		}
	})
	renewing := sdk.Option(option.Token(func(_ context.Context, rejected string) (string, error) {
		return map[string]string{"": "old", "old": "new\n"}[rejected], nil
	}))
	require.NoError(t, send(t, server.Connect(t, plain, renewing, sdk.WithAttempts(1)), create))
	assert.Equal(t, 2, server.Requests())

	require.ErrorIs(t, send(t, server.Connect(t, plain), create), sdk.ErrUnauthorized)
	assert.Equal(t, 3, server.Requests(), "an unchanged token is not sent again")

	client := server.Connect(t, transport.Platform{RenewsCredentials: true})
	require.ErrorIs(t, send(t, client, create), sdk.ErrUnauthorized)
	assert.Equal(t, 5, server.Requests())
}
