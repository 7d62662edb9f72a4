package localjobs

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"
	"time"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// firstPoll starts the pauses between reads of a job's files, which grow to 40 times as much.
const firstPoll = 3 * time.Millisecond

func (d *driver) Get(ctx context.Context, name, id string, _ ...sdk.Option) (*jobs.Status, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	j, status, err := d.open(name, id)
	if err != nil {
		return nil, err
	}
	j.close()
	return status, nil
}

func (d *driver) Watch(ctx context.Context, name, id string, _ ...sdk.Option) iter.Seq2[*jobs.Status, error] {
	return func(yield func(*jobs.Status, error) bool) {
		pauses := transport.NewBackoff(firstPoll)
		for yield(d.Get(ctx, name, id)) {
			_ = transport.Sleep(ctx, pauses.NextBackOff()) // Get reports the end of ctx
		}
	}
}

// List reports a damaged folder last, so that it hides no other job.
func (d *driver) List(ctx context.Context, _ map[string]string, _ ...sdk.Option) iter.Seq2[*jobs.Status, error] {
	return func(yield func(*jobs.Status, error) bool) {
		entries, failure := os.ReadDir(d.dir)
		if errors.Is(failure, fs.ErrNotExist) {
			return
		}
		for _, entry := range entries {
			if !entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			switch status, err := d.Get(ctx, entry.Name(), ""); {
			case errors.Is(err, sdk.ErrNotFound):
			case err != nil:
				failure = cmp.Or(failure, err)
			case !yield(status, nil):
				return
			}
		}
		if failure != nil {
			yield(nil, failure)
		}
	}
}

// Cancel waits for the end itself, which it sees sooner than the caller's polls would.
func (d *driver) Cancel(ctx context.Context, run *jobs.Status, _ ...sdk.Option) error {
	j, _, err := d.open(run.Name, run.ID)
	if err != nil {
		return err
	}
	defer j.close()
	if _, err := j.signal([]byte{0}); err != nil {
		return err
	}
	for status, watchErr := range d.Watch(ctx, run.Name, run.ID) {
		if watchErr != nil || status.State.Ended() {
			return watchErr
		}
	}
	return nil
}

// Delete removes the state last, so that a job that is half deleted can be deleted again.
func (d *driver) Delete(_ context.Context, run *jobs.Status, _ ...sdk.Option) error {
	j, _, err := d.open(run.Name, run.ID)
	if err != nil {
		return err
	}
	defer j.close()
	entries, err := fs.ReadDir(j.FS(), ".")
	for _, entry := range entries {
		if entry.Name() != stateFile {
			err = cmp.Or(err, j.RemoveAll(entry.Name()))
		}
	}
	if err != nil {
		return notFound(err)
	}
	if err := j.Remove(stateFile); err != nil {
		return notFound(err)
	}
	_ = os.Remove(j.Name()) // this fails if a new run has taken the name, and an empty folder does no harm
	return nil
}

func (d *driver) Logs(
	ctx context.Context, run *jobs.Status, node int, follow bool, _ ...sdk.Option,
) ([]io.ReadCloser, error) {
	j, _, err := d.open(run.Name, run.ID)
	if err != nil {
		return nil, err
	}
	file, err := j.Open(logFile(node))
	if err != nil {
		j.close()
		return nil, err
	}
	log := &logReader{ctx: ctx, job: j, node: node, file: file}
	if !follow {
		err = log.finish()
	}
	if err != nil {
		return nil, errors.Join(err, log.Close())
	}
	return []io.ReadCloser{log}, nil
}

// logReader follows a node's log until the node ends.
type logReader struct {
	ctx  context.Context
	job  job
	node int
	file *os.File
	// rest is what remains, once the end is known.
	rest io.Reader
}

func (l *logReader) Read(p []byte) (int, error) {
	if l.rest != nil {
		return l.rest.Read(p)
	}
	for pauses := transport.NewBackoff(firstPoll); ; {
		if n, err := l.file.Read(p); !errors.Is(err, io.EOF) {
			return n, err
		}
		// A job is deleted only after it has ended, and the open file stays whole.
		status, err := l.job.status()
		if errors.Is(err, sdk.ErrNotFound) || err == nil && status.Nodes[l.node].State.Ended() {
			if err := l.finish(); err != nil {
				return 0, err
			}
			return l.rest.Read(p)
		}
		if err := cmp.Or(err, transport.Sleep(l.ctx, pauses.NextBackOff())); err != nil {
			return 0, err
		}
	}
}

// finish ends the log at the file's present size, so that a fast writer cannot keep it going.
func (l *logReader) finish() error {
	info, statErr := l.file.Stat()
	offset, seekErr := l.file.Seek(0, io.SeekCurrent)
	if err := cmp.Or(statErr, seekErr); err != nil {
		return err
	}
	l.rest = io.LimitReader(l.file, info.Size()-offset)
	return nil
}

func (l *logReader) Close() error {
	l.job.close()
	return l.file.Close()
}
