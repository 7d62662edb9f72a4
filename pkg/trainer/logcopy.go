package trainer

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// logGrace is how long a finished job's log may be silent before the waiter stops expecting its end.
const logGrace = 10 * time.Second

// A logCopy implements [WithLogs] beside a wait. With no writer it does nothing.
type logCopy struct {
	client *Client
	job    *trainerapi.ObjectMeta
	opts   []sdk.Option

	mu  sync.Mutex // shared by writes and progress reports
	out io.Writer

	cancel context.CancelCauseFunc
	wrote  chan struct{}
	done   chan struct{}
	// interrupted is why the copy was cut short. It may be read once done is closed.
	interrupted error
}

func newLogCopy(c *Client, job *trainerapi.ObjectMeta, opts []sdk.Option) *logCopy {
	return &logCopy{
		client: c, job: job, out: setting[logWriter](c, opts).Writer, wrote: make(chan struct{}, 1),
		opts: option.With(opts, sdk.WithProgress(nil)),
	}
}

// serialize returns opts with a progress callback that never overlaps a write.
func (l *logCopy) serialize(opts []sdk.Option) []sdk.Option {
	return option.With(opts, sdk.Option(option.Set(func(s *option.Settings) {
		if report := s.Progress; report != nil {
			s.Progress = func(progress option.Progress) {
				l.mu.Lock()
				defer l.mu.Unlock()
				report(progress)
			}
		}
	})))
}

func (l *logCopy) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	n, err := l.out.Write(p)
	select {
	case l.wrote <- struct{}{}:
	default:
	}
	return n, err
}

func (l *logCopy) start(ctx context.Context) {
	if l.out == nil || l.done != nil {
		return
	}
	ctx, l.cancel = context.WithCancelCause(ctx)
	l.done = make(chan struct{})
	go func() {
		defer close(l.done)
		f := follower{client: l.client, job: l.job.Name, jobUID: l.job.UID, step: StepFirstNode, opts: l.opts}
		logs, err := f.open(ctx)
		if err == nil {
			defer logs.Close()
			_, err = io.Copy(l, logs)
		}
		if err != nil && ctx.Err() != nil {
			l.interrupted = context.Cause(ctx)
		} else if err != nil && !transport.IsGone(err) {
			fmt.Fprintf(l, "trainer: the log cannot be read: %v\n", err)
		}
	}()
}

// finish copies the rest of a finished job's log.
func (l *logCopy) finish(ctx context.Context) {
	l.start(ctx)
	for l.done != nil {
		select {
		case <-l.wrote:
		case <-l.done:
			if l.interrupted != nil {
				fmt.Fprintf(l, "trainer: the log may be incomplete: %v\n", l.interrupted)
			}
			return
		case <-time.After(logGrace):
			if l.mu.TryLock() { // otherwise it is the writer that is slow
				l.mu.Unlock()
				l.cancel(fmt.Errorf("its end has not come after %v", logGrace))
			}
		}
	}
}

func (l *logCopy) stop() {
	if l.done != nil {
		l.cancel(nil)
		<-l.done
	}
}
