package trainer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/computekit/computekit/gen/trainerapi"
)

// The names of common steps. Further nodes are "node-1", "node-2" and so on.
const (
	StepDataset = "dataset-initializer"
	StepModel   = "model-initializer"
	// StepFirstNode is the node of rank 0, which under MPI is the launcher.
	StepFirstNode = "node-0"
)

const (
	labelJobSet        = "jobset.sigs.k8s.io/jobset-name"
	labelJobSetUID     = "jobset.sigs.k8s.io/jobset-uid"
	labelReplicatedJob = "jobset.sigs.k8s.io/replicatedjob-name"
	labelJobIndex      = "jobset.sigs.k8s.io/job-index"
	labelReplicas      = "jobset.sigs.k8s.io/replicatedjob-replicas"
	labelPodIndex      = "batch.kubernetes.io/job-completion-index"

	nodeJob     = "node"
	launcherJob = "launcher"
)

// A Step is one part of a TrainJob that has a pod: a download or a training node.
type Step struct {
	// Name is "dataset-initializer", "model-initializer" or "node-N". Any other replicated job of the
	// runtime gives its own name and a number.
	Name string
	// Phase is the pod's phase.
	Phase trainerapi.PodPhase
	// Reason says what holds the step up or ended it badly, as in "ImagePullBackOff" or
	// "OOMKilled (exit code 137)". It is empty if all is well.
	Reason string
	// ExitCode is that of the container's latest run that has ended, or nil if none has.
	ExitCode *int
	// Container names the container that does the work.
	Container string
	// Pod is the step's latest pod.
	Pod *trainerapi.Pod

	_ [0]func()
}

func isTraining(name string) bool { return name == nodeJob || name == launcherJob }

func isInitializer(name string) bool { return name == StepDataset || name == StepModel }

// replicatedJobs lists the names that the job's status and pods reveal.
func replicatedJobs(job *trainerapi.TrainJob, pods []trainerapi.Pod) []string {
	var names []string
	for _, status := range job.GetStatus().JobsStatus {
		names = append(names, status.Name)
	}
	for i := range pods {
		names = append(names, pods[i].GetMetadata().Labels[labelReplicatedJob])
	}
	return names
}

// stepsOf keeps the latest pod of each step. Downloads come first, then the nodes by rank.
func stepsOf(pods []trainerapi.Pod, launcher bool) []Step {
	latest := map[string]*trainerapi.Pod{}
	for i := range pods {
		pod := &pods[i]
		if name := stepName(pod, launcher); latest[name] == nil || supersedes(pod, latest[name]) {
			latest[name] = pod
		}
	}
	var steps []Step
	for _, name := range slices.SortedFunc(maps.Keys(latest), compareSteps) {
		steps = append(steps, newStep(name, latest[name]))
	}
	return steps
}

func newStep(name string, pod *trainerapi.Pod) Step {
	step := Step{Name: name, Pod: pod, Container: mainContainer(pod)}
	step.Phase = cmp.Or(pod.GetStatus().Phase, trainerapi.PodPhasePending)
	step.Reason = step.problem()
	if ended := lastExit(step.containerStatus()); ended != nil {
		step.ExitCode = new(ended.ExitCode)
	}
	return step
}

func stepName(pod *trainerapi.Pod, launcher bool) string {
	meta := pod.GetMetadata()
	name := meta.Labels[labelReplicatedJob]
	// The annotation is older than the label.
	index, _ := strconv.Atoi(cmp.Or(meta.Labels[labelPodIndex], meta.Annotations[labelPodIndex]))
	switch {
	case isInitializer(name):
		return name
	case name == launcherJob:
		return StepFirstNode
	case name == nodeJob && launcher:
		index++
	}
	if replicas, _ := strconv.Atoi(meta.Labels[labelReplicas]); replicas > 1 && meta.Labels[labelJobIndex] != "0" {
		name += "-" + meta.Labels[labelJobIndex]
	}
	return name + "-" + strconv.Itoa(index)
}

// supersedes breaks ties, as times are whole seconds, in favour of the pod that is still of use.
func supersedes(pod, other *trainerapi.Pod) bool {
	if order := pod.GetMetadata().CreationTimestamp.Compare(other.GetMetadata().CreationTimestamp); order != 0 {
		return order > 0
	}
	return other.GetStatus().Phase == trainerapi.PodPhaseFailed || !other.GetMetadata().DeletionTimestamp.IsZero()
}

func compareSteps(a, b string) int {
	group := func(name string) int {
		if i := slices.Index([]string{StepDataset, StepModel}, name); i >= 0 {
			return i
		}
		return 2
	}
	return cmp.Or(cmp.Compare(group(a), group(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// mainContainer skips sidecars, which a service mesh may put first.
func mainContainer(pod *trainerapi.Pod) string {
	containers := pod.GetSpec().Containers
	for _, name := range []string{pod.GetMetadata().Labels[labelReplicatedJob], nodeJob} {
		if slices.ContainsFunc(containers, func(c trainerapi.Container) bool { return c.Name == name }) {
			return name
		}
	}
	if len(containers) == 0 {
		return ""
	}
	return containers[0].Name
}

func (s *Step) containerStatus() *trainerapi.ContainerStatus {
	for _, status := range s.Pod.GetStatus().ContainerStatuses {
		if status.Name == s.Container {
			return &status
		}
	}
	return &trainerapi.ContainerStatus{}
}

// started reports whether the container has run, and so has a log.
func (s *Step) started() bool {
	status := s.containerStatus()
	if status.State == nil {
		return s.Phase == trainerapi.PodPhaseRunning || s.Phase == trainerapi.PodPhaseSucceeded
	}
	return status.State.Running != nil || status.State.Terminated != nil || status.GetLastState().Terminated != nil
}

// running reports whether the container can still add to its log.
func (s *Step) running() bool {
	if hasEnded(s.Pod) {
		return false // on a lost node, the container's own state stays as it was
	}
	state := s.containerStatus().State
	return s.Phase == trainerapi.PodPhaseRunning && state == nil || state != nil && state.Running != nil
}

// terminating reports whether the pod is being deleted, as by a suspension. Its phase then says nothing about
// the work: a container that saves a checkpoint and exits cleanly leaves it Succeeded.
func (s *Step) terminating() bool { return !s.Pod.GetMetadata().DeletionTimestamp.IsZero() }

// crash describes the latest run of a container that ended badly and has not succeeded since, or returns "".
func (s *Step) crash() string {
	for _, container := range append([]trainerapi.ContainerStatus{*s.containerStatus()},
		s.Pod.GetStatus().InitContainerStatuses...) {
		ended := lastExit(&container)
		if s.terminating() {
			ended = container.GetLastState().Terminated // the present run is ended by the deletion
		}
		if ended != nil && ended.ExitCode != 0 {
			return describeExit(ended)
		}
	}
	return ""
}

func lastExit(container *trainerapi.ContainerStatus) *trainerapi.ContainerStateTerminated {
	return cmp.Or(container.GetState().Terminated, container.GetLastState().Terminated)
}

func describeExit(ended *trainerapi.ContainerStateTerminated) string {
	return fmt.Sprintf("%s (exit code %d)", cmp.Or(ended.Reason, "Error"), ended.ExitCode)
}

// hasEnded reports whether a pod's containers have stopped for good.
func hasEnded(pod *trainerapi.Pod) bool {
	phase := pod.GetStatus().Phase
	return phase == trainerapi.PodPhaseSucceeded || phase == trainerapi.PodPhaseFailed
}

func (s *Step) problem() string {
	container := s.containerStatus()
	if ended := container.GetState().Terminated; ended != nil && ended.ExitCode != 0 {
		return describeExit(ended)
	}
	reason := container.GetState().GetWaiting().Reason
	if reason != "" && reason != "ContainerCreating" && reason != "PodInitializing" {
		return reason
	}
	for _, found := range s.Pod.GetStatus().Conditions {
		if found.Type == "PodScheduled" && found.Status == trainerapi.ConditionStatusFalse {
			return found.Reason
		}
	}
	return s.Pod.GetStatus().Reason
}
