package paging

import (
	"context"
	"errors"
	"hash/maphash"

	"github.com/computekit/computekit/pkg/sdk"
)

var errRepeatedCursor = errors.New("the server repeated a page's cursor, so the listing would never end")

func (p *pager[T]) nextByCursor(ctx context.Context) page[T] {
	if p.stuck {
		return p.fetchUnpaged(ctx)
	}
	current := p.fetch(ctx, p.cursor)
	if current.err != nil {
		offered := p.offeredCursor(current.err)
		if offered == "" {
			return current
		}
		current = page[T]{cursor: offered}
	} else {
		current.items = p.repeats.drop(current.items)
		current.last = current.cursor == "" || p.finished(&current)
	}
	p.cursor = current.cursor
	digest := maphash.String(p.seed, p.cursor)
	_, p.stuck = p.cursors[digest]
	p.cursors[digest] = struct{}{}

	// Without keys, nothing tells whether the page that repeats a cursor repeats items too.
	if p.stuck && !current.last && p.repeats.key == nil {
		return page[T]{capture: current.capture, err: p.fail(errRepeatedCursor)}
	}
	return current
}

// offeredCursor returns the cursor that a server offers in place of an expired one, or "".
func (p *pager[T]) offeredCursor(err error) string {
	refusal, ok := errors.AsType[*sdk.Error](err)
	if resume := p.client.Platform().ResumeCursor; ok && resume != nil {
		return resume(refusal)
	}
	return ""
}

// fetchUnpaged asks for everything in one page, to get past a cursor that loops.
func (p *pager[T]) fetchUnpaged(ctx context.Context) page[T] {
	if !p.repeats.forever {
		return page[T]{err: p.fail(errRepeatedCursor)}
	}
	p.request.Query.Del(p.rule.SizeParam)
	current := p.fetch(ctx, "")
	if current.err == nil && current.cursor != "" {
		current.err = p.fail(errRepeatedCursor)
	}
	current.items, current.last = p.repeats.drop(current.items), true
	return current
}
