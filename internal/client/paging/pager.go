package paging

import (
	"bytes"
	"context"
	"fmt"
	"hash/maphash"
	"net/http"
	"strconv"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// MaxEmptyPages ends a listing. A filter can leave many pages empty, but not this many in a row.
const MaxEmptyPages = 1000

type page[T any] struct {
	items []T
	last  bool
	err   error
	// capture hands the reply to sdk.WithResponse, which must happen on the caller's goroutine.
	capture func()

	cursor       string
	more         *bool
	total, pages int64
	// digest stands for the whole reply, to recognise a page that comes twice where items have no key.
	digest uint64
}

// pager fetches one page after another. One goroutine uses it at a time.
type pager[T any] struct {
	client    *transport.Client
	operation string
	request   *transport.Request
	rule      Rule
	repeats   *repeats[T]
	seed      maphash.Seed

	fetched, empty int

	// For the Cursor style. stuck is set once a cursor has come twice.
	cursor  string
	cursors map[uint64]struct{}
	stuck   bool

	// For the other styles.
	position, received int64
	previous           struct {
		digest uint64
		size   int
	}
}

func newPager[T any](c *transport.Client, operation string, request *transport.Request, rule Rule) (*pager[T], error) {
	p := &pager[T]{client: c, operation: operation, request: request.Clone(), rule: rule,
		seed: maphash.MakeSeed(), cursors: map[uint64]struct{}{}}
	query := p.request.Query
	if rule.SizeParam != "" && rule.Size > 0 && !query.Has(rule.SizeParam) {
		query.Set(rule.SizeParam, strconv.Itoa(rule.Size))
	}
	rewinds := c.Platform().Rewinds
	var err error
	p.repeats, err = newRepeats[T](rule.Key, rewinds != nil && rewinds(operation, query))
	if err != nil {
		return nil, p.fail(err)
	}
	p.cursor = query.Get(rule.Param)
	if p.cursor != "" && rule.Style != Cursor {
		p.position, err = strconv.ParseInt(p.cursor, 10, 64)
		if err != nil || p.position < 0 {
			return nil, p.fail(transport.Invalid("%s is %q, not a count", rule.Param, p.cursor))
		}
	}
	p.cursors[maphash.String(p.seed, p.cursor)] = struct{}{}
	if rule.Style == Numbered {
		p.position = max(p.position, 1)
	}
	return p, nil
}

func (p *pager[T]) fail(err error) error {
	return &sdk.Error{Operation: p.operation, Err: err}
}

// next returns the next page that has new items, is the last, or failed.
func (p *pager[T]) next(ctx context.Context) page[T] {
	for {
		var current page[T]
		if p.rule.Style == Cursor {
			current = p.nextByCursor(ctx)
		} else {
			current = p.nextByPosition(ctx)
		}
		p.fetched++
		if current.err != nil || current.last || len(current.items) > 0 {
			p.empty = 0
			return current
		}
		p.empty++
		if p.empty >= MaxEmptyPages {
			current.err = p.fail(fmt.Errorf("%w: %d pages in a row held nothing new", sdk.ErrTooLarge, p.empty))
			return current
		}
	}
}

// fetch makes one request, with the paging parameter set to position unless that is "".
func (p *pager[T]) fetch(ctx context.Context, position string) (current page[T]) {
	request := p.request.Clone()
	request.Query.Del(p.rule.Param)
	if position != "" {
		request.Query.Set(p.rule.Param, position)
		for _, name := range p.client.Platform().FirstPageOnly {
			request.Query.Del(name)
		}
	}
	if capture := request.Settings.Capture; capture != nil {
		request.Settings.Capture = func(status int, header http.Header, body []byte) {
			body = bytes.Clone(body)
			current.capture = func() { capture(status, header, body) }
		}
	}
	current.err = request.Read(ctx, func(reply *transport.Reply) error { return p.decode(reply, &current) })
	return current
}

func (p *pager[T]) decode(reply *transport.Reply, current *page[T]) error {
	if p.request.HasNoContent(reply) {
		return nil
	}
	var cursor codec.Scalar
	members := []*codec.Member{{Path: p.rule.Items, Into: &current.items}}
	for _, member := range []*codec.Member{
		{Path: p.rule.Next, Into: &cursor},
		{Path: p.rule.More, Into: &current.more},
		{Path: p.rule.Total, Into: &current.total},
		{Path: p.rule.Pages, Into: &current.pages},
	} {
		if member.Path != "" {
			members = append(members, member)
		}
	}
	if err := p.client.Pick(reply.Parts, members...); err != nil {
		return err
	}
	current.cursor = cursor.String()
	if p.rule.NextHeader != "" {
		current.cursor = reply.Header.Get(p.rule.NextHeader)
	}
	if p.rule.Style != Cursor {
		var hash maphash.Hash
		hash.SetSeed(p.seed)
		for _, part := range reply.Parts {
			hash.Write(part)
		}
		current.digest = hash.Sum64()
	}
	return p.client.CheckResult(members[0], 0)
}

// finished reports whether the reply says that no page follows.
func (p *pager[T]) finished(current *page[T]) bool {
	if p.rule.More == "" {
		return false
	}
	if current.more == nil {
		return p.client.Platform().OmitsEmpty
	}
	return !*current.more
}
