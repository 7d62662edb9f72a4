package report

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/computekit/computekit/internal/specctl/drift"
)

// code puts text in a code span, the one place where GitHub makes no link, mention or markup of it.
func code(text string) string {
	// A backslash before a bar would undo the bar's escape and end the table cell.
	text = strings.NewReplacer(`\|`, `\ \|`, "|", `\|`).Replace(Printable(text))
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

func writeMarkdown(out *bytes.Buffer, changes []drift.Change) {
	fmt.Fprintf(out, "**%s**\n", Summary(changes))
	for i, change := range changes {
		if i == 0 || change.API != changes[i-1].API {
			if change.API != "" {
				fmt.Fprintf(out, "\n### %s\n", code(change.API))
			}
			out.WriteString("\n| Breaking | Kind | Location | Change | Operations |\n|---|---|---|---|---|\n")
		}
		breaking := "no"
		if change.Breaking {
			breaking = "**yes**"
		}
		fmt.Fprintf(out, "| %s | %s | %s | %s | %s |\n", breaking, change.Kind, code(change.Location),
			code(change.Message), operations(change, code))
	}
}

var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

func writeGitHub(out *bytes.Buffer, changes []drift.Change) {
	for _, change := range changes {
		level, message := "warning", Printable(change.Location)+": "+Printable(change.Message)
		if change.Breaking {
			level = "error"
		}
		if len(change.Operations) > 0 {
			message += "\nin " + operations(change, Printable)
		}
		title := strings.TrimSpace(Printable(change.API) + " " + string(change.Kind))
		fmt.Fprintf(out, "::%s title=%s::%s\n", level, escapeProperty.Replace(title), escapeMessage.Replace(message))
	}
	fmt.Fprintln(out, Summary(changes))
}
