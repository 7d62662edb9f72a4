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

// compareBasePaths treats a side that names no server as agreeing.
func (c *comparison) compareBasePaths() {
	before, after := c.before.BasePath, c.after.BasePath
	if before != "" && after != "" && before != after && !c.rebased() {
		c.report(Change{Kind: BasePathChanged, Breaking: true, Location: "servers"}, c.useBy(0, c.before.Operations...),
			"the base path changed from %s to %s", before, after)
	}
}

func (c *comparison) comparesSecurity() bool {
	return c.knows(upstream.Security) && (!c.ours || len(c.before.Security) > 0 && len(c.after.Security) > 0)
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
		// Our clients send their credential with every call, whatever its scopes.
		usable := func(needed wire.Credentials) bool { return len(wire.Missing(needed.Schemes(), c.before.Security)) == 0 }
		if !slices.ContainsFunc(after.Security, usable) {
			for _, scheme := range c.before.Security {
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
	c.report(Change{Kind: kind, Breaking: kind == SecurityRemoved && len(operations) > 0, Location: location},
		c.useBy(0, operations...), "%s", message)
}
