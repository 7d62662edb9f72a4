package drift

import (
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/specctl/pathtext"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// acceptance is one entry of the accepted differences in upstream.yaml.
type acceptance struct {
	upstream.Accepted
	places, except pathtext.Patterns
}

// acceptances returns the entries that apply, given the documents that were read.
func acceptances(entries []upstream.Accepted, docs []*upstream.Document) ([]acceptance, error) {
	wasRead := func(file string) bool {
		return slices.ContainsFunc(docs, func(doc *upstream.Document) bool { return doc.Source.File == file })
	}
	var applying []acceptance
	for i, entry := range entries {
		for _, kind := range entry.AllKinds() {
			if !slices.Contains(acceptableKinds, Kind(kind)) {
				return nil, fmt.Errorf("%s: accepted difference %d: unknown kind %q; the kinds are %v",
					upstream.ManifestFile, i+1, kind, acceptableKinds)
			}
		}
		if (entry.Document == "" || wasRead(entry.Document)) && (entry.Without == "" || !wasRead(entry.Without)) {
			applying = append(applying, acceptance{entry, pathtext.Compile(entry.Places()), pathtext.Compile(entry.Except)})
		}
	}
	return applying, nil
}

// dropAccepted removes the accepted changes. It also returns a finding for each location that accepted nothing.
func dropAccepted(changes []Change, entries []acceptance) (kept, stale []Change) {
	matched := map[*pathtext.Pattern]bool{}
	for _, change := range changes {
		accepted, location := false, pathtext.Blank(change.Location)
		for _, entry := range entries {
			if kinds := entry.AllKinds(); len(kinds) > 0 && !slices.Contains(kinds, string(change.Kind)) {
				continue
			}
			for i, place := range entry.places {
				if place.MatchBlank(location) && !entry.except.Match(location) {
					accepted, matched[&entry.places[i]] = true, true
				}
			}
		}
		if !accepted {
			kept = append(kept, change)
		}
	}
	for _, entry := range entries {
		for i, location := range entry.Places() {
			if !matched[&entry.places[i]] {
				stale = append(stale, Change{
					Kind: StaleAcceptance, Location: location, Operations: []string{},
					Message: fmt.Sprintf("no difference is left to accept; remove this from %s (its reason: %s)",
						upstream.ManifestFile, strings.Join(strings.Fields(entry.Reason), " ")),
				})
			}
		}
	}
	return kept, stale
}
