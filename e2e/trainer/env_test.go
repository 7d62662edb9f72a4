// Package trainer_test runs one set of scenarios on the fake cluster and, under the build tag e2e, on a real one.
package trainer_test

import (
	"context"
	"io"
	"iter"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// A backend is what differs between the fake and the real cluster.
type backend struct {
	options      []sdk.Option
	newNamespace func(*testing.T) string
	// program makes the request's job behave as p says, and returns the function that releases a held one.
	program func(t *testing.T, request *trainer.TrainJobRequest, p program) (release func())
}

// A program is what each node of a job does.
type program struct {
	prints string
	// held keeps it running until it is released.
	held     bool
	exitCode int
	// unschedulable keeps it from starting.
	unschedulable bool
}

type scenarios map[string]func(*testing.T, *env)

func (b *backend) run(t *testing.T, name string, scenario func(*testing.T, *env)) {
	t.Run(name, func(t *testing.T) { scenario(t, b.newEnv(t)) })
}

func (b *backend) runAll(t *testing.T, all scenarios) {
	for name, scenario := range all {
		b.run(t, name, scenario)
	}
}

// An env is a fresh namespace with the runtime "torch", and a client for it.
type env struct {
	*trainer.Client
	backend *backend
	t       *testing.T
	ctx     context.Context
	ns      string
}

func (b *backend) newEnv(t *testing.T) *env {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(cancel)
	s := &env{backend: b, t: t, ctx: ctx, ns: b.newNamespace(t)}
	s.Client = must(trainer.NewClient(slices.Concat(b.options, []sdk.Option{trainer.WithNamespace(s.ns)})...))(t)
	must(s.TrainingRuntimes.Create(ctx, s.ns,
		&api.TrainingRuntime{Metadata: named("torch"), Spec: runtimeSpec("node")}, nil))(t)
	return s
}

// request returns the request for a job "demo" on the stock torch runtime, and the function that releases it.
func (s *env) request(nodes int, p program) (request trainer.TrainJobRequest, release func()) {
	request = trainer.TrainJobRequest{Name: "demo", Nodes: nodes}
	release = s.backend.program(s.t, &request, p)
	return request, release
}

// startHeld returns once the job "demo" is running.
func (s *env) startHeld(nodes int) (release func()) {
	s.t.Helper()
	request, release := s.request(nodes, program{prints: "started\n", held: true})
	must(s.StartTrainJob(s.ctx, request))(s.t)
	must(s.WaitForTrainJobStatus(s.ctx, "demo", trainer.StatusRunning))(s.t)
	return release
}

// livePods returns the namespace's pods that have not ended.
func (s *env) livePods() []api.Pod {
	s.t.Helper()
	params := &api.PodsListParams{FieldSelector: "status.phase!=Succeeded,status.phase!=Failed"}
	return must(s.Pods.List(s.ctx, s.ns, params))(s.t).Items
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

func (s *env) train(name string) *api.TrainJob {
	s.t.Helper()
	return must(s.StartTrainJob(s.ctx, trainer.TrainJobRequest{Name: name, Runtime: "torch", Nodes: 1}))(s.t)
}

func (s *env) create(job *api.TrainJob) *api.TrainJob {
	s.t.Helper()
	return must(s.TrainJobs.Create(s.ctx, s.ns, job, nil))(s.t)
}

func (s *env) status(name string) trainer.Status {
	s.t.Helper()
	return must(s.GetTrainJob(s.ctx, name))(s.t).Status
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
