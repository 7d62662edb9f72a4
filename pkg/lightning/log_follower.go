package lightning

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/socket"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// quietPeriod is the silence after which the job is checked: the socket stays open when the job ends.
	quietPeriod = 2 * time.Second
	// overlap is how far back a gap is filled from. Machines' clocks differ, and their lines are saved at different times.
	overlap = time.Minute
)

var errStopped = errors.New("the caller has stopped reading")

// follower joins the saved lines and the socket, which starts at the present, into one log.
type follower struct {
	client      *Client
	teamspaceID string
	query       LogQuery
	opts        []sdk.Option
	emit        func(lightningapi.LogEntry) bool

	seen *seenLines
	// newest is the time of the latest line, and filledTo what that was when the saved lines were last read to their end.
	newest, filledTo time.Time
	delivered        int
	socketRefused    bool
	// fromFile is set once lines have come from the job's log file, whose numbers are not those of saved lines.
	fromFile bool
	// fileMisses counts the reads that found no log file or an empty one, and fileFailures those that were refused.
	fileMisses, fileFailures int
}

// connect follows one socket, and returns nil when the log is complete.
func (f *follower) connect(ctx context.Context) error {
	address, err := f.awaitSocket(ctx)
	if err != nil {
		return err
	}
	if address == "" {
		return f.drain(ctx)
	}
	conn, err := f.openSocket(ctx, address)
	if err != nil {
		f.socketRefused = ctx.Err() == nil && !transport.IsTransient(err)
		if f.socketRefused {
			return stream.ErrReconnect
		}
		// A socket that stays down must not hold the saved lines back.
		return cmp.Or(f.catchUp(ctx), err)
	}
	defer conn.Close()
	// The socket is opened first, so that no line falls between the saved ones and its own.
	if err := f.catchUp(ctx); err != nil {
		return err
	}
	if err := f.listen(ctx, conn); err != nil {
		return err
	}
	return f.drain(ctx)
}

// awaitSocket polls the saved lines until there is a socket to use, or returns "" once nothing more will be written.
func (f *follower) awaitSocket(ctx context.Context) (string, error) {
	w := f.client.waiter("the logs of", f.query.id(), f.opts)
	return waiting.Until(ctx, w, func(ctx context.Context) (string, waiting.Status, error) {
		ended, err := f.hasEnded(ctx)
		if err != nil || ended {
			return "", waiting.Status{Ready: ended}, err
		}
		if !f.socketRefused {
			if address, err := f.socketAddress(ctx); err != nil || address != "" {
				return address, waiting.Status{Ready: err == nil}, err
			}
		}
		return "", waiting.Status{}, f.catchUp(ctx)
	})
}

func (f *follower) hasEnded(ctx context.Context) (bool, error) {
	state, err := f.client.readLogState(ctx, f.teamspaceID, f.query, f.opts)
	return state.ended, err
}

// socketAddress returns "" if the server offers no socket.
func (f *follower) socketAddress(ctx context.Context) (string, error) {
	params := f.query.params()
	params.PageSize = 1
	page, err := f.client.Logs.List(ctx, f.teamspaceID, params, f.opts...)
	if err != nil {
		return "", err
	}
	return string(page.FollowURL), nil
}

func (f *follower) openSocket(ctx context.Context, address string) (*socket.Conn, error) {
	return socket.Open(ctx, f.client.transport, transport.Call{
		Operation: "Logs.Follow", Safety: transport.Read, Method: http.MethodGet, URL: address,
	}, f.opts)
}

// catchUp delivers the saved lines that have not been seen.
func (f *follower) catchUp(ctx context.Context) error {
	params := f.query.params()
	if from := f.filledTo.Add(-overlap); !f.filledTo.IsZero() && from.After(params.Since) {
		params.Since = from
	}
	for entry, err := range f.client.savedLines(ctx, f.teamspaceID, params, f.opts) {
		if err != nil {
			return err
		}
		if err := f.deliver(entry); err != nil {
			return err
		}
	}
	f.filledTo = f.newest
	return nil
}

// listen delivers the socket's lines until the job has ended and the socket has fallen quiet.
func (f *follower) listen(ctx context.Context, conn *socket.Conn) error {
	settings, err := f.client.transport.Settings(f.opts)
	if err != nil {
		return err
	}
	frames, stop := readFrames(ctx, conn)
	defer stop()
	period := cmp.Or(settings.PollInterval, quietPeriod)
	quiet := time.NewTicker(period)
	defer quiet.Stop()
	for ended, settled := false, false; ; {
		select {
		case <-ctx.Done():
			return transport.ContextError(ctx)
		case frame := <-frames:
			if frame.err != nil {
				return f.socketEnded(ctx, frame.err)
			}
			before := f.delivered
			if err := f.deliverFrame(frame.data); err != nil {
				return err
			}
			if f.delivered > before {
				quiet.Reset(period) // heartbeats and repeats are no sign of life
			}
			if settled {
				f.filledTo = f.newest // an unbroken socket leaves no gap behind it
			}
		case <-quiet.C:
			if ended {
				return nil
			}
			if !settled {
				// Lines from just before the socket opened may only now have been saved.
				if err := f.catchUp(ctx); err != nil {
					return err
				}
				settled = true
			}
			ended, err = f.hasEnded(ctx)
			if err != nil && !transport.IsTransient(err) {
				return err
			}
			quiet.Reset(period)
		}
	}
}

// socketEnded says how to go on after a failed read. The saved lines remain, however the socket was closed.
func (f *follower) socketEnded(ctx context.Context, err error) error {
	if ctx.Err() != nil || transport.IsTransient(err) {
		return err
	}
	f.socketRefused = !errors.Is(err, io.EOF)
	return stream.ErrReconnect
}

func (f *follower) deliverFrame(data []byte) error {
	for _, entry := range parseFrame(data) {
		if err := f.deliver(entry); err != nil {
			return err
		}
	}
	return nil
}

func (f *follower) deliver(entry lightningapi.LogEntry) error {
	entry.ResourceID = cmp.Or(entry.ResourceID, f.query.JobID)
	if !entry.Timestamp.IsZero() && entry.Timestamp.Before(f.query.Since) || !f.seen.add(entry) {
		return nil
	}
	if entry.Timestamp.After(f.newest) {
		f.newest = entry.Timestamp
	}
	f.delivered++
	if !f.emit(entry) {
		return errStopped
	}
	return nil
}

type frame struct {
	data []byte
	err  error
}

// readFrames reads in the background, because a read that is given up closes the socket.
func readFrames(ctx context.Context, conn *socket.Conn) (_ <-chan frame, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	frames := make(chan frame)
	var reader sync.WaitGroup
	reader.Go(func() {
		for {
			data, err := conn.Read(ctx)
			select {
			case frames <- frame{data, err}:
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	})
	return frames, func() {
		cancel()
		reader.Wait()
	}
}
