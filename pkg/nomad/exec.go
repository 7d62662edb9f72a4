package nomad

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// ExecRequest says where a command runs, and connects its input and output.
type ExecRequest struct {
	// AllocationID is the allocation to run in. For an action it may be "", to take any that is running.
	AllocationID string
	// Task may be "" if only one fits.
	Task string
	// Command is the program and its arguments. An action has its own.
	Command []string

	// Stdin may be nil. Without TTY, Nomad reports a command's exit only once Stdin has ended. A Read
	// of it that is blocked when the session ends is left to return by itself.
	Stdin io.Reader `json:"-"`
	// Stdout and Stderr may be nil, or the same writer.
	Stdout, Stderr io.Writer `json:"-"`
	// TTY gives the command a terminal, all of whose output goes to Stdout.
	TTY bool
	// TerminalSizes may carry the terminal's size, and each later change.
	TerminalSizes <-chan nomadapi.TerminalSize `json:"-"`

	_ struct{}
}

// Exec runs a command in a running task, and returns its exit code, or -1 if there is none to give.
//
// With a code other than 0 the error matches [sdk.ErrFailed]. A command is never started twice: if the
// connection breaks before its end, the error matches [sdk.ErrOutcomeUnknown].
func (c *Client) Exec(ctx context.Context, request ExecRequest, opts ...sdk.Option) (exitCode int, err error) {
	if len(request.Command) == 0 || request.Command[0] == "" {
		return noExitCode, transport.Invalid("the command is empty")
	}
	command, err := json.Marshal(request.Command)
	if err != nil {
		return noExitCode, err
	}
	if err := c.holdStream(ctx, opts); err != nil {
		return noExitCode, err
	}
	defer c.limits.release()
	if request.Task == "" {
		allocation, err := c.Allocations.Get(ctx, request.AllocationID, opts...)
		if err != nil {
			return noExitCode, err
		}
		task, err := chooseTask(allocation, "")
		if err != nil {
			return noExitCode, err
		}
		request.Task = task.Name
	}
	params := &nomadapi.AllocationsExecParams{Task: request.Task, Command: string(command), TTY: request.TTY}
	socket, err := c.Allocations.Exec(ctx, request.AllocationID, params, opts...)
	if err != nil {
		return noExitCode, err
	}
	// The arguments stay out of errors, since they may hold secrets.
	return runSession(ctx, socket, &request, fmt.Sprintf("command %q in task %q", request.Command[0], request.Task))
}

// ExecAction is [Client.Exec] for one of the actions that a job defines. It needs Nomad 1.7.
func (c *Client) ExecAction(
	ctx context.Context, jobID, action string, request ExecRequest, opts ...sdk.Option,
) (exitCode int, err error) {
	if len(request.Command) > 0 {
		return noExitCode, transport.Invalid("an action has its own command")
	}
	if err := c.holdStream(ctx, opts); err != nil {
		return noExitCode, err
	}
	defer c.limits.release()
	params, err := c.locateAction(ctx, jobID, action, &request, opts)
	if err != nil {
		return noExitCode, err
	}
	socket, err := c.Jobs.ExecAction(ctx, jobID, params, opts...)
	if err != nil {
		return noExitCode, err
	}
	return runSession(ctx, socket, &request, fmt.Sprintf("action %q of job %q", action, jobID))
}

func (c *Client) locateAction(
	ctx context.Context, jobID, name string, request *ExecRequest, opts []sdk.Option,
) (*nomadapi.JobsExecActionParams, error) {
	if err := checkJobID(jobID); err != nil {
		return nil, err
	}
	actions, err := c.Jobs.ListActions(ctx, jobID, opts...)
	if err != nil {
		return nil, err
	}
	allocations, err := c.Jobs.ListAllocations(ctx, jobID, nil, opts...)
	if err != nil {
		return nil, err
	}
	if request.AllocationID != "" {
		allocations = slices.DeleteFunc(allocations, func(a nomadapi.AllocationStub) bool {
			return a.ID != request.AllocationID
		})
	}
	actions = slices.DeleteFunc(actions, func(a nomadapi.JobAction) bool {
		otherGroup := request.AllocationID != "" && len(allocations) > 0 && allocations[0].TaskGroup != a.TaskGroupName
		return a.Name != name || request.Task != "" && a.TaskName != request.Task || otherGroup
	})
	switch {
	case len(actions) == 0:
		return nil, fmt.Errorf("%w: job %q has no action %q in the tasks asked for", sdk.ErrNotFound, jobID, name)
	case len(actions) > 1:
		return nil, transport.Invalid("%d tasks of job %q have an action %q: set Task or AllocationID",
			len(actions), jobID, name)
	}
	task, group := actions[0].TaskName, actions[0].TaskGroupName
	for _, a := range allocations {
		wanted := a.DesiredStatus == nomadapi.AllocationDesiredStatusRun || request.AllocationID != ""
		if wanted && a.TaskGroup == group && !hasEnded(a.ClientStatus) &&
			a.TaskStates[task].State == nomadapi.TaskStatusRunning {
			return &nomadapi.JobsExecActionParams{Action: name, AllocID: a.ID, Task: task, Group: group, TTY: request.TTY}, nil
		}
	}
	return nil, fmt.Errorf("%w: task %q of job %q is not running in the allocations asked for",
		sdk.ErrNotFound, task, jobID)
}
