//go:build e2e

package trainer_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc"

	"github.com/computekit/computekit/e2e/trainer/cluster"
	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// TestRealServer takes one cluster from no Trainer through 2.0.0 to 2.3.0, so that the last has the first's jobs.
// No controller runs, so objects stay as they were written.
func TestRealServer(t *testing.T) {
	t.Parallel()
	oldCRDs, newCRDs := testenv.Upstream(t, "trainer", "history", "crds-v2.0.0"), testenv.Upstream(t, "trainer", "crds")
	server := cluster.StartAPIServer(t)
	c := realBackend(server)

	t.Run("not installed", func(t *testing.T) {
		_, err := server.Admin.StartTrainJob(t.Context(), trainer.TrainJobRequest{})
		require.ErrorIs(t, err, trainer.ErrNotInstalled)
		assert.ErrorContains(t, err, "Kubeflow Trainer is not installed")
	})

	server.InstallCRDs(t, filepath.Join(oldCRDs, "*.yaml"), filepath.Join(newCRDs, "jobset*.yaml"))
	awaitFields(t, server, `{"labels": {"a": "b"}}`, `{}`)
	old := bareJob("old")
	old.Spec.Labels = map[string]string{"a": "b"}
	old.Spec.Trainer = &api.Trainer{NumProcPerNode: api.IntOrStringFromString("auto")}
	must(server.Admin.TrainJobs.Create(t.Context(), "default", old, nil))(t)
	t.Run("2.0.0", func(t *testing.T) {
		c.runAll(t, storageScenarios)
		t.Run("manifests", func(t *testing.T) { manifests(t, c.newEnv(t), "crds-v2.0.0") })
	})

	server.InstallCRDs(t, filepath.Join(newCRDs, "trainer*.yaml"))
	awaitFields(t, server, `{"activeDeadlineSeconds": 1}`, `{"jax": {}}`)
	t.Run("2.3.0", func(t *testing.T) {
		c.runAll(t, storageScenarios)
		t.Run("manifests", func(t *testing.T) { manifests(t, c.newEnv(t), "crds-v2.3.0") })
		t.Run("a job stored by 2.0", func(t *testing.T) {
			jobs := must(server.Admin.ListTrainJobs(t.Context(), trainer.TrainJobQuery{}))(t)
			require.Len(t, jobs, 1)
			assert.Equal(t, "auto", jobs[0].Job.Spec.Trainer.NumProcPerNode.String())
		})
		c.run(t, "apply owners", applyOwners)
		c.run(t, "refused patch", refusedPatch)
		c.run(t, "empty strings", emptyStrings)
		t.Run("renewed certificate", func(t *testing.T) { renewedCertificate(t, server) })
		t.Run("credentials", func(t *testing.T) { credentials(t, server) })
		c.run(t, "paging", paging)
		c.run(t, "restart", func(t *testing.T, s *env) { restart(t, s, server) })
	})
}

// awaitFields returns once the server acts on the CRDs that have these fields in a job's spec and an ML policy.
func awaitFields(t *testing.T, server *cluster.APIServer, jobFields, policy string) {
	job, spec := bareJob("probe"), runtimeSpec("node")
	spec.MLPolicy = &api.MLPolicy{}
	require.NoError(t, json.Unmarshal([]byte(jobFields), &job.Spec.Extra))
	require.NoError(t, json.Unmarshal([]byte(policy), &spec.MLPolicy.Extra))
	ctx, c, dryRun := t.Context(), server.Admin, sdk.WithQuery("dryRun", "All")
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		_, err := c.TrainJobs.Create(ctx, "default", job, nil, dryRun)
		require.NoError(t, err)
		_, err = c.TrainingRuntimes.Create(ctx, "default",
			&api.TrainingRuntime{Metadata: job.Metadata, Spec: spec}, nil, dryRun)
		require.NoError(t, err)
		_, err = c.ClusterTrainingRuntimes.Create(ctx,
			&api.ClusterTrainingRuntime{Metadata: job.Metadata, Spec: spec}, nil, dryRun)
		require.NoError(t, err)
	}, cluster.StartupTime, 200*time.Millisecond)
}

func applyOwners(t *testing.T, s *env) {
	job := bareJob("demo")
	job.Spec.Suspend = new(true)
	must(s.TrainJobs.Apply(s.ctx, s.ns, "demo", job, nil))(t)

	partial := &api.TrainJob{Metadata: named("demo"), Spec: &api.TrainJobSpec{Suspend: new(false)}}
	_, err := s.TrainJobs.Apply(s.ctx, s.ns, "demo", partial, &api.TrainJobsApplyParams{FieldManager: "queue"})
	require.ErrorIs(t, err, sdk.ErrConflict)
	assert.Equal(t, ".spec.suspend", trainer.ErrorStatus(err).Details.Causes[0].Field)
	forced := must(s.TrainJobs.Apply(s.ctx, s.ns, "demo", partial,
		&api.TrainJobsApplyParams{FieldManager: "queue", Force: true}))(t)
	assert.Equal(t, new(false), forced.Spec.Suspend)
	assert.Equal(t, "torch", forced.Spec.RuntimeRef.Name)

	set := &api.JobSet{Metadata: named("demo"), Spec: runtimeSpec("node").Template.Spec}
	set.Spec.ReplicatedJobs[0].Replicas = new(0)
	must(s.JobSets.Apply(s.ctx, s.ns, "demo", set, nil))(t)
	status := &api.JobSet{Metadata: named("demo"), Status: &api.JobSetStatus{TerminalState: "Completed"}}
	set = must(s.JobSets.ApplyStatus(s.ctx, s.ns, "demo", status, nil))(t)
	set = must(s.JobSets.Update(s.ctx, s.ns, "demo", set, nil))(t)
	assert.Equal(t, new(0), set.Spec.ReplicatedJobs[0].Replicas, "zero is not replaced by the default of 1")
	assert.Equal(t, "Completed", set.Status.TerminalState)
}

// refusedPatch covers the one reply in which the server repeats the whole object.
func refusedPatch(t *testing.T, s *env) {
	must(s.StartTrainJob(s.ctx,
		trainer.TrainJobRequest{Name: "demo", Runtime: "torch", Env: map[string]string{"HF_TOKEN": "hf_private"}}))(t)
	_, err := s.EditTrainJob(s.ctx, "demo", func(job *api.TrainJob) error {
		job.Spec.Labels = map[string]string{"only": "before-2.2"}
		return nil
	})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorContains(t, err, `unknown field "spec.labels"`)
	assert.NotContains(t, err.Error(), "hf_private")
	assert.Contains(t, trainer.ErrorStatus(err).Message, "hf_private")
}

// emptyStrings edits a job whose immutable part has one. The model drops it, which would count as a change.
func emptyStrings(t *testing.T, s *env) {
	job := bareJob("demo")
	job.Spec.Extra = sdk.Extra{"trainer": []byte(`{"image": ""}`)}
	job = s.create(job)
	_, err := s.TrainJobs.Update(s.ctx, s.ns, "demo", job, nil)
	require.ErrorContains(t, err, "immutable")
	must(s.EditTrainJob(s.ctx, "demo", func(job *api.TrainJob) error {
		job.Metadata.Labels = map[string]string{"team": "vision"}
		return nil
	}))(t)
}

// renewedCertificate replaces the files of a certificate that the server refuses, under an open connection.
func renewedCertificate(t *testing.T, server *cluster.APIServer) {
	renewed := filepath.Join(server.Dir, "renewed")
	cluster.WriteKeyPair(t, renewed)
	config := kubeconfig(server, "renewed", "{client-certificate: renewed.crt, client-key: renewed.key}")
	client := must(trainer.NewClient(config))(t)
	_, err := client.ListRuntimes(t.Context())
	require.ErrorIs(t, err, sdk.ErrUnauthorized)
	server.WriteFile("renewed.crt", read(t, server, "client.crt"))
	server.WriteFile("renewed.key", read(t, server, "client.key"))
	require.EventuallyWithT(t, func(c *assert.CollectT) { // client-go keeps the files for a second
		_, err := client.ListRuntimes(t.Context())
		assert.NoError(c, err)
	}, 20*time.Second, 200*time.Millisecond)
}

func read(t *testing.T, server *cluster.APIServer, name string) string {
	return string(must(os.ReadFile(filepath.Join(server.Dir, name)))(t))
}

func kubeconfig(server *cluster.APIServer, name, user string) sdk.Option {
	return trainer.WithKubeconfig(server.WriteKubeconfig(name, user))
}

func credentials(t *testing.T, server *cluster.APIServer) {
	plugin := func(name string, status map[string]string) string {
		reply := must(json.Marshal(map[string]any{
			"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": status,
		}))(t)
		server.WriteFile(name+".sh", "#!/bin/sh\ncat "+server.WriteFile(name+".json", string(reply))+"\n")
		return "{exec: {apiVersion: client.authentication.k8s.io/v1, command: ./" + name + ".sh, interactiveMode: Never}}"
	}
	server.WriteFile("token", server.AdminToken+"\n")
	for name, user := range map[string]string{
		"certificate": "{client-certificate: client.crt, client-key: client.key}",
		"oidc": fmt.Sprintf(`{auth-provider: {name: oidc, config: {idp-issuer-url: %q, `+
			`client-id: test, id-token: %s}}}`, server.URL, server.AdminToken),
		"token-file":   "{tokenFile: token}",
		"token-plugin": plugin("token", map[string]string{"token": server.AdminToken}),
		"certificate-plugin": plugin("certificate", map[string]string{
			"clientCertificateData": read(t, server, "client.crt"),
			"clientKeyData":         read(t, server, "client.key"),
		}),
	} {
		for _, own := range []sdk.Option{{}, sdk.WithHTTPClient(&http.Client{Timeout: time.Minute})} {
			client := must(trainer.NewClient(kubeconfig(server, name, user), own))(t)
			_, err := client.ListTrainJobs(t.Context(), trainer.TrainJobQuery{})
			assert.NoError(t, err, name)
		}
	}

	list := func(opts ...sdk.Option) error {
		_, err := must(trainer.NewClient(opts...))(t).ListTrainJobs(t.Context(), trainer.TrainJobQuery{})
		return err
	}
	certificate := kubeconfig(server, "holder", "{client-certificate: client.crt, client-key: client.key}")
	assert.ErrorIs(t, list(certificate, sdk.WithToken(server.UserToken)), sdk.ErrForbidden,
		"the token replaces the certificate")
	assert.ErrorIs(t, list(kubeconfig(server, "wrong", "{token: wrong}")), sdk.ErrUnauthorized)
	assert.ErrorContains(t, list(kubeconfig(server, "as", "{tokenFile: token, as: visitor}")), `User "visitor"`)
}

func paging(t *testing.T, s *env) {
	var want []string
	var creators errgroup.Group
	creators.SetLimit(16)
	for i := range 1200 {
		name := fmt.Sprintf("job-%04d", i)
		want = append(want, name)
		creators.Go(func() error {
			_, err := s.TrainJobs.Create(s.ctx, s.ns, bareJob(name), nil)
			return err
		})
	}
	require.NoError(t, creators.Wait())

	assert.Equal(t, want, s.names(nil))
	version := must(s.TrainJobs.List(s.ctx, s.ns, &api.TrainJobsListParams{Limit: 1}))(t).Metadata.ResourceVersion
	assert.Equal(t, want, s.names(&api.TrainJobsListParams{
		Limit: 70, ResourceVersion: version, ResourceVersionMatch: api.ResourceVersionMatchExact,
	}))
	next := pullChanges(t, s.WatchTrainJobs(s.ctx, trainer.WatchQuery{}))
	for _, name := range want {
		require.Equal(t, "ADDED "+name, next())
	}
}

func (s *env) names(params *api.TrainJobsListParams) (names []string) {
	for job, err := range s.TrainJobs.All(s.ctx, s.ns, params) {
		require.NoError(s.t, err)
		names = append(names, job.Metadata.Name)
	}
	return names
}

// restart kills the API server under a watch and a paged list.
func restart(t *testing.T, s *env, server *cluster.APIServer) {
	var cancel context.CancelFunc
	s.ctx, cancel = context.WithTimeout(t.Context(), 2*cluster.StartupTime)
	defer cancel()
	for _, name := range []string{"changed", "deleted", "kept", "replaced"} {
		s.train(name)
	}
	next := pullChanges(t, s.WatchTrainJobs(s.ctx, trainer.WatchQuery{}))
	require.Equal(t, []string{"ADDED changed", "ADDED deleted", "ADDED kept", "ADDED replaced"},
		[]string{next(), next(), next(), next()})
	token := must(s.TrainJobs.List(s.ctx, s.ns, &api.TrainJobsListParams{Limit: 2}))(t).Metadata.Continue
	later := must(s.ConfigMaps.Create(s.ctx, s.ns, &api.ConfigMap{Metadata: named("later")}, nil))(t)

	server.Restart(t, func() { server.Compact(t, later.Metadata.ResourceVersion) })
	awaitFields(t, server, `{}`, `{}`)

	_, err := s.TrainJobs.List(s.ctx, s.ns, &api.TrainJobsListParams{Continue: token})
	require.ErrorIs(t, err, sdk.ErrExpired)
	assert.Equal(t, []string{"kept", "replaced"}, s.names(&api.TrainJobsListParams{Continue: token}))

	require.NoError(t, s.DeleteTrainJob(s.ctx, "deleted"))
	require.NoError(t, s.DeleteTrainJob(s.ctx, "replaced"))
	s.train("replaced")
	must(s.SuspendTrainJob(s.ctx, "changed"))(t)
	assert.Equal(t, []string{"DELETED deleted", "MODIFIED changed", "DELETED replaced", "ADDED replaced"},
		[]string{next(), next(), next(), next()})
	s.train("new")
	assert.Equal(t, "ADDED new", next())
}
