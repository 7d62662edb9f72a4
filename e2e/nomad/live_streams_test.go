//go:build e2e

package nomad_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

func watchesAVariable(t *testing.T, c target) {
	next := watchVariable(t, c.Client, "live/watched")
	assert.Equal(t, "absent", next())
	setVariable(t, c.Client, "live/unwatched", "noise")
	setVariable(t, c.Client, "live/watched", "one")
	assert.Equal(t, "one", next())
	setVariable(t, c.Client, "live/watched", "two")
	assert.Equal(t, "two", next())
	require.NoError(t, c.Variables.Delete(limited(t), "live/watched"))
	assert.Equal(t, "absent", next())

	// This route says "missing" with a 200 and null.
	read := func(ctx context.Context, opts ...sdk.Option) (*nomadapi.Deployment, error) {
		return c.Jobs.GetLatestDeployment(ctx, "never-deployed", opts...)
	}
	latest := pull(t, nomad.Watch(limited(t), c.Client, read))
	assert.False(t, latest().Exists)
}

func watchesEvents(t *testing.T, c target) {
	ctx, here := limited(t), nomad.WithNamespace("events")
	addNamespace(t, c.Client, "events")
	job := idleJob("why?")
	job.TaskGroups[0].Tasks[0].Config["exact"] = json.Number("4503599627370497")
	receipt, err := c.Jobs.Register(ctx, jobRequest(job), here)
	require.NoError(t, err)
	params := &nomadapi.EventsStreamParams{Topics: []string{"Job", "Evaluation"}, Index: receipt.JobModifyIndex}
	next := pull(t, c.WatchEvents(ctx, params, here))

	events := map[nomadapi.Topic]nomadapi.Event{}
	for len(events) < 2 {
		if event := next(); events[event.Topic].Payload == nil {
			events[event.Topic] = event
		}
	}
	stored, err := c.Jobs.Get(ctx, job.ID, here)
	require.NoError(t, err)
	registered := events[nomadapi.TopicJob].Payload.Job
	assert.Equal(t, stored.SubmitTime.UnixNano(), registered.SubmitTime.UnixNano())
	assert.Equal(t, stored.TaskGroups[0].Tasks[0].Config, registered.TaskGroups[0].Tasks[0].Config)
	assert.Equal(t, receipt.EvalID, events[nomadapi.TopicEvaluation].Payload.Evaluation.ID)
}

func followsLogs(t *testing.T, c target) {
	// The task fails once, and is restarted.
	job := shellJob("logs/a/b",
		`if test -e local/ran; then printf 'second, unfinished'; else touch local/ran; echo first; echo oops >&2; exit 1; fi`)
	job.TaskGroups[0].RestartPolicy = &nomadapi.RestartPolicy{
		Attempts: new(1), Delay: new(time.Second), Mode: nomadapi.RestartModeFail,
	}
	if c.fake != nil {
		c.fake.AddOutput(job.ID, "main", nomadapi.LogTypeStdout, "first\nsecond, unfinished")
		c.fake.AddOutput(job.ID, "main", nomadapi.LogTypeStderr, "oops\n")
	}
	ctx, allocID := limited(t), place(t, c.Client, job)
	stdout, err := readAll(c.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout))
	require.NoError(t, err)
	assert.Equal(t, "first\nsecond, unfinished", stdout)

	stderr, err := readAll(c.FollowTaskLogs(ctx, allocID, "main", nomadapi.LogTypeStderr))
	require.NoError(t, err)
	assert.Equal(t, "oops\n", stderr)

	_, err = c.FollowTaskLogs(ctx, allocID, "other", nomadapi.LogTypeStdout)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func readsFiles(t *testing.T, c target) {
	const path = "alloc/data/a result"
	script := `trap 'echo bye >> "../%[1]s"; exit' INT TERM; seq 3 > "../%[1]s"; while sleep 0.2; do :; done`
	job := serviceJob("files", fmt.Sprintf(script, path))
	if c.fake != nil {
		c.fake.AddFile(job.ID, path, numbers(3))
	}
	ctx, allocID := limited(t), deploy(t, c.Client, job)
	until(t, "the file", func() bool {
		info, err := c.Files.Stat(ctx, allocID, &nomadapi.FilesStatParams{Path: path})
		return err == nil && info.Size == 6
	})
	entries, err := c.Files.List(ctx, allocID, &nomadapi.FilesListParams{Path: "alloc/data"})
	require.NoError(t, err)
	require.Len(t, entries, 1)
	assert.Equal(t, "a result", entries[0].Name)

	// With one attempt, a single 429 from the limit of 100 connections would show.
	var refusals strings.Builder
	for range 1000 {
		content, err := readAll(c.OpenFile(limited(t), allocID, path, sdk.WithAttempts(1), logFaults(&refusals)))
		require.NoError(t, err)
		require.Equal(t, numbers(3), content)
	}
	assert.Empty(t, refusals.String())

	ctx = limited(t)
	_, err = c.OpenFile(ctx, allocID, "alloc/data/missing")
	require.ErrorIs(t, err, sdk.ErrNotFound)
	_, err = c.OpenFile(ctx, allocID, "alloc/data")
	require.ErrorIs(t, err, sdk.ErrInvalid)

	growing, err := c.FollowFile(ctx, allocID, path)
	require.NoError(t, err)
	_, err = io.ReadFull(growing, make([]byte, 6))
	require.NoError(t, err)
	if c.fake != nil {
		c.fake.AddFile(job.ID, path, "bye\n")
	}
	stopped, err := c.StopJob(ctx, job.ID, nil)
	require.NoError(t, err)
	assert.True(t, stopped.Stop)
	rest, err := readAll(growing, nil)
	require.NoError(t, err)
	assert.Equal(t, "bye\n", rest)
}

func logFaults(w io.Writer) sdk.Option { return sdk.WithLogger(slog.New(slog.NewTextHandler(w, nil))) }

func runsCommands(t *testing.T, c target) {
	job := sleeper("exec/why?")
	job.TaskGroups[0].Tasks[0].Actions = []nomadapi.Action{{Name: "echo", Command: "/bin/cat"}}
	if c.fake != nil {
		c.fake.SetCommand(func(command []string, stdin io.Reader, stdout, stderr io.Writer) int {
			_, _ = io.Copy(stdout, stdin)
			if command[0] != "/bin/sh" {
				return 0
			}
			fmt.Fprintln(stderr, "oops")
			return 7
		})
	}
	ctx, allocID, input := limited(t), deploy(t, c.Client, job), numbers(100_000)

	var stdout, stderr strings.Builder
	code, err := c.Exec(ctx, nomad.ExecRequest{
		AllocationID: allocID, Command: []string{"/bin/sh", "-c", "cat; echo oops >&2; exit 7"},
		Stdin: strings.NewReader(input), Stdout: &stdout, Stderr: &stderr,
	})
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, 7, code)
	assertSameBytes(t, input, stdout.String())
	assert.Equal(t, "oops\n", stderr.String())

	// The timeout limits silence, and a quiet command's agent still answers pings.
	quiet := nomad.ExecRequest{AllocationID: allocID, Task: "main", Command: []string{"/bin/sleep", "12"}}
	code, err = c.Exec(ctx, quiet, sdk.WithTimeout(10*time.Second))
	require.NoError(t, err)
	assert.Zero(t, code)

	// Nomad 1.5.6 has been seen to hang up without its reason, and then "unknown" is the true answer.
	for range 5 {
		_, err = c.Exec(ctx, nomad.ExecRequest{AllocationID: allocID, Task: "other", Command: []string{"/bin/cat"}})
		if !errors.Is(err, io.ErrUnexpectedEOF) {
			break
		}
		require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	}
	require.ErrorIs(t, err, sdk.ErrNotFound)
	assert.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)

	stdout.Reset()
	_, err = c.ExecAction(ctx, job.ID, "echo", nomad.ExecRequest{Stdin: strings.NewReader("hello"), Stdout: &stdout})
	if c.old {
		require.ErrorIs(t, err, sdk.ErrNotFound)
		return
	}
	require.NoError(t, err)
	assert.Equal(t, "hello", stdout.String())
}

func usesATerminal(t *testing.T, c *nomad.Client) {
	allocID := deploy(t, c, sleeper("terminal"))
	sizes := make(chan nomadapi.TerminalSize, 1)
	sizes <- nomadapi.TerminalSize{Height: 31, Width: 113}
	var screen strings.Builder
	_, err := c.Exec(limited(t), nomad.ExecRequest{
		AllocationID: allocID,
		Command:      []string{"/bin/sh", "-c", `cat >/dev/null; until stty size | grep 113; do sleep 0.1; done`},
		TTY:          true, TerminalSizes: sizes, Stdin: strings.NewReader("typed\n"), Stdout: &screen,
	})
	require.NoError(t, err)
	assert.Equal(t, "typed\r\n31 113\r\n", screen.String())
}

func saysWhatWasRotatedAway(t *testing.T, c *nomad.Client) {
	job, all := shellJob("rotated", "seq 600000; sleep 1"), numbers(600_000)
	job.TaskGroups[0].Tasks[0].LogConfig = &nomadapi.LogConfig{MaxFiles: 2, MaxFileSizeMB: 1}
	ctx := limited(t)
	result, err := c.RunJob(ctx, job)
	require.NoError(t, err)
	allocID := result.Tasks[0].AllocationID

	_, err = readAll(c.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout))
	requireError(t, err, sdk.ErrExpired, "from byte 0 of main.stdout.0 to the start of main.stdout.")

	var gaps []error
	rest, err := readAll(c.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout, nomad.WithGapHandler(func(gap error) {
		gaps = append(gaps, gap)
	})))
	require.NoError(t, err)
	assert.Len(t, gaps, 1)
	assert.Greater(t, len(rest), 1<<19)
	assertSameBytes(t, all[len(all)-len(rest):], rest)

	job = withoutProgram(shellJob("no-program", ""))
	_, err = readAll(c.FollowTaskLogs(ctx, place(t, c, job), "", nomadapi.LogTypeStdout))
	requireError(t, err, sdk.ErrFailed, "/no/such/program")
}

// The task writes faster than it is read, so files are deleted under the reader.
func racesWithRotation(t *testing.T, c *nomad.Client) {
	const last = 3_000_000
	job := shellJob("flood", fmt.Sprintf("echo 0; sleep 2; seq %d", last))
	job.TaskGroups[0].Tasks[0].LogConfig = &nomadapi.LogConfig{MaxFiles: 2, MaxFileSizeMB: 1}
	gaps := 0
	output, err := readAll(c.FollowTaskLogs(limited(t), place(t, c, job), "", nomadapi.LogTypeStdout,
		nomad.WithGapHandler(func(error) { gaps++ })))
	require.NoError(t, err)

	previous, jumps := -1, 0
	for line := range strings.Lines(output) {
		number, _ := strconv.Atoi(strings.TrimSpace(line))
		if number != previous+1 {
			jumps++
		}
		previous = number
	}
	t.Logf("%d bytes, %d gaps, %d jumps", len(output), gaps, jumps)
	assert.Equal(t, last, previous)
	assert.LessOrEqual(t, jumps, 2*gaps, "a gap within a line makes two jumps, and nothing else may make any")
}

func respectsTokens(t *testing.T, c *nomad.Client) {
	ctx := limited(t)
	rules := `namespace "default" { capabilities = ["read-job", "read-logs"] }`
	require.NoError(t, c.ACLPolicies.Put(ctx, "logs", &nomadapi.ACLPolicy{Name: "logs", Rules: rules}))
	token, err := c.ACLTokens.Create(ctx, &nomadapi.ACLToken{Type: "client", Policies: []string{"logs"}})
	require.NoError(t, err)
	reader := sdk.WithToken(string(token.SecretID))

	tests := map[string]func(*testing.T){"logs need no read-fs": func(t *testing.T) {
		allocID := deploy(t, c, serviceJob("guarded", "echo hello; exec sleep 600"))
		_, err := c.Exec(ctx, nomad.ExecRequest{AllocationID: allocID, Command: []string{"/bin/true"}}, reader)
		require.ErrorIs(t, err, sdk.ErrForbidden)
		assert.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
		_, err = c.StopJob(ctx, "guarded", nil)
		require.NoError(t, err)
		stdout, err := readAll(c.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout, reader))
		require.NoError(t, err)
		assert.Equal(t, "hello\n", stdout)
		_, err = c.FollowAgentLogs(ctx, nil, reader)
		assert.ErrorIs(t, err, sdk.ErrForbidden)
	}}
	for name, token := range map[string]sdk.Option{
		"no token": sdk.WithToken(""), "unknown token": sdk.WithToken("00000000-0000-4000-8000-000000000000"),
		"weak token": reader,
	} {
		tests["events with "+name] = func(t *testing.T) {
			for _, err := range c.WatchEvents(ctx, &nomadapi.EventsStreamParams{Topics: []string{"Node"}}, token) {
				require.ErrorIs(t, err, sdk.ErrForbidden)
			}
		}
	}
	together(t, tests)
}
