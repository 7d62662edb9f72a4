//go:build e2e

package nomad_test

import (
	"context"
	"io"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/cluster"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// The steps take turns, since each breaks a part of the cluster.
func TestOnACluster(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t)
	t.Run("other users", func(t *testing.T) {
		_, follower := c.Leader(t)
		runScenarios(t, target{Client: follower.Client(t, quickPolls)}, "sysbatch", "another user", "stop after the end")
	})
	for _, step := range []struct {
		name string
		run  func(*testing.T, *cluster.Cluster)
	}{
		{"the leader dies", leaderDies}, {"a node restarts", nodeRestarts},
		{"a node freezes", nodeFreezes}, {"a node dies", nodeDies},
	} {
		t.Run(step.name, func(t *testing.T) {
			defer c.Resume(t)
			step.run(t, c)
		})
	}
}

// onNode pins a job to a node. Its allocation outlives a disconnection, which a busy machine can cause unasked.
func onNode(node *cluster.Member, job *nomadapi.Job) *nomadapi.Job {
	job.Constraints = []nomadapi.Constraint{{LTarget: "${node.unique.name}", Operand: "=", RTarget: node.Name}}
	job.TaskGroups[0].Disconnect = &nomadapi.DisconnectStrategy{LostAfter: time.Hour}
	return job
}

func placeRunning(t *testing.T, c *nomad.Client, job *nomadapi.Job) (allocID string) {
	t.Helper()
	allocID = place(t, c, job)
	awaitStatus(t, c, allocID, nomadapi.AllocationClientStatusRunning)
	return allocID
}

// inBackground starts a wait, and returns the function that gives its answer.
func inBackground[T any](t *testing.T, wait func() (T, error)) func() (T, error) {
	answer := sync.OnceValues(wait)
	var waiting sync.WaitGroup
	waiting.Go(func() { _, _ = answer() }) // the caller takes it later
	t.Cleanup(waiting.Wait)
	return answer
}

func leaderDies(t *testing.T, c *cluster.Cluster) {
	leader, follower := c.Leader(t)
	client, ctx, elected := follower.Client(t, quickPolls), limited(t), newGate(t)
	job := onNode(c.Nodes[0], shellJob("election", "echo before; "+elected.await()+"; echo after; exit 4"))
	allocID := placeRunning(t, client, job)
	run := inBackground(t, func() (*nomad.JobResult, error) { return client.RunJob(ctx, job) })
	logs, err := client.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout)
	require.NoError(t, err)
	_, err = io.ReadFull(logs, make([]byte, len("before\n")))
	require.NoError(t, err)
	events := pull(t, client.WatchEvents(ctx, &nomadapi.EventsStreamParams{Topics: []string{"Job"}}))
	events()

	lock := nomad.LockRequest{Path: "election", TTL: time.Minute}
	require.NoError(t, client.HoldLock(ctx, lock, func(ctx context.Context) error {
		leader.Kill()
		// The registration meets the election. It may take several calls, but none may claim more than it knows.
		until(t, "a rollout", func() bool {
			_, err := client.DeployJob(ctx, onNode(c.Nodes[1], sleeper("elected")))
			require.NotErrorIs(t, err, sdk.ErrFailed)
			return err == nil
		})
		return ctx.Err()
	}))
	variable, err := client.Variables.Get(ctx, lock.Path)
	require.NoError(t, err)
	assert.Nil(t, variable.Lock)
	until(t, "the new job's event", func() bool { return events().Key == "elected" })

	elected.open(t)
	rest, err := readAll(logs, nil)
	require.NoError(t, err)
	assert.Equal(t, "after\n", rest)
	result, err := run()
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, 4, result.ExitCode)
	assert.Len(t, result.Allocations, 1)
}

func nodeRestarts(t *testing.T, c *cluster.Cluster) {
	const lines = 3_000_000 // more than the connections' buffers hold
	client, ctx, node, whole := c.Client(t, quickPolls), limited(t), c.Nodes[0], numbers(lines)
	short, err := client.RunJob(ctx, onNode(node, shellJob("ended", "echo kept")))
	require.NoError(t, err)
	allocID := placeRunning(t, client, onNode(node, shellJob("long-log", "seq 3000000; exec sleep 600")))
	until(t, "the whole log", func() bool {
		tail, _ := readAll(client.Files.OpenLogs(ctx, allocID, &nomadapi.FilesOpenLogsParams{
			Task: "main", Type: nomadapi.LogTypeStdout, Origin: nomadapi.FileOriginEnd, Offset: 8,
		}))
		return tail == "3000000\n"
	})
	logs, err := client.ReadTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout)
	require.NoError(t, err)
	head := make([]byte, 1000)
	_, err = io.ReadFull(logs, head)
	require.NoError(t, err)

	node.Kill()
	kept := inBackground(t, func() (string, error) {
		return readAll(client.ReadTaskLogs(ctx, short.Tasks[0].AllocationID, "", nomadapi.LogTypeStdout))
	})
	rest := inBackground(t, func() (string, error) { return readAll(logs, nil) })
	node.Resume(t)
	text, err := rest()
	require.NoError(t, err)
	assertSameBytes(t, whole, string(head)+text)
	text, err = kept()
	require.NoError(t, err)
	assert.Equal(t, "kept\n", text)
}

func nodeFreezes(t *testing.T, c *cluster.Cluster) {
	client, ctx, node, thawed := c.Client(t, quickPolls), limited(t), c.Nodes[0], newGate(t)
	jobs := []*nomadapi.Job{
		onNode(node, shellJob("frozen-0", thawed.await())), onNode(node, shellJob("frozen-1", thawed.await()+"; exit 1")),
	}
	var allocIDs []string
	var runs []func() (*nomad.JobResult, error)
	for _, job := range jobs {
		allocIDs = append(allocIDs, placeRunning(t, client, job))
		runs = append(runs, inBackground(t, func() (*nomad.JobResult, error) { return client.WaitForJob(ctx, job.ID) }))
	}
	node.Freeze(t)
	for _, allocID := range allocIDs {
		awaitStatus(t, client, allocID, nomadapi.AllocationClientStatusUnknown)
	}
	node.Resume(t)
	for _, allocID := range allocIDs {
		awaitStatus(t, client, allocID, nomadapi.AllocationClientStatusRunning)
	}
	thawed.open(t)
	for code, run := range runs {
		result, err := run()
		assert.Equal(t, code != 0, err != nil, err)
		assert.Equal(t, code, result.ExitCode, err)
	}
	again, err := client.RunJob(ctx, jobs[0])
	require.NoError(t, err)
	assert.NotEqual(t, allocIDs[0], again.Tasks[0].AllocationID, "the job is not dead, but its run is over")
}

func nodeDies(t *testing.T, c *cluster.Cluster) {
	client, ctx, node := c.Client(t, quickPolls), limited(t), c.Nodes[1]
	job := onNode(node, shellJob("lost", "echo partial; exec sleep 600"))
	service := onNode(node, sleeper("lost-service"))
	job.TaskGroups[0].Disconnect, service.TaskGroups[0].Disconnect = nil, nil
	serviceID, allocID := deploy(t, client, service), placeRunning(t, client, job)
	logs, err := client.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout)
	require.NoError(t, err)
	_, err = io.ReadFull(logs, make([]byte, len("partial\n")))
	require.NoError(t, err)

	node.Kill()
	_, err = readAll(logs, nil)
	requireError(t, err, sdk.ErrExpired, "lost with its node")
	// After an allocation has ended, the scheduler gets 30 seconds to replace it.
	together(t, map[string]func(*testing.T){
		"run": func(t *testing.T) {
			result, err := client.WaitForJob(ctx, job.ID)
			require.ErrorIs(t, err, sdk.ErrFailed)
			assert.Equal(t, -1, result.ExitCode)
		},
		"rollout": func(t *testing.T) {
			awaitStatus(t, client, serviceID, nomadapi.AllocationClientStatusLost)
			_, err := client.WaitForDeployment(ctx, service.ID)
			assert.ErrorIs(t, err, sdk.ErrFailed)
		},
	})
}
