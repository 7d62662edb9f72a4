package lightning_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func deploymentRequest() *lightningapi.CreateDeploymentRequest {
	return &lightningapi.CreateDeploymentRequest{
		Name: "api", Replicas: 2, Spec: imageSpec(), Endpoint: &lightningapi.Endpoint{Ports: []string{"8000"}},
	}
}

func TestCreateStopAndRestartADeployment(t *testing.T) {
	ctx, srv, c := start(t)
	d, err := c.CreateDeployment(ctx, teamspace, deploymentRequest())
	require.NoError(t, err)
	assert.EqualValues(t, 2, d.Status.ReadyReplicas)

	d, err = c.StopDeployment(ctx, teamspace, d.ID)
	require.NoError(t, err)
	assert.Zero(t, d.Replicas)
	var sent struct{ Autoscaling json.RawMessage }
	require.NoError(t, json.Unmarshal(srv.Calls("Deployments.Update")[0].Body, &sent))
	assert.JSONEq(t, `{"enabled": true, "minReplicas": "0", "maxReplicas": "0",
		"targetMetric": [{"name": "CPU", "target": "90"}]}`, string(sent.Autoscaling))
	_, err = c.WaitForDeployment(ctx, teamspace, d.ID)
	require.ErrorIs(t, err, sdk.ErrFailed)

	_, err = c.EditDeployment(ctx, teamspace, d.ID, func(d *lightningapi.Deployment) error {
		d.Autoscaling.MinReplicas, d.Autoscaling.MaxReplicas = new(int64(1)), new(int64(3))
		return nil
	})
	require.NoError(t, err)
	d, err = c.WaitForDeployment(ctx, teamspace, d.ID)
	require.NoError(t, err)
	assert.EqualValues(t, 1, d.Status.ReadyReplicas)
}

func TestAFailedDeploymentEndsTheWait(t *testing.T) {
	ctx, srv, c := start(t)
	srv.FailWorkload("api", "image not found")
	d, err := c.CreateDeployment(ctx, teamspace, deploymentRequest())
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "image not found")
	assert.Equal(t, lightningapi.DeploymentStateFailed, d.CurrentState)
}

func TestEditDeploymentKeepsUnknownMembers(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("Deployments.Get", reply(`{"id": "d", "canary": {"weight": 0.10000000000000000001},
		"spec": {"image": "v1", "sidecars": [{"name": "proxy"}],
		"env": [{"name": "A", "value": "secret", "scope": "build"}]}}`))
	srv.Script("Deployments.Update", reply(`{}`))
	_, err := c.EditDeployment(ctx, teamspace, "d", func(d *lightningapi.Deployment) error {
		d.Spec.Image = "v2"
		return nil
	})
	require.NoError(t, err)
	sent := sentBody(srv, "Deployments.Update")
	assert.JSONEq(t,
		`{"id": "d", "canary": {"weight": 0.1}, "strategy": {"type": "rolling_update", "rollingUpdate": {"maxSurge": "1"}},
		"spec": {"image": "v2", "sidecars": [{"name": "proxy"}],
		"env": [{"name": "A", "value": "secret", "scope": "build"}]}}`, sent)
	assert.Contains(t, sent, "0.10000000000000000001")
}

func TestEditDeploymentWritesOnlyAValidChange(t *testing.T) {
	ctx, srv, c := start(t)
	d, err := c.CreateDeployment(ctx, teamspace, deploymentRequest())
	require.NoError(t, err)
	edit := func(change func(*lightningapi.Deployment) error) error {
		_, err := c.EditDeployment(ctx, teamspace, d.ID, change)
		return err
	}
	declined := errors.New("declined")
	assert.NoError(t, edit(func(*lightningapi.Deployment) error { return nil }))
	assert.ErrorIs(t, edit(func(*lightningapi.Deployment) error { return declined }), declined)
	assert.ErrorIs(t, edit(func(d *lightningapi.Deployment) error {
		*d.Autoscaling.MinReplicas = 9
		return nil
	}), sdk.ErrInvalid)
	assert.Empty(t, srv.Calls("Deployments.Update"))
}

func TestWhatCountsAsReady(t *testing.T) {
	const running = `"currentState": "DEPLOYMENT_STATE_RUNNING", "replicas": 2, "status": `
	const idle = `"currentState": "DEPLOYMENT_STATE_SCALED_TO_0"`
	waits := sdk.ErrNotFound // what a second poll gets
	for _, test := range []struct {
		state string
		want  error
	}{
		{running + `{"readyReplicas": 2}`, nil},
		{running + `{"readyReplicas": 1}`, waits},
		{running + `{"readyReplicas": 2, "firstJobStateCurrentRelease": "pending"}`, waits},
		{running + `{"readyReplicas": 2, "pendingReplicas": 1}`, waits},
		{running + `{"readyReplicas": 2, "failingReplicas": 1, "firstJobStateCurrentRelease": "failed"}`, sdk.ErrFailed},
		{idle, nil},
		{idle + `, "autoscaling": {"enabled": true}`, sdk.ErrFailed},
		{idle + `, "autoscaling": {"minReplicas": "1", "maxReplicas": "1"}`, waits},
		{`"currentState": "DEPLOYMENT_STATE_BALANCE_STOPPED"`, sdk.ErrFailed},
		{`"currentState": "DEPLOYMENT_STATE_NEW"`, waits},
	} {
		ctx, srv, c := start(t)
		srv.Script("Deployments.Get", reply("{"+test.state+"}"))
		_, err := c.WaitForDeployment(ctx, teamspace, "gone-at-the-second-poll")
		assert.ErrorIs(t, err, test.want, test.state)
	}
}

func TestWhatADeploymentIsCreatedWith(t *testing.T) {
	ctx, srv, c := start(t)
	d, err := c.CreateDeployment(ctx, teamspace, deploymentRequest())
	require.NoError(t, err)
	assert.Empty(t, d.Spec.Entrypoint, "the command is for the image's own entrypoint")

	request := &lightningapi.CreateDeploymentRequest{
		Name: "model", BYOMSpec: &lightningapi.BYOMSpec{}, Spec: &lightningapi.JobSpec{InstanceName: "lit-t4-1"},
		Autoscaling: &lightningapi.AutoscalingSpec{MinReplicas: new(int64(1)), MaxReplicas: new(int64(3))},
	}
	d, err = c.CreateDeployment(ctx, teamspace, request)
	require.NoError(t, err, "a model needs no image")
	assert.True(t, d.Autoscaling.Enabled)
	assert.NotEmpty(t, d.Autoscaling.TargetMetric)
	assert.False(t, request.Autoscaling.Enabled, "the caller's request is left alone")

	_, err = c.CreateDeployment(ctx, teamspace, &lightningapi.CreateDeploymentRequest{Name: "nothing"})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.Len(t, srv.Calls("Deployments.Create"), 2)
}

func TestAReleaseIsNeverReplayed(t *testing.T) {
	ctx, srv, c := start(t)
	request := deploymentRequest()
	request.Spec.InstanceType = request.Spec.InstanceName
	d, err := c.CreateDeployment(ctx, teamspace, request)
	require.NoError(t, err)
	srv.Script("Deployments.Update", sdktest.LoseReply(), unavailable)
	_, err = c.EditDeployment(ctx, teamspace, d.ID, func(d *lightningapi.Deployment) error {
		d.Spec.InstanceName = "lit-t4-1"
		return nil
	})
	require.NoError(t, err, "a read shows the release")

	d, err = c.StopDeployment(ctx, teamspace, d.ID)
	require.NoError(t, err, "a change that makes no release is retried")
	assert.Equal(t, "lit-t4-1", d.Spec.InstanceType)
	assert.Len(t, srv.Calls("Deployments.Update"), 3)
}

func TestReplicasOfTheReleaseBeforeDoNotCount(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Handle("Deployments.Get", always(reply(`{"releaseId": "new", "replicas": 1, "status": {"readyReplicas": 1}}`)))
	const old, current = `{"state": "running", "releaseId": "old"}`, `{"state": "running", "releaseId": "new"}`
	srv.Script("Jobs.List", reply(`{"jobs": [`+old+`]}`), reply(`{"jobs": [`+old+`,`+current+`]}`))
	_, err := c.WaitForDeployment(ctx, teamspace, "d")
	require.NoError(t, err)
	assert.Len(t, srv.Calls("Deployments.Get"), 2)
}

func TestStoppingADeploymentWithoutAutoscaling(t *testing.T) {
	ctx, _, c := start(t)
	d, err := c.Deployments.Create(ctx, teamspace, deploymentRequest())
	require.NoError(t, err)
	d, err = c.StopDeployment(ctx, teamspace, d.ID)
	require.NoError(t, err)
	assert.Zero(t, d.Replicas)
}
