package drift

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/pathtext"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

func (c *comparison) compareOperations() {
	if c.after.Unknown.Has(upstream.Routes) || c.before.Unknown.Has(upstream.Routes) && !c.ours {
		return
	}
	before, after := c.before.Routes(), c.after.Routes()
	if c.rebased() {
		before, after = c.before.RoutesUnder(c.before.BasePath), c.after.RoutesUnder(c.after.BasePath)
	}
	for _, route := range slices.Sorted(maps.Keys(after)) {
		if op := after[route][0]; before[route] == nil {
			at := use{}
			if !c.ours {
				at = c.useBy(0, op)
			}
			c.report(Change{Kind: OperationAdded, Location: op.Place.String(), New: Subject{Operation: op}}, at, "new operation")
		}
	}
	for _, route := range slices.Sorted(maps.Keys(before)) {
		variants := before[route]
		if current := slices.DeleteFunc(slices.Clone(variants), (*wire.Operation).IsRetired); c.ours && len(current) > 0 {
			variants = current
		}
		for _, op := range variants {
			if others := after[route]; others != nil {
				// Some descriptions tell two routes apart by their placeholder names alone.
				same := max(0, slices.IndexFunc(others, func(other *wire.Operation) bool { return other.Path == op.Path }))
				c.compareOperation(op, others[same], variants)
			} else if !c.ours || !op.Deprecated {
				change := Change{Kind: OperationRemoved, Breaking: true, Location: op.Place.String(), Old: Subject{Operation: op}}
				c.report(change, c.useBy(0, op), "the operation was removed")
			}
		}
	}
}

// compareOperation compares one operation. Variants are all those on its route, which in a spec of ours share the
// work: each may take some of the parameters, and have bodies of its own.
func (c *comparison) compareOperation(before, after *wire.Operation, variants []*wire.Operation) {
	if !c.ours {
		variants = []*wire.Operation{before}
	}
	if after.Deprecated && !before.Deprecated {
		change := Change{Kind: Deprecated, Location: before.Place.String(), Old: Subject{Operation: before}}
		c.report(change, c.useBy(0, before), "the operation is now deprecated")
	}
	if after.Dispute != "" && !before.Deprecated {
		c.report(changeAt(before.Place, Disputed, true), c.useBy(0, before), "%s", after.Dispute)
	}
	unknown := before.Unknown | after.Unknown
	if !unknown.Has(upstream.Security) {
		c.compareCredentials(before, after)
	}
	if !unknown.Has(upstream.Parameters) {
		c.compareParameters(before, after, variants)
	}
	if len(variants) > 1 && before.Path != before.BarePath() {
		c.compareVariant(before, after)
		return
	}
	if !unknown.Has(upstream.MediaTypes) {
		c.compareRules(ruled{Subject{Operation: before}, before.Place.String(), before.Rules, before.Extensions},
			c.rulesFor(before, after), c.useBy(bothWays, before))
	}
	if !unknown.Has(upstream.Bodies) {
		c.compareBody(before, after, before.Request, after.Request, sent)
	}
	c.compareResponses(before, after)
}

// compareVariant covers a variant of ours that sends its route's multipart form, or receives its events.
func (c *comparison) compareVariant(before, after *wire.Operation) {
	compare := func(was, is *wire.Body, mediaType string, way direction) {
		if was != nil && is != nil && was.Content[mediaType] != nil && is.Content[mediaType] != nil {
			c.compareBody(before, after, was, is, way)
		}
	}
	compare(before.Request, after.Request, wire.Multipart, sent)
	compare(before.Success(), after.Success(), wire.EventStream, received)
}

// rulesFor returns the rules of upstream's operation that apply to ours, which may not send the form that it offers.
func (c *comparison) rulesFor(before, after *wire.Operation) wire.Rules {
	rules := maps.Clone(after.Rules)
	if body := before.Request; c.ours &&
		(body == nil || body.Content[wire.Multipart] == nil && body.Content[wire.URLEncoded] == nil) {
		maps.DeleteFunc(rules, func(key, _ string) bool { return strings.HasPrefix(key, wire.EncodingRule) })
	}
	return rules
}

func (c *comparison) compareParameters(before, after *wire.Operation, variants []*wire.Operation) {
	at := c.useBy(sent, before)
	for _, parameter := range before.Parameters {
		if other := after.Parameter(parameter.Key); other != nil {
			c.pairRoot(parameter.Schema, other.Schema, before, sent)
			c.compareField(parameter, []*wire.Field{other}, true, at)
		} else if parameter.In != "path" && (!c.ours || !parameter.Deprecated) {
			c.report(fieldChange(ParameterRemoved, true, parameter, nil), at, "the parameter was removed")
		}
	}
	for _, parameter := range after.Parameters {
		// One variant having an optional parameter is enough, and it is the first that would gain it.
		users := []*wire.Operation{before}
		if !parameter.Required {
			users = variants
		}
		taken := slices.ContainsFunc(users, func(op *wire.Operation) bool { return takes(op, parameter) })
		if taken || parameter.In == "path" || before != users[0] {
			continue
		}
		change := changeAt(before.Place.To(wire.AtParameter, parameter.Place.Name), ParameterAdded, parameter.Required)
		c.report(change.of(Subject{Operation: before}, Subject{Field: parameter}), c.useBy(sent, users...),
			"new %s parameter: %s", optionality(parameter.Required), parameter.Schema)
	}
}

// takes reports whether op declares the parameter, or sends it in a fixed query.
func takes(op *wire.Operation, parameter *wire.Field) bool {
	_, query, _ := pathtext.Split(op.Path)
	fixed, _ := url.ParseQuery(query)
	return op.Parameter(parameter.Key) != nil || parameter.In == "query" && fixed.Has(parameter.Name)
}

func (c *comparison) compareResponses(before, after *wire.Operation) {
	unknown := before.Unknown | after.Unknown
	compared := map[*wire.Body]bool{}
	// A client takes any 2xx as success, so the results correspond even if the status has changed.
	if was, is := before.Success(), after.Success(); was != nil && is != nil && !unknown.Has(upstream.Bodies) {
		if same := after.Responses[was.Place.Name]; same != nil && same.Schema != nil && was.Schema != nil {
			is = same
		}
		c.compareBody(before, after, was, is, received)
		compared[was] = true
	}
	if unknown.Has(upstream.Statuses) {
		return
	}
	at := c.useBy(received, before)
	for _, status := range slices.Sorted(maps.Keys(after.Responses)) {
		was, is := before.Responses[status], after.Responses[status]
		switch {
		case c.ours && status == "default":
		case was == nil:
			change := changeAt(before.Place.To(wire.AtResponse, status), ResponseAdded, false)
			c.report(change.of(Subject{Operation: before}, Subject{Body: is}), at, "new response status %s", status)
		case !compared[was] && !unknown.Has(upstream.Bodies) && (!c.ours || was.Schema != nil && is.Schema != nil):
			// We leave error bodies to each platform's error decoder.
			c.compareBody(before, after, was, is, received)
		}
	}
	for status, was := range before.Responses {
		if after.Responses[status] == nil && !c.ours {
			breaking := wire.IsSuccess(status) && after.Responses[status[:1]+"XX"] == nil
			c.report(changeAt(was.Place, ResponseRemoved, breaking), at, "the response status was removed")
		}
	}
}
