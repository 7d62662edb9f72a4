package nomad

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// stayedQuiet reports whether no object of the feed's topics has changed since its last event. Then nothing
// was missed, although other topics may have pushed that event out of the backlog. It is asked once the new
// connection stands, which brings any later change. In doubt it says no.
func (f *eventFeed) stayedQuiet(ctx context.Context) bool {
	if !f.position.complete || len(f.topics) == 0 {
		return false
	}
	for _, filter := range f.topics {
		name, _, _ := strings.Cut(filter, ":")
		topic := nomadapi.Topic(name)
		changed, err := f.lastChange(ctx, topic)
		seen := slices.ContainsFunc(f.position.seen, func(event eventIdentity) bool { return event.topic == topic })
		if err != nil || changed > f.position.index || seen != (changed == f.position.index) {
			return false
		}
	}
	return true
}

// lastChange returns the index of a listing, which is that of the last write to its table in any namespace.
func (f *eventFeed) lastChange(ctx context.Context, topic nomadapi.Topic) (index uint64, err error) {
	c := f.client
	opts := option.With(f.opts, noteIndex(&index), WithStale(false), WithFilter(""), sdk.WithQuery("per_page", "1"))
	switch topic {
	case nomadapi.TopicJob:
		_, err = c.Jobs.List(ctx, nil, opts...)
	case nomadapi.TopicEvaluation:
		_, err = c.Evaluations.List(ctx, nil, opts...)
	case nomadapi.TopicAllocation:
		_, err = c.Allocations.List(ctx, nil, opts...)
	case nomadapi.TopicDeployment:
		_, err = c.Deployments.List(ctx, nil, opts...)
	case nomadapi.TopicNode:
		_, err = c.Nodes.List(ctx, nil, opts...)
	default:
		err = errors.ErrUnsupported
	}
	return index, err
}
