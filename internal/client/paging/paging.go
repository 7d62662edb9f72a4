// Package paging turns a paginated operation into an iterator over its items.
package paging

import (
	"context"
	"iter"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// All yields every item of a listing, from the position in the call's params or else from the start.
// It sends nothing until it is ranged over, starts afresh each time, and ends after yielding an error.
func All[T any](
	ctx context.Context, c *transport.Client, call transport.Call, rule Rule, opts []sdk.Option,
) iter.Seq2[T, error] {
	request, invalid := c.Prepare(call, opts)
	return func(yield func(T, error) bool) {
		err := invalid
		if err == nil {
			var pages *pager[T]
			pages, err = newPager[T](c, call.Operation, request, rule)
			if err == nil {
				err = yieldItems(ctx, pages, yield)
			}
		}
		if err != nil {
			var zero T
			yield(zero, err)
		}
	}
}

func yieldItems[T any](ctx context.Context, pages *pager[T], yield func(T, error) bool) error {
	ctx, cancel := context.WithCancel(ctx)
	var ahead chan page[T]
	defer func() {
		cancel()
		if ahead != nil {
			<-ahead
		}
	}()

	for first := true; ; first = false {
		var current page[T]
		if ahead != nil {
			current, ahead = <-ahead, nil
		} else {
			current = pages.next(ctx)
		}
		if current.capture != nil {
			current.capture()
		}
		if current.err != nil {
			return current.err
		}
		// Many callers want only the first few items, so the first page is not followed by a prefetch.
		if !first && !current.last {
			fetched := make(chan page[T], 1)
			ahead = fetched
			go func() { fetched <- pages.next(ctx) }()
		}
		for _, item := range current.items {
			if ctx.Err() != nil {
				return &sdk.Error{Operation: pages.operation, Err: transport.ContextError(ctx)}
			}
			if !yield(item, nil) {
				return nil
			}
		}
		if current.last {
			return nil
		}
	}
}
