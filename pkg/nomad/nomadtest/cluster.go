package nomadtest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// AddNode adds a node and returns its ID. Fields that are left zero are those of the first node.
// Jobs that could not be placed are tried again.
func (s *Server) AddNode(node nomadapi.Node) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	n := clone(&node)
	n.ID = cmp.Or(n.ID, s.newID())
	n.Name = cmp.Or(n.Name, n.ID)
	n.Datacenter = cmp.Or(n.Datacenter, "dc1")
	n.NodePool = cmp.Or(n.NodePool, "default")
	n.Status = cmp.Or(n.Status, nomadapi.NodeStatusReady)
	n.SchedulingEligibility = cmp.Or(n.SchedulingEligibility, nomadapi.NodeEligibilityEligible)
	if n.Attributes == nil {
		n.Attributes = map[string]string{"kernel.name": "linux", "cpu.arch": "amd64"}
	}
	n.NodeResources = n.GetNodeResources()
	n.NodeResources.CPU = cmp.Or(n.NodeResources.CPU, &nomadapi.NodeCPU{CPUShares: 20_000})
	n.NodeResources.Memory = cmp.Or(n.NodeResources.Memory, &nomadapi.NodeMemory{MemoryMB: 32 << 10})
	n.CreateIndex = s.next()
	n.ModifyIndex = n.CreateIndex
	s.nodes = append(s.nodes, n)
	s.publish(nomadapi.TopicNode, "NodeRegistration", key{id: n.ID}, nomadapi.EventPayload{Node: n})
	s.unblock()
	return n.ID
}

// AddNamespace adds a namespace, unless it exists.
func (s *Server) AddNamespace(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.namespaces[name] == nil {
		s.storeNamespace(&nomadapi.Namespace{Name: name})
	}
}

func (s *Server) handleCluster() {
	const leader = "127.0.0.1:4647"
	s.read("Status.GetLeader", func(*sdktest.Request) sdktest.Reply { return ok(leader) })
	s.read("Status.ListPeers", func(*sdktest.Request) sdktest.Reply { return ok([]string{leader}) })
	s.read("Regions.List", func(*sdktest.Request) sdktest.Reply { return ok([]string{"global"}) })

	s.read("Nodes.List", s.listNodes)
	s.read("Nodes.Get", func(r *sdktest.Request) sdktest.Reply {
		if node := s.node(r.PathValue("nodeID")); node != nil {
			return ok(node)
		}
		return notFound("node")
	})

	s.read("Namespaces.List", func(r *sdktest.Request) sdktest.Reply {
		return page(r, slices.Collect(maps.Values(s.namespaces)), func(n *nomadapi.Namespace) key { return key{id: n.Name} })
	})
	s.read("Namespaces.Get", func(r *sdktest.Request) sdktest.Reply {
		if namespace := s.namespaces[r.PathValue("namespaceName")]; namespace != nil {
			return ok(namespace)
		}
		return notFound("Namespace")
	})
	s.write("Namespaces.Create", withBody(s.putNamespace))
	s.write("Namespaces.Update", withBody(s.putNamespace))
	s.write("Namespaces.Delete", s.deleteNamespace)
}

func (s *Server) node(id string) *nomadapi.Node {
	for _, node := range s.nodes {
		if node.ID == id {
			return node
		}
	}
	return nil
}

func (s *Server) listNodes(r *sdktest.Request) sdktest.Reply {
	var stubs []nomadapi.NodeStub
	for _, n := range s.nodes {
		stub := nomadapi.NodeStub{
			ID: n.ID, Name: n.Name, Datacenter: n.Datacenter, NodeClass: n.NodeClass, NodePool: n.NodePool,
			Status: n.Status, SchedulingEligibility: n.SchedulingEligibility, Drain: n.Drain, LastDrain: n.LastDrain,
			Drivers: n.Drivers, CreateIndex: n.CreateIndex, ModifyIndex: n.ModifyIndex,
		}
		if r.URL.Query().Get("resources") == "true" {
			stub.NodeResources = n.NodeResources
		}
		stubs = append(stubs, stub)
	}
	return page(r, stubs, func(n nomadapi.NodeStub) key { return key{id: n.ID} })
}

func (s *Server) putNamespace(r *sdktest.Request, namespace *nomadapi.Namespace) sdktest.Reply {
	switch name := r.PathValue("namespaceName"); {
	case name != "" && name != namespace.Name:
		return badRequest("Namespace name does not match request path")
	case namespace.Name == "":
		return refuse(`Invalid namespace "": invalid name`)
	}
	s.storeNamespace(namespace)
	return sdktest.Reply{}
}

func (s *Server) storeNamespace(namespace *nomadapi.Namespace) {
	namespace.ModifyIndex = s.next()
	namespace.CreateIndex = namespace.ModifyIndex
	if old := s.namespaces[namespace.Name]; old != nil {
		namespace.CreateIndex = old.CreateIndex
	}
	s.namespaces[namespace.Name] = namespace
}

func (s *Server) deleteNamespace(r *sdktest.Request) sdktest.Reply {
	name := r.PathValue("namespaceName")
	switch {
	case name == defaultNamespace:
		return refuse("can not delete default namespace")
	case s.namespaces[name] == nil:
		return refuse("namespace not found")
	}
	for _, job := range s.jobs {
		if job.Namespace == name && job.Status != nomadapi.JobStatusDead {
			return refuse("namespace %q has non-terminal jobs", name)
		}
	}
	delete(s.namespaces, name)
	s.next()
	return sdktest.Reply{}
}
