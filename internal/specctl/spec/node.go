package spec

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// node is a YAML value that knows its position. kin-openapi keeps neither the order of keys nor
// where they were. An absent value is a node too, at its parent's line, so lookups can be chained.
// A value of the wrong type is recorded as a problem and read as zero.
type node struct {
	value    *yaml.Node
	key      string
	at       Position
	problems *Problems
}

func (n node) exists() bool { return n.value != nil }

func (n node) is(kind yaml.Kind) bool { return n.exists() && n.value.Kind == kind }

func (n node) failf(format string, args ...any) { n.problems.Addf(n.at, format, args...) }

func (n node) child(key string, line int, value *yaml.Node) node {
	at := Position{File: n.at.File, Line: line, Place: key}
	if n.at.Place != "" {
		at.Place = n.at.Place + "." + key
	}
	return node{value: yamltext.Resolve(value), key: key, at: at, problems: n.problems}
}

func (n node) get(key string) node {
	pairs := yamltext.Pairs(n.value)
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i].Value == key {
			return n.child(key, pairs[i].Line, pairs[i+1])
		}
	}
	return node{key: key, at: n.at, problems: n.problems}
}

// or returns n if it exists, and otherwise other.
func (n node) or(other node) node {
	if n.exists() {
		return n
	}
	return other
}

func (n node) entries() []node {
	pairs := yamltext.Pairs(n.value)
	entries := make([]node, 0, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		entries = append(entries, n.child(pairs[i].Value, pairs[i].Line, pairs[i+1]))
	}
	return entries
}

func (n node) items() []node {
	if !n.is(yaml.SequenceNode) {
		if n.exists() {
			n.failf("must be a list")
		}
		return nil
	}
	items := make([]node, len(n.value.Content))
	for i, item := range n.value.Content {
		items[i] = n.child(strconv.Itoa(i), item.Line, item)
	}
	return items
}

func (n node) isNull() bool { return n.exists() && n.value.Tag == "!!null" }

func (n node) text() string {
	if !n.exists() || n.isNull() {
		return ""
	}
	if !n.is(yaml.ScalarNode) {
		n.failf("must be a string")
	}
	return n.value.Value
}

// texts reads a list of strings, or a single one.
func (n node) texts() []string {
	if n.is(yaml.ScalarNode) {
		return []string{n.text()}
	}
	var texts []string
	for _, item := range n.items() {
		if !item.isNull() {
			texts = append(texts, item.text())
		}
	}
	return texts
}

func (n node) flag() bool {
	if n.exists() && n.value.Tag != "!!bool" {
		n.failf("must be true or false")
		return false
	}
	return n.exists() && strings.EqualFold(n.value.Value, "true")
}

func (n node) positiveInt() int {
	if !n.exists() {
		return 0
	}
	number, err := strconv.Atoi(n.value.Value)
	if err != nil || number <= 0 {
		n.failf("must be a positive integer")
	}
	return number
}

func (n node) deprecation() Deprecation {
	d := Deprecation{Deprecated: n.get("deprecated").flag(), Reason: n.get("x-deprecated-reason").text()}
	if d.Reason != "" && !d.Deprecated {
		n.get("x-deprecated-reason").failf("needs deprecated: true beside it")
	}
	return d
}

// choice reads a value that must be one of those allowed, if it is there at all.
func choice[T ~string](n node, allowed ...T) T {
	value := T(n.text())
	if n.exists() && !slices.Contains(allowed, value) {
		n.failf("%q is not one of %q", value, allowed)
		return ""
	}
	return value
}
