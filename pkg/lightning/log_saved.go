package lightning

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// launcherLine is what Lightning's launcher prints before a job's own output.
const launcherLine = "+ lightning"

// TailLogs returns the last count lines that have been saved so far, oldest first. It reads back from the end of the
// log in widening windows of time, so a long log is not read whole.
func (c *Client) TailLogs(
	ctx context.Context, teamspaceID string, query LogQuery, count int, opts ...sdk.Option,
) ([]lightningapi.LogEntry, error) {
	if err := query.check(); err != nil {
		return nil, err
	}
	if count < 1 {
		return nil, transport.Invalid("the number of lines must be above zero")
	}
	state, err := c.readLogState(ctx, teamspaceID, query, opts)
	if err != nil {
		return nil, err
	}
	end := state.stoppedAt
	if end.IsZero() || !state.ended {
		end = time.Now()
	}
	const day = 24 * time.Hour
	for _, length := range []time.Duration{time.Minute, 10 * time.Minute, time.Hour, 6 * time.Hour, day, 7 * day} {
		window, lines := query, 0
		window.Since = end.Add(-length)
		if !window.Since.After(query.Since) || window.Since.Before(state.createdAt) {
			break
		}
		_, enough, err := first(c.savedLines(ctx, teamspaceID, window.params(), opts), func(*lightningapi.LogEntry) bool {
			lines++
			return lines == count
		})
		if err != nil {
			return nil, err
		}
		if enough {
			query = window
			break
		}
	}

	var tail []lightningapi.LogEntry
	for entry, err := range c.linesSoFar(ctx, teamspaceID, query, state, opts) {
		if err != nil {
			return nil, err
		}
		tail = append(tail[max(len(tail)+1-count, 0):], entry)
	}
	return tail, nil
}

// savedLines yields the lines that the server has saved, without the launcher's.
func (c *Client) savedLines(
	ctx context.Context, teamspaceID string, params *lightningapi.LogsListParams, opts []sdk.Option,
) iter.Seq2[lightningapi.LogEntry, error] {
	return func(yield func(lightningapi.LogEntry, error) bool) {
		atStart := true
		for entry, err := range c.Logs.All(ctx, teamspaceID, params, opts...) {
			if (!atStart || entry.Message != launcherLine) && !yield(entry, err) {
				return
			}
			atStart = false
		}
	}
}

// linesSoFar yields a log without following it.
func (c *Client) linesSoFar(
	ctx context.Context, teamspaceID string, query LogQuery, state logState, opts []sdk.Option,
) iter.Seq2[lightningapi.LogEntry, error] {
	if state.ended {
		return c.WatchLogs(ctx, teamspaceID, query, opts...) // which knows where else a finished log can be
	}
	return func(yield func(lightningapi.LogEntry, error) bool) {
		empty := true
		for entry, err := range c.savedLines(ctx, teamspaceID, query.params(), opts) {
			empty = false
			if !yield(entry, err) {
				return
			}
		}
		if !empty || !state.running {
			return
		}
		f := &follower{client: c, teamspaceID: teamspaceID, query: query, opts: opts, seen: newSeenLines()}
		f.emit = func(entry lightningapi.LogEntry) bool { return yield(entry, nil) }
		if err := f.sample(ctx); err != nil && !errors.Is(err, errStopped) {
			yield(lightningapi.LogEntry{}, err)
		}
	}
}

// sample delivers what the socket sends in a short time. Some running jobs have their lines only there.
func (f *follower) sample(ctx context.Context) error {
	settings, err := f.client.transport.Settings(f.opts)
	if err != nil {
		return err
	}
	address, err := f.socketAddress(ctx)
	if err != nil || address == "" {
		return err
	}
	conn, err := f.openSocket(ctx, address)
	if err != nil {
		return err
	}
	defer conn.Close()
	frames, stop := readFrames(ctx, conn)
	defer stop()
	period := min(cmp.Or(100*settings.PollInterval, quietPeriod), quietPeriod)
	quiet, limit := time.NewTimer(period), time.After(5*quietPeriod)
	for {
		select {
		case <-ctx.Done():
			return transport.ContextError(ctx)
		case <-quiet.C:
			return nil
		case <-limit:
			return nil
		case frame := <-frames:
			if frame.err == io.EOF { //nolint:errorlint // a wrapped one is a broken connection
				return nil
			}
			before := f.delivered
			if err := cmp.Or(frame.err, f.deliverFrame(frame.data)); err != nil {
				return err
			}
			if f.delivered > before {
				quiet.Reset(period)
			}
		}
	}
}

// logState is the state of what writes a log. Its times may be zero.
type logState struct {
	running, ended       bool
	createdAt, stoppedAt time.Time
}

func (c *Client) readLogState(
	ctx context.Context, teamspaceID string, query LogQuery, opts []sdk.Option,
) (logState, error) {
	switch {
	case query.JobID != "":
		job, err := c.Jobs.Get(ctx, teamspaceID, query.JobID, nil, opts...)
		if err != nil {
			return logState{}, err
		}
		return logState{stateWord(job.State) == "running", HasEnded(job.State), job.CreatedAt, job.StoppedAt}, nil
	case query.MultiMachineJobID != "":
		job, err := c.MultiMachineJobs.Get(ctx, teamspaceID, query.MultiMachineJobID, opts...)
		if err != nil {
			return logState{}, err
		}
		running := stateWord(job.State) == "running"
		return logState{running, HasEnded(job.State), job.CreatedAt, job.GetStatus().StoppedAt}, nil
	}
	d, err := c.Deployments.Get(ctx, teamspaceID, query.DeploymentID, opts...)
	if err != nil {
		return logState{}, err
	}
	return logState{running: stateWord(d.CurrentState) == "running", ended: isHalted(d), createdAt: d.CreatedAt}, nil
}
