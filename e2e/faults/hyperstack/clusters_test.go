package hyperstack_test

import (
	"context"
	"errors"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
)

var (
	clusterRequest = &hyperstackapi.CreateClusterRequest{
		Name: "lab", EnvironmentName: hyperstacktest.Environment, KeypairName: hyperstacktest.Keypair,
		KubernetesVersion: hyperstacktest.KubernetesVersion, MasterFlavorName: hyperstacktest.CPUFlavor,
		NodeFlavorName: hyperstacktest.GPUFlavor,
	}
	groupRequest = &hyperstackapi.CreateNodeGroupRequest{Name: "gpu", FlavorName: hyperstacktest.GPUFlavor}
)

var clusterCases = []table.Case{
	newCase("CreateCluster", fixture.createCluster),
	newCase("CreateCluster/Fails", func(f fixture) table.Trial {
		f.srv.FailCluster("lab", "no addresses")
		trial := f.createCluster()
		trial.WantErr = sdk.ErrFailed
		return trial
	}),
	newCase("CreateCluster/NameTaken", func(f fixture) table.Trial {
		f.activeCluster()
		trial := f.createCluster()
		trial.WantErr, trial.Left = sdk.ErrConflict, nil
		return trial
	}),
	newCase("WaitForCluster", func(f fixture) table.Trial {
		cluster, err := f.Clusters.Create(f.t.Context(), clusterRequest)
		require.NoError(f.t, err)
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				_, err := f.WaitForCluster(ctx, cluster.ID, opts...)
				return err
			},
			Verify: func() error { return f.settled(1) },
		}
	}),
	newCase("GetKubeconfig", func(f fixture) table.Trial {
		id := f.activeCluster().ID
		return reading(true, func(ctx context.Context, opts ...sdk.Option) (bool, error) {
			config, err := f.GetKubeconfig(ctx, id, opts...)
			return strings.Contains(string(config), "current-context: lab"), err
		})
	}),
	newCase("DeleteCluster", func(f fixture) table.Trial {
		id := f.activeCluster().ID
		return table.Trial{
			Call:   func(ctx context.Context, opts ...sdk.Option) error { return f.DeleteCluster(ctx, id, opts...) },
			Verify: func() error { return expect("the number of clusters", len(f.srv.Clusters()), 0) },
			Check:  notNotFound,
		}
	}),
	newCase("CreateNodeGroup", func(f fixture) table.Trial { return f.createNodeGroup(f.activeCluster().ID) }),
	newCase("CreateNodeGroup/NameTaken", func(f fixture) table.Trial {
		id, _ := f.clusterWithGroup()
		trial := f.createNodeGroup(id)
		trial.WantErr, trial.Left = sdk.ErrConflict, nil
		return trial
	}),
	newCase("UpdateNodeGroup", func(f fixture) table.Trial {
		cluster := f.activeCluster()
		most := func() int { return f.srv.Clusters()[0].NodeGroups[0].MaxCount }
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				request := &hyperstackapi.UpdateNodeGroupRequest{MaxCount: new(5)}
				_, err := f.UpdateNodeGroup(ctx, cluster.ID, cluster.NodeGroups[0].ID, request, opts...)
				return err
			},
			Verify: func() error { return errors.Join(f.settled(1), expect("the upper bound", most(), 5)) },
			Check: func(err error) error {
				return expect("applied and called a refusal", most() == 5 && errors.Is(err, sdk.ErrInvalid), false)
			},
		}
	}),
	newCase("DeleteNodeGroup", func(f fixture) table.Trial {
		id, groupID := f.clusterWithGroup()
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				return f.DeleteNodeGroup(ctx, id, groupID, opts...)
			},
			Verify: func() error { return f.settled(1) },
			Check:  notNotFound,
		}
	}),
	newCase("WaitForNodeGroup", func(f fixture) table.Trial {
		id := f.activeCluster().ID
		change, err := f.NodeGroups.Create(f.t.Context(), id, groupRequest)
		require.NoError(f.t, err)
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				_, err := f.WaitForNodeGroup(ctx, id, change.NodeGroup.ID, opts...)
				return err
			},
			Verify: func() error { return f.settled(2) },
		}
	}),
}

func (f fixture) activeCluster() *hyperstackapi.Cluster {
	result, err := f.CreateCluster(f.t.Context(), clusterRequest)
	require.NoError(f.t, err)
	return result.Cluster
}

func (f fixture) clusterWithGroup() (clusterID, groupID int) {
	clusterID = f.activeCluster().ID
	group, err := f.CreateNodeGroup(f.t.Context(), clusterID, groupRequest)
	require.NoError(f.t, err)
	return clusterID, group.ID
}

// settled checks that the fake's cluster is active, with this many node groups.
func (f fixture) settled(groups int) error {
	cluster := f.srv.Clusters()[0]
	return errors.Join(expect("the cluster", cluster.Status, hyperstackapi.ClusterStatusActive),
		expect("the number of node groups", len(cluster.NodeGroups), groups))
}

func (f fixture) createCluster() table.Trial {
	var result *hyperstack.ClusterResult
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			result, err = f.CreateCluster(ctx, clusterRequest, opts...)
			return err
		},
		Verify: func() error {
			return errors.Join(f.settled(1), expect("has a kubeconfig", result.Kubeconfig != "", true))
		},
		Runs: f.count("Clusters.Create"),
		Left: func() [][]string { return leftIf(result == nil && len(f.srv.Clusters()) > 0, `cluster "lab"`) },
	}
}

func (f fixture) createNodeGroup(clusterID int) table.Trial {
	var group *hyperstackapi.NodeGroup
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			group, err = f.CreateNodeGroup(ctx, clusterID, groupRequest, opts...)
			return err
		},
		Verify: func() error { return errors.Join(f.settled(2), expect("the group", group.Name, "gpu")) },
		Runs:   f.count("NodeGroups.Create"),
		Left: func() [][]string {
			return leftIf(group == nil && len(f.srv.Clusters()[0].NodeGroups) > 1, `node group "gpu"`)
		},
	}
}
