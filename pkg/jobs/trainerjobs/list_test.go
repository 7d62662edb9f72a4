package trainerjobs_test

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
)

// pages serves count objects, as many at a time as the request asks for. Creating them all would take seconds.
func pages(count int, object func(meta *api.ObjectMeta) any) sdktest.Handler {
	return func(r *sdktest.Request) sdktest.Reply {
		start, _ := strconv.Atoi(r.URL.Query().Get("continue"))
		limit, _ := strconv.Atoi(r.URL.Query().Get("limit"))
		end, next := min(count, start+cmp.Or(limit, count)), ""
		if end < count {
			next = strconv.Itoa(end)
		}
		var items []any
		for i := start; i < end; i++ {
			name := fmt.Sprint("job-", i)
			items = append(items, object(&api.ObjectMeta{Name: name, Namespace: "default", UID: name, Labels: map[string]string{
				"computekit-fingerprint":         "0123456789abcdef0123456789abcdef",
				"jobset.sigs.k8s.io/jobset-name": name, "jobset.sigs.k8s.io/replicatedjob-name": "node",
			}}))
		}
		return sdktest.JSON(http.StatusOK, map[string]any{"metadata": api.ListMeta{Continue: next}, "items": items})
	}
}

func TestListByThePage(t *testing.T) {
	const count = 1000
	f := newFixture(t)
	running := &api.PodStatus{Phase: api.PodPhaseRunning, ContainerStatuses: []api.ContainerStatus{{
		Name: "node", State: &api.ContainerState{Running: &api.ContainerStateRunning{StartedAt: f.srv.Now()}},
	}}}
	f.srv.Handle("TrainJobs.List", pages(count, func(meta *api.ObjectMeta) any { return api.TrainJob{Metadata: meta} }))
	f.srv.Handle("JobSets.List", pages(count, func(meta *api.ObjectMeta) any { return api.JobSet{Metadata: meta} }))
	f.srv.Handle("Pods.List", pages(count, func(meta *api.ObjectMeta) any {
		return api.Pod{Metadata: meta, Status: running}
	}))

	listed := 0
	for status, err := range f.target.List(t.Context(), nil) {
		require.NoError(t, err)
		require.Equal(t, jobs.Running, status.State)
		listed++
	}
	assert.Equal(t, count, listed)
	assert.Len(t, f.srv.Calls(), 6, "two pages each of TrainJobs, pods and JobSets")
}

func TestListAllNamespacesGivesEachJobItsOwnHandle(t *testing.T) {
	f := newFixture(t)
	other, err := f.newTarget(trainer.WithNamespace("other")).Submit(t.Context(), demo())
	require.NoError(t, err)
	want := []string{f.submit(demo()).Handle(), other.Handle()}
	_, err = f.client.StartTrainJob(t.Context(), trainer.TrainJobRequest{Name: "foreign"})
	require.NoError(t, err)

	all, err := jobs.Open(t.Context(), "trainer://*", f.srv.Options()...)
	require.NoError(t, err)
	var handles []string
	for status, err := range all.List(t.Context(), nil) {
		require.NoError(t, err)
		handles = append(handles, status.Handle)
		_, err = jobs.Attach(t.Context(), status.Handle, f.srv.Options()...)
		require.NoError(t, err)
	}
	assert.Equal(t, want, handles)
}
