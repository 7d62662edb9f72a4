package nomad_test

import (
	"errors"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestRefusalsMapToSentinelsAndAreNotRetried(t *testing.T) {
	for _, test := range []struct {
		status int
		text   string
		want   error
	}{
		{500, "Enforcing job modify index 0: job already exists", sdk.ErrConflict},
		{500, "Enforcing job modify index 7: job does not exist", sdk.ErrConflict},
		{500, "1 error occurred:\n\t* Task group no servers validation failed", sdk.ErrInvalid},
		{500, "1 error occurred:\n\t* Task group 2 redefines 'not found' from group 1", sdk.ErrInvalid},
		{500, `job "no servers" is in nonexistent namespace "x"`, sdk.ErrNotFound},
		{500, "rpc error: No path to region", sdk.ErrInvalid},
		{500, "parameterized job not found", sdk.ErrNotFound},
		{500, "rpc error: rpc error: Permission denied", sdk.ErrForbidden},
		{500, "Payload exceeds maximum size; 16385 > 16384", sdk.ErrTooLarge},
		{403, "ACL token expired", sdk.ErrUnauthorized},
		{400, "RPC Error:: 400,ACL support disabled", sdk.ErrInvalid},
		{501, "Nomad Enterprise only endpoint", errors.ErrUnsupported},
	} {
		fake, c := startFake(t)
		fake.Script("Jobs.Register", sdktest.Text(test.status, test.text))
		_, err := c.Jobs.Register(t.Context(), &nomadapi.JobRegisterRequest{Job: batchJob("etl")})
		require.ErrorIs(t, err, test.want, test.text)
		assert.NotRegexp(t, `(?i)rpc error`, err.Error())
		assert.Len(t, fake.Calls(), 1, test.text)
	}
}

func TestA500IsRetriedOnlyForTheClustersOwnTrouble(t *testing.T) {
	for text, calls := range map[string]int{
		"No cluster leader": 2, "rpc error: EOF": 2, "something new": 1,
		"rpc error: failed to get conn: dial tcp: connection refused": 2,
	} {
		fake, c := startFake(t)
		fake.Script("Jobs.List", sdktest.Text(http.StatusInternalServerError, text))
		_, err := c.Jobs.List(t.Context(), nil)
		assert.Equal(t, calls == 2, err == nil, text)
		assert.Len(t, fake.Calls(), calls, text)
	}
}

func TestAnUnsafeCallsOutcomeIsKnownOnlyFromAKnownRefusal(t *testing.T) {
	for text, unknown := range map[string]bool{
		"leadership lost while committing log": true, "something new": true, "parameterized job not found": false,
	} {
		fake, c := startFake(t)
		fake.Script("Jobs.Dispatch", sdktest.Text(http.StatusInternalServerError, text))
		_, err := c.Jobs.Dispatch(t.Context(), "etl", &nomadapi.JobDispatchRequest{}, nil)
		assert.Equal(t, unknown, errors.Is(err, sdk.ErrOutcomeUnknown), text)
		assert.Len(t, fake.Calls(), 1)
	}
}

func TestAnUnhealthyClusterIsNotARateLimit(t *testing.T) {
	fake, c := startFake(t)
	fake.Script("Autopilot.GetHealth", sdktest.JSON(http.StatusTooManyRequests, nomadapi.AutopilotHealth{}))
	_, err := c.Autopilot.GetHealth(t.Context())
	require.ErrorContains(t, err, "unhealthy")
	assert.NotErrorIs(t, err, sdk.ErrRateLimited)
}

func TestAnIDThatLeadsToAnotherRouteIsRefused(t *testing.T) {
	fake, c := startFake(t)
	_, err := c.Jobs.Get(t.Context(), "a/summary")
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.Jobs.Update(t.Context(), "a/evaluate", &nomadapi.JobRegisterRequest{})
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorIs(t, c.CSIVolumes.Deregister(t.Context(), "v/delete", nil), sdk.ErrInvalid)
	assert.Empty(t, fake.Calls())

	for _, id := range []string{"summary", "a/summary-1", "a/dispatch-1700000000-1a2b3c4d"} {
		_, err = c.Jobs.Get(t.Context(), id)
		assert.ErrorIs(t, err, sdk.ErrNotFound, id)
	}
}

func requireError(t *testing.T, err, target error, text string) {
	t.Helper()
	require.ErrorIs(t, err, target)
	assert.ErrorContains(t, err, text)
}
