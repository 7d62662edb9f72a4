// Package pathtext reads the text of routes, such as /jobs/{id}?watch=true#label, and matches patterns against it.
package pathtext

import (
	"regexp"
	"slices"
	"strings"
)

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

// Blank removes the names from the placeholders in text.
func Blank(text string) string { return placeholder.ReplaceAllString(text, "{}") }

// Placeholders returns the names of the placeholders in path, in order.
func Placeholders(path string) []string {
	names := placeholder.FindAllString(path, -1)
	for i, name := range names {
		names[i] = name[1 : len(name)-1]
	}
	return names
}

// Split cuts a key of a spec's paths into the path, its fixed query and its label.
func Split(key string) (path, query, label string) {
	path, label, _ = strings.Cut(key, "#")
	path, query, _ = strings.Cut(path, "?")
	return path, query, label
}

// Pattern is a text in which * stands for any text, cut at the stars. Placeholder names do not count.
type Pattern []string

// Patterns matches what any of its patterns does.
type Patterns []Pattern

// Compile returns a pattern for each text.
func Compile(texts []string) Patterns {
	compiled := make(Patterns, len(texts))
	for i, text := range texts {
		compiled[i] = strings.Split(Blank(text), "*")
	}
	return compiled
}

// Match reports whether one of the patterns matches text.
func (ps Patterns) Match(text string) bool {
	blanked := Blank(text)
	return slices.ContainsFunc(ps, func(p Pattern) bool { return p.MatchBlank(blanked) })
}

// MatchBlank reports whether p matches a text that has been through [Blank].
func (p Pattern) MatchBlank(blanked string) bool {
	rest, ok := strings.CutPrefix(blanked, p[0])
	if !ok || len(p) == 1 {
		return ok && rest == ""
	}
	for _, part := range p[1 : len(p)-1] {
		_, rest, ok = strings.Cut(rest, part)
		if !ok {
			return false
		}
	}
	return strings.HasSuffix(rest, p[len(p)-1])
}
