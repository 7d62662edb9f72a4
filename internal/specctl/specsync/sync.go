// Package specsync writes upstream's changes into a spec of ours, in such a way that no generated Go identifier is
// removed, renamed or retyped. It changes only the lines that it must, and copies none of upstream's prose.
package specsync

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/report"
	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/upstream"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// Result is a spec after a sync.
type Result struct {
	Text []byte
	// Absorbed lists the changes that Text now holds.
	Absorbed []drift.Change
	// Undecided lists those that someone has to write into the spec, or accept.
	Undecided []drift.Change
	// Proposed lists the ids of the new operations, whose names, summaries and safety await a review.
	Proposed []string
	// Review lists the pagination and the secrets that were proposed. Each is marked with x-review in Text.
	Review []Note
	// Unexpressed lists what upstream says and the generated code does not follow.
	Unexpressed []Note
}

// A Note is something to tell a maintainer about one place.
type Note struct{ Location, Message string }

func sortedNotes(notes []Note) []Note {
	slices.SortFunc(notes, func(a, b Note) int {
		return cmp.Or(cmp.Compare(a.Location, b.Location), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(notes)
}

// maxRounds bounds the rounds of comparing and editing. One edit can uncover the next, but never for long.
const maxRounds = 8

// Sync returns an API's spec with the differences from reference written in. An empty text starts a new spec.
func Sync(api string, text []byte, reference *drift.Reference) (*Result, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		text = fmt.Appendf(nil, "openapi: 3.0.3\nx-format-version: 1\ninfo: {title: %s, version: \"1\"}\npaths: {}\n",
			naming.Exported(api))
	}
	result := &Result{Text: text}
	tried := map[[3]string]bool{}
	for range maxRounds {
		e, err := newEditor(result.Text, reference)
		if problems, ok := errors.AsType[spec.Problems](err); ok && len(result.Absorbed) > 0 {
			return nil, unwritable(problems)
		} else if err != nil {
			return nil, err
		}
		e.revive()
		result.Undecided = nil
		for _, change := range inOrder(e.changes) {
			key := [3]string{string(change.Kind), change.Location, change.Message}
			change.API = api
			if !tried[key] && e.absorb(change) {
				tried[key], result.Absorbed = true, append(result.Absorbed, change)
			} else {
				result.Undecided = append(result.Undecided, change)
			}
		}
		e.followRenames()
		result.Review, result.Unexpressed = append(result.Review, e.review...), append(result.Unexpressed, e.unexpressed...)
		edited, err := e.file.Bytes()
		if err != nil {
			return nil, err
		}
		if bytes.Equal(edited, result.Text) {
			drift.Sort(result.Absorbed)
			drift.Sort(result.Undecided)
			result.Review, result.Unexpressed = sortedNotes(result.Review), sortedNotes(result.Unexpressed)
			return result, nil
		}
		result.Text, result.Proposed = edited, append(result.Proposed, e.proposed...)
	}
	return nil, fmt.Errorf("the spec still changes after %d rounds", maxRounds)
}

// unwritable explains changes that our format refuses. The problems quote upstream, so they are escaped.
func unwritable(problems spec.Problems) error {
	text := "these changes would leave the spec invalid; write them in yourself, or accept them in upstream.yaml:"
	for _, problem := range problems {
		text += "\n" + report.Printable(problem.String())
	}
	return errors.New(text)
}

// inOrder puts new operations first, so that their schemas get the best names, and retyped places last, since
// retyping moves the nodes that the other edits locate.
func inOrder(changes []drift.Change) []drift.Change {
	rank := map[drift.Kind]int{drift.OperationAdded: -1, drift.TypeChanged: 1, drift.StyleChanged: 1, drift.BodyRemoved: 1}
	return slices.SortedStableFunc(slices.Values(changes), func(a, b drift.Change) int {
		return cmp.Compare(rank[a.Kind], rank[b.Kind])
	})
}

// editor makes one round of edits.
type editor struct {
	file         *yamltext.File
	spec         *spec.API
	ours, theirs *wire.API
	changes      []drift.Change
	counterparts map[*wire.Schema][]*wire.Schema
	// rebased is true while the base paths differ. A route that seems to come or go may then only be spelled otherwise.
	rebased bool

	// components maps upstream's schemas to the names of ours.
	components map[*wire.Schema]string
	// sent holds upstream's schemas that a request can carry.
	sent map[*wire.Schema]bool
	// taken holds the package's Go names, and the operation ids.
	taken map[string]bool
	// relatives holds our operations, by upstream's tag for them.
	relatives map[string][]*wire.Operation
	// retired holds the released shape of each operation that this round has given a successor.
	retired  map[*wire.Operation]*yaml.Node
	proposed []string
	// scheme caches [editor.mainScheme].
	scheme *string
	// review and unexpressed are this round's part of the lists in [Result].
	review, unexpressed []Note
}

// cannotExpress notes a fact at a place of upstream's that the spec does not hold.
func (e *editor) cannotExpress(place *wire.Place, format string, args ...any) {
	e.unexpressed = append(e.unexpressed, Note{place.String(), fmt.Sprintf(format, args...)})
}

// propose marks a node for review.
func (e *editor) propose(node *yaml.Node, location, what string) {
	setHead(node, "x-review", what)
	e.review = append(e.review, Note{location, what})
}

func newEditor(text []byte, reference *drift.Reference) (*editor, error) {
	parsed, err := spec.Parse(spec.FileName, text)
	if err != nil {
		return nil, err
	}
	file, err := yamltext.Parse(text)
	if err != nil {
		return nil, err
	}
	ours, err := drift.ReadSpec(text)
	if err != nil {
		return nil, err
	}
	compared, err := reference.Check(ours)
	if err != nil {
		return nil, err
	}
	e := &editor{
		file: file, spec: parsed, ours: ours, theirs: reference.API,
		changes: compared.Changes, counterparts: compared.Counterparts,
		components: map[*wire.Schema]string{}, sent: sentSchemas(reference.API), taken: takenNames(parsed),
		relatives: map[string][]*wire.Operation{}, retired: map[*wire.Operation]*yaml.Node{},
	}
	e.rebased = slices.ContainsFunc(e.changes, func(change drift.Change) bool {
		return change.Kind == drift.BasePathChanged && change.Breaking
	})
	routes := e.theirs.Routes()
	for _, op := range ours.Operations {
		for _, other := range routes[op.Route()] {
			e.relatives[other.Tag] = append(e.relatives[other.Tag], op)
		}
	}
	e.mapComponents()
	return e, nil
}

// mapComponents finds the schemas of ours that new places can refer to: by preference those that claim the name.
func (e *editor) mapComponents() {
	for _, byName := range []bool{true, false} {
		for _, schema := range e.ours.Named() {
			names := wire.Strings(schema.Extensions, "x-upstream-name")
			exists := func(name string) bool { return e.theirs.Schemas[name] != nil }
			renamed := len(names) > 0 && !slices.ContainsFunc(names, exists)
			for _, other := range e.counterparts[schema] {
				claimed := e.isAmong(other, names)
				if other.Name != "" && e.components[other] == "" && !schema.Deprecated && (claimed || renamed && !byName) {
					e.components[other] = schema.Name
				}
			}
		}
	}
}

// isAmong reports whether one of upstream's names is that of schema.
func (e *editor) isAmong(schema *wire.Schema, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return e.theirs.Schemas[name] == schema })
}

// followRenames updates x-upstream-name where upstream has given a schema another name.
func (e *editor) followRenames() {
	for _, schema := range e.ours.Named() {
		names, counterparts := wire.Strings(schema.Extensions, "x-upstream-name"), e.counterparts[schema]
		current := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
			return !slices.Contains(counterparts, e.theirs.Schemas[name])
		})
		kept := len(current)
		for _, other := range counterparts {
			if other.Name != "" && !e.isAmong(other, current) {
				current = append(current, other.Name)
			}
		}
		if kept == len(names) || kept == len(current) {
			continue
		}
		if node := e.locate(schema.Place); len(current) == 1 {
			yamltext.Set(node, "x-upstream-name", current[0])
		} else {
			yamltext.Set(node, "x-upstream-name", current)
		}
	}
}

// sentSchemas returns those that a request can carry: all of them, if that is not known.
func sentSchemas(api *wire.API) map[*wire.Schema]bool {
	var queue []*wire.Schema
	for _, op := range api.Operations {
		if op.Request != nil && op.Request.Schema != nil {
			queue = append(queue, op.Request.Schema)
		}
	}
	if len(queue) == 0 && api.Unknown&(upstream.Routes|upstream.Bodies) != 0 {
		queue = slices.Collect(maps.Values(api.Schemas))
	}
	for _, op := range api.Operations {
		for _, parameter := range op.Parameters {
			queue = append(queue, parameter.Schema)
		}
	}
	sent := map[*wire.Schema]bool{}
	for i := 0; i < len(queue); i++ {
		if !sent[queue[i]] {
			sent[queue[i]], queue = true, append(queue, queue[i].Children()...)
		}
	}
	return sent
}

func (e *editor) schemas() *yaml.Node {
	return yamltext.Ensure(yamltext.Ensure(e.file.Root, "components", yamltext.Block()), "schemas", yamltext.Block())
}
