package trainer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// documents yields the top node of each document that is not empty.
func documents(data []byte) iter.Seq2[*yaml.Node, error] {
	// Joining files leaves a byte order mark at the start of each.
	data = bytes.ReplaceAll(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\n\ufeff"), []byte("\n"))
	return func(yield func(*yaml.Node, error) bool) {
		if values, isJSON := jsonValues(data); isJSON {
			for _, value := range values {
				if !yield(value, nil) {
					return
				}
			}
			return
		}
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		for {
			var document yaml.Node
			if err := decoder.Decode(&document); err != nil {
				if !errors.Is(err, io.EOF) {
					yield(nil, withHint(err, data))
				}
				return
			}
			if top := document.Content[0]; top.ShortTag() != "!!null" && !yield(top, nil) {
				return
			}
		}
	}
}

// withHint adds the usual cause of a syntax error, which the parser's message does not name.
func withHint(err error, data []byte) error {
	if strings.Contains(err.Error(), "UTF-8") {
		return fmt.Errorf("%w (save the file as UTF-8)", err)
	}
	for _, usual := range []struct{ sign, hint string }{
		{"\n```", "remove the Markdown fence"},
		{"\u00a0", "the file has no-break spaces, as text copied from a web page does"},
		{"\n\t", "the file indents with tabs, and YAML needs spaces"},
		{"// ", "a comment starts with #, not with //"},
	} {
		if bytes.Contains(data, []byte(usual.sign)) {
			return fmt.Errorf("%w (%s)", err, usual.hint)
		}
	}
	return err
}

// jsonValues reads JSON apart from YAML, whose parser refuses some escapes and a run of values.
func jsonValues(data []byte) (values []*yaml.Node, isJSON bool) {
	for check := json.NewDecoder(bytes.NewReader(data)); ; {
		var value json.RawMessage
		if err := check.Decode(&value); errors.Is(err, io.EOF) {
			break
		} else if err != nil || !utf8.Valid(value) {
			return nil, false
		}
	}
	reader := jsonReader{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	reader.UseNumber()
	for reader.More() {
		values = append(values, reader.node())
	}
	return values, true
}

// jsonReader turns valid JSON into YAML nodes that know their lines.
type jsonReader struct {
	*json.Decoder
	data   []byte
	offset int64
	line   int
}

func (r *jsonReader) node() *yaml.Node {
	token, _ := r.Token()
	r.line += bytes.Count(r.data[r.offset:r.InputOffset()], []byte("\n"))
	r.offset = r.InputOffset()
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: r.line, Value: fmt.Sprint(token)}
	switch token := token.(type) {
	case nil:
		node.Value = "null"
	case string:
		node.Tag, node.Style = "!!str", yaml.DoubleQuotedStyle
	case json.Delim:
		node.Kind, node.Value = yaml.MappingNode, ""
		if token == '[' {
			node.Kind = yaml.SequenceNode
		}
		for r.More() {
			node.Content = append(node.Content, r.node())
		}
		_, _ = r.Token() // the closing bracket
	}
	return node
}
