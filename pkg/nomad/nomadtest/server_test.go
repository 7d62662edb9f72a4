package nomadtest_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
)

func start(t *testing.T) (*nomadtest.Server, *nomad.Client) {
	fake := nomadtest.NewServer()
	t.Cleanup(fake.Close)
	c, err := nomad.NewClient(fake.Options()...)
	require.NoError(t, err)
	return fake, c
}

func TestObjectsTakeTheirTimesFromTheClock(t *testing.T) {
	fake, c := start(t)
	now := time.Date(2031, 2, 3, 4, 5, 6, 0, time.UTC)
	fake.SetClock(func() time.Time { return now })
	result, err := c.RunJob(t.Context(), &nomadapi.Job{ID: "etl", TaskGroups: []nomadapi.TaskGroup{{
		Name: "work", Tasks: []nomadapi.Task{{Name: "main", Driver: "exec"}},
	}}})
	require.NoError(t, err)
	node, err := c.Nodes.Get(t.Context(), fake.AddNode(nomadapi.Node{}))
	require.NoError(t, err)
	allocation := result.Allocations[0]
	task := allocation.TaskStates["main"]
	for i, stamp := range []time.Time{
		result.Job.SubmitTime, allocation.CreateTime, allocation.ModifyTime, task.StartedAt, task.FinishedAt,
		task.Events[0].Time, node.StatusUpdatedAt,
	} {
		assert.True(t, now.Equal(stamp), "time %d is %v", i, stamp)
	}
}

func TestWhatTheFakeCannotApplyIsReported(t *testing.T) {
	fake, c := start(t)
	_, err := c.Jobs.List(t.Context(), nil, nomad.WithFilter(`not (Status == "dead")`))
	require.NoError(t, err)
	assert.ErrorContains(t, fake.Err(), `the filter "not (Status`)

	_, err = c.Allocations.List(t.Context(), &nomadapi.AllocationsListParams{Resources: true})
	require.NoError(t, err)
	assert.ErrorContains(t, fake.Err(), `the query parameter "resources"`)
}
