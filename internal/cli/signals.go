package cli

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"

	"github.com/computekit/computekit/pkg/jobs"
)

// signalHandler gives run the time to cancel its job. The other commands own no job, so a signal just ends them.
type signalHandler struct {
	// job is nil until the submission has returned.
	job atomic.Pointer[jobs.Job]
	// code is set before the context ends. As the context's cause, it would find its way into the library's errors.
	code exitCode
}

// catchSignals returns a context that ends at the first SIGINT or SIGTERM. A second one ends the program.
func catchSignals(ctx context.Context, c *console) (context.Context, *signalHandler) {
	// With this, a write to a closed pipe returns an error. A local job would inherit signal.Ignore.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	next := func() exitCode {
		number, _ := (<-signals).(syscall.Signal)
		if number == syscall.SIGINT {
			c.stdout.midLine.Store(true) // a terminal has echoed ^C
		}
		return exitSignal + exitCode(number)
	}

	ctx, cancel := context.WithCancel(ctx)
	h := new(signalHandler)
	go func() {
		h.code = next()
		cancel()
		c.notef("cancelling; press Ctrl-C again to leave at once")
		code := next()
		if job := h.job.Load(); job != nil {
			c.report(stillRunning(job))
		} else {
			c.notef("the job may have been submitted; 'computekit ps' shows what is running")
		}
		os.Exit(int(code))
	}()
	return ctx, h
}
