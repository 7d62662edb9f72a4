package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	bootTimeout = 15 * time.Minute
	bootPoll    = 2 * time.Second
)

// An sshClient runs the ssh program in a temporary folder, which holds the known hosts and any throwaway key.
type sshClient struct {
	program string
	dir     string
	options []string
}

// newSSHClient fails if there is no ssh program, so that nothing is rented in vain.
func newSSHClient(user string) (*sshClient, error) {
	program, err := exec.LookPath("ssh")
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "rentgpu")
	if err != nil {
		return nil, err
	}
	return &sshClient{program: program, dir: dir, options: []string{
		"-l", user, "-o", "BatchMode=yes", "-o", "LogLevel=ERROR", "-o", "ConnectTimeout=10", "-o", "ServerAliveInterval=15",
		// The API does not give the host's key, so the first one seen is trusted. Addresses are reused, so it is not kept.
		"-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=known_hosts",
	}}, nil
}

func (s *sshClient) close() { _ = os.RemoveAll(s.dir) }

// generateKey makes the client use a new key and none of the user's settings. It returns the public half.
func (s *sshClient) generateKey(ctx context.Context) (string, error) {
	path := filepath.Join(s.dir, "key")
	keygen := exec.CommandContext(ctx, "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "rentgpu", "-f", path)
	if output, err := keygen.CombinedOutput(); err != nil {
		return "", fmt.Errorf("ssh-keygen: %w: %s", err, output)
	}
	s.options = append(s.options, "-F", "none", "-i", "key", "-o", "IdentitiesOnly=yes")
	public, err := os.ReadFile(path + ".pub")
	return string(bytes.TrimSpace(public)), err
}

// waitForBoot waits until the machine accepts the key and cloud-init has ended. Both come after a VM is active.
func (s *sshClient) waitForBoot(ctx context.Context, address string) error {
	ctx, cancel := context.WithTimeout(ctx, bootTimeout)
	defer cancel()
	var complaint []byte
	for {
		// cloud-init also fails for mere warnings, so only ssh's own failure counts.
		output, err := s.command(ctx, address, "cloud-init status --wait >/dev/null 2>&1; true").CombinedOutput()
		if err == nil {
			return nil
		}
		if len(output) > 0 {
			complaint = bytes.TrimSpace(output)
		}
		select {
		case <-time.After(bootPoll):
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s to boot: %w; ssh said: %s", address, ctx.Err(), complaint)
		}
	}
}

// run runs a command once, on this program's own input and output. The exit code 255 can also be a lost connection.
func (s *sshClient) run(ctx context.Context, address string, argv []string) error {
	// ssh hands one line to the remote shell, so each argument is quoted to stay as it is.
	quoted := make([]string, len(argv))
	for i, arg := range argv {
		quoted[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
	}
	cmd := s.command(ctx, address, strings.Join(quoted, " "))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("running %s: %w", argv[0], err)
	}
	return nil
}

func (s *sshClient) command(ctx context.Context, address, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, s.program, slices.Concat(s.options, []string{"--", address, line})...)
	cmd.Dir = s.dir
	return cmd
}
