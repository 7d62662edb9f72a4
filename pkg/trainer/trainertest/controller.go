package trainertest

import (
	"slices"
	"time"

	api "github.com/computekit/computekit/gen/trainerapi"
)

const trainJobController = "trainer.kubeflow.org/trainjob-controller"

// A stage is how far the fake's controllers have taken a TrainJob.
type stage int

const (
	untouched stage = iota
	suspended
	pending
	running
	finished
)

type warning struct{ reason, message string }

func (s *Server) advanceAll(want selection) {
	if want.collection.resource == trainJobs && !s.manual {
		for _, k := range s.store.find(want) {
			s.advance(k)
		}
	}
}

// advance moves a TrainJob on by one stage, if it can move.
func (s *Server) advance(k key) {
	if k.resource != trainJobs || s.manual || s.store.objects[k] == nil {
		return
	}
	uid := s.store.objects[k].text("metadata", "uid")
	if s.stages[uid] == finished {
		return
	}
	job := convert[*api.TrainJob](s.store.objects[k])
	runtime := s.runtimeOf(job)
	if runtime == nil || !job.Metadata.DeletionTimestamp.IsZero() {
		return
	}
	r := run{server: s, key: k, job: job, runtime: runtime, status: job.GetStatus()}
	next := r.step(s.stages[uid])
	if next == s.stages[uid] {
		return
	}
	s.stages[uid] = next
	o := convert[object](s.store.objects[k])
	o["status"] = convert[map[string]any](r.status)
	s.store.put(k, o)
}

func (s *Server) runtimeOf(job *api.TrainJob) *api.TrainingRuntimeSpec {
	ref := job.GetSpec().GetRuntimeRef()
	k := key{clusterRuntimes, "", ref.Name}
	if ref.Kind == api.RuntimeKindNamespaced {
		k = key{runtimes, job.GetMetadata().Namespace, ref.Name}
	}
	if s.store.objects[k] == nil {
		return nil
	}
	return convert[*api.TrainingRuntime](s.store.objects[k]).GetSpec()
}

// A run is one TrainJob while it is being moved on.
type run struct {
	server  *Server
	key     key
	job     *api.TrainJob
	runtime *api.TrainingRuntimeSpec
	status  *api.TrainJobStatus
}

func (r *run) step(from stage) stage {
	held, _ := r.server.holds.of(r.key.name)
	block, _ := r.server.blocks.of(r.key.name)
	switch {
	case r.job.Spec.GetSuspend():
		r.server.removePods(r.key)
		r.setCondition("Suspended", api.ConditionStatusTrue, "Suspended", "the job is suspended")
		r.count(api.ChildJobStatus{Suspended: 1})
		return suspended
	case from == suspended:
		r.setCondition("Suspended", api.ConditionStatusFalse, "Resumed", "the job was resumed")
		fallthrough
	case from == untouched:
		r.createPods(block)
		r.count(api.ChildJobStatus{})
		return pending
	case from == pending && block == warning{}:
		r.setPods(api.PodPhaseRunning)
		r.count(api.ChildJobStatus{Active: 1, Ready: 1})
		return running
	case from == running && !held:
		r.finish()
		return finished
	default:
		return from
	}
}

func (r *run) finish() {
	if message, fails := r.server.failures.of(r.key.name); fails {
		r.setPods(api.PodPhaseFailed)
		r.count(api.ChildJobStatus{Failed: 1})
		r.setCondition("Failed", api.ConditionStatusTrue, "FailedJobs", message)
		r.record("JobSet", r.key.name, "Warning", "FailedJobs", message)
		return
	}
	const message = "all jobs have completed"
	r.setPods(api.PodPhaseSucceeded)
	r.count(api.ChildJobStatus{Succeeded: 1})
	r.setCondition("Complete", api.ConditionStatusTrue, "AllJobsCompleted", message)
	r.record("JobSet", r.key.name, "Normal", "AllJobsCompleted", message)
}

// count gives every replicated job the same counts, except that initializers are done once the nodes run.
func (r *run) count(counts api.ChildJobStatus) {
	r.status.JobsStatus = nil
	for _, replicated := range r.runtime.GetTemplate().GetSpec().ReplicatedJobs {
		entry := counts
		if isInitializer(replicated.Name) && counts.Active+counts.Failed > 0 {
			entry = api.ChildJobStatus{Succeeded: 1}
		}
		entry.Name = replicated.Name
		r.status.JobsStatus = append(r.status.JobsStatus, entry)
	}
}

func (r *run) setCondition(name string, status api.ConditionStatus, reason, message string) {
	others := slices.DeleteFunc(r.status.Conditions, func(c api.Condition) bool { return c.Type == name })
	r.status.Conditions = slices.Concat(others, []api.Condition{{
		Type: name, Status: status, Reason: reason, Message: message,
		LastTransitionTime: time.Now().UTC().Truncate(time.Second),
	}})
}

// record adds an event as the real controllers do, with no firstTimestamp.
func (r *run) record(kind, name, severity, reason, message string) {
	r.server.add(key{events, r.key.namespace, r.server.uniqueName(name + ".")}, &api.Event{
		InvolvedObject: &api.ObjectReference{Kind: kind, Namespace: r.key.namespace, Name: name},
		Type:           severity, Reason: reason, Message: message, EventTime: time.Now(),
	})
}
