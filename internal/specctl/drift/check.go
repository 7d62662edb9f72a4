package drift

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// Reference is what one of our specs is held to: upstream's facts, less the accepted differences.
type Reference struct {
	API *wire.API

	wanted   []string
	accepted []acceptance
}

// NewReference combines the documents that were read, in order of authority, with what their manifest accepts.
func NewReference(manifest *upstream.Manifest, docs []*upstream.Document) (*Reference, error) {
	if len(docs) == 0 {
		return nil, fmt.Errorf("none of the documents in %s could be read", upstream.ManifestFile)
	}
	accepted, err := acceptances(manifest.Accepted, docs)
	if err != nil {
		return nil, err
	}
	merged, err := wire.Merge(docs)
	if err != nil {
		return nil, err
	}
	return &Reference{API: merged, wanted: manifest.Schemas, accepted: accepted}, nil
}

// LoadReference reads an API's manifest from specs, and the documents that it names from dir.
func LoadReference(ctx context.Context, specs fs.FS, api, dir string) (*Reference, error) {
	manifest, err := upstream.ReadManifest(specs, api)
	if err != nil {
		return nil, err
	}
	docs, err := manifest.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	return NewReference(manifest, docs)
}

// Check compares a spec of ours with the reference.
func (r *Reference) Check(ours *wire.API) (Result, error) {
	result, err := compare(ours, r.API, r.wanted)
	if err != nil {
		return Result{}, err
	}
	result.Changes, result.Stale = dropAccepted(result.Changes, r.accepted)
	return result, nil
}

// ReadSpec returns the wire facts in the text of a spec of ours.
func ReadSpec(text []byte) (*wire.API, error) {
	doc, err := upstream.LoadFS(fstest.MapFS{spec.FileName: {Data: text}}, spec.FileName)
	if err != nil {
		return nil, err
	}
	// Our format can state every fact, so what a spec lacks is missing from it, even if that is every route.
	doc.Unknown = 0
	return wire.Merge([]*upstream.Document{doc})
}

// Touching returns the changes that touch one of the operations, each listing only those.
func Touching(changes []Change, operations []string) []Change {
	var touching []Change
	for _, change := range changes {
		change.Operations = slices.DeleteFunc(slices.Clone(change.Operations), func(id string) bool {
			return !slices.Contains(operations, id)
		})
		if len(change.Operations) > 0 {
			touching = append(touching, change)
		}
	}
	return touching
}
