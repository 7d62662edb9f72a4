package nomad

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// FollowTaskLogs returns a task's stdout or stderr, from its first byte. task may be "" if the allocation
// has only one. The reader waits for the task to start and gives [io.EOF] once it has ended for good,
// well or badly. No byte is lost or repeated when the task restarts, the agent restarts or the log rotates.
//
// If rotation has deleted output before it was read, the error matches [sdk.ErrExpired] and names the
// files. To follow a task that has been running for long, pass [WithGapHandler]. For a task that
// could not start, the error matches [sdk.ErrFailed], and for one whose logs are disabled, [sdk.ErrNotFound].
// The caller must close the reader.
func (c *Client) FollowTaskLogs(
	ctx context.Context, allocID, task string, output nomadapi.LogType, opts ...sdk.Option,
) (io.ReadCloser, error) {
	return c.openTaskLog(ctx, allocID, task, output, (*taskLog).follow, opts)
}

// ReadTaskLogs is [Client.FollowTaskLogs] for what the task has written so far, which is nothing
// while it has yet to start.
func (c *Client) ReadTaskLogs(
	ctx context.Context, allocID, task string, output nomadapi.LogType, opts ...sdk.Option,
) (io.ReadCloser, error) {
	return c.openTaskLog(ctx, allocID, task, output, (*taskLog).read, opts)
}

type logCopier func(*taskLog, context.Context, *nomadapi.Allocation) error

func (c *Client) openTaskLog(
	ctx context.Context, allocID, task string, output nomadapi.LogType, copyLog logCopier, opts []sdk.Option,
) (io.ReadCloser, error) {
	if output != nomadapi.LogTypeStdout && output != nomadapi.LogTypeStderr {
		return nil, transport.Invalid("a task's output is stdout or stderr, not %q", output)
	}
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	allocation, err := c.getAllocation(ctx, allocID, opts)
	if err != nil {
		return nil, err
	}
	chosen, err := chooseTask(allocation, task)
	if err != nil {
		return nil, err
	}
	task = chosen.Name
	if chosen.GetLogConfig().Disabled {
		return nil, fmt.Errorf("%w: task %q of %s has its logs disabled", sdk.ErrNotFound, task, allocation.Name)
	}
	opts = option.With(opts, WithNamespace(allocation.Namespace))
	return stream.Reader(ctx, func(ctx context.Context, w io.Writer) error {
		log := &taskLog{client: c, opts: opts, allocID: allocID, task: task, output: output}
		log.to, log.gaps = w, gapHandlerOf(settings)
		if err := copyLog(log, ctx, allocation); err != nil {
			return fmt.Errorf("reading the %s of task %q in %s: %w", output, task, allocation.Name, err)
		}
		return nil
	}), nil
}

// chooseTask finds a task by its name, or for "" returns the only one.
func chooseTask(allocation *nomadapi.Allocation, name string) (*nomadapi.Task, error) {
	var names []string
	for _, group := range allocation.GetJob().TaskGroups {
		if group.Name != allocation.TaskGroup {
			continue
		}
		for i, task := range group.Tasks {
			if task.Name == name || name == "" && len(group.Tasks) == 1 {
				return &group.Tasks[i], nil
			}
			names = append(names, task.Name)
		}
	}
	if name != "" {
		return nil, fmt.Errorf("%w: %s has no task %q, only %s", sdk.ErrNotFound,
			allocation.Name, name, strings.Join(names, ", "))
	}
	return nil, transport.Invalid("name one of the tasks of %s: %s", allocation.Name, strings.Join(names, ", "))
}

func (l *taskLog) started(a *nomadapi.Allocation) bool {
	return !a.TaskStates[l.task].StartedAt.IsZero()
}

func (l *taskLog) ended(a *nomadapi.Allocation) bool {
	return hasEnded(a.ClientStatus) || a.TaskStates[l.task].State == nomadapi.TaskStatusDead
}

func (l *taskLog) read(ctx context.Context, allocation *nomadapi.Allocation) error {
	switch {
	case l.ended(allocation):
		return l.follow(ctx, allocation)
	case !l.started(allocation):
		return nil
	}
	l.growing = true
	return l.client.streaming(ctx, l.opts, func() error { return l.client.copyRest(ctx, false, l, l.opts) })
}

func (l *taskLog) follow(ctx context.Context, allocation *nomadapi.Allocation) (err error) {
	settled := func(a *nomadapi.Allocation) bool { return l.started(a) || l.ended(a) }
	if !settled(allocation) {
		allocation, err = l.client.awaitAllocation(ctx, l.allocID, settled, l.opts)
		if err != nil {
			return err
		}
	}
	if !l.started(allocation) {
		if _, reason := lastExit(allocation.TaskStates[l.task].Events); reason != "" {
			return waiting.Failed("it never started: %s", reason)
		}
		return waiting.Failed("it never started, and its allocation is %s", allocation.ClientStatus)
	}
	return l.client.streaming(ctx, l.opts, func() error {
		return l.client.followUntil(ctx, allocation, l.ended, l, l.opts)
	})
}
