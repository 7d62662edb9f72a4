package lightning

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	defaultPartSize    = 100 << 20
	maxPartSize        = 5 << 30
	defaultParallelism = 10
	// progressStep is how many bytes pass between two reports.
	progressStep = 1 << 20
)

type (
	partSize    int64
	parallelism int
)

// WithPartSize sets the size above which a file is uploaded in parts, and the size of each. The default is 100 MiB.
// Parts are read from the file as they are sent, so it does not change the memory in use. Most object stores refuse
// parts under 5 MiB. It grows where a file would have more than 10,000.
func WithPartSize(bytes int64) sdk.Option {
	if bytes < 1 || bytes > maxPartSize {
		return refuse("the part size must be between 1 byte and 5 GiB")
	}
	return sdk.Option(option.Value(partSize(bytes)))
}

// WithParallelTransfers sets how many files or parts an upload or download moves at once. The default is 10.
func WithParallelTransfers(count int) sdk.Option {
	if count < 1 {
		return refuse("the number of parallel transfers must be above zero")
	}
	return sdk.Option(option.Value(parallelism(count)))
}

// TransferResult counts what a folder's upload or download has moved, even if it then failed.
type TransferResult struct {
	// Files is the number of whole files.
	Files int
	// Bytes is their total size.
	Bytes int64
	// Skipped lists what an upload left out because it is no regular file, such as symbolic links.
	Skipped []string

	_ [0]func()
}

// transfer is one upload or download, of any number of files.
type transfer struct {
	client   *Client
	drive    Drive
	opts     []sdk.Option
	settings *option.Settings
	partSize int64
	// slots limits the parts in flight, over all files.
	slots chan struct{}

	mu       sync.Mutex
	progress *waiting.Waiter
	status   waiting.Status
	reported int64
	finished bool
	result   TransferResult
}

func (c *Client) newTransfer(drive Drive, kind, name, state string, opts []sdk.Option) (*transfer, error) {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	size, _ := option.Lookup[partSize](settings)
	count, _ := option.Lookup[parallelism](settings)
	return &transfer{
		client: c, drive: drive, settings: settings, opts: opts,
		partSize: cmp.Or(int64(size), defaultPartSize), slots: make(chan struct{}, cmp.Or(count, defaultParallelism)),
		progress: c.waiter(kind, name, opts), status: waiting.Status{State: state},
	}, nil
}

// each runs move for 0 to count-1 in parallel, and stops at the first error.
func (t *transfer) each(ctx context.Context, count int, move func(ctx context.Context, i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(cap(t.slots))
	for i := 0; i < count && running.Err() == nil; i++ {
		group.Go(func() error { return move(running, i) })
	}
	return cmp.Or(group.Wait(), transport.ContextError(ctx))
}

// retry repeats a step that the transport cannot repeat by itself, for as many attempts as a call gets.
func (t *transfer) retry(ctx context.Context, step func() (again bool, err error)) error {
	pauses := transport.NewBackoff(t.settings.RetryDelay)
	for attempt := 1; ; attempt++ {
		again, err := step()
		if err == nil || !again || attempt >= t.settings.Attempts {
			return err
		}
		if err := transport.SleepAfter(ctx, pauses.NextBackOff(), err); err != nil {
			return err
		}
	}
}

// expect sets the total that progress is measured against, unless it is known.
func (t *transfer) expect(total int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.status.Total == 0 {
		t.status.Total = max(total, 0)
		t.progress.Report(t.status)
	}
}

// meter returns a function to tell how far one file or part has come. Bytes that are sent again count once.
func (t *transfer) meter() func(position int64) {
	var furthest int64
	return func(position int64) {
		t.mu.Lock()
		defer t.mu.Unlock()
		// net/http can still be reading a body after its request has failed.
		if position <= furthest || t.finished {
			return
		}
		t.status.Done += position - furthest
		furthest = position
		if t.status.Done-t.reported >= progressStep {
			t.reported = t.status.Done
			t.progress.Report(t.status)
		}
	}
}

func (t *transfer) countFile(size int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.result.Files++
	t.result.Bytes += size
}

// finish makes the last report, and passes err on.
func (t *transfer) finish(err error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.finished = true
	if err == nil {
		t.progress.Report(waiting.Status{State: "done", Done: t.result.Bytes, Total: t.result.Bytes})
	}
	return err
}
