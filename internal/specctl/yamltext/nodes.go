package yamltext

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// Block returns a mapping, one entry to a line, of alternating keys and values.
func Block(pairs ...any) *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, item := range pairs {
		node.Content = append(node.Content, Value(item))
	}
	return node
}

// Flow is like [Block], but the mapping takes one line.
func Flow(pairs ...any) *yaml.Node {
	node := Block(pairs...)
	node.Style = yaml.FlowStyle
	return node
}

// List returns an empty list that will have one item to a line.
func List() *yaml.Node { return &yaml.Node{Kind: yaml.SequenceNode} }

// Value returns the node for a node, or for a value such as JSON holds.
func Value(value any) *yaml.Node {
	switch v := value.(type) {
	case *yaml.Node:
		return v
	case string:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: v}
	case float64:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatFloat(v, 'f', -1, 64)}
	case []string:
		return flowList(v)
	case []any:
		return flowList(v)
	case map[string]any:
		node := Flow()
		for _, key := range slices.Sorted(maps.Keys(v)) {
			Set(node, key, v[key])
		}
		return node
	}
	node := &yaml.Node{}
	_ = node.Encode(value) // what is left is null, booleans and integers, which always encode
	return node
}

func flowList[T any](items []T) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, item := range items {
		node.Content = append(node.Content, Value(item))
	}
	return node
}

// Resolve returns the node that an alias stands for, and any other node as it is.
func Resolve(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func find(mapping *yaml.Node, key string) int {
	for i := 0; mapping != nil && mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// Get follows keys down from node. It returns nil if one is missing, or if node is nil.
func Get(node *yaml.Node, keys ...string) *yaml.Node {
	for _, key := range keys {
		i := find(node, key)
		if i < 0 {
			return nil
		}
		node = Resolve(node.Content[i+1])
	}
	return node
}

// Has reports whether [Get] finds a value.
func Has(node *yaml.Node, keys ...string) bool { return Get(node, keys...) != nil }

// Text returns the scalar that [Get] finds, or "".
func Text(node *yaml.Node, keys ...string) string {
	return cmp.Or(Get(node, keys...), &yaml.Node{}).Value
}

// Keys returns the keys of a mapping, in order.
func Keys(mapping *yaml.Node) (keys []string) {
	for i := 0; mapping != nil && i < len(mapping.Content); i += 2 {
		keys = append(keys, mapping.Content[i].Value)
	}
	return keys
}

// Set replaces the value of key, or adds the key last.
func Set(mapping *yaml.Node, key string, value any) {
	if i := find(mapping, key); i >= 0 {
		node := Value(value)
		node.LineComment = mapping.Content[i+1].LineComment
		mapping.Content[i+1] = node
		return
	}
	Insert(mapping, len(mapping.Content)/2, key, value)
}

// Insert adds an entry to a mapping, so that it has the given index.
func Insert(mapping *yaml.Node, index int, key string, value any) {
	mapping.Content = slices.Insert(mapping.Content, 2*index, Value(key), Value(value))
}

// Add puts a new key in its place if the mapping is sorted, and else last.
func Add(mapping *yaml.Node, key string, value any) {
	keys := Keys(mapping)
	index := len(keys)
	if slices.IsSorted(keys) {
		index, _ = slices.BinarySearch(keys, key)
	}
	Insert(mapping, index, key, value)
}

// Delete removes keys from a mapping.
func Delete(mapping *yaml.Node, keys ...string) {
	for _, key := range keys {
		if i := find(mapping, key); i >= 0 {
			mapping.Content = slices.Delete(mapping.Content, i, i+2)
		}
	}
}

// Ensure returns the collection under key. If that is missing, null or empty, it first sets it to empty.
func Ensure(mapping *yaml.Node, key string, empty *yaml.Node) *yaml.Node {
	if node := Get(mapping, key); node != nil && len(node.Content) > 0 {
		return node
	}
	Set(mapping, key, empty)
	return empty
}

// Append adds a value to the list under key, which it creates on one line if need be.
func Append(mapping *yaml.Node, key string, value any) {
	list := Ensure(mapping, key, flowList[any](nil))
	list.Content = append(list.Content, Value(value))
}

// Clone returns a deep copy of node, with aliases expanded and no comments.
func Clone(node *yaml.Node) *yaml.Node {
	node = Resolve(node)
	clone := &yaml.Node{Kind: node.Kind, Style: node.Style, Tag: node.Tag, Value: node.Value}
	for _, child := range node.Content {
		clone.Content = append(clone.Content, Clone(child))
	}
	return clone
}

// Pairs returns a mapping's keys and values in turn, with merge keys (<<) expanded.
func Pairs(value *yaml.Node) []*yaml.Node {
	value = Resolve(value)
	if value == nil || value.Kind != yaml.MappingNode {
		return nil
	}
	merge := slices.IndexFunc(value.Content, func(n *yaml.Node) bool { return n.Tag == "!!merge" })
	if merge < 0 || merge%2 == 1 {
		return value.Content
	}
	pairs := slices.Delete(slices.Clone(value.Content), merge, merge+2)
	sources := value.Content[merge+1 : merge+2]
	if sources[0].Kind == yaml.SequenceNode {
		sources = sources[0].Content
	}
	present := map[string]bool{}
	for i := 0; i < len(pairs); i += 2 {
		present[pairs[i].Value] = true
	}
	for _, source := range sources {
		for pair := range slices.Chunk(Pairs(source), 2) {
			if !present[pair[0].Value] {
				present[pair[0].Value] = true
				pairs = append(pairs, pair...)
			}
		}
	}
	return pairs
}

// Lookup finds where the value of key is written, through aliases and merge keys. It returns nil if there is none.
func Lookup(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(Pairs(mapping), 2) {
		if Resolve(pair[0]).Value == key {
			return Resolve(pair[1])
		}
	}
	return nil
}
