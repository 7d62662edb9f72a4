package nomad_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestOptionsBecomeTheQuery(t *testing.T) {
	fake, c := startFake(t, nomad.WithNamespace("team"), nomad.WithStale(true))
	all := nomad.WithNamespace(nomad.AllNamespaces)
	for want, opts := range map[string][]sdk.Option{
		"namespace=team&stale=true":                       nil,
		"namespace=%2A&region=west":                       {all, nomad.WithRegion("west"), nomad.WithStale(false)},
		"filter=ID+%3D%3D+a&stale=true":                   {nomad.WithFilter("ID == a"), nomad.WithNamespace("")},
		"index=1&namespace=team&stale=true":               {nomad.WithWait(9, time.Hour), nomad.WithWait(0, 0)},
		"index=42&namespace=team&stale=true&wait=1m30.5s": {nomad.WithWait(42, 90500*time.Millisecond)},
	} {
		fake.Script("Jobs.List", okJSON([]any{}))
		_, err := c.Jobs.List(t.Context(), nil, opts...)
		require.NoError(t, err)
		calls := fake.Calls()
		assert.Equal(t, want, calls[len(calls)-1].Query.Encode())
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, bad := range []sdk.Option{
		nomad.WithWait(1, -1), nomad.WithReplyInfo(nil), nomad.WithPlacementTimeout(-1), nomad.WithUnixSocket(""),
	} {
		_, err := nomad.NewClient(sdk.WithBaseURL("http://127.0.0.1"), bad)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
}

func TestABlockingQueryWaitsForAnObjectToAppear(t *testing.T) {
	fake, c := startFake(t)
	var info nomad.ReplyInfo
	_, err := c.Variables.Get(t.Context(), "later", nomad.WithReplyInfo(&info))
	require.ErrorIs(t, err, sdk.ErrNotFound)
	require.True(t, info.KnownLeader)

	// The timeout alone would end the call at once.
	found := make(chan error)
	go func() {
		_, err := c.Variables.Get(t.Context(), "later", nomad.WithWait(info.Index, time.Minute),
			sdk.WithTimeout(time.Nanosecond))
		found <- err
	}()
	require.Eventually(t, func() bool { return len(fake.Calls("Variables.Get")) == 2 }, time.Minute, time.Millisecond)
	_, err = c.Variables.Put(t.Context(), "later", &nomadapi.Variable{Items: map[string]sdk.Secret{"a": "b"}})
	require.NoError(t, err)
	assert.NoError(t, <-found)
}

func TestAllEscapesATokenThatGoesInCircles(t *testing.T) {
	fake, c := startFake(t)
	var want []string
	for _, namespace := range []string{"team", "team-a"} {
		fake.AddNamespace(namespace)
		for i := range 3 {
			job := batchJob(fmt.Sprint("job-", i))
			job.Namespace = namespace
			register(t, c, job)
			want = append(want, namespace+"/"+job.ID)
		}
	}
	var got []string
	all := nomad.WithNamespace(nomad.AllNamespaces)
	for job, err := range c.Jobs.All(t.Context(), &nomadapi.JobsListParams{PerPage: 1}, all) {
		require.NoError(t, err)
		got = append(got, job.Namespace+"/"+job.ID)
	}
	assert.Equal(t, want, got)
	calls := fake.Calls("Jobs.List")
	assert.False(t, calls[len(calls)-1].Query.Has("per_page"), "the fake's token did not repeat")
}
