// Package process runs a command as a container would: nothing that it starts outlives it. It serves the local
// driver, and the tests in which a fake or a stand-in kubelet really runs a job's command.
package process

import (
	"io"
	"time"
)

// Command is what [Run] runs.
type Command struct {
	// Args is the program, which is looked up in this process's PATH, and its arguments.
	Args []string
	// Env holds NAME=value entries that are added to this process's environment.
	Env []string
	// Stdout and Stderr get the output. If Stderr is nil, Stdout gets both, in order.
	Stdout, Stderr io.Writer
	// Grace is the time from SIGTERM to SIGKILL.
	Grace time.Duration
}

// The exit codes that a shell gives a command that it cannot start.
const (
	cannotRun = 126
	notFound  = 127
)
