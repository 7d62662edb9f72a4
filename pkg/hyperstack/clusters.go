package hyperstack

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// ClusterResult is the outcome of [Client.CreateCluster].
type ClusterResult struct {
	_ [0]func()

	// Cluster is the last state seen.
	Cluster *hyperstackapi.Cluster
	// Kubeconfig is the administrator's kubeconfig, as YAML. It is empty with an error.
	Kubeconfig sdk.Secret
}

// CreateCluster builds a Kubernetes cluster and waits until it is active and has a kubeconfig, which usually takes a
// quarter of an hour. Once the cluster exists, a result is returned with any error, because its nodes cost money.
func (c *Client) CreateCluster(ctx context.Context, request *hyperstackapi.CreateClusterRequest, opts ...sdk.Option) (*ClusterResult, error) {
	created, err := c.Clusters.Create(ctx, request, opts...)
	if err != nil {
		return nil, err
	}
	cluster, err := c.waitForCluster(ctx, created.ID, opts, func(cluster *hyperstackapi.Cluster, status *waiting.Status) error {
		status.Ready = status.Ready && cluster.Kubeconfig != ""
		return nil
	})
	result := &ClusterResult{Cluster: cmp.Or(cluster, created)}
	if err == nil {
		result.Kubeconfig, err = decodeKubeconfig(cluster)
	}
	return result, err
}

// WaitForCluster waits until a cluster is active and has no change in progress, and returns the last state seen.
// A cluster that breaks or is being deleted instead gives [sdk.ErrFailed], with Hyperstack's reason.
func (c *Client) WaitForCluster(ctx context.Context, clusterID int, opts ...sdk.Option) (*hyperstackapi.Cluster, error) {
	return c.waitForCluster(ctx, clusterID, opts, func(*hyperstackapi.Cluster, *waiting.Status) error { return nil })
}

// Kubeconfig returns a cluster's kubeconfig, as YAML. If the cluster has none yet, the error is [sdk.ErrNotFound].
func (c *Client) Kubeconfig(ctx context.Context, clusterID int, opts ...sdk.Option) (sdk.Secret, error) {
	cluster, err := c.Clusters.Get(ctx, clusterID, opts...)
	if err != nil {
		return "", err
	}
	return decodeKubeconfig(cluster)
}

// DeleteCluster deletes a cluster with its nodes, and waits until it is gone. A cluster that does not exist is no error.
func (c *Client) DeleteCluster(ctx context.Context, clusterID int, opts ...sdk.Option) error {
	if err := c.Clusters.Delete(ctx, clusterID, opts...); errors.Is(err, sdk.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	var stale staleError
	_, err := waiting.Until(ctx, c.clusterWaiter(clusterID, opts), func(ctx context.Context) (*hyperstackapi.Cluster, waiting.Status, error) {
		cluster, err := c.Clusters.Get(ctx, clusterID, opts...)
		if errors.Is(err, sdk.ErrNotFound) {
			return nil, waiting.Status{Ready: true}, nil
		} else if err != nil {
			return nil, waiting.Status{}, err
		}
		if broken := soundsFailed(cluster.Status); !stale.excuses(broken) && broken {
			err = clusterFailure(cluster)
		}
		return cluster, waiting.Status{State: string(cluster.Status)}, err
	})
	return err
}

// waitForCluster lets refine add its own conditions to the status of a cluster that has not failed.
func (c *Client) waitForCluster(
	ctx context.Context, clusterID int, opts []sdk.Option, refine func(*hyperstackapi.Cluster, *waiting.Status) error,
) (*hyperstackapi.Cluster, error) {
	return waiting.Until(ctx, c.clusterWaiter(clusterID, opts), func(ctx context.Context) (*hyperstackapi.Cluster, waiting.Status, error) {
		cluster, err := c.Clusters.Get(ctx, clusterID, opts...)
		if err != nil {
			return nil, waiting.Status{}, err
		}
		status := waiting.Status{
			Ready: cluster.Status == hyperstackapi.ClusterStatusActive && !cluster.IsReconciling,
			State: string(cluster.Status), Message: cluster.StatusReason,
		}
		if cluster.Status == hyperstackapi.ClusterStatusDeleting || soundsFailed(cluster.Status) {
			return cluster, status, clusterFailure(cluster)
		}
		err = refine(cluster, &status)
		return cluster, status, err
	})
}

func (c *Client) clusterWaiter(clusterID int, opts []sdk.Option) *waiting.Waiter {
	return waiting.New(c.transport, fmt.Sprintf("cluster %d", clusterID), opts)
}

func clusterFailure(cluster *hyperstackapi.Cluster) error {
	return waiting.Failed("cluster %d (%s) is in state %s", cluster.ID, cluster.Name, join(": ", string(cluster.Status), cluster.StatusReason))
}

func decodeKubeconfig(cluster *hyperstackapi.Cluster) (sdk.Secret, error) {
	if cluster.Kubeconfig == "" {
		return "", fmt.Errorf("%w: cluster %d is in state %s and has no kubeconfig", sdk.ErrNotFound, cluster.ID, cluster.Status)
	}
	decoded, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(string(cluster.Kubeconfig), "= \r\n"))
	if err != nil {
		return "", fmt.Errorf("decoding the kubeconfig of cluster %d: %w", cluster.ID, err)
	}
	return sdk.Secret(decoded), nil
}
