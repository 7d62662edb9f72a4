package faults

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"io"
	"net/http"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
)

// resetStreams speaks just enough HTTP/2 to answer each request with RST_STREAM and an error code.
func resetStreams(conn *tls.Conn, code byte, requests *atomic.Int64) {
	const preface, headers, resetStream, settings = 24, 1, 3, 4
	_, _ = conn.Write([]byte{0, 0, 0, settings, 0, 0, 0, 0, 0})
	_, _ = io.CopyN(io.Discard, conn, preface)
	for frame := make([]byte, 9); ; {
		if _, err := io.ReadFull(conn, frame); err != nil {
			return
		}
		_, _ = io.CopyN(io.Discard, conn, int64(binary.BigEndian.Uint32(frame)>>8))
		if frame[3] == headers {
			requests.Add(1)
			_, _ = conn.Write(append(append([]byte{0, 0, 4, resetStream, 0}, frame[5:]...), 0, 0, 0, code))
		}
	}
}

func resettingServer(t *testing.T, code byte, requests *atomic.Int64) *server {
	return serve(t, http2, http.NotFound, func(config *http.Server) {
		config.TLSNextProto = map[string]func(*http.Server, *tls.Conn, http.Handler){
			"h2": func(_ *http.Server, conn *tls.Conn, _ http.Handler) { resetStreams(conn, code, requests) },
		}
	})
}

// A proxy sends PROTOCOL_ERROR when the server behind it gives a bad reply. net/http takes that as permission
// to send a request without a body again, whatever its method.
func TestUnsafeCallIsNotResentAfterAProtocolError(t *testing.T) {
	const protocolError = 1
	var requests atomic.Int64
	s := resettingServer(t, protocolError, &requests)
	eachAPI(t, func(t *testing.T, a *api) {
		client := a.connect(t, s, sdk.WithTimeout(callTimeout))
		for _, m := range a.methods {
			if m.Safety != spec.Unsafe || m.shape() == webSocket {
				continue
			}
			requests.Store(0)
			_, err := m.try(t, client)
			require.ErrorIs(t, err, sdk.ErrOutcomeUnknown, "%v", m)
			require.EqualValues(t, 1, requests.Load(), "%v", m)
		}
	})
}

func TestUnsafeCallIsRetriedAfterARefusedStream(t *testing.T) {
	const refusedStream = 7
	var requests atomic.Int64
	s := resettingServer(t, refusedStream, &requests)
	eachAPI(t, func(t *testing.T, a *api) {
		client := a.connect(t, s, sdk.WithAttempts(3))
		m := a.first(func(m *method) bool { return m.Safety == spec.Unsafe && m.TakesBody() })
		requests.Store(0)
		_, err := m.try(t, client)
		require.ErrorContains(t, err, "REFUSED_STREAM")
		require.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
		require.EqualValues(t, 3, requests.Load())
	})
}

// Such a transport makes a request of its own under the call's context, which is no resend.
func TestTransportMayFetchATokenFirst(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		m := a.first(func(m *method) bool {
			return m.Safety == spec.Unsafe && m.Body == nil && m.Method != http.MethodGet && m.shape() == document
		})
		if m == nil {
			return
		}
		s := newStub(t, a, http2)
		s.handle(m.answer(shallow).ServeHTTP)
		fetchToken := sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
			return roundTripper(func(r *http.Request) (*http.Response, error) {
				first := must(http.NewRequestWithContext(r.Context(), http.MethodGet, s.URL, nil))
				if response, err := next.RoundTrip(first); err == nil {
					_ = response.Body.Close()
				}
				return next.RoundTrip(r)
			})
		})
		_, err := m.try(t, s.client, fetchToken)
		require.NoError(t, err)
	})
}

type roundTripper = transporttest.RoundTripper

func TestUploadEndsThoughItsSourceIsBlocked(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		for _, m := range a.methods {
			if m.Body == nil || m.Body.Type.Kind != spec.Binary {
				continue
			}
			for _, over := range protocols {
				ctx, cancel := context.WithCancel(t.Context())
				client := a.connect(t, serve(t, over, func(_ http.ResponseWriter, r *http.Request) {
					_, _ = io.ReadFull(r.Body, make([]byte, 64<<10))
					cancel()
					_, _ = io.Copy(io.Discard, r.Body)
				}))
				source, feed := io.Pipe()
				go func() { _, _ = feed.Write(make([]byte, 64<<10)) }()
				hung := time.AfterFunc(callTimeout, func() { _ = feed.Close() })

				args := m.arguments(client, shallow)
				args.values[len(m.PathParams)], args.upload = reflect.ValueOf(source), false
				_, err := m.call(ctx, client, args)
				assert.True(t, hung.Stop(), "%v over %s waited for its source", m, over)
				assert.ErrorIs(t, err, context.Canceled)
				_ = feed.Close()
			}
		}
	})
}
