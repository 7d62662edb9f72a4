package trainertest

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	api "github.com/computekit/computekit/gen/trainerapi"
)

const (
	trainJobController = "trainer.kubeflow.org/trainjob-controller"
	// A crash loop lasts until the pods have been listed crashLists times, or for crashTime if nobody lists them.
	crashLists = 6
	crashTime  = 2 * time.Second
)

// A stage is how far the fake's controllers have taken a TrainJob.
type stage int

const (
	untouched stage = iota
	// suspending has the Suspended condition, with the pods and counts of before.
	suspending
	suspended
	pending
	running
	crashing
	finished
	// refused is for a job whose JobSet is invalid. It never moves on.
	refused
)

// progress is what the controllers remember of a TrainJob.
type progress struct {
	stage      stage
	crashedAt  time.Time
	crashLists int
}

type warning struct{ reason, message string }

// A jobFailure is how a job is to end.
type jobFailure struct {
	message  string
	exitCode int
	// restarts is set if the runtime's restart policy applies.
	restarts bool
}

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
	if s.progress[uid].stage >= finished {
		return
	}
	job := convert[*api.TrainJob](s.store.objects[k])
	runtime := s.runtimeOf(job)
	if runtime == nil || !job.Metadata.DeletionTimestamp.IsZero() {
		return
	}
	r := run{server: s, key: k, job: job, runtime: runtime, status: job.GetStatus(), progress: s.progress[uid]}
	before := convert[map[string]any](r.status)
	r.stage = r.step()
	s.progress[uid] = r.progress
	after := convert[map[string]any](r.status)
	if reflect.DeepEqual(before, after) {
		return
	}
	o := convert[object](s.store.objects[k])
	o["status"] = after
	if r.inherited {
		// With this entry, a client takes a status that is no newer than its job for an inherited one. A real
		// cluster always adds it, but there no run ends within the second of its creation.
		o.child("metadata")["managedFields"] = []any{map[string]any{"manager": "trainer", "subresource": "status"}}
	} else {
		delete(o.child("metadata"), "managedFields")
		r.updateJobSet()
	}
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
	progress
	server    *Server
	key       key
	job       *api.TrainJob
	runtime   *api.TrainingRuntimeSpec
	status    *api.TrainJobStatus
	inherited bool
}

func (r *run) step() stage {
	if r.stage == untouched {
		if next, ready := r.createJobSet(); !ready {
			return next
		}
	}
	held, _ := r.server.holds.of(r.key.name)
	block, _ := r.server.blocks.of(r.key.name)
	switch {
	case r.job.Spec.GetSuspend():
		return r.suspend()
	case r.stage == suspending || r.stage == suspended:
		r.terminatePods()
		r.setCondition("Suspended", api.ConditionStatusFalse, "Resumed", "the job was resumed")
		fallthrough
	case r.stage == untouched:
		r.createPods(block)
		r.count(api.ChildJobStatus{})
		return pending
	case r.overdue():
		r.server.remove(r.setKey()) // the counts stay as they were
		r.setCondition("Failed", api.ConditionStatusTrue, "DeadlineExceeded", "the job ran past its deadline")
		return finished
	case r.stage != crashing && r.createPods(block): // one was deleted
		r.count(api.ChildJobStatus{Active: 1})
		return pending
	case r.stage == pending && block == warning{} && (r.server.kubelet == nil || r.startCommands()):
		r.setPods(api.PodPhaseRunning, 0)
		r.count(api.ChildJobStatus{Active: 1, Ready: 1})
		return running
	case r.stage == running && r.server.kubelet != nil:
		return r.awaitCommands()
	case r.stage == running && !held,
		r.stage == crashing && (r.crashLists >= crashLists || time.Since(r.crashedAt) > crashTime):
		return r.finish()
	default:
		return r.stage
	}
}

func (r *run) suspend() stage {
	r.setCondition("Suspended", api.ConditionStatusTrue, "Suspended", "the job is suspended")
	if r.stage == running {
		return suspending
	}
	r.terminatePods()
	r.count(api.ChildJobStatus{Suspended: 1})
	return suspended
}

// overdue applies the job's deadline by the server's clock, from its creation or its last resume.
func (r *run) overdue() bool {
	start, limit := r.job.Metadata.CreationTimestamp, time.Duration(r.job.Spec.ActiveDeadlineSeconds)*time.Second
	for _, condition := range r.status.Conditions {
		if condition.Reason == "Resumed" {
			start = condition.LastTransitionTime
		}
	}
	r.server.timed = r.server.timed || limit > 0
	return limit > 0 && r.server.store.now().After(start.Add(limit))
}

func (r *run) finish() stage {
	failure, fails := r.server.failures.of(r.key.name)
	switch {
	case !fails:
		const message = "all jobs have completed"
		r.setPods(api.PodPhaseSucceeded, 0)
		r.count(api.ChildJobStatus{Succeeded: 1})
		r.setCondition("Complete", api.ConditionStatusTrue, "AllJobsCompleted", message)
		r.record("JobSet", r.key.name, "Normal", "AllJobsCompleted", message)
		return finished
	case r.stage == crashing:
		for _, k := range r.livePods() {
			r.server.remove(k)
		}
	case failure.restarts && r.restartsInPlace():
		r.setPods(api.PodPhaseRunning, failure.exitCode)
		r.count(api.ChildJobStatus{Active: 1})
		r.crashedAt, r.crashLists, r.server.timed = time.Now(), 0, true
		return crashing
	default:
		r.setPods(api.PodPhaseFailed, failure.exitCode)
	}
	return r.fail(failure.message)
}

func (r *run) fail(message string) stage {
	r.count(api.ChildJobStatus{Failed: 1})
	r.setCondition("Failed", api.ConditionStatusTrue, "FailedJobs", message)
	r.record("JobSet", r.key.name, "Warning", "FailedJobs", message)
	return finished
}

func (r *run) restartsInPlace() bool {
	return !slices.ContainsFunc(r.runtime.GetTemplate().GetSpec().ReplicatedJobs, func(job api.ReplicatedJob) bool {
		return job.GetTemplate().GetSpec().GetTemplate().GetSpec().RestartPolicy == api.RestartPolicyNever
	})
}

// notePodList counts a list of pods towards the end of each crash loop.
func (s *Server) notePodList() {
	for uid, job := range s.progress {
		if job.stage == crashing {
			job.crashLists++
			s.progress[uid] = job
		}
	}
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
	if slices.ContainsFunc(r.status.Conditions, func(c api.Condition) bool {
		return c.Type == name && c.Status == status
	}) {
		return
	}
	others := slices.DeleteFunc(r.status.Conditions, func(c api.Condition) bool { return c.Type == name })
	r.status.Conditions = slices.Concat(others, []api.Condition{{
		Type: name, Status: status, Reason: reason, Message: message, LastTransitionTime: r.server.store.now(),
	}})
}

// record adds an event as the real controllers do, with no firstTimestamp.
func (r *run) record(kind, name, severity, reason, message string) {
	r.server.add(key{events, r.key.namespace, r.server.uniqueName(name + ".")}, &api.Event{
		InvolvedObject: &api.ObjectReference{Kind: kind, Namespace: r.key.namespace, Name: name},
		Type:           severity, Reason: reason, Message: message, EventTime: r.server.Now().UTC(),
	})
}

func (s *Server) uniqueName(prefix string) string {
	return fmt.Sprintf("%s%05d", prefix, s.store.next()%100_000)
}

// add stores an object of the fake's own making.
func (s *Server) add(k key, model any) {
	o := convert[object](model)
	s.store.stamp(k, o)
	s.store.put(k, o)
	s.made[k] = true
}
