package nomad

import (
	"cmp"
	"context"
	"crypto/sha256"
	"iter"
	"log/slog"
	"net/http"
	"time"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Change is one state that [Watch] saw.
type Change[T any] struct {
	// Value is the read's result. It is the zero value unless Exists is set.
	Value T
	// Exists is false before the object is created and after it is deleted.
	Exists bool
	// Index is the state's position in the cluster's history. It drops when a snapshot is restored.
	Index uint64

	_ [0]func()
}

// LogValue returns c with its secrets redacted.
func (c Change[T]) LogValue() slog.Value { return codec.LogValue(&c) }

const (
	// watchWait bounds how long a restored snapshot, which wakes no query at a higher index, goes unseen.
	watchWait = time.Minute
	firstPoll = 500 * time.Millisecond
)

// Watch turns a blocking read into a stream: it yields the state at once, and again whenever it differs.
// read makes one call, such as [nomadapi.JobsService.Get] or [nomadapi.NodesService.List], and passes its ctx and
// opts on. States that come and go between two reads are not seen; [Client.WatchEvents] has every step.
//
// It survives outages of the agent, and ends only with an error, such as that of ctx. Each request
// blocks for a minute at most, or for the wait given to [WithWait]. A route that cannot block is polled,
// and so is any route while the client is short of connections; see [WithMaxConnections].
func Watch[T any](
	ctx context.Context, c *Client, read func(ctx context.Context, opts ...sdk.Option) (T, error), opts ...sdk.Option,
) iter.Seq2[Change[T], error] {
	return func(yield func(Change[T], error) bool) {
		w := watcher[T]{client: c, read: read, opts: opts}
		stream.Resume(ctx, c.transport, opts, yield, func(emit func(Change[T]) bool) error { return w.follow(ctx, emit) })
	}
}

type watcher[T any] struct {
	client *Client
	read   func(context.Context, ...sdk.Option) (T, error)
	opts   []sdk.Option
	// shown is the digest of the last state that was yielded.
	shown [sha256.Size]byte
}

// follow reads until a fault. Its first read does not block, since the agent may have come back
// from the last fault with an older state.
func (w *watcher[T]) follow(ctx context.Context, emit func(Change[T]) bool) error {
	if w.read == nil {
		return transport.Invalid("the function to watch is nil")
	}
	settings, err := w.client.transport.Settings(w.opts)
	if err != nil {
		return err
	}
	wait, _ := time.ParseDuration(queryValue(settings, "wait"))
	wait = cmp.Or(wait, watchWait)
	polls := transport.NewBackoff(firstPoll)

	var index uint64
	for first := true; ; first = false {
		began := time.Now()
		change, polled, err := w.next(ctx, first, WithWait(index, wait))
		if err != nil {
			return err
		}
		moved := change.Index != index
		if moved || index == 0 {
			fresh, err := w.isFresh(change)
			if err != nil || fresh && !emit(change) {
				return err
			}
			moved = moved && !polled || fresh
		}
		index = change.Index
		if moved {
			polls.Reset()
		}
		if polled || !moved && time.Since(began) < wait/2 { // the agent did not block
			if err := transport.Sleep(ctx, cmp.Or(settings.PollInterval, polls.NextBackOff())); err != nil {
				return err
			}
		}
	}
}

// next makes a blocking read, except for the first and while there is no connection to spare. Then polled is set.
func (w *watcher[T]) next(ctx context.Context, first bool, block sdk.Option) (_ Change[T], polled bool, _ error) {
	limits := w.client.limits
	if !first && limits.tryBlocking() {
		defer limits.release()
		change, err := w.readOnce(ctx, block)
		return change, false, err
	}
	change, err := inSlot(ctx, limits.requests, func() (Change[T], error) { return w.readOnce(ctx, withoutWait) })
	return change, !first, err
}

func (w *watcher[T]) readOnce(ctx context.Context, block sdk.Option) (change Change[T], err error) {
	indexed := false
	note := option.OnHeader(func(_ int, header http.Header) {
		change.Index, indexed = replyInfo(header).Index, header.Get("X-Nomad-Index") != ""
	})
	// One attempt, because a retry would block at an index from before the fault.
	value, err := w.read(ctx, option.With(w.opts, block, sdk.Option(note), sdk.WithAttempts(1))...)
	switch {
	case err == nil:
		change.Value, change.Exists = value, true
	case indexed && transport.IsGone(err): // without an index, it is the route that is missing
		err = nil
	}
	return change, err
}

// isFresh compares content, since an index can also move for other objects of the same table.
func (w *watcher[T]) isFresh(change Change[T]) (bool, error) {
	var content []byte
	if change.Exists {
		var err error
		content, err = codec.Marshal(&change.Value)
		if err != nil {
			return false, transport.Invalid("the watched value cannot be compared: %w", err)
		}
	}
	before := w.shown
	w.shown = sha256.Sum256(content)
	return w.shown != before, nil
}

// noteIndex stores the index of a call's reply.
func noteIndex(index *uint64) sdk.Option {
	return sdk.Option(option.OnHeader(func(_ int, header http.Header) { *index = replyInfo(header).Index }))
}
