// Package report writes findings for people, pull requests, GitHub's annotations and programs.
//
// Names and values in a finding come from upstream, so every format escapes them: they stay text wherever they land.
package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/computekit/computekit/internal/specctl/drift"
)

// Format is a way to write findings. It is a [flag.Value].
type Format string

// The formats.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	GitHub   Format = "github"
	JSON     Format = "json"
	// Accepted is entries for the accepted differences in upstream.yaml, with their reasons left to be written.
	Accepted Format = "accepted"
)

var writers = map[Format]func(*bytes.Buffer, []drift.Change){
	Text: writeText, Markdown: writeMarkdown, GitHub: writeGitHub, JSON: writeJSON, Accepted: writeAccepted,
}

// String returns the format's name.
func (f Format) String() string { return string(f) }

// Set chooses a format by its name.
func (f *Format) Set(name string) error {
	if writers[Format(name)] == nil {
		return fmt.Errorf("choose %s, %s, %s, %s or %s", Text, Markdown, GitHub, JSON, Accepted)
	}
	*f = Format(name)
	return nil
}

// Write writes changes, which must be in the order that [drift.Sort] gives.
func (f Format) Write(out io.Writer, changes []drift.Change) error {
	var buffer bytes.Buffer
	writers[f](&buffer, changes)
	_, err := buffer.WriteTo(out)
	return err
}

// Summary counts the changes, as in "3 changes, 1 breaking."
func Summary(changes []drift.Change) string {
	breaking := len(slices.DeleteFunc(slices.Clone(changes), func(change drift.Change) bool { return !change.Breaking }))
	switch len(changes) {
	case 0:
		return "No drift."
	case 1:
		return fmt.Sprintf("1 change, %d breaking.", breaking)
	}
	return fmt.Sprintf("%d changes, %d breaking.", len(changes), breaking)
}

// Printable spells out line breaks, terminal escapes and invisible characters, and cuts text that is far too long.
func Printable(text string) string {
	const limit = 1000
	var out strings.Builder
	for i, r := range text {
		switch {
		case i >= limit:
			return out.String() + "..."
		case unicode.IsPrint(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	// A GitHub runner obeys this older form of command anywhere in a line of a log.
	return strings.ReplaceAll(out.String(), "##[", "## [")
}

// operations names the first few. JSON has them all.
func operations(change drift.Change, escape func(string) string) string {
	const shown = 8
	var names []string
	for _, name := range change.Operations[:min(shown, len(change.Operations))] {
		names = append(names, escape(name))
	}
	if more := len(change.Operations) - shown; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), more)
	}
	return strings.Join(names, ", ")
}

func severity(change drift.Change) string {
	if change.Breaking {
		return "breaking"
	}
	return "change"
}

func writeText(out *bytes.Buffer, changes []drift.Change) {
	for i, change := range changes {
		if change.API != "" && (i == 0 || change.API != changes[i-1].API) {
			fmt.Fprintf(out, "%s:\n", change.API)
		}
		fmt.Fprintf(out, "%-8s  %s: %s [%s]\n", severity(change), Printable(change.Location),
			Printable(change.Message), change.Kind)
		if names := change.Operations; len(names) > 1 || len(names) == 1 && !strings.HasPrefix(change.Location, names[0]) {
			fmt.Fprintf(out, "          in %s\n", operations(change, Printable))
		}
	}
	fmt.Fprintln(out, Summary(changes))
}

func writeJSON(out *bytes.Buffer, changes []drift.Change) {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	// Strings and booleans always encode.
	_ = encoder.Encode(map[string]any{"changes": append([]drift.Change{}, changes...)})
}
