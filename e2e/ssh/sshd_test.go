//go:build e2e && linux

package ssh_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/computekit/computekit/internal/dev/testenv"
)

var (
	openSSH    = testenv.Package{Name: "openssh", Exact: true}
	nssWrapper = testenv.Package{Name: "nss_wrapper", Exact: true}
)

const nobody = 65534

// A machine stands in for a VM: a real sshd on loopback, with the user ubuntu.
type machine struct {
	t    *testing.T
	dir  string
	port int
	sshd *exec.Cmd
}

// newMachine prepares a machine that refuses connections until it is booted.
func newMachine(t *testing.T) *machine {
	ports, err := testenv.FreePorts(1)
	require.NoError(t, err)
	m := &machine{t: t, dir: t.TempDir(), port: ports[0]}

	keygen := exec.CommandContext(t.Context(), testenv.Program(t, "ssh-keygen", openSSH),
		"-q", "-t", "ed25519", "-N", "", "-f", m.path("host_key"))
	output, err := keygen.CombinedOutput()
	require.NoError(t, err, "%s", output)

	// Whatever address the program asks for, its ssh reaches only this machine.
	require.NoError(t, os.Mkdir(m.path("bin"), 0o700))
	m.write("bin/ssh", "#!/bin/sh\n'%s' -o HostName=127.0.0.1 -p %d \"$@\"\ncode=$?\necho $code >>'%s'\nexit $code\n",
		testenv.Program(t, "ssh", openSSH), m.port, m.path("exits"))
	m.write("bin/cloud-init", "#!/bin/sh\necho \"$@\" >'%s'\nexit 2\n", m.path("booted"))
	m.write("sshd_config", `ListenAddress 127.0.0.1:%d
HostKey "%s"
AuthorizedKeysFile "%s"
AuthenticationMethods publickey
SetEnv "PATH=%s:/usr/bin:/bin"
PidFile none
StrictModes no
`, m.port, m.path("host_key"), m.path("authorized_keys"), m.path("bin"))

	m.sshd = exec.CommandContext(t.Context(), testenv.Program(t, "sshd", openSSH), "-D", "-e", "-f", m.path("sshd_config"))
	m.sshd.Stderr = t.Output()
	m.sshd.WaitDelay = time.Second // a session that outlives sshd holds its output open
	uid, gid := os.Getuid(), os.Getgid()
	if uid == 0 {
		// As root, sshd needs a user and a folder that the system may lack. The capability lets it use our files.
		uid, gid = nobody, nobody
		m.sshd.SysProcAttr = &syscall.SysProcAttr{
			Credential: &syscall.Credential{Uid: nobody, Gid: nobody}, AmbientCaps: []uintptr{unix.CAP_DAC_OVERRIDE},
		}
	}
	// nss_wrapper gives sshd a user database of its own.
	m.write("passwd", "ubuntu:x:%d:%d::%s:/bin/sh\n", uid, gid, m.dir)
	m.write("group", "ubuntu:x:%d:\n", gid)
	m.sshd.Env = []string{
		"LD_PRELOAD=" + testenv.Program(t, "../lib/libnss_wrapper.so", nssWrapper),
		"NSS_WRAPPER_PASSWD=" + m.path("passwd"), "NSS_WRAPPER_GROUP=" + m.path("group"),
	}
	return m
}

// boot installs a key and starts sshd, which ends with the test.
func (m *machine) boot(publicKey string) {
	m.write("authorized_keys", "%s\n", publicKey)
	require.NoError(m.t, m.sshd.Start())
	m.t.Cleanup(func() { _ = m.sshd.Wait() }) // it is killed
}

func (m *machine) path(name string) string { return filepath.Join(m.dir, name) }

func (m *machine) write(name, format string, args ...any) {
	require.NoError(m.t, os.WriteFile(m.path(name), fmt.Appendf(nil, format, args...), 0o700))
}

// read returns a file's text, or "" if there is no such file yet.
func (m *machine) read(name string) string {
	data, _ := os.ReadFile(m.path(name))
	return string(data)
}
