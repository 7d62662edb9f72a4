package nomadtest

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
)

// planJob runs the scheduler on a copy of the state. Its diff says which groups and tasks differ, but not their fields.
func (s *Server) planJob(r *request, body *nomadapi.JobPlanRequest) reply {
	job := body.Job
	if refusal, refused := s.admit(r, job); refused {
		return refusal
	}
	old := s.jobs[keyOfJob(job)]
	plan := nomadapi.JobPlanResponse{Index: s.index, Annotations: &nomadapi.PlanAnnotations{}}
	if old != nil {
		plan.JobModifyIndex = old.JobModifyIndex
	}
	if body.Diff {
		plan.Diff = diffJobs(old, job)
	}

	trial := s.fork()
	trial.submit(clone(job))
	trial.stepEvaluations()
	if len(trial.evaluations) > 0 {
		plan.FailedTGAllocs = trial.evaluations[0].FailedTGAllocs
	}
	plan.Annotations.DesiredTGUpdates = map[string]nomadapi.DesiredUpdates{}
	for _, group := range job.TaskGroups {
		var placed, stopped, kept uint64
		for i, a := range trial.allocations {
			switch {
			case keyOfJob(a.Job) != keyOfJob(job) || a.TaskGroup != group.Name:
			case i >= len(s.allocations):
				placed++
			case isWanted(a):
				kept++
			case isWanted(s.allocations[i]):
				stopped++
			}
		}
		if _, failed := plan.FailedTGAllocs[group.Name]; failed && !onEveryNode(job) {
			placed = uint64(group.GetCount()) - kept // Nomad counts what it wants to place
		}
		replaced := min(placed, stopped)
		plan.Annotations.DesiredTGUpdates[group.Name] = nomadapi.DesiredUpdates{
			Place: placed - replaced, Stop: stopped - replaced, DestructiveUpdate: replaced, Ignore: kept,
		}
	}
	return ok(plan)
}

// fork returns a server whose scheduler can run without changing this one's state. It has no evaluations.
func (s *Server) fork() *Server {
	trial := &Server{
		Server: s.Server, index: s.index, changed: make(chan struct{}), lastID: s.lastID, nodes: s.nodes,
		jobs: maps.Clone(s.jobs), versions: map[key][]nomadapi.Job{},
	}
	for at, job := range trial.jobs {
		trial.jobs[at] = new(*job)
	}
	for _, a := range s.allocations {
		trial.allocations = append(trial.allocations, new(*a))
	}
	return trial
}

func diffJobs(old, job *nomadapi.Job) *nomadapi.JobDiff {
	var before *nomadapi.Job
	var groups []nomadapi.TaskGroup
	if old != nil {
		before = definition(old)
		groups = before.TaskGroups
	}
	after := definition(job)
	diff := &nomadapi.JobDiff{ID: job.ID, Type: diffType(before, after)}
	pair(groups, after.TaskGroups, func(g nomadapi.TaskGroup) string { return g.Name },
		func(name string, a, b *nomadapi.TaskGroup) {
			group := nomadapi.TaskGroupDiff{Name: name, Type: diffType(a, b)}
			none := new(nomadapi.TaskGroup)
			pair(cmp.Or(a, none).Tasks, cmp.Or(b, none).Tasks, func(t nomadapi.Task) string { return t.Name },
				func(name string, a, b *nomadapi.Task) {
					group.Tasks = append(group.Tasks, nomadapi.TaskDiff{Name: name, Type: diffType(a, b)})
				})
			diff.TaskGroups = append(diff.TaskGroups, group)
		})
	return diff
}

// pair calls visit for each name in either list, in order, with nil for the side that lacks it.
func pair[T any](before, after []T, nameOf func(T) string, visit func(name string, before, after *T)) {
	sides := map[string][2]*T{}
	for side, items := range [][]T{before, after} {
		for i, item := range items {
			both := sides[nameOf(item)]
			both[side] = &items[i]
			sides[nameOf(item)] = both
		}
	}
	for _, name := range slices.Sorted(maps.Keys(sides)) {
		visit(name, sides[name][0], sides[name][1])
	}
}

func diffType[T any](before, after *T) string {
	switch {
	case before == nil:
		return "Added"
	case after == nil:
		return "Deleted"
	case reflect.DeepEqual(before, after):
		return "None"
	}
	return "Edited"
}
