package specsync

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// recordRule keeps the digest of a rule that our format cannot hold, so that a check sees its next change.
func (e *editor) recordRule(change drift.Change) bool {
	node, key := e.file.Root, change.New.Key
	switch ours := change.Old; {
	case strings.HasPrefix(key, wire.EncodingRule): // The spec can hold this one itself.
		return false
	case ours.Schema != nil:
		node = e.locateSchema(ours.Schema.Place)
	case ours.Operation != nil:
		node = e.locate(ours.Operation.Place)
	}
	return edit(node, func(node *yaml.Node) {
		digests := cmp.Or(e.own(node, upstream.DigestsKey), yamltext.Flow())
		if change.New.Value == "" {
			yamltext.Delete(digests, key)
		} else {
			yamltext.Set(digests, key, change.New.Value)
			e.unexpressed = append(e.unexpressed, Note{change.Location, explainRule(key)})
		}
		if len(digests.Content) == 0 {
			yamltext.Delete(node, upstream.DigestsKey)
		} else {
			setBefore(node, upstream.DigestsKey, digests, "paths", "parameters", "requestBody", "responses", "properties")
		}
	})
}

func explainRule(key string) string {
	switch keyword, _, _ := strings.Cut(key, " "); keyword {
	case "webhook", "callback":
		return "no code receives it"
	case "servers":
		return "it has a base path of its own, which the client does not use"
	case "events":
		return "only the data of each event is typed"
	case "allOf":
		return "it joins several unions, whose variants are not typed"
	case "mapping":
		return "its subtypes are not chosen for you; their members are in Extra"
	case "properties":
		return "it is not of type object, so they are not drafted"
	case "prefixItems":
		return "the items of a tuple are not typed"
	}
	return "the client does not enforce it"
}
