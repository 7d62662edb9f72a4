package upstream

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A pythonClient is the files of a client written by swagger-codegen. They are matched as text, and never run.
type pythonClient struct {
	files        *bundle
	apis, models []string
	doc          *Document
	schemas      int
	spellings    map[string]string // routes, by their shape without placeholder names
}

// findPythonClient returns the client in the folder with both api/*_api.py and models/*.py, or nil.
func findPythonClient(files *bundle) (*pythonClient, error) {
	clients := map[string]*pythonClient{}
	for _, name := range files.names {
		if path.Ext(name) != ".py" || path.Base(name) == "__init__.py" {
			continue
		}
		root, folder := path.Split(path.Dir(name))
		if clients[root] == nil {
			clients[root] = &pythonClient{files: files, spellings: map[string]string{}}
		}
		if client := clients[root]; folder == "models" {
			client.models = append(client.models, name)
		} else if folder == "api" && strings.HasSuffix(name, "_api.py") {
			client.apis = append(client.apis, name)
		}
	}
	maps.DeleteFunc(clients, func(_ string, c *pythonClient) bool { return len(c.apis) == 0 || len(c.models) == 0 })
	switch roots := slices.Sorted(maps.Keys(clients)); len(roots) {
	case 0:
		return nil, nil
	case 1:
		return clients[roots[0]], nil
	default:
		return nil, fmt.Errorf("it holds %d Python clients, among them %q and %q: name the folder of one",
			len(roots), roots[0], roots[1])
	}
}

// digest is the SHA-256 of what "sha256sum api/*_api.py models/*.py" prints, less __init__.py.
// Unlike the hash of an archive, it does not change when a host packs the same revision again.
func (c *pythonClient) digest() (string, error) {
	listing := sha256.New()
	for _, name := range slices.Concat(c.apis, c.models) {
		data, err := c.files.read(name)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(listing, "%x  %s/%s\n", sha256.Sum256(data), path.Base(path.Dir(name)), path.Base(name))
	}
	return hex.EncodeToString(listing.Sum(nil)), nil
}

func (c *pythonClient) read() (*Document, error) {
	c.doc = newDocument(PythonClient, MediaTypes|Statuses|Security|Formats|Defaults|Limits|Required|Enums)
	// All classes are declared before any is read, as they refer to each other.
	var pending []func() error
	for _, name := range c.models {
		source, err := c.source(name)
		if err != nil {
			return nil, err
		}
		class := pythonClass.FindStringSubmatch(source[lineAt(source, "class "):])
		if class == nil || c.doc.Components.Schemas[class[1]] != nil {
			return nil, fmt.Errorf("%s: expected a model class of its own", printable(name))
		}
		schema := c.doc.addSchema(class[1], typed(openapi3.TypeObject)).Value
		pending = append(pending, func() error { return inFile(name, c.readModel(source, class[2], schema)) })
	}
	for _, readModel := range pending {
		if err := readModel(); err != nil {
			return nil, err
		}
	}
	for _, name := range c.apis {
		source, err := c.source(name)
		if err != nil {
			return nil, err
		}
		if err := c.readService(source); err != nil {
			return nil, inFile(name, err)
		}
	}
	return c.doc, nil
}

func inFile(name string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", printable(name), err)
	}
	return nil
}

// source returns a file's text with a line break before its first line, so that every line starts alike.
func (c *pythonClient) source(name string) (string, error) {
	data, err := c.files.read(name)
	if err != nil {
		return "", err
	}
	data, err = decodeText(data)
	if err == nil && len(bytes.TrimSpace(data)) == 0 {
		err = errEmpty
	}
	return "\n" + string(data), inFile(name, err)
}

// lineAt returns where the first line with the prefix starts, or the end of source.
func lineAt(source, prefix string) int {
	if i := strings.Index(source, "\n"+prefix); i >= 0 {
		return i + 1
	}
	return len(source)
}

var (
	pythonClass    = regexp.MustCompile(`^class (\w+)(?:\((\w*)\))?:`)
	pythonPair     = regexp.MustCompile(`^['"]([^'"]+)['"]: *['"]([^'"]+)['"],? *(#.*)?$`)
	pythonConstant = regexp.MustCompile(`^    \w+ = (?:"(.*?)"|'(.*?)') *(#.*)?$`)
)

func (c *pythonClient) readModel(source, base string, schema *openapi3.Schema) error {
	types, err := pythonDict(source, "swagger_types")
	if err != nil {
		return err
	}
	keys, err := pythonDict(source, "attribute_map")
	if err != nil {
		return err
	}
	if !slices.Equal(slices.Sorted(maps.Keys(types)), slices.Sorted(maps.Keys(keys))) {
		return errors.New("swagger_types and attribute_map list different attributes")
	}
	for _, attribute := range slices.Sorted(maps.Keys(types)) {
		if schema.Properties == nil {
			schema.Properties = openapi3.Schemas{}
		}
		if schema.Properties[keys[attribute]], err = c.typeOf(types[attribute], 0); err != nil {
			return err
		}
	}
	switch parent := c.doc.Components.Schemas[base]; {
	case base == "dict": // The generator drops the named members of an object that takes any key.
		opaque(schema).AdditionalProperties.Has = new(true)
	case parent != nil:
		return fmt.Errorf("a model that extends another, as this does %s, is not supported", base)
	case len(types) == 0:
		for line := range strings.SplitSeq(source[lineAt(source, "class "):], "\n") {
			if constant := pythonConstant.FindStringSubmatch(line); constant != nil {
				schema.Type, schema.Enum = &openapi3.Types{openapi3.TypeString}, append(schema.Enum, constant[1]+constant[2])
			}
		}
	}
	return nil
}

// pythonDict reads a class's dict of strings. A line that it cannot read is an error, so no field is lost unseen.
func pythonDict(source, name string) (map[string]string, error) {
	opening := "    " + name + " = {"
	rest, found := strings.CutPrefix(source[lineAt(source, opening):], opening)
	if !found {
		return nil, fmt.Errorf("expected the dict %s: the file is cut short, or not from swagger-codegen", name)
	}
	dict := map[string]string{}
	for line := range strings.SplitSeq(rest, "\n") {
		line = strings.TrimSpace(line)
		switch pair := pythonPair.FindStringSubmatch(line); {
		case pair != nil:
			dict[pair[1]] = pair[2]
		case strings.HasPrefix(line, "}"):
			return dict, nil
		case line != "" && line[0] != '#':
			return nil, fmt.Errorf("cannot read the line %.80q of %s", line, name)
		}
	}
	return nil, fmt.Errorf("%s is not closed: the file is cut short", name)
}

var pythonScalars = map[string]struct{ kind, format string }{
	"str": {kind: openapi3.TypeString}, "int": {kind: openapi3.TypeInteger}, "float": {kind: openapi3.TypeNumber},
	"bool": {kind: openapi3.TypeBoolean}, "object": {kind: openapi3.TypeObject},
	"datetime": {openapi3.TypeString, "date-time"}, "date": {openapi3.TypeString, "date"},
	"file": {openapi3.TypeString, "binary"},
}

func (c *pythonClient) typeOf(name string, depth int) (*openapi3.SchemaRef, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	c.schemas++
	if c.schemas > maxSchemas {
		return nil, errTooManySchemas
	}
	if scalar, ok := pythonScalars[name]; ok {
		return typed(scalar.kind).WithFormat(scalar.format).NewRef(), nil
	}
	if model := c.doc.Components.Schemas[name]; model != nil {
		return openapi3.NewSchemaRef(schemaPrefix+name, model.Value), nil
	}
	if inner, ok := between(name, "list[", "]"); ok {
		items, err := c.typeOf(inner, depth+1)
		return arrayOf(items), err
	}
	if inner, ok := between(name, "dict(str,", ")"); ok {
		values, err := c.typeOf(inner, depth+1)
		object := typed(openapi3.TypeObject)
		object.AdditionalProperties.Schema = values
		return object.NewRef(), err
	}
	return nil, fmt.Errorf("the type %.80q is neither built in nor a class in models", name)
}

func between(text, prefix, suffix string) (string, bool) {
	text, starts := strings.CutPrefix(text, prefix)
	text, ends := strings.CutSuffix(text, suffix)
	return strings.TrimSpace(text), starts && ends
}
