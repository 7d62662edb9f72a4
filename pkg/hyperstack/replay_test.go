package hyperstack_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/specs"
)

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

func operationAt(t *testing.T, method, path string) *spec.Operation {
	t.Helper()
	for _, op := range operations(t) {
		if op.Method == method && placeholder.ReplaceAllString(op.Path, "{}") == placeholder.ReplaceAllString(path, "{}") {
			return op
		}
	}
	require.FailNow(t, "no such operation", "%s %s", method, path)
	return nil
}

// assertDecodes replays a success, whose every value must land in a typed field.
func assertDecodes(t *testing.T, op *spec.Operation, status int, body []byte) {
	t.Helper()
	result, err := call(t, answering(t, status, string(body)), op.ID)
	require.NoError(t, err)
	var envelope map[string]json.RawMessage
	_ = json.Unmarshal(body, &envelope) // the pricebook is an array
	if result == nil {
		delete(envelope, "status")
		delete(envelope, "message")
		assert.Empty(t, envelope, "the method returns nothing")
		return
	}
	var unwrapped []string
	for name := range envelope {
		if prefix, loose := strings.CutSuffix(op.Unwrap, "*"); name == op.Unwrap || loose && strings.HasPrefix(name, prefix) {
			unwrapped = []string{name}
		}
	}
	testenv.AssertNoLoss(t, body, result, unwrapped...)
	// A result that is the whole reply has no field for the envelope's status.
	assert.Empty(t, slices.DeleteFunc(testenv.ExtraMembers(result), func(member string) bool {
		return unwrapped == nil && strings.HasSuffix(member, "Change.status")
	}))
}

func TestRecordedResponses(t *testing.T) {
	read := func(name string) []byte {
		data, err := os.ReadFile(testenv.Upstream(t, "hyperstack", "samples", name))
		require.NoError(t, err)
		return data
	}
	var index struct {
		Samples []struct {
			File, Method, Path string
			Status             int
		}
	}
	require.NoError(t, json.Unmarshal(read("index.json"), &index))
	require.NotEmpty(t, index.Samples)

	for _, sample := range index.Samples {
		body := read(sample.File)
		t.Run(sample.File, func(t *testing.T) {
			if sample.Path == "" { // any route can answer this
				sample.Method, sample.Path = http.MethodGet, "/core/regions"
			}
			op := operationAt(t, sample.Method, sample.Path)
			if sample.Status < http.StatusBadRequest {
				assertDecodes(t, op, sample.Status, body)
				return
			}
			var recorded map[string]any
			require.NoError(t, json.Unmarshal(body, &recorded))
			reason, _ := recorded["error_reason"].(string)
			_, err := call(t, answering(t, sample.Status, string(body)), op.ID)
			failure, ok := errors.AsType[*sdk.Error](err)
			require.True(t, ok, "got %v", err)
			assert.Equal(t, []any{op.ID, sample.Status, reason, recorded["message"]},
				[]any{failure.Operation, failure.StatusCode, failure.Code, failure.Message})
			assert.Equal(t, sample.Status == http.StatusBadRequest, errors.Is(err, sdk.ErrInvalid))
			assert.Equal(t, sample.Status == http.StatusNotFound, errors.Is(err, sdk.ErrNotFound))
		})
	}
}

// These replies have the shapes that the spec was corrected to, with values of our own.
func TestCorrectedReplies(t *testing.T) {
	const costs = `{"org_id":1,"billing_history":[{"attributes":{"infrahub_id":3000000000},
		"metrics":{"incurred_bill":1.5e-9}}]}`
	for id, members := range map[string]string{
		"Snapshots.Restore": `"instances":[{"id":1,"image":null,"created_at":"2026-01-02T03:04:05"}]`,
		"Snapshots.Get": `"snapshot":{"labels":["a"],"volume_id":4,
			"vm_flavor":{"ram":0.5},"custom_image":null}`,
		"Volumes.UpdateAttachment": `"attachment":{"id":1,"protected":true}`,
		"Roles.Get":                `"role":{"id":1}`,
		"Roles.Update":             `"roles":{"id":1}`,
		"Clusters.Reconcile":       `"message":"Started.","cluster":{"id":1}`,
		"Consents.Create":          `"changed":true,"consent":{"id":1}`,
		"Prices.Calculate":         `"calculated_resource_bills":{"resource":{"resources":[{"amount":0.5}]}}`,
		"Clusters.ListVersions": `"versions":[{"region":{"features":{"volumes":true}},
			"image":{"size":107374182400}}]`,
		"BillingProfiles.List":             `"users_info":[{"country":"NO"}]`,
		"Organizations.GetCurrent":         `"organization":{"id":1,"name":"a","credit":12.75}`,
		"Consents.ListTemplates":           `"templates":{"auto_top_up":{"blocks":[{"type":"new-kind"}]}}`,
		"AccessKeys.List":                  `"access_keys":[{"description":"text","region":"NORWAY-1"}]`,
		"Billing.ListSnapshotCosts":        `"billing_history_snapshot":` + costs,
		"Billing.GetSnapshotCosts":         `"billing_history_volume_details":` + costs,
		"Billing.GetVolumeCostGraph":       `"billing_history_volume_details":` + costs,
		"Billing.ListDataSynthesisCosts":   `"billing_history_data_synthesis":` + costs,
		"Billing.ListImageGenerationCosts": `"billing_history_image_generation":` + costs,
		"Billing.GetVMComponentCosts": `"sub_resources_costs":{"billing_history":[
				{"metrics":{"cpu_non_discounted_bill":-0.5}}]}`,
	} {
		t.Run(id, func(t *testing.T) {
			for _, op := range operations(t) {
				if op.ID == id {
					assertDecodes(t, op, http.StatusOK, fmt.Appendf(nil, `{"status":true,%s}`, members))
					return
				}
			}
			t.Fatal("no such operation")
		})
	}
}

// Beside a payload there may be only what tells of the call or of the page.
func TestNoEnvelopeHidesASecondPayload(t *testing.T) {
	doc, err := specs.Files.ReadFile("hyperstack/openapi.yaml")
	require.NoError(t, err)
	loaded, err := openapi3.NewLoader().LoadFromData(doc)
	require.NoError(t, err)
	for _, op := range operations(t) {
		for status, response := range loaded.Paths.Value(op.Path).GetOperation(op.Method).Responses.Map() {
			content := response.Value.Content.Get("application/json")
			if status[0] != '2' || content == nil {
				continue
			}
			schema, payloads := content.Schema.Value, 0
			if op.Unwrap != "" {
				payloads = 1
			} else if schema.Extensions["x-envelope"] == nil {
				continue
			}
			members := slices.DeleteFunc(slices.Collect(maps.Keys(schema.Properties)), func(name string) bool {
				return slices.Contains([]string{"status", "success", "message", "count", "page", "page_size", "meta"}, name)
			})
			assert.Len(t, members, payloads, op.ID)
		}
	}
}
