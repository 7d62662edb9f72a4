package paging

import (
	"context"
	"errors"
	"strconv"

	"github.com/computekit/computekit/pkg/sdk"
)

// nextByPosition serves the Numbered and Offset styles. A short page does not end the listing,
// because the server may have capped the page size.
func (p *pager[T]) nextByPosition(ctx context.Context) page[T] {
	current := p.fetch(ctx, strconv.FormatInt(p.position, 10))
	if current.err != nil {
		if errors.Is(current.err, sdk.ErrNotFound) && p.fetched > 0 && p.previous.size != p.askedSize() {
			return page[T]{last: true} // how some servers answer for the page after the last
		}
		return current
	}
	size := len(current.items)
	if p.fetched > 0 && current.digest == p.previous.digest {
		current.items = nil
	}
	current.items = p.repeats.drop(current.items)
	p.previous.digest, p.previous.size = current.digest, size
	p.received += int64(len(current.items))

	// A page of nothing but repeats means that the server ignores the position, or holds it at the end.
	current.last = len(current.items) == 0 || p.finished(&current)
	if p.rule.Style == Numbered {
		current.last = current.last || reached(p.position, current.pages) || reached(p.received, current.total)
		p.position++
	} else {
		p.position += int64(size)
		current.last = current.last || reached(p.position, current.total)
	}
	return current
}

func (p *pager[T]) askedSize() int {
	size, _ := strconv.Atoi(p.request.Query.Get(p.rule.SizeParam)) // 0 if none was asked for
	return size
}

// reached is false for a bound of 0, which is one that the reply did not give.
func reached(count, bound int64) bool {
	return bound > 0 && count >= bound
}
