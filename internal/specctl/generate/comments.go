package generate

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const commentWidth = 112

// nounLeads start a description that follows "Name is".
var nounLeads = strings.Fields("A An The One How What When Where Whether Which Who Why True False")

// describe makes a description follow the name that it is about, as Go's doc comments do.
func describe(name, description string) string {
	description = strings.TrimSpace(description)
	if description == "" {
		return ""
	}
	if last, _ := utf8.DecodeLastRuneInString(description); !strings.Contains(description, "\n") &&
		!strings.ContainsRune(".!?:", last) {
		description += "."
	}
	first := strings.TrimRight(strings.Fields(description)[0], ",.")
	initial, size := utf8.DecodeRuneInString(description)
	lowered := string(unicode.ToLower(initial)) + description[size:]
	switch {
	case slices.Contains(nounLeads, first):
		return name + " is " + lowered
	case verb.MatchString(first):
		return name + " " + lowered
	case first == name:
		return description
	}
	return name + ": " + description
}

var verb = regexp.MustCompile(`^([A-Z][a-z-]*[^s]s|Is|Are|Can|May|Must)$`)

func firstParagraph(text string) string {
	paragraph, _, _ := strings.Cut(strings.TrimSpace(text), "\n\n")
	return paragraph
}

// sentences joins those that are not empty into a paragraph.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// comment writes texts as the paragraphs of a Go comment. Whatever they hold stays inside it and is only prose:
// every line starts with "// ", which no directive does but +build.
func comment(texts ...string) string {
	var paragraphs []string
	for _, text := range texts {
		for paragraph := range strings.SplitSeq(strings.Map(printable, strings.ReplaceAll(text, "\r\n", "\n")), "\n\n") {
			lines := layOut(paragraph)
			for i, line := range lines {
				if strings.HasPrefix(strings.TrimSpace(line), "+build") {
					line = strings.Replace(line, "+build", `"+build"`, 1)
				}
				lines[i] = "// " + line
			}
			if len(lines) > 0 {
				paragraphs = append(paragraphs, strings.Join(lines, "\n"))
			}
		}
	}
	return strings.Join(paragraphs, "\n//\n")
}

// printable turns into a space what a compiler refuses or a reviewer would not see, such as a change of direction.
func printable(r rune) rune {
	if r == '\n' || unicode.IsPrint(r) {
		return r
	}
	return ' '
}

var listItem = regexp.MustCompile(`^([-*]|\d+\.) `)

// layOut wraps prose, and keeps the lines of lists and indented code.
func layOut(paragraph string) []string {
	var lines, words []string
	for line := range strings.SplitSeq(paragraph, "\n") {
		switch {
		case strings.TrimSpace(line) == "":
		case listItem.MatchString(line) || strings.HasPrefix(line, "  "):
			lines = append(append(lines, wrap(words)...), "  "+strings.TrimRight(line, " "))
			words = nil
		default:
			words = append(words, strings.Fields(line)...)
		}
	}
	return append(lines, wrap(words)...)
}

func wrap(words []string) []string {
	var lines []string
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= commentWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
