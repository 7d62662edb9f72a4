package spec

import (
	"cmp"
	"slices"
)

const bytesHint = "bytes inside JSON are format: byte"

// readForm reads the encoding of a body that is a form.
func readForm(body *Content, media node) {
	if holdsFiles(body.Type) && (body.Form() != Multipart || body.Type.Object() == nil) {
		media.failf("files can only be sent as the fields of %s; %s", Multipart, bytesHint)
	}
	if body.Form() == "" {
		return
	}
	for _, n := range media.get("encoding").entries() {
		t := &Type{Kind: Map, Elem: &Type{}}
		if body.Type.Object() != nil {
			t = member(body.Type, n, n.key)
		}
		if t == nil {
			continue
		}
		encoding := Encoding{Name: n.key}
		switch {
		case body.Form() == Multipart:
			encoding.ContentType = n.get("contentType").text()
		case n.get("contentType").text() == "application/json":
			encoding.Style = AsJSON
		case n.get("style").or(n.get("explode")).exists():
			encoding.Style = cmp.Or(readStyle(n, "query", t), Exploded)
		}
		if encoding.Style != "" || encoding.ContentType != "" {
			body.Encodings = append(body.Encodings, encoding)
		}
	}
}

// holdsFiles reports whether t is, or is a collection of, an object with a file.
func holdsFiles(t *Type) bool {
	for t.Underlying().Elem != nil {
		t = t.Underlying().Elem
	}
	object := t.Object()
	return object != nil && slices.ContainsFunc(object.Fields, func(f *Field) bool { return f.Type.Leaf().Kind == File })
}

// checkNoFiles refuses an object with files inside another schema, where it would be sent as JSON.
func checkNoFiles(schema *Schema, n node) {
	for _, field := range schema.Fields {
		if holdsFiles(field.Type) {
			n.problems.Addf(field.Position, "an object with files can only be a whole body; %s", bytesHint)
		}
	}
}
