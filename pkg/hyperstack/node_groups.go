package hyperstack

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// CreateNodeGroup adds a node group to a cluster and waits as [Client.WaitForNodeGroup] does.
// Once the group exists, it is returned with any error.
//
// A cluster takes one change at a time. So like [Client.UpdateNodeGroup] and [Client.DeleteNodeGroup], it first waits
// for any that is in progress.
func (c *Client) CreateNodeGroup(
	ctx context.Context, clusterID int, request *hyperstackapi.CreateNodeGroupRequest, opts ...sdk.Option,
) (*hyperstackapi.NodeGroup, error) {
	if request == nil {
		return nil, transport.Invalid("the request for the node group is nil")
	}
	wait, err := c.waitUntilIdle(ctx, clusterID, opts)
	if err != nil {
		return nil, err
	}
	change, err := c.NodeGroups.Create(ctx, clusterID, request, opts...)
	if err != nil {
		return nil, err
	}
	if change.NodeGroup == nil {
		return nil, fmt.Errorf("%w: the reply to NodeGroups.Create names no node group", sdk.ErrOutcomeUnknown)
	}
	group, err := c.waitForNodeGroup(ctx, clusterID, change.NodeGroup.ID, wait, opts)
	return cmp.Or(group, change.NodeGroup), err
}

// UpdateNodeGroup changes a node group and waits as [Client.WaitForNodeGroup] does.
func (c *Client) UpdateNodeGroup(
	ctx context.Context, clusterID, nodeGroupID int, request *hyperstackapi.UpdateNodeGroupRequest, opts ...sdk.Option,
) (*hyperstackapi.NodeGroup, error) {
	if request == nil {
		return nil, transport.Invalid("the request for the node group is nil")
	}
	wait, err := c.waitUntilIdle(ctx, clusterID, opts)
	if err != nil {
		return nil, err
	}
	change, err := c.NodeGroups.Update(ctx, clusterID, nodeGroupID, request, opts...)
	if err != nil {
		return nil, err
	}
	group, err := c.waitForNodeGroup(ctx, clusterID, nodeGroupID, wait, opts)
	return cmp.Or(group, change.NodeGroup), err
}

// DeleteNodeGroup removes a node group with its nodes, and waits until the cluster has settled without it.
// A group that the cluster does not have is no error.
func (c *Client) DeleteNodeGroup(ctx context.Context, clusterID, nodeGroupID int, opts ...sdk.Option) error {
	wait, err := c.waitUntilIdle(ctx, clusterID, opts)
	if err != nil {
		return err
	}
	if err := c.NodeGroups.Delete(ctx, clusterID, nodeGroupID, opts...); err != nil && !errors.Is(err, sdk.ErrNotFound) {
		return err
	}
	wait.refine = func(cluster *hyperstackapi.Cluster, status *waiting.Status) error {
		status.Ready = status.Ready && nodeGroup(cluster, nodeGroupID) == nil
		return nil
	}
	_, err = c.waitForCluster(ctx, clusterID, wait, opts)
	return err
}

// WaitForNodeGroup waits until a change to a node group has been applied: the cluster is active and not reconciling,
// and each of the group's nodes is active. It returns the group's last state seen. A broken node or cluster gives
// [sdk.ErrFailed].
func (c *Client) WaitForNodeGroup(
	ctx context.Context, clusterID, nodeGroupID int, opts ...sdk.Option,
) (*hyperstackapi.NodeGroup, error) {
	return c.waitForNodeGroup(ctx, clusterID, nodeGroupID, clusterWait{}, opts)
}

// waitUntilIdle waits until a cluster takes a change, and returns how to wait for that change in turn.
func (c *Client) waitUntilIdle(ctx context.Context, clusterID int, opts []sdk.Option) (clusterWait, error) {
	var wait clusterWait
	_, err := c.pollCluster(ctx, clusterID, opts, func(cluster *hyperstackapi.Cluster) (waiting.Status, error) {
		wait.wasBroken = isFailed(cluster.Status)
		status := waiting.Status{Ready: acceptsChanges(cluster), State: string(cluster.Status), Message: cluster.StatusReason}
		if isDeleting(cluster) {
			return status, clusterFailure(cluster)
		}
		return status, nil
	})
	return wait, err
}

func (c *Client) waitForNodeGroup(
	ctx context.Context, clusterID, nodeGroupID int, wait clusterWait, opts []sdk.Option,
) (*hyperstackapi.NodeGroup, error) {
	wait.refine = func(cluster *hyperstackapi.Cluster, status *waiting.Status) error {
		group := nodeGroup(cluster, nodeGroupID)
		if group == nil && status.Ready {
			return fmt.Errorf("%w: it has no node group %d", sdk.ErrNotFound, nodeGroupID)
		} else if group == nil {
			return nil
		}
		return countNodes(cluster, group, status)
	}
	cluster, err := c.waitForCluster(ctx, clusterID, wait, opts)
	return nodeGroup(cluster, nodeGroupID), err
}

// countNodes holds the wait back in the moment after a change, when the cluster may not show as reconciling yet.
func countNodes(cluster *hyperstackapi.Cluster, group *hyperstackapi.NodeGroup, status *waiting.Status) error {
	listed := 0
	for _, node := range cluster.Nodes {
		if node.NodeGroupID != group.ID {
			continue
		}
		if isFailed(node.Status) && !cluster.IsReconciling {
			return waiting.Failed("node %d of group %s is in state %s", node.ID, group.Name,
				join(": ", string(node.Status), node.StatusReason))
		}
		listed++
		if node.Status == hyperstackapi.NodeStatusActive {
			status.Done++
		}
	}
	status.Total = int64(max(listed, group.Count))
	status.Ready = status.Ready && status.Done == status.Total
	return nil
}

func nodeGroup(cluster *hyperstackapi.Cluster, id int) *hyperstackapi.NodeGroup {
	if cluster == nil {
		return nil
	}
	for i, group := range cluster.NodeGroups {
		if group.ID == id {
			return &cluster.NodeGroups[i]
		}
	}
	return nil
}
