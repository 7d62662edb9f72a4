package trainer_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func TestZeroValuesThatMatterSurvive(t *testing.T) {
	const runtime = `{"apiVersion": "trainer.kubeflow.org/v1alpha1", "kind": "TrainingRuntime", "spec": {
		"mlPolicy": {"numNodes": 0, "torch": {}, "jax": {}, "mpi": {"runLauncherAsNode": false}},
		"template": {"spec": {"suspend": false, "ttlSecondsAfterFinished": 0, "network": {"enableDNSHostnames": false},
			"volumeClaimPolicies": [{"templates": [{"spec": {"storageClassName": ""}}]}],
			"replicatedJobs": [{"name": "node", "replicas": 0, "template": {"spec": {"backoffLimit": 0, "template": {"spec": {
				"automountServiceAccountToken": false, "terminationGracePeriodSeconds": 0,
				"volumes": [{"name": "v", "emptyDir": {}}],
				"containers": [{"name": "node", "securityContext": {"runAsUser": 0, "allowPrivilegeEscalation": false},
					"readinessProbe": {"tcpSocket": {"port": "8080"}}, "livenessProbe": {"tcpSocket": {"port": 8080}},
					"resources": {"limits": {"cpu": 2, "memory": "1.5Gi", "nvidia.com/gpu": 0}}}]}}}}}]}}}}`
	var model api.TrainingRuntime
	require.NoError(t, sdk.Unmarshal([]byte(runtime), &model))
	assert.JSONEq(t, runtime, toJSON(t, model))
}

func TestEmptyStringsThatMatterSurvive(t *testing.T) {
	const stored = `{"storageClassName": "", "dataSource": {"apiGroup": "", "kind": "PersistentVolumeClaim", "name": "v"}}`
	var spec api.PersistentVolumeClaimSpec
	require.NoError(t, sdk.Unmarshal([]byte(stored), &spec))
	assert.JSONEq(t, stored, toJSON(t, spec))
}

func TestLinksNoKubernetesModels(t *testing.T) {
	packages := strings.Fields(string(must(exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output())(t)))
	require.Contains(t, packages, "k8s.io/client-go/tools/clientcmd")
	for _, path := range packages {
		assert.False(t, strings.HasPrefix(path, "k8s.io/api/"), path)
	}
}

func BenchmarkListTrainJobs(b *testing.B) {
	const job = `{"apiVersion":"trainer.kubeflow.org/v1alpha1","kind":"TrainJob",
"metadata":{"creationTimestamp":"2026-01-31T12:00:00Z","generation":1,"labels":{"team":"vision"},
"managedFields":[{"apiVersion":"trainer.kubeflow.org/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},
"f:runtimeRef":{".":{},"f:name":{}},"f:trainer":{".":{},"f:command":{},"f:numNodes":{}}}},"manager":"computekit",
"operation":"Update","time":"2026-01-31T12:00:00Z"}],"name":"job-%d","namespace":"default","resourceVersion":"1000",
"uid":"00000000-0000-4000-8000-000000000001"},"spec":{"runtimeRef":{"apiGroup":"trainer.kubeflow.org",
"kind":"ClusterTrainingRuntime","name":"torch-distributed"},"suspend":false,"trainer":{"command":["torchrun",
"train.py"],"numNodes":4,"resourcesPerNode":{"limits":{"cpu":8,"memory":"32Gi","nvidia.com/gpu":"2"}}}},
"status":{"jobsStatus":[{"active":1,"failed":0,"name":"node","ready":1,"succeeded":0,"suspended":0}]}}`
	jobs := make([]string, 2000)
	for i := range jobs {
		jobs[i] = fmt.Sprintf(job, i)
	}
	page := []byte(`{"items":[` + strings.Join(jobs, ",") + `]}`)
	srv := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) }))
	defer srv.Close()
	c := must(trainer.NewClient(sdk.WithBaseURL(srv.URL)))(b)
	b.SetBytes(int64(len(page)))
	b.ReportAllocs()
	for b.Loop() {
		require.Len(b, must(c.TrainJobs.List(b.Context(), "default", nil))(b).Items, len(jobs))
	}
}
