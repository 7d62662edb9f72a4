package naming_test

import (
	"go/token"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/computekit/computekit/internal/specctl/specsync/naming"
)

func TestExported(t *testing.T) {
	for name, want := range map[string]string{
		"vm_id": "VMID", "gpuIds": "GPUIDs", "podIPs": "PodIPs", "hostIPsByName": "HostIPsByName", "HTTPServer": "HTTPServer",
		"sshPublicKey": "SSHPublicKey", "ipv4_address": "IPv4Address", "CLUSTER_TYPE": "ClusterType", "sha256": "SHA256",
		"s3Bucket": "S3Bucket", "@type": "Type", "1x": "N1x", "X-Nomad-Token": "XNomadToken",
		"status": "Status", "日本": "Value",
	} {
		assert.Equal(t, want, naming.Exported(name), name)
	}
}

func TestArgument(t *testing.T) {
	for name, want := range map[string]string{
		"vm_id": "vmID", "ID": "id", "projectId": "projectID", "type": "typeName",
		"body": "bodyName", "name=things/*": "name", "2": "value2",
	} {
		assert.Equal(t, want, naming.Argument(name), name)
	}
}

func TestSchema(t *testing.T) {
	for name, want := range map[string]string{
		"V1Cluster": "Cluster", "Externalv1Cluster": "Cluster", "Instance_Fields": "Instance",
		"Create_Volume_payload":    "CreateVolumeRequest",
		"JobsServiceCreateJobBody": "CreateJobRequest", "io.k8s.api.core.v1.PodSpec": "PodSpec", "Model": "Model",
	} {
		assert.Equal(t, want, naming.Schema(name)[0], name)
	}
	assert.Equal(t, []string{"JobStatus", "BatchJobStatus"}, naming.Schema("io.k8s.api.batch.v1.JobStatus")[:2])
}

func TestOperation(t *testing.T) {
	for _, c := range []struct{ tag, id, method, path, want string }{
		{"clusters", "Update_a_Node_Group", "PATCH", "/clusters/{id}/node-groups/{group}", "Clusters.UpdateNodeGroup"},
		{"SecretService", "SecretService_ListSecrets", "GET", "/v1/secrets", "Secrets.List"},
		{"ModelsStore", "ModelsStore_GetModel", "GET", "/v1/models/{id}", "ModelsStores.GetModel"},
		{"api-key", "deleteApiKey", "DELETE", "/api-key/{id}", "APIKeys.Delete"},
		{"image", "getImage", "GET", "/images/{id}", "Images.Get"},
		{"", "", "POST", "/v1/policy", "Policies.Create"},
	} {
		service := naming.Service(c.tag, c.path)
		assert.Equal(t, c.want, service+"."+naming.Method(service, c.id, c.method, c.path)[0])
	}
}

func TestEnumValue(t *testing.T) {
	assert.Equal(t, "Byoc", naming.EnumValue("CLUSTER_TYPE_BYOC", []string{"CLUSTER_TYPE_GLOBAL", "CLUSTER_TYPE_BYOC"})[0])
	assert.Equal(t, "InUse", naming.EnumValue("in-use", []string{"in-use"})[0])
	assert.Equal(t, "Empty", naming.EnumValue("", []string{"", "a"})[0])
}

func TestFree(t *testing.T) {
	taken := map[string]bool{"Job": true, "BatchJob": true, "JobV2": true}
	assert.Equal(t, "JobInfo", naming.Free(func(name string) bool { return taken[name] }, "Job", "JobInfo"))
	assert.Equal(t, "JobV3", naming.Free(func(name string) bool { return taken[name] }, "Job", "BatchJob"))
}

func TestAnyTextGivesGoNames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringMatching(`(V1|Service|Body|s|ID|[a-cA-C0-9_./{}])*`)).Draw(t, "text")
		service := naming.Service(text, text)
		names := append(naming.Schema(text), service, naming.Exported(text))
		for _, name := range append(names, naming.Method(service, text, "GET", text)...) {
			require.True(t, token.IsIdentifier(name) && token.IsExported(name), name)
		}
		require.True(t, token.IsIdentifier(naming.Argument(text)))
		require.True(t, token.IsIdentifier("T"+naming.EnumValue(text, []string{text, "a"})[0]))
	})
}
