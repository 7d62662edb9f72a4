package inventory_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestCheckNamesSources(t *testing.T) {
	f := startFakes(t)
	f.useEnvironment(t)
	var sources []string
	for _, result := range f.Check(t.Context()) {
		assert.Equal(t,
			inventory.CheckResult{Platform: result.Platform, Configured: true, OK: true, Source: result.Source}, result)
		sources = append(sources, result.Source)
	}
	assert.Equal(t, []string{
		"HYPERSTACK_API_KEY, HYPERSTACK_API_ADDRESS", "LIGHTNING_API_KEY, LIGHTNING_CLOUD_URL",
		"NOMAD_ADDR, NOMAD_TOKEN", "PAASTA_SYSTEM_CONFIG_DIR", "KUBECONFIG", "COMPUTEKIT_STATE_DIR",
	}, sources)
}

func TestCheckSaysWhatToSetWithoutSecrets(t *testing.T) {
	f := startFakes(t)
	f.useEnvironment(t)
	f.hyperstack.Script("Environments.List", sdktest.JSON(http.StatusUnauthorized,
		map[string]any{"status": false, "message": "the key " + sdktest.Token + " is wrong"}))
	t.Setenv("LIGHTNING_API_KEY", "")
	t.Setenv("NOMAD_ADDR", "me:"+sdktest.Token+"@127.0.0.1")
	t.Setenv("KUBECONFIG", t.TempDir()+"/missing")

	results := f.Check(t.Context())
	require.Len(t, results, 6)
	for i, variable := range map[int]string{0: "HYPERSTACK_API_KEY", 2: "NOMAD_ADDR", 4: "KUBECONFIG"} {
		assert.True(t, results[i].Configured, variable)
		assert.False(t, results[i].OK, variable)
		assert.NotEmpty(t, results[i].Error, variable)
		assert.Contains(t, results[i].Hint, variable)
	}
	assert.False(t, results[1].Configured)
	assert.Regexp(t, "^set LIGHTNING_API_KEY", results[1].Hint)
	assert.Empty(t, f.lightning.Calls())
	assert.NotContains(t, string(must(json.Marshal(results))), sdktest.Token)
}
