package upstream

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

func (p *treeParser) parseYAML(text []byte) ([]any, error) {
	// The library builds every node before we can count them.
	marks := 0
	for _, mark := range []string{",", "\n", "- ", "[", "{", "? "} {
		marks += bytes.Count(text, []byte(mark))
	}
	if marks > maxValues {
		return nil, errTooManyValues
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	converter := yamlConverter{parser: p, anchors: map[*yaml.Node]*anchor{}}
	var trees []any
	for {
		var root yaml.Node
		switch err := decoder.Decode(&root); {
		case errors.Is(err, io.EOF):
			return trees, nil
		case err != nil:
			return nil, explainYAML(err, text)
		}
		tree, err := converter.convert(root.Content[0], 0)
		if err != nil {
			return nil, err
		}
		if tree != nil {
			trees = append(trees, tree)
		}
	}
}

// pasted holds what copying from a page or an editor leaves in YAML, and the library reports only as a bad character.
var pasted = []struct {
	mark  *regexp.Regexp
	cause string
}{
	{regexp.MustCompile("(?m)^```"), "is a Markdown fence: remove it"},
	{regexp.MustCompile(`(?m)^ *\t`), "is indented with a tab: YAML needs spaces"},
	{regexp.MustCompile(`(?m)(^ *|:|-)\x{a0}`), "has a no-break space: YAML needs a plain one"},
}

func explainYAML(err error, text []byte) error {
	message := err.Error()
	if strings.Contains(message, "exceeded max depth") {
		return errTooDeep
	}
	for _, p := range pasted {
		if at := p.mark.FindIndex(text); at != nil {
			return fmt.Errorf("%w (line %d %s)", err, lineOf(text, at[0]), p.cause)
		}
	}
	if strings.Contains(message, "end of stream") || strings.Contains(message, "not find expected") {
		return fmt.Errorf("%w (the file is malformed or cut short)", err)
	}
	return err
}

// A yamlConverter converts each anchor once and shares the result, so an alias bomb is counted and never built.
type yamlConverter struct {
	parser  *treeParser
	anchors map[*yaml.Node]*anchor
	deepest int
}

type anchor struct {
	tree           any
	values, height int
}

func (c *yamlConverter) convert(n *yaml.Node, depth int) (any, error) {
	if n.Kind == yaml.AliasNode {
		return c.alias(n, depth)
	}
	if depth > maxDepth {
		return nil, fmt.Errorf("line %d: %w", n.Line, errTooDeep)
	}
	valuesBefore, deepestBefore := c.parser.values, c.deepest
	c.parser.values += weight(n.Value)
	if c.parser.values > maxValues {
		return nil, errTooManyValues
	}
	c.deepest = depth
	tree, err := c.content(n, depth)
	if n.Anchor != "" {
		c.anchors[n] = &anchor{tree: tree, values: c.parser.values - valuesBefore, height: c.deepest - depth}
	}
	c.deepest = max(c.deepest, deepestBefore)
	return tree, err
}

func (c *yamlConverter) alias(n *yaml.Node, depth int) (any, error) {
	target := c.anchors[n.Alias]
	switch {
	case target == nil && n.Alias.Kind == yaml.ScalarNode:
		return yamlScalar(n.Alias), nil // an anchor on a key
	case target == nil:
		return nil, fmt.Errorf("line %d: the YAML alias *%s is inside its own anchor", n.Line, n.Value)
	}
	c.parser.values += target.values
	if c.parser.values > maxValues {
		return nil, fmt.Errorf("line %d: %w", n.Line, errAliasBomb)
	}
	c.deepest = max(c.deepest, depth+target.height)
	if c.deepest > maxDepth {
		return nil, fmt.Errorf("line %d: %w", n.Line, errTooDeep)
	}
	return target.tree, nil
}

func (c *yamlConverter) content(n *yaml.Node, depth int) (any, error) {
	switch n.Kind {
	case yaml.MappingNode:
		return c.mapping(n, depth)
	case yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			var err error
			if list[i], err = c.convert(item, depth+1); err != nil {
				return nil, err
			}
		}
		return list, nil
	}
	return yamlScalar(n), nil
}

// mapping takes keys as written, so an unquoted 200 or true is still a name.
func (c *yamlConverter) mapping(n *yaml.Node, depth int) (any, error) {
	object := make(map[string]any, len(n.Content)/2)
	var merged []any
	for i := 0; i+1 < len(n.Content); i += 2 {
		key := n.Content[i]
		if key.Kind == yaml.AliasNode {
			key = key.Alias
		}
		if key.Kind != yaml.ScalarNode {
			return nil, fmt.Errorf("line %d: a key must be plain text", key.Line)
		}
		c.parser.values += weight(key.Value) - 1
		value, err := c.convert(n.Content[i+1], depth+1)
		if err != nil {
			return nil, err
		}
		if key.ShortTag() != "!!merge" {
			if err := setMember(object, key.Value, value); err != nil {
				return nil, fmt.Errorf("line %d: %w", key.Line, err)
			}
		} else if list, ok := value.([]any); ok {
			merged = append(merged, list...)
		} else {
			merged = append(merged, value)
		}
	}
	for _, value := range merged {
		members, ok := value.(map[string]any)
		if !ok {
			return nil, fmt.Errorf("line %d: << merges something that is not a mapping", n.Line)
		}
		for key, member := range members {
			if _, set := object[key]; !set {
				object[key] = member
			}
		}
	}
	return object, nil
}

// yamlScalar keeps dates as text, and numbers as written where JSON could have written them so.
func yamlScalar(n *yaml.Node) any {
	switch n.ShortTag() {
	case "!!null":
		return nil
	case "!!bool":
		return strings.EqualFold(n.Value, "true")
	case "!!int", "!!float":
		var number float64
		if n.Decode(&number) != nil || math.IsInf(number, 0) || math.IsNaN(number) {
			break
		}
		if written, err := strconv.ParseFloat(n.Value, 64); err == nil && written == number {
			return json.Number(n.Value)
		}
		return json.Number(strconv.FormatFloat(number, 'f', -1, 64))
	}
	return n.Value
}
