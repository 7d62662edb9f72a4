package trainer

import (
	"context"
	"iter"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// A source gives one shape to the list and watch methods of different services. Their parameters
// come as options, since each method has its own type for them.
type source[T any] struct {
	list  func(context.Context, []sdk.Option) ([]T, *trainerapi.ListMeta, error)
	watch func(context.Context, []sdk.Option) iter.Seq2[Change[T], error]
}

func changes[E, T any](events iter.Seq2[E, error], split func(E) (trainerapi.WatchEventType, *T)) iter.Seq2[Change[T], error] {
	return func(yield func(Change[T], error) bool) {
		for event, err := range events {
			if change, object := split(event); !yield(Change[T]{Type: change, Object: object}, err) {
				return
			}
		}
	}
}

// watchedNamespace returns "" for all of them.
func (c *Client) watchedNamespace(query WatchQuery, opts []sdk.Option) string {
	if query.AllNamespaces {
		return ""
	}
	return c.Namespace(opts...)
}

func (c *Client) trainJobSource(query WatchQuery, opts []sdk.Option) source[trainerapi.TrainJob] {
	namespace := c.watchedNamespace(query, opts)
	split := func(e trainerapi.TrainJobChange) (trainerapi.WatchEventType, *trainerapi.TrainJob) {
		return e.Type, e.Object
	}
	return source[trainerapi.TrainJob]{
		list: func(ctx context.Context, opts []sdk.Option) (_ []trainerapi.TrainJob, _ *trainerapi.ListMeta, err error) {
			var page *trainerapi.TrainJobList
			if namespace == "" {
				page, err = c.TrainJobs.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = c.TrainJobs.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return page.Items, page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[Change[trainerapi.TrainJob], error] {
			if namespace == "" {
				return changes(c.TrainJobs.WatchAcrossNamespaces(ctx, nil, opts...), split)
			}
			return changes(c.TrainJobs.Watch(ctx, namespace, nil, opts...), split)
		},
	}
}

func (c *Client) trainingRuntimeSource(query WatchQuery, opts []sdk.Option) source[trainerapi.TrainingRuntime] {
	namespace := c.watchedNamespace(query, opts)
	split := func(e trainerapi.TrainingRuntimeChange) (trainerapi.WatchEventType, *trainerapi.TrainingRuntime) {
		return e.Type, e.Object
	}
	return source[trainerapi.TrainingRuntime]{
		list: func(ctx context.Context, opts []sdk.Option) (_ []trainerapi.TrainingRuntime, _ *trainerapi.ListMeta, err error) {
			var page *trainerapi.TrainingRuntimeList
			if namespace == "" {
				page, err = c.TrainingRuntimes.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = c.TrainingRuntimes.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return page.Items, page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[Change[trainerapi.TrainingRuntime], error] {
			if namespace == "" {
				return changes(c.TrainingRuntimes.WatchAcrossNamespaces(ctx, nil, opts...), split)
			}
			return changes(c.TrainingRuntimes.Watch(ctx, namespace, nil, opts...), split)
		},
	}
}

func (c *Client) clusterTrainingRuntimeSource() source[trainerapi.ClusterTrainingRuntime] {
	split := func(e trainerapi.ClusterTrainingRuntimeChange) (trainerapi.WatchEventType, *trainerapi.ClusterTrainingRuntime) {
		return e.Type, e.Object
	}
	return source[trainerapi.ClusterTrainingRuntime]{
		list: func(ctx context.Context, opts []sdk.Option) ([]trainerapi.ClusterTrainingRuntime, *trainerapi.ListMeta, error) {
			page, err := c.ClusterTrainingRuntimes.List(ctx, nil, opts...)
			if err != nil {
				return nil, nil, err
			}
			return page.Items, page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[Change[trainerapi.ClusterTrainingRuntime], error] {
			return changes(c.ClusterTrainingRuntimes.Watch(ctx, nil, opts...), split)
		},
	}
}

func (c *Client) jobSetSource(query WatchQuery, opts []sdk.Option) source[trainerapi.JobSet] {
	namespace := c.watchedNamespace(query, opts)
	split := func(e trainerapi.JobSetChange) (trainerapi.WatchEventType, *trainerapi.JobSet) {
		return e.Type, e.Object
	}
	return source[trainerapi.JobSet]{
		list: func(ctx context.Context, opts []sdk.Option) (_ []trainerapi.JobSet, _ *trainerapi.ListMeta, err error) {
			var page *trainerapi.JobSetList
			if namespace == "" {
				page, err = c.JobSets.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = c.JobSets.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return page.Items, page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[Change[trainerapi.JobSet], error] {
			if namespace == "" {
				return changes(c.JobSets.WatchAcrossNamespaces(ctx, nil, opts...), split)
			}
			return changes(c.JobSets.Watch(ctx, namespace, nil, opts...), split)
		},
	}
}

func (c *Client) podSource(query WatchQuery, opts []sdk.Option) source[trainerapi.Pod] {
	namespace := c.watchedNamespace(query, opts)
	split := func(e trainerapi.PodChange) (trainerapi.WatchEventType, *trainerapi.Pod) { return e.Type, e.Object }
	return source[trainerapi.Pod]{
		list: func(ctx context.Context, opts []sdk.Option) (_ []trainerapi.Pod, _ *trainerapi.ListMeta, err error) {
			var page *trainerapi.PodList
			if namespace == "" {
				page, err = c.Pods.ListAcrossNamespaces(ctx, nil, opts...)
			} else {
				page, err = c.Pods.List(ctx, namespace, nil, opts...)
			}
			if err != nil {
				return nil, nil, err
			}
			return page.Items, page.GetMetadata(), nil
		},
		watch: func(ctx context.Context, opts []sdk.Option) iter.Seq2[Change[trainerapi.Pod], error] {
			if namespace == "" {
				return changes(c.Pods.WatchAcrossNamespaces(ctx, nil, opts...), split)
			}
			return changes(c.Pods.Watch(ctx, namespace, nil, opts...), split)
		},
	}
}
