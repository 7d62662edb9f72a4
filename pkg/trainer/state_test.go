package trainer_test

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// A scene is the job "demo" on a fake whose controllers are off, for states that a cluster shows only briefly.
type scene struct {
	*trainer.Client
	t   *testing.T
	ctx context.Context
	srv *trainertest.Server
	job *api.TrainJob
}

func newScene(t *testing.T, request trainer.TrainJobRequest) *scene {
	ctx, srv, c := start(t)
	srv.SetManual(true)
	request.Name = "demo"
	return &scene{c, t, ctx, srv, must(c.StartTrainJob(ctx, request))(t)}
}

func (s *scene) setStatus(counts api.ChildJobStatus, conditions ...string) {
	counts.Name = "node"
	status := api.TrainJobStatus{JobsStatus: []api.ChildJobStatus{counts}}
	for _, name := range conditions {
		status.Conditions = append(status.Conditions,
			api.Condition{Type: name, Status: api.ConditionStatusTrue, Reason: name, LastTransitionTime: time.Now()})
	}
	must(s.TrainJobs.MergePatchStatus(s.ctx, "default", "demo", map[string]any{"status": status}, nil))(s.t)
}

func (s *scene) addJobSet(owner string) {
	meta := &api.ObjectMeta{Name: "demo"}
	if owner != "" {
		meta.OwnerReferences = []api.OwnerReference{{APIVersion: "v1", Kind: "TrainJob", Name: "demo", UID: owner}}
	}
	must(s.JobSets.Create(s.ctx, "default", &api.JobSet{Metadata: meta}, nil))(s.t)
}

// addPod puts a sidecar in front, as a mesh would.
func (s *scene) addPod(replicatedJob string, index int, phase api.PodPhase, node ...api.ContainerStatus) string {
	pod := must(s.Pods.Create(s.ctx, "default", &api.Pod{
		Metadata: &api.ObjectMeta{GenerateName: "demo-", Labels: map[string]string{
			"jobset.sigs.k8s.io/jobset-name":           "demo",
			"jobset.sigs.k8s.io/replicatedjob-name":    replicatedJob,
			"batch.kubernetes.io/job-completion-index": strconv.Itoa(index),
		}},
		Spec: &api.PodSpec{Containers: []api.Container{{Name: "proxy"}, {Name: "node"}}},
	}, nil))(s.t)
	pod.Status = &api.PodStatus{Phase: phase, ContainerStatuses: node}
	return must(s.Pods.UpdateStatus(s.ctx, "default", pod.Metadata.Name, pod, nil))(s.t).Metadata.Name
}

// status checks that a read and a list agree.
func (s *scene) status() trainer.Status {
	status := must(s.GetTrainJob(s.ctx, "demo"))(s.t).Status
	assert.Equal(s.t, status, must(s.ListTrainJobs(s.ctx, trainer.TrainJobQuery{}))(s.t)[0].Status)
	return status
}

var (
	ready        = api.ChildJobStatus{Active: 1, Ready: 1}
	crashLooping = api.ContainerStatus{
		Name: "node", State: &api.ContainerState{Waiting: &api.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
		LastState: &api.ContainerState{Terminated: &api.ContainerStateTerminated{Reason: "OOMKilled", ExitCode: 137}},
	}
)

func TestSuspendedNeedsThePodsGone(t *testing.T) {
	s := newScene(t, trainer.TrainJobRequest{Suspend: true})
	s.setStatus(ready, "Suspended")
	assert.Equal(t, trainer.StatusCreated, s.status(), "the counts show an active Job")
	s.setStatus(api.ChildJobStatus{Suspended: 1}, "Suspended")
	pod := s.addPod("node", 0, api.PodPhaseRunning)
	assert.Equal(t, trainer.StatusCreated, s.status(), "a pod runs")
	must(s.Pods.Delete(s.ctx, "default", pod, nil))(t)
	assert.Equal(t, trainer.StatusSuspended, s.status())
}

func TestRunningNeedsEveryPod(t *testing.T) {
	s := newScene(t, trainer.TrainJobRequest{Nodes: 2})
	s.addJobSet(s.job.Metadata.UID)
	s.setStatus(ready)
	assert.Equal(t, trainer.StatusCreated, s.status(), "no pod")
	s.addPod("node", 0, api.PodPhaseRunning)
	assert.Equal(t, trainer.StatusCreated, s.status(), "one of two")
	pod := s.addPod("node", 1, api.PodPhaseRunning, crashLooping)
	assert.Equal(t, trainer.StatusCreated, s.status(), "one is crashing")
	assert.Equal(t, new(137), must(s.GetTrainJob(s.ctx, "demo"))(t).Steps[1].ExitCode)
	must(s.Pods.Delete(s.ctx, "default", pod, nil))(t)
	s.addPod("node", 1, api.PodPhaseRunning)
	assert.Equal(t, trainer.StatusRunning, s.status())
}

func TestWaitSeesRunningWithoutCounts(t *testing.T) { // as under Trainer 2.0.0
	s := newScene(t, demo())
	s.addPod("node", 0, api.PodPhaseRunning)
	must(s.WaitForTrainJobStatus(s.ctx, "demo", trainer.StatusRunning))(t)
}

func TestStepsUnderMPI(t *testing.T) {
	s := newScene(t, demo())
	s.addPod("node", 1, api.PodPhasePending)
	s.addPod("node", 0, api.PodPhaseRunning)
	s.addPod("launcher", 0, api.PodPhasePending)
	var steps []string
	for _, step := range must(s.GetTrainJob(s.ctx, "demo"))(t).Steps {
		steps = append(steps, step.Name+" "+step.Container+" "+string(step.Phase))
	}
	assert.Equal(t, []string{"node-0 node Pending", "node-1 node Running", "node-2 node Pending"}, steps)
}

func TestFailureKeepsTheExitCodeOfADeletedPod(t *testing.T) {
	s := newScene(t, demo())
	pod := s.addPod("node", 0, api.PodPhaseRunning, crashLooping)
	_, err := s.WaitForTrainJob(s.ctx, "demo", sdk.WithProgress(func(p sdk.Progress) {
		if p.Message == "node-0: CrashLoopBackOff after OOMKilled (exit code 137)" {
			must(s.Pods.Delete(s.ctx, "default", pod, nil))(t)
			s.setStatus(api.ChildJobStatus{Failed: 1}, "Failed")
		}
	}))
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.ErrorContains(t, err, "(node-0: OOMKilled (exit code 137))")
}

func TestDeleteAndStartWaitForTheJobSet(t *testing.T) {
	s := newScene(t, demo())
	collect := sdk.WithProgress(func(p sdk.Progress) {
		if strings.Contains(p.Message, "JobSet") {
			must(s.JobSets.Delete(s.ctx, "default", "demo", nil))(t)
		}
	})
	s.addJobSet(s.job.Metadata.UID)
	require.NoError(t, s.DeleteTrainJob(s.ctx, "demo", collect))
	s.addJobSet("earlier")
	must(s.StartTrainJob(s.ctx, demo(), collect))(t)
	assert.Len(t, s.srv.Calls("JobSets.Delete"), 2)

	s.addJobSet("")
	require.NoError(t, s.DeleteTrainJob(s.ctx, "demo"))
	_, err := s.StartTrainJob(s.ctx, demo())
	assert.ErrorIs(t, err, sdk.ErrConflict, "nothing will delete a JobSet without an owner")
}

func TestInheritedFailureIsNotFinal(t *testing.T) {
	s := newScene(t, demo())
	s.addJobSet("earlier")
	s.setStatus(api.ChildJobStatus{Failed: 1}, "Failed")
	assert.Equal(t, trainer.StatusCreated, s.status())
}

func TestStopOnCancelKeepsAFinishedJob(t *testing.T) {
	s := newScene(t, demo())
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	job, err := s.WaitForTrainJob(ctx, "demo", sdk.WithStopOnCancel(), sdk.WithProgress(func(sdk.Progress) {
		s.setStatus(api.ChildJobStatus{Succeeded: 1}, "Complete")
		cancel()
	}))
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, trainer.StatusComplete, trainer.StatusOf(job))
	assert.Empty(t, s.srv.Calls("TrainJobs.Delete"))
}

func TestRefusalsQuoteNoVariables(t *testing.T) {
	ctx, srv, c := start(t)
	for value, rest := range map[string]string{
		`[{"name":"T","value":"a\"]: hush"},{"name":"B"}]: reserved [B]`: "reserved [B]",
		`[]v1.EnvVar{v1.EnvVar{Name:"T", Value:"hush"}}: reserved`:       "reserved",
		`"{\"value\":\"hush\"}": unknown field`:                          "unknown field",
		`[{"name":"T","value":"hush ...`:                                 "",
		`"Bad_Name": not a label`:                                        `"Bad_Name": not a label`,
	} {
		srv.Script("TrainJobs.Create", refusal(http.StatusForbidden, "Forbidden", "env: Invalid value: "+value))
		_, err := c.StartTrainJob(ctx, demo())
		assert.ErrorContains(t, err, strings.TrimSpace("Invalid value: "+rest))
		assert.NotContains(t, err.Error(), "hush")
	}
}

func TestRequestKeepsTokensOutOfLogs(t *testing.T) {
	request := trainer.TrainJobRequest{Model: &trainer.Initializer{URI: "hf://o/m", AccessToken: "hush"}}
	var out bytes.Buffer
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "request", request, "model", request.Model)
	assert.Equal(t, 2, strings.Count(out.String(), "hf://o/m"))
	assert.NotContains(t, out.String(), "hush")

	var stored trainer.TrainJobRequest
	require.NoError(t, json.Unmarshal([]byte(toJSON(t, request)), &stored))
	assert.Equal(t, request, stored)
}

func TestOnlyTheServersOwn404IsGone(t *testing.T) {
	ctx, srv, c := startDemo(t)
	gateway := sdktest.Text(http.StatusNotFound, "default backend - 404")
	srv.Script("TrainJobs.Get", gateway)
	err := c.DeleteTrainJob(ctx, "demo")
	require.Error(t, err)
	assert.NotErrorIs(t, err, sdk.ErrNotFound)

	srv.Script("TrainingRuntimes.Get", gateway)
	_, err = c.GetRuntime(ctx, trainer.DefaultRuntime)
	assert.Error(t, err, "the namespace may have a runtime that hides the cluster's")
}

func TestUnreachableWebhookMadeNothing(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("TrainJobs.Create", refusal(http.StatusInternalServerError, "InternalError",
		`Internal error occurred: failed calling webhook "defaulter.trainjob.trainer.kubeflow.org": connection refused`))
	_, err := c.StartTrainJob(ctx, demo())
	require.ErrorContains(t, err, "webhook is unavailable")
	assert.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
}
