package drift

import (
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/drift/wire"
)

// pattern is a location in which * stands for any text, cut at the stars. Placeholder names do not count.
type pattern []string

type patterns []pattern

func compilePatterns(texts []string) patterns {
	compiled := make(patterns, len(texts))
	for i, text := range texts {
		compiled[i] = strings.Split(wire.Blank(text), "*")
	}
	return compiled
}

func (ps patterns) match(location string) bool {
	blanked := wire.Blank(location)
	return slices.ContainsFunc(ps, func(p pattern) bool { return p.match(blanked) })
}

// match takes a location whose placeholders are blank.
func (p pattern) match(blanked string) bool {
	rest, ok := strings.CutPrefix(blanked, p[0])
	if !ok || len(p) == 1 {
		return ok && rest == ""
	}
	for _, part := range p[1 : len(p)-1] {
		if _, rest, ok = strings.Cut(rest, part); !ok {
			return false
		}
	}
	return strings.HasSuffix(rest, p[len(p)-1])
}
