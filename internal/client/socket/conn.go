package socket

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Conn is an open WebSocket. One goroutine may write while another reads.
type Conn struct {
	ws      *websocket.Conn
	body    *transport.Body
	silence time.Duration
	writers atomic.Int32
}

// Read returns the next message, or [io.EOF] once the server has closed normally. A quiet server is
// pinged, and dropped if it does not answer within the timeout. If the server closes with another
// code, the [sdk.Error] has that code and its reason.
func (c *Conn) Read(ctx context.Context) ([]byte, error) {
	reading, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	pinger := time.AfterFunc(c.silence/2, func() { c.keepPinging(reading, cancel) })
	defer pinger.Stop()

	_, message, err := c.ws.Read(reading)
	if err != nil {
		return nil, c.describe(reading, err)
	}
	return message, nil
}

func (c *Conn) keepPinging(reading context.Context, abort context.CancelCauseFunc) {
	for {
		// A ping behind a blocked write would time out although the server is only busy.
		if c.writers.Load() == 0 {
			// Not tied to reading, since the library closes the socket if a write's context ends.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(reading), c.silence/2)
			err := c.ws.Ping(ctx)
			cancel()
			if errors.Is(err, context.DeadlineExceeded) {
				abort(transport.ErrSilent)
				return
			}
		}
		if transport.Sleep(reading, c.silence/2) != nil {
			return
		}
	}
}

// Write sends one text message.
func (c *Conn) Write(ctx context.Context, message []byte) error {
	c.writers.Add(1)
	defer c.writers.Add(-1)
	if err := c.ws.Write(ctx, websocket.MessageText, message); err != nil {
		return c.describe(ctx, err)
	}
	return nil
}

// Close drops the connection. It skips the closing handshake, which a dead server would hold up.
func (c *Conn) Close() error {
	_ = c.ws.CloseNow() // fails only if the socket is closed already
	return c.body.Close()
}

func (c *Conn) describe(ctx context.Context, err error) error {
	closed, byServer := errors.AsType[websocket.CloseError](err)
	switch {
	case byServer && (closed.Code == websocket.StatusNormalClosure || closed.Code == websocket.StatusNoStatusRcvd):
		return io.EOF
	case byServer:
		serverFault := closed.Code >= websocket.StatusInternalError && closed.Code <= websocket.StatusBadGateway
		return c.body.Refused(transport.Fault{
			Code: fmt.Sprintf("close %d", closed.Code), Message: closed.Reason,
			Transient: serverFault || closed.Code == websocket.StatusGoingAway,
		}, nil)
	case errors.Is(err, websocket.ErrMessageTooBig):
		return c.body.Unreadable(fmt.Errorf("%w: one message is longer than the response size limit", codec.ErrLimit))
	case errors.Is(context.Cause(ctx), transport.ErrSilent):
		return c.body.Broken(fmt.Errorf("%w: %w", transport.ErrSilent, context.DeadlineExceeded))
	case ctx.Err() != nil:
		return c.body.Unreadable(transport.ContextError(ctx))
	case errors.Is(err, io.EOF):
		err = io.ErrUnexpectedEOF // so that a dropped connection cannot pass for a normal end
	}
	return c.body.Broken(err)
}

// Dial opens a WebSocket whose messages are JSON.
func Dial[In, Out any](
	ctx context.Context, c *transport.Client, call transport.Call, opts []sdk.Option,
) (sdk.Socket[In, Out], error) {
	conn, err := Open(ctx, c, call, opts)
	if err != nil {
		return nil, err
	}
	return typed[In, Out]{conn}, nil
}

type typed[In, Out any] struct{ conn *Conn }

func (t typed[In, Out]) Send(ctx context.Context, message *In) error {
	data, err := codec.Marshal(message)
	if err != nil {
		return transport.Invalid("the message cannot be encoded: %w", err)
	}
	return t.conn.Write(ctx, data)
}

func (t typed[In, Out]) Receive(ctx context.Context) (*Out, error) {
	data, err := t.conn.Read(ctx)
	if err != nil {
		return nil, err
	}
	message := new(Out)
	if err := t.conn.body.DecodeEvent(data, message); err != nil {
		return nil, err
	}
	return message, nil
}

func (t typed[In, Out]) Close() error { return t.conn.Close() }
