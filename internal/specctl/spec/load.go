package spec

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"

	"go.yaml.in/yaml/v3"
)

// FileName is the name of the spec in each API's folder.
const FileName = "openapi.yaml"

const (
	formatVersion = "1"
	// maxNodes bounds a document once its aliases are expanded. Our largest spec has about 100,000.
	maxNodes = 5_000_000
)

var apiName = regexp.MustCompile(`^[a-z][a-z0-9]*$`)

// IsAPIName reports whether name can be an API's folder, which becomes part of a package's name.
func IsAPIName(name string) bool { return apiName.MatchString(name) }

// Names lists the APIs in a specs folder, such as specs.Files.
func Names(specs fs.FS) ([]string, error) {
	files, err := fs.Glob(specs, "*/"+FileName)
	for i, file := range files {
		files[i] = path.Dir(file)
	}
	return files, err
}

// Load reads one API from a specs folder, such as specs.Files.
func Load(specs fs.FS, api string) (*API, error) {
	data, err := fs.ReadFile(specs, path.Join(api, FileName))
	if err != nil {
		return nil, fmt.Errorf("reading the spec of %s: %w", api, err)
	}
	return Parse(path.Join("specs", api, FileName), data)
}

// Parse reads a spec, which its messages call file. The error, if any, is of type [Problems].
func Parse(file string, data []byte) (*API, error) {
	var problems Problems
	root, err := parseYAML(data)
	if err != nil {
		problems.Addf(Position{File: file}, "%v", err)
		return nil, problems
	}
	r := newReader(node{value: root, at: Position{File: file, Line: root.Line}, problems: &problems})
	r.read()
	r.loadOpenAPI(data)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	for _, op := range r.api.Operations {
		op.Source = r.api.Doc.Paths.Value(op.Key).GetOperation(op.Method)
	}
	return r.api, nil
}

func parseYAML(data []byte) (*yaml.Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return nil, err
	}
	if len(document.Content) == 0 {
		return nil, errors.New("the file is empty")
	}
	root := document.Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, errors.New("the file is not an OpenAPI document: it holds no YAML mapping")
	}
	if expandedSize(root, map[*yaml.Node]int{}) > maxNodes {
		return nil, fmt.Errorf("the file holds more than %d values once its aliases are expanded", maxNodes)
	}
	return root, nil
}

func expandedSize(n *yaml.Node, anchors map[*yaml.Node]int) int {
	if n.Kind == yaml.AliasNode {
		if size, complete := anchors[n.Alias]; complete {
			return size
		}
		return maxNodes + 1 // an alias inside its own anchor
	}
	size := 1
	for _, child := range n.Content {
		size = min(size+expandedSize(child, anchors), maxNodes+1)
	}
	if n.Anchor != "" {
		anchors[n] = size
	}
	return size
}

// reader builds an API from a document, and goes on after a problem so that all are reported at once.
type reader struct {
	root       node
	api        *API
	components map[string]node // by reference
}

func newReader(root node) *reader {
	r := &reader{root: root, components: map[string]node{}}
	for _, section := range root.get("components").entries() {
		for _, component := range section.entries() {
			r.components["#/components/"+section.key+"/"+component.key] = component
		}
	}
	r.api = &API{
		File:        root.at.File,
		Title:       root.get("info").get("title").text(),
		Description: root.get("info").get("description").text(),
		MemberNames: choice(root.get("x-member-names"), "any-case", "protobuf"),
		operations:  map[string]*Operation{},
		schemas:     map[string]*Schema{},
	}
	return r
}

func (r *reader) read() {
	if version := r.root.get("x-format-version"); version.text() != formatVersion {
		version.failf("x-format-version must be %s", formatVersion)
	}
	r.checkKeys(r.root, "document")
	r.readSchemas()
	r.readOperations()
	r.groupServices()
	r.readServer()
	checkNames(r.api, r.root.problems)
}

// target returns the component that a $ref names. It is absent if there is none.
func (r *reader) target(ref node) node {
	return r.components[ref.text()].or(node{at: ref.at, problems: ref.problems})
}

// resolve returns n, or the parameter, request body or response that it refers to.
func (r *reader) resolve(n node) node {
	for range len(r.components) {
		ref := n.get("$ref")
		if !ref.exists() {
			break
		}
		n = r.target(ref)
	}
	return n
}
