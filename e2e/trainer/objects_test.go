package trainer_test

import (
	"encoding/json"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// storageScenarios are about how objects are stored and served, and run with no controller.
var storageScenarios = scenarios{
	"runtimes":            runtimeResolution,
	"strict validation":   strictValidation,
	"patches":             patches,
	"concurrent edits":    concurrentEdits,
	"replies to deletion": deletionReplies,
	"watch":               watchChanges,
}

func strictValidation(t *testing.T, s *env) {
	job := bareJob("demo")
	job.Spec.Extra = sdk.Extra{"fromTheFuture": json.RawMessage("1"), "other": json.RawMessage("2")}
	_, err := s.TrainJobs.Create(s.ctx, s.ns, job, nil)
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorContains(t, err, "spec.fromTheFuture")
	_, err = s.TrainJobs.Apply(s.ctx, s.ns, "demo", job, nil)
	require.ErrorIs(t, err, sdk.ErrInvalid)

	var warnings []string
	created := must(s.TrainJobs.Create(s.ctx, s.ns, job,
		&api.TrainJobsCreateParams{FieldValidation: api.FieldValidationWarn, DryRun: api.DryRunAll},
		trainer.WithWarningHandler(func(text string) { warnings = append(warnings, text) })))(t)
	assert.Equal(t, []string{`unknown field "spec.fromTheFuture"`, `unknown field "spec.other"`}, warnings)
	assert.Empty(t, created.Spec.Extra)
	assert.Equal(t, "trainer.kubeflow.org", created.Spec.RuntimeRef.APIGroup, "a dry run gets the defaults")
	_, err = s.TrainJobs.Get(s.ctx, s.ns, "demo")
	assert.ErrorIs(t, err, sdk.ErrNotFound, "and stores nothing")
}

func patches(t *testing.T, s *env) {
	job := bareJob("demo")
	job.Metadata.Labels = map[string]string{"a": "1", "b": "2"}
	applied := must(s.TrainJobs.Apply(s.ctx, s.ns, "demo", job, nil))(t)
	_, err := s.TrainJobs.Create(s.ctx, s.ns, job, nil)
	require.ErrorIs(t, err, sdk.ErrConflict)
	assert.Equal(t, "AlreadyExists", trainer.ErrorStatus(err).Reason)

	merged := must(s.TrainJobs.MergePatch(s.ctx, s.ns, "demo",
		json.RawMessage(`{"metadata":{"labels":{"a":null}},"spec":{"suspend":true}}`), nil))(t)
	assert.Equal(t, map[string]string{"b": "2"}, merged.Metadata.Labels)
	patched := must(s.TrainJobs.JSONPatch(s.ctx, s.ns, "demo", []api.PatchOperation{
		{Op: api.PatchOpTest, Path: "/spec/suspend", Value: true},
		{Op: api.PatchOpReplace, Path: "/spec/suspend", Value: false},
	}, nil))(t)
	assert.Equal(t, new(false), patched.Spec.Suspend)
	assert.EqualValues(t, 3, patched.Metadata.Generation)

	_, err = s.TrainJobs.Update(s.ctx, s.ns, "demo", applied, nil)
	require.ErrorIs(t, err, sdk.ErrConflict)
	patched.Spec.RuntimeRef.Name = "other"
	_, err = s.TrainJobs.Update(s.ctx, s.ns, "demo", patched, nil)
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.Equal(t, "spec.runtimeRef", trainer.ErrorStatus(err).Details.Causes[0].Field)
}

func concurrentEdits(t *testing.T, s *env) {
	// The empty value reads as absent, so replacing the job would change its immutable trainer.
	s.create(bareJob("demo"))
	must(s.TrainJobs.MergePatch(s.ctx, s.ns, "demo",
		json.RawMessage(`{"spec":{"trainer":{"env":[{"name":"EMPTY","value":""}]}}}`), nil))(t)
	var editors sync.WaitGroup
	for range 6 {
		editors.Go(func() {
			_, err := s.EditTrainJob(s.ctx, "demo", func(job *api.TrainJob) error {
				count, _ := strconv.Atoi(job.Metadata.Labels["count"])
				job.Metadata.Labels = map[string]string{"count": strconv.Itoa(count + 1)}
				return nil
			})
			assert.NoError(t, err)
		})
	}
	editors.Wait()
	assert.Equal(t, "6", must(s.TrainJobs.Get(s.ctx, s.ns, "demo"))(t).Metadata.Labels["count"])
}

func deletionReplies(t *testing.T, s *env) {
	plain, held := s.train("plain"), bareJob("held")
	held.Metadata.Finalizers = []string{"example.com/archive"}
	s.create(held)

	must(s.TrainJobs.Delete(s.ctx, s.ns, "plain", &api.DeleteOptions{DryRun: []api.DryRun{api.DryRunAll}}))(t)
	assert.Len(t, must(s.TrainJobs.DeleteCollection(s.ctx, s.ns,
		&api.TrainJobsDeleteCollectionParams{DryRun: api.DryRunAll}))(t).Items, 2)
	assert.Equal(t, plain.Metadata.UID, must(s.TrainJobs.Delete(s.ctx, s.ns, "plain", nil))(t).Details.UID)
	assert.Equal(t, "TrainJob", must(s.TrainJobs.Delete(s.ctx, s.ns, "held", nil))(t).Kind)

	deletion := s.begin(func(progress sdk.Option) (*api.TrainJob, error) {
		return nil, s.DeleteTrainJob(s.ctx, "held", progress)
	})
	deletion.until(func(p sdk.Progress) bool { return p.Message == "held by example.com/archive" })
	must(s.EditTrainJob(s.ctx, "held", func(job *api.TrainJob) error {
		job.Metadata.Finalizers = nil
		return nil
	}))(t)
	must(deletion.result())(t)
	require.ErrorIs(t, s.DeleteTrainJob(s.ctx, "held"), sdk.ErrNotFound)

	s.train("last")
	assert.Len(t, must(s.TrainJobs.DeleteCollection(s.ctx, s.ns, nil))(t).Items, 1)
	assert.Empty(t, must(s.ListTrainJobs(s.ctx, trainer.TrainJobQuery{}))(t))
}

func watchChanges(t *testing.T, s *env) {
	s.train("a")
	next := pullChanges(t, s.WatchTrainJobs(s.ctx, trainer.WatchQuery{
		LabelSelector: "!hidden", FieldSelector: "metadata.namespace=" + s.ns, AllNamespaces: true,
	}))
	require.Equal(t, "ADDED a", next())
	s.train("b")
	must(s.SuspendTrainJob(s.ctx, "a"))(t)
	require.NoError(t, s.DeleteTrainJob(s.ctx, "b"))
	must(s.TrainJobs.MergePatch(s.ctx, s.ns, "a", json.RawMessage(`{"metadata":{"labels":{"hidden":"yes"}}}`), nil))(t)
	assert.Equal(t, []string{"ADDED b", "MODIFIED a", "DELETED b", "DELETED a"}, []string{next(), next(), next(), next()})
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
