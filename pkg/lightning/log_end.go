package lightning

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// emptyLogPolls is how often the log of something that has ended must be read to count as empty.
	emptyLogPolls = 5
	// maxLogLine bounds memory. A longer line of a log file is delivered in pieces.
	maxLogLine = 1 << 20
)

// drain reads the log of something that has ended until a poll finds no more, since the last lines are saved late.
func (f *follower) drain(ctx context.Context) error {
	hasFile := f.query.JobID != "" && f.query.Search == "" && f.query.Severity == ""
	polls := 0
	w := f.client.waiter("the logs of", f.query.id(), f.opts)
	return w.Wait(ctx, func(ctx context.Context) (_ waiting.Status, err error) {
		before := f.delivered
		if !f.fromFile {
			if err := f.catchUp(ctx); err != nil {
				return waiting.Status{}, err
			}
		}
		polls++
		if hasFile && (f.delivered == 0 || f.fromFile) {
			err = f.readLogFile(ctx, polls >= emptyLogPolls)
		}
		settled := f.delivered == before && polls > 1 && (f.delivered > 0 || polls >= emptyLogPolls)
		return waiting.Status{Ready: settled || f.fromFile}, err
	})
}

// readLogFile delivers the file that Lightning keeps of a finished job's log, which is all that some jobs have.
// One that is still being stored can be refused in many ways, so only the last poll reports a refusal.
func (f *follower) readLogFile(ctx context.Context, lastPoll bool) error {
	file, err := f.openLogFile(ctx)
	switch {
	case err == nil:
	case f.fromFile || ctx.Err() != nil:
		return err
	case !lastPoll || errors.Is(err, sdk.ErrNotFound):
		return nil
	case transport.IsTransient(err):
		return errors.New(err.Error()) // not wrapped, or it would be retried forever
	default:
		return err
	}
	defer file.Close()
	lines := bufio.NewReaderSize(file, maxLogLine)
	for number := int64(1); ; number++ {
		line, err := lines.ReadSlice('\n')
		atEnd := err == io.EOF // a wrapped one is a broken connection
		if err != nil && !atEnd && !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
		if len(line) > 0 {
			f.fromFile = true
			if err := f.deliver(parseFileLine(string(line), number)); err != nil {
				return err
			}
		}
		if atEnd {
			return nil
		}
	}
}

func (f *follower) openLogFile(ctx context.Context) (io.ReadCloser, error) {
	address, err := f.client.Logs.GetJobDownloadURL(ctx, f.teamspaceID, f.query.JobID, nil, f.opts...)
	if err != nil {
		return nil, err
	}
	if address == "" {
		return nil, sdk.ErrNotFound
	}
	return f.client.transport.Open(ctx, transport.Call{
		Operation: "Logs.Download", Safety: transport.Read, Method: http.MethodGet,
		URL: string(address), Anonymous: true, Redirects: true, Accept: "*/*",
	}, f.opts)
}

// parseFileLine reads "[time] message". Brackets that hold anything else belong to the message.
func parseFileLine(line string, number int64) lightningapi.LogEntry {
	entry := lightningapi.LogEntry{Message: strings.TrimRight(line, "\r\n"), Line: number}
	if prefix, message, found := strings.Cut(entry.Message, "]"); found && strings.HasPrefix(prefix, "[") {
		if moment, err := time.Parse(time.RFC3339Nano, prefix[1:]); err == nil {
			entry.Timestamp, entry.Message = moment, strings.TrimPrefix(message, " ")
		}
	}
	return entry
}
