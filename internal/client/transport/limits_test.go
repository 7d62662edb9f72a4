package transport_test

import (
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestOversizedRepliesAreRefused(t *testing.T) {
	bomb := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		zipper := gzip.NewWriter(w)
		_, _ = zipper.Write(make([]byte, 2<<20))
		_ = zipper.Close()
	}
	for name, handler := range map[string]http.HandlerFunc{
		"endless":   tt.Endless(strings.Repeat(" ", 4096)),
		"bomb":      bomb,
		"announced": tt.Reply(200, "", "Content-Length", "99999999999"),
		"deep":      tt.Reply(200, strings.Repeat("[", 20000)),
	} {
		server := tt.Serve(t, handler)
		_, err := transport.Value[any](t.Context(), server.Connect(t, plain, sdk.WithMaxResponseSize(1<<20)), read, nil)
		require.ErrorIs(t, err, sdk.ErrTooLarge, name)
		assert.Equal(t, 1, server.Requests(), name)
	}
}

func TestErrorBodyIsBounded(t *testing.T) {
	client := tt.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		tt.Endless(strings.Repeat("x", 4096))(w, r)
	}).Connect(t, plain)
	var refusal *sdk.Error
	require.ErrorAs(t, send(t, client, read), &refusal)
	assert.Len(t, refusal.Body, 128<<10)
}

func TestCallsHaveADefaultTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		client := inMemory(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		err := send(t, client, read)
		require.ErrorIs(t, err, context.DeadlineExceeded)
		require.EqualError(t, err, "Things.Get: timed out after 1m0s")
		assert.True(t, transport.IsTransient(err))

		client.Platform().Hold = func(string, url.Values) time.Duration { return 5 * time.Minute }
		require.ErrorIs(t, send(t, client, read), context.DeadlineExceeded)
		assert.Equal(t, 7*time.Minute, time.Since(began))
	})
}

func TestStreamsTimeOutOnSilenceOnly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		trickle := tt.RoundTripper(func(r *http.Request) (*http.Response, error) {
			out, in := io.Pipe()
			go func() {
				for range 5 {
					time.Sleep(50 * time.Second)
					_, _ = in.Write([]byte("x"))
				}
				<-r.Context().Done()
				in.CloseWithError(r.Context().Err())
			}()
			return &http.Response{StatusCode: http.StatusOK, Body: out}, nil
		})
		opts := []sdk.Option{sdk.WithHTTPClient(&http.Client{Transport: trickle, Timeout: time.Second})}
		body, err := inMemory(t, nil).Open(t.Context(), read, opts)
		require.NoError(t, err)
		defer body.Close()
		time.Sleep(time.Hour) // a slow reader is not a silent server

		got, err := io.ReadAll(body)
		assert.Equal(t, "xxxxx", string(got))
		require.ErrorIs(t, err, transport.ErrSilent)
	})
}

type countedBody struct {
	io.ReadCloser
	open *atomic.Int32
}

func (b countedBody) Close() error {
	b.open.Add(-1)
	return b.ReadCloser.Close()
}

func TestEveryBodyIsClosed(t *testing.T) {
	server := tt.Serve(t, tt.Reply(307, "", "Location", "/x"), tt.Reply(503, "busy"),
		tt.Begin("{", tt.Drop), tt.Reply(200, "[]"), tt.Begin("{", tt.Stall))
	var open atomic.Int32
	client := server.Connect(t, plain, via(func(r *http.Request) (*http.Response, error) {
		assert.Equal(t, "Things.Get", sdk.Operation(r.Context()))
		response, err := server.Client().Transport.RoundTrip(r)
		if err == nil {
			open.Add(1)
			response.Body = countedBody{response.Body, &open}
		}
		return response, err
	}))
	_, err := transport.Object[thing](t.Context(), client, read, nil)
	require.ErrorContains(t, err, "got an array")
	require.ErrorIs(t, send(t, client, read, sdk.WithTimeout(20*time.Millisecond)), context.DeadlineExceeded)

	body, err := client.Open(t.Context(), read, nil)
	require.NoError(t, err)
	require.NoError(t, body.Close())
	assert.Zero(t, open.Load())
}
