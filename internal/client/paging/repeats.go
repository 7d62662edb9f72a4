package paging

import (
	"hash/maphash"

	"github.com/computekit/computekit/internal/client/codec"
)

// repeats drops items that an earlier page already had, as happens when a write shifts the pages.
// To keep memory flat it remembers only the page before, unless it is told to remember forever.
type repeats[T any] struct {
	key     func(*T) string
	forever bool
	seeds   [2]maphash.Seed
	seen    map[digest]struct{}
}

// digest is wide enough that two keys never share one.
type digest [2]uint64

func newRepeats[T any](members []string, forever bool) (*repeats[T], error) {
	if len(members) == 0 {
		return new(repeats[T]), nil
	}
	key, err := codec.KeyFunc[T](members)
	seeds := [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
	return &repeats[T]{key: key, forever: forever, seeds: seeds, seen: map[digest]struct{}{}}, err
}

// drop filters items in place. Two items of one page are never taken for repeats of each other.
func (r *repeats[T]) drop(items []T) []T {
	if r.key == nil || len(items) == 0 {
		return items
	}
	digests := make([]digest, 0, len(items))
	fresh := items[:0]
	for i := range items {
		if key := r.key(&items[i]); key != "" {
			d := digest{maphash.String(r.seeds[0], key), maphash.String(r.seeds[1], key)}
			digests = append(digests, d)
			if _, repeated := r.seen[d]; repeated {
				continue
			}
		}
		fresh = append(fresh, items[i])
	}
	if !r.forever {
		clear(r.seen)
	}
	for _, d := range digests {
		r.seen[d] = struct{}{}
	}
	return fresh
}
