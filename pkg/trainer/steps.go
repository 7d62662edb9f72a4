package trainer

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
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
	// Container names the container that does the work.
	Container string
	// Pod is the step's latest pod.
	Pod *trainerapi.Pod

	_ [0]func()
}

func isTraining(name string) bool { return name == nodeJob || name == launcherJob }

func isInitializer(name string) bool { return name == StepDataset || name == StepModel }

// steps reads the pods of one job.
func (c *Client) steps(ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option) ([]Step, error) {
	meta := job.GetMetadata()
	pods, err := collect(c.Pods.All(ctx, meta.Namespace,
		&trainerapi.PodsListParams{LabelSelector: labelJobSet + "=" + meta.Name}, opts...))
	if err != nil {
		return nil, err
	}
	launcher := hasLauncher(job, pods)
	if !launcher && len(pods) > 0 && len(job.GetStatus().JobsStatus) == 0 {
		// Workers start before their launcher, and must not be numbered as if there were none.
		// Without the right to read the JobSet, the pods are all there is to go by.
		if set, err := c.JobSets.Get(ctx, meta.Namespace, meta.Name, opts...); err == nil {
			launcher = slices.ContainsFunc(set.GetSpec().ReplicatedJobs, func(j trainerapi.ReplicatedJob) bool {
				return j.Name == launcherJob
			})
		}
	}
	return stepsOf(job, pods, launcher), nil
}

func hasLauncher(job *trainerapi.TrainJob, pods []trainerapi.Pod) bool {
	return slices.Contains(replicatedJobs(job, pods), launcherJob)
}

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
func stepsOf(job *trainerapi.TrainJob, pods []trainerapi.Pod, launcher bool) []Step {
	latest := map[string]*trainerapi.Pod{}
	for i := range pods {
		pod := &pods[i]
		if pod.GetMetadata().CreationTimestamp.Before(job.GetMetadata().CreationTimestamp) {
			continue // left by an earlier job of the same name
		}
		if name := stepName(pod, launcher); latest[name] == nil || supersedes(pod, latest[name]) {
			latest[name] = pod
		}
	}
	var steps []Step
	for _, name := range slices.SortedFunc(maps.Keys(latest), compareSteps) {
		step := Step{Name: name, Pod: latest[name], Container: mainContainer(latest[name])}
		step.Phase = cmp.Or(step.Pod.GetStatus().Phase, trainerapi.PodPhasePending)
		step.Reason = step.problem()
		steps = append(steps, step)
	}
	return steps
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
	if s.Phase == trainerapi.PodPhaseFailed || s.Phase == trainerapi.PodPhaseSucceeded {
		return false // on a lost node, the container's own state stays as it was
	}
	state := s.containerStatus().State
	return s.Phase == trainerapi.PodPhaseRunning && state == nil || state != nil && state.Running != nil
}

// terminating reports whether the pod is being deleted, as by a suspension. Its phase then says nothing about
// the work: a container that saves a checkpoint and exits cleanly leaves it Succeeded.
func (s *Step) terminating() bool { return !s.Pod.GetMetadata().DeletionTimestamp.IsZero() }

func (s *Step) problem() string {
	container := s.containerStatus()
	if ended := container.GetState().Terminated; ended != nil && ended.ExitCode != 0 {
		return fmt.Sprintf("%s (exit code %d)", cmp.Or(ended.Reason, "Error"), ended.ExitCode)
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
