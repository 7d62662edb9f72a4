package trainer

import (
	"context"
	"iter"
	"log/slog"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// A WatchQuery selects the objects to watch. An object that stops matching is reported as deleted.
type WatchQuery struct {
	// LabelSelector keeps the objects whose labels match, as in "team=vision".
	LabelSelector string
	// FieldSelector keeps the objects whose fields match, as in "metadata.name=mnist".
	FieldSelector string
	// AllNamespaces watches the whole cluster, and not only the client's namespace.
	AllNamespaces bool

	_ [0]func()
}

// A Change is the addition, modification or deletion of an object.
type Change[T any] struct {
	// Type is added, modified or deleted; never a bookmark.
	Type trainerapi.WatchEventType
	// Object is the new state, or the last one seen before a deletion. Treat it as read-only, since
	// a deletion can report it again.
	Object *T

	_ [0]func()
}

// LogValue returns c with its secrets redacted.
func (c Change[T]) LogValue() slog.Value { return codec.LogValue(&c) }

// WatchTrainJobs reports each existing job as added, then every change until ctx ends.
//
// After a dropped connection it goes on where it was. If the server no longer has that point, it lists
// again and reports the differences, deletions included; several changes to one job then appear as one.
// An error is the last value.
func (c *Client) WatchTrainJobs(
	ctx context.Context, query WatchQuery, opts ...sdk.Option,
) iter.Seq2[Change[trainerapi.TrainJob], error] {
	return watch[trainerapi.TrainJob](ctx, c, query, c.trainJobSource(query, opts), nil, opts)
}

// WatchTrainingRuntimes is [Client.WatchTrainJobs] for the runtimes in a namespace.
func (c *Client) WatchTrainingRuntimes(
	ctx context.Context, query WatchQuery, opts ...sdk.Option,
) iter.Seq2[Change[trainerapi.TrainingRuntime], error] {
	return watch[trainerapi.TrainingRuntime](ctx, c, query, c.trainingRuntimeSource(query, opts), nil, opts)
}

// WatchClusterTrainingRuntimes is [Client.WatchTrainJobs] for the cluster's runtimes.
func (c *Client) WatchClusterTrainingRuntimes(
	ctx context.Context, query WatchQuery, opts ...sdk.Option,
) iter.Seq2[Change[trainerapi.ClusterTrainingRuntime], error] {
	return watch[trainerapi.ClusterTrainingRuntime](ctx, c, query, c.clusterTrainingRuntimeSource(), nil, opts)
}

// WatchJobSets is [Client.WatchTrainJobs] for JobSets.
func (c *Client) WatchJobSets(
	ctx context.Context, query WatchQuery, opts ...sdk.Option,
) iter.Seq2[Change[trainerapi.JobSet], error] {
	return watch[trainerapi.JobSet](ctx, c, query, c.jobSetSource(query, opts), nil, opts)
}

// WatchPods is [Client.WatchTrainJobs] for pods.
func (c *Client) WatchPods(
	ctx context.Context, query WatchQuery, opts ...sdk.Option,
) iter.Seq2[Change[trainerapi.Pod], error] {
	return watch[trainerapi.Pod](ctx, c, query, c.podSource(query, opts), nil, opts)
}
