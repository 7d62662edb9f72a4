//go:build linux || darwin

package localjobs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"syscall"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

const supported = true

// startRequest is what a submitter sends its supervisor. It goes through a pipe, which keeps secrets off the disk and
// out of the list of processes.
type startRequest struct {
	Spec              jobs.Spec
	Name, Fingerprint string
	// Paths are bytes, since JSON would alter a string that is not UTF-8.
	Dir, StateDir []byte
}

// startReply is the supervisor's answer.
type startReply struct {
	ID, Error string
	Conflict  bool
}

// Create leaves every change to the supervisor, so that the submitter may die at any moment.
func (d *driver) Create(ctx context.Context, native any, _ ...sdk.Option) (*jobs.Status, error) {
	request := native.(*Request)
	if len(request.Spec.Command) == 0 || request.Spec.Nodes < 1 {
		return nil, transport.Invalid("the request was left with no command or no nodes")
	}
	requests, replies, err := startSupervisor(request.name)
	if err != nil {
		return nil, fmt.Errorf("starting the supervisor: %w", err)
	}
	defer context.AfterFunc(ctx, func() { _ = errors.Join(requests.Close(), replies.Close()) })()

	var answer startReply
	err = json.NewEncoder(requests).Encode(startRequest{
		request.Spec, request.name, request.fingerprint, []byte(request.Dir), []byte(d.dir),
	})
	_ = requests.Close() // the reply tells whether the request arrived
	err = cmp.Or(err, json.NewDecoder(replies).Decode(&answer))
	_ = replies.Close() // it was only read
	switch {
	case err != nil:
		return nil, waiting.Unknown("the supervisor did not answer: %w", err)
	case answer.Conflict:
		return nil, fmt.Errorf("%w: the name is taken in %s", sdk.ErrConflict, d.dir)
	case answer.Error != "":
		return nil, errors.New(answer.Error)
	}
	return &jobs.Status{Name: request.name, ID: answer.ID, Fingerprint: request.fingerprint}, nil
}

// startSupervisor runs this program again, in a session of its own so that neither Ctrl-C nor a hang-up reaches it.
// The pipes are not the standard streams, which other packages' init functions may use.
func startSupervisor(name string) (requests, replies *os.File, err error) {
	program := "/proc/self/exe" // this works even if the file has been replaced
	if runtime.GOOS != "linux" {
		program, err = os.Executable()
	}
	theirRequests, requests, requestsErr := os.Pipe()
	replies, theirReplies, repliesErr := os.Pipe()
	cmd := &exec.Cmd{
		Path: program, Args: []string{supervisorName, name},
		ExtraFiles:  []*os.File{theirRequests, theirReplies},
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
	}
	err = cmp.Or(err, requestsErr, repliesErr)
	if err == nil {
		err = cmd.Start()
	}
	_ = errors.Join(theirRequests.Close(), theirReplies.Close()) // nothing was written to these copies
	if err != nil {
		_ = errors.Join(requests.Close(), replies.Close())
		return nil, nil, err
	}
	go func() { _ = cmd.Wait() }() // only to leave no zombie; the result is in the job's state
	return requests, replies, nil
}

// signal writes message, which may be empty, to the job's supervisor, and reports whether that is alive.
func (j job) signal(message []byte) (alive bool, err error) {
	pipe, err := j.OpenFile(controlFile, os.O_WRONLY|syscall.O_NONBLOCK, 0)
	if errors.Is(err, syscall.ENXIO) || errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if len(message) > 0 {
		_, _ = pipe.Write(message) // this fails only if the supervisor has just ended
	}
	return true, pipe.Close()
}
