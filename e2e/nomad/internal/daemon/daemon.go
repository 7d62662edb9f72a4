//go:build unix

// Package daemon runs one nomad process for a test harness, and removes what it leaves behind.
package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

const (
	baseFile  = "agent.hcl"
	extraFile = "extra.hcl"
	logFile   = "agent.log"
)

// Daemon is an agent's process and folder. It is not safe for concurrent use.
type Daemon struct {
	// Dir holds the configuration, agent.log and the data directory, which must be named "data".
	Dir string

	program string
	process *exec.Cmd
	exited  chan struct{}
}

// New makes the folder of an agent that has yet to be configured and started.
func New(program string) (*Daemon, error) {
	if _, err := user.LookupId(strconv.Itoa(os.Getuid())); err != nil {
		return nil, fmt.Errorf("the agent need not be root, but runs no task for a user without an account: %w", err)
	}
	// Not a test's own folder: its long name would push the tasks' sockets past the limit on a path.
	dir, err := os.MkdirTemp("", "nomad")
	if err != nil {
		return nil, err
	}
	return &Daemon{Dir: dir, program: program}, nil
}

// Configure writes the harness's configuration, and the test's own that is merged into it.
func (d *Daemon) Configure(base, extra string) error {
	return errors.Join(os.WriteFile(filepath.Join(d.Dir, baseFile), []byte(base), 0o600),
		os.WriteFile(filepath.Join(d.Dir, extraFile), []byte(extra+"\n"), 0o600))
}

// Running reports whether the agent was started, and has neither been killed nor exited.
func (d *Daemon) Running() bool {
	select {
	case <-d.exited:
		return false
	default:
		return d.process != nil
	}
}

// Start starts the agent on its configuration and data, unless it is running.
func (d *Daemon) Start() error {
	if d.Running() {
		return nil
	}
	log, err := os.OpenFile(filepath.Join(d.Dir, logFile), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer log.Close() //nolint:errcheck // the agent writes through its own descriptor

	process := exec.Command(d.program, "agent", "-config", filepath.Join(d.Dir, baseFile),
		"-config", filepath.Join(d.Dir, extraFile))
	process.Stdout, process.Stderr = log, log
	// Nothing else is passed on, so that no variable can point the agent at a real Consul or Vault.
	process.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + d.Dir, d.marker()}
	process.SysProcAttr = &syscall.SysProcAttr{}
	dieWithParent(process.SysProcAttr)
	if err := process.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	d.process, d.exited = process, exited
	go func() {
		_ = process.Wait() // Await reports an early exit, with the log
		close(exited)
	}()
	return nil
}

// Signal sends a signal to the agent alone, and not to its tasks.
func (d *Daemon) Signal(signal syscall.Signal) error {
	if !d.Running() {
		return errors.New("the agent is not running")
	}
	return d.process.Process.Signal(signal)
}

// Kill ends the agent as a crash would. Its tasks go on running.
func (d *Daemon) Kill() {
	if d.process != nil {
		_ = d.process.Process.Kill() // it may have exited by itself
		<-d.exited
		d.process = nil
	}
}

// Await calls check until it succeeds, the agent exits or two minutes have passed. Its error ends with the log.
func (d *Daemon) Await(what string, check func(context.Context) error) error {
	return d.awaitWithin(2*time.Minute, what, check)
}

func (d *Daemon) awaitWithin(limit time.Duration, what string, check func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	for {
		err := check(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-time.After(100 * time.Millisecond):
			continue
		case <-d.exited:
			err = errors.New("the agent exited")
		case <-ctx.Done():
		}
		log, _ := os.ReadFile(filepath.Join(d.Dir, logFile))
		return fmt.Errorf("waiting for %s: %w\n%s", what, err, log[max(0, len(log)-4096):])
	}
}
