package specsync

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// The names by which descriptions show pagination, as Go spells them, and the likeliest first.
var (
	cursorParams = strings.Fields(`PageToken NextToken NextPageToken Cursor PageCursor StartCursor Continue
		ContinuationToken StartingToken Marker After`)
	cursorMembers = strings.Fields(`NextPageToken NextToken NextCursor NextPage NextMarker Continue ContinuationToken
		Cursor PageToken`)
	sizeParams   = strings.Fields(`Limit PageSize PerPage MaxResults MaxItems Size`)
	itemsMembers = strings.Fields(`Items Data Results`)
	metaMembers  = strings.Fields(`Meta Metadata Pagination ResponseMetadata`)
)

// named returns the field of a type that has the first of the names, or nil.
func named(fields []*wire.Field, kind string, names ...string) *wire.Field {
	for _, name := range names {
		for _, field := range fields {
			if field.Schema.Type == kind && naming.Exported(field.Name) == name {
				return field
			}
		}
	}
	return nil
}

// memberPath is like named for a reply, in which it also searches an object of metadata. It returns a path, or "".
func memberPath(reply *wire.Schema, kind string, names ...string) string {
	if field := named(reply.Fields(), kind, names...); field != nil {
		return field.Name
	}
	if meta := named(reply.Fields(), "object", metaMembers...); meta != nil {
		if field := named(meta.Schema.Fields(), kind, names...); field != nil {
			return meta.Name + "." + field.Name
		}
	}
	return ""
}

// itemsOf returns the member of a reply that holds a page's items, or "" if the reply is that list itself.
func itemsOf(reply *wire.Schema) (member string, found bool) {
	lists := slices.DeleteFunc(reply.Fields(), func(field *wire.Field) bool { return field.Schema.Type != "array" })
	if field := named(lists, "array", itemsMembers...); field != nil {
		return field.Name, true
	}
	if len(lists) == 1 {
		return lists[0].Name, !strings.ContainsAny(lists[0].Name, ".[*")
	}
	return "", reply.Type == "array"
}

// paginationOf returns the x-pagination that the names in an operation suggest, or nil.
func paginationOf(op *wire.Operation, reply *wire.Schema) *yaml.Node {
	query := slices.DeleteFunc(slices.Clone(op.Parameters), func(p *wire.Field) bool { return p.In != "query" })
	cursor, size := named(query, "string", cursorParams...), named(query, "integer", sizeParams...)
	page, offset := named(query, "integer", "Page", "PageNumber"), named(query, "integer", "Offset", "Skip")
	next, more := memberPath(reply, "string", cursorMembers...), memberPath(reply, "boolean", "HasMore")
	if more != "" && cursor != nil && naming.Exported(cursor.Name) == "After" {
		next = cmp.Or(next, memberPath(reply, "string", "LastID"))
	}
	items, found := itemsOf(reply)
	var node *yaml.Node
	switch {
	case !found:
		return nil
	case cursor != nil && next != "":
		node = yamltext.Flow("style", "cursor", "param", cursor.Name, "next", next)
	case page != nil && page.Schema.Limits["minimum"] != 0.0 && page.StatedDefault != 0.0: // Ours count from 1.
		node = yamltext.Flow("style", "page", "param", page.Name)
	case offset != nil && size != nil:
		node = yamltext.Flow("style", "offset", "param", offset.Name)
	default:
		return nil
	}
	if size != nil {
		yamltext.Set(node, "size-param", size.Name)
	}
	if items != "" {
		yamltext.Set(node, "items", items)
	}
	if more != "" {
		yamltext.Set(node, "more", more)
	}
	return node
}

// proposePagination gives a new operation an iterator, if it looks like a list that comes in pages.
func (e *editor) proposePagination(node *yaml.Node, op *wire.Operation, service, method string) {
	reply := op.Success()
	if op.Method != http.MethodGet || reply == nil || reply.Schema == nil ||
		!strings.Contains(reply.MediaTypes[0], "json") ||
		yamltext.Has(node, "x-stream") || yamltext.Has(node, "x-result") || e.isEnvelope(e.components[reply.Schema]) {
		return
	}
	pagination := paginationOf(op, reply.Schema)
	if pagination == nil {
		if cursor := named(op.Parameters, "string", cursorParams...); cursor != nil {
			e.cannotExpress(cursor.Place, "it looks like a cursor, but no member of the reply looks like the next one")
		}
		return
	}
	rest, isList := strings.CutPrefix(method, "List")
	if iterator := e.claim(service+".", "All"+strings.TrimPrefix(rest, "Get")); !isList || iterator != "All"+rest {
		yamltext.Set(pagination, "method", iterator)
	}
	setHead(node, "x-pagination", pagination)
	e.propose(node, service+"."+method, "x-pagination is proposed")
}
