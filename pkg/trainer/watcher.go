package trainer

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/paging"
	"github.com/computekit/computekit/internal/stream"
	"github.com/computekit/computekit/internal/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	listPageSize = "500"
	// startupRefusals is how many refusals in a row a watch puts down to an API server that is starting,
	// and has yet to load its access rules and custom resources.
	startupRefusals = 6
)

// stored is a pointer to a model that the API server stores.
type stored[T any] interface {
	*T
	GetMetadata() *trainerapi.ObjectMeta
}

// A watcher is one range over a watch: a list, then the changes since, and a new list when those are gone.
type watcher[T any, P stored[T]] struct {
	source  source[T]
	opts    []sdk.Option
	seconds int

	// known holds what the caller has been told, so that a new list can be turned into changes.
	known map[string]sighting[T]
	// version is where to resume; it is empty when a list is needed.
	version string
	// patience counts the refusals that are still to be outlasted.
	patience int
}

type sighting[T any] struct {
	uid, version string
	object       *T
}

// watch reports changes relative to a first object that the caller already has, if that is not nil.
func watch[T any, P stored[T]](ctx context.Context, c *Client, query WatchQuery, from source[T], first P, opts []sdk.Option) iter.Seq2[Change[T], error] {
	opts = slices.Concat(opts, optionalQuery("labelSelector", query.LabelSelector), optionalQuery("fieldSelector", query.FieldSelector))
	return func(yield func(Change[T], error) bool) {
		// The server ends each connection within the client's timeout, so a longer silence means a dead one.
		w := &watcher[T, P]{source: from, opts: opts, seconds: max(1, int(c.settings(opts).Timeout.Seconds())), known: map[string]sighting[T]{}}
		if first != nil {
			w.remember(first)
		}
		stream.Resume(ctx, c.transport, opts, yield, func(emit func(Change[T]) bool) error {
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
func (w *watcher[T, P]) judge(err error) error {
	switch {
	case errors.Is(err, sdk.ErrExpired):
		w.version = ""
		return stream.ErrReconnect
	case transport.Passing(err):
		w.patience = startupRefusals
	case w.patience > 0 && (errors.Is(err, sdk.ErrForbidden) || errors.Is(err, sdk.ErrUnauthorized) || errors.Is(err, sdk.ErrNotFound)):
		w.patience--
		return transport.MarkPassing(err)
	}
	return err
}

func (w *watcher[T, P]) connect(ctx context.Context, emit func(Change[T]) bool) error {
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
	for change, err := range w.source.watch(ctx, opts) {
		if err != nil {
			return err
		}
		object := P(change.Object)
		w.version, w.patience = object.GetMetadata().ResourceVersion, 0
		switch change.Type {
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
	return stream.ErrReconnect
}

// list reads one consistent snapshot. All will not do: past an expired token it goes on in a newer one.
func (w *watcher[T, P]) list(ctx context.Context) (objects []T, version string, err error) {
	empty := 0
	for cursor, cursors := "", map[string]bool{}; !cursors[cursor]; {
		cursors[cursor] = true
		page, meta, err := w.source.list(ctx, slices.Concat(w.opts, optionalQuery("limit", listPageSize), optionalQuery("continue", cursor)))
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
func (w *watcher[T, P]) reconcile(objects []T, emit func(Change[T]) bool) bool {
	gone := maps.Clone(w.known)
	for i := range objects {
		delete(gone, identity(P(&objects[i]).GetMetadata()))
	}
	for _, id := range slices.Sorted(maps.Keys(gone)) {
		if delete(w.known, id); !emit(Change[T]{Type: trainerapi.WatchEventTypeDeleted, Object: gone[id].object}) {
			return false
		}
	}
	for _, object := range objects { // a copy each, so that one kept object does not keep the whole list
		if !w.report(&object, emit) {
			return false
		}
	}
	return true
}

// report emits what is new about an object. One that replaced another of its name gives two changes.
func (w *watcher[T, P]) report(object P, emit func(Change[T]) bool) bool {
	meta := object.GetMetadata()
	before, known := w.known[identity(meta)]
	w.remember(object)
	switch {
	case known && before.uid == meta.UID && before.version == meta.ResourceVersion:
		return true
	case known && before.uid == meta.UID:
		return emit(Change[T]{Type: trainerapi.WatchEventTypeModified, Object: object})
	case known && !emit(Change[T]{Type: trainerapi.WatchEventTypeDeleted, Object: before.object}):
		return false
	default:
		return emit(Change[T]{Type: trainerapi.WatchEventTypeAdded, Object: object})
	}
}

func (w *watcher[T, P]) remember(object P) {
	meta := object.GetMetadata()
	w.known[identity(meta)] = sighting[T]{meta.UID, meta.ResourceVersion, object}
}

func identity(meta *trainerapi.ObjectMeta) string { return meta.Namespace + "/" + meta.Name }
