package stream

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// ErrReconnect reports that a connection ended cleanly, but the stream has not.
var ErrReconnect = errors.New("the connection ended before the stream")

// A connection that lasted this long was healthy, even if it sent nothing.
const healthyAfter = 10 * time.Second

// Resume feeds yield from one connection after another, and is the body of an iterator:
//
//	return func(yield func(Event, error) bool) {
//		var position uint64 // declared here, so that each range starts afresh
//		stream.Resume(ctx, c, opts, yield, func(emit func(Event) bool) error { ... })
//	}
//
// connect reads one connection, from the position that it keeps itself. It returns nil when the
// stream is complete or emit has returned false. After [ErrReconnect] or a transient error it is
// called again, with backoff, until ctx ends. Any other error is yielded and ends the stream.
func Resume[T any](
	ctx context.Context, c *transport.Client, opts []sdk.Option, yield func(T, error) bool,
	connect func(emit func(T) bool) error,
) {
	stopped := false
	err := Keep(ctx, c, opts, func() (advanced bool, err error) {
		err = connect(func(item T) bool {
			advanced, stopped = true, stopped || !yield(item, nil)
			return !stopped
		})
		if stopped {
			return advanced, nil
		}
		return advanced, err
	})
	if err != nil {
		var zero T
		yield(zero, err)
	}
}

// Keep is [Resume] for a stream that goes to a writer. connect reports whether it got any further,
// which resets the backoff.
func Keep(
	ctx context.Context, c *transport.Client, opts []sdk.Option, connect func() (advanced bool, err error),
) error {
	settings, err := c.Settings(opts)
	if err != nil {
		return err
	}
	pauses := transport.NewBackoff(settings.RetryDelay)
	var policy waiting.RetryPolicy
	for {
		began := time.Now()
		advanced, err := connect()
		clean := errors.Is(err, ErrReconnect)
		if retry := policy.ShouldRetry(c, advanced, err); !clean && !retry {
			return err
		}
		if advanced || time.Since(began) >= healthyAfter {
			pauses.Reset()
			if clean && ctx.Err() == nil {
				continue
			}
		}
		if !clean && settings.Logger != nil {
			settings.Logger.LogAttrs(ctx, slog.LevelInfo, "reconnecting", slog.String("error", err.Error()))
		}
		if clean {
			err = nil
		}
		if err := transport.SleepAfter(ctx, pauses.NextBackOff(), err); err != nil {
			return err
		}
	}
}
