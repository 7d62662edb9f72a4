//go:build e2e

package jobs_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/trainer/cluster"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func submit(t *testing.T, c *cluster.Cluster, nodes int, script string) (context.Context, *jobs.Job) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	target, err := open(ctx, c.Kubeconfig)
	require.NoError(t, err)
	job, err := target.Submit(ctx, jobs.Spec{Nodes: nodes, Command: []string{"sh", "-c", script}})
	require.NoError(t, err)
	return ctx, job
}

// eviction deletes the pod of a command that answers SIGTERM with 0.
func eviction(t *testing.T, c *cluster.Cluster) {
	ctx, job := submit(t, c, 1, `trap 'exit 0' TERM; echo ready; sleep 600 >/dev/null 2>&1 & wait`)
	for _, err := range job.Logs(ctx) {
		require.NoError(t, err)
		break
	}
	status, err := job.Status(ctx)
	require.NoError(t, err)
	pod := status.Native.(*trainer.TrainJobSummary).Steps[0].Pod.Metadata
	_, err = c.Admin.Pods.Delete(ctx, pod.Namespace, pod.Name, nil)
	require.NoError(t, err)

	status, err = job.Wait(ctx)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, jobs.Failed, status.State)
	assert.True(t, status.LogsDeleted)
}

// failedNodeLog reads the log of a job whose other node has been deleted.
func failedNodeLog(t *testing.T, c *cluster.Cluster) {
	ctx, job := submit(t, c, 2, `[ "$COMPUTEKIT_NODE_RANK" = 0 ] && exec sleep 600; echo out of memory; exit 9`)
	status, err := job.Wait(ctx)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, 9, status.ExitCode)
	var output string
	for line, err := range job.Logs(ctx) {
		if err != nil {
			require.ErrorIs(t, err, sdk.ErrExpired)
		}
		output += line.Text
	}
	assert.Equal(t, "out of memory\n", output)
}
