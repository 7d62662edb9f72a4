package trainer_test

import (
	"bytes"
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// workflowScenarios need the controllers: the fake's, or the real ones.
var workflowScenarios = scenarios{
	"run to completion":    runToCompletion,
	"crash loop":           crashLoop,
	"run once":             runOnce,
	"deadline":             deadline,
	"suspend and resume":   suspendAndResume,
	"evicted pod":          evictedPod,
	"stuck job":            stuckJob,
	"cancel cleans up":     cancelCleansUp,
	"replaced in a wait":   replacedDuringWait,
	"name reused":          nameReused,
	"inherited status":     inheritedStatus,
	"name too long":        nameTooLong,
	"webhook denial":       webhookDenial,
	"MPI":                  underMPI,
	"all namespaces":       allNamespaces,
	"variable from Secret": variableFromSecret,
}

func runToCompletion(t *testing.T, s *env) {
	request, release := s.request(2, program{prints: "epoch 1\nepoch 2\n", held: true})
	request.ProcessesPerNode, request.Resources = 4, map[string]string{"gpu": "2", "memory": "1.5Gi"}
	var logs bytes.Buffer
	run := s.begin(func(progress sdk.Option) (*api.TrainJob, error) {
		return s.RunTrainJob(s.ctx, request, progress, trainer.WithLogs(&logs))
	})
	run.untilState(trainer.StatusCreated)
	run.untilState(trainer.StatusRunning)
	assert.Len(t, s.livePods(), 2)
	release()

	job := must(run.result())(t)
	assert.Equal(t, trainer.StatusComplete, trainer.StatusOf(job))
	assert.Equal(t, "epoch 1\nepoch 2\n", logs.String())
	want := map[string]api.Quantity{
		"nvidia.com/gpu": api.QuantityFromString("2"), "memory": api.QuantityFromString("1.5Gi"),
	}
	assert.Equal(t, &api.ResourceRequirements{Requests: want, Limits: want}, job.Spec.Trainer.ResourcesPerNode)
	summary := must(s.GetTrainJob(s.ctx, "demo"))(t)
	assert.Equal(t, trainer.StatusComplete, summary.Status)
	assert.Equal(t, new(0), summary.Steps[1].ExitCode)
	second := must(s.ReadTrainJobLogs(s.ctx, "demo", "node-1"))(t)
	defer second.Close()
	assert.Equal(t, "epoch 1\nepoch 2\n", string(must(io.ReadAll(second))(t)))
}

func crashLoop(t *testing.T, s *env) {
	request, _ := s.request(1, program{exitCode: 42})
	job, err := s.RunTrainJob(s.ctx, request)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Regexp(t, `FailedJobs: .*node-0: .*Error \(exit code 42\)`, err.Error())
	assert.Equal(t, trainer.StatusFailed, trainer.StatusOf(job))
	s.eventually("the pod is deleted", func() bool { return len(must(s.GetTrainJob(s.ctx, "demo"))(t).Steps) == 0 })
	must(s.WaitForTrainJobStatus(s.ctx, "demo", trainer.StatusFailed))(t)
}

func runOnce(t *testing.T, s *env) {
	spec := runtimeSpec("node")
	template := spec.Template.Spec.ReplicatedJobs[0].Template.Spec
	template.BackoffLimit, template.Template.Spec.RestartPolicy = new(0), api.RestartPolicyNever
	must(s.TrainingRuntimes.Create(s.ctx, s.ns, &api.TrainingRuntime{Metadata: named("once"), Spec: spec}, nil))(t)
	request, _ := s.request(1, program{prints: "once\n", exitCode: 3})
	request.Runtime = "once"
	s.awaitAdmission(request)

	var logs bytes.Buffer
	_, err := s.RunTrainJob(s.ctx, request, trainer.WithLogs(&logs))
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "node-0: Error (exit code 3)")
	assert.Equal(t, "once\n", logs.String())
	assert.Equal(t, new(3), must(s.GetTrainJob(s.ctx, "demo"))(t).Steps[0].ExitCode)
}

func deadline(t *testing.T, s *env) {
	request, _ := s.request(1, program{held: true})
	request.Deadline = time.Second
	_, err := s.RunTrainJob(s.ctx, request)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "DeadlineExceeded")
	assert.Equal(t, trainer.StatusFailed, s.status("demo"))
}

func suspendAndResume(t *testing.T, s *env) {
	release := s.startHeld(2)
	logs := must(s.FollowTrainJobLogs(s.ctx, "demo", ""))(t)
	defer logs.Close()
	expectText(t, logs, "started\n")

	must(s.SuspendTrainJob(s.ctx, "demo"))(t)
	must(s.WaitForTrainJobStatus(s.ctx, "demo", trainer.StatusSuspended))(t)
	assert.Empty(t, s.livePods())
	must(s.ResumeTrainJob(s.ctx, "demo"))(t)
	s.expectRunning(2)
	expectText(t, logs, "started\n")
	release()
	assert.Empty(t, string(must(io.ReadAll(logs))(t)))
	must(s.WaitForTrainJob(s.ctx, "demo"))(t)
}

// evictedPod waits while the counts still say that every pod is ready.
func evictedPod(t *testing.T, s *env) {
	s.startHeld(2)
	must(s.Pods.Delete(s.ctx, s.ns, s.livePods()[0].Metadata.Name, nil))(t)
	s.expectRunning(2)
}

// expectRunning waits for Running, and checks that the pods agree.
func (s *env) expectRunning(nodes int) {
	s.t.Helper()
	must(s.WaitForTrainJobStatus(s.ctx, "demo", trainer.StatusRunning))(s.t)
	for _, pod := range s.livePods() {
		if pod.Status.Phase == api.PodPhaseRunning && pod.Metadata.DeletionTimestamp.IsZero() {
			nodes--
		}
	}
	assert.Zero(s.t, nodes, "nodes that do not run")
}

func stuckJob(t *testing.T, s *env) {
	request, _ := s.request(1, program{unschedulable: true})
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	run := s.begin(func(progress sdk.Option) (*api.TrainJob, error) { return s.RunTrainJob(ctx, request, progress) })
	run.until(func(p sdk.Progress) bool { return strings.Contains(p.Message, "Unschedulable") })
	cancel()
	_, err := run.result()
	require.ErrorIs(t, err, context.Canceled)
	assert.ErrorContains(t, err, "Unschedulable")
	assert.Equal(t, trainer.StatusCreated, s.status("demo"), "the job outlives the wait")
}

func cancelCleansUp(t *testing.T, s *env) {
	request, _ := s.request(2, program{held: true})
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	run := s.begin(func(progress sdk.Option) (*api.TrainJob, error) {
		return s.RunTrainJob(ctx, request, progress, sdk.WithStopOnCancel())
	})
	run.untilState(trainer.StatusRunning)
	cancel()
	_, err := run.result()
	require.ErrorIs(t, err, context.Canceled)
	assert.ErrorContains(t, err, "was stopped")
	assert.Empty(t, s.livePods())
	_, err = s.GetTrainJob(s.ctx, "demo")
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func underMPI(t *testing.T, s *env) {
	request, _ := s.request(2, program{prints: "from the launcher\n"})
	request.Runtime = "deepspeed-distributed"
	var logs bytes.Buffer
	must(s.RunTrainJob(s.ctx, request, trainer.WithLogs(&logs)))(t)
	assert.Equal(t, "from the launcher\n", logs.String())
	assert.Contains(t, must(s.GetTrainJob(s.ctx, "demo"))(t).Steps[0].Pod.Metadata.Name, "demo-launcher-")
}

func webhookDenial(t *testing.T, s *env) {
	_, err := s.StartTrainJob(s.ctx,
		trainer.TrainJobRequest{Env: map[string]string{"HF_TOKEN": "hf_private", "PET_NNODES": "2"}})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorContains(t, err, "PET_NNODES")
	assert.NotContains(t, err.Error(), "hf_private")
	assert.Contains(t, trainer.ErrorStatus(err).Message, "hf_private")
}

func allNamespaces(t *testing.T, s *env) {
	request, _ := s.request(1, program{})
	request.Labels = map[string]string{"test": s.ns}
	must(s.RunTrainJob(s.ctx, request))(t)
	for namespace, all := range map[string]bool{"*": false, "default": true} {
		query := trainer.TrainJobQuery{LabelSelector: "test=" + s.ns, AllNamespaces: all}
		jobs := must(s.ListTrainJobs(s.ctx, query, trainer.WithNamespace(namespace)))(t)
		require.Len(t, jobs, 1)
		assert.Equal(t, s.ns, jobs[0].Namespace)
		assert.Equal(t, trainer.StatusComplete, jobs[0].Status)
		assert.Len(t, jobs[0].Steps, 1, "the pods of another namespace's demo are not its own")
	}
	_, err := s.TrainJobs.List(s.ctx, "*", nil)
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}

func variableFromSecret(t *testing.T, s *env) {
	secret := &api.Secret{Metadata: named("tokens"), StringData: map[string]sdk.Secret{"hub": "hush"}}
	stored := must(s.Secrets.Create(s.ctx, s.ns, secret, nil))(t)
	assert.Equal(t, map[string]sdk.Secret{"hub": "aHVzaA=="}, stored.Data)
	request, _ := s.request(1, program{})
	request.SecretEnv = map[string]trainer.SecretKey{"TOKEN": {Name: "tokens", Key: "hub"}}
	must(s.RunTrainJob(s.ctx, request))(t)
	variable := must(s.GetTrainJob(s.ctx, "demo"))(t).Steps[0].Pod.Spec.Containers[0].Env[0]
	assert.Equal(t, &api.SecretKeySelector{Name: "tokens", Key: "hub"}, variable.GetValueFrom().SecretKeyRef)
	must(s.Secrets.Delete(s.ctx, s.ns, "tokens", nil))(t)
}

func (s *env) eventually(what string, holds func() bool) {
	s.t.Helper()
	for ticks := time.Tick(50 * time.Millisecond); !holds(); <-ticks {
		require.NoError(s.t, s.ctx.Err(), "waiting until %s", what)
	}
}

// awaitAdmission waits until the webhook's cache has the request's runtime.
func (s *env) awaitAdmission(request trainer.TrainJobRequest) {
	job := must(s.BuildTrainJob(s.ctx, request))(s.t)
	s.eventually("the webhook knows the runtime", func() bool {
		_, err := s.TrainJobs.Create(s.ctx, s.ns, job, &api.TrainJobsCreateParams{DryRun: api.DryRunAll})
		return err == nil
	})
}
