package trainerjobs_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/trainerjobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// fixture is a fake whose jobs follow a script, and run nothing.
type fixture struct {
	*testing.T
	srv    *trainertest.Server
	client *trainer.Client
	target *jobs.Target
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	f := &fixture{T: t, srv: trainertest.NewServer()}
	t.Cleanup(f.srv.Close)
	var err error
	f.client, err = trainer.NewClient(f.srv.Options()...)
	require.NoError(t, err)
	f.target = f.newTarget()
	return f
}

func (f *fixture) newTarget(opts ...sdk.Option) *jobs.Target {
	target, err := trainerjobs.New(f.client, append(f.srv.Options(), opts...)...)
	require.NoError(f, err)
	return target
}

func TestNewRefusesWhatOpenWould(t *testing.T) {
	f := newFixture(t)
	_, err := trainerjobs.New(nil)
	require.ErrorIs(t, err, sdk.ErrInvalid)
	for _, bad := range []sdk.Option{trainer.WithNamespace("a?context=b"), sdk.WithAttempts(-1)} {
		_, err := trainerjobs.New(f.client, bad)
		require.Error(t, err)
	}
}

func demo() jobs.Spec { return jobs.Spec{Name: "demo", Command: []string{"train"}} }

func (f *fixture) submit(spec jobs.Spec, opts ...sdk.Option) *jobs.Job {
	job, err := f.target.Submit(f.Context(), spec, opts...)
	require.NoError(f, err)
	return job
}

func (f *fixture) secrets() []api.Secret {
	list, err := f.client.Secrets.List(f.Context(), "default", nil)
	require.NoError(f, err)
	return list.Items
}

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// before calls act just before the first request of an operation.
func before(operation string, act func()) sdk.Option {
	var once sync.Once
	return sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
		return roundTripFunc(func(r *http.Request) (*http.Response, error) {
			if sdk.Operation(r.Context()) == operation {
				once.Do(act)
			}
			return next.RoundTrip(r)
		})
	})
}

func TestOpen(t *testing.T) {
	f := newFixture(t)
	path := filepath.Join(t.TempDir(), "config")
	const kubeconfig = `current-context: a
clusters: [{name: c, cluster: {server: %q}}]
contexts: [{name: a, context: {cluster: c}}, {name: "b/2", context: {cluster: c, namespace: vision}}]`
	require.NoError(t, os.WriteFile(path, fmt.Appendf(nil, kubeconfig, f.srv.URL), 0o600))
	for url, want := range map[string]string{
		"trainer":                        "trainer://default",
		"trainer://research?runtime=jax": "trainer://research",
		"trainer?context=b/2":            "trainer://vision?context=b%2F2",
	} {
		target, err := jobs.Open(t.Context(), url, trainer.WithKubeconfig(path))
		require.NoError(t, err)
		assert.Equal(t, want, target.String())
	}
	for _, url := range []string{"trainer://a/b", "trainer://a.example", "trainer?ctx=a", "trainer?context=none"} {
		_, err := jobs.Open(t.Context(), url, trainer.WithKubeconfig(path))
		require.ErrorIs(t, err, sdk.ErrInvalid, url)
	}
	_, err := jobs.Open(t.Context(), "trainer?context=a", trainer.WithKubeconfig(path), sdk.WithToken("of another"))
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}

func TestUnsupported(t *testing.T) {
	f := newFixture(t)
	for _, runtime := range []string{"deepspeed-distributed", "torchtune"} {
		_, err := f.newTarget(trainerjobs.WithRuntime(runtime)).Submit(t.Context(), demo())
		require.ErrorIs(t, err, errors.ErrUnsupported)
		require.ErrorContains(t, err, runtime)
	}
	spec := demo()
	spec.Name = strings.Repeat("a", 49)
	_, err := f.target.Submit(t.Context(), spec)
	require.ErrorIs(t, err, errors.ErrUnsupported)
	require.ErrorContains(t, err, "Name: the name has 49 characters, but at most 48")
	assert.Empty(t, f.srv.Calls("TrainingRuntimes.Create", "TrainJobs.Create"))
}

func TestRuntimeCopyCannotRunACommandAgain(t *testing.T) {
	f := newFixture(t)
	_, err := f.client.EditClusterTrainingRuntime(t.Context(), trainer.DefaultRuntime,
		func(runtime *api.ClusterTrainingRuntime) error {
			set := runtime.Spec.Template.Spec
			set.TTLSecondsAfterFinished, set.FailurePolicy = new(60), &api.FailurePolicy{MaxRestarts: 3}
			set.ReplicatedJobs[0].Template.Spec.Template.Spec.Containers[0].Args = []string{"--extra"}
			return nil
		})
	require.NoError(t, err)
	f.submit(demo())
	f.submit(jobs.Spec{Command: []string{"other"}, Nodes: 2, Retries: 1})

	copies, err := f.client.TrainingRuntimes.List(t.Context(), "default", nil)
	require.NoError(t, err)
	require.Len(t, copies.Items, 1, "the jobs share it")
	set := copies.Items[0].Spec.Template.Spec
	assert.Nil(t, set.TTLSecondsAfterFinished)
	assert.Nil(t, set.FailurePolicy)
	assert.Equal(t, new(0), set.ReplicatedJobs[0].Template.Spec.BackoffLimit)
	assert.Empty(t, set.ReplicatedJobs[0].Template.Spec.Template.Spec.Containers[0].Args)
}

func TestSubmitRetriesUntilTheWebhookKnowsTheRuntime(t *testing.T) {
	f := newFixture(t)
	request, err := f.target.DryRun(t.Context(), demo())
	require.NoError(t, err)
	f.srv.Script("TrainJobs.Create", sdktest.JSON(http.StatusForbidden, api.Status{
		Kind: "Status", Code: http.StatusForbidden, Message: fmt.Sprintf(
			"admission webhook denied the request: %q not found", request.(*trainerjobs.Request).Runtime.Metadata.Name),
	}))
	f.submit(demo())
	assert.Len(t, f.srv.Calls("TrainJobs.Create"), 2)
}

func TestLoserOfARaceLeavesNoSecret(t *testing.T) {
	f := newFixture(t)
	spec := demo()
	spec.SecretEnv = map[string]sdk.Secret{"TOKEN": "a secret"}
	var winner *jobs.Job
	loser := f.submit(spec, before("TrainJobs.Create", func() { winner = f.submit(spec) }))
	assert.Equal(t, winner.Handle(), loser.Handle())

	job, err := f.client.TrainJobs.Get(t.Context(), "default", "demo")
	require.NoError(t, err)
	secrets := f.secrets()
	require.Len(t, secrets, 1)
	assert.Equal(t, secrets[0].Metadata.Name, job.Spec.Trainer.Env[0].ValueFrom.SecretKeyRef.Name)

	require.NoError(t, f.client.DeleteTrainJob(t.Context(), "demo"))
	assert.Empty(t, f.secrets(), "the job owns its Secret")
}

func TestReasonComesFromAnEventIfThePodHasNone(t *testing.T) {
	f := newFixture(t)
	f.srv.BlockTrainJob("demo", "FailedMount", "the volume is missing")
	status, err := f.submit(demo()).Status(t.Context())
	require.NoError(t, err)
	assert.Equal(t, jobs.Queued, status.State)
	assert.Contains(t, status.Reason, "FailedMount: the volume is missing")
}

func TestCancelSeesAStartAfterItsLastRead(t *testing.T) {
	f := newFixture(t)
	f.srv.BlockTrainJob("demo", "FailedScheduling", "no node is free")
	status, err := f.submit(demo()).Cancel(t.Context(), before("TrainJobs.MergePatch", func() {
		f.srv.ReleaseTrainJob("demo")
		f.srv.HoldTrainJob("demo")
		_, err := f.client.WaitForTrainJobStatus(t.Context(), "demo", trainer.StatusRunning)
		assert.NoError(t, err)
	}))
	require.NoError(t, err)
	assert.Equal(t, jobs.Cancelled, status.State)
	assert.NotZero(t, status.Started)
}

func TestCancelEndsAFollowedLog(t *testing.T) {
	f := newFixture(t)
	f.srv.HoldTrainJob("demo")
	f.srv.SetLogs("demo", "started\n")
	job, output := f.submit(demo()), ""
	for line, err := range job.Logs(t.Context()) {
		require.NoError(t, err)
		output += line.Text
		_, err = job.Cancel(t.Context())
		require.NoError(t, err)
	}
	assert.Equal(t, "started\n", output)
}

func TestCancelRefusesAJobThatKueueWouldResume(t *testing.T) {
	f := newFixture(t)
	f.srv.HoldTrainJob("demo")
	spec := demo()
	spec.Customize = func(request any) error {
		request.(*trainerjobs.Request).TrainJob.Metadata.Labels["kueue.x-k8s.io/queue-name"] = "shared"
		return nil
	}
	_, err := f.submit(spec).Cancel(t.Context())
	require.ErrorIs(t, err, errors.ErrUnsupported)
	assert.Empty(t, f.srv.Calls("TrainJobs.MergePatch"))
}
