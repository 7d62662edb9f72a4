package hyperstack_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func activeCluster(members string) sdktest.Reply {
	return reply(200, fmt.Sprintf(`{"cluster":{"id":1,"status":"ACTIVE",%s}}`, members))
}

func TestCreateClusterWaitsForItsKubeconfig(t *testing.T) {
	c, srv := fake(t)
	srv.Script("Clusters.Get", activeCluster(`"kube_config":null`),
		activeCluster(`"kube_config":"YQ==","is_reconciling":true`))
	result, err := c.CreateCluster(t.Context(), clusterRequest())
	require.NoError(t, err)
	assert.Contains(t, string(result.Kubeconfig), "current-context: lab")
	assert.NotContains(t, fmt.Sprintf("%+v", result), "current-context")

	again, err := c.GetKubeconfig(t.Context(), result.Cluster.ID)
	require.NoError(t, err)
	assert.Equal(t, result.Kubeconfig, again)

	for range 2 {
		require.NoError(t, c.DeleteCluster(t.Context(), result.Cluster.ID))
	}
	_, err = c.WaitForCluster(t.Context(), result.Cluster.ID)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func TestCreateClusterReturnsTheClusterWithAFailure(t *testing.T) {
	c, srv := fake(t)
	srv.FailCluster("lab", "no free addresses")
	result, err := c.CreateCluster(t.Context(), clusterRequest())
	require.ErrorIs(t, err, sdk.ErrFailed)
	require.ErrorContains(t, err, "no free addresses")
	_, err = c.GetKubeconfig(t.Context(), result.Cluster.ID)
	require.ErrorIs(t, err, sdk.ErrNotFound)
	assert.NoError(t, c.DeleteCluster(t.Context(), result.Cluster.ID))
}

func TestKubeconfigThatIsNotBase64StaysOutOfTheError(t *testing.T) {
	c, srv := fake(t)
	srv.Script("Clusters.Get", activeCluster(`"kube_config":"token: hunter2"`))
	_, err := c.GetKubeconfig(t.Context(), 1)
	require.ErrorContains(t, err, "decoding the kubeconfig")
	assert.NotContains(t, err.Error(), "hunter2")
}

func TestNodeGroupChanges(t *testing.T) {
	c, srv := fake(t)
	ctx := t.Context()
	result, err := c.CreateCluster(ctx, clusterRequest())
	require.NoError(t, err)
	id := result.Cluster.ID

	group, err := c.CreateNodeGroup(ctx, id,
		&hyperstackapi.CreateNodeGroupRequest{Name: "gpu", FlavorName: hyperstacktest.GPUFlavor, Count: 2})
	require.NoError(t, err)
	assert.JSONEq(t, `{"name":"gpu","flavor_name":"n3-H100x1","count":2,"role":"worker"}`,
		string(srv.Calls("NodeGroups.Create")[0].Body))

	group, err = c.UpdateNodeGroup(ctx, id, group.ID,
		&hyperstackapi.UpdateNodeGroupRequest{MinCount: new(1), MaxCount: new(5)})
	require.NoError(t, err)
	assert.JSONEq(t, `{"min_count":1,"max_count":5}`, string(srv.Calls("NodeGroups.Update")[0].Body))
	assert.Equal(t, []int{1, 5}, []int{group.MinCount, group.MaxCount})

	_, err = c.Nodes.Create(ctx, id, &hyperstackapi.CreateNodesRequest{NodeGroup: "gpu"})
	require.NoError(t, err)
	require.ErrorIs(t, c.NodeGroups.Delete(ctx, id, group.ID), sdk.ErrInvalid, "one change at a time")
	group, err = c.WaitForNodeGroup(ctx, id, group.ID)
	require.NoError(t, err)
	assert.Equal(t, 3, group.Count)

	require.NoError(t, c.DeleteNodeGroup(ctx, id, group.ID))
	_, err = c.WaitForNodeGroup(ctx, id, group.ID)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func TestWaitForNodeGroupGoesByTheNodesToo(t *testing.T) {
	const group = `"node_groups":[{"id":2,"count":1}],"nodes":`
	c, srv := fake(t)
	srv.Script("Clusters.Get",
		activeCluster(group+`[]`),
		activeCluster(group+`[{"node_group_id":2,"status":"CREATING"}]`),
		activeCluster(group+`[{"node_group_id":2,"status":"ERROR","status_reason":"no stock"}]`))
	last, err := c.WaitForNodeGroup(t.Context(), 1, 2)
	require.ErrorIs(t, err, sdk.ErrFailed)
	require.ErrorContains(t, err, "no stock")
	assert.Equal(t, 2, last.ID)
}

func TestDeleteClusterRetriesWhileItIsBusy(t *testing.T) {
	c, srv := fake(t)
	cluster, err := c.Clusters.Create(t.Context(), clusterRequest())
	require.NoError(t, err)
	busy := reply(400, `{"status":false,"message":"Busy."}`)
	srv.Script("Clusters.Delete", busy, busy)
	require.NoError(t, c.DeleteCluster(t.Context(), cluster.ID))
	_, err = c.Clusters.Get(t.Context(), cluster.ID)
	require.ErrorIs(t, err, sdk.ErrNotFound)

	srv.Script("Clusters.Delete", busy, busy)
	srv.Script("Clusters.Get", activeCluster(`"name":"a"`), activeCluster(`"name":"a"`))
	require.ErrorContains(t, c.DeleteCluster(t.Context(), 1), "Busy.",
		"a cluster at rest has no reason to change its answer")

	srv.Script("Clusters.Delete", accepted)
	srv.Script("Clusters.Get", reply(200, `{"cluster":{"id":1,"status":"DELETED"}}`), reply(403, `{}`))
	assert.NoError(t, c.DeleteCluster(t.Context(), 1))
}

func TestNodeGroupWorkflowsWaitTheirTurn(t *testing.T) {
	c, srv := fake(t)
	ctx := t.Context()
	cluster, err := c.Clusters.Create(ctx, clusterRequest())
	require.NoError(t, err)
	group, err := c.CreateNodeGroup(ctx, cluster.ID,
		&hyperstackapi.CreateNodeGroupRequest{Name: "gpu", FlavorName: hyperstacktest.GPUFlavor})
	require.NoError(t, err)
	assert.Len(t, srv.Calls("NodeGroups.Create"), 1)

	_, err = c.Clusters.Reconcile(ctx, cluster.ID)
	require.NoError(t, err)
	for range 2 {
		require.NoError(t, c.DeleteNodeGroup(ctx, cluster.ID, group.ID))
	}
}

func TestDeleteNodeGroupIgnoresAStaleError(t *testing.T) {
	c, srv := fake(t)
	broken := reply(200, `{"cluster":{"id":1,"status":"ERROR","node_groups":[{"id":2}]}}`)
	srv.Script("Clusters.Get", broken, broken, activeCluster(`"node_groups":[]`))
	srv.Script("NodeGroups.Delete", accepted)
	assert.NoError(t, c.DeleteNodeGroup(t.Context(), 1, 2))
}

func TestAClusterResultIsLoggedWithoutItsKubeconfig(t *testing.T) {
	var log strings.Builder
	result := hyperstack.ClusterResult{
		Cluster: &hyperstackapi.Cluster{Name: "lab", Kubeconfig: "hunter2"}, Kubeconfig: "hunter2",
	}
	slog.New(slog.NewJSONHandler(&log, nil)).Info("made", "value", result, "pointer", &result)
	assert.Contains(t, log.String(), "lab")
	assert.NotContains(t, log.String(), "hunter2")
}

func TestUpdateNodeGroupWaitsForTheNewBounds(t *testing.T) {
	c, srv := fake(t)
	bounded := func(most int) sdktest.Reply {
		return activeCluster(fmt.Sprintf(`"node_groups":[{"id":2,"max_count":%d}]`, most))
	}
	srv.Script("NodeGroups.Update", accepted)
	srv.Script("Clusters.Get", bounded(1), bounded(1), bounded(5))
	group, err := c.UpdateNodeGroup(t.Context(), 1, 2, &hyperstackapi.UpdateNodeGroupRequest{MaxCount: new(5)})
	require.NoError(t, err)
	assert.Equal(t, 5, group.MaxCount)
}
