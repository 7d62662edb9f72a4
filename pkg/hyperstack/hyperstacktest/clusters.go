package hyperstacktest

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const kubeconfigTemplate = `apiVersion: v1
kind: Config
current-context: %[1]s
clusters: [{name: %[1]s, cluster: {server: %[2]q}}]
contexts: [{name: %[1]s, context: {cluster: %[1]s, user: admin}}]
users: [{name: admin, user: {token: fake}}]
`

type cluster struct {
	hyperstackapi.Cluster
	steps
}

// FailCluster makes the next creation or change of the cluster with this name end in ERROR, for the given reason.
func (s *Server) FailCluster(name, reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures[name] = reason
}

// Clusters returns the clusters that exist, oldest first, and advances none.
func (s *Server) Clusters() []hyperstackapi.Cluster {
	s.mu.Lock()
	defer s.mu.Unlock()
	var views []hyperstackapi.Cluster
	for _, c := range oldestFirst(s.clusters) {
		views = append(views, c.view())
	}
	return views
}

func (c *cluster) view() hyperstackapi.Cluster {
	view := c.Cluster
	view.Nodes, view.NodeGroups = slices.Clone(view.Nodes), slices.Clone(view.NodeGroups)
	return view
}

func (s *Server) serveClusters() {
	s.handle("Clusters.Create", s.createCluster)
	s.handle("Clusters.List", func(r *sdktest.Request) (payload, error) {
		matching := slices.DeleteFunc(oldestFirst(s.clusters), func(c *cluster) bool {
			return !s.selected(r, c.Name, c.EnvironmentName)
		})
		return readPage(r, "clusters", matching, (*cluster).view), nil
	})
	s.readCluster("Clusters.Get", func(_ *sdktest.Request, c *cluster) (payload, error) {
		return payload{"cluster": c.Cluster}, nil
	})
	s.changeCluster("Clusters.Reconcile", func(*sdktest.Request, *cluster) (payload, error) { return payload{}, nil })
	s.handle("Clusters.Delete", func(r *sdktest.Request) (payload, error) {
		c, err := find(s.clusters, "cluster", pathID(r, "clusterID"))
		if err != nil {
			return nil, err
		}
		if c.Status != hyperstackapi.ClusterStatusDeleting {
			c.Status = hyperstackapi.ClusterStatusDeleting
			c.steps = steps{pause, func() { delete(s.clusters, c.ID) }}
		}
		return payload{}, nil
	})
}

func (s *Server) readCluster(operation string, behaviour action[cluster]) {
	s.handle(operation, func(r *sdktest.Request) (payload, error) {
		c, err := read(s.clusters, "cluster", pathID(r, "clusterID"))
		if err != nil {
			return nil, err
		}
		return behaviour(r, c)
	})
}

// changeCluster allows one change at a time, and has the cluster reconcile after it.
func (s *Server) changeCluster(operation string, behaviour action[cluster]) {
	s.handle(operation, func(r *sdktest.Request) (payload, error) {
		c, err := find(s.clusters, "cluster", pathID(r, "clusterID"))
		if err != nil {
			return nil, err
		}
		if len(c.steps) > 0 {
			return nil, badRequest("Cluster %s is still reconciling.", c.Name)
		}
		reply, err := behaviour(r, c)
		if err == nil {
			c.Status = hyperstackapi.ClusterStatusReconciling
			s.planReconcile(c)
		}
		return reply, err
	})
}

func (s *Server) createCluster(r *sdktest.Request) (payload, error) {
	request := fake.Body[hyperstackapi.CreateClusterRequest](r)
	environment, flavor, err := s.placement(request.EnvironmentName, request.MasterFlavorName, request.KeypairName)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(oldestFirst(s.clusters), func(c *cluster) bool { return c.Name == request.Name }) {
		return nil, nameTaken("cluster", request.Name)
	}
	c := &cluster{Cluster: hyperstackapi.Cluster{
		ID: s.newID(), Name: request.Name, Status: hyperstackapi.ClusterStatusCreating, CreatedAt: s.now(),
		EnvironmentName: environment.Name, EnvironmentRegion: environment.Region, KeypairName: request.KeypairName,
		KubernetesVersion: request.KubernetesVersion, MasterFlavor: flavor, MasterCount: cmp.Or(request.MasterCount, 2),
	}}
	s.addNodes(c, hyperstackapi.NodeRoleMaster, &hyperstackapi.NodeGroup{}, c.MasterCount)
	groups := request.NodeGroups
	if request.NodeFlavorName != "" {
		groups = append(groups, hyperstackapi.CreateNodeGroupRequest{
			Name: defaultGroup, FlavorName: request.NodeFlavorName, Count: request.GetNodeCount(),
		})
	}
	for i := range groups {
		if _, err := s.addNodeGroup(c, &groups[i]); err != nil {
			return nil, err
		}
	}
	s.planReconcile(c)
	s.clusters[c.ID] = c
	return payload{"cluster": c.Cluster}, nil
}

func (s *Server) planReconcile(c *cluster) {
	c.IsReconciling = true
	c.steps = steps{pause, func() {
		c.IsReconciling = false
		if reason, fails := s.failures[c.Name]; fails {
			delete(s.failures, c.Name)
			c.Status, c.StatusReason = hyperstackapi.ClusterStatusError, reason
			return
		}
		c.Status, c.StatusReason = hyperstackapi.ClusterStatusActive, ""
		c.APIAddress = "https://" + c.Name + ".invalid:6443"
		kubeconfig := fmt.Appendf(nil, kubeconfigTemplate, c.Name, c.APIAddress)
		c.Kubeconfig = sdk.Secret(base64.StdEncoding.EncodeToString(kubeconfig))
		for i := range c.Nodes {
			if node := &c.Nodes[i]; node.Status != hyperstackapi.NodeStatusActive {
				node.Status, node.UpdatedAt = hyperstackapi.NodeStatusActive, s.now()
			}
		}
	}}
}
