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
	"github.com/computekit/computekit/internal/client/paging"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	listPageSize = "500"
	// startupMisses is how many 401s and 404s in a row a watch puts down to an API server that is starting,
	// and has yet to load its service accounts and custom resources. Package stream outlasts the 403s.
	startupMisses = 6
)

// A resource is a pointer to a model that the API server stores.
type resource interface {
	GetMetadata() *trainerapi.ObjectMeta
}

type stored[T any] interface {
	*T
	resource
}

// A notice is a Change of any kind of resource, so that one watcher is compiled for them all.
type notice struct {
	kind   trainerapi.WatchEventType
	object resource
}

// A watcher is one range over a watch: a list, then the changes since, and a new list when those are gone.
type watcher struct {
	source  source
	opts    []sdk.Option
	seconds int

	// known holds what the caller has been told, so that a new list can be turned into changes.
	known map[string]sighting
	// version is where to resume; it is empty when a list is needed.
	version string
	// patience counts the startupMisses that are still to be outlasted.
	patience int
}

type sighting struct {
	uid, version string
	object       resource
}

// watch reports changes relative to a first object that the caller already has, if that is not nil.
func watch[T any, P stored[T]](
	ctx context.Context, c *Client, query WatchQuery, from source, first P, opts []sdk.Option,
) iter.Seq2[Change[T], error] {
	opts = slices.Concat(opts, optionalQuery("labelSelector", query.LabelSelector),
		optionalQuery("fieldSelector", query.FieldSelector))
	return func(yield func(Change[T], error) bool) {
		// The server ends each connection within the client's timeout, so a longer silence means a dead one.
		w := &watcher{
			source: from, opts: opts, seconds: max(1, int(c.settings(opts).Timeout.Seconds())), known: map[string]sighting{},
		}
		if first != nil {
			w.remember(first)
		}
		deliver := func(n notice, err error) bool {
			object, _ := n.object.(P)
			return n.kind == trainerapi.WatchEventTypeBookmark || yield(Change[T]{Type: n.kind, Object: object}, err)
		}
		stream.Resume(ctx, c.transport, opts, deliver, func(emit func(notice) bool) error {
			return w.judge(w.connect(ctx, emit))
		})
	}
}

func optionalQuery(name, value string) []sdk.Option {
	if value == "" {
		return nil
	}
	return []sdk.Option{sdk.WithQuery(name, value)}
}

// judge decides which errors end the watch.
func (w *watcher) judge(err error) error {
	switch {
	case errors.Is(err, sdk.ErrExpired), isAhead(err):
		w.version = ""
		return stream.ErrReconnect
	// a server that shuts down ends its watches cleanly
	case transport.IsTransient(err), errors.Is(err, stream.ErrReconnect):
		w.patience = startupMisses
		return transport.MarkTransient(err)
	case w.patience > 0 && (errors.Is(err, sdk.ErrUnauthorized) || errors.Is(err, sdk.ErrNotFound)):
		w.patience--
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

func (w *watcher) connect(ctx context.Context, emit func(notice) bool) error {
	if w.version == "" {
		objects, version, err := w.list(ctx)
		if err != nil {
			return err
		}
		if w.version = version; !w.reconcile(objects, emit) {
			return nil
		}
	}
	opts := slices.Concat(w.opts, []sdk.Option{
		sdk.WithQuery("resourceVersion", w.version),
		sdk.WithQuery("allowWatchBookmarks", "true"),
		sdk.WithQuery("timeoutSeconds", strconv.Itoa(w.seconds)),
	})
	began := time.Now()
	for change, err := range w.source.watch(ctx, opts) {
		if err != nil {
			return err
		}
		object := change.object
		if w.version, w.patience = object.GetMetadata().ResourceVersion, 0; w.version == "" {
			break // an event without its object; a new list tells what happened
		}
		switch change.kind {
		case trainerapi.WatchEventTypeAdded, trainerapi.WatchEventTypeModified:
			if !w.report(object, emit) {
				return nil
			}
		case trainerapi.WatchEventTypeDeleted:
			if delete(w.known, identity(object.GetMetadata())); !emit(change) {
				return nil
			}
		}
	}
	if time.Since(began) > time.Duration(w.seconds)*time.Second/2 {
		// The connection lasted as long as was asked. Saying so spares a quiet watch the backoff.
		emit(notice{kind: trainerapi.WatchEventTypeBookmark})
	}
	return stream.ErrReconnect
}

// list reads one consistent snapshot. All will not do: past an expired token it goes on in a newer one.
func (w *watcher) list(ctx context.Context) (objects []resource, version string, err error) {
	empty := 0
	for cursor, cursors := "", map[string]bool{}; !cursors[cursor]; {
		cursors[cursor] = true
		page, meta, err := w.source.list(ctx,
			slices.Concat(w.opts, optionalQuery("limit", listPageSize), optionalQuery("continue", cursor)))
		if err != nil {
			return nil, "", err
		}
		if objects, cursor = append(objects, page...), meta.Continue; cursor == "" {
			return objects, meta.ResourceVersion, nil
		}
		if empty++; len(page) > 0 {
			empty = 0
		} else if empty >= paging.MostEmptyPages {
			return nil, "", fmt.Errorf("listing for a watch: %w: %d pages in a row were empty", sdk.ErrTooLarge, empty)
		}
	}
	return nil, "", errors.New("listing for a watch: the server gave the same continue token twice")
}

// reconcile reports how a list differs from what is known, deletions first.
func (w *watcher) reconcile(objects []resource, emit func(notice) bool) bool {
	gone := maps.Clone(w.known)
	for _, object := range objects {
		delete(gone, identity(object.GetMetadata()))
	}
	for _, id := range slices.Sorted(maps.Keys(gone)) {
		if delete(w.known, id); !emit(notice{trainerapi.WatchEventTypeDeleted, gone[id].object}) {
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
func (w *watcher) report(object resource, emit func(notice) bool) bool {
	meta := object.GetMetadata()
	before, known := w.known[identity(meta)]
	w.remember(object)
	switch {
	case known && before.uid == meta.UID && before.version == meta.ResourceVersion:
		return true
	case known && before.uid == meta.UID:
		return emit(notice{trainerapi.WatchEventTypeModified, object})
	case known && !emit(notice{trainerapi.WatchEventTypeDeleted, before.object}):
		return false
	default:
		return emit(notice{trainerapi.WatchEventTypeAdded, object})
	}
}

func (w *watcher) remember(object resource) {
	meta := object.GetMetadata()
	w.known[identity(meta)] = sighting{meta.UID, meta.ResourceVersion, object}
}

func identity(meta *trainerapi.ObjectMeta) string { return meta.Namespace + "/" + meta.Name }
