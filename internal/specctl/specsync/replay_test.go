package specsync_test

import (
	"io/fs"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/upstream"
	"github.com/computekit/computekit/specs"
)

// The replays parse large specs many times over, and would spend a fifth of their time collecting garbage.
func TestMain(m *testing.M) {
	debug.SetGCPercent(400)
	m.Run()
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("this replay takes several seconds")
	}
}

func release(t *testing.T, api, file string, accepted ...upstream.Accepted) *drift.Reference {
	t.Helper()
	doc, err := upstream.Load(t.Context(), testenv.Upstream(t, api, file))
	require.NoError(t, err)
	reference, err := drift.NewReference(&upstream.Manifest{Accepted: accepted}, []*upstream.Document{doc})
	require.NoError(t, err)
	return reference
}

func (h *history) field(t *testing.T, schema, name string) *spec.Field {
	t.Helper()
	api, err := spec.Parse(spec.FileName, h.spec)
	require.NoError(t, err)
	require.NotNil(t, api.Schema(schema), schema)
	require.NotNil(t, api.Schema(schema).Field(name), name)
	return api.Schema(schema).Field(name)
}

func TestReplayHyperstack(t *testing.T) {
	h := &history{}
	h.follow(t, release(t, "hyperstack", "history/v1.42.0-alpha.yaml"))

	lines := strings.Count(string(h.spec), "\n")
	result := h.follow(t, release(t, "hyperstack", "history/v1.43.0-alpha.yaml"))
	assert.Len(t, result.Absorbed, 7)
	assert.Equal(t, []string{"Clusters.UpdateNodeGroup"}, result.Proposed)
	assert.Less(t, strings.Count(string(h.spec), "\n")-lines, 40)
	assert.True(t, h.field(t, "CreateClusterNodeGroupRequest", "role").SendDefault)

	pinned := release(t, "hyperstack", "openapi.yaml")
	h.follow(t, pinned)
	h.assertIdempotent(t, pinned)
	data := h.field(t, "PaymentDetailsResponse", "data")
	assert.Equal(t, "DataList", data.Name)
	assert.Len(t, data.Retired, 1)
}

func TestReplayLightning(t *testing.T) {
	skipIfShort(t)
	h := &history{}
	for _, file := range []string{"history/2025.11.13.post0.json", "history/v2026.07.03.json", "wire-facts.json"} {
		h.follow(t, release(t, "lightning", file))
	}
	assert.True(t, h.field(t, "ExternalClusterSpec", "aiPodV1").Deprecation.Deprecated)
}

// Syncing backwards gives the specs that we ship, with their envelopes, variants and merged schemas, a year of changes.
func TestOurSpecsSurviveAnOlderUpstream(t *testing.T) {
	skipIfShort(t)
	for api, file := range map[string]string{
		"hyperstack": "history/v1.42.0-alpha.yaml",
		"paasta":     "history/v1.14.1.swagger.json",
		"trainer":    "history/v2.0.0.swagger.json",
	} {
		t.Run(api, func(t *testing.T) {
			text, err := fs.ReadFile(specs.Files, api+"/"+spec.FileName)
			require.NoError(t, err)
			manifest, err := upstream.ReadManifest(specs.Files, api)
			require.NoError(t, err)

			result := (&history{spec: text}).follow(t, release(t, api, file, manifest.Accepted...))
			assert.NotEmpty(t, result.Absorbed)
		})
	}
}
