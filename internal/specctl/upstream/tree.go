package upstream

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
)

// A treeParser turns JSON or YAML into map[string]any, []any, string, json.Number, bool and nil.
// One parser reads all the files of a description, so that the limits hold for them together.
type treeParser struct {
	values, bytes int
}

// jsonStart leaves YAML's flow style, with its unquoted keys, to the YAML parser.
var jsonStart = regexp.MustCompile(`^\s*(\{\s*("|\}|/|$)|\[|/[/*])`)

// parse returns the documents in data, of which there is at least one.
func (p *treeParser) parse(data []byte) ([]any, error) {
	p.bytes += len(data)
	if p.bytes > maxDocumentBytes {
		return nil, errTooLarge(maxDocumentBytes)
	}
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	parse := p.parseYAML
	if jsonStart.Match(text) {
		parse = p.parseJSON
	}
	trees, err := parse(text)
	if err == nil && len(trees) == 0 {
		return nil, errEmpty
	}
	return trees, err
}

func (p *treeParser) parseJSON(text []byte) ([]any, error) {
	text = bytes.TrimRight(text, " \t\n")
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var trees []any
	for decoder.InputOffset() < int64(len(text)) {
		tree, err := p.jsonValue(decoder, 0)
		if err != nil {
			return nil, explainJSON(err, text, int(decoder.InputOffset()))
		}
		trees = append(trees, tree)
	}
	return trees, nil
}

func lineOf(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

var lastComma = regexp.MustCompile(`^\s*,\s*[}\]]`)

// explainJSON allows for the wording and the offset that Go 1.26 and 1.27 each give.
func explainJSON(err error, text []byte, offset int) error {
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), err.Error() == "unexpected end of JSON input":
		return errors.New("the JSON ends too early: the file is cut short")
	case strings.HasPrefix(err.Error(), "invalid character '/'"):
		err = fmt.Errorf("%w (JSON has no comments)", err)
	case lastComma.Match(text[len(bytes.TrimRight(text[:offset], ", \t\n")):]) &&
		strings.HasPrefix(err.Error(), "invalid character"):
		err = fmt.Errorf("%w (JSON allows no comma after the last item)", err)
	}
	return fmt.Errorf("JSON line %d: %w", lineOf(text, offset), err)
}

func (p *treeParser) jsonValue(decoder *json.Decoder, depth int) (any, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	p.values++
	if p.values > maxValues {
		return nil, errTooManyValues
	}
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	switch token {
	case json.Delim('['):
		list := []any{}
		for decoder.More() {
			item, err := p.jsonValue(decoder, depth+1)
			if err != nil {
				return nil, err
			}
			list = append(list, item)
		}
		_, err = decoder.Token()
		return list, err
	case json.Delim('{'):
		object := map[string]any{}
		for decoder.More() {
			key, err := decoder.Token()
			if err != nil {
				return nil, err
			}
			name, _ := key.(string)
			value, err := p.jsonValue(decoder, depth+1)
			if err == nil {
				err = setMember(object, name, value)
			}
			if err != nil {
				return nil, err
			}
		}
		_, err = decoder.Token()
		return object, err
	}
	return token, nil
}

// setMember refuses a key that is given two values, as parsers disagree on which one counts. Prose cannot mislead.
func setMember(object map[string]any, key string, value any) error {
	if earlier, repeated := object[key]; repeated && !reflect.DeepEqual(earlier, value) {
		if _, text := value.(string); !text || key != "description" && key != "summary" && key != "example" {
			return fmt.Errorf("the key %q appears twice with different values", key)
		}
	}
	object[key] = value
	return nil
}
