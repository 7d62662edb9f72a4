package hyperstack

import (
	"cmp"
	"context"
	"fmt"
	"slices"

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
	before, err := c.waitUntilIdle(ctx, clusterID, opts)
	if err != nil {
		return nil, err
	}
	isNew := func(group hyperstackapi.NodeGroup) bool {
		return group.Name == request.Name && group.GetFlavor().Name == request.FlavorName &&
			nodeGroup(before, group.ID) == nil
	}
	created, err := waiting.Create(ctx, c.clusterWaiter(clusterID, opts), waiting.Creation[*hyperstackapi.NodeGroup]{
		LookFor: fmt.Sprintf("node group %q in cluster %d", request.Name, clusterID),
		Send: func(ctx context.Context) (*hyperstackapi.NodeGroup, error) {
			change, err := c.NodeGroups.Create(ctx, clusterID, request, opts...)
			if err != nil {
				return nil, err
			}
			if change.GetNodeGroup().ID == 0 {
				return nil, errNoID
			}
			return change.NodeGroup, nil
		},
		Find: c.findNodeGroup(clusterID, isNew, opts),
	})
	if err != nil {
		return nil, err
	}
	group, err := c.waitForNodeGroup(ctx, clusterID, created.ID, waitAfter(before), opts)
	return cmp.Or(group, created), err
}

// UpdateNodeGroup changes a node group and waits as [Client.WaitForNodeGroup] does.
func (c *Client) UpdateNodeGroup(
	ctx context.Context, clusterID, nodeGroupID int, request *hyperstackapi.UpdateNodeGroupRequest, opts ...sdk.Option,
) (*hyperstackapi.NodeGroup, error) {
	if request == nil {
		return nil, transport.Invalid("the request for the node group is nil")
	}
	before, err := c.waitUntilIdle(ctx, clusterID, opts)
	if err != nil {
		return nil, err
	}
	isUpdated := func(group hyperstackapi.NodeGroup) bool {
		return group.ID == nodeGroupID && hasBounds(&group, request) && (request.FirewallIDs == nil ||
			slices.Equal(slices.Sorted(slices.Values(group.FirewallIDs)), slices.Sorted(slices.Values(request.FirewallIDs))))
	}
	// A repeat after a lost reply is refused, since the cluster is reconciling by then.
	updated, err := waiting.Create(ctx, c.clusterWaiter(clusterID, opts), waiting.Creation[*hyperstackapi.NodeGroup]{
		LookFor: fmt.Sprintf("the change in node group %d of cluster %d", nodeGroupID, clusterID),
		Send: func(ctx context.Context) (*hyperstackapi.NodeGroup, error) {
			change, err := c.NodeGroups.Update(ctx, clusterID, nodeGroupID, request, opts...)
			if err != nil {
				return nil, err
			}
			return change.NodeGroup, nil
		},
		Find: c.findNodeGroup(clusterID, isUpdated, opts),
	})
	if err != nil {
		return nil, err
	}
	wait, polls := waitAfter(before), 0
	wait.refine = func(cluster *hyperstackapi.Cluster, status *waiting.Status) error {
		if !status.Ready || hasBounds(nodeGroup(cluster, nodeGroupID), request) {
			return nil
		}
		status.Ready = false
		polls++
		if polls > stalePolls {
			return waiting.Unknown("node group %d does not show the new bounds", nodeGroupID)
		}
		return nil
	}
	group, err := c.waitForNodeGroup(ctx, clusterID, nodeGroupID, wait, opts)
	return cmp.Or(group, updated), err
}

func hasBounds(group *hyperstackapi.NodeGroup, request *hyperstackapi.UpdateNodeGroupRequest) bool {
	return (request.MinCount == nil || *request.MinCount == group.MinCount) &&
		(request.MaxCount == nil || *request.MaxCount == group.MaxCount)
}

// findNodeGroup returns the search for a change whose reply was lost.
func (c *Client) findNodeGroup(
	clusterID int, matches func(hyperstackapi.NodeGroup) bool, opts []sdk.Option,
) func(context.Context) (*hyperstackapi.NodeGroup, bool, error) {
	return func(ctx context.Context) (*hyperstackapi.NodeGroup, bool, error) {
		cluster, err := c.Clusters.Get(ctx, clusterID, opts...)
		if err != nil {
			return nil, false, err
		}
		if i := slices.IndexFunc(cluster.NodeGroups, matches); i >= 0 {
			return &cluster.NodeGroups[i], true, nil
		}
		return nil, false, nil
	}
}

// DeleteNodeGroup removes a node group with its nodes, and waits until the cluster has settled without it.
// A group that the cluster does not have is no error.
func (c *Client) DeleteNodeGroup(ctx context.Context, clusterID, nodeGroupID int, opts ...sdk.Option) error {
	before, err := c.waitUntilIdle(ctx, clusterID, opts)
	if err != nil {
		return waiting.HideForeign(err)
	}
	wait := waitAfter(before)
	return c.clusterWaiter(clusterID, opts).Remove(ctx, waiting.Removal{
		Send: func(ctx context.Context) error { return c.NodeGroups.Delete(ctx, clusterID, nodeGroupID, opts...) },
		Check: func(ctx context.Context) (waiting.Status, error) {
			cluster, err := c.Clusters.Get(ctx, clusterID, opts...)
			if err != nil {
				return waiting.Status{}, err
			}
			status, err := wait.check(cluster)
			listed := nodeGroup(cluster, nodeGroupID) != nil
			status.Ready, status.Underway = status.Ready && !listed, !listed || !acceptsChanges(cluster)
			return status, err
		},
	})
}

// WaitForNodeGroup waits until a change to a node group has been applied: the cluster is active and not reconciling,
// and each of the group's nodes is active. It returns the group's last state seen. A broken node or cluster gives
// [sdk.ErrFailed].
func (c *Client) WaitForNodeGroup(
	ctx context.Context, clusterID, nodeGroupID int, opts ...sdk.Option,
) (*hyperstackapi.NodeGroup, error) {
	return c.waitForNodeGroup(ctx, clusterID, nodeGroupID, clusterWait{}, opts)
}

// waitUntilIdle waits until a cluster takes a change.
func (c *Client) waitUntilIdle(ctx context.Context, clusterID int, opts []sdk.Option) (*hyperstackapi.Cluster, error) {
	return c.pollCluster(ctx, clusterID, opts, func(cluster *hyperstackapi.Cluster) (waiting.Status, error) {
		status := waiting.Status{Ready: acceptsChanges(cluster), State: string(cluster.Status), Message: cluster.StatusReason}
		if isDeleting(cluster) {
			return status, clusterFailure(cluster)
		}
		return status, nil
	})
}

// waitAfter returns the wait for a change to a cluster that was in the given state.
func waitAfter(before *hyperstackapi.Cluster) clusterWait {
	return clusterWait{wasBroken: isFailed(before.Status)}
}

// waitForNodeGroup calls wait's own refine only while the cluster lists the group.
func (c *Client) waitForNodeGroup(
	ctx context.Context, clusterID, nodeGroupID int, wait clusterWait, opts []sdk.Option,
) (*hyperstackapi.NodeGroup, error) {
	more := wait.refine
	wait.refine = func(cluster *hyperstackapi.Cluster, status *waiting.Status) error {
		group := nodeGroup(cluster, nodeGroupID)
		if group == nil && status.Ready {
			return fmt.Errorf("%w: it has no node group %d", sdk.ErrNotFound, nodeGroupID)
		} else if group == nil {
			return nil
		}
		if err := countNodes(cluster, group, status); err != nil || more == nil {
			return err
		}
		return more(cluster, status)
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
