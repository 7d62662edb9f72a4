// Package trainer_test runs one set of scenarios on the fake cluster and, under the build tag e2e, on a real
// etcd and kube-apiserver. No controller or kubelet runs in either: the tests play their parts.
package trainer_test

import (
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// A cluster is what differs between the fake and the real server.
type cluster struct {
	options []sdk.Option
	// countsJobs is false for Trainer 2.0.0, whose controller leaves jobsStatus empty.
	countsJobs      bool
	createNamespace func(t *testing.T, name string)
	print           func(namespace, pod, text string)
	endLog          func(namespace, pod string)
}

var serial atomic.Int64

// An env is a fresh namespace, with a client for it and the means to play its controllers.
type env struct {
	*trainer.Client
	cluster *cluster
	t       *testing.T
	ctx     context.Context
	ns      string
}

func (c *cluster) newEnv(t *testing.T) *env {
	ctx, cancel := context.WithTimeout(t.Context(), 90*time.Second)
	t.Cleanup(cancel)
	s := &env{cluster: c, t: t, ctx: ctx, ns: fmt.Sprintf("test-%d", serial.Add(1))}
	c.createNamespace(t, s.ns)
	var err error
	s.Client, err = trainer.NewClient(slices.Concat(c.options, []sdk.Option{trainer.WithNamespace(s.ns)})...)
	require.NoError(t, err)
	must(s.TrainingRuntimes.Create(ctx, s.ns,
		&api.TrainingRuntime{Metadata: named("torch"), Spec: runtimeSpec("node")}, nil))(t)
	return s
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

func named(name string) *api.ObjectMeta { return &api.ObjectMeta{Name: name} }

func runtimeSpec(replicatedJobs ...string) *api.TrainingRuntimeSpec {
	set := &api.JobSetSpec{}
	for _, name := range replicatedJobs {
		role := name
		if name == "node" {
			role = "trainer"
		}
		set.ReplicatedJobs = append(set.ReplicatedJobs, api.ReplicatedJob{Name: name, Template: &api.JobTemplateSpec{
			Metadata: &api.ObjectMeta{Labels: map[string]string{"trainer.kubeflow.org/trainjob-ancestor-step": role}},
			Spec: &api.JobSpec{Template: &api.PodTemplateSpec{Spec: &api.PodSpec{
				Containers: []api.Container{{Name: name, Image: "example.com/train:1"}},
			}}},
		}})
	}
	return &api.TrainingRuntimeSpec{
		MLPolicy: &api.MLPolicy{NumNodes: new(1), Torch: &api.TorchMLPolicySource{}},
		Template: &api.JobSetTemplateSpec{Spec: set},
	}
}

func bareJob(name string) *api.TrainJob {
	return &api.TrainJob{Metadata: named(name), Spec: &api.TrainJobSpec{
		RuntimeRef: &api.RuntimeRef{Name: "torch", Kind: api.RuntimeKindNamespaced},
	}}
}

func (s *env) train(name string, nodes int) *api.TrainJob {
	s.t.Helper()
	return must(s.StartTrainJob(s.ctx, trainer.TrainJobRequest{Name: name, Runtime: "torch", Nodes: nodes}))(s.t)
}

func (s *env) create(job *api.TrainJob) *api.TrainJob {
	s.t.Helper()
	return must(s.TrainJobs.Create(s.ctx, s.ns, job, nil))(s.t)
}

// complete reports that a job has succeeded.
func (s *env) complete(name string) { s.report(name, api.ChildJobStatus{Succeeded: 1}, complete) }

func (s *env) status(name string) trainer.Status {
	s.t.Helper()
	return must(s.GetTrainJob(s.ctx, name))(s.t).Status
}

// report writes a job's status as the Trainer controller does.
func (s *env) report(name string, counts api.ChildJobStatus, conditions ...api.Condition) {
	s.t.Helper()
	counts.Name = "node"
	status := &api.TrainJobStatus{Conditions: conditions}
	if s.cluster.countsJobs {
		status.JobsStatus = []api.ChildJobStatus{counts}
	} else if len(conditions) == 0 {
		return
	}
	job := must(s.TrainJobs.GetStatus(s.ctx, s.ns, name))(s.t)
	job.Status = status
	must(s.TrainJobs.UpdateStatus(s.ctx, s.ns, name, job, nil))(s.t)
}

func condition(name string, status api.ConditionStatus, reason string) api.Condition {
	return api.Condition{
		Type: name, Status: status, Reason: reason, Message: "as the test says", LastTransitionTime: time.Now(),
	}
}

var (
	active    = api.ChildJobStatus{Active: 1, Ready: 1}
	complete  = condition("Complete", api.ConditionStatusTrue, "AllJobsCompleted")
	failed    = condition("Failed", api.ConditionStatusTrue, "FailedJobs")
	suspended = condition("Suspended", api.ConditionStatusTrue, "Suspended")
	resumed   = condition("Suspended", api.ConditionStatusFalse, "Resumed")
)

// addPod makes a pending pod as the Job controller does, with a sidecar in front as a mesh would add.
func (s *env) addPod(job, replicatedJob string, index int) string {
	s.t.Helper()
	container := replicatedJob
	if replicatedJob == "launcher" {
		container = "node"
	}
	return must(s.Pods.Create(s.ctx, s.ns, &api.Pod{
		Metadata: &api.ObjectMeta{
			GenerateName: fmt.Sprintf("%s-%s-0-%d-", job, replicatedJob, index),
			Labels: map[string]string{
				"jobset.sigs.k8s.io/jobset-name":           job,
				"jobset.sigs.k8s.io/replicatedjob-name":    replicatedJob,
				"batch.kubernetes.io/job-completion-index": strconv.Itoa(index),
			},
		},
		Spec: &api.PodSpec{
			NodeName: "worker", Containers: []api.Container{{Name: "proxy", Image: "proxy"}, {Name: container, Image: "train"}},
		},
	}, nil))(s.t).Metadata.Name
}

// setPhase plays the kubelet.
func (s *env) setPhase(name string, phase api.PodPhase) {
	s.t.Helper()
	state := &api.ContainerState{Running: &api.ContainerStateRunning{}}
	switch phase {
	case api.PodPhaseSucceeded:
		state = &api.ContainerState{Terminated: &api.ContainerStateTerminated{Reason: "Completed"}}
	case api.PodPhaseFailed:
		state = &api.ContainerState{Terminated: &api.ContainerStateTerminated{Reason: "OOMKilled", ExitCode: 137}}
	}
	pod := must(s.Pods.Get(s.ctx, s.ns, name))(s.t)
	pod.Status.Phase = phase
	pod.Status.ContainerStatuses = []api.ContainerStatus{{Name: pod.Spec.Containers[1].Name, State: state}}
	must(s.Pods.UpdateStatus(s.ctx, s.ns, name, pod, nil))(s.t)
	if phase != api.PodPhaseRunning {
		s.cluster.endLog(s.ns, name)
	}
}

func (s *env) startNode(job string, index int) string {
	s.t.Helper()
	pod := s.addPod(job, "node", index)
	s.setPhase(pod, api.PodPhaseRunning)
	return pod
}

func (s *env) removePod(name string) {
	s.t.Helper()
	must(s.Pods.Delete(s.ctx, s.ns, name, &api.DeleteOptions{GracePeriodSeconds: new(int64(0))}))(s.t)
	s.cluster.endLog(s.ns, name)
}

// warn records an event as the controllers do, with no firstTimestamp.
func (s *env) warn(kind, name, reason, message string) {
	s.t.Helper()
	must(s.Events.Create(s.ctx, s.ns, &api.Event{
		Metadata:       &api.ObjectMeta{GenerateName: name + "."},
		InvolvedObject: &api.ObjectReference{Kind: kind, Namespace: s.ns, Name: name},
		Type:           "Warning", Reason: reason, Message: message,
		EventTime: time.Now(), Action: "Reconciling", ReportingComponent: "example.com/controller", ReportingInstance: "one",
	}, nil))(s.t)
}

// A wait is a workflow running in the background.
type wait struct {
	t        *testing.T
	progress chan sdk.Progress
	done     chan struct{}
	job      *api.TrainJob
	err      error
}

func (s *env) begin(workflow func(sdk.Option) (*api.TrainJob, error)) *wait {
	w := &wait{t: s.t, progress: make(chan sdk.Progress, 100), done: make(chan struct{})}
	go func() {
		defer close(w.done)
		defer close(w.progress)
		w.job, w.err = workflow(sdk.WithProgress(func(p sdk.Progress) { w.progress <- p }))
	}()
	return w
}

func (s *env) waitFor(name string) *wait {
	return s.begin(func(progress sdk.Option) (*api.TrainJob, error) { return s.WaitForTrainJob(s.ctx, name, progress) })
}

// until returns once a progress report matches.
func (w *wait) until(matches func(sdk.Progress) bool) {
	w.t.Helper()
	for p := range w.progress {
		if matches(p) {
			return
		}
	}
	w.t.Fatalf("the workflow ended first: %v", w.err)
}

func (w *wait) untilState(state trainer.Status) {
	w.t.Helper()
	w.until(func(p sdk.Progress) bool { return p.State == string(state) })
}

func (w *wait) result() (*api.TrainJob, error) {
	<-w.done
	return w.job, w.err
}

// pullChanges returns a function that gives the next change, such as "ADDED a".
func pullChanges(t *testing.T, watch iter.Seq2[trainer.Change[api.TrainJob], error]) func() string {
	next, stop := iter.Pull2(watch)
	t.Cleanup(stop)
	return func() string {
		t.Helper()
		change, err, _ := next()
		require.NoError(t, err)
		return string(change.Type) + " " + change.Object.GetMetadata().Name
	}
}

func expectText(t *testing.T, r io.Reader, want string) {
	t.Helper()
	got := make([]byte, len(want))
	_, err := io.ReadFull(r, got)
	require.NoError(t, err)
	require.Equal(t, want, string(got))
}
