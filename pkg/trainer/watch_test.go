package trainer_test

import (
	"context"
	"fmt"
	"iter"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
)

// puller returns a function that gives the next n changes, each like "ADDED a".
func puller(t *testing.T, watch iter.Seq2[trainer.Change[api.TrainJob], error]) func(n int) []string {
	next, stop := iter.Pull2(watch)
	t.Cleanup(stop)
	return func(n int) (changes []string) {
		for range n {
			change, err, _ := next()
			require.NoError(t, err)
			changes = append(changes, string(change.Type)+" "+change.Object.Metadata.Name)
		}
		return changes
	}
}

func TestWatchReportsTheGapAfterExpiry(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetManual(true)
	train := func(name string) { must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: name}))(t) }
	for _, name := range []string{"changed", "deleted", "kept", "replaced"} {
		train(name)
	}
	next := puller(t, c.WatchTrainJobs(ctx, trainer.WatchQuery{}))
	next(4)

	must(c.SuspendTrainJob(ctx, "changed"))(t)
	require.NoError(t, c.DeleteTrainJob(ctx, "deleted"))
	require.NoError(t, c.DeleteTrainJob(ctx, "replaced"))
	train("replaced")
	train("new")
	srv.ExpireHistory()
	assert.Equal(t, []string{"DELETED deleted", "MODIFIED changed", "ADDED new", "DELETED replaced", "ADDED replaced"},
		next(5))
}

func TestWatchResumesFromTheLastVersion(t *testing.T) {
	ctx, srv, c := start(t)
	event := func(change, name, version string) string {
		return fmt.Sprintf(`{"type":%q,"object":{"metadata":{"name":%q,"resourceVersion":%q}}}`+"\n", change, name, version)
	}
	srv.Script("TrainJobs.Watch",
		reply(event("ADDED", "a", "10")+event("BOOKMARK", "", "15")),
		reply(event("MODIFIED", "a", "16")+`{"type":"MODIFIED","obj`),
		reply(`{"type":"ERROR","object":{"kind":"Status","status":"Failure","code":500}}`),
		sdktest.Stall(),
		reply(event("DELETED", "a", "17")))
	next := puller(t, c.WatchTrainJobs(ctx, trainer.WatchQuery{}, sdk.WithTimeout(500*time.Millisecond)))
	assert.Equal(t, []string{"ADDED a", "MODIFIED a", "DELETED a"}, next(3))

	var versions []string
	for _, call := range srv.Calls("TrainJobs.Watch")[1:] {
		versions = append(versions, call.Query.Get("resourceVersion"))
		assert.Equal(t, "true", call.Query.Get("allowWatchBookmarks"))
	}
	assert.Equal(t, []string{"15", "16", "16", "16"}, versions)
	assert.Len(t, srv.Calls("TrainJobs.List"), 1)
}

func TestWatchEndsOnPermanentErrors(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("TrainJobs.List", sdktest.Text(http.StatusNotFound, "404 page not found\n"))
	firstError := func(ctx context.Context) error {
		for _, err := range c.WatchTrainJobs(ctx, trainer.WatchQuery{}) {
			return err
		}
		return nil
	}
	assert.ErrorIs(t, firstError(ctx), trainer.ErrNotInstalled)
	ctx, cancel := context.WithCancel(ctx)
	srv.Handle("TrainJobs.Watch", func(*sdktest.Request) sdktest.Reply {
		cancel()
		return sdktest.Stall()
	})
	assert.ErrorIs(t, firstError(ctx), context.Canceled)
}

// untilModified makes a change once the first object is in, and expects to be told of it.
func untilModified[T any](t *testing.T, watch iter.Seq2[trainer.Change[T], error], modify func() error) {
	t.Helper()
	for change, err := range watch {
		require.NoError(t, err)
		if change.Type == api.WatchEventTypeModified {
			return
		}
		require.NoError(t, modify())
	}
	t.Fatal("the watch ended")
}

func TestWatchOtherKinds(t *testing.T) {
	ctx, _, c := start(t)
	meta := &api.ObjectMeta{Name: "a"}
	must(c.TrainingRuntimes.Create(ctx, "default", &api.TrainingRuntime{Metadata: meta}, nil))(t)
	must(c.ClusterTrainingRuntimes.Create(ctx, &api.ClusterTrainingRuntime{Metadata: meta}, nil))(t)
	must(c.JobSets.Create(ctx, "default", &api.JobSet{Metadata: meta}, nil))(t)
	must(c.Pods.Create(ctx, "default", &api.Pod{Metadata: meta}, nil))(t)
	for _, everywhere := range []bool{false, true} {
		query := trainer.WatchQuery{FieldSelector: "metadata.name=a", AllNamespaces: everywhere}
		labels := map[string]string{"everywhere": fmt.Sprint(everywhere)}
		patch := map[string]any{"metadata": api.ObjectMeta{Labels: labels}}
		untilModified(t, c.WatchTrainingRuntimes(ctx, query), func() error {
			_, err := c.EditTrainingRuntime(ctx, "a", func(r *api.TrainingRuntime) error {
				r.Metadata.Labels = labels
				return nil
			})
			return err
		})
		untilModified(t, c.WatchClusterTrainingRuntimes(ctx, query), func() error {
			_, err := c.ClusterTrainingRuntimes.MergePatch(ctx, "a", patch, nil)
			return err
		})
		untilModified(t, c.WatchJobSets(ctx, query), func() error {
			_, err := c.JobSets.MergePatch(ctx, "default", "a", patch, nil)
			return err
		})
		untilModified(t, c.WatchPods(ctx, query), func() error {
			_, err := c.Pods.MergePatch(ctx, "default", "a", patch, nil)
			return err
		})
	}
}

func TestAllContinuesAfterAnExpiredToken(t *testing.T) {
	ctx, srv, c := start(t)
	want := []string{"a", "b", "c", "d", "e", "f", "g"}
	for _, name := range want {
		must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: name}))(t)
	}
	var names []string
	for job, err := range c.TrainJobs.All(ctx, "default", &api.TrainJobsListParams{Limit: 2}) {
		require.NoError(t, err)
		names = append(names, job.Metadata.Name)
		if len(names) == 1 {
			srv.ExpireHistory()
		}
	}
	assert.Equal(t, want, names)
	assert.Len(t, srv.Calls("TrainJobs.List"), 5, "four pages and one refusal")
}

func TestQuietWatchReconnectsAtOnce(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("TrainJobs.Watch",
		sdktest.Raw(func(http.ResponseWriter, *http.Request) { time.Sleep(600 * time.Millisecond) }), // most of its second
		reply(`{"type":"ADDED","object":{"metadata":{"name":"a","resourceVersion":"9"}}}`))
	never := sdk.Option(option.Set(func(s *option.Settings) { s.RetryDelay = time.Hour }))
	assert.Equal(t, []string{"ADDED a"},
		puller(t, c.WatchTrainJobs(ctx, trainer.WatchQuery{}, sdk.WithTimeout(time.Second), never))(1))
}

func TestWatchRecovers(t *testing.T) {
	for name, replies := range map[string][]sdktest.Reply{
		"from a refusal after a clean shutdown": {reply(""), forbidden(nil)},
		"from an event without an object":       {reply(`{"type":"MODIFIED"}`)},
		"from a restored etcd": {reply(`{"type":"ERROR","object":{"kind":"Status","code":504,` +
			`"details":{"causes":[{"reason":"ResourceVersionTooLarge"}]}}}`)},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, srv, c := startDemo(t)
			srv.SetManual(true)
			srv.Script("TrainJobs.Watch", replies...)
			next := puller(t, c.WatchTrainJobs(ctx, trainer.WatchQuery{}))
			require.Equal(t, []string{"ADDED demo"}, next(1))
			require.NoError(t, c.DeleteTrainJob(ctx, "demo"))
			assert.Equal(t, []string{"DELETED demo"}, next(1))
			assert.Len(t, srv.Calls("TrainJobs.List"), 3-len(replies), "a refusal needs no new list; the others do")
		})
	}
}
