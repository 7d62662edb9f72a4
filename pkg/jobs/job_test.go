package jobs

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
)

func submitted(t *testing.T, state State, nodes int) (*memoryDriver, *Job) {
	d := &memoryDriver{url: "a", state: state}
	job, err := d.target().Submit(t.Context(), Spec{Name: "etl", Command: plain.Command, Nodes: nodes})
	require.NoError(t, err)
	return d, job
}

func TestWaitReportsWhyAJobIsQueuedAndRetriesOutages(t *testing.T) {
	d, job := submitted(t, Queued, 2)
	d.run.Reason, d.before = "no GPUs", failing("Get", errOutage, nil, errOutage)
	var reports []string
	_, err := job.Wait(t.Context(), sdk.WithProgress(func(p sdk.Progress) {
		reports = append(reports, p.String())
		d.run.State, d.run.Reason, d.run.Nodes = Succeeded, "", slices.Repeat([]NodeStatus{{State: Succeeded}}, 2)
	}))
	require.NoError(t, err)
	assert.Equal(t, []string{`job "etl": queued (0/2): no GPUs`, `job "etl": succeeded (2/2)`}, reports)
}

func TestWaitStopsTheOtherNodesWhenOneFails(t *testing.T) {
	d, job := submitted(t, Running, 2)
	d.run.Nodes[1] = NodeStatus{State: Failed, ExitCode: 9}
	d.before = always("Cancel", sdk.ErrForbidden)
	_, err := job.Wait(t.Context())
	require.ErrorIs(t, err, sdk.ErrFailed)
	require.ErrorContains(t, err, "etl/1@a may still be running")

	d.before = nil
	status, err := job.Wait(t.Context())
	require.EqualError(t, err, `failed: job "etl" exited with code 9 on node 1`)
	assert.Equal(t, Cancelled, status.Nodes[0].State)
}

func TestExitCodeIsZeroOnlyForASuccess(t *testing.T) {
	for _, c := range []struct {
		job  State
		node NodeStatus
		want State
		code int
	}{
		{Succeeded, NodeStatus{State: Succeeded, ExitCode: 3}, Failed, 3},
		{Succeeded, NodeStatus{State: Failed}, Failed, -1},
		{Succeeded, NodeStatus{State: Cancelled}, Failed, -1},
		{Succeeded, NodeStatus{State: Running}, Running, -1},
		{Failed, NodeStatus{State: Succeeded}, Failed, -1},
		{Cancelled, NodeStatus{State: Cancelled, ExitCode: 143}, Cancelled, -1},
		{Failed, NodeStatus{State: TimedOut, ExitCode: 124}, TimedOut, -1},
		{Running, NodeStatus{State: Running}, Running, -1},
	} {
		status := Status{State: c.job, Nodes: []NodeStatus{c.node}}
		status.complete("a")
		assert.Equal(t, c.want, status.State, c)
		assert.Equal(t, c.code, status.ExitCode, c)
	}
}

func TestDeleteIsConfirmedByARead(t *testing.T) {
	d, job := submitted(t, Running, 1)
	d.before = always("Delete", sdk.ErrForbidden)
	require.ErrorIs(t, job.Delete(t.Context()), sdk.ErrForbidden)
	d.before, d.after = nil, failing("Delete", sdk.ErrOutcomeUnknown)
	require.NoError(t, job.Delete(t.Context()))
	assert.Nil(t, d.run)
}

func streams(readers ...io.Reader) (streams []io.ReadCloser) {
	for _, reader := range readers {
		streams = append(streams, io.NopCloser(reader))
	}
	return streams
}

func collect(ctx context.Context, job *Job, opts ...sdk.Option) (texts []string, err error) {
	for line, lineErr := range job.Logs(ctx, opts...) {
		if err = lineErr; err == nil {
			texts = append(texts, line.Text)
		}
	}
	return texts, err
}

func TestLinesJoinToTheOutput(t *testing.T) {
	d, job := submitted(t, Succeeded, 1)
	want := []string{"a\n", "\n", "b\r\n", "10%\r", "20%\r", "\xff\n", "end\r"}
	d.logs = func(int) []io.ReadCloser {
		return streams(iotest.OneByteReader(strings.NewReader(strings.Join(want, ""))))
	}
	texts, err := collect(t.Context(), job)
	require.NoError(t, err)
	assert.Equal(t, want, texts)

	long := strings.Repeat("日", 100_000)
	d.logs = func(int) []io.ReadCloser { return streams(strings.NewReader(long)) }
	texts, err = collect(t.Context(), job)
	require.NoError(t, err)
	assert.True(t, long == strings.Join(texts, ""))
	for _, text := range texts {
		assert.True(t, utf8.ValidString(text) && len(text) <= maxLineSize)
	}
}

func TestLogIsWholeOrEndsWithAnError(t *testing.T) {
	d, job := submitted(t, Running, 2)
	d.logs = func(node int) []io.ReadCloser {
		if node == 0 {
			return nil
		}
		return streams(io.MultiReader(strings.NewReader("a\n"), iotest.ErrReader(io.ErrUnexpectedEOF)))
	}
	for _, follow := range []bool{true, false} {
		texts, err := collect(t.Context(), job, WithFollow(follow))
		assert.Equal(t, []string{"a\n"}, texts)
		assert.ErrorIs(t, err, io.ErrUnexpectedEOF)
		assert.ErrorContains(t, err, "node 1")
	}
	_, err := collect(t.Context(), job, WithNode(2))
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	d.run.LogsDeleted = true
	_, err = collect(t.Context(), job)
	assert.ErrorIs(t, err, sdk.ErrExpired)
}

func TestLeavingTheLogsClosesThemAndSparesTheJob(t *testing.T) {
	d, job := submitted(t, Running, 1)
	reader, writer := io.Pipe()
	d.logs = func(int) []io.ReadCloser { return []io.ReadCloser{reader} }
	closed := make(chan error)
	go func() {
		var err error
		for err == nil {
			_, err = io.WriteString(writer, "a\n")
		}
		closed <- err
	}()
	for line := range job.Logs(t.Context(), sdk.WithStopOnCancel()) {
		assert.Equal(t, "a\n", line.Text)
		break
	}
	assert.True(t, errors.Is(<-closed, io.ErrClosedPipe))
	assert.Equal(t, Running, d.run.State)
}

func TestAnExpiredLogDoesNotCutTheFailedNodesShort(t *testing.T) {
	d, job := submitted(t, Failed, 2)
	gate, opener := io.Pipe()
	d.logs = func(node int) []io.ReadCloser {
		if node == 0 {
			return []io.ReadCloser{closer{iotest.ErrReader(sdk.ErrExpired), opener}}
		}
		// The output comes only once the other node's stream has failed and been closed.
		return []io.ReadCloser{io.NopCloser(io.MultiReader(gate, strings.NewReader(strings.Repeat("x\n", 1000))))}
	}
	var (
		lines int
		last  error
	)
	for line, err := range job.Logs(t.Context()) {
		lines, last = lines+line.Node, err
	}
	assert.Equal(t, 1000, lines)
	assert.ErrorIs(t, last, sdk.ErrExpired)
}

type closer struct {
	io.Reader
	io.Closer
}
