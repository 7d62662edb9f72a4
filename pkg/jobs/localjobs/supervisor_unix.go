//go:build linux || darwin

package localjobs

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/internal/jobs/process"
	"github.com/computekit/computekit/pkg/jobs"
)

const (
	// supervisorName is the os.Args[0] that turns a program into a supervisor. Unlike a variable, the job does not
	// inherit it.
	supervisorName = "computekit-supervisor"
	gracePeriod    = 5 * time.Second
)

func init() {
	// A setuid program must not run commands for whoever starts it under that name.
	if len(os.Args) == 2 && os.Args[0] == supervisorName {
		if os.Getuid() == os.Geteuid() && os.Getgid() == os.Getegid() {
			supervise(os.NewFile(3, "requests"), os.NewFile(4, "replies"))
		}
		syscall.Exit(0) // not os.Exit, whose hooks belong to the program
	}
}

// supervisor runs one job, and is the only writer of its state.
type supervisor struct {
	spec    jobs.Spec
	folder  *os.Root
	control *os.File
	logs    []*os.File

	mu    sync.Mutex
	state state
}

func supervise(requests, replies *os.File) {
	var start startRequest
	if json.NewDecoder(requests).Decode(&start) != nil {
		return // the submitter died, and nothing has been made
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	defer stop()
	s := &supervisor{spec: start.Spec}
	err := s.claim(start)
	answer := startReply{ID: s.state.ID, Conflict: errors.Is(err, errTaken)}
	if err != nil {
		answer.Error = err.Error()
	}
	// The job runs whether or not the submitter lives to hear of it.
	_ = errors.Join(json.NewEncoder(replies).Encode(answer), replies.Close(), requests.Close())
	if err == nil {
		s.run(ctx)
	}
}

var errTaken = errors.New("the name is taken")

// claim fills a new folder, and gives it the job's name in one step, which only one supervisor can win.
func (s *supervisor) claim(start startRequest) error {
	stateDir := string(start.StateDir)
	if err := cmp.Or(os.Chdir(string(start.Dir)), os.MkdirAll(stateDir, 0o700)); err != nil {
		return err
	}
	dir, err := os.MkdirTemp(stateDir, ".new-")
	if err != nil {
		return err
	}
	s.state = state{
		Version: stateVersion, ID: strings.ToLower(rand.Text()[:12]), Fingerprint: start.Fingerprint, Labels: s.spec.Labels,
		PID: os.Getpid(), State: jobs.Running, Started: time.Now().UTC(),
	}
	err = s.fill(dir)
	if err == nil {
		// Unlike os.Rename, this replaces the empty folder that an interrupted deletion leaves.
		err = syscall.Rename(dir, filepath.Join(stateDir, start.Name))
	}
	if errors.Is(err, fs.ErrExist) {
		err = errTaken
	}
	if err != nil {
		return errors.Join(fmt.Errorf("making the job's folder in %s: %w", stateDir, err), os.RemoveAll(dir))
	}
	return nil
}

func (s *supervisor) fill(dir string) (err error) {
	s.folder, err = os.OpenRoot(dir)
	if err != nil {
		return err
	}
	if err := syscall.Mkfifo(filepath.Join(dir, controlFile), 0o600); err != nil {
		return err
	}
	// Holding it open for writing too keeps a read from seeing the end each time a client closes it.
	s.control, err = s.folder.OpenFile(controlFile, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	for rank := range s.spec.Nodes {
		log, err := s.folder.OpenFile(logFile(rank), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return err
		}
		s.logs = append(s.logs, log)
		s.state.Nodes = append(s.state.Nodes, nodeState{State: jobs.Running, ExitCode: -1})
	}
	return s.state.write(s.folder)
}

var errNodeFailed = errors.New("a node failed")

func (s *supervisor) run(ctx context.Context) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() {
		if _, err := s.control.Read(make([]byte, 1)); err == nil {
			stop(nil)
		}
	}()
	if s.spec.TimeLimit > 0 {
		time.AfterFunc(s.spec.TimeLimit, func() { stop(context.DeadlineExceeded) })
	}
	// The nodes inherit these, and the program is looked up in the job's own PATH. Their names and values are valid.
	for name, value := range s.spec.Env {
		_ = os.Setenv(name, value)
	}
	for name, value := range s.spec.SecretEnv {
		_ = os.Setenv(name, string(value))
	}

	outcome := jobs.Succeeded
	var nodes sync.WaitGroup
	for rank := range s.spec.Nodes {
		nodes.Go(func() {
			node := s.runNode(ctx, rank)
			s.update(func() {
				s.state.Nodes[rank] = node
				if outcome == jobs.Succeeded {
					outcome = node.State
				}
				if node.State == jobs.Failed {
					stop(errNodeFailed)
				}
			})
		})
	}
	nodes.Wait()
	s.update(func() { s.state.State, s.state.Ended, s.state.PID = outcome, time.Now().UTC(), 0 })
	_ = s.control.Close() // only now, as clients take it for the supervisor's death
}

func (s *supervisor) runNode(ctx context.Context, rank int) nodeState {
	command := process.Command{
		Args: s.spec.Command, Stdout: s.logs[rank], Grace: gracePeriod,
		Env: []string{
			drivers.EnvRank + "=" + strconv.Itoa(rank), drivers.EnvNodes + "=" + strconv.Itoa(s.spec.Nodes),
			drivers.EnvLeader + "=127.0.0.1",
		},
	}
	for retries := s.spec.Retries; ctx.Err() == nil; retries-- {
		// A command that was told to stop has not succeeded, whatever its exit code.
		switch code := process.Run(ctx, command); {
		case ctx.Err() != nil:
		case code == 0:
			return nodeState{State: jobs.Succeeded}
		case retries <= 0:
			return nodeState{State: jobs.Failed, ExitCode: code}
		}
	}
	if errors.Is(context.Cause(ctx), context.DeadlineExceeded) {
		return nodeState{State: jobs.TimedOut, ExitCode: -1}
	}
	return nodeState{State: jobs.Cancelled, ExitCode: -1}
}

func (s *supervisor) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	_ = s.state.write(s.folder) // there is nobody to tell; clients report a job whose result is missing as failed
}
