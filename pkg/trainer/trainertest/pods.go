package trainertest

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	api "github.com/computekit/computekit/gen/trainerapi"
)

const (
	labelJobSet        = "jobset.sigs.k8s.io/jobset-name"
	labelReplicatedJob = "jobset.sigs.k8s.io/replicatedjob-name"
	labelPodIndex      = "batch.kubernetes.io/job-completion-index"
)

func isInitializer(replicatedJob string) bool {
	return strings.HasSuffix(replicatedJob, "-initializer")
}

func (r *run) createPods(block warning) {
	for _, replicated := range r.runtime.GetTemplate().GetSpec().ReplicatedJobs {
		for index := range r.podCount(replicated.Name) {
			name := r.server.uniqueName(fmt.Sprintf("%s-%s-0-%d-", r.key.name, replicated.Name, index))
			r.server.add(key{pods, r.key.namespace, name}, &api.Pod{
				Metadata: &api.ObjectMeta{Labels: map[string]string{
					labelJobSet: r.key.name, labelReplicatedJob: replicated.Name, labelPodIndex: strconv.Itoa(index),
				}},
				Spec:   replicated.GetTemplate().GetSpec().GetTemplate().GetSpec(),
				Status: &api.PodStatus{Phase: api.PodPhasePending},
			})
			if block != (warning{}) {
				r.record("Pod", name, "Warning", block.reason, block.message)
			}
		}
	}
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

// setPods plays the kubelets. An initializer succeeds as soon as it starts.
func (r *run) setPods(nodePhase api.PodPhase) {
	for _, k := range r.server.podsOf(r.key) {
		pod := convert[*api.Pod](r.server.store.objects[k])
		phase := nodePhase
		if isInitializer(pod.Metadata.Labels[labelReplicatedJob]) {
			phase = api.PodPhaseSucceeded
		}
		state := &api.ContainerState{Terminated: &api.ContainerStateTerminated{Reason: "Completed"}}
		switch phase {
		case api.PodPhaseRunning:
			state = &api.ContainerState{Running: &api.ContainerStateRunning{}}
			output, _ := r.server.outputs.of(r.key.name)
			r.server.print(k, output)
		case api.PodPhaseFailed:
			state.Terminated = &api.ContainerStateTerminated{Reason: "Error", ExitCode: 1}
		}
		pod.Spec, pod.Status = pod.GetSpec(), &api.PodStatus{Phase: phase}
		pod.Spec.NodeName = "worker"
		for _, container := range pod.Spec.Containers {
			pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses,
				api.ContainerStatus{Name: container.Name, State: state})
		}
		r.server.store.put(k, convert[object](pod))
	}
}

func (s *Server) podsOf(job key) []key {
	return s.store.find(selection{
		collection: key{pods, job.namespace, ""}, labels: labels.SelectorFromValidatedSet(labels.Set{labelJobSet: job.name}),
	})
}

func (s *Server) removePods(job key) {
	for _, k := range s.podsOf(job) {
		s.remove(k)
	}
}

func (s *Server) uniqueName(prefix string) string {
	return fmt.Sprintf("%s%05d", prefix, s.store.next()%100_000)
}

// add stores an object of the fake's own making.
func (s *Server) add(k key, model any) {
	o := convert[object](model)
	s.store.stamp(k, o)
	s.store.put(k, o)
}
