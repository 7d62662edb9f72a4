//go:build linux || darwin

package process

import (
	"errors"
	"io"
	"os"
	"syscall"
	"time"
)

// maxPipeSize is the most that a process without privileges can make a pipe hold.
const maxPipeSize = 1 << 20

// pipeTo returns a pipe that is copied to w. A command needs one even if w is a file, since on Linux a write to
// /dev/stderr would open that file anew, and empty it.
//
// finish copies what has been written, however slow w is, and does not wait for a daemon that keeps the pipe open.
// [os/exec.Cmd.WaitDelay] can do only one of those.
func pipeTo(w io.Writer) (input *os.File, finish func(), err error) {
	output, input, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	copied := make(chan struct{})
	go func() {
		defer close(copied)
		defer func() { _ = output.Close() }() // if w has failed, the command learns of it at its next write
		if _, err := io.Copy(w, output); errors.Is(err, os.ErrDeadlineExceeded) {
			_, _ = w.Write(readRest(output))
		}
	}()
	return input, func() {
		_ = errors.Join(input.Close(), output.SetReadDeadline(time.Now())) // the copy may have ended already
		<-copied
	}, nil
}

// readRest returns what a pipe holds now. The descriptor does not block, and an error means that it holds nothing.
func readRest(pipe *os.File) (rest []byte) {
	if conn, err := pipe.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) {
			rest = make([]byte, maxPipeSize)
			n, _ := syscall.Read(int(fd), rest)
			rest = rest[:max(n, 0)]
		})
	}
	return rest
}
