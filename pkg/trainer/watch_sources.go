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
	watch func(context.Context, []sdk.Option) iter.Seq2[notice, error]
}

// resources makes a copy of each item, so that one kept object does not keep its whole page.
func resources[T any, P stored[T]](items []T) []resource {
	objects := make([]resource, len(items))
	for i, item := range items {
		objects[i] = P(&item)
	}
	return objects
}

func notices[E any](events iter.Seq2[E, error], convert func(E) notice) iter.Seq2[notice, error] {
	return func(yield func(notice, error) bool) {
		events(func(event E, err error) bool { return yield(convert(event), err) })
	}
}

func (c *Client) trainJobSource(query WatchQuery, opts []sdk.Option) source {
	namespace := c.Namespace(opts...)
	convert := func(e trainerapi.TrainJobChange) notice { return notice{e.Type, e.Object} }
	return source{
		list: func(ctx context.Context, opts []sdk.Option) (_ []resource, _ *trainerapi.ListMeta, err error) {
			var page *trainerapi.TrainJobList
			if query.AllNamespaces {
				page, err = c.TrainJobs.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = c.TrainJobs.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return resources(page.Items), page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[notice, error] {
			if query.AllNamespaces {
				return notices(c.TrainJobs.WatchAcrossNamespaces(ctx, nil, opts...), convert)
			}
			return notices(c.TrainJobs.Watch(ctx, namespace, nil, opts...), convert)
		},
	}
}

func (c *Client) trainingRuntimeSource(query WatchQuery, opts []sdk.Option) source {
	namespace := c.Namespace(opts...)
	convert := func(e trainerapi.TrainingRuntimeChange) notice { return notice{e.Type, e.Object} }
	return source{
		list: func(ctx context.Context, opts []sdk.Option) (_ []resource, _ *trainerapi.ListMeta, err error) {
			var page *trainerapi.TrainingRuntimeList
			if query.AllNamespaces {
				page, err = c.TrainingRuntimes.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = c.TrainingRuntimes.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return resources(page.Items), page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[notice, error] {
			if query.AllNamespaces {
				return notices(c.TrainingRuntimes.WatchAcrossNamespaces(ctx, nil, opts...), convert)
			}
			return notices(c.TrainingRuntimes.Watch(ctx, namespace, nil, opts...), convert)
		},
	}
}

func (c *Client) jobSetSource(query WatchQuery, opts []sdk.Option) source {
	namespace := c.Namespace(opts...)
	convert := func(e trainerapi.JobSetChange) notice { return notice{e.Type, e.Object} }
	return source{
		list: func(ctx context.Context, opts []sdk.Option) (_ []resource, _ *trainerapi.ListMeta, err error) {
			var page *trainerapi.JobSetList
			if query.AllNamespaces {
				page, err = c.JobSets.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = c.JobSets.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return resources(page.Items), page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[notice, error] {
			if query.AllNamespaces {
				return notices(c.JobSets.WatchAcrossNamespaces(ctx, nil, opts...), convert)
			}
			return notices(c.JobSets.Watch(ctx, namespace, nil, opts...), convert)
		},
	}
}

func (c *Client) podSource(query WatchQuery, opts []sdk.Option) source {
	namespace := c.Namespace(opts...)
	convert := func(e trainerapi.PodChange) notice { return notice{e.Type, e.Object} }
	return source{
		list: func(ctx context.Context, opts []sdk.Option) (_ []resource, _ *trainerapi.ListMeta, err error) {
			var page *trainerapi.PodList
			if query.AllNamespaces {
				page, err = c.Pods.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = c.Pods.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return resources(page.Items), page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[notice, error] {
			if query.AllNamespaces {
				return notices(c.Pods.WatchAcrossNamespaces(ctx, nil, opts...), convert)
			}
			return notices(c.Pods.Watch(ctx, namespace, nil, opts...), convert)
		},
	}
}

func (c *Client) clusterTrainingRuntimeSource() source {
	convert := func(e trainerapi.ClusterTrainingRuntimeChange) notice { return notice{e.Type, e.Object} }
	return source{
		list: func(ctx context.Context, opts []sdk.Option) ([]resource, *trainerapi.ListMeta, error) {
			page, err := c.ClusterTrainingRuntimes.List(ctx, nil, opts...)
			if err != nil {
				return nil, nil, err
			}
			return resources(page.Items), page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[notice, error] {
			return notices(c.ClusterTrainingRuntimes.Watch(ctx, nil, opts...), convert)
		},
	}
}
