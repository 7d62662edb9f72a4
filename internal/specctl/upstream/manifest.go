package upstream

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// ManifestFile is the name of the manifest in an API's folder of specs.
const ManifestFile = "upstream.yaml"

const manifestVersion = "1"

// Manifest is an upstream.yaml: the documents that a spec follows, and where it differs from them on purpose.
type Manifest struct {
	Version string `yaml:"version"`
	// Documents are in order of authority.
	Documents []Source `yaml:"documents"`
	// Schemas holds globs for upstream schemas that the spec covers though no route reaches them.
	Schemas  []string   `yaml:"schemas"`
	Accepted []Accepted `yaml:"accepted"`
}

// Accepted is a group of differences from upstream that are not drift. Kinds and locations are those of findings.
type Accepted struct {
	Kind      string   `yaml:"kind"`
	Kinds     []string `yaml:"kinds"`
	Location  string   `yaml:"location"`
	Locations []string `yaml:"locations"`
	// Except holds locations that are taken out again.
	Except []string `yaml:"except"`
	// Document and Without each name a file. The entry applies only if the first was read and the second was not.
	Document string `yaml:"document"`
	Without  string `yaml:"without"`
	Reason   string `yaml:"reason"`
}

// Places returns Location and Locations together.
func (a Accepted) Places() []string { return joined(a.Location, a.Locations) }

// AllKinds returns Kind and Kinds together. None means every kind.
func (a Accepted) AllKinds() []string { return joined(a.Kind, a.Kinds) }

func joined(one string, more []string) []string {
	if one == "" {
		return more
	}
	return append([]string{one}, more...)
}

// ReadManifest reads <api>/upstream.yaml from a folder of specs.
func ReadManifest(specs fs.FS, api string) (*Manifest, error) {
	name := path.Join(api, ManifestFile)
	data, err := readRegular(specs, name)
	if err != nil {
		return nil, err
	}
	manifest, err := ParseManifest(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return manifest, nil
}

var unknownField = regexp.MustCompile(`field (.+) not found in type \S+`)

// ParseManifest parses an upstream.yaml. An unknown key is an error, so that a typo cannot pass unseen.
func ParseManifest(data []byte) (*Manifest, error) {
	// This pass applies the limits, and finds the version before a newer format's keys are called unknown.
	trees, err := new(treeParser).parse(data)
	if err != nil {
		return nil, err
	}
	if len(trees) > 1 {
		return nil, fmt.Errorf("the file holds %d documents, not one", len(trees))
	}
	object, _ := trees[0].(map[string]any)
	if object["version"] == nil {
		return nil, fmt.Errorf(`the key "version: %s" is missing`, manifestVersion)
	}
	if version := fmt.Sprint(object["version"]); version != manifestVersion {
		return nil, fmt.Errorf("version %.20q is not known to this specctl, which reads version %s", version, manifestVersion)
	}
	for _, key := range []string{"documents", "schemas", "accepted"} {
		// The decoder would drop such an entry unseen.
		if list, _ := object[key].([]any); slices.Contains(list, nil) {
			return nil, fmt.Errorf("%s: an entry is empty", key)
		}
	}
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	var manifest Manifest
	if err := decoder.Decode(&manifest); err != nil && !errors.Is(err, io.EOF) {
		if mismatch, ok := errors.AsType[*yaml.TypeError](err); ok {
			return nil, errors.New(unknownField.ReplaceAllString(strings.Join(mismatch.Errors, "\n"), `unknown key "$1"`))
		}
		return nil, err
	}
	if err := manifest.validate(); err != nil {
		return nil, err
	}
	return &manifest, nil
}

func (m *Manifest) source(file string) (Source, bool) {
	i := slices.IndexFunc(m.Documents, func(s Source) bool { return s.File == file })
	if i < 0 {
		return Source{}, false
	}
	return m.Documents[i], true
}

func (m *Manifest) validate() error {
	var problems []error
	if !slices.ContainsFunc(m.Documents, func(s Source) bool { return !s.Derived && s.Use != UsePart }) {
		problems = append(problems, errors.New("documents: list at least one that upstream publishes"))
	}
	seen := map[string]bool{}
	for i, source := range m.Documents {
		faults := source.faults()
		if seen[strings.ToLower(source.File)] {
			faults = append(faults, "the file is listed twice")
		}
		seen[strings.ToLower(source.File)] = true
		if published, ok := m.source(source.StandsInFor); source.StandsInFor != "" && (!ok || published.Derived) {
			faults = append(faults, "stands-in-for must name the file of a published document")
		}
		for _, fault := range faults {
			problems = append(problems, fmt.Errorf("document %d (%s): %s", i+1, printable(source.File), fault))
		}
	}
	for i, accepted := range m.Accepted {
		for _, fault := range m.acceptedFaults(accepted) {
			problems = append(problems, fmt.Errorf("accepted difference %d: %s", i+1, fault))
		}
	}
	return errors.Join(problems...)
}

func (m *Manifest) acceptedFaults(a Accepted) []string {
	var faults []string
	if strings.TrimSpace(a.Reason) == "" {
		faults = append(faults, "give a reason")
	}
	if len(a.Places()) == 0 || slices.Contains(a.Places(), "") {
		faults = append(faults, "give a location, or a list of locations")
	}
	for _, file := range []string{a.Document, a.Without} {
		if _, ok := m.source(file); file != "" && !ok {
			faults = append(faults, fmt.Sprintf("%q is not the file of a document", file))
		}
	}
	return faults
}
