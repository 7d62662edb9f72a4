package paastatest_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
)

func TestStatusFollowsTheClockAndReportsWhatItLacks(t *testing.T) {
	srv := paastatest.NewServer()
	defer srv.Close()
	c, err := paasta.NewClient(srv.Options()...)
	require.NoError(t, err)
	ctx, noon := t.Context(), time.Date(2031, time.May, 4, 12, 0, 0, 0, time.UTC)
	srv.SetClock(func() time.Time { return noon })

	require.NoError(t, c.Autoscalers.Pause(ctx, &paastaapi.AutoscalerPause{Minutes: 30}))
	until, err := c.GetAutoscalingPause(ctx)
	require.NoError(t, err)
	assert.WithinDuration(t, noon.Add(30*time.Minute), until, 0)

	srv.MarkForDeployment("web", "prod", "feedc0de", "")
	status, err := c.Instances.GetStatus(ctx, "web", "main", &paastaapi.InstancesGetStatusParams{New: true})
	require.NoError(t, err)
	assert.WithinDuration(t, noon, status.KubernetesV2.Versions[0].CreatedAt, 0)
	assert.True(t, status.KubernetesV2.Versions[1].Pods[0].CreatedAt.Before(noon))

	_, err = c.StartRemoteRun(ctx, paasta.RemoteRunRequest{Service: "web", Instance: "main", User: "ada"})
	require.NoError(t, err)
	require.NoError(t, srv.Err())
	params := &paastaapi.InstancesGetStatusParams{Verbose: 1, IncludeEnvoy: new(true)}
	status, err = c.Instances.GetStatus(ctx, "web", "main", params)
	require.NoError(t, err)
	assert.WithinDuration(t, noon, status.Kubernetes.Pods[3].CreatedAt, 0)
	assert.ErrorContains(t, srv.Err(), "include_envoy")
}
