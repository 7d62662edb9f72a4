package nomad

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// The agent sends a heartbeat at once, and then at this interval.
	heartbeatInterval = 30 * time.Second
	firstHeartbeat    = 5 * time.Second
	// One silent connection may be a busy server. More are a refusal.
	maxSilences = 2
)

// WatchEvents yields the cluster's events in order, each once, and reconnects after outages.
// An event's Topic says which member of its Payload is set. params may be nil; without an Index the
// stream starts with the server's backlog, which by default is its last 100 changes.
//
// If the last event has left that backlog by the time of a reconnection, others may have too. Unless
// the topics' listings show that nothing has changed since, the error matches [sdk.ErrExpired]; see [WithGapHandler].
//
// Nomad answers a token that may not read the topics with silence.
// After two silent connections that becomes an error that matches [sdk.ErrForbidden].
func (c *Client) WatchEvents(
	ctx context.Context, params *nomadapi.EventsStreamParams, opts ...sdk.Option,
) iter.Seq2[nomadapi.Event, error] {
	var start nomadapi.EventsStreamParams
	if params != nil {
		start.Topics, start.Index = slices.Clone(params.Topics), params.Index
	}
	return func(yield func(nomadapi.Event, error) bool) {
		feed := eventFeed{client: c, opts: opts, topics: start.Topics, position: eventPosition{index: start.Index}}
		if err := c.holdStream(ctx, opts); err != nil {
			yield(nomadapi.Event{}, err)
			return
		}
		defer c.limits.release()
		stream.Resume(ctx, c.transport, opts, yield, func(emit func(nomadapi.Event) bool) error {
			return feed.connect(ctx, emit)
		})
	}
}

type eventFeed struct {
	client   *Client
	opts     []sdk.Option
	topics   []string
	position eventPosition
	silences int
}

func (f *eventFeed) connect(ctx context.Context, emit func(nomadapi.Event) bool) error {
	settings, err := f.client.transport.Settings(f.opts)
	if err != nil {
		return err
	}
	accepted, heard := false, false
	opts := option.With(f.opts,
		sdk.WithTimeout(max(settings.Timeout, settings.Timeout+heartbeatInterval)),
		sdk.Option(option.Heartbeats()),
		sdk.Option(option.FirstEvent(min(firstHeartbeat, settings.Timeout))),
		sdk.Option(option.OnHeader(func(status int, _ http.Header) { accepted = status == http.StatusOK })),
	)
	replay := f.position.replay(gapHandlerOf(settings))
	params := &nomadapi.EventsStreamParams{Topics: f.topics, Index: f.position.index}
	for batch, err := range f.client.Events.Stream(ctx, params, opts...) {
		if accepted && !heard && errors.Is(err, transport.ErrSilent) {
			break
		}
		if err != nil {
			return err
		}
		switch {
		case !heard && !replay.proven:
			replay.proven = f.stayedQuiet(ctx)
		case heard && replay.proven && len(batch.Events) == 0:
			f.position.complete = true
		}
		heard, f.silences = true, 0
		if !replay.over {
			batch.Events, err = replay.unseen(batch)
			if err != nil {
				return err
			}
		}
		for i := range batch.Events {
			f.position.record(batch.Index, &batch.Events[i])
			if !emit(batch.Events[i]) {
				return nil
			}
		}
	}
	if !heard {
		return f.explainSilence(ctx)
	}
	return stream.ErrReconnect
}

// explainSilence asks the agent about the token, to tell a refusal from an outage. A stream that is
// refused either stays open or ends, with no byte in both cases.
func (f *eventFeed) explainSilence(ctx context.Context) error {
	const silent = "the event stream sent no heartbeat"
	_, err := f.client.ACLTokens.GetOwn(ctx, f.opts...)
	if transport.IsTransient(err) || ctx.Err() != nil && err != nil || errors.Is(err, sdk.ErrForbidden) {
		return fmt.Errorf("%s: %w", silent, err)
	}
	f.silences++
	if f.silences < maxSilences {
		return stream.ErrReconnect
	}
	return fmt.Errorf("%w: %s, which is how Nomad refuses a token that may not read these topics",
		sdk.ErrForbidden, silent)
}
