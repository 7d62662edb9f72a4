package localjobs

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// A job's folder holds these, and a log for each node.
const (
	stateFile = "state.json"
	// controlFile is a named pipe that only the supervisor reads. It can be opened for writing just as long as the
	// supervisor lives, and a byte on it cancels the job. Unlike a process id, it cannot come to mean another process.
	controlFile = "control"
)

func logFile(rank int) string { return strconv.Itoa(rank) + ".log" }

// stateVersion is the newest format. Every earlier one must always be read.
const stateVersion = 1

// state is the content of stateFile. Only the job's supervisor writes it.
type state struct {
	Version     int               `json:"version"`
	ID          string            `json:"id"`
	Fingerprint string            `json:"fingerprint"`
	Labels      map[string]string `json:"labels,omitempty"`
	PID         int               `json:"pid,omitzero"`
	State       jobs.State        `json:"state"`
	Nodes       []nodeState       `json:"nodes"`
	Started     time.Time         `json:"started"`
	Ended       time.Time         `json:"ended,omitzero"`
}

type nodeState struct {
	State    jobs.State `json:"state"`
	ExitCode int        `json:"exitCode"`
}

// write replaces the state in one step.
func (s *state) write(folder *os.Root) error {
	file, err := folder.OpenFile(stateFile+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := cmp.Or(json.NewEncoder(file).Encode(s), file.Sync(), file.Close()); err != nil {
		return err
	}
	return folder.Rename(stateFile+".new", stateFile)
}

// job is an open folder. It stays that of one run, even if the name passes to another.
type job struct {
	*os.Root
	name string
}

// open returns the folder and status of a run, or with an empty id of whichever has the name.
func (d *driver) open(name, id string) (job, *jobs.Status, error) {
	root, err := os.OpenRoot(filepath.Join(d.dir, name))
	if err != nil {
		return job{}, nil, notFound(err)
	}
	j := job{root, name}
	status, err := j.status()
	if err == nil && id != "" && status.ID != id {
		err = fmt.Errorf("%w: the name belongs to another run now", sdk.ErrNotFound)
	}
	if err != nil {
		j.close()
		return job{}, nil, err
	}
	return j, status, nil
}

func (j job) close() { _ = j.Close() } // closing a folder loses nothing

func notFound(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w: there is no such job on this machine", sdk.ErrNotFound)
	}
	return err
}

func (j job) status() (*jobs.Status, error) {
	// In this order, a supervisor that is found dead has written all that it ever will.
	alive, err := j.signal(nil)
	if err != nil {
		return nil, err
	}
	s, err := j.readState()
	if err != nil {
		return nil, err
	}
	status := &jobs.Status{
		Name: j.name, ID: s.ID, Fingerprint: s.Fingerprint, Labels: s.Labels, State: s.State,
		Created: s.Started, Started: s.Started, Ended: s.Ended,
	}
	if !alive && !s.State.Ended() {
		status.State, s.PID = jobs.Failed, 0
		status.Reason = "its supervisor was killed or could not save the result, or the machine was restarted"
	}
	for _, node := range s.Nodes {
		if !alive && !node.State.Ended() {
			node.State = jobs.Failed
		}
		status.Nodes = append(status.Nodes, jobs.NodeStatus{State: node.State, ExitCode: node.ExitCode})
	}
	status.Native = &Run{Dir: j.Name(), SupervisorPID: s.PID}
	return status, nil
}

func (j job) readState() (*state, error) {
	data, err := j.ReadFile(stateFile)
	if err != nil {
		return nil, notFound(err)
	}
	s := new(state)
	err = json.Unmarshal(data, s)
	switch {
	case s.Version > stateVersion:
		return nil, fmt.Errorf("%s was written by a newer release, in version %d", j.Name(), s.Version)
	case err != nil || s.ID == "" || len(s.Nodes) == 0:
		return nil, fmt.Errorf("%s is damaged; remove that folder to forget the job", j.Name())
	}
	return s, nil
}
