// Package stream turns long replies into iterators and readers, and keeps them going across broken connections.
package stream

import (
	"bytes"
	"context"
	"io"
	"iter"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Events yields the JSON values of one connection, which each range opens anew. It ends when the
// server ends the reply, or after yielding an error. Empty objects are heartbeats, and are skipped.
func Events[T any](
	ctx context.Context, c *transport.Client, call transport.Call, opts []sdk.Option,
) iter.Seq2[T, error] {
	request, invalid := c.Prepare(call, opts)
	return func(yield func(T, error) bool) {
		err := invalid
		if err == nil {
			err = readEvents(ctx, request, yield)
		}
		if err != nil {
			var zero T
			yield(zero, err)
		}
	}
}

func readEvents[T any](ctx context.Context, request *transport.Request, yield func(T, error) bool) error {
	body, err := request.Open(ctx)
	if err != nil {
		return err
	}
	defer body.Close()

	events := codec.NewSequence(body, request.Settings.MaxResponseSize)
	var event, zero T
	for {
		data, err := events.Next()
		switch {
		case err == io.EOF: //nolint:errorlint // a wrapped one is a broken connection
			return nil
		case err != nil:
			return body.Unreadable(err)
		case ctx.Err() != nil:
			return body.Broken(ctx.Err())
		case !isHeartbeat(data):
			err = body.DecodeEvent(data, &event)
		case request.Settings.Heartbeats:
			event = zero
		default:
			continue
		}
		if err != nil || !yield(event, nil) {
			return err
		}
	}
}

func isHeartbeat(data []byte) bool {
	return data[0] == '{' && len(bytes.TrimSpace(data[1:])) == 1
}
