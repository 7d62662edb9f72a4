package upstream

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/yamltext"
)

var errCannotRepin = fmt.Errorf(
	"cannot move the pins in %s: write each document's url, revision and hash out on one line each", ManifestFile)

// Repin returns the text of a manifest with its pins moved to what was fetched, and its layout and comments kept.
// Documents of one repository move together, and only if one of them changed.
func Repin(manifest []byte, fetched []Fetched) ([]byte, error) {
	want, err := ParseManifest(manifest)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(fetched, Fetched.Changed) {
		return manifest, nil
	}
	text, err := decodeText(manifest)
	if err != nil {
		return nil, err
	}
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return nil, err
	}
	entries := yamltext.Lookup(root.Content[0], "documents")
	if entries == nil || len(entries.Content) != len(want.Documents) {
		return nil, errCannotRepin
	}
	lines := strings.Split(string(text), "\n")
	edits := map[*yaml.Node]string{}
	for _, f := range fetched {
		i := slices.IndexFunc(want.Documents, func(s Source) bool { return s.File == f.Pin.File })
		if i < 0 || !moves(f, fetched) {
			continue
		}
		want.Documents[i] = f.Got
		for key, value := range map[string]string{
			"url": f.Got.URL, "revision": f.Got.Revision, "sha256": f.Got.SHA256, "sum": f.Got.Sum,
		} {
			if n := yamltext.Lookup(entries.Content[i], key); n != nil && n.Value != value {
				edits[n] = value
			}
		}
	}
	applyEdits(lines, edits)

	repinned := []byte(strings.Join(lines, "\n"))
	if got, err := ParseManifest(repinned); err != nil || !reflect.DeepEqual(got, want) {
		return nil, errCannotRepin
	}
	return repinned, nil
}

func moves(f Fetched, all []Fetched) bool {
	return f.Changed() || f.Pin.Repository != "" && slices.ContainsFunc(all, func(other Fetched) bool {
		return other.Changed() && other.Pin.Repository == f.Pin.Repository
	})
}

// applyEdits works from right to left, so that the columns of the edits still to come hold.
func applyEdits(lines []string, edits map[*yaml.Node]string) {
	for _, n := range slices.SortedFunc(maps.Keys(edits), func(a, b *yaml.Node) int { return b.Column - a.Column }) {
		if n.Line > len(lines) {
			continue
		}
		line := []rune(lines[n.Line-1])
		start := min(n.Column-1, len(line))
		rest := strings.Replace(string(line[start:]), n.Value, edits[n], 1)
		if n.LineComment != "" { // It described the old value, such as its tag.
			rest = strings.TrimRight(strings.TrimSuffix(rest, n.LineComment), " ")
		}
		lines[n.Line-1] = string(line[:start]) + rest
	}
}
