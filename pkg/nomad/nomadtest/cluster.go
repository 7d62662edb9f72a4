package nomadtest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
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
	if n.StatusUpdatedAt.IsZero() {
		n.StatusUpdatedAt = s.Now()
	}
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
	s.read("Status.GetLeader", func(*request) reply { return ok(leader) })
	s.read("Status.ListPeers", func(*request) reply { return ok([]string{leader}) })
	s.read("Regions.List", func(*request) reply { return ok([]string{"global"}) })
	s.read("Agent.Get", func(*request) reply {
		return ok(nomadapi.AgentInfo{Config: map[string]any{"Limits": map[string]int{"HTTPMaxConnsPerClient": 0}}})
	})
	s.read("ACLTokens.GetOwn", func(*request) reply { return ok(nomadapi.ACLToken{AccessorID: "acls-disabled"}) })

	s.read("Nodes.List", s.listNodes)
	s.read("Nodes.Get", func(r *request) reply {
		return found("node", s.node(r.PathValue("nodeID")))
	})

	s.read("Namespaces.List", func(r *request) reply {
		return page(r, slices.Collect(maps.Values(s.namespaces)), func(n *nomadapi.Namespace) key { return key{id: n.Name} })
	})
	s.read("Namespaces.Get", func(r *request) reply {
		return found("Namespace", s.namespaces[r.PathValue("namespaceName")])
	})
	s.write("Namespaces.Create", withBody(s.putNamespace))
	s.write("Namespaces.Update", withBody(s.putNamespace))
	s.write("Namespaces.Delete", s.deleteNamespace)
}

func (s *Server) node(id string) *nomadapi.Node {
	return find(s.nodes, func(n *nomadapi.Node) bool { return n.ID == id })
}

func (s *Server) listNodes(r *request) reply {
	var stubs []nomadapi.NodeStub
	for _, n := range filtered(r, s.nodes) {
		stub := nomadapi.NodeStub{
			ID: n.ID, Name: n.Name, Datacenter: n.Datacenter, NodeClass: n.NodeClass, NodePool: n.NodePool,
			Status: n.Status, SchedulingEligibility: n.SchedulingEligibility, Drain: n.Drain, LastDrain: n.LastDrain,
			Drivers: n.Drivers, CreateIndex: n.CreateIndex, ModifyIndex: n.ModifyIndex,
		}
		if r.URL.Query().Get("resources") == "true" {
			stub.NodeResources = n.NodeResources
		}
		if r.URL.Query().Get("os") == "true" {
			stub.Attributes = map[string]string{"os.name": n.Attributes["os.name"]}
		}
		stubs = append(stubs, stub)
	}
	return page(r, stubs, func(n nomadapi.NodeStub) key { return key{id: n.ID} })
}

func (s *Server) putNamespace(r *request, namespace *nomadapi.Namespace) reply {
	switch name := r.PathValue("namespaceName"); {
	case name != "" && name != namespace.Name:
		return badRequest("Namespace name does not match request path")
	case namespace.Name == "":
		return refuse(`Invalid namespace "": invalid name`)
	}
	s.storeNamespace(namespace)
	return reply{}
}

func (s *Server) storeNamespace(namespace *nomadapi.Namespace) {
	namespace.ModifyIndex = s.next()
	namespace.CreateIndex = namespace.ModifyIndex
	if old := s.namespaces[namespace.Name]; old != nil {
		namespace.CreateIndex = old.CreateIndex
	}
	s.namespaces[namespace.Name] = namespace
}

func (s *Server) deleteNamespace(r *request) reply {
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
	return reply{}
}
