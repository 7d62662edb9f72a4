package paasta_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestScaleInstanceShowsClamping(t *testing.T) {
	srv, c := setup(t)
	for asked, kept := range map[int]int{0: 1, 3: 3, 9: 5} {
		result, err := c.ScaleInstance(t.Context(), "web", "worker", asked)
		require.NoError(t, err)
		assert.Equal(t, kept, result.Replicas)
		assert.Equal(t, asked != kept, result.Clamped)
		count, err := c.Autoscalers.GetCount(t.Context(), "web", "worker")
		require.NoError(t, err)
		assert.Equal(t, kept, count.DesiredInstances)
	}
	for instance, kind := range map[string]error{"main": sdk.ErrNotFound, "batch": sdk.ErrInvalid, "unknown": nil} {
		before := len(srv.Calls())
		_, err := c.ScaleInstance(t.Context(), "web", instance, 1)
		assert.NotEmpty(t, assertKind(t, err, kind).Message)
		assert.Len(t, srv.Calls(), before+1, "a caller's mistake is not retried")
	}
	_, err := c.ScaleInstance(t.Context(), "web", "worker", -1)
	require.ErrorIs(t, err, sdk.ErrInvalid)

	srv.Script("Autoscalers.SetCount", ok(`{}`))
	_, err = c.ScaleInstance(t.Context(), "web", "worker", 3)
	assert.ErrorIs(t, err, sdk.ErrOutcomeUnknown, "an empty reply is not a count of 0")
}

func TestOverrideSendsItsNullAndItsSeconds(t *testing.T) {
	srv, c := setup(t)
	expiry := time.Unix(2000000001, 0)
	accepted, err := c.Autoscalers.SetOverride(t.Context(), "web", "worker",
		&api.AutoscalingOverride{MinInstances: new(4), ExpireAfter: expiry})
	require.NoError(t, err)
	assert.JSONEq(t, `{"min_instances": 4, "max_instances": null, "expire_after": 2000000001}`,
		string(srv.Calls()[0].Body))
	assert.Nil(t, accepted.MaxInstances)
	assert.True(t, expiry.Equal(accepted.ExpireAfter))

	for _, bad := range []*api.AutoscalingOverride{
		{ExpireAfter: expiry}, {MaxInstances: new(3), ExpireAfter: expiry},
	} {
		_, err = c.Autoscalers.SetOverride(t.Context(), "web", "worker", bad)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
}

func TestGetAutoscalingPause(t *testing.T) {
	srv, c := setup(t)
	ctx := t.Context()
	require.NoError(t, c.Autoscalers.Pause(ctx, &api.AutoscalerPause{Minutes: 30}))
	until, err := c.GetAutoscalingPause(ctx)
	require.NoError(t, err)
	assert.WithinDuration(t, time.Now().Add(30*time.Minute), until, time.Minute)

	require.NoError(t, c.Autoscalers.Resume(ctx))
	until, err = c.GetAutoscalingPause(ctx)
	require.NoError(t, err)
	assert.True(t, until.IsZero())

	srv.Script("Autoscalers.GetPause", ok(`"2000000001.123456"`), ok(`"soon"`))
	until, err = c.GetAutoscalingPause(ctx)
	require.NoError(t, err)
	assert.Equal(t, time.Unix(2000000001, 123456000).UTC(), until)
	_, err = c.GetAutoscalingPause(ctx)
	assert.ErrorContains(t, err, `"soon" is not a Unix time`)
}
