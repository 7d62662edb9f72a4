package socket_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/internal/client/socket"
	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type message struct {
	Text string `json:"text"`
}

var (
	plain transport.Platform
	exec  = transport.Call{Operation: "Tasks.Exec", Safety: transport.Read, Method: "GET", Path: "/exec"}
)

func accepting(talk func(context.Context, *websocket.Conn)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+tt.Token {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			talk(r.Context(), conn)
			_ = conn.CloseNow()
		}
	}
}

func echoOnce(ctx context.Context, conn *websocket.Conn) {
	kind, data, _ := conn.Read(ctx)
	_ = conn.Write(ctx, kind, data)
	_ = conn.Close(websocket.StatusNormalClosure, "")
}

// readOnlyBodies hides the Write method of an upgraded body, as a logging transport does.
type readOnlyBodies struct{ next http.RoundTripper }

func (r readOnlyBodies) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.next.RoundTrip(request)
	if err == nil {
		response.Body = struct{ io.ReadCloser }{response.Body}
	}
	return response, err
}

func TestConversation(t *testing.T) {
	server := tt.Serve(t, accepting(echoOnce))
	for _, client := range []*http.Client{
		server.Client(), {Transport: readOnlyBodies{server.Client().Transport}, Timeout: time.Hour},
	} {
		dialing, cancel := context.WithCancel(t.Context())
		conn, err := socket.Dial[message, message](dialing, server.Connect(t, plain, sdk.WithHTTPClient(client)), exec, nil)
		cancel()
		require.NoError(t, err)
		require.NoError(t, conn.Send(t.Context(), &message{"hi"}))
		got, err := conn.Receive(t.Context())
		require.NoError(t, err)
		assert.Equal(t, "hi", got.Text)
		_, err = conn.Receive(t.Context())
		assert.Equal(t, io.EOF, err)
		require.NoError(t, conn.Close())
	}
}

func open(t *testing.T, handler http.HandlerFunc, opts ...sdk.Option) (*socket.Conn, error) {
	return socket.Open(t.Context(), tt.Serve(t, handler).Connect(t, plain), exec, opts)
}

func TestRefusedHandshake(t *testing.T) {
	_, err := open(t, accepting(echoOnce), sdk.WithToken("wrong"))
	require.ErrorIs(t, err, sdk.ErrForbidden)

	_, err = open(t, tt.Reply(200, ""))
	require.ErrorContains(t, err, "101")
}

func TestAbnormalEnds(t *testing.T) {
	for want, talk := range map[string]func(context.Context, *websocket.Conn){
		"close 1011: unknown task": func(_ context.Context, conn *websocket.Conn) {
			_ = conn.Close(websocket.StatusInternalError, "unknown task")
		},
		"unexpected EOF": func(context.Context, *websocket.Conn) {},
		"too large": func(ctx context.Context, conn *websocket.Conn) {
			_ = conn.Write(ctx, websocket.MessageText, []byte(strings.Repeat("x", 200)))
			_, _, _ = conn.Read(ctx)
		},
	} {
		conn, err := open(t, accepting(talk), sdk.WithMaxResponseSize(100))
		require.NoError(t, err)
		_, err = conn.Read(t.Context())
		require.ErrorContains(t, err, want)
		require.NotErrorIs(t, err, io.EOF)
		require.NoError(t, conn.Close())
	}
}

func TestDeadServerTimesOut(t *testing.T) {
	silent := accepting(func(context.Context, *websocket.Conn) { <-t.Context().Done() })
	conn, err := open(t, silent, sdk.WithTimeout(time.Second))
	require.NoError(t, err)
	_, err = conn.Read(t.Context())
	require.ErrorIs(t, err, transport.ErrSilent)
	assert.True(t, transport.IsTransient(err))
	require.NoError(t, conn.Close())
}
