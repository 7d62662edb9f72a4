//go:build e2e

package cluster_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/cluster"
)

func TestAClusterElectsAnotherLeader(t *testing.T) {
	c := cluster.Start(t)
	nodes, err := c.Client(t).Nodes.List(t.Context(), nil)
	require.NoError(t, err)
	assert.Len(t, nodes, 2)

	first, _ := c.Leader(t)
	first.Kill()
	second, _ := c.Leader(t)
	assert.NotEqual(t, first.Name, second.Name)
	c.Resume(t)
	peers, err := first.Client(t).Status.ListPeers(t.Context())
	require.NoError(t, err)
	assert.Contains(t, []int{2, 3}, len(peers), "autopilot may have removed the dead server for a while")
}
