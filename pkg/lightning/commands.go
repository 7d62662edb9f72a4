package lightning

import (
	"context"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// unfinished is the exit code of a command that is still running.
const unfinished = -1

// CommandRequest describes a shell command to run in a Studio.
type CommandRequest struct {
	// Command is a line for the Studio's shell.
	Command string
	// Output gets what the command printed, piece by piece as the server sends it.
	// If it is nil, the output is collected in the result.
	Output io.Writer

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
// Lightning sends a command's output once the command has finished. A broken connection loses and repeats none of it.
func (c *Client) RunCommand(ctx context.Context, teamspaceID, studioID string, request CommandRequest, opts ...sdk.Option) (*CommandResult, error) {
	if strings.TrimSpace(request.Command) == "" {
		return nil, invalid("the command is empty")
	}
	started, err := c.StudioCommands.Run(ctx, teamspaceID, studioID,
		&lightningapi.RunStudioCommandRequest{Command: request.Command, Detached: true}, opts...)
	if err != nil {
		return nil, err
	}
	if started.SessionName == "" {
		return nil, fmt.Errorf("%w: the server named no session for the command", sdk.ErrOutcomeUnknown)
	}

	var collected strings.Builder
	output := &replayedOutput{to: request.Output}
	if request.Output == nil {
		output.to = &collected
	}
	result := &CommandResult{SessionName: started.SessionName, ExitCode: unfinished}
	_, err = waiting.Until(ctx, c.waiter("command", started.SessionName, opts), func(ctx context.Context) (struct{}, waiting.Status, error) {
		var err error
		result.ExitCode, err = output.read(c.StudioCommands.Stream(ctx, teamspaceID, studioID, started.SessionName, opts...))
		if result.ExitCode == unfinished {
			return struct{}{}, waiting.Status{State: "running"}, err
		}
		return struct{}{}, waiting.Status{State: "finished", Ready: true}, nil
	})
	result.Output = collected.String()
	if err == nil && result.ExitCode != 0 {
		err = waiting.Failed("the command exited with code %d", result.ExitCode)
	}
	return result, err
}

// replayedOutput joins streams that each start from the command's first byte.
type replayedOutput struct {
	to      io.Writer
	written int
}

// read copies what is new in one stream, and returns the exit code once it has seen a whole one.
func (o *replayedOutput) read(pieces iter.Seq2[lightningapi.StudioCommandOutput, error]) (int, error) {
	exitCode, position := unfinished, 0
	for piece, err := range pieces {
		if err != nil || piece.ExitCode == unfinished {
			return unfinished, err
		}
		if exitCode == unfinished || exitCode == 0 {
			exitCode = piece.ExitCode
		}
		fresh := piece.Output[min(max(o.written-position, 0), len(piece.Output)):]
		if position += len(piece.Output); fresh == "" {
			continue
		}
		if _, err := io.WriteString(o.to, fresh); err != nil {
			return unfinished, fmt.Errorf("writing the output: %w", err)
		}
		o.written = position
	}
	return exitCode, nil
}
