package report_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/report"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

var changes = []drift.Change{
	{API: "shop", Kind: drift.PropertyRemoved, Breaking: true, Location: "Order.total",
		Operations: []string{"Orders.Get", "Orders.List"}, Message: "the property was removed"},
	{API: "shop", Kind: drift.OperationAdded, Location: "GET /ping", Operations: []string{}, Message: "new operation"},
}

func write(t *testing.T, format report.Format, changes []drift.Change) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, format.Write(&out, changes))
	return out.String()
}

func TestFormats(t *testing.T) {
	for format, want := range map[report.Format]string{
		report.Text: `shop:
breaking  Order.total: the property was removed [property-removed]
          in Orders.Get, Orders.List
change    GET /ping: new operation [operation-added]
2 changes, 1 breaking.
`,
		report.Markdown: strings.ReplaceAll(`**2 changes, 1 breaking.**

### 'shop'

| Breaking | Kind | Location | Change | Operations |
|---|---|---|---|---|
| **yes** | property-removed | 'Order.total' | 'the property was removed' | 'Orders.Get', 'Orders.List' |
| no | operation-added | 'GET /ping' | 'new operation' |  |
`, "'", "`"),
		report.GitHub: `::error title=shop property-removed::Order.total: the property was removed%0A` +
			`in Orders.Get, Orders.List
::warning title=shop operation-added::GET /ping: new operation
2 changes, 1 breaking.
`,
		report.Accepted: `# specs/shop/upstream.yaml
accepted:
  - kind: operation-added
    reason: ""
    locations:
      - "GET /ping" # new operation
  - kind: property-removed
    reason: ""
    locations:
      - "Order.total" # the property was removed
`,
	} {
		assert.Equal(t, want, write(t, format, changes), format)
	}
	assert.JSONEq(t, `{"changes": [{"api": "shop", "kind": "operation-added", "breaking": false, "location": "GET /ping",
		"operations": [], "message": "new operation"}]}`, write(t, report.JSON, changes[1:]))
}

func TestNoChanges(t *testing.T) {
	assert.Equal(t, "No drift.\n", write(t, report.Text, nil))
	assert.JSONEq(t, `{"changes": []}`, write(t, report.JSON, nil))
}

func TestLongListsOfOperationsAreCut(t *testing.T) {
	change := changes[0]
	change.Operations = strings.Fields("a b c d e f g h i j")
	assert.Contains(t, write(t, report.Text, []drift.Change{change}), "in a, b, c, d, e, f, g, h and 2 more\n")
}

func TestUpstreamTextStaysText(t *testing.T) {
	const text = "a`b|c\\|d <b>@all</b> 100%0A\r\n::error::x \x1b[2J\u202e ##[group]"
	odd := []drift.Change{{Kind: drift.PropertyAdded, Location: text, Operations: []string{"x", text}, Message: text}}

	for format, lines := range map[report.Format]int{report.Text: 3, report.Markdown: 5, report.GitHub: 2} {
		out := write(t, format, odd)
		assert.Equal(t, lines, strings.Count(out, "\n"), format)
		assert.False(t, strings.ContainsAny(out, "\r\x1b\u202e"), format)
		assert.NotContains(t, out, "##[", format)
	}
	assert.Contains(t, write(t, report.Markdown, odd), "| `` a`b\\|c\\ \\|d <b>@all</b> ")
	assert.Contains(t, write(t, report.GitHub, odd), "100%250A")

	var decoded struct{ Changes []drift.Change }
	require.NoError(t, json.Unmarshal([]byte(write(t, report.JSON, odd)), &decoded))
	assert.Equal(t, odd, decoded.Changes)

	var manifest upstream.Manifest
	require.NoError(t, yaml.Unmarshal([]byte(write(t, report.Accepted, odd)), &manifest))
	assert.Equal(t, []upstream.Accepted{{Kind: "property-added", Locations: []string{text}}}, manifest.Accepted)
}

func TestUnknownFormat(t *testing.T) {
	format := report.Text
	require.ErrorContains(t, format.Set("xml"), "choose text, markdown")
	require.NoError(t, format.Set("json"))
	assert.Equal(t, report.JSON, format)
}
