package specsync_test

import (
	_ "embed"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/specsync"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

var (
	//go:embed testdata/ours.yaml
	ourShop string
	//go:embed testdata/upstream.yaml
	theirShop string
)

// edited applies pairs of old and new text, each wherever it occurs.
func edited(t *testing.T, text string, edits ...string) string {
	t.Helper()
	for i := 0; i < len(edits); i += 2 {
		require.Contains(t, text, edits[i])
		text = strings.ReplaceAll(text, edits[i], edits[i+1])
	}
	return text
}

func referenceTo(t *testing.T, text string, accepted ...upstream.Accepted) *drift.Reference {
	t.Helper()
	doc, err := upstream.LoadFS(fstest.MapFS{"api.yaml": {Data: []byte(text)}}, "api.yaml")
	require.NoError(t, err)
	reference, err := drift.NewReference(&upstream.Manifest{Accepted: accepted}, []*upstream.Document{doc})
	require.NoError(t, err)
	return reference
}

// shopWith returns a reference to upstream's shop, edited.
func shopWith(t *testing.T, edits ...string) *drift.Reference {
	t.Helper()
	return referenceTo(t, edited(t, theirShop, edits...))
}

func mustSync(t *testing.T, ours string, reference *drift.Reference) *specsync.Result {
	t.Helper()
	result, err := specsync.Sync("shop", []byte(ours), reference)
	require.NoError(t, err)
	return result
}

// lineDiff lists the lines removed and added, less their indentation.
func lineDiff(before, after string) string {
	a, b := strings.Split(before, "\n"), strings.Split(after, "\n")
	common := make([][]int, len(a)+1)
	for i := range slices.Backward(common) {
		common[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			common[i][j] = max(common[i+1][j], common[i][j+1])
			if a[i] == b[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	var out strings.Builder
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch {
		case i < len(a) && j < len(b) && a[i] == b[j]:
			i, j = i+1, j+1
		case j == len(b) || i < len(a) && common[i+1][j] >= common[i][j+1]:
			out.WriteString("- " + strings.TrimSpace(a[i]) + "\n")
			i++
		default:
			out.WriteString(strings.TrimSpace("+ "+strings.TrimSpace(b[j])) + "\n")
			j++
		}
	}
	return out.String()
}

// golden compares text with a file in testdata. UPDATE_GOLDEN=1 rewrites the file.
func golden(t *testing.T, name, text string) {
	t.Helper()
	file := filepath.Join("testdata", name)
	if os.Getenv("UPDATE_GOLDEN") != "" {
		require.NoError(t, os.WriteFile(file, []byte(text), 0o644))
	}
	want, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, string(want), text)
}

const (
	cancel   = "      operationId: cancel_an_order\n"
	jsonText = "content: {application/json: {schema: {type: string}}}"
)

// seeded holds changes to upstream: a name, and then pairs of old and new text.
var seeded = [][]string{
	{"nothing but prose and ids", "Upstream's words.", "Other words.", "list_orders", "ListOrders", "order_id", "id"},
	{"renamed schema", "OrderFields", "V1Order"},
	{"new operation", "    delete:\n",
		"    get:\n      operationId: fetch_an_order\n      tags: [order]\n      responses:\n" +
			"        '200': {description: x, content: {application/json: {schema: " +
			"{$ref: '#/components/schemas/OrderResponse'}}}}\n    delete:\n"},
	{"new path and service", "components:\n", "  /gift-cards/{type}:\n    put:\n      tags: [gift-card]\n" +
		"      requestBody: {content: {application/json: {schema: {properties: {extra: {type: boolean, default: true}, " +
		"items: {items: {properties: {sku: {type: string}}}}}}}}}\n" +
		"      responses: {'404': {description: x}}\ncomponents:\n"},
	{"removed operation", "    delete:\n", "    x-was-delete:\n"},
	{"deprecated operation", cancel, cancel + "      deprecated: true\n"},
	{"new status", `{"204":`, `{"409": {description: x}, "204":`},
	{"first query parameter",
		cancel, cancel + "      parameters: [{name: refund, in: query, schema: {type: boolean}}]\n"},
	{"further query parameter",
		"        - {name: tags", "        - {name: sku_id, in: query, schema: {type: string}}\n        - {name: tags"},
	{"removed parameter", "        - {name: tags, in: query, schema: {type: array, items: {type: string}}}\n", ""},
	{"limit on a shared parameter", "maximum: 100", "maximum: 50"},
	{"parameter made required and comma-separated", "name: tags,", "name: tags, required: true, explode: false,"},
	{"retyped path parameter", "required: true, schema: {type: integer}", "required: true, schema: {type: string}"},
	{"first request body", cancel, cancel + "      requestBody: {required: true, " + jsonText + "}\n"},
	{"first result", `"204": {`, `"204": {` + jsonText + ", "},
	{"removed request body", "      requestBody:", "      x-was-body:"},
	{"removed result", ", content: {application/json: {schema: {$ref: '#/components/schemas/OrderResponse'}}}", ""},
	{"retyped result", "{type: array, items: {$ref: '#/components/schemas/OrderFields'}}",
		"{properties: {orders: {items: {$ref: '#/components/schemas/OrderFields'}}}}"},
	{"retyped member of an envelope", "order: {$ref: '#/components/schemas/OrderFields'}",
		"order: {type: array, items: {$ref: '#/components/schemas/OrderFields'}}"},
	{"new field whose name is taken", "        serial:", "        Total: {type: string}\n        serial:"},
	{"new required field", "    Order_payload:\n      properties:\n",
		"    Order_payload:\n      required: [role]\n      properties:\n" +
			"        role: {type: string, enum: [worker], default: worker}\n"},
	{"field made required", "    Order_payload:\n", "    Order_payload:\n      required: [count, speed]\n"},
	{"removed field and schema", "        state: {$ref: '#/components/schemas/V1State'}\n", "",
		"    V1State: {type: string, enum: [open, done]}\n", ""},
	{"retyped field", "total: {type: number, example: 12.5}", "total: {properties: {cents: {type: integer}}}"},
	{"numbers put in quotes", "count: {type: integer}", "count: {type: string, format: int64}",
		"serial: {type: integer,", "serial: {type: string,"},
	{"number loses its fraction", "total: {type: number, example: 12.5}", "total: {type: integer}"},
	{"integer gains a fraction", "count: {type: integer}", "count: {type: number}"},
	{"enum values come and go", "[open, done]", "[open, on-hold, Open]"},
	{"new stream", "components:\n",
		"  /orders/events:\n    get:\n      tags: [order]\n      x-streaming: ndjson\n" +
			"      responses: {'200': {description: x, content: {application/json: {schema: " +
			"{$ref: '#/components/schemas/OrderFields'}}}}}\ncomponents:\n"},
	{"field becomes an enum", "default: slow", "default: slow, enum: [slow, fast]"},
}

// The golden file shows every line that each change costs.
func TestSeededChanges(t *testing.T) {
	released := client(t, []byte(ourShop))
	var diffs strings.Builder
	for _, c := range seeded {
		t.Run(c[0], func(t *testing.T) {
			h := &history{spec: []byte(ourShop), client: released}
			changed := shopWith(t, c[1:]...)
			h.follow(t, changed)
			h.assertIdempotent(t, changed)
			diffs.WriteString("# " + c[0] + "\n" + lineDiff(ourShop, string(h.spec)) + "\n")

			// Upstream may revert the change.
			h.follow(t, shopWith(t))
		})
	}
	golden(t, "seeded.diff", diffs.String())
}

func TestSeveralChangesAtOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	h := &history{spec: []byte(ourShop)}
	for step := range 12 {
		text, names := theirShop, []string{}
		for _, i := range random.Perm(len(seeded))[:6] {
			// Some changes undo what others need.
			if changed := strings.NewReplacer(seeded[i][1:]...).Replace(text); loads(changed) {
				text, names = changed, append(names, seeded[i][0])
			}
		}
		if step%3 == 0 {
			h = &history{spec: []byte(ourShop)}
		}
		t.Run(strings.Join(names, ", "), func(t *testing.T) { h.follow(t, referenceTo(t, text)) })
	}
}

func loads(text string) bool {
	_, err := drift.ReadSpec([]byte(text))
	return err == nil
}

func TestSyncFollowsUpstreamBack(t *testing.T) {
	h := &history{spec: []byte(ourShop)}
	h.follow(t, shopWith(t,
		"    delete:\n", "    x-was-delete:\n", "name: tags", "name: labels", "serial:", "number:",
		"count: {type: integer}", "count: {type: boolean}"))
	require.Equal(t, 3, strings.Count(string(h.spec), "deprecated: true"))
	h.follow(t, shopWith(t))

	assert.Equal(t, 2, strings.Count(string(h.spec), "deprecated: true"), "only labels and number")
	assert.False(t, h.field(t, "Order", "serial").Deprecation.Deprecated)
	count := h.field(t, "NewOrder", "count")
	assert.Equal(t, []string{"Count", "CountBool"}, []string{count.Name, count.Retired[0].Name})
}

func TestSyncRevivesAnEnumValue(t *testing.T) {
	h := &history{spec: []byte(ourShop)}
	h.follow(t, shopWith(t, "[open, done]", "[open]"))
	require.Contains(t, string(h.spec), "x-enum-deprecated: [done]")
	h.follow(t, shopWith(t))
	assert.Equal(t, ourShop, string(h.spec))
}

func TestSyncStopsSendingADefaultThatIsNowZero(t *testing.T) {
	h := &history{
		spec: []byte(edited(t, ourShop, "x-go-name: Speed", "x-go-name: Speed, default: slow, x-send-default: true")),
	}
	h.follow(t, shopWith(t, "default: slow", "default: ''"))
	assert.False(t, h.field(t, "NewOrder", "speed").SendDefault)
}

func TestSuccessorsSayWhatIsDifferent(t *testing.T) {
	h := &history{spec: []byte(ourShop)}
	retyped := shopWith(t, "required: true, schema: {type: integer}", "required: true, schema: {type: string}")
	var names []string
	for _, reference := range []*drift.Reference{retyped, shopWith(t), retyped} {
		names = append(names, h.follow(t, reference).Proposed...)
	}
	assert.Equal(t, []string{
		"Orders.CancelWithStringOrderID", "Orders.CancelWithIntOrderID", "Orders.CancelWithIntOrderIDWithStringOrderID",
	}, names)
}

func TestANewOperationJoinsMostOfItsRelatives(t *testing.T) {
	ours := edited(t, ourShop, "Orders.List", "Reports.List")
	theirs := edited(t, theirShop, "components:\n",
		"  /refunds:\n    get: {tags: [order], responses: {'204': {description: x}}}\ncomponents:\n")
	assert.Equal(t, []string{"Orders.GetRefunds"},
		(&history{spec: []byte(ours)}).follow(t, referenceTo(t, theirs)).Proposed)
}

func TestSyncKeepsASecretSecret(t *testing.T) {
	h := &history{spec: []byte(edited(t, ourShop, "x-go-name: Speed", "x-go-name: Speed, x-secret: true"))}
	h.follow(t, shopWith(t, "speed: {type: string, default: slow}", "speed: {items: {type: string}}"))

	assert.Equal(t, spec.Secret, h.field(t, "NewOrder", "speed").Type.Leaf().Kind)
}

func TestSyncForgetsARemovedMethod(t *testing.T) {
	reference := shopWith(t)
	reference.API.Methods = []string{"Orders.All", "Orders.Refund"}
	ours := edited(t, ourShop, "x-safety: read\n", "x-safety: read\n      x-upstream-methods: [Orders.All, Orders.Old]\n")
	result := mustSync(t, ours, reference)
	assert.Equal(t, edited(t, ours, ", Orders.Old", ""), string(result.Text))
	assert.Equal(t, []string{"method-added Orders.Refund"}, locations(result.Undecided))
}

func TestSyncStartsASpec(t *testing.T) {
	h := &history{}
	result := h.follow(t, shopWith(t))

	golden(t, "started.yaml", string(h.spec))
	assert.NotContains(t, string(h.spec), "words")
	assert.ElementsMatch(t, []string{"Orders.List", "Orders.Create", "Orders.Cancel"}, result.Proposed)
}

func TestSyncKeepsCorrections(t *testing.T) {
	wrong := edited(t, theirShop, "total: {type: number, example: 12.5}", "total: {type: boolean}")
	result := mustSync(t, ourShop, referenceTo(t, wrong, upstream.Accepted{Location: "Order.total"}))
	assert.Equal(t, ourShop, string(result.Text))
}

func TestSyncLeavesWhatItCannotDecide(t *testing.T) {
	cookie := edited(t, theirShop, cancel, cancel+"      parameters: [{name: cart, in: cookie, schema: {type: string}}]\n")
	result := mustSync(t, ourShop, referenceTo(t, cookie))
	assert.Equal(t, []string{"parameter-added DELETE /orders/{orderID} cookie cart"}, locations(result.Undecided))
	assert.Equal(t, ourShop, string(result.Text))
}

func TestSyncLeavesRoutesAloneWhileTheBasePathDiffers(t *testing.T) {
	ours := edited(t, ourShop, "paths:\n", "servers: [{url: /v1}]\npaths:\n")
	moved := edited(t, theirShop, "paths:\n", "servers: [{url: /}]\npaths:\n", "  /orders", "  /v1/orders")
	result := mustSync(t, ours, referenceTo(t, moved))
	assert.Contains(t, locations(result.Undecided), "base-path-changed servers")
	assert.Equal(t, ours, string(result.Text))
}

func TestSyncRefusesAnInvalidSpec(t *testing.T) {
	_, err := specsync.Sync("shop", []byte(edited(t, ourShop, "x-safety: read", "x-safe: read")), shopWith(t))
	require.ErrorContains(t, err, "x-safe")
}

func TestSyncRefusesANameThatGoCannotHold(t *testing.T) {
	_, err := specsync.Sync("shop", []byte(ourShop), shopWith(t, "serial:", `"a\n::error::b":`))
	require.ErrorContains(t, err, "cannot be written in a struct tag")
	assert.NotContains(t, err.Error(), "\n::")
}
