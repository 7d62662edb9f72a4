// Package yamltext walks and edits a YAML file through its node tree, and rewrites only the lines whose nodes changed.
// A YAML library's own encoder would also refold text, drop blank lines and move comments all over the file.
package yamltext

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// File is a YAML document whose top level is a mapping.
type File struct {
	// Root is the tree to edit.
	Root *yaml.Node

	data     []byte
	lines    []string
	original map[*yaml.Node]snapshot
}

type snapshot struct {
	value   string
	style   yaml.Style
	content []*yaml.Node
}

const byteOrderMark = "\ufeff"

// Parse reads a file for editing.
func Parse(data []byte) (*File, error) {
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), byteOrderMark), "\r\n", "\n")
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return nil, err
	}
	if len(document.Content) != 1 || document.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("the top level is not a mapping")
	}
	f := &File{
		Root: document.Content[0], data: data,
		lines: strings.Split(strings.TrimSuffix(text, "\n"), "\n"), original: map[*yaml.Node]snapshot{},
	}
	f.remember(f.Root)
	return f, nil
}

func (f *File) remember(node *yaml.Node) {
	f.original[node] = snapshot{node.Value, node.Style, slices.Clone(node.Content)}
	for _, child := range node.Content {
		f.remember(child)
	}
}

func (f *File) changed(node *yaml.Node) bool {
	was, ok := f.original[node]
	return !ok || was.value != node.Value || !slices.Equal(was.content, node.Content) ||
		slices.ContainsFunc(node.Content, f.changed)
}

// Bytes returns the file with the edits, or an error if that text would not mean what the tree does.
func (f *File) Bytes() ([]byte, error) {
	if !f.changed(f.Root) {
		return f.data, nil
	}
	w := &writer{}
	if f.patchable(f.Root) {
		f.patch(w, f.Root, 0, len(f.lines))
	} else {
		w.block(f.Root, "", "")
	}

	var want, got any
	if err := errors.Join(f.Root.Decode(&want), yaml.Unmarshal(w.Bytes(), &got)); err != nil {
		return nil, fmt.Errorf("the edited YAML cannot be read back: %w", err)
	}
	if !reflect.DeepEqual(want, got) {
		return nil, errors.New("the edited YAML reads back differently; simplify its layout")
	}
	data := w.Bytes()
	if bytes.Contains(f.data, []byte("\r\n")) {
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	if bytes.HasPrefix(f.data, []byte(byteOrderMark)) {
		data = append([]byte(byteOrderMark), data...)
	}
	return data, nil
}

// patchable reports whether node is a block of the original text whose entries can be rewritten one by one.
func (f *File) patchable(node *yaml.Node) bool {
	was, ok := f.original[node]
	if !ok || was.style&yaml.FlowStyle != 0 || len(was.content) == 0 || len(node.Content) == 0 {
		return false
	}
	// The first entry of a list item carries the item's dash, so it has to stay first.
	line, column := f.start(node, was.content[0])
	return was.content[0] == node.Content[0] || strings.TrimSpace(f.lines[line][:column]) == ""
}

// start returns where an entry begins: at its key, or at its dash.
func (f *File) start(parent, first *yaml.Node) (line, column int) {
	line = first.Line - 1
	if parent.Kind == yaml.MappingNode {
		return line, first.Column - 1
	}
	column = strings.LastIndex(f.lines[line][:min(first.Column-1, len(f.lines[line]))], "-")
	for column < 0 && line > 0 {
		line--
		if strings.HasPrefix(strings.TrimSpace(f.lines[line]), "-") {
			column = strings.Index(f.lines[line], "-")
		}
	}
	return line, max(column, 0)
}

// span is the lines of one entry: comments and blank lines from lead, and its own text from start to end.
type span struct{ lead, start, end int }

// patch writes the block that stood on the lines from and up to to.
func (f *File) patch(w *writer, node *yaml.Node, from, to int) {
	was, stride := f.original[node].content, entryLen(node)
	top, column := f.start(node, was[0])
	w.lines(f.lines[from:top])

	spans, lead := map[*yaml.Node]span{}, top
	for i := 0; i < len(was); i += stride {
		start, _ := f.start(node, was[i])
		end := to
		if i+stride < len(was) {
			end, _ = f.start(node, was[i+stride])
		}
		for end > start+1 && isFiller(f.lines[end-1], column) {
			end--
		}
		spans[was[i]], lead = span{lead, start, end}, end
	}

	indent, spaced := strings.Repeat(" ", column), false
	for entry := range slices.Chunk(node.Content, stride) {
		at, existed := spans[entry[0]]
		if !existed {
			if spaced {
				w.WriteByte('\n')
			}
			w.entry(entry, indent, indent)
			continue
		}
		w.lines(f.lines[at.lead:at.start])
		spaced = at.lead < at.start && f.lines[at.lead] == ""
		switch value := entry[stride-1]; {
		case !f.changed(value):
			w.lines(f.lines[at.start:at.end])
		case f.patchable(value):
			f.patch(w, value, at.start, at.end)
		default:
			w.entry(entry, f.lines[at.start][:column], indent)
		}
	}
	w.lines(f.lines[lead:to])
}

// isFiller reports whether a line is blank or a comment between entries. Deeper down, it could be part of a text.
func isFiller(line string, column int) bool {
	text := strings.TrimLeft(line, " ")
	return text == "" || text[0] == '#' && len(line)-len(text) <= column
}
