package lightning

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// unfinished is the exit code of a command that is still running.
	unfinished     = -1
	outputInterval = time.Second
	// maxServerErrors is how many polls in a row may get a 500. Output that is not UTF-8 causes one for good.
	maxServerErrors = 5
)

// CommandRequest describes a shell command to run in a Studio.
type CommandRequest struct {
	// Command is a line for the Studio's shell.
	Command string
	// Output gets what the command prints, piece by piece as the server sends it.
	// If it is nil, the output is collected in the result.
	Output io.Writer `json:"-"`

	_ [0]func()
}

// CommandResult tells how a command ended.
type CommandResult struct {
	// SessionName identifies the command to the StudioCommands service, should the wait have been cut short.
	SessionName string
	// ExitCode is -1 if the command's end was not seen.
	ExitCode int
	// Output is what the command printed, unless the request gave a writer.
	Output string

	_ [0]func()
}

// RunCommand runs a command in a running Studio, once, and waits for its end. If the exit code is not 0, the result
// comes with an error that matches [sdk.ErrFailed]. When ctx ends, the command keeps running.
//
// Output is passed on as soon as the server shows it, also while the command runs. A broken connection loses and
// repeats none of it. Should the finished output not start with what was shown early, a writer gets it again in full.
// If the Studio stops first, the error matches [sdk.ErrFailed]. Lightning cannot return output that is not UTF-8, so
// send such output to a file.
func (c *Client) RunCommand(
	ctx context.Context, teamspaceID, studioID string, request CommandRequest, opts ...sdk.Option,
) (*CommandResult, error) {
	if strings.TrimSpace(request.Command) == "" {
		return nil, transport.Invalid("the command is empty")
	}
	body := &lightningapi.RunStudioCommandRequest{Command: request.Command, Detached: true}
	session, err := waiting.Create(ctx, c.waiter("Studio", studioID, opts), waiting.Creation[string]{
		Send: func(ctx context.Context) (string, error) {
			started, err := c.StudioCommands.Run(ctx, teamspaceID, studioID, body, opts...)
			if err != nil {
				return "", err
			}
			if started.SessionName == "" {
				return "", waiting.Unknown("the server named no session for the command")
			}
			return started.SessionName, nil
		},
		LookFor: fmt.Sprintf("the command's process or its effects in Studio %q", studioID),
	})
	if err != nil {
		return nil, err
	}

	output := &commandOutput{to: request.Output}
	result := &CommandResult{SessionName: session, ExitCode: unfinished}
	serverErrors := 0
	w := c.waiter("command", session, c.pollingWithin(outputInterval, opts))
	err = w.Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		var err error
		result.ExitCode, err = output.read(c.StudioCommands.Stream(ctx, teamspaceID, studioID, session, opts...))
		if transport.IsTransient(err) {
			// A machine that is gone looks like one that is out of reach for a moment.
			if status, _ := c.Studios.GetStatus(ctx, teamspaceID, studioID, opts...); status != nil && isDown(status.InUse) {
				err = waiting.Failed("its Studio is %s", instanceProgress(status.InUse).State)
			}
		}
		serverErrors++
		if !transport.IsUnexplained(err) {
			serverErrors = 0
		}
		if serverErrors == maxServerErrors {
			// Only the text, or it would be retried.
			err = fmt.Errorf("%s; the command may still be running, with output that is not UTF-8", err.Error())
		}
		if result.ExitCode == unfinished {
			return waiting.Status{State: "running"}, err
		}
		return waiting.Status{State: "finished", Ready: true}, nil
	})
	result.Output = output.collected.String()
	if err == nil && result.ExitCode != 0 {
		err = waiting.Failed("the command exited with code %d", result.ExitCode)
	}
	return result, err
}
