package wire

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

// Specs store digests, so what goes into one must not change between releases.
func digestOf(text string) string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(text))) }

var (
	// notFacts are the keys that say nothing of the wire, besides the x- keys.
	notFacts = []string{"description", "operationId", "tags"}
	// namedKeys hold maps whose own keys are names, so that any of them counts.
	namedKeys = []string{"properties", "patternProperties", "dependentSchemas", "dependentRequired", "headers", "mapping"}
)

// digest sums up a part of the document, and all that it refers to. The names of schemas do not count.
func (r *reader) digest(value any) string {
	var text strings.Builder
	trees, numbers := []any{treeOf(value)}, map[string]int{}
	var write func(tree any, areNames bool)
	write = func(tree any, areNames bool) {
		if !r.budget.Spend(1) {
			return
		}
		switch tree := tree.(type) {
		case map[string]any:
			text.WriteByte('{')
			for _, key := range slices.Sorted(maps.Keys(tree)) {
				if areNames || !strings.HasPrefix(key, "x-") && !slices.Contains(notFacts, key) {
					fmt.Fprintf(&text, "%q:", key)
					write(tree[key], !areNames && slices.Contains(namedKeys, key))
				}
			}
			text.WriteByte('}')
		case []any:
			text.WriteByte('[')
			for _, item := range tree {
				write(item, false)
			}
			text.WriteByte(']')
		case string:
			component := r.component(tree)
			if component != nil && numbers[tree] == 0 {
				numbers[tree], trees = len(trees), append(trees, component)
			}
			if component != nil {
				fmt.Fprintf(&text, "#%d,", numbers[tree])
			} else {
				fmt.Fprintf(&text, "%q,", tree)
			}
		default:
			fmt.Fprintf(&text, "%v,", tree)
		}
	}
	for i := 0; i < len(trees); i++ {
		write(trees[i], false)
	}
	return digestOf(text.String())
}

// component returns the tree of the schema that ref leads to, or nil if it is no reference.
func (r *reader) component(ref string) any {
	if schema := r.doc.Components.Schemas[upstream.SchemaName(ref)]; r.trees[ref] == nil &&
		schema != nil && strings.HasPrefix(ref, "#/") {
		r.trees[ref] = treeOf(schema.Value)
	}
	return r.trees[ref]
}

// treeOf returns a part of a document as JSON holds it.
func treeOf(value any) (tree any) {
	data, _ := json.Marshal(value) // It was read from JSON.
	_ = json.Unmarshal(data, &tree)
	return tree
}
