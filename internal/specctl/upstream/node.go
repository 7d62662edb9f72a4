package upstream

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A file is one parsed JSON or YAML document.
type file struct {
	name string // relative to the root of its origin
	main bool
	tree any
	// failure is the first fault in any file of the description. Recording it there lets readers go on without checks.
	failure *error
}

// A node is a value in a file, which knows where it is. An absent member is a node too, and reads as zero.
type node struct {
	value   any
	present bool
	file    *file
	parent  *node
	key     string
}

func (f *file) root() *node { return &node{value: f.tree, present: true, file: f} }

var pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")

func (n *node) pointer() string {
	if n.parent == nil {
		return "#"
	}
	return n.parent.pointer() + "/" + pointerEscaper.Replace(n.key)
}

func (n *node) failf(format string, args ...any) {
	if *n.file.failure != nil {
		return
	}
	place := n.pointer()
	if !n.file.main {
		place = n.file.name + place
	}
	*n.file.failure = fmt.Errorf("%s: %w", printable(place), fmt.Errorf(format, args...))
}

// printable keeps upstream's text from breaking a line of ours.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}

func (n *node) expected(kind string) {
	switch value := n.value.(type) {
	case nil:
		n.failf("expected %s, found nothing (is the file cut short?)", kind)
	case map[string]any:
		n.failf("expected %s, found a mapping", kind)
	case []any:
		n.failf("expected %s, found a list", kind)
	default:
		n.failf("expected %s, found %.60q", kind, fmt.Sprint(value))
	}
}

func (n *node) object() map[string]any {
	object, ok := n.value.(map[string]any)
	if !ok && n.value != nil {
		n.expected("a mapping")
	}
	return object
}

// mustBeObject is for the places where an empty value means that something was lost.
func (n *node) mustBeObject() {
	if _, ok := n.value.(map[string]any); !ok {
		n.expected("a mapping")
	}
}

func (n *node) get(key string) *node {
	value, present := n.object()[key]
	return &node{value: value, present: present, file: n.file, parent: n, key: key}
}

func (n *node) has(key string) bool { return n.object()[key] != nil }

// members yields a mapping's members in order of key.
func (n *node) members() iter.Seq2[string, *node] {
	return func(yield func(string, *node) bool) {
		for _, key := range slices.Sorted(maps.Keys(n.object())) {
			if *n.file.failure != nil || !yield(key, n.get(key)) {
				return
			}
		}
	}
}

func (n *node) item(i int, value any) *node {
	return &node{value: value, present: true, file: n.file, parent: n, key: strconv.Itoa(i)}
}

func (n *node) items() []*node {
	list, ok := n.value.([]any)
	if !ok && n.value != nil {
		n.expected("a list")
	}
	if *n.file.failure != nil {
		return nil
	}
	items := make([]*node, len(list))
	for i, value := range list {
		items[i] = n.item(i, value)
	}
	return items
}

func (n *node) text() string {
	switch value := n.value.(type) {
	case string:
		return value
	case json.Number, bool:
		return fmt.Sprint(value)
	case nil:
	default:
		n.expected("text")
	}
	return ""
}

func (n *node) texts() []string {
	var texts []string
	for _, item := range n.items() {
		texts = append(texts, item.text())
	}
	return texts
}

// flag also takes the spellings of YAML 1.1.
func (n *node) flag() bool {
	switch strings.ToLower(n.text()) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off", "":
	default:
		n.expected("true or false")
	}
	return false
}

func (n *node) number() *float64 {
	if n.value == nil {
		return nil
	}
	number, err := strconv.ParseFloat(n.text(), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		n.expected("a number")
		return nil
	}
	return &number
}

func (n *node) count() *uint64 {
	number := n.number()
	if number == nil {
		return nil
	}
	if *number < 0 {
		n.expected("a count")
	}
	return new(uint64(min(max(*number, 0), 1<<63)))
}

// plain copies a tree with its numbers as float64, as kin-openapi has them.
func plain(tree any) any {
	switch tree := tree.(type) {
	case json.Number:
		if number, err := tree.Float64(); err == nil {
			return number
		}
		return tree.String()
	case []any:
		list := make([]any, len(tree))
		for i, item := range tree {
			list[i] = plain(item)
		}
		return list
	case map[string]any:
		object := make(map[string]any, len(tree))
		for key, member := range tree {
			object[key] = plain(member)
		}
		return object
	}
	return tree
}

func countValues(tree any) int {
	count := 1
	switch tree := tree.(type) {
	case string:
		count = weight(tree)
	case []any:
		for _, item := range tree {
			count += countValues(item)
		}
	case map[string]any:
		for key, member := range tree {
			count += weight(key) - 1 + countValues(member)
		}
	}
	return count
}
