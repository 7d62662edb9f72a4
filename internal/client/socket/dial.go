// Package socket opens WebSockets through the transport, so that they get its credentials, retries and errors.
package socket

import (
	"context"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"

	"github.com/coder/websocket"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Open makes a call that upgrades to a WebSocket. A Call.URL may have the scheme ws or wss.
// ctx covers the handshake only.
func Open(ctx context.Context, c *transport.Client, call transport.Call, opts []sdk.Option) (*Conn, error) {
	if strings.HasPrefix(call.URL, "ws://") || strings.HasPrefix(call.URL, "wss://") {
		call.URL = "http" + call.URL[len("ws"):]
	}
	h := &handshake{client: c, call: call, opts: opts}
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: h}}
	// The library only makes and checks the handshake's headers. This address is never dialled.
	//nolint:bodyclose // the library owns the body
	ws, _, err := websocket.Dial(ctx, "ws://handshake.invalid", options)
	switch {
	case h.err != nil:
		return nil, h.err
	case h.body == nil:
		return nil, &sdk.Error{Operation: call.Operation, Err: err}
	case err != nil:
		defer h.body.Close()
		return nil, h.body.Unreadable(err)
	}
	ws.SetReadLimit(h.request.Settings.MaxResponseSize)
	return &Conn{ws: ws, body: h.body, silence: h.request.Settings.Timeout}, nil
}

// handshake is the RoundTripper through which the library's request becomes the transport's.
type handshake struct {
	client *transport.Client
	call   transport.Call
	opts   []sdk.Option

	request *transport.Request
	body    *transport.Body
	err     error
}

func (h *handshake) RoundTrip(upgrade *http.Request) (*http.Response, error) {
	header := upgrade.Header.Clone()
	maps.Copy(header, h.call.Header)
	h.call.Header = header
	var connection atomic.Pointer[net.Conn]
	ctx := httptrace.WithClientTrace(upgrade.Context(), &httptrace.ClientTrace{
		GotConn: func(info httptrace.GotConnInfo) { connection.Store(&info.Conn) },
	})
	h.request, h.err = h.client.Prepare(h.call, h.opts)
	if h.err != nil {
		return nil, h.err
	}
	h.body, h.err = h.request.Upgrade(ctx)
	if h.err != nil {
		return nil, h.err
	}
	response := *h.body.Response
	// A user's transport that wraps the body to count or log it hides its Write method.
	if _, writable := response.Body.(io.Writer); !writable && connection.Load() != nil {
		response.Body = duplex{response.Body, *connection.Load()}
	}
	return &response, nil
}

type duplex struct {
	io.ReadCloser
	io.Writer
}
