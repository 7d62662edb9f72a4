package drift

import (
	"cmp"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// rebased reports whether a part of the base path has moved into the routes, or out of them.
func (c *comparison) rebased() bool {
	shared := func(before, after string) (count int) {
		routes := c.after.RoutesUnder(after)
		for route := range c.before.RoutesUnder(before) {
			count += min(1, len(routes[route]))
		}
		return count
	}
	return !c.ours && c.before.BasePath != c.after.BasePath && shared(c.before.BasePath, c.after.BasePath) > shared("", "")
}

// compareBasePaths does not call it breaking if a side names no server, as its callers may supply the path.
// A spec of ours may name one where upstream does not.
func (c *comparison) compareBasePaths() {
	before, after := c.before.BasePath, c.after.BasePath
	stated := before != "" && after != ""
	if cmp.Or(before, "/") == cmp.Or(after, "/") || c.rebased() ||
		!stated && (!c.knows(upstream.Security) || c.ours && after == "") {
		return
	}
	c.report(Change{Kind: BasePathChanged, Breaking: stated, Location: "servers"}, c.useBy(0, c.before.Operations...),
		"the base path changed from %s to %s", cmp.Or(before, "none"), cmp.Or(after, "none"))
}

// comparesSecurity lets a spec of ours know of schemes where upstream names none.
func (c *comparison) comparesSecurity() bool {
	return c.knows(upstream.Security) && (!c.ours || len(c.after.Security) > 0)
}

// compareSchemes covers the ways to authenticate that a description defines.
func (c *comparison) compareSchemes() {
	if !c.comparesSecurity() {
		return
	}
	for _, scheme := range wire.Missing(c.after.Security, c.before.Security) {
		c.reportSecurity(SecurityAdded, wire.Credentials{scheme}, nil)
	}
	// Where operations say what they take, those that lose a scheme are found one by one. Otherwise any may use it.
	users := c.before.Operations
	if !c.ours && slices.ContainsFunc(users, (*wire.Operation).TakesCredentials) {
		users = nil
	}
	for _, scheme := range wire.Missing(c.before.Security, c.after.Security) {
		c.reportSecurity(SecurityRemoved, wire.Credentials{scheme}, users)
	}
}

// compareCredentials covers what one operation takes.
func (c *comparison) compareCredentials(before, after *wire.Operation) {
	if !c.comparesSecurity() {
		return
	}
	if c.ours {
		// Our clients send the credential that the spec names, whatever its scopes.
		held := c.before.Security
		if before.TakesCredentials() {
			held = slices.Concat(before.Security...).Schemes()
		}
		usable := func(needed wire.Credentials) bool { return len(wire.Missing(needed.Schemes(), held)) == 0 }
		if !slices.ContainsFunc(after.Security, usable) {
			for _, scheme := range held {
				c.reportSecurity(SecurityRemoved, wire.Credentials{scheme}, []*wire.Operation{before})
			}
		}
		return
	}
	c.budget.Spend(len(before.Security) * len(after.Security))
	for _, way := range before.Security {
		if c.budget.Err() == nil && !after.Accepts(way) {
			c.reportSecurity(SecurityRemoved, way, []*wire.Operation{before})
		}
	}
	for _, way := range after.Security {
		if c.budget.Err() == nil && !before.Accepts(way) {
			c.reportSecurity(SecurityAdded, way, []*wire.Operation{before})
		}
	}
}

func (c *comparison) reportSecurity(kind Kind, way wire.Credentials, operations []*wire.Operation) {
	message := "new way to authenticate"
	switch {
	case len(way) == 0 && kind == SecurityRemoved:
		message = "credentials are now required"
	case len(way) == 0:
		message = "credentials are no longer required"
	case kind == SecurityRemoved:
		message = "this way to authenticate is no longer accepted"
	}
	location := "security " + cmp.Or(strings.Join(way, " + "), "none")
	change := Change{Kind: kind, Breaking: kind == SecurityRemoved && len(operations) > 0, Location: location}
	change.New.Key = strings.Join(way, " + ")
	c.report(change, c.useBy(0, operations...), "%s", message)
}
