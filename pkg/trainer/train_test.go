package trainer_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
)

func TestTrainSendsTheRequest(t *testing.T) {
	ctx, srv, c := start(t, trainer.WithNamespace("team"))
	must(c.StartTrainJob(ctx, trainer.TrainJobRequest{
		Name: "demo", Runtime: "torchtune", Image: "train:1", Command: []string{"tune"}, Args: []string{"run"},
		Env: map[string]string{"B": "2", "A": "1"}, Nodes: 2, ProcessesPerNode: 4,
		Resources: map[string]string{"GPU": " 2", "mig-1g.5gb": "1", "amd.com/gpu": "1", "cpu": "0.5"},
		Dataset: &trainer.Initializer{
			URI: "s3://b/p", Endpoint: "https://s3.test", AccessKeyID: "id", SecretAccessKey: "key",
		},
		Model:  &trainer.Initializer{URI: "hf://o/m", IgnorePatterns: []string{"*.h5", "*.bin"}, SecretName: "hf"},
		Labels: map[string]string{"a": "b"}, Suspend: true, Deadline: 1500 * time.Millisecond,
		Customize: func(job *api.TrainJob) { job.Spec.ManagedBy = "example.com/queue" },
	}))(t)

	call := srv.Calls("TrainJobs.Create")[0]
	assert.Equal(t, "fieldValidation=Strict", call.Query.Encode())
	amounts := `{"amd.com/gpu": "1", "cpu": "0.5", "nvidia.com/gpu": "2", "nvidia.com/mig-1g.5gb": "1"}`
	assert.JSONEq(t, `{"apiVersion": "trainer.kubeflow.org/v1alpha1", "kind": "TrainJob",
		"metadata": {"name": "demo", "namespace": "team", "labels": {"a": "b"}},
		"spec": {"runtimeRef": {"name": "torchtune", "kind": "ClusterTrainingRuntime"},
			"suspend": true, "activeDeadlineSeconds": 2, "managedBy": "example.com/queue",
			"trainer": {"image": "train:1", "command": ["tune"], "args": ["run"], "numNodes": 2, "numProcPerNode": 4,
				"env": [{"name": "A", "value": "1"}, {"name": "B", "value": "2"}],
				"resourcesPerNode": {"requests": `+amounts+`, "limits": `+amounts+`}},
			"initializer": {
				"dataset": {"storageUri": "s3://b/p", "env": [{"name": "ACCESS_KEY_ID", "value": "id"},
					{"name": "ENDPOINT", "value": "https://s3.test"}, {"name": "SECRET_ACCESS_KEY", "value": "key"}]},
				"model": {"storageUri": "hf://o/m", "secretRef": {"name": "hf"},
					"env": [{"name": "IGNORE_PATTERNS", "value": "*.h5,*.bin"}]}}}}`,
		string(call.Body))
}

func TestTrainRefusesBadRequests(t *testing.T) {
	ctx, srv, c := start(t)
	for cause, request := range map[string]trainer.TrainJobRequest{
		"lower-case":        {Name: "My_Job"},
		"at most 48":        {Name: strings.Repeat("a", 49)},
		"at most 47":        {Name: strings.Repeat("a", 48), Nodes: 11},
		"at most 44":        {Name: strings.Repeat("a", 45), Runtime: "deepspeed-distributed"},
		"at most 33":        {Name: strings.Repeat("a", 34), Runtime: "torchtune", RuntimeKind: api.RuntimeKindCluster},
		"at most 51":        {Name: strings.Repeat("a", 52), Runtime: "unread", RuntimeKind: api.RuntimeKindCluster},
		"has 50 characters": {Customize: func(job *api.TrainJob) { job.Metadata.Name = strings.Repeat("a", 50) }},
		"names no Secret":   {SecretEnv: map[string]trainer.SecretKey{"A": {}}},
		"in both": {Env: map[string]string{"A": ""},
			SecretEnv: map[string]trainer.SecretKey{"A": {Name: "s"}}},
		"negative":               {Nodes: -1},
		"equals sign":            {Env: map[string]string{"A=1": ""}},
		`"gpus" is unknown`:      {Resources: map[string]string{"gpus": "1"}},
		"given twice":            {Resources: map[string]string{"gpu": "1", "nvidia.com/gpu": "2"}},
		`"4GB"`:                  {Resources: map[string]string{"memory": "4GB"}},
		"thousandths":            {Resources: map[string]string{"memory": "512m"}},
		"whole numbers":          {Resources: map[string]string{"gpu": "0.5"}},
		"the model: the URI":     {Model: &trainer.Initializer{URI: "owner/model"}},
		"both parts":             {Model: &trainer.Initializer{URI: "hf://model"}},
		"only for an hf://":      {Dataset: &trainer.Initializer{URI: "s3://b", AccessToken: "t"}},
		"only for an s3://":      {Dataset: &trainer.Initializer{URI: "hf://o/d", Region: "r"}},
		"no dataset-initializer": {Dataset: &trainer.Initializer{URI: "s3://b"}},
		"no model-initializer":   {Model: &trainer.Initializer{URI: "s3://b"}},
	} {
		_, err := c.StartTrainJob(ctx, request)
		require.ErrorIs(t, err, sdk.ErrInvalid, cause)
		assert.ErrorContains(t, err, cause)
	}
	assert.Empty(t, srv.Calls("TrainJobs.Create"))
	must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: strings.Repeat("a", 48)}))(t)
}

func TestTrainAfterALostReply(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("TrainJobs.Create", sdktest.LoseReply(), sdktest.LoseReply())
	assert.Regexp(t, "^train-[a-z0-9]{10}$", must(c.StartTrainJob(ctx, trainer.TrainJobRequest{}))(t).Metadata.Name)
	assert.Equal(t, "demo", must(c.StartTrainJob(ctx, demo()))(t).Metadata.Name)
	assert.Len(t, srv.Calls("TrainJobs.Create"), 2)

	srv.Script("TrainJobs.Create", sdktest.Raw(func(http.ResponseWriter, *http.Request) {
		_, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "raced", Image: "theirs"})
		assert.NoError(t, err)
		panic(http.ErrAbortHandler)
	}))
	_, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "raced", Image: "ours"})
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown, "another's job is not adopted")
	assert.ErrorContains(t, err, `look for TrainJob "raced"`)
}

func TestCancelDuringCreateStillCleansUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	outer, _, c := start(t, sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
		return roundTripperFunc(func(r *http.Request) (*http.Response, error) {
			if r.Method == http.MethodPost {
				cancel()
			}
			return next.RoundTrip(r)
		})
	}))
	job, err := c.RunTrainJob(ctx, demo(), sdk.WithStopOnCancel())
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, "demo", job.Metadata.Name)
	assert.Empty(t, must(c.ListTrainJobs(outer, trainer.TrainJobQuery{}))(t))
}

func TestRuntimes(t *testing.T) {
	ctx, srv, c := start(t)
	local := &api.TrainingRuntime{Metadata: &api.ObjectMeta{Name: "torchtune"},
		Spec: &api.TrainingRuntimeSpec{MLPolicy: &api.MLPolicy{JAX: &api.JAXMLPolicySource{}}}}
	must(c.TrainingRuntimes.Create(ctx, "default", local, nil))(t)
	list := func() (lines []string) {
		for _, r := range must(c.ListRuntimes(ctx))(t) {
			lines = append(lines, fmt.Sprintf("%s %s %s %d", r.Name, r.Kind, r.Framework, r.Nodes))
		}
		return lines
	}
	assert.Equal(t, []string{
		"deepspeed-distributed ClusterTrainingRuntime deepspeed 2", "torch-distributed ClusterTrainingRuntime torch 1",
		"torchtune TrainingRuntime jax 1",
	}, list())

	srv.Handle("ClusterTrainingRuntimes.List", forbidden)
	assert.Equal(t, []string{"torchtune TrainingRuntime jax 1"}, list())
	srv.Handle("TrainingRuntimes.Get", forbidden)
	assert.Equal(t, api.RuntimeKindCluster, must(c.GetRuntime(ctx, "torchtune"))(t).Kind)
	_, err := c.GetRuntime(ctx, "other")
	assert.ErrorIs(t, err, sdk.ErrForbidden, "it may be in the namespace")
}

func TestEdit(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetManual(true)
	created := must(c.StartTrainJob(ctx,
		trainer.TrainJobRequest{Name: "demo", Labels: map[string]string{"keep": "1", "drop": "2"}}))(t)
	edit := func(change func(*api.TrainJob)) error {
		_, err := c.EditTrainJob(ctx, "demo", func(job *api.TrainJob) error {
			change(job)
			return nil
		})
		return err
	}

	require.NoError(t, edit(func(*api.TrainJob) {}))
	require.ErrorIs(t, edit(func(job *api.TrainJob) { job.Status = &api.TrainJobStatus{} }), sdk.ErrInvalid)
	own := fmt.Errorf("mine: %w", sdk.ErrConflict)
	_, err := c.EditTrainJob(ctx, "demo", func(*api.TrainJob) error { return own })
	require.Same(t, own, err)
	assert.Empty(t, srv.Calls("TrainJobs.MergePatch"))

	require.NoError(t, edit(func(job *api.TrainJob) { delete(job.Metadata.Labels, "drop") }))
	assert.JSONEq(t, `{"metadata": {"labels": {"drop": null}, "resourceVersion": "`+created.Metadata.ResourceVersion+`"}}`,
		string(srv.Calls("TrainJobs.MergePatch")[0].Body))

	srv.Script("TrainJobs.MergePatch", sdktest.LoseReply())
	require.ErrorIs(t, edit(func(job *api.TrainJob) { job.Metadata.Labels["keep"] += "1" }), sdk.ErrOutcomeUnknown)
	srv.Script("TrainJobs.MergePatch", sdktest.LoseReply())
	assert.Equal(t, "11", must(c.SuspendTrainJob(ctx, "demo"))(t).Metadata.Labels["keep"], "the edit was made once")
}

func TestDelete(t *testing.T) {
	ctx, srv, c := startDemo(t)
	require.ErrorIs(t, c.DeleteTrainJob(ctx, "demo", sdk.WithQuery("dryRun", "All")), sdk.ErrInvalid)
	srv.Script("TrainJobs.Delete", sdktest.LoseReply())
	require.NoError(t, c.DeleteTrainJob(ctx, "demo"))
	assert.Empty(t, must(c.Pods.List(ctx, "default", nil))(t).Items)
	assert.Nil(t, trainer.ErrorStatus(errors.New("other")))
}
