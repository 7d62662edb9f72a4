// Package shelltest tests the wrapper script under a given shell.
package shelltest

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/jobs/process"
	"github.com/computekit/computekit/internal/jobs/shell"
)

const tag = "0f3c"

// Run tests the script with program as sh. With applets, that program also serves as those commands.
func Run(t *testing.T, program string, applets ...string) {
	bin := t.TempDir()
	for _, name := range append(applets, "sh") {
		require.NoError(t, os.Symlink(program, filepath.Join(bin, name)))
	}
	run := func(ctx context.Context, w shell.Wrapper, output io.Writer, command ...string) int {
		w.Tag = tag
		return process.Run(ctx, process.Command{
			Args:   []string{filepath.Join(bin, "sh"), "-c", "exec " + shell.Quote(w.Args(command))},
			Env:    []string{"PATH=" + bin + ":" + os.Getenv("PATH"), "COUNT=" + filepath.Join(t.TempDir(), "count")},
			Stdout: output, Grace: time.Minute,
		})
	}
	sh := func(script string) []string { return []string{"sh", "-c", script} }
	texts := []string{"", "a  b", "it's", `"\n`, "$HOME", "${HOME}", "$(id)", "`id`", "a\nb\n", "*", "-n", "!", "日本"}
	timedOut := shell.Outcome{ExitCode: shell.TimeoutCode, TimedOut: true}
	const counted = `echo run; echo >>"$COUNT"; `

	for name, c := range map[string]struct {
		wrapper shell.Wrapper
		command []string
		output  string
		want    shell.Outcome
	}{
		"Text":      {command: append([]string{"printf", "<%s>"}, texts...), output: "<" + strings.Join(texts, "><") + ">"},
		"NoBuiltin": {command: []string{"exit", "0"}, output: "not found", want: shell.Outcome{ExitCode: 127}},
		"Signal":    {command: sh("kill -9 $$"), want: shell.Outcome{ExitCode: 137}},
		"OwnCode": {
			shell.Wrapper{TimeLimit: time.Hour}, sh("echo bad >&2; exit 124"), "bad\n", shell.Outcome{ExitCode: 124},
		},
		"Recovers": {shell.Wrapper{Retries: 5}, sh(counted + `[ $(wc -l <"$COUNT") -eq 2 ]`), "run\nrun\n", shell.Outcome{}},
		"GivesUp":  {shell.Wrapper{Retries: 2}, sh(counted + "exit 5"), "run\nrun\nrun\n", shell.Outcome{ExitCode: 5}},
		"TimeLimit": {
			shell.Wrapper{TimeLimit: time.Second, Grace: time.Hour, Retries: 1}, []string{"sleep", "600"}, "", timedOut,
		},
		"ExitsZeroAtTheLimit": {
			shell.Wrapper{TimeLimit: time.Second, Grace: time.Hour}, sh("trap 'exit 0' TERM; sleep 600 & wait"), "", timedOut,
		},
		"IgnoresTheLimit": {
			shell.Wrapper{TimeLimit: time.Second, Grace: time.Second}, sh("trap '' TERM; exec sleep 600"), "", timedOut,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var raw bytes.Buffer
			code := run(t.Context(), c.wrapper, &raw, c.command...)
			log := shell.NewLog(io.NopCloser(&raw), tag)
			output, err := io.ReadAll(log)
			require.NoError(t, err)
			assert.Equal(t, &c.want, log.Outcome)
			assert.Equal(t, c.want.ExitCode, code)
			if code == 127 {
				assert.Contains(t, string(output), c.output)
			} else {
				assert.Equal(t, c.output, string(output))
			}
		})
	}

	t.Run("Stopped", func(t *testing.T) {
		// A platform signals only the script, which must pass that on and try no more.
		var raw bytes.Buffer
		script := `trap 'echo saved; exit 0' TERM; kill $PPID; while :; do sleep 0.05; done`
		run(t.Context(), shell.Wrapper{Retries: 1}, &raw, sh(script)...)
		log := shell.NewLog(io.NopCloser(&raw), tag)
		output, err := io.ReadAll(log)
		require.NoError(t, err)
		assert.Equal(t, "saved\n", string(output))
		assert.Equal(t, &shell.Outcome{ExitCode: 143, Stopped: true}, log.Outcome)
	})
}
