package nomad

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	stdinChunk = 32 << 10
	// endOfInput is Ctrl-D. Closing a terminal's input would cut off its output too.
	endOfInput = 0x04
)

type execSocket = sdk.Socket[nomadapi.ExecInput, nomadapi.ExecOutput]

// runSession connects a started command to the request's streams until it exits, and closes the socket.
func runSession(
	ctx context.Context, socket execSocket, request *ExecRequest, subject string,
) (exitCode int, err error) {
	session, end := context.WithCancelCause(ctx)
	var sending sync.WaitGroup
	defer func() {
		end(nil)
		_ = socket.Close() // the outcome is settled
		sending.Wait()
	}()
	input := make(chan *nomadapi.ExecData)
	go readInput(session, request, input, end) // not waited for: nothing can interrupt a Read
	sending.Go(func() { sendInput(session, socket, input, request.TerminalSizes) })

	for started := false; ; started = true {
		frame, err := socket.Receive(session)
		if err == nil {
			err = errors.Join(writeOutput(request.Stdout, frame.Stdout), writeOutput(request.Stderr, frame.Stderr))
		}
		switch {
		case err != nil:
			return noExitCode, fmt.Errorf("running %s: %w", subject, sessionError(err, started))
		case !frame.Exited:
		case frame.GetResult().ExitCode != 0:
			return frame.Result.ExitCode, waiting.Failed("%s exited with code %d", subject, frame.Result.ExitCode)
		default:
			return 0, nil
		}
	}
}

// sessionError tells the agent's refusal, which it gives as the reason for closing, from a broken session.
func sessionError(err error, started bool) error {
	if closed, ok := errors.AsType[*sdk.Error](err); ok && !started && strings.HasPrefix(closed.Code, "close ") {
		if kind := refusalKind(closed.Message); kind != nil {
			refusal := *closed
			refusal.Err = kind
			return &refusal
		}
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("the agent closed the session without an exit code")
	}
	return fmt.Errorf("%w: %w", sdk.ErrOutcomeUnknown, err)
}

func refusalKind(reason string) error {
	switch {
	case strings.Contains(reason, "unknown task"):
		return sdk.ErrNotFound
	case strings.Contains(reason, "not started yet"), strings.Contains(reason, "is not running"):
		return sdk.ErrConflict
	}
	if isUnreachable(reason) {
		return errors.New("the command was not started")
	}
	kind, _ := classify(reason)
	return kind
}

func writeOutput(w io.Writer, output *nomadapi.ExecData) error {
	if w == nil || output == nil || len(output.Data) == 0 {
		return nil
	}
	if _, err := w.Write(output.Data); err != nil {
		return fmt.Errorf("writing its output: %w", err)
	}
	return nil
}

// readInput ends the session if Stdin fails, so that the command does not take a part for the whole.
func readInput(
	ctx context.Context, request *ExecRequest, input chan<- *nomadapi.ExecData, end context.CancelCauseFunc,
) {
	offer := func(data *nomadapi.ExecData) bool {
		select {
		case input <- data:
			return true
		case <-ctx.Done():
			return false
		}
	}
	for request.Stdin != nil && ctx.Err() == nil {
		chunk := make([]byte, stdinChunk)
		n, err := request.Stdin.Read(chunk)
		if n > 0 && !offer(&nomadapi.ExecData{Data: chunk[:n]}) {
			return
		}
		if err == io.EOF {
			break
		}
		if err != nil {
			end(fmt.Errorf("reading its input: %w", err))
			return
		}
	}
	switch {
	case !request.TTY:
		offer(&nomadapi.ExecData{Close: true})
	case request.Stdin != nil:
		offer(&nomadapi.ExecData{Data: []byte{endOfInput}})
	}
}

// sendInput is the socket's only writer. It leaves reporting a broken socket to the reader, which may
// still find an exit code there.
func sendInput(
	ctx context.Context, socket execSocket, input <-chan *nomadapi.ExecData, sizes <-chan nomadapi.TerminalSize,
) {
	for {
		var message nomadapi.ExecInput
		var size nomadapi.TerminalSize
		var open bool
		select {
		case size, open = <-sizes: // first, so that a waiting size applies to the input after it
		default:
			select {
			case size, open = <-sizes:
			case message.Stdin = <-input:
			case <-ctx.Done():
				return
			}
		}
		switch {
		case open:
			message.TTYSize = &size
		case message.Stdin == nil:
			sizes = nil
			continue
		}
		if socket.Send(ctx, &message) != nil {
			return
		}
	}
}
