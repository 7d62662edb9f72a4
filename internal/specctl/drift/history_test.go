package drift_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

func diffReleases(t *testing.T, api, before, after string) []drift.Change {
	t.Helper()
	var sides [2]*wire.API
	for i, file := range []string{before, after} {
		doc, err := upstream.Load(t.Context(), testenv.Upstream(t, api, file))
		require.NoError(t, err)
		sides[i], err = wire.Read(doc)
		require.NoError(t, err)
	}
	return diff(t, sides[0], sides[1])
}

func TestHyperstackRelease(t *testing.T) {
	changes := diffReleases(t, "hyperstack", "history/v1.42.0-alpha.yaml", "history/v1.43.0-alpha.yaml")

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
	}, brief(diffReleases(t, "paasta", "history/v1.14.1.swagger.json", "history/v1.14.3.swagger.json")))
}

func TestTrainerReleases(t *testing.T) {
	models := diffReleases(t, "trainer", "history/v2.0.0.swagger.json", "swagger.json")
	assert.Subset(t, brief(models), []string{
		"!property-removed trainer.v1alpha1.TrainJobSpec.podSpecOverrides",
		"!type-changed trainer.v1alpha1.Trainer.numProcPerNode",
		"property-added trainer.v1alpha1.TrainJobSpec.runtimePatches",
	})

	const crd = "/trainer.kubeflow.org_trainjobs.yaml"
	crds := diffReleases(t, "trainer", "history/crds-v2.0.0"+crd, "crds"+crd)
	assert.Contains(t, brief(crds), "!property-removed org.kubeflow.trainer.v1alpha1.TrainJob.spec.podSpecOverrides")
}

func TestLightningReleases(t *testing.T) {
	lines := brief(diffReleases(t, "lightning", "history/2025.11.13.post0.json", "wire-facts.json"))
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
