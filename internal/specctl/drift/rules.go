package drift

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// ruled is a schema, an operation or a whole description, as the holder of rules.
type ruled struct {
	subject    Subject
	location   string
	rules      wire.Rules
	extensions map[string]any
}

// sharedRules returns the rules that any of the schemas has. Where they differ, the digests are joined.
func sharedRules(schemas []*wire.Schema) wire.Rules {
	digests, rules := map[string][]string{}, wire.Rules{}
	for _, schema := range schemas {
		for key, digest := range schema.Rules {
			digests[key] = append(digests[key], digest)
		}
	}
	for key, list := range digests {
		slices.Sort(list)
		rules[key] = strings.Join(slices.Compact(list), "+")
	}
	return rules
}

// compareRules reports the rules that came, went or changed. A rule only ever narrows what is valid, so a new one
// can break a sender and a lost one a receiver. One that changed may do either, and is not classified.
func (c *comparison) compareRules(before ruled, after wire.Rules, at use) {
	if !c.knows(upstream.Limits) {
		return
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(before.rules)), maps.Keys(after))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		was, is := before.rules[key], after[key]
		change := Change{
			Kind: RuleChanged, Location: strings.TrimSpace(before.location + " " + key),
			Old: before.subject, New: Subject{Key: key, Value: is},
		}
		callsBack := strings.HasPrefix(key, wire.WebhookRule) || strings.HasPrefix(key, wire.CallbackRule)
		switch {
		case was == is, is == "" && c.ours && !wire.Recorded(before.extensions, key):
		case was == "":
			change.Breaking = at.sent() && !callsBack
			c.report(change, at, "it is new")
		case is == "":
			change.Breaking = at.received()
			c.report(change, at, "it was removed")
		case key == "minContains" || key == "maxContains":
			from, _ := strconv.ParseFloat(was, 64)
			to, _ := strconv.ParseFloat(is, 64)
			change.Breaking = at.sent() && tighter(key, from, to) || at.received() && tighter(key, to, from)
			c.report(change, at, "it changed from %s to %s", was, is)
		default:
			change.Kind, change.Breaking = Unclassified, at.direction != 0
			c.report(change, at, "it changed, and specctl cannot tell whether that breaks a caller")
		}
	}
}
