package trainer

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/paging"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	listPageSize = "500"
	// startupRetries is how many 401s and 404s in a row a watch attributes to an API server that is starting,
	// and has yet to load its service accounts and custom resources. Package stream retries the 403s.
	startupRetries = 6
)

// A resource is a pointer to a model that the API server stores.
type resource interface {
	GetMetadata() *trainerapi.ObjectMeta
}

type stored[T any] interface {
	*T
	resource
}

// An event is a Change of any kind of resource, so that one watcher is compiled for them all.
type event struct {
	kind   trainerapi.WatchEventType
	object resource
}

// A watcher is one range over a watch: a list, then the changes since, and a new list when those are gone.
type watcher struct {
	source  source
	opts    []sdk.Option
	seconds int

	// known holds what the caller has been told, so that a new list can be turned into changes.
	known map[string]snapshot
	// version is where to resume; it is empty when a list is needed.
	version string
	// retries is what is left of startupRetries.
	retries int
}

type snapshot struct {
	uid, version string
	object       resource
}

// watch reports changes relative to a first object that the caller already has, if that is not nil.
func watch[T any, P stored[T]](
	ctx context.Context, c *Client, query WatchQuery, from source, first P, opts []sdk.Option,
) iter.Seq2[Change[T], error] {
	opts = option.With(opts, optionalQuery("labelSelector", query.LabelSelector),
		optionalQuery("fieldSelector", query.FieldSelector))
	return func(yield func(Change[T], error) bool) {
		// The server ends each connection within the client's timeout, so a longer silence means a dead one.
		w := &watcher{
			source: from, opts: opts, seconds: max(1, int(c.settings(opts).Timeout.Seconds())), known: map[string]snapshot{},
		}
		if first != nil {
			w.remember(first)
			w.retries = startupRetries // the server has just answered
		}
		deliver := func(e event, err error) bool {
			object, _ := e.object.(P)
			return e.kind == trainerapi.WatchEventTypeBookmark || yield(Change[T]{Type: e.kind, Object: object}, err)
		}
		stream.Resume(ctx, c.transport, opts, deliver, func(emit func(event) bool) error {
			return w.classify(w.connect(ctx, emit))
		})
	}
}

func optionalQuery(name, value string) sdk.Option {
	if value == "" {
		return sdk.Option{}
	}
	return sdk.WithQuery(name, value)
}

// classify decides which errors end the watch.
func (w *watcher) classify(err error) error {
	switch {
	case errors.Is(err, sdk.ErrExpired), isAhead(err):
		w.version = ""
		return stream.ErrReconnect
	case transport.IsTransient(err), errors.Is(err, stream.ErrReconnect): // a shutdown ends watches cleanly
		w.retries = startupRetries
		return transport.MarkTransient(err)
	case w.retries > 0 && (errors.Is(err, sdk.ErrUnauthorized) || errors.Is(err, sdk.ErrNotFound)):
		w.retries--
		return transport.MarkTransient(err)
	}
	return err
}

// isAhead recognises a version that the server has yet to reach, as after etcd was restored from a backup.
func isAhead(err error) bool {
	return slices.ContainsFunc(ErrorStatus(err).GetDetails().Causes, func(cause trainerapi.StatusCause) bool {
		return cause.Reason == "ResourceVersionTooLarge"
	})
}

func (w *watcher) connect(ctx context.Context, emit func(event) bool) error {
	if w.version == "" {
		objects, version, err := w.list(ctx)
		if err != nil {
			return err
		}
		w.version = version
		if !w.reconcile(objects, emit) {
			return nil
		}
	}
	opts := option.With(w.opts,
		sdk.WithQuery("resourceVersion", w.version),
		sdk.WithQuery("allowWatchBookmarks", "true"),
		sdk.WithQuery("timeoutSeconds", strconv.Itoa(w.seconds)),
	)
	began := time.Now()
	for change, err := range w.source.watch(ctx, opts) {
		if err != nil {
			return err
		}
		object := change.object
		w.version, w.retries = object.GetMetadata().ResourceVersion, 0
		if w.version == "" {
			break // an event without its object; a new list tells what happened
		}
		switch change.kind {
		case trainerapi.WatchEventTypeAdded, trainerapi.WatchEventTypeModified:
			if !w.report(object, emit) {
				return nil
			}
		case trainerapi.WatchEventTypeDeleted:
			delete(w.known, keyOf(object.GetMetadata()))
			if !emit(change) {
				return nil
			}
		}
	}
	if time.Since(began) > time.Duration(w.seconds)*time.Second/2 {
		// The connection lasted as long as was asked. Saying so spares a quiet watch the backoff.
		emit(event{kind: trainerapi.WatchEventTypeBookmark})
	}
	return stream.ErrReconnect
}

// list reads one consistent snapshot. All will not do: past an expired token it goes on in a newer one.
func (w *watcher) list(ctx context.Context) (objects []resource, version string, err error) {
	empty := 0
	for cursor, cursors := "", map[string]bool{}; !cursors[cursor]; {
		cursors[cursor] = true
		page, meta, err := w.source.list(ctx,
			option.With(w.opts, optionalQuery("limit", listPageSize), optionalQuery("continue", cursor)))
		if err != nil {
			return nil, "", err
		}
		objects, cursor = append(objects, page...), meta.Continue
		if cursor == "" {
			return objects, meta.ResourceVersion, nil
		}
		empty++
		if len(page) > 0 {
			empty = 0
		} else if empty >= paging.MaxEmptyPages {
			return nil, "", fmt.Errorf("listing for a watch: %w: %d pages in a row were empty", sdk.ErrTooLarge, empty)
		}
	}
	return nil, "", errors.New("listing for a watch: the server gave the same continue token twice")
}

// reconcile reports how a list differs from what is known, deletions first.
func (w *watcher) reconcile(objects []resource, emit func(event) bool) bool {
	gone := maps.Clone(w.known)
	for _, object := range objects {
		delete(gone, keyOf(object.GetMetadata()))
	}
	for _, id := range slices.Sorted(maps.Keys(gone)) {
		delete(w.known, id)
		if !emit(event{trainerapi.WatchEventTypeDeleted, gone[id].object}) {
			return false
		}
	}
	for _, object := range objects {
		if !w.report(object, emit) {
			return false
		}
	}
	return true
}

// report emits what is new about an object. One that replaced another of its name gives two changes.
func (w *watcher) report(object resource, emit func(event) bool) bool {
	meta := object.GetMetadata()
	before, known := w.known[keyOf(meta)]
	w.remember(object)
	switch {
	case known && before.uid == meta.UID && before.version == meta.ResourceVersion:
		return true
	case known && before.uid == meta.UID:
		return emit(event{trainerapi.WatchEventTypeModified, object})
	case known && !emit(event{trainerapi.WatchEventTypeDeleted, before.object}):
		return false
	default:
		return emit(event{trainerapi.WatchEventTypeAdded, object})
	}
}

func (w *watcher) remember(object resource) {
	meta := object.GetMetadata()
	w.known[keyOf(meta)] = snapshot{meta.UID, meta.ResourceVersion, object}
}

func keyOf(meta *trainerapi.ObjectMeta) string { return meta.Namespace + "/" + meta.Name }
