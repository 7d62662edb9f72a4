package nomad

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/stream"
	"github.com/computekit/computekit/internal/transport"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// FollowTaskLogs returns a task's stdout or stderr, from its first byte. task may be "" if the allocation
// has only one. The reader waits for the task to start and gives io.EOF once it has ended for good,
// well or badly. No byte is lost or repeated when the task restarts, the agent restarts or the log rotates.
//
// If rotation has deleted output before it was read, the error matches sdk.ErrExpired and names the
// files. To follow a task that has been running for long, pass [WithGapHandler]. For a task that
// could not start, the error matches sdk.ErrFailed. The caller must close the reader.
func (c *Client) FollowTaskLogs(ctx context.Context, allocID, task string, output nomadapi.LogType, opts ...sdk.Option) (io.ReadCloser, error) {
	if output != nomadapi.LogTypeStdout && output != nomadapi.LogTypeStderr {
		return nil, fmt.Errorf("%w: a task's output is stdout or stderr, not %q", sdk.ErrInvalid, output)
	}
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	allocation, err := c.Allocations.Get(ctx, allocID, opts...)
	if err != nil {
		return nil, err
	}
	if task, err = chooseTask(allocation, task); err != nil {
		return nil, err
	}
	opts = with(opts, WithNamespace(allocation.Namespace))
	return stream.Reader(ctx, func(ctx context.Context, w io.Writer) error {
		log := &taskLog{client: c, opts: opts, allocID: allocID, task: task, output: output, to: w, gaps: gapHandlerOf(settings)}
		if err := log.follow(ctx, allocation); err != nil {
			return fmt.Errorf("following the %s of task %q in %s: %w", output, task, allocation.Name, err)
		}
		return nil
	}), nil
}

// chooseTask checks a task's name, or for "" returns that of the only one.
func chooseTask(allocation *nomadapi.Allocation, task string) (string, error) {
	var names []string
	for _, group := range allocation.GetJob().TaskGroups {
		if group.Name == allocation.TaskGroup {
			for _, task := range group.Tasks {
				names = append(names, task.Name)
			}
		}
	}
	switch {
	case slices.Contains(names, task):
		return task, nil
	case task != "":
		return "", fmt.Errorf("%w: %s has no task %q, only %s", sdk.ErrNotFound, allocation.Name, task, strings.Join(names, ", "))
	case len(names) != 1:
		return "", fmt.Errorf("%w: name one of the tasks of %s: %s", sdk.ErrInvalid, allocation.Name, strings.Join(names, ", "))
	}
	return names[0], nil
}

func (l *taskLog) follow(ctx context.Context, allocation *nomadapi.Allocation) (err error) {
	started := func(a *nomadapi.Allocation) bool { return !a.TaskStates[l.task].StartedAt.IsZero() }
	ended := func(a *nomadapi.Allocation) bool {
		return hasEnded(a.ClientStatus) || a.TaskStates[l.task].State == nomadapi.TaskStatusDead
	}
	if settled := func(a *nomadapi.Allocation) bool { return started(a) || ended(a) }; !settled(allocation) {
		if allocation, err = l.client.awaitAllocation(ctx, l.allocID, settled, l.opts); err != nil {
			return err
		}
	}
	if !started(allocation) {
		if _, reason := lastEnding(allocation.TaskStates[l.task].Events); reason != "" {
			return waiting.Failed("it never started: %s", reason)
		}
		return waiting.Failed("it never started, and its allocation is %s", allocation.ClientStatus)
	}
	return l.client.followUntil(ctx, allocation, ended, func(ctx context.Context, follow bool) (bool, error) {
		advanced, err := l.copyMore(ctx, follow)
		switch {
		case !errors.Is(err, sdk.ErrNotFound):
		case follow:
			err = transport.MarkPassing(err) // a node that has just restarted may not know the task yet
		default:
			err = fmt.Errorf("%w: the node no longer has the log: %w", sdk.ErrExpired, err)
		}
		return advanced, err
	}, l.opts)
}
