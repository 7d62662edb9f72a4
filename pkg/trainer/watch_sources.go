package trainer

import (
	"context"
	"iter"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// A source gives one shape to the list and watch methods of different services. Their parameters
// come as options, since each method has its own type for them.
type source struct {
	list  func(context.Context, []sdk.Option) ([]resource, *trainerapi.ListMeta, error)
	watch func(context.Context, []sdk.Option) iter.Seq2[event, error]
}

// resources makes a copy of each item, so that one kept object does not keep its whole page.
func resources[T any, P stored[T]](items []T) []resource {
	objects := make([]resource, len(items))
	for i, item := range items {
		objects[i] = P(&item)
	}
	return objects
}

func events[E any](all iter.Seq2[E, error], convert func(E) event) iter.Seq2[event, error] {
	return func(yield func(event, error) bool) {
		all(func(e E, err error) bool { return yield(convert(e), err) })
	}
}

// A service lists and watches a namespaced kind. L is its list, E its change, and the rest are parameter types.
type service[L, E, P1, P2, P3, P4 any] interface {
	List(context.Context, string, *P1, ...sdk.Option) (L, error)
	ListAcrossNamespaces(context.Context, *P2, ...sdk.Option) (L, error)
	Watch(context.Context, string, *P3, ...sdk.Option) iter.Seq2[E, error]
	WatchAcrossNamespaces(context.Context, *P4, ...sdk.Option) iter.Seq2[E, error]
}

func newSource[L interface{ GetMetadata() *trainerapi.ListMeta }, E, P1, P2, P3, P4 any](
	s service[L, E, P1, P2, P3, P4], namespace string, query WatchQuery, items func(L) []resource, convert func(E) event,
) source {
	all := query.AllNamespaces || namespace == everyNamespace
	return source{
		list: func(ctx context.Context, opts []sdk.Option) (_ []resource, _ *trainerapi.ListMeta, err error) {
			var page L
			if all {
				page, err = s.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = s.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return items(page), page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[event, error] {
			if all {
				return events(s.WatchAcrossNamespaces(ctx, nil, opts...), convert)
			}
			return events(s.Watch(ctx, namespace, nil, opts...), convert)
		},
	}
}

func (c *Client) trainJobSource(query WatchQuery, opts []sdk.Option) source {
	return newSource(c.TrainJobs, c.Namespace(opts...), query,
		func(page *trainerapi.TrainJobList) []resource { return resources(page.Items) },
		func(e trainerapi.TrainJobChange) event { return event{e.Type, e.Object} })
}

func (c *Client) trainingRuntimeSource(query WatchQuery, opts []sdk.Option) source {
	return newSource(c.TrainingRuntimes, c.Namespace(opts...), query,
		func(page *trainerapi.TrainingRuntimeList) []resource { return resources(page.Items) },
		func(e trainerapi.TrainingRuntimeChange) event { return event{e.Type, e.Object} })
}

func (c *Client) jobSetSource(query WatchQuery, opts []sdk.Option) source {
	return newSource(c.JobSets, c.Namespace(opts...), query,
		func(page *trainerapi.JobSetList) []resource { return resources(page.Items) },
		func(e trainerapi.JobSetChange) event { return event{e.Type, e.Object} })
}

func (c *Client) podSource(query WatchQuery, opts []sdk.Option) source {
	return newSource(c.Pods, c.Namespace(opts...), query,
		func(page *trainerapi.PodList) []resource { return resources(page.Items) },
		func(e trainerapi.PodChange) event { return event{e.Type, e.Object} })
}

func (c *Client) clusterTrainingRuntimeSource() source {
	convert := func(e trainerapi.ClusterTrainingRuntimeChange) event { return event{e.Type, e.Object} }
	return source{
		list: func(ctx context.Context, opts []sdk.Option) ([]resource, *trainerapi.ListMeta, error) {
			page, err := c.ClusterTrainingRuntimes.List(ctx, nil, opts...)
			if err != nil {
				return nil, nil, err
			}
			return resources(page.Items), page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[event, error] {
			return events(c.ClusterTrainingRuntimes.Watch(ctx, nil, opts...), convert)
		},
	}
}
