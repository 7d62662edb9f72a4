package nomad_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func release(number string) *nomadapi.Job {
	job := service("web")
	job.Meta = map[string]string{"release": number}
	return job
}

func TestDeployJobIgnoresTheRolloutBefore(t *testing.T) {
	fake, c := startFake(t)
	_, err := c.DeployJob(bounded(t), release("1"))
	require.NoError(t, err)
	fake.FailRollout("web")
	result, err := c.DeployJob(bounded(t), release("2"))
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.NotErrorIs(t, err, nomad.ErrRolledBack)
	assert.EqualValues(t, 1, result.Deployment.JobVersion)
}

func TestDeployJobFailsWhenOvertaken(t *testing.T) {
	_, c := startFake(t)
	ctx := bounded(t)
	job := release("1")
	job.Datacenters = []string{"full"}
	result, err := c.DeployJob(ctx, job, nomad.WithPlacementTimeout(time.Hour), onState("blocked", func() {
		register(t, c, release("2"))
	}))
	requireError(t, err, sdk.ErrFailed, "newer version")
	assert.Equal(t, "1", result.Job.Meta["release"])
}

func TestDeployJobCanWaitForANode(t *testing.T) {
	fake, c := startFake(t)
	job := service("web")
	job.Datacenters = []string{"dc2"}
	_, err := c.DeployJob(bounded(t), job, nomad.WithPlacementTimeout(time.Hour), onState("blocked", func() {
		fake.AddNode(nomadapi.Node{Datacenter: "dc2"})
	}))
	assert.NoError(t, err)
}

func TestDeployJobRefusesWhatHasNoRollout(t *testing.T) {
	fake, c := startFake(t)
	for _, job := range []*nomadapi.Job{nil, batchJob("etl"), service("web/summary"), {ID: "web", Stop: true}} {
		_, err := c.DeployJob(bounded(t), job)
		require.ErrorIs(t, err, sdk.ErrInvalid)
	}
	assert.Empty(t, fake.Calls())
}

func TestDispatchJobStartsOneChildWhenRepliesAreLost(t *testing.T) {
	fake, c := startFake(t)
	ctx, job := bounded(t), batchJob("render")
	job.ParameterizedJob = &nomadapi.ParameterizedJobConfig{}
	register(t, c, job)

	fake.Script("Jobs.Dispatch", slices.Repeat([]sdktest.Reply{sdktest.LoseReply()}, 7)...)
	child, err := c.DispatchJob(ctx, "render", nil, nil)
	require.NoError(t, err)
	children, err := c.Jobs.List(ctx, &nomadapi.JobsListParams{Prefix: "render/"})
	require.NoError(t, err)
	require.Len(t, children, 1)
	assert.Equal(t, child, children[0].ID)

	other, err := c.DispatchJob(ctx, "render", nil, nil)
	require.NoError(t, err)
	assert.NotEqual(t, child, other)

	stopped := sdktest.Text(500, `Specified job "render" is stopped`)
	fake.Script("Jobs.Dispatch", sdktest.LoseReply(), stopped, sdktest.Disconnect(), stopped)
	found, err := c.DispatchJob(ctx, "render", nil, nil)
	require.NoError(t, err, "the child can be found by its token")
	assert.NotContains(t, []string{"", child, other}, found)
	_, err = c.DispatchJob(ctx, "render", nil, &nomadapi.JobsDispatchParams{IdempotencyToken: "frame-7"})
	requireError(t, err, sdk.ErrOutcomeUnknown, "frame-7")
}

func TestStopJobPurgesOnlyOnceTasksHaveEnded(t *testing.T) {
	fake, c := startFake(t)
	ctx, allocID := bounded(t), runningAllocation(t, c)
	_, err := c.StopJob(ctx, "web", &nomadapi.JobsDeleteParams{Purge: true})
	require.NoError(t, err)
	assert.Equal(t, []string{"", "true"}, queries(fake, "Jobs.Delete", "purge"))
	allocation, err := c.Allocations.Get(ctx, allocID)
	require.NoError(t, err)
	assert.Equal(t, nomadapi.AllocationClientStatusComplete, allocation.ClientStatus)
}

func TestStopJobFailsIfTheJobIsStartedAgain(t *testing.T) {
	_, c := startFake(t)
	ctx := bounded(t)
	runningAllocation(t, c)
	_, err := c.StopJob(ctx, "web", nil, onState("stopping", func() {
		register(t, c, service("web"))
	}))
	assert.ErrorIs(t, err, sdk.ErrFailed)
}

func TestDrainNodeWaitsForTasksAndSeesCancellation(t *testing.T) {
	fake, c := startFake(t)
	ctx := bounded(t)
	node := func(status nomadapi.DrainStatus) sdktest.Reply {
		return okJSON(nomadapi.Node{LastDrain: &nomadapi.DrainMetadata{Status: status}})
	}
	drained := node(nomadapi.DrainStatusComplete)
	const running = nomadapi.AllocationClientStatusRunning
	stopping := okJSON([]nomadapi.Allocation{
		{Name: "web.app[0]", DesiredStatus: nomadapi.AllocationDesiredStatusStop, ClientStatus: running},
		{Name: "logs.ship[0]", DesiredStatus: nomadapi.AllocationDesiredStatusRun, ClientStatus: running},
	})
	fake.Script("Nodes.Get", drained, drained)
	fake.Script("Nodes.ListAllocations", stopping)
	nodeID := fake.AddNode(nomadapi.Node{ID: "n1"})
	var reports []string
	_, err := c.DrainNode(ctx, nodeID, nil, sdk.WithProgress(func(p sdk.Progress) {
		reports = append(reports, p.String())
	}))
	require.NoError(t, err)
	assert.Equal(t, []string{
		`the drain of node n1: draining (0/1): web.app[0] has not stopped`, `the drain of node n1: complete (1/1)`,
	}, reports)

	fake.Script("Nodes.Get", node(nomadapi.DrainStatusCanceled))
	_, err = c.DrainNode(ctx, nodeID, nil)
	assert.ErrorIs(t, err, sdk.ErrFailed)
}
