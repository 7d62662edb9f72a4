package trainer_test

import (
	"bytes"
	"context"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func runToCompletion(t *testing.T, s *env) {
	var logs bytes.Buffer
	run := s.begin(func(progress sdk.Option) (*api.TrainJob, error) {
		return s.RunTrainJob(s.ctx, trainer.TrainJobRequest{
			Name: "demo", Runtime: "torch", Command: []string{"python", "train.py"}, Nodes: 2, ProcessesPerNode: 4,
			Env: map[string]string{"EPOCHS": "3"}, Resources: map[string]string{"gpu": "2", "memory": "1.5Gi"},
		}, progress, trainer.WithLogs(&logs))
	})
	run.untilState(trainer.StatusCreated)
	pods := []string{s.startNode("demo", 0), s.startNode("demo", 1)}
	s.cluster.print(s.ns, pods[0], "epoch 1\n")
	s.report("demo", active)
	run.untilState(trainer.StatusRunning)
	s.cluster.print(s.ns, pods[0], "epoch 2\n")
	for _, pod := range pods {
		s.setPhase(pod, api.PodPhaseSucceeded)
	}
	s.complete("demo")

	job := must(run.result())(t)
	assert.Equal(t, trainer.StatusComplete, trainer.StatusOf(job))
	assert.Equal(t, "epoch 1\nepoch 2\n", logs.String())
	assert.Equal(t, api.RuntimeKindNamespaced, job.Spec.RuntimeRef.Kind)
	assert.Equal(t, api.IntOrStringFromInt(4), job.Spec.Trainer.NumProcPerNode)
	want := map[string]api.Quantity{
		"nvidia.com/gpu": api.QuantityFromString("2"), "memory": api.QuantityFromString("1.5Gi"),
	}
	assert.Equal(t, &api.ResourceRequirements{Requests: want, Limits: want}, job.Spec.Trainer.ResourcesPerNode)
}

func failure(t *testing.T, s *env) {
	s.train("demo", 1)
	waiter := s.waitFor("demo")
	s.setPhase(s.startNode("demo", 0), api.PodPhaseFailed)
	s.report("demo", api.ChildJobStatus{Failed: 1}, resumed, failed)

	job, err := waiter.result()
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "FailedJobs")
	assert.ErrorContains(t, err, "node-0: OOMKilled (exit code 137)")
	assert.Equal(t, trainer.StatusFailed, trainer.StatusOf(job))
	must(s.WaitForTrainJobStatus(s.ctx, "demo", trainer.StatusFailed))(t)
}

func suspendAndResume(t *testing.T, s *env) {
	s.train("demo", 1)
	assert.Equal(t, trainer.StatusCreated, s.status("demo"))
	assert.True(t, must(s.SuspendTrainJob(s.ctx, "demo"))(t).Spec.GetSuspend())
	s.report("demo", api.ChildJobStatus{Suspended: 1}, suspended)
	must(s.WaitForTrainJobStatus(s.ctx, "demo", trainer.StatusSuspended))(t)

	assert.Equal(t, new(false), must(s.ResumeTrainJob(s.ctx, "demo"))(t).Spec.Suspend)
	assert.Equal(t, trainer.StatusCreated, s.status("demo"), "the old condition no longer counts")
	s.startNode("demo", 0)
	s.report("demo", active, resumed)
	must(s.WaitForTrainJobStatus(s.ctx, "demo", trainer.StatusRunning))(t)
	assert.Equal(t, trainer.StatusRunning, s.status("demo"))
}

func deletionDuringWait(t *testing.T, s *env) {
	first := s.train("demo", 1)
	waiter := s.waitFor("demo")
	waiter.untilState(trainer.StatusCreated)
	require.NoError(t, s.DeleteTrainJob(s.ctx, "demo"))
	s.train("demo", 1)
	s.complete("demo")

	last, err := waiter.result()
	require.ErrorIs(t, err, sdk.ErrNotFound, "a later job of the same name does not count")
	assert.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, first.Metadata.UID, last.Metadata.UID)
}

func stuckJob(t *testing.T, s *env) {
	s.train("demo", 1)
	s.warn("TrainJob", "demo", "TrainJobResourcesCreationFailed", "the JobSet was refused")
	s.warn("Pod", s.addPod("demo", "node", 0), "FailedScheduling", "no GPU is free")
	s.warn("Pod", s.addPod("demo-2", "node", 0), "FailedMount", "about another job")

	events := must(s.ListTrainJobEvents(s.ctx, "demo"))(t)
	require.Len(t, events, 2)
	assert.Equal(t, "TrainJob demo: TrainJobResourcesCreationFailed: the JobSet was refused", events[0].String())
	assert.WithinDuration(t, time.Now(), events[1].Time, time.Minute)

	ctx, cancel := context.WithCancel(s.ctx)
	waiter := s.begin(func(progress sdk.Option) (*api.TrainJob, error) { return s.WaitForTrainJob(ctx, "demo", progress) })
	waiter.until(func(p sdk.Progress) bool { return strings.Contains(p.Message, "no GPU is free") })
	cancel()
	job, err := waiter.result()
	require.ErrorIs(t, err, context.Canceled)
	assert.ErrorContains(t, err, "the JobSet was refused")
	assert.NotContains(t, err.Error(), "another job")
	assert.Equal(t, "demo", job.Metadata.Name)
	assert.Equal(t, trainer.StatusCreated, s.status("demo"), "the job outlives the wait")
}

func cancelCleansUp(t *testing.T, s *env) {
	ctx, cancel := context.WithCancel(s.ctx)
	run := s.begin(func(progress sdk.Option) (*api.TrainJob, error) {
		return s.RunTrainJob(ctx, trainer.TrainJobRequest{Runtime: "torch"}, progress, sdk.WithStopOnCancel())
	})
	run.untilState(trainer.StatusCreated)
	cancel()
	job, err := run.result()
	require.ErrorIs(t, err, context.Canceled)
	_, err = s.GetTrainJob(s.ctx, job.Metadata.Name)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func followLogs(t *testing.T, s *env) {
	s.train("demo", 1)
	_, err := s.ReadTrainJobLogs(s.ctx, "demo", "")
	require.ErrorIs(t, err, sdk.ErrNotFound)

	var logs io.ReadCloser
	opening := s.begin(func(progress sdk.Option) (_ *api.TrainJob, err error) {
		logs, err = s.FollowTrainJobLogs(s.ctx, "demo", "", progress)
		return nil, err
	})
	opening.untilState("no pod yet")
	pod := s.addPod("demo", "node", 0)
	opening.untilState("Pending")
	s.setPhase(pod, api.PodPhaseRunning)
	must(opening.result())(t)
	defer logs.Close()

	s.cluster.print(s.ns, pod, "one\none\n")
	expectText(t, logs, "one\none\n")
	sofar := must(s.ReadTrainJobLogs(s.ctx, "demo", trainer.StepFirstNode))(t)
	defer sofar.Close()
	assert.Equal(t, "one\none\n", string(must(io.ReadAll(sofar))(t)))

	s.removePod(pod) // as a suspension does
	pod = s.startNode("demo", 0)
	s.cluster.print(s.ns, pod, "two\n")
	expectText(t, logs, "two\n")
	s.cluster.print(s.ns, pod, "three\n")
	s.setPhase(pod, api.PodPhaseSucceeded)
	assert.Equal(t, "three\n", string(must(io.ReadAll(logs))(t)))
}

func stepsAndListing(t *testing.T, s *env) {
	s.train("mpi", 3)
	s.addPod("mpi", "node", 1)
	s.startNode("mpi", 0)
	s.addPod("mpi", "launcher", 0)
	s.setPhase(s.addPod("mpi", trainer.StepModel, 0), api.PodPhaseSucceeded)
	orphan := bareJob("orphan")
	orphan.Spec.RuntimeRef.Name = "gone"
	s.create(orphan)

	jobs := must(s.ListTrainJobs(s.ctx, trainer.TrainJobQuery{}))(t)
	require.Len(t, jobs, 2)
	var steps []string
	for _, step := range jobs[0].Steps {
		steps = append(steps, step.Name+" "+step.Container+" "+string(step.Phase))
	}
	assert.Equal(t, []string{
		"model-initializer model-initializer Succeeded", "node-0 node Pending", "node-1 node Running", "node-2 node Pending",
	}, steps)
	assert.Equal(t, trainer.StatusCreated, jobs[0].Status)
	assert.Equal(t, trainer.StatusCreated, s.status("orphan"))

	jobs = must(s.ListTrainJobs(s.ctx, trainer.TrainJobQuery{Runtime: "gone"}))(t)
	require.Len(t, jobs, 1)
	assert.Equal(t, "orphan", jobs[0].Name)
}

func runtimeResolution(t *testing.T, s *env) {
	spec := runtimeSpec(trainer.StepDataset, trainer.StepModel, "node")
	must(s.ClusterTrainingRuntimes.Create(s.ctx, &api.ClusterTrainingRuntime{Metadata: named(s.ns), Spec: spec}, nil))(t)
	request := trainer.TrainJobRequest{
		Runtime: s.ns,
		Dataset: &trainer.Initializer{URI: "s3://bucket/data", Region: "eu-west-1", SecretName: "s3"},
		Model:   &trainer.Initializer{URI: "hf://owner/model", AccessToken: "token"},
	}
	job := must(s.StartTrainJob(s.ctx, request))(t)
	assert.Equal(t, api.RuntimeKindCluster, job.Spec.RuntimeRef.Kind)
	assert.Equal(t, "s3", job.Spec.Initializer.Dataset.SecretRef.Name)
	assert.Equal(t, []api.EnvVar{{Name: "ACCESS_TOKEN", Value: "token"}}, job.Spec.Initializer.Model.Env)

	must(s.TrainingRuntimes.Create(s.ctx, s.ns, &api.TrainingRuntime{Metadata: named(s.ns), Spec: spec}, nil))(t)
	assert.Equal(t, api.RuntimeKindNamespaced, must(s.StartTrainJob(s.ctx, request))(t).Spec.RuntimeRef.Kind)
	runtime := must(s.GetRuntime(s.ctx, s.ns))(t)
	assert.Equal(t, "torch", runtime.Framework, "torch: {} came back")
	assert.Equal(t, "example.com/train:1", runtime.Image)

	_, err := s.StartTrainJob(s.ctx, trainer.TrainJobRequest{Runtime: "typo"})
	require.ErrorIs(t, err, sdk.ErrNotFound)
	assert.ErrorContains(t, err, "torch")
}

// recordedStatuses writes what the real controllers wrote.
func recordedStatuses(t *testing.T, s *env) {
	s.train("demo", 1)
	for sample, want := range map[string]trainer.Status{
		"02-jobs-created":      trainer.StatusCreated,
		"03-running":           trainer.StatusRunning,
		"04-complete":          trainer.StatusComplete,
		"05-suspended":         trainer.StatusSuspended,
		"06-resumed-running":   trainer.StatusRunning,
		"07-failed":            trainer.StatusFailed,
		"08-deadline-exceeded": trainer.StatusFailed,
		"09-mpi":               trainer.StatusCreated,
		"10-initializers":      trainer.StatusCreated,
	} {
		var recorded api.TrainJob
		path := testenv.Upstream(t, "trainer", "samples", "lifecycle", sample+".trainjob.json")
		require.NoError(t, sdk.Unmarshal(must(os.ReadFile(path))(t), &recorded))
		job := must(s.EditTrainJob(s.ctx, "demo", func(job *api.TrainJob) error {
			job.Spec.Suspend = recorded.Spec.Suspend
			return nil
		}))(t)
		job.Status = recorded.Status
		must(s.TrainJobs.UpdateStatus(s.ctx, s.ns, "demo", job, nil))(t)
		assert.Equal(t, want, s.status("demo"), sample)
	}
}
