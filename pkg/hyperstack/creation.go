package hyperstack

import (
	"context"
	"errors"
	"iter"

	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

var errNoID = waiting.Unknown("the reply does not give the id of what was made")

// A namedCreation makes a resource that takes no label. After a lost reply, the resource is known by matching the
// request and by not having been listed before it.
type namedCreation[T any] struct {
	subject string
	send    func(context.Context) (*T, error)
	list    func(context.Context) iter.Seq2[T, error]
	id      func(*T) int
	matches func(*T) bool
}

func (n namedCreation[T]) create(ctx context.Context, c *Client, opts []sdk.Option) (*T, error) {
	creation := waiting.Creation[*T]{
		LookFor: n.subject,
		Send: func(ctx context.Context) (*T, error) {
			made, err := n.send(ctx)
			if err == nil && n.id(made) == 0 {
				return nil, errNoID
			}
			return made, err
		},
	}
	// A key that may create need not be allowed to list, so a failure here only rules out the search.
	if older, err := n.listIDs(ctx); err == nil {
		creation.Find = func(ctx context.Context) (*T, bool, error) { return n.find(ctx, older) }
	}
	return waiting.Create(ctx, waiting.New(c.transport, n.subject, opts), creation)
}

func (n namedCreation[T]) listIDs(ctx context.Context) (map[int]bool, error) {
	ids := map[int]bool{}
	for item, err := range n.list(ctx) {
		if err != nil {
			return nil, err
		}
		ids[n.id(&item)] = true
	}
	return ids, nil
}

func (n namedCreation[T]) find(ctx context.Context, older map[int]bool) (made *T, found bool, err error) {
	for item, err := range n.list(ctx) {
		switch {
		case err != nil:
			return nil, false, err
		case older[n.id(&item)] || !n.matches(&item):
		case made != nil:
			return nil, false, errors.New("several new ones match the request")
		default:
			made = &item
		}
	}
	return made, made != nil, nil
}
