package cli

import (
	"errors"
	"fmt"
	"net"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// The exit codes follow timeout(1), docker run and the shells.
const (
	exitNoCode     = 1 // the job failed, and the platform has no code for it
	exitPartial    = 3 // a platform failed ps, gpus or check
	exitTimedOut   = 124
	exitFailure    = 125 // computekit's own
	exitSignal     = 128 // plus the signal's number
	exitCancelled  = exitSignal + 2
	exitClosedPipe = exitSignal + 13
)

// exitCode is an error that ends the program with that code and no message, as any has been printed already.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// usageError is a mistake in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// resultCode returns the exit code for a job that ended and did not succeed. It is never 0, even modulo 256.
func resultCode(status *jobs.Status) exitCode {
	switch {
	case status.State == jobs.TimedOut:
		return exitTimedOut
	case status.State == jobs.Cancelled:
		return exitCancelled
	case status.ExitCode < 1 || status.ExitCode > 255:
		return exitNoCode
	}
	return exitCode(status.ExitCode)
}

// finish reports a command's error, and returns the program's exit code.
func (c *console) finish(err error) int {
	var code exitCode
	switch {
	case err == nil:
		return 0
	case errors.As(err, &code):
		return int(code)
	case isClosedPipe(err):
		return exitClosedPipe
	}
	c.report(err)
	return exitFailure
}

// report prints an error with what to do next, on one line for each error that [errors.Join] put together.
func (c *console) report(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok { // not errors.As: a wrapper's text must be kept
		if parts := joined.Unwrap(); errors.Join(parts...).Error() == err.Error() {
			for _, part := range parts {
				c.report(part)
			}
			return
		}
	}
	c.notef("%v%s", err, advice(err))
}

func advice(err error) string {
	var network *net.OpError
	switch {
	case errors.Is(err, sdk.ErrOutcomeUnknown):
		return "; 'computekit ps' shows what is running"
	case errors.Is(err, sdk.ErrUnauthorized), errors.Is(err, sdk.ErrForbidden), errors.As(err, &network):
		return "; 'computekit check' tests your settings"
	case errors.Is(err, errors.ErrUnsupported):
		return "; --on chooses another target"
	}
	return ""
}

// outputError is a failed write to standard output. It tells a reader who left from a connection that broke.
type outputError struct{ cause error }

func (e outputError) Error() string { return e.cause.Error() }

func isClosedPipe(err error) bool {
	var output outputError
	return errors.As(err, &output) && isBrokenPipe(output.cause)
}
