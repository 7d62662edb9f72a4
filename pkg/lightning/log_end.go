package lightning

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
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
	polls := 0
	w := f.client.waiter("the logs of", f.query.id(), f.opts)
	return w.Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		before := f.delivered
		if !f.fromFile {
			if err := f.catchUp(ctx); err != nil {
				return waiting.Status{}, err
			}
		}
		polls++
		needsFile, err := f.needsFile(ctx)
		if err != nil {
			return waiting.Status{}, err
		}
		if needsFile {
			err = f.readLogFile(ctx)
			return waiting.Status{Ready: f.fromFile || f.fileMisses >= emptyLogPolls}, err
		}
		return waiting.Status{Ready: f.delivered == before && polls > 1 && (f.delivered > 0 || polls >= emptyLogPolls)}, nil
	})
}

// needsFile reports whether a job has no saved lines at all, as opposed to none that match the query.
func (f *follower) needsFile(ctx context.Context) (bool, error) {
	switch {
	case f.fromFile:
		return true, nil
	case f.query.JobID == "" || f.delivered > 0:
		return false, nil
	case f.query.Search == "" && f.query.Severity == "":
		return true, nil
	}
	lines := f.client.savedLines(ctx, f.teamspaceID, LogQuery{JobID: f.query.JobID}.params(), f.opts)
	_, saved, err := first(lines, func(*lightningapi.LogEntry) bool { return true })
	return !saved, err
}

// readLogFile delivers the file that Lightning keeps of a finished job's log, which is all that some jobs have.
// One that is still being stored can be missing, empty or refused, so only several such reads are an answer.
func (f *follower) readLogFile(ctx context.Context) error {
	file, err := f.openLogFile(ctx)
	switch {
	case err == nil:
		defer file.Close()
		return f.deliverFile(file)
	case f.fromFile || ctx.Err() != nil:
		return err
	case errors.Is(err, sdk.ErrNotFound): // storage's own 404 looks like a gateway's
		f.fileMisses++
		return nil
	}
	f.fileFailures++
	switch {
	case f.fileFailures < emptyLogPolls:
		return nil
	case transport.IsTransient(err):
		return errors.New(err.Error()) // not wrapped, or it would be retried forever
	}
	return err
}

// deliverFile applies the query's search itself, since the server cannot search a file.
func (f *follower) deliverFile(file io.Reader) error {
	words := strings.Fields(f.query.Search)
	lines := bufio.NewReaderSize(file, maxLogLine)
	for number := int64(1); ; number++ {
		line, err := lines.ReadSlice('\n')
		atEnd := err == io.EOF // a wrapped one is a broken connection
		switch {
		case err != nil && !atEnd && !errors.Is(err, bufio.ErrBufferFull):
			return err
		case len(line) == 0 && f.fromFile && number == 1:
			return transport.MarkTransient(errors.New("the log file came back empty"))
		case len(line) == 0:
			f.fileMisses++
			return nil
		case f.query.Severity != "":
			return fmt.Errorf("%w: the log is only kept as a file, which has no severities", errors.ErrUnsupported)
		}
		f.fromFile = true
		entry := parseFileLine(string(line), number)
		lacks := func(word string) bool { return !strings.Contains(entry.Message, word) }
		if !slices.ContainsFunc(words, lacks) && (number > 1 || entry.Message != launcherLine) {
			if err := f.deliver(entry); err != nil {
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
