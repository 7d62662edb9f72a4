package nomad

import (
	"context"
	"io"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// FollowAgentLogs returns what an agent logs from now on. params may be nil.
//
// The agent keeps no backlog, so when the connection breaks the error matches [sdk.ErrExpired]. With
// [WithGapHandler] the reader reconnects and goes on. The caller must close it.
func (c *Client) FollowAgentLogs(
	ctx context.Context, params *nomadapi.AgentStreamLogParams, opts ...sdk.Option,
) (io.ReadCloser, error) {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	opts = option.With(opts, sdk.Option(option.Heartbeats()))
	log := &agentLog{client: c, opts: opts, gaps: gapHandlerOf(settings), opened: make(chan struct{})}
	if params != nil {
		log.params = *params
	}
	failed := make(chan error, 1)
	reader := stream.Reader(ctx, func(ctx context.Context, w io.Writer) error {
		err := c.streaming(ctx, opts, func() error { return log.follow(ctx, w) })
		if !log.everOpened {
			failed <- err
		}
		return err
	})
	select {
	case <-log.opened:
		return reader, nil
	case err := <-failed:
		_ = reader.Close() // it only waits for the goroutine
		return nil, err
	}
}

type agentLog struct {
	client *Client
	params nomadapi.AgentStreamLogParams
	opts   []sdk.Option
	gaps   gapHandler

	opened     chan struct{}
	everOpened bool
}

func (l *agentLog) follow(ctx context.Context, w io.Writer) error {
	var refused error
	err := stream.Keep(ctx, l.client.transport, l.opts, func() (bool, error) {
		heard, err := l.copyOnce(ctx, w)
		switch {
		case !l.everOpened:
			refused = err // unlike a broken stream, a first attempt is not retried
			return false, nil
		//nolint:errorlint // copyOnce returns it bare
		case heard && (err == stream.ErrReconnect || transport.IsTransient(err)):
			now := time.Now().Format(time.RFC3339)
			if gap := l.gaps.report("the agent's log broke off at %s, and it keeps no backlog", now); gap != nil {
				return false, gap
			}
		}
		return false, err
	})
	if refused != nil {
		return refused
	}
	return err
}

func (l *agentLog) copyOnce(ctx context.Context, w io.Writer) (heard bool, err error) {
	for frame, err := range l.client.Agent.StreamLog(ctx, &l.params, l.opts...) {
		if err != nil {
			return heard, err
		}
		heard = true
		if !l.everOpened {
			l.everOpened = true
			close(l.opened)
		}
		if len(frame.Data) > 0 {
			if _, err := w.Write(frame.Data); err != nil {
				return true, err
			}
		}
	}
	return heard, stream.ErrReconnect
}
