package trainer

import "strings"

// withoutValues removes the lists and objects that a refusal quotes. A webhook repeats a job's whole env, and the
// API server a whole patched object, so either can hold tokens.
func withoutValues(message string) string {
	const marker = "Invalid value: "
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(message, marker)
		kept.WriteString(before)
		if !found {
			return kept.String()
		}
		kept.WriteString(marker)
		message = after
		if end := valueEnd(after); strings.ContainsAny(after[:end], "[{") {
			message = strings.TrimPrefix(after[end:], ": ")
		}
	}
}

// valueEnd finds the colon after a value in JSON or Go syntax. An event's message can break off before it.
func valueEnd(text string) int {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		case c == ':' && depth <= 0:
			return i
		}
	}
	return len(text)
}
