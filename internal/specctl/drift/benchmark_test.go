package drift_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/drift"
)

// BenchmarkDiff reads and compares nine months of Lightning's API, as it is and copied ten times over.
func BenchmarkDiff(b *testing.B) {
	for _, copies := range []int{1, 10} {
		b.Run(fmt.Sprintf("lightning-x%d", copies), func(b *testing.B) {
			before, after := multiplied(b, "history/2025.11.13.post0.json", copies), multiplied(b, "wire-facts.json", copies)
			b.ReportAllocs()
			var changes []drift.Change
			for b.Loop() {
				changes = diff(b, read(b, before), read(b, after))
			}
			b.ReportMetric(float64(len(changes)), "changes")
		})
	}
}

// multiplied returns a document that holds several copies of another, each with its own paths and schemas.
func multiplied(b *testing.B, file string, copies int) string {
	b.Helper()
	data, err := os.ReadFile(testenv.Upstream(b, "lightning", file))
	require.NoError(b, err)
	paths, schemas := map[string]json.RawMessage{}, map[string]json.RawMessage{}
	for i := range copies {
		var doc struct {
			Paths      map[string]json.RawMessage
			Components struct{ Schemas map[string]json.RawMessage }
		}
		prefix := fmt.Sprintf("Copy%d", i)
		text := strings.ReplaceAll(string(data), "#/components/schemas/", "#/components/schemas/"+prefix)
		require.NoError(b, json.Unmarshal([]byte(text), &doc))
		for path, item := range doc.Paths {
			paths["/"+prefix+path] = item
		}
		for name, schema := range doc.Components.Schemas {
			schemas[prefix+name] = schema
		}
	}
	data, err = json.Marshal(map[string]any{
		"openapi": "3.0.3", "paths": paths, "components": map[string]any{"schemas": schemas},
	})
	require.NoError(b, err)
	return string(data)
}
