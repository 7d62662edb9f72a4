package transport

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// Open makes a call whose reply is streamed. The caller must close it.
func (c *Client) Open(ctx context.Context, call Call, opts []sdk.Option) (io.ReadCloser, error) {
	request, err := c.Prepare(call, opts)
	if err != nil {
		return nil, err
	}
	body, err := request.Open(ctx)
	if err != nil {
		return nil, err
	}
	return body, nil
}

// Open sends the request and returns once the reply has begun. The caller must close the body.
func (r *Request) Open(ctx context.Context) (*Body, error) {
	r = r.Clone()
	if r.header.Get("Accept-Encoding") == "" {
		// A compressor holds data back until it has enough.
		r.header = r.header.Clone()
		r.header.Set("Accept-Encoding", "identity")
	}
	x := r.start(ctx)
	x.streaming = true
	body := &Body{exchange: x, silence: x.timeout()}
	if first := r.Settings.FirstEvent; first > 0 {
		body.silence = first
	}
	err := x.run(func(response *http.Response) *failure {
		body.Response = response
		return nil
	})
	if err != nil {
		x.watch.release()
		return nil, err
	}
	x.watch.disarm()
	x.observe(body.Response.StatusCode, body.Response.Header, nil)
	return body, nil
}

// Upgrade is [Request.Open] for a request that switches protocols. ctx covers the handshake only.
func (r *Request) Upgrade(ctx context.Context) (*Body, error) {
	body, err := r.Open(ctx)
	if err == nil {
		x := body.exchange
		x.watch.release() // net/http has let go of an upgraded connection
		x.caller = context.WithoutCancel(ctx)
		x.ctx, x.watch = newWatchdog(x.caller)
	}
	return body, err
}

// Body is a reply that is still arriving. Its errors, apart from [io.EOF], are [*sdk.Error].
type Body struct {
	// Response gives the status and headers. After a protocol upgrade, its Body is the connection.
	Response *http.Response

	exchange *exchange
	silence  time.Duration
}

// Read fails if the server stays silent past the timeout. Time between reads does not count.
func (b *Body) Read(p []byte) (int, error) {
	x := b.exchange
	x.watch.arm(b.silence)
	n, err := b.Response.Body.Read(p)
	x.watch.disarm()
	if n > 0 {
		b.silence = x.timeout()
	}
	if err == nil || err == io.EOF {
		return n, err
	}
	return n, b.Broken(err)
}

// Close ends the request. It may be called while Read is blocked, and more than once.
func (b *Body) Close() error {
	b.exchange.watch.cancel(errClosed)
	b.exchange.watch.release()
	_ = b.Response.Body.Close() // after the cancellation, only that could be reported
	return nil
}

var errClosed = errors.New("the stream was closed")

// Broken describes a connection that failed after the reply had begun.
func (b *Body) Broken(err error) error {
	failed := b.exchange.broken(fmt.Errorf("reading the reply: %w", err))
	failed.Transient = failed.Transient && !errors.Is(failed.cause, errClosed)
	return b.lost(failed)
}

// lost describes a reply whose end never came. What an unsafe operation went on to do is then unknown.
func (b *Body) lost(failed *failure) error {
	failed.unknown = b.exchange.call.Safety == Unsafe && !errors.Is(failed.cause, errClosed)
	return b.exchange.describe(failed)
}

// Refused describes a failure that the server reported after the reply had begun.
func (b *Body) Refused(fault Fault, event []byte) error {
	return b.exchange.describe((&failure{Fault: fault}).in(b.exchange.reply(b.Response, event)))
}

// Unreadable describes an event that could not be split off or decoded.
func (b *Body) Unreadable(err error) error {
	if _, described := errors.AsType[*sdk.Error](err); described {
		return err
	}
	return b.lost(unreadable(err))
}

// DecodeEvent decodes one event of a stream into the value that into points to, or returns the
// failure that the event reports.
func (b *Body) DecodeEvent(event []byte, into any) error {
	x := b.exchange
	if inspect := x.client.platform.InspectEvent; inspect != nil {
		if fault := inspect(x.reply(b.Response, event)); fault != nil {
			return b.Refused(*fault, event)
		}
	}
	member := codec.Member{Path: x.call.Unwrap, Into: into}
	err := x.client.Pick([][]byte{event}, &member)
	if err == nil {
		err = x.client.CheckResult(&member, x.call.Empty)
	}
	if err != nil {
		return b.Unreadable(err)
	}
	return nil
}
