package hyperstack

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"iter"
	"log/slog"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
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

// LogValue returns r with its secrets redacted.
func (r ClusterResult) LogValue() slog.Value { return codec.LogValue(&r) }

// CreateCluster builds a Kubernetes cluster and waits until it is active and has a kubeconfig, which usually takes a
// quarter of an hour. Once the cluster exists, a result is returned with any error, because its nodes cost money.
//
// The request is sent at most once. If its reply is lost, CreateCluster carries on with a cluster that matches the
// request and was not listed before it. If there is none, the error is [sdk.ErrOutcomeUnknown].
func (c *Client) CreateCluster(
	ctx context.Context, request *hyperstackapi.CreateClusterRequest, opts ...sdk.Option,
) (*ClusterResult, error) {
	if request == nil {
		return nil, transport.Invalid("the request for the cluster is nil")
	}
	created, err := namedCreation[hyperstackapi.Cluster]{
		subject: fmt.Sprintf("cluster %q in environment %q", request.Name, request.EnvironmentName),
		send: func(ctx context.Context) (*hyperstackapi.Cluster, error) {
			return c.Clusters.Create(ctx, request, opts...)
		},
		list: func(ctx context.Context) iter.Seq2[hyperstackapi.Cluster, error] {
			return c.Clusters.All(ctx, &hyperstackapi.ClustersListParams{Search: request.Name}, opts...)
		},
		id: func(cluster *hyperstackapi.Cluster) int { return cluster.ID },
		matches: func(cluster *hyperstackapi.Cluster) bool {
			return cluster.Name == request.Name && cluster.EnvironmentName == request.EnvironmentName &&
				cluster.KeypairName == request.KeypairName && cluster.KubernetesVersion == request.KubernetesVersion
		},
	}.create(ctx, c, opts)
	if err != nil {
		return nil, err
	}
	hasKubeconfig := func(cluster *hyperstackapi.Cluster, status *waiting.Status) error {
		status.Ready = status.Ready && cluster.Kubeconfig != ""
		return nil
	}
	cluster, err := c.waitForCluster(ctx, created.ID, clusterWait{refine: hasKubeconfig}, opts)
	result := &ClusterResult{Cluster: cmp.Or(cluster, created)}
	if err == nil {
		result.Kubeconfig, err = decodeKubeconfig(cluster)
	}
	return result, err
}

// WaitForCluster waits until a cluster is active and has no change in progress, and returns the last state seen.
// A cluster that breaks or is being deleted instead gives [sdk.ErrFailed], with Hyperstack's reason.
func (c *Client) WaitForCluster(
	ctx context.Context, clusterID int, opts ...sdk.Option,
) (*hyperstackapi.Cluster, error) {
	return c.waitForCluster(ctx, clusterID, clusterWait{}, opts)
}

// GetKubeconfig returns a cluster's kubeconfig, as YAML. If the cluster has none yet, the error is [sdk.ErrNotFound].
func (c *Client) GetKubeconfig(ctx context.Context, clusterID int, opts ...sdk.Option) (sdk.Secret, error) {
	cluster, err := c.Clusters.Get(ctx, clusterID, opts...)
	if err != nil {
		return "", err
	}
	return decodeKubeconfig(cluster)
}

// DeleteCluster deletes a cluster with its nodes, and waits until it is gone. A cluster that does not exist is no
// error. If Hyperstack refuses while the cluster is being built or changed, it retries until that has ended.
func (c *Client) DeleteCluster(ctx context.Context, clusterID int, opts ...sdk.Option) error {
	send := func(ctx context.Context) error { return c.Clusters.Delete(ctx, clusterID, opts...) }
	inspect := func(cluster *hyperstackapi.Cluster) condition {
		now := condition{state: string(cluster.Status), idle: acceptsChanges(cluster)}
		if isFailed(cluster.Status) {
			now.failure = clusterFailure(cluster)
		}
		return now
	}
	return c.clusterWaiter(clusterID, opts).Remove(ctx, deletion(send, getter(c.Clusters.Get, clusterID, opts), inspect))
}

// acceptsChanges reports whether a cluster takes changes. A broken one does, since a change may repair it.
func acceptsChanges(cluster *hyperstackapi.Cluster) bool {
	return isFailed(cluster.Status) || cluster.Status == hyperstackapi.ClusterStatusActive && !cluster.IsReconciling
}

// A clusterWait says what more to wait for than an active cluster with no change in progress.
type clusterWait struct {
	// wasBroken is set if the cluster had failed before the change that is awaited.
	wasBroken bool
	// refine, if set, adds conditions to the status of a cluster that has not failed.
	refine func(*hyperstackapi.Cluster, *waiting.Status) error

	stale staleError
}

func (w *clusterWait) check(cluster *hyperstackapi.Cluster) (status waiting.Status, err error) {
	status = waiting.Status{
		Ready: cluster.Status == hyperstackapi.ClusterStatusActive && !cluster.IsReconciling,
		State: string(cluster.Status), Message: cluster.StatusReason,
	}
	switch broken := isFailed(cluster.Status); {
	case w.wasBroken && w.stale.ignore(broken):
	case broken || isDeleting(cluster):
		err = clusterFailure(cluster)
	case w.refine != nil:
		err = w.refine(cluster, &status)
	}
	return status, err
}

func (c *Client) waitForCluster(
	ctx context.Context, clusterID int, wait clusterWait, opts []sdk.Option,
) (*hyperstackapi.Cluster, error) {
	return c.pollCluster(ctx, clusterID, opts, wait.check)
}

func (c *Client) pollCluster(
	ctx context.Context, id int, opts []sdk.Option, check func(*hyperstackapi.Cluster) (waiting.Status, error),
) (*hyperstackapi.Cluster, error) {
	return waiting.Poll(ctx, c.clusterWaiter(id, opts), getter(c.Clusters.Get, id, opts), check)
}

func isDeleting(cluster *hyperstackapi.Cluster) bool {
	return cluster.Status == stateDeleting || cluster.Status == stateDeleted
}

func (c *Client) clusterWaiter(clusterID int, opts []sdk.Option) *waiting.Waiter {
	return waiting.New(c.transport, fmt.Sprintf("cluster %d", clusterID), opts)
}

func clusterFailure(cluster *hyperstackapi.Cluster) error {
	return waiting.Failed("cluster %d (%s) is in state %s", cluster.ID, cluster.Name,
		join(": ", string(cluster.Status), cluster.StatusReason))
}

func decodeKubeconfig(cluster *hyperstackapi.Cluster) (sdk.Secret, error) {
	if cluster.Kubeconfig == "" {
		return "", fmt.Errorf("%w: cluster %d is in state %s and has no kubeconfig",
			sdk.ErrNotFound, cluster.ID, cluster.Status)
	}
	decoded, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(string(cluster.Kubeconfig), "= \r\n"))
	if err != nil {
		return "", fmt.Errorf("decoding the kubeconfig of cluster %d: %w", cluster.ID, err)
	}
	return sdk.Secret(decoded), nil
}
