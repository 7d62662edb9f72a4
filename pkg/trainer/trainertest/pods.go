package trainertest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	api "github.com/computekit/computekit/gen/trainerapi"
)

const (
	labelJobSet        = "jobset.sigs.k8s.io/jobset-name"
	labelJobSetUID     = "jobset.sigs.k8s.io/jobset-uid"
	labelReplicatedJob = "jobset.sigs.k8s.io/replicatedjob-name"
	labelPodIndex      = "batch.kubernetes.io/job-completion-index"
	labelRole          = "trainer.kubeflow.org/trainjob-ancestor-step"
)

func isInitializer(replicatedJob string) bool {
	return strings.HasSuffix(replicatedJob, "-initializer")
}

// createPods makes the pods that the job lacks, and reports whether there were any.
func (r *run) createPods(block warning) (created bool) {
	existing := r.ownPods()
	for _, replicated := range r.runtime.GetTemplate().GetSpec().ReplicatedJobs {
		for index := range r.podCount(replicated.Name) {
			prefix := fmt.Sprintf("%s-%s-0-%d-", r.key.name, replicated.Name, index)
			if slices.ContainsFunc(existing, func(k key) bool { return strings.HasPrefix(k.name, prefix) }) {
				continue
			}
			name := r.server.uniqueName(prefix)
			r.server.add(key{pods, r.key.namespace, name}, &api.Pod{
				Metadata: &api.ObjectMeta{OwnerReferences: r.server.owner(r.setKey()), Labels: map[string]string{
					labelJobSet: r.key.name, labelJobSetUID: r.setUID(),
					labelReplicatedJob: replicated.Name, labelPodIndex: strconv.Itoa(index),
				}},
				Spec:   r.podSpec(replicated.GetTemplate()),
				Status: &api.PodStatus{Phase: api.PodPhasePending},
			})
			if block != (warning{}) {
				r.record("Pod", name, "Warning", block.reason, block.message)
			}
			created = true
		}
	}
	return created
}

// podSpec puts the job's image, command and variables into the template that trains.
func (r *run) podSpec(template *api.JobTemplateSpec) *api.PodSpec {
	spec, trainer := convert[*api.PodSpec](template.GetSpec().GetTemplate().GetSpec()), r.job.Spec.GetTrainer()
	for i := range spec.Containers {
		container := &spec.Containers[i]
		if container.Name != "node" || template.GetMetadata().Labels[labelRole] != "trainer" {
			continue
		}
		container.Image, container.Env = cmp.Or(trainer.Image, container.Image), slices.Concat(trainer.Env, container.Env)
		if trainer.Command != nil {
			container.Command = trainer.Command
		}
		if trainer.Args != nil {
			container.Args = trainer.Args
		}
	}
	return spec
}

func (r *run) podCount(replicatedJob string) int {
	if replicatedJob != "node" {
		return 1
	}
	policy := r.runtime.GetMLPolicy()
	nodes := cmp.Or(r.job.Spec.GetTrainer().GetNumNodes(), policy.GetNumNodes())
	if policy.GetMPI().GetRunLauncherAsNode() {
		nodes--
	}
	return max(1, nodes)
}

// setPods plays the kubelets. An initializer succeeds as soon as it starts. Running with an exit code is a crash loop.
func (r *run) setPods(nodePhase api.PodPhase, exitCode int) {
	now := r.server.store.now()
	for _, k := range r.livePods() {
		pod := convert[*api.Pod](r.server.store.objects[k])
		phase, started := nodePhase, cmp.Or(pod.GetStatus().StartTime, now)
		exit := &api.ContainerStateTerminated{Reason: "Completed", StartedAt: started, FinishedAt: now}
		if isInitializer(pod.Metadata.Labels[labelReplicatedJob]) {
			phase = api.PodPhaseSucceeded
		} else if exitCode != 0 {
			exit.Reason, exit.ExitCode = "Error", exitCode
		}
		status := api.ContainerStatus{State: &api.ContainerState{Terminated: exit}}
		switch {
		case phase != api.PodPhaseRunning:
		case exitCode != 0:
			status.LastState = status.State
			status.State = &api.ContainerState{Waiting: &api.ContainerStateWaiting{Reason: "CrashLoopBackOff"}}
		case pod.GetStatus().Phase == api.PodPhaseRunning:
			continue
		default:
			status.State, status.Ready = &api.ContainerState{Running: &api.ContainerStateRunning{StartedAt: now}}, true
			output, _ := r.server.outputs.of(r.key.name)
			r.server.print(k, output)
		}
		pod.Spec, pod.Status = pod.GetSpec(), &api.PodStatus{Phase: phase, StartTime: started}
		pod.Spec.NodeName = "worker"
		for _, container := range pod.Spec.Containers {
			status.Name = container.Name
			pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, status)
		}
		r.server.store.put(k, convert[object](pod))
	}
}

func (r *run) setUID() string { return r.server.store.objects[r.setKey()].text("metadata", "uid") }

// ownPods returns the pods of the job's JobSet that are not terminating.
func (r *run) ownPods() []key {
	own := labels.Set{labelJobSet: r.key.name, labelJobSetUID: r.setUID()}
	found := r.server.store.find(selection{
		collection: key{pods, r.key.namespace, ""}, labels: labels.SelectorFromValidatedSet(own),
	})
	return slices.DeleteFunc(found, func(k key) bool {
		return r.server.store.objects[k].text("metadata", "deletionTimestamp") != ""
	})
}

// livePods leaves out those that have succeeded.
func (r *run) livePods() []key {
	return slices.DeleteFunc(r.ownPods(), func(k key) bool {
		return r.server.store.objects[k].text("status", "phase") == string(api.PodPhaseSucceeded)
	})
}

func (r *run) terminatePods() {
	for _, k := range r.ownPods() {
		if r.server.kubelet == nil || !r.server.hasEnded(k) { // a real exit code is kept
			r.server.terminate(k)
		}
	}
}
