//go:build linux || darwin

package process

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// Run runs a command in a process group of its own, and kills what is left of the group when the command exits or
// this process dies. When ctx ends, the group gets SIGTERM, and later SIGKILL.
//
// It returns the exit code, or 128 plus the signal that killed the command. If the command cannot start, it says why
// on Stdout and returns 126 or 127.
func Run(ctx context.Context, command Command) int {
	code, err := run(ctx, command)
	if err == nil {
		return code
	}
	fmt.Fprintln(command.Stdout, "computekit:", err)
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
		return notFound
	}
	return cannotRun
}

func run(ctx context.Context, command Command) (int, error) {
	stdout, finish, err := pipeTo(command.Stdout)
	if err != nil {
		return 0, err
	}
	defer finish()
	stderr := stdout
	if command.Stderr != nil {
		stderr, finish, err = pipeTo(command.Stderr)
		if err != nil {
			return 0, err
		}
		defer finish()
	}

	// The group's leader waits for a pipe that closes when this process dies, however that happens.
	// Until it is reaped, it also keeps the group's id from being reused.
	leader := exec.Command("/bin/sh", "-c", `trap "" TERM INT HUP; read _; kill -s KILL 0`)
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := leader.StdinPipe(); err != nil {
		return 0, err
	}
	if err := leader.Start(); err != nil {
		return 0, err
	}
	// These fail only if the group is empty already.
	signal := func(s syscall.Signal) { _ = syscall.Kill(-leader.Process.Pid, s) }
	defer func() {
		signal(syscall.SIGKILL)
		_ = leader.Wait() // it was just killed
	}()

	cmd := exec.Command(command.Args[0], command.Args[1:]...)
	cmd.Env = append(os.Environ(), command.Env...)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: leader.Process.Pid}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()

	var kill <-chan time.Time
	for stop := ctx.Done(); ; {
		select {
		case <-stop:
			stop, kill = nil, time.After(command.Grace)
			signal(syscall.SIGTERM)
			// The command may have left the group, as setsid and timeout do.
			if group, err := syscall.Getpgid(cmd.Process.Pid); err == nil && group == cmd.Process.Pid {
				_ = syscall.Kill(-group, syscall.SIGTERM) // it may have exited since
			}
		case <-kill:
			signal(syscall.SIGKILL)
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // there is such a group only if the command left ours
		case err := <-exited:
			if cmd.ProcessState == nil {
				return 0, err
			}
			if status, ok := cmd.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
				return 128 + int(status.Signal()), nil
			}
			return cmd.ProcessState.ExitCode(), nil
		}
	}
}
