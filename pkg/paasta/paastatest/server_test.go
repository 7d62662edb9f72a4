package paastatest_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
)

func setup(t *testing.T) (*paastatest.Server, *paasta.Client) {
	t.Helper()
	srv := paastatest.NewServer()
	t.Cleanup(srv.Close)
	c, err := paasta.NewClient(srv.Options()...)
	require.NoError(t, err)
	return srv, c
}

func TestAddInstance(t *testing.T) {
	srv, c := setup(t)
	srv.AddInstance(paastatest.Instance{Service: "api", Name: "main", Replicas: 1})
	srv.AddInstance(paastatest.Instance{Service: "api", Name: "main", Replicas: 2, DeployGroup: "stage", Stopped: true})

	pairs, err := c.Services.List(t.Context())
	require.NoError(t, err)
	assert.Equal(t, [][]string{{"web", "main"}, {"web", "worker"}, {"web", "batch"}, {"api", "main"}}, pairs)
	names, err := c.Instances.List(t.Context(), "unknown")
	require.NoError(t, err)
	assert.Empty(t, names)

	status, err := c.Instances.GetStatus(t.Context(), "api", "main", nil)
	require.NoError(t, err)
	assert.Equal(t, api.DesiredStateStop, status.Kubernetes.DesiredState)
	assert.Zero(t, status.Kubernetes.RunningInstanceCount)
	_, err = c.Deployments.Get(t.Context(), "api", "prod")
	assert.ErrorIs(t, err, sdk.ErrNotFound)
	assert.Panics(t, func() { srv.MarkForDeployment("api", "prod", "aa", "") })
}

func TestEachPollMovesOneReplica(t *testing.T) {
	srv, c := setup(t)
	srv.MarkForDeployment("web", "prod", "aa", "v2")
	for updated := range 4 {
		status, err := c.Instances.GetStatus(t.Context(), "web", "main", &api.InstancesGetStatusParams{New: true})
		require.NoError(t, err)
		assert.Len(t, status.KubernetesV2.Versions[0].Pods, updated)
		bounce, err := c.Instances.GetBounceStatus(t.Context(), "web", "main")
		require.NoError(t, err)
		assert.Equal(t, updated == 3, bounce.AppCount == 1)
	}
}

func TestRestartReplica(t *testing.T) {
	_, c := setup(t)
	restart, err := c.Instances.RestartReplica(t.Context(), "web", "main", "web-main-2", nil)
	require.NoError(t, err)
	assert.Equal(t, "web-main-2", restart.ReplicaName)
	_, err = c.Instances.RestartReplica(t.Context(), "web", "main", "web-main-3", nil)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
	_, err = c.Instances.RestartReplica(t.Context(), "web", "batch", "any", nil)
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}

func TestStartWithoutMaxDurationCrashes(t *testing.T) {
	srv, _ := setup(t)
	response, err := http.Post(srv.URL+"/v1/remote_run/web/batch/start",
		"application/json", strings.NewReader(`{"user": "ada"}`))
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusInternalServerError, response.StatusCode)
}

func TestAnOperationWithoutBehaviourFailsLoudly(t *testing.T) {
	srv, c := setup(t)
	_, err := c.FlinkJobs.List(t.Context(), "web", "main")
	assert.ErrorContains(t, err, "no behaviour")
	assert.ErrorContains(t, srv.Err(), "FlinkJobs.List")
}
