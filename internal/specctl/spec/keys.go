package spec

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// grammar says, for one kind of OpenAPI object, which x- keys it may have and where further objects are.
type grammar struct {
	extensions []string
	objects    map[string]string // key → the kind of its value, or of each item if that is a list
	named      map[string]string // key → the kind of each value in its map, whose keys are names
}

var (
	httpMethods = []string{"get", "put", "post", "delete", "options", "head", "patch", "trace"}

	schemaKeys = []string{
		"x-upstream-name", "x-secret", "x-raw", "x-encoding", "x-enum-varnames", "x-enum-deprecated", "x-deprecated-reason",
		"x-go-type", "x-go-type-import", "x-upstream-digests", "x-review",
	}
	fieldKeys = []string{"x-go-name", "x-go-pointer", "x-send-default", "x-oapi-codegen-extra-tags"}

	grammars = map[string]grammar{
		"document": {
			extensions: []string{"x-format-version", "x-member-names", "x-upstream-digests"},
			objects:    map[string]string{"info": "plain", "tags": "plain", "servers": "plain", "components": "components"},
			named:      map[string]string{"paths": "path"},
		},
		"components": {named: map[string]string{
			"schemas": "component", "parameters": "parameter", "requestBodies": "request body",
			"responses": "response", "headers": "header", "securitySchemes": "plain",
		}},
		"path": {objects: pathObjects()},
		"operation": {
			extensions: []string{
				"x-safety", "x-unwrap", "x-empty-reply", "x-pagination", "x-stream", "x-sends", "x-blocking",
				"x-edition", "x-upstream-methods", "x-deprecated-reason", "x-result",
				"x-upstream-digests", "x-review",
			},
			objects: map[string]string{
				"parameters": "parameter", "requestBody": "request body", "x-sends": "schema", "x-result": "schema",
			},
			named: map[string]string{"responses": "response"},
		},
		"parameter": {
			extensions: append([]string{
				"x-secret", "x-encoding", "x-late", "x-deprecated-reason", "x-upstream-digests", "x-review",
			}, fieldKeys...),
			objects: map[string]string{"schema": "schema"},
			named:   map[string]string{"content": "media type"},
		},
		"request body": {extensions: []string{"x-late"}, named: map[string]string{"content": "media type"}},
		"response": {
			extensions: []string{"x-late"}, named: map[string]string{"content": "media type", "headers": "header"},
		},
		"header":     {objects: map[string]string{"schema": "schema"}},
		"media type": {objects: map[string]string{"schema": "schema"}},
		"schema":     schemaGrammar(),
		"element":    schemaGrammar("x-go-pointer"),
		"component":  schemaGrammar("x-topic", "x-envelope", "x-variant-names", "x-enum-descriptions"),
		"property":   schemaGrammar(append([]string{"x-retired"}, fieldKeys...)...),
		"plain":      {},
	}
)

func pathObjects() map[string]string {
	objects := map[string]string{"parameters": "parameter"}
	for _, method := range httpMethods {
		objects[method] = "operation"
	}
	return objects
}

func schemaGrammar(extensions ...string) grammar {
	return grammar{
		extensions: slices.Concat(schemaKeys, extensions),
		objects: map[string]string{
			"items": "element", "additionalProperties": "element", "x-retired": "property",
			"allOf": "schema", "oneOf": "schema", "anyOf": "schema", "not": "schema",
		},
		named: map[string]string{"properties": "property"},
	}
}

// checkKeys reports unknown and misplaced x- keys and broken references, in the parts of the
// document that give no Go code too.
func (r *reader) checkKeys(n node, kind string) {
	if n.is(yaml.SequenceNode) {
		for _, item := range n.items() {
			r.checkKeys(item, kind)
		}
		return
	}
	rules, entries := grammars[kind], n.entries()
	if ref := n.get("$ref"); ref.exists() {
		if len(entries) > 1 {
			n.failf("keys beside a $ref are ignored; put a schema's $ref inside a one-element allOf")
		}
		if !r.target(ref).exists() {
			ref.failf("%q is not a component of this file", ref.text())
		}
		return
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.key, "x-") && !slices.Contains(rules.extensions, entry.key) {
			reportExtension(entry, rules)
		} else if child, ok := rules.objects[entry.key]; ok {
			r.checkKeys(entry, child)
		} else if child, ok := rules.named[entry.key]; ok {
			for _, member := range entry.entries() {
				r.checkKeys(member, child)
			}
		}
	}
}

func reportExtension(entry node, rules grammar) {
	if len(rules.extensions) == 0 {
		entry.failf("unknown key; no x- key belongs here")
		return
	}
	entry.failf("unknown key; the x- keys that belong here are %s",
		strings.Join(slices.Sorted(slices.Values(rules.extensions)), ", "))
}
