package nomad

import (
	"context"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/pkg/sdk"
)

// taskLog keeps a place in a log that is a series of numbered files, of which rotation deletes the oldest.
// It uses the logs route alone, so a token needs read-logs but not read-fs.
type taskLog struct {
	client        *Client
	opts          []sdk.Option
	allocID, task string
	output        nomadapi.LogType
	sink

	// file is being read, and sink.copied counts its bytes. A frame's Offset can run ahead of its data.
	file int
	// earlier holds the sizes of the files before it, back to the oldest that the node was known to keep.
	earlier []int64
	empties int
	logEnd
}

const maxEmptyReads = 4

func (l *taskLog) oldest() int { return l.file - len(l.earlier) }

// offset is the place as the agent counts it: from the start of its oldest file.
func (l *taskLog) offset() int64 {
	offset := l.copied
	for _, size := range l.earlier {
		offset += size
	}
	return offset
}

func (l *taskLog) frames(ctx context.Context, offset int64, follow bool) iter.Seq2[nomadapi.StreamFrame, error] {
	params := &nomadapi.FilesStreamLogsParams{
		Task: l.task, Type: l.output, Follow: follow, Offset: offset, Origin: nomadapi.FileOriginStart,
	}
	return l.client.Files.StreamLogs(ctx, l.allocID, params, l.opts...)
}

func (l *taskLog) copyMore(ctx context.Context, follow bool) (bool, error) {
	for {
		advanced, shifted, err := l.connect(ctx, follow)
		if !shifted || err != nil {
			return advanced, l.explainMissing(err, follow)
		}
	}
}

// connect trusts an offset only if the oldest file is still the same after the agent has used it.
// Checking beforehand would race with rotation. If the first file vanishes while the agent is reading
// it, the agent uses the offset again, so the step to the second file is checked too.
func (l *taskLog) connect(ctx context.Context, follow bool) (advanced, shifted bool, err error) {
	offset := l.offset()
	trusted, first := offset == 0, l.file
	for frame, err := range l.frames(ctx, offset, follow) {
		leavesFirst := offset > 0 && l.file == first && !strings.HasSuffix(frame.File, "."+strconv.Itoa(first))
		if err == nil && (!trusted || leavesFirst) {
			shifted, err = l.rebase(ctx)
			trusted = true
		}
		if err == nil && !shifted {
			err = l.take(frame)
		}
		if err != nil || shifted {
			return advanced, shifted, err
		}
		advanced = advanced || len(frame.Data) > 0
	}
	if !trusted {
		shifted, err = l.rebase(ctx)
	}
	return advanced, shifted, err
}

// rebase finds the oldest file that the node keeps, and reports whether that has changed.
func (l *taskLog) rebase(ctx context.Context) (shifted bool, err error) {
	for frame, err := range l.frames(ctx, 0, false) {
		if err != nil {
			return false, err
		}
		l.empties = 0
		oldest, err := fileNumber(frame.File)
		switch {
		case err != nil || oldest <= l.oldest():
			return false, err
		case oldest > l.file:
			return true, l.skipTo(oldest)
		}
		l.earlier = l.earlier[oldest-l.oldest():]
		return true, nil
	}
	// A log that has been read from looks empty just after a rotation, or to a server that loses the node.
	l.empties++
	if l.empties < maxEmptyReads {
		return false, stream.ErrReconnect
	}
	l.empties, l.earlier = 0, nil
	return true, l.startOver(l.name(l.file))
}

func (l *taskLog) take(frame nomadapi.StreamFrame) error {
	file, err := fileNumber(frame.File)
	switch {
	case err != nil:
		return err
	case file < l.file:
		return nil // it was given up, but not yet deleted
	case file == l.file+1 && l.copied > 0:
		l.earlier = append(l.earlier, l.copied)
		l.file, l.copied = file, 0
	case file > l.file:
		if err := l.skipTo(file); err != nil {
			return err
		}
	}
	if err := l.write(frame, func() string { return l.name(file) }); err != nil {
		return err
	}
	if frame.FileEvent == fileDeleted {
		return l.skipTo(file + 1) // the agent does not read what was written just before
	}
	return nil
}

// skipTo gives up everything between the current place and the start of a file.
func (l *taskLog) skipTo(file int) error {
	err := l.gaps.report("rotation deleted the output from byte %d of %s to the start of %s",
		l.copied, l.name(l.file), l.name(file))
	l.file, l.copied, l.earlier = file, 0, nil
	return err
}

func (l *taskLog) name(file int) string { return fmt.Sprintf("%s.%s.%d", l.task, l.output, file) }

// fileNumber reads the 3 of "alloc/logs/web.stdout.3".
func fileNumber(path string) (int, error) {
	number, err := strconv.Atoi(path[strings.LastIndexByte(path, '.')+1:])
	if err != nil || number < 0 {
		return 0, fmt.Errorf("the agent sent output from %q, which is not a numbered log file", path)
	}
	return number, nil
}
