package trainerjobs_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// This is what a release left in a cluster. Every later one must read it.
func TestStoredJobIsReadAndDeleted(t *testing.T) {
	const fingerprint = "0123456789abcdef0123456789abcdef"
	f := newFixture(t)
	stored := api.TrainJob{
		Metadata: &api.ObjectMeta{
			Name: "tune", Namespace: "default", UID: "9f1c-77",
			Labels: map[string]string{"computekit-fingerprint": fingerprint, "team": "vision"},
			Annotations: map[string]string{
				"computekit-secret": "tune-5e1f", "computekit-cancelled": "true", "computekit-started": "2026-01-02T03:04:05Z",
			},
		},
		Spec: &api.TrainJobSpec{Suspend: new(true), RuntimeRef: &api.RuntimeRef{Name: "computekit-00"}},
		Status: &api.TrainJobStatus{
			Conditions: []api.Condition{{Type: "Suspended", Status: api.ConditionStatusTrue}},
			JobsStatus: []api.ChildJobStatus{{Name: "node", Suspended: 1}},
		},
	}
	f.srv.Handle("TrainJobs.Get", func(*sdktest.Request) sdktest.Reply {
		if len(f.srv.Calls("TrainJobs.Delete")) > 0 {
			return sdktest.JSON(http.StatusNotFound, map[string]any{"kind": "Status", "reason": "NotFound", "code": 404})
		}
		return sdktest.JSON(http.StatusOK, stored)
	})
	job, err := f.target.Attach(t.Context(), "tune/9f1c-77@trainer://default")
	require.NoError(t, err)
	status, err := job.Status(t.Context())
	require.NoError(t, err)
	assert.Equal(t, jobs.Cancelled, status.State)
	assert.Equal(t, fingerprint, status.Fingerprint)
	assert.Equal(t, map[string]string{"team": "vision"}, status.Labels)
	assert.Equal(t, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), status.Started)
	require.NoError(t, job.Delete(t.Context()))
	assert.Len(t, f.srv.Calls("Secrets.Delete"), 1)
}
