package trainertest

import (
	"fmt"
	"slices"

	api "github.com/computekit/computekit/gen/trainerapi"
)

const maxLabelLength = 63

func (r *run) setKey() key { return key{jobSets, r.key.namespace, r.key.name} }

// createJobSet makes the job's JobSet. If it cannot, it returns the stage that the job is left in.
func (r *run) createJobSet() (next stage, ready bool) {
	if old := r.server.store.objects[r.setKey()]; old != nil {
		return r.inherit(convert[*api.JobSet](old)), false
	}
	r.status.Conditions = slices.DeleteFunc(r.status.Conditions, func(c api.Condition) bool { return c.Type == "Failed" })
	spec := convert[*api.JobSetSpec](r.runtime.GetTemplate().GetSpec())
	for i := range spec.ReplicatedJobs {
		replicated := &spec.ReplicatedJobs[i]
		count := r.podCount(replicated.Name)
		if len(fmt.Sprintf("%s-%s-0-%d-xxxxx", r.key.name, replicated.Name, count-1)) > maxLabelLength {
			r.record("TrainJob", r.key.name, "Warning", "TrainJobResourcesCreationFailed",
				`admission webhook "vjobset.kb.io" denied the request: the names of the pods would be too long`)
			return refused, false
		}
		replicated.Template = replicated.GetTemplate()
		replicated.Template.Spec = replicated.Template.GetSpec()
		replicated.Template.Spec.Parallelism, replicated.Template.Spec.Completions = &count, &count
	}
	r.server.add(r.setKey(), &api.JobSet{Metadata: &api.ObjectMeta{OwnerReferences: r.server.owner(r.key)}, Spec: spec})
	return untouched, true
}

// inherit copies the status of an earlier job's JobSet, as the real controller does: it matches by name alone.
func (r *run) inherit(set *api.JobSet) stage {
	r.inherited = true
	r.status.JobsStatus = convert[[]api.ChildJobStatus](set.GetStatus().ReplicatedJobsStatus)
	for _, condition := range set.GetStatus().Conditions {
		if condition.Type == "Completed" {
			condition.Type = "Complete"
			r.status.Conditions = []api.Condition{condition}
			return finished
		}
		r.status.Conditions = []api.Condition{condition}
	}
	return untouched
}

// updateJobSet gives the JobSet the job's counts and outcome.
func (r *run) updateJobSet() {
	if r.server.store.objects[r.setKey()] == nil {
		return
	}
	status := api.JobSetStatus{ReplicatedJobsStatus: convert[[]api.ReplicatedJobStatus](r.status.JobsStatus)}
	for _, condition := range r.status.Conditions {
		if state := map[string]string{"Complete": "Completed", "Failed": "Failed"}[condition.Type]; state != "" {
			condition.Type = state
			status.TerminalState, status.Conditions = state, []api.Condition{condition}
		}
	}
	o := convert[object](r.server.store.objects[r.setKey()])
	o["status"], o.child("spec")["suspend"] = convert[map[string]any](status), r.job.Spec.GetSuspend()
	r.server.store.put(r.setKey(), o)
}
