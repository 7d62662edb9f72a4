package yamltext

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// writer renders nodes with two-space indents and never folds a line.
type writer struct{ bytes.Buffer }

func (w *writer) lines(lines []string) {
	for _, line := range lines {
		w.WriteString(line + "\n")
	}
}

func isBlock(node *yaml.Node) bool { return len(node.Content) > 0 && node.Style&yaml.FlowStyle == 0 }

// entryLen returns the number of nodes in one entry of a collection.
func entryLen(node *yaml.Node) int {
	if node.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

// block writes a collection's entries. The first line starts with prefix, and the others with indent.
func (w *writer) block(node *yaml.Node, prefix, indent string) {
	for entry := range slices.Chunk(node.Content, entryLen(node)) {
		w.entry(entry, prefix, indent)
		prefix = indent
	}
}

// entry writes a key and its value, or a list item.
func (w *writer) entry(entry []*yaml.Node, prefix, indent string) {
	value, head := entry[len(entry)-1], prefix+"-"
	if len(entry) == 2 {
		head = prefix + scalar(entry[0], false) + ":"
	}
	switch {
	case !isBlock(value):
		// Comments from inside the value move above it, since it now takes one line.
		for _, comment := range innerComments(value) {
			w.WriteString(indent + comment + "\n")
		}
		w.WriteString(head + " " + flow(value, false))
		if value.LineComment != "" {
			w.WriteString(" " + value.LineComment)
		}
		w.WriteByte('\n')
	case len(entry) == 1 && value.Anchor == "":
		w.block(value, head+" ", indent+"  ")
	default:
		w.WriteString(strings.TrimRight(head+" "+anchor(value), " ") + "\n")
		w.block(value, indent+"  ", indent+"  ")
	}
}

func innerComments(node *yaml.Node) (comments []string) {
	for _, child := range node.Content {
		for line := range strings.Lines(child.HeadComment + "\n" + child.LineComment + "\n" + child.FootComment) {
			line = strings.TrimSpace(line)
			if line != "" {
				comments = append(comments, line)
			}
		}
		comments = append(comments, innerComments(child)...)
	}
	return comments
}

func anchor(node *yaml.Node) string {
	if node.Anchor == "" {
		return ""
	}
	return "&" + node.Anchor + " "
}

func flow(node *yaml.Node, nested bool) string {
	var parts []string
	switch node.Kind {
	case yaml.AliasNode:
		return "*" + node.Value
	case yaml.SequenceNode:
		for _, item := range node.Content {
			parts = append(parts, flow(item, true))
		}
		return anchor(node) + "[" + strings.Join(parts, ", ") + "]"
	case yaml.MappingNode:
		for entry := range slices.Chunk(node.Content, 2) {
			parts = append(parts, scalar(entry[0], true)+": "+flow(entry[1], true))
		}
		return anchor(node) + "{" + strings.Join(parts, ", ") + "}"
	}
	return anchor(node) + scalar(node, nested)
}

var (
	plainInFlow  = regexp.MustCompile(`^[A-Za-z_/$]([\w ./$()'+=;-]*[\w./$()'+=;-])?$`)
	plainInBlock = regexp.MustCompile(`^[A-Za-z_/$]([\w ./$()'+=;,{}?-]*[\w./$()'+=;,{}?-])?(#\w+)?$`)
	// YAML 1.1 readers, which kin-openapi is among, take these for booleans or null.
	reservedWord = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|true|false|null)$`)
)

func scalar(node *yaml.Node, inFlow bool) string {
	text, quoted := node.Value, strconv.Quote(node.Value)
	plain := plainInBlock
	if inFlow {
		plain = plainInFlow
	}
	switch {
	case node.ShortTag() == "!!null":
		return "null"
	case node.ShortTag() != "!!str":
		return text
	case node.Style&yaml.SingleQuotedStyle != 0 && quoted == `"`+text+`"`:
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	case node.Style&yaml.DoubleQuotedStyle == 0 && plain.MatchString(text) && !reservedWord.MatchString(text):
		return text
	}
	return quoted
}
