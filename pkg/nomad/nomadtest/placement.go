package nomadtest

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
)

// pickNode returns the first node that fits, or nil. It knows datacenters, node pools, CPU, memory,
// and the constraint operands =, !=, is_set and is_not_set; any other constraint is met.
func (s *Server) pickNode(
	job *nomadapi.Job, group *nomadapi.TaskGroup, nodes []*nomadapi.Node,
) (*nomadapi.Node, *nomadapi.AllocationMetric) {
	metric := &nomadapi.AllocationMetric{
		NodePool: job.NodePool, ConstraintFiltered: map[string]int{}, DimensionExhausted: map[string]int{},
	}
	constraints := slices.Concat(job.Constraints, group.Constraints)
	for _, task := range group.Tasks {
		constraints = append(constraints, task.Constraints...)
	}
	for _, node := range nodes {
		if !isCandidate(node, job) {
			continue
		}
		metric.NodesEvaluated++
		if i := slices.IndexFunc(constraints, func(c nomadapi.Constraint) bool { return !meets(node, c) }); i >= 0 {
			metric.NodesFiltered++
			c := constraints[i]
			metric.ConstraintFiltered[fmt.Sprintf("%s %s %s", c.LTarget, c.Operand, c.RTarget)]++
		} else if dimension := s.exhausted(node, group); dimension != "" {
			metric.NodesExhausted++
			metric.DimensionExhausted[dimension]++
		} else {
			return node, metric
		}
	}
	return nil, metric
}

func isCandidate(node *nomadapi.Node, job *nomadapi.Job) bool {
	inDatacenter := slices.ContainsFunc(job.Datacenters, func(pattern string) bool {
		matched, _ := path.Match(pattern, node.Datacenter)
		return matched
	})
	return inDatacenter && (job.NodePool == "all" || job.NodePool == node.NodePool) &&
		node.Status == nomadapi.NodeStatusReady && node.SchedulingEligibility == nomadapi.NodeEligibilityEligible
}

func meets(node *nomadapi.Node, constraint nomadapi.Constraint) bool {
	left, right := resolve(node, constraint.LTarget), resolve(node, constraint.RTarget)
	switch constraint.Operand {
	case "=", "==", "is":
		return left == right
	case "!=", "not":
		return left != right
	case "is_set":
		return left != ""
	case "is_not_set":
		return left == ""
	default:
		return true
	}
}

func resolve(node *nomadapi.Node, target string) string {
	reference, isReference := strings.CutPrefix(strings.TrimSuffix(target, "}"), "${")
	if !isReference {
		return target
	}
	switch source, name, _ := strings.Cut(reference, "."); source {
	case "attr":
		return node.Attributes[name]
	case "meta":
		return node.Meta[name]
	default:
		return map[string]string{
			"unique.id": node.ID, "unique.name": node.Name, "datacenter": node.Datacenter,
			"class": node.NodeClass, "pool": node.NodePool,
		}[name]
	}
}

// exhausted names the resource that a node has too little of for one more copy of group, or is "".
func (s *Server) exhausted(node *nomadapi.Node, group *nomadapi.TaskGroup) string {
	tasks := slices.Clone(group.Tasks)
	for _, allocation := range s.allocations {
		if allocation.NodeID == node.ID && isWanted(allocation) {
			tasks = append(tasks, groupOf(allocation).Tasks...)
		}
	}
	var cpu, memory int64
	for _, task := range tasks {
		cpu += int64(task.GetResources().CPU)
		memory += int64(task.GetResources().MemoryMB)
	}
	switch {
	case cpu > node.NodeResources.CPU.CPUShares:
		return "cpu"
	case memory > node.NodeResources.Memory.MemoryMB:
		return "memory"
	default:
		return ""
	}
}
