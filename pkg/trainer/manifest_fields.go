package trainer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/gen/trainerapi"
)

const (
	// aliasAllowance is how many values anchors may add to a document beyond its size in bytes.
	aliasAllowance   = 100_000
	maxManifestDepth = 200
)

var anyType = reflect.TypeFor[any]()

// A nodeReader turns YAML into JSON values, guided by the model that will hold them. Converting
// first would lose the lines, and the spelling of values such as 1.10 or no.
type nodeReader struct {
	label    string
	budget   int
	depth    int
	warnings []string
}

func (r *nodeReader) at(node *yaml.Node, path, format string, args ...any) string {
	return fmt.Sprintf("%s, line %d: %s: %s", r.label, node.Line,
		cmp.Or(strings.TrimPrefix(path, "."), "the top level"), fmt.Sprintf(format, args...))
}

func (r *nodeReader) mismatch(node *yaml.Node, path, want string) error {
	return errors.New(r.at(node, path, "want %s, got %s", want, describe(node)))
}

func (r *nodeReader) read(node *yaml.Node, into reflect.Type, path string) (any, error) {
	r.budget--
	r.depth++
	defer func() { r.depth-- }()
	if r.budget < 0 || r.depth > maxManifestDepth {
		return nil, fmt.Errorf("%s, line %d: too many nested or repeated values; does an anchor hold itself?",
			r.label, node.Line)
	}
	if node.Kind == yaml.AliasNode {
		return r.read(node.Alias, into, path)
	}
	for into.Kind() == reflect.Pointer {
		into = into.Elem()
	}
	if into == reflect.TypeFor[json.RawMessage]() {
		into = anyType
	}
	want := wanted(into)
	switch {
	case node.ShortTag() == "!!null":
		return nil, nil
	case node.Kind == yaml.MappingNode && (want == wantObject || into == anyType):
		return r.object(node, into, path)
	case node.Kind == yaml.SequenceNode && (want == wantList || into == anyType):
		return r.list(node, into, path)
	case node.Kind == yaml.ScalarNode:
		if value, fits := scalar(node, want); fits {
			return value, nil
		}
	}
	return nil, r.mismatch(node, path, want)
}

func (r *nodeReader) list(node *yaml.Node, into reflect.Type, path string) (any, error) {
	if into != anyType {
		into = into.Elem()
	}
	items := make([]any, len(node.Content))
	for i, item := range node.Content {
		itemPath := fmt.Sprintf("%s[%d]", path, i)
		var err error
		if items[i], err = r.read(item, into, itemPath); err != nil {
			return nil, err
		}
		if items[i] == nil && into != anyType {
			return nil, r.mismatch(item, itemPath, wanted(into))
		}
	}
	return items, nil
}

func (r *nodeReader) object(node *yaml.Node, into reflect.Type, path string) (any, error) {
	members := map[string]any{}
	var merged []*yaml.Node
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		if key.Kind == yaml.AliasNode {
			key = key.Alias
		}
		switch {
		case key.Kind != yaml.ScalarNode:
			return nil, errors.New(r.at(key, path, "a key is %s; is this a template that was not rendered?", describe(key)))
		case key.ShortTag() == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
			continue
		case key.ShortTag() == "!!merge":
			merged = append(merged, value)
			continue
		}
		memberPath := path + "." + key.Value
		if _, repeated := members[key.Value]; repeated {
			if path == "" || into.Kind() == reflect.Struct {
				return nil, errors.New(r.at(key, memberPath, "given twice; is a --- missing between two documents?"))
			}
			// Helm charts often repeat a label, and kubectl keeps the last value.
			r.warnings = append(r.warnings, r.at(key, memberPath, "given twice; the last value is used"))
		}
		member, known := memberType(into, key.Value)
		if !known {
			r.warnings = append(r.warnings, r.at(key, memberPath, "unknown field"))
		}
		var err error
		if members[key.Value], err = r.read(value, member, memberPath); err != nil {
			return nil, err
		}
	}
	for _, source := range merged { // the object's own members win, then those of the first source
		value, err := r.read(source, into, path)
		inherited, isObject := value.(map[string]any)
		if err != nil || !isObject {
			return nil, cmp.Or(err, r.mismatch(source, path+".<<", wantObject))
		}
		maps.Copy(inherited, members)
		members = inherited
	}
	return members, nil
}

func memberType(into reflect.Type, name string) (member reflect.Type, known bool) {
	switch into.Kind() {
	case reflect.Map:
		return into.Elem(), true
	case reflect.Struct:
		for field := range into.Fields() {
			if tagged, _, _ := strings.Cut(field.Tag.Get("json"), ","); tagged == name && name != "" {
				return field.Type, true
			}
		}
		return anyType, false
	default:
		return anyType, true
	}
}

// What a model's field can hold, in the words of an error.
const (
	wantObject   = "an object"
	wantList     = "a list"
	wantString   = "a string"
	wantInteger  = "a whole number"
	wantBoolean  = "true or false"
	wantTime     = "a time such as 2026-01-31T12:00:00Z"
	wantQuantity = "a quantity such as 2, 500m or 16Gi"
	wantEither   = "a whole number or a string"
	wantAnything = "any value"
)

func wanted(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[time.Time]():
		return wantTime
	case reflect.TypeFor[trainerapi.Quantity]():
		return wantQuantity
	case reflect.TypeFor[trainerapi.IntOrString]():
		return wantEither
	}
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return wantObject
	case reflect.Slice:
		return wantList
	case reflect.String:
		return wantString
	case reflect.Int, reflect.Int64:
		return wantInteger
	case reflect.Bool:
		return wantBoolean
	default:
		return wantAnything
	}
}

func scalar(node *yaml.Node, want string) (value any, fits bool) {
	number, whole := wholeNumber(node)
	switch want {
	case wantString:
		return node.Value, true
	case wantInteger:
		if whole {
			return number, true
		}
		number, err := strconv.ParseInt(node.Value, 10, 64)
		return number, err == nil
	case wantBoolean:
		var flag bool
		err := (&yaml.Node{Kind: yaml.ScalarNode, Value: node.Value}).Decode(&flag)
		return flag, err == nil && node.Value != ""
	case wantTime:
		_, err := time.Parse(time.RFC3339, node.Value)
		return node.Value, err == nil
	case wantQuantity, wantEither:
		if whole {
			return number, true
		}
		// The CRDs take a fraction only as a string.
		return node.Value, want == wantQuantity && quantityPattern.MatchString(node.Value) ||
			want == wantEither && node.ShortTag() == "!!str"
	case wantAnything:
		return freeScalar(node), true
	default:
		return nil, false
	}
}

func wholeNumber(node *yaml.Node) (number int64, whole bool) {
	var float float64
	if tag := node.ShortTag(); tag == "!!int" {
		whole = node.Decode(&number) == nil
	} else if tag == "!!float" && node.Decode(&float) == nil && float == math.Trunc(float) && math.Abs(float) < 1<<53 {
		number, whole = int64(float), true
	}
	return number, whole
}

func freeScalar(node *yaml.Node) any {
	switch tag := node.ShortTag(); {
	case tag == "!!bool":
		return strings.EqualFold(node.Value, "true")
	case tag != "!!int" && tag != "!!float":
		return node.Value
	case json.Valid([]byte(node.Value)):
		return json.RawMessage(node.Value)
	}
	if number, whole := wholeNumber(node); whole { // 0644 or 1_000
		return number
	}
	if float, err := strconv.ParseFloat(node.Value, 64); err == nil {
		return float
	}
	return node.Value
}

func describe(node *yaml.Node) string {
	switch {
	case node.Kind == yaml.MappingNode:
		return wantObject
	case node.Kind == yaml.SequenceNode:
		return wantList
	case node.ShortTag() == "!!null":
		return "nothing"
	case len(node.Value) > 20: // it may be a token, or a whole file that is not YAML
		return "a long string"
	default:
		return strconv.Quote(node.Value)
	}
}
