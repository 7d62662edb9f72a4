package hyperstacktest

import (
	"cmp"
	"slices"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const defaultGroup = "default"

func (s *Server) serveNodeGroups() {
	s.readCluster("Nodes.List", func(_ *sdktest.Request, c *cluster) (payload, error) {
		return payload{"nodes": c.Nodes}, nil
	})
	s.readCluster("NodeGroups.List", func(_ *sdktest.Request, c *cluster) (payload, error) {
		return payload{"node_groups": c.NodeGroups}, nil
	})
	s.readCluster("NodeGroups.Get", func(r *sdktest.Request, c *cluster) (payload, error) {
		group, err := c.group(pathID(r, "nodeGroupID"))
		return payload{"node_group": group}, err
	})
	s.changeCluster("NodeGroups.Create", s.createNodeGroup)
	s.changeCluster("NodeGroups.Update", s.updateNodeGroup)
	s.changeCluster("NodeGroups.Delete", deleteNodeGroup)
	s.changeCluster("Nodes.Create", s.createNodes)
}

func (c *cluster) group(id int) (*hyperstackapi.NodeGroup, error) {
	if i := slices.IndexFunc(c.NodeGroups, func(g hyperstackapi.NodeGroup) bool { return g.ID == id }); i >= 0 {
		return &c.NodeGroups[i], nil
	}
	return nil, notFound("node group", id)
}

func (c *cluster) groupNamed(name string) *hyperstackapi.NodeGroup {
	if i := slices.IndexFunc(c.NodeGroups, func(g hyperstackapi.NodeGroup) bool { return g.Name == name }); i >= 0 {
		return &c.NodeGroups[i]
	}
	return nil
}

func (s *Server) createNodeGroup(r *sdktest.Request, c *cluster) (payload, error) {
	return s.addNodeGroup(c, fake.Body[hyperstackapi.CreateNodeGroupRequest](r))
}

func (s *Server) addNodeGroup(c *cluster, request *hyperstackapi.CreateNodeGroupRequest) (payload, error) {
	flavor, err := s.flavorInStock(request.FlavorName, c.EnvironmentRegion)
	if err != nil {
		return nil, err
	}
	if c.groupNamed(request.Name) != nil {
		return nil, nameTaken("node group", request.Name)
	}
	count := cmp.Or(request.Count, 1)
	group := hyperstackapi.NodeGroup{
		ID: s.newID(), ClusterID: c.ID, Name: request.Name, Role: hyperstackapi.NodeRoleWorker,
		Flavor: flavor, FirewallIDs: request.FirewallIDs, CreatedAt: s.now(),
		MinCount: cmp.Or(request.MinCount, count), MaxCount: cmp.Or(request.MaxCount, count),
	}
	nodes := s.addNodes(c, group.Role, &group, count)
	c.NodeGroups = append(c.NodeGroups, group)
	return payload{"node_group": group, "nodes": nodes}, nil
}

func (s *Server) addNodes(
	c *cluster, role hyperstackapi.NodeRole, group *hyperstackapi.NodeGroup, count int,
) []hyperstackapi.Node {
	first := len(c.Nodes)
	for range count {
		group.Count++
		c.Nodes = append(c.Nodes, hyperstackapi.Node{
			ID: s.newID(), Role: role, Status: hyperstackapi.NodeStatusCreating,
			NodeGroupID: group.ID, NodeGroupName: group.Name, CreatedAt: s.now(),
		})
	}
	return c.Nodes[first:]
}

func (s *Server) createNodes(r *sdktest.Request, c *cluster) (payload, error) {
	request := fake.Body[hyperstackapi.CreateNodesRequest](r)
	count, name := cmp.Or(request.Count, 1), cmp.Or(request.NodeGroup, defaultGroup)
	if request.Role == hyperstackapi.NodeRoleMaster {
		c.MasterCount += count
		return payload{"nodes": s.addNodes(c, request.Role, &hyperstackapi.NodeGroup{}, count)}, nil
	}
	group := c.groupNamed(name)
	if group == nil {
		return nil, notFound("node group", name)
	}
	return payload{"nodes": s.addNodes(c, hyperstackapi.NodeRoleWorker, group, count)}, nil
}

func (s *Server) updateNodeGroup(r *sdktest.Request, c *cluster) (payload, error) {
	request := fake.Body[hyperstackapi.UpdateNodeGroupRequest](r)
	group, err := c.group(pathID(r, "nodeGroupID"))
	if err != nil {
		return nil, err
	}
	least, most := *cmp.Or(request.MinCount, &group.MinCount), *cmp.Or(request.MaxCount, &group.MaxCount)
	if least > most {
		return nil, badRequest("min_count %d is above max_count %d.", least, most)
	}
	group.MinCount, group.MaxCount, group.UpdatedAt = least, most, s.now()
	if request.FirewallIDs != nil {
		group.FirewallIDs = request.FirewallIDs
	}
	return payload{"node_group": group}, nil
}

func deleteNodeGroup(r *sdktest.Request, c *cluster) (payload, error) {
	id := pathID(r, "nodeGroupID")
	if _, err := c.group(id); err != nil {
		return nil, err
	}
	if len(c.NodeGroups) == 1 {
		return nil, badRequest("Cluster %s must keep one node group.", c.Name)
	}
	c.NodeGroups = slices.DeleteFunc(c.NodeGroups, func(g hyperstackapi.NodeGroup) bool { return g.ID == id })
	c.Nodes = slices.DeleteFunc(c.Nodes, func(n hyperstackapi.Node) bool { return n.NodeGroupID == id })
	return payload{}, nil
}
