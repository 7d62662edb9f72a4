package nomad

import (
	"context"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// readsOfGrowingLog ends a read of a task that writes all the time, where no reply is ever empty.
	readsOfGrowingLog = 3
	// maxMisses is how often a node that has just restarted may deny knowing a task.
	maxMisses = 3
)

// logEnd is what a [taskLog] knows about where the log ends.
type logEnd struct {
	// growing is set for a task that still runs. Its log ends where it did when that was first asked.
	growing bool
	end     *logPlace
	// reads counts the checks for the end, and silences those in a row at which the node sent nothing at all.
	reads, silences int
	misses          int
}

type logPlace struct {
	file   int
	offset int64
}

// isWhole asks for the log's last byte, whose frame says where the log ends. An empty log has none, and its reply
// looks like one that was cut short, so that takes several in a row.
func (l *taskLog) isWhole(ctx context.Context, advanced bool) (bool, error) {
	l.reads++
	if advanced {
		l.silences = 0
		if !l.growing {
			return false, nil
		}
	}
	if l.end == nil || !l.growing {
		var err error
		l.end, err = l.findEnd(ctx)
		if err != nil {
			l.silences = 0
			return false, l.explainMissing(err, false)
		}
	}
	if l.end == nil {
		l.silences++
		return l.silences >= maxEmptyReads, nil
	}
	l.silences = 0
	reached := l.file > l.end.file || l.file == l.end.file && l.copied >= l.end.offset
	return reached && (!advanced || l.reads >= readsOfGrowingLog), nil
}

// findEnd returns nil if the node sends nothing.
func (l *taskLog) findEnd(ctx context.Context) (*logPlace, error) {
	params := &nomadapi.FilesStreamLogsParams{Task: l.task, Type: l.output, Offset: 1, Origin: nomadapi.FileOriginEnd}
	for frame, err := range l.client.Files.StreamLogs(ctx, l.allocID, params, l.opts...) {
		if err != nil {
			return nil, err
		}
		if len(frame.Data) > 0 {
			file, err := fileNumber(frame.File)
			return &logPlace{file, frame.Offset}, err
		}
	}
	return nil, nil
}

// explainMissing turns the node's own "not found" into expiry, once it is not that of a node that has just restarted.
func (l *taskLog) explainMissing(err error, follow bool) error {
	if !transport.IsGone(err) {
		return err
	}
	if !follow {
		l.misses++
	}
	if l.misses < maxMisses {
		return transport.MarkTransient(err)
	}
	return fmt.Errorf("%w: the node no longer has the log: %w", sdk.ErrExpired, err)
}
