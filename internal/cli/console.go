package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"text/tabwriter"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// console prints results and messages. Its methods escape all text, since any of it may come from a server.
type console struct {
	stdout *output
	stderr io.Writer
	// terminal is set if both go to a terminal, and so share its cursor.
	terminal bool

	mu           sync.Mutex
	lastProgress string
}

func newConsole(stdout, stderr io.Writer) *console {
	return &console{stdout: &output{to: stdout}, stderr: stderr, terminal: isTerminal(stdout) && isTerminal(stderr)}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// output turns a writer's errors into [outputError].
type output struct {
	to io.Writer
	// midLine is set while the last line has no end, as during a progress bar.
	midLine atomic.Bool
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.to.Write(data)
	if n > 0 {
		o.midLine.Store(data[n-1] != '\n')
	}
	if err != nil {
		return n, outputError{err}
	}
	return n, nil
}

// notef prints one line to standard error.
func (c *console) notef(format string, args ...any) {
	prefix := "computekit:"
	if c.terminal && c.stdout.midLine.Swap(false) {
		prefix = "\n" + prefix
	}
	fmt.Fprintln(c.stderr, prefix, escape(fmt.Sprintf(format, args...)))
}

// progress prints each change once, though several calls may report it. The result is left to the command.
func (c *console) progress() sdk.Option {
	return sdk.WithProgress(func(p sdk.Progress) {
		c.mu.Lock()
		defer c.mu.Unlock()
		p.Done, p.Total = 0, 0 // they count the nodes that have ended, but "running (0/2)" would not say so
		if line := p.String(); line != c.lastProgress && !jobs.State(p.State).Ended() {
			c.lastProgress = line
			c.notef("%s", line)
		}
	})
}

// printTable aligns rows in columns.
func (c *console) printTable(rows [][]string) error {
	var aligned, text bytes.Buffer
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = escape(cell)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for line := range strings.Lines(aligned.String()) {
		fmt.Fprintln(&text, strings.TrimRight(line, " \n"))
	}
	_, err := text.WriteTo(c.stdout)
	return err
}

// printJSON also escapes the control characters that JSON lets through, as a terminal would obey them.
func (c *console) printJSON(value any) error {
	var encoded, text bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	for _, r := range encoded.String() {
		if r == '\n' || strconv.IsGraphic(r) {
			text.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&text, `\u%04x`, unit)
		}
	}
	_, err := text.WriteTo(c.stdout)
	return err
}

// escape spells control characters, invisible ones and invalid bytes as Go does, such as \x1b and \n.
func escape(text string) string {
	var escaped strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		char := text[:size]
		if r == utf8.RuneError || !strconv.IsGraphic(r) {
			char = strings.Trim(strconv.Quote(char), `"`)
		}
		escaped.WriteString(char)
		text = text[size:]
	}
	return escaped.String()
}
