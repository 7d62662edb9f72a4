package spec

import (
	"cmp"
	"slices"
	"strings"
)

var paginationKeys = []string{
	"style", "param", "size-param", "size", "items", "next", "next-header", "more", "total", "pages", "key", "method",
}

func readPagination(op *Operation, n node) {
	if !n.exists() {
		return
	}
	for _, entry := range n.entries() {
		if !slices.Contains(paginationKeys, entry.key) {
			entry.failf("unknown key; x-pagination has %s", strings.Join(paginationKeys, ", "))
		}
	}
	p := &Pagination{
		Position:   n.at,
		Method:     n.get("method").text(),
		Style:      choice(n.get("style"), Cursor, Numbered, Offset),
		Param:      n.get("param").text(),
		SizeParam:  n.get("size-param").text(),
		Size:       n.get("size").positiveInt(),
		Items:      cmp.Or(n.get("items").text(), op.Unwrap),
		Next:       n.get("next").text(),
		NextHeader: n.get("next-header").text(),
		More:       n.get("more").text(),
		Total:      n.get("total").text(),
		Pages:      n.get("pages").text(),
		Key:        n.get("key").texts(),
	}
	if rest, isList := strings.CutPrefix(op.Name, "List"); isList && p.Method == "" {
		p.Method = "All" + rest
	}
	if !isExported(p.Method) {
		n.failf("needs method, an exported Go name for the iterator, unless the operation is List or ListX")
		return
	}
	op.Pagination = p
	checkPagingParameters(op, n)
	if op.Reply == nil || op.Stream != "" {
		n.failf("needs a JSON reply that is not a stream")
		return
	}
	checkPagingMembers(op, n)
}

func checkPagingParameters(op *Operation, n node) {
	p := op.Pagination
	if !n.get("style").exists() || p.Param == "" {
		n.failf("needs style and param")
	}
	for _, key := range []node{n.get("param"), n.get("size-param")} {
		declared := func(f *Field) bool { return f.In == "query" && f.WireName == key.text() }
		if key.exists() && !slices.ContainsFunc(op.Params, declared) {
			key.failf("the operation has no query parameter %q", key.text())
		}
	}
	if p.Size != 0 && p.SizeParam == "" {
		n.get("size").failf("needs size-param")
	}
	if p.Style == Cursor && p.Next == "" && p.NextHeader == "" {
		n.failf("a cursor needs next or next-header")
	}
}

func checkPagingMembers(op *Operation, n node) {
	p, reply := op.Pagination, op.Reply.Type
	for _, key := range []node{n.get("next"), n.get("more"), n.get("total"), n.get("pages")} {
		if key.exists() {
			member(reply, key, key.text())
		}
	}
	list := reply
	if p.Items != "" {
		list = member(reply, n.get("items"), p.Items)
		if list == nil {
			return
		}
	}
	if list.Underlying().Kind != Array {
		n.get("items").failf("items must lead to an array")
		return
	}
	p.Item = list.Underlying().Elem
	checkVisible(p.Item, n)
	for _, key := range p.Key {
		member(p.Item, n.get("key"), key)
	}
}
