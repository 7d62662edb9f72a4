package jobs

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	maxLineSize = 64 << 10
	// bufferedLines lets readers run a little ahead of the caller, which saves a goroutine switch for each line.
	bufferedLines = 64
)

// Line is one line of a job's standard output or standard error.
type Line struct {
	_ [0]func()

	// Node is the rank of the node that wrote it.
	Node int `json:"node"`
	// Text includes the line's end, so that joining the lines gives the output unchanged. That end is "\n", or the
	// "\r" of a progress bar. The last line may have none, and a line of over 64 KiB comes in parts.
	Text string `json:"text"`
}

type (
	nodeOption   int
	followOption bool
)

// WithNode limits [Job.Logs] to the node with the given rank.
func WithNode(rank int) sdk.Option { return sdk.Option(option.Value(nodeOption(rank))) }

// WithFollow sets whether [Job.Logs] waits for more output. The default is true.
func WithFollow(follow bool) sdk.Option { return sdk.Option(option.Value(followOption(follow))) }

// Logs yields the job's output from its start, and follows it until the job ends. The lines of several nodes are
// interleaved, each node's in order. See [WithNode] for one node, and [WithFollow] for just the output so far.
//
// The log is whole, or its last item is an error. A job that fails is no error here: call [Job.Wait] for the result.
// While it follows, Logs reports progress and handles a failed node as Wait does, from another goroutine.
// Leaving the loop, or ending ctx, does not stop the job.
func (j *Job) Logs(ctx context.Context, opts ...sdk.Option) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		c, err := j.target.newCall(j.name, opts)
		if err != nil {
			yield(Line{}, err)
			return
		}
		ctx, cancel := context.WithCancel(ctx)
		m := newMerger(j, c)
		go m.run(ctx)
		defer func() {
			cancel()
			for range m.lines { //nolint:revive // the channel closes when every stream has
			}
		}()
		for line := range m.lines {
			if !yield(line, nil) {
				return
			}
		}
		if m.err != nil {
			yield(Line{}, j.redact.error(fmt.Errorf("reading the logs of job %q: %w", j.name, m.err)))
		}
	}
}

// merger opens each node's streams once it has started, and sends their lines to one channel.
type merger struct {
	job    *Job
	call   *call
	follow bool
	opened map[int]bool
	// readers do not cancel each other, so that one node's broken log does not cut the others short.
	readers errgroup.Group

	lines chan Line
	err   error // set before lines is closed
}

func newMerger(job *Job, c *call) *merger {
	follow, set := option.Lookup[followOption](c.settings)
	return &merger{
		job: job, call: c, follow: bool(follow) || !set, opened: map[int]bool{}, lines: make(chan Line, bufferedLines),
	}
}

func (m *merger) run(ctx context.Context) {
	defer close(m.lines)
	// While following, a failure ends everything, since the other streams might last for days.
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	if !m.follow {
		status, err := m.job.get(ctx, m.call)
		if err == nil {
			_, err = m.open(ctx, status, func(error) {})
		}
		m.err = cmp.Or(err, m.readers.Wait())
		return
	}
	var refused error
	_, err := m.job.supervise(ctx, m.call, func(status *Status) (ended bool) {
		ended, refused = m.open(ctx, status, fail)
		return ended || refused != nil
	})
	err = cmp.Or(refused, err)
	if err != nil {
		fail(err)
	}
	if failure := cmp.Or(m.readers.Wait(), err); failure != nil {
		m.err = cmp.Or(context.Cause(ctx), failure)
	}
}

// open starts reading the chosen nodes that have left the queue, and reports whether they have all ended.
func (m *merger) open(ctx context.Context, status *Status, fail func(error)) (ended bool, err error) {
	only, one := option.Lookup[nodeOption](m.call.settings)
	switch {
	case one && (only < 0 || int(only) >= len(status.Nodes)):
		return false, transport.Invalid("there is no node %d: the job has %d, counted from 0", only, len(status.Nodes))
	case status.LogsDeleted && len(m.opened) == 0:
		return false, fmt.Errorf("%w: the platform has deleted them", sdk.ErrExpired)
	}
	for rank, node := range status.Nodes {
		if one && rank != int(only) || m.opened[rank] || node.State == Queued {
			continue
		}
		m.opened[rank] = true
		m.readers.Go(func() error { return m.readNode(ctx, status, rank, fail) })
	}
	return status.State.Ended() || one && status.Nodes[only].State.Ended(), nil
}

func (m *merger) readNode(ctx context.Context, status *Status, rank int, fail func(error)) error {
	report := func(err error) error {
		if err == nil {
			return nil
		}
		err = fmt.Errorf("node %d: %w", rank, err)
		// A platform may delete the siblings of a failed node with their logs. That node's own log is still wanted.
		if !errors.Is(err, sdk.ErrExpired) || !m.ending(ctx) {
			fail(err)
		}
		return err
	}
	streams, err := m.job.target.driver.Logs(ctx, status, rank, m.follow, m.call.opts...)
	for _, stream := range streams {
		m.readers.Go(func() error { return report(m.readStream(ctx, rank, stream)) })
	}
	return report(err)
}

// ending reports whether the job has ended or is about to, so that no stream will last.
func (m *merger) ending(ctx context.Context) bool {
	status, err := m.job.get(ctx, m.call)
	return err == nil && (status.State.Ended() || status.failedNode() >= 0)
}

func (m *merger) readStream(ctx context.Context, rank int, stream io.ReadCloser) error {
	defer stream.Close()
	scanner := bufio.NewScanner(stream)
	scanner.Buffer(nil, 2*maxLineSize)
	scanner.Split(splitLines)
	for scanner.Scan() {
		select {
		case m.lines <- Line{Node: rank, Text: scanner.Text()}:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return scanner.Err()
}

// splitLines is a [bufio.SplitFunc] for the lines that [Line] describes.
func splitLines(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.IndexAny(data[:min(len(data), maxLineSize)], "\r\n") + 1
	switch {
	case end > 0 && data[end-1] == '\n':
	case end > 0 && end < len(data):
		if data[end] == '\n' {
			end++
		}
	case len(data) > maxLineSize:
		end = maxLineSize
		for end > maxLineSize-utf8.UTFMax && !utf8.RuneStart(data[end]) {
			end--
		}
	case atEOF && len(data) > 0:
		end = len(data)
	default:
		return 0, nil, nil
	}
	return end, data[:end], nil
}
