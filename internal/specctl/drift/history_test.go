package drift_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

func release(t testing.TB, api, file string) *wire.API {
	t.Helper()
	doc, err := upstream.Load(t.Context(), testenv.Upstream(t, api, file))
	require.NoError(t, err)
	facts, err := wire.Read(doc)
	require.NoError(t, err)
	return facts
}

func TestHyperstackRelease(t *testing.T) {
	changes := diff(t, release(t, "hyperstack", "history/v1.42.0-alpha.yaml"),
		release(t, "hyperstack", "history/v1.43.0-alpha.yaml"))

	require.Equal(t, []string{
		"!property-added Create_ClusterNodeGroup_payload.role",
		"property-added ClusterFields.is_reconciling",
		"property-added ClusterNodeGroupFields.max_count",
		"property-added ClusterNodeGroupFields.min_count",
		"property-added Create_ClusterNodeGroup_payload.max_count",
		"property-added Create_ClusterNodeGroup_payload.min_count",
		"operation-added PATCH /core/clusters/{cluster_id}/node-groups/{node_group_id}",
		"schema-added Update_ClusterNodeGroup_payload",
	}, brief(changes))
	assert.Equal(t, []string{"POST /core/clusters", "POST /core/clusters/{cluster_id}/node-groups"}, changes[0].Operations)
}

func TestPaaSTARelease(t *testing.T) {
	assert.Equal(t, []string{
		"response-added GET /remote_run/{service}/{instance}/poll response 403",
		"response-added GET /remote_run/{service}/{instance}/token response 403",
		"response-added POST /remote_run/{service}/{instance}/start response 403",
		"response-added POST /remote_run/{service}/{instance}/stop response 403",
	}, brief(diff(t, release(t, "paasta", "history/v1.14.1.swagger.json"),
		release(t, "paasta", "history/v1.14.3.swagger.json"))))
}

func TestTrainerReleases(t *testing.T) {
	models := diff(t, release(t, "trainer", "history/v2.0.0.swagger.json"), release(t, "trainer", "swagger.json"))
	assert.Subset(t, brief(models), []string{
		"!property-removed trainer.v1alpha1.TrainJobSpec.podSpecOverrides",
		"!type-changed trainer.v1alpha1.Trainer.numProcPerNode",
		"property-added trainer.v1alpha1.TrainJobSpec.runtimePatches",
	})

	const crd = "/trainer.kubeflow.org_trainjobs.yaml"
	crds := diff(t, release(t, "trainer", "history/crds-v2.0.0"+crd), release(t, "trainer", "crds"+crd))
	assert.Contains(t, brief(crds), "!property-removed org.kubeflow.trainer.v1alpha1.TrainJob.spec.podSpecOverrides")
}

func TestLightningReleases(t *testing.T) {
	lines := brief(diff(t, release(t, "lightning", "history/2025.11.13.post0.json"),
		release(t, "lightning", "wire-facts.json")))
	starting := func(prefix string) []string {
		return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.HasPrefix(line, prefix) })
	}

	assert.Equal(t, []string{"!property-removed V1ExternalClusterSpec.aiPodV1"},
		starting("!property-removed V1ExternalClusterSpec."))
	assert.Len(t, starting("property-added V1ExternalClusterSpec."), 6)
	assert.Contains(t, lines, "!enum-value-removed V1CloudProvider=AI_POD")
	assert.Len(t, starting("operation-added"), 131)
	assert.Len(t, starting("!operation-removed"), 119)
}
