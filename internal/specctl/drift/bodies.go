package drift

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// bodies is the requests, or a response, of two operations.
type bodies struct {
	before, after Subject
	at            use
}

func (b bodies) change(kind Kind, breaking bool) Change {
	return changeAt(b.before.Body.Place, kind, breaking).of(b.before, b.after)
}

// compareBody compares the requests, or a response, of two operations. A request may be nil.
func (c *comparison) compareBody(op, other *wire.Operation, before, after *wire.Body, way direction) {
	before, after = cmp.Or(before, &wire.Body{Place: op.Place.To(wire.AtRequest, "")}), cmp.Or(after, &wire.Body{})
	// Of upstream's media types, ours is held to the one that it uses.
	if c.ours && len(before.MediaTypes) == 1 && slices.Index(after.MediaTypes, before.MediaTypes[0]) > 0 {
		after = after.As(before.MediaTypes[0])
	}
	b := bodies{Subject{Operation: op, Body: before}, Subject{Operation: other, Body: after}, c.useBy(way, op)}
	if !c.ours {
		c.compareHeaders(b)
	}
	switch {
	case before.Schema == nil && (after.Schema == nil || after.Schema.Opaque):
		if !c.ours && len(before.MediaTypes) > 0 && len(after.MediaTypes) > 0 {
			c.compareMediaTypes(b)
		}
		return
	case before.Schema == nil:
		// A media type without a schema took anything.
		narrowed := !c.ours && way == sent && len(before.MediaTypes) > 0 && !after.Schema.IsFreeForm()
		c.report(b.change(BodyAdded, after.Required || narrowed), b.at, "it now has content: %s", after.Schema)
		return
	case after.Schema == nil && c.ours && len(after.MediaTypes) > 0:
	case after.Schema == nil:
		if !c.ours || way == sent || op.Extensions["x-empty-reply"] != "zero" {
			c.report(b.change(BodyRemoved, true), b.at, "it no longer has content")
		}
		return
	case c.ours:
		c.compareContent(b, before.Place, before.Schema, after.Schema)
	default:
		c.compareEachContent(b)
	}
	if after.Required && !before.Required {
		c.report(b.change(BecameRequired, true), b.at, "the body is now required")
	} else if before.Required && !after.Required && !c.ours {
		c.report(b.change(BecameOptional, false), b.at, "the body is no longer required")
	}
	if !c.ours || way == sent {
		c.compareMediaTypes(b)
	}
}

// compareEachContent compares the media types that both sides have, or else the first of each.
func (c *comparison) compareEachContent(b bodies) {
	before, after := b.before.Body, b.after.Body
	seen := map[pair]bool{}
	compare := func(was, is *wire.Field) {
		if was == nil || is == nil || seen[pair{was.Schema, is.Schema}] {
			return
		}
		seen[pair{was.Schema, is.Schema}] = true
		c.compareContent(b, was.Place, was.Schema, is.Schema)
		c.compareNull(was, is, b.at)
	}
	for _, name := range before.MediaTypes {
		was, is := before.Content[name], after.Content[name]
		if (was == nil) != (is == nil) && slices.Contains(after.MediaTypes, name) {
			place := cmp.Or(was, is).Place
			was, is = cmp.Or(was, anyContent(place)), cmp.Or(is, anyContent(place))
		}
		compare(was, is)
	}
	if len(seen) == 0 {
		compare(before.Content[before.MediaTypes[0]], after.Content[after.MediaTypes[0]])
	}
}

// anyContent stands for a media type without a schema.
func anyContent(place *wire.Place) *wire.Field {
	return &wire.Field{Place: place, Schema: &wire.Schema{Place: place}}
}

func (c *comparison) compareContent(b bodies, place *wire.Place, before, after *wire.Schema) {
	if c.sameType(before, after) {
		c.pairRoot(before, after, b.before.Operation, b.at.direction)
		return
	}
	c.reportType(Change{Location: place.String(), Old: b.before, New: b.after}, before, after, b.at)
}

func (c *comparison) compareMediaTypes(b bodies) {
	if (b.before.Operation.Unknown | b.after.Operation.Unknown).Has(upstream.MediaTypes) {
		return
	}
	before, after := b.before.Body.MediaTypes, b.after.Body.MediaTypes
	for _, name := range wire.Missing(before, after) {
		family, _, _ := strings.Cut(name, "/")
		if covered := slices.Contains(after, "*/*") || slices.Contains(after, family+"/*"); !covered || !c.ours {
			c.report(b.change(MediaTypeRemoved, !covered), b.at, "the media type %s was removed", name)
		}
	}
	for _, name := range wire.Missing(after, before) {
		if !c.ours {
			c.report(b.change(MediaTypeAdded, false), b.at, "new media type %s", name)
		}
	}
}

func (c *comparison) compareHeaders(b bodies) {
	before, after := b.before.Body.Headers, b.after.Body.Headers
	for name := range after {
		if before[name] == nil {
			c.report(b.change(HeaderAdded, false), b.at, "new header %s", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if after[name] == nil {
			c.report(b.change(HeaderRemoved, true), b.at, "the header %s was removed", name)
			continue
		}
		c.pairRoot(before[name].Schema, after[name].Schema, b.before.Operation, received)
		c.compareField(before[name], []*wire.Field{after[name]}, true, b.at)
	}
}
