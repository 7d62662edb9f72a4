package jobs

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/computekit/computekit/internal/client/waiting"
)

// State is the stage that a job or one of its nodes has reached. It means the same on every target.
type State string

// The states. The last four are final.
const (
	// Queued means that the command has not started, as while a machine is found or an image is pulled.
	Queued State = "queued"
	// Running means that the command has started. It includes the pauses between retries.
	Running State = "running"
	// Succeeded means that the command exited with 0, on every node.
	Succeeded State = "succeeded"
	// Failed means that the command failed with no retries left, or that the platform gave up on it.
	Failed State = "failed"
	// TimedOut means that the time limit ended the command.
	TimedOut State = "timed-out"
	// Cancelled means that the job was stopped. A node is also cancelled when another one fails.
	Cancelled State = "cancelled"
)

// Ended reports whether s is final, so that nothing runs any more.
func (s State) Ended() bool { return s == Succeeded || s == Failed || s == TimedOut || s == Cancelled }

// Status describes one run of a job at one moment. Once the run has ended, it is the result.
type Status struct {
	_ [0]func()

	// Handle names the run for [Attach].
	Handle string `json:"handle"`
	// Target is the URL of the run's target.
	Target string `json:"target"`
	// Name is the job's name.
	Name string `json:"name"`
	// ID tells the run from all others of that name.
	ID string `json:"id"`
	// Fingerprint is equal for runs of equal specs.
	Fingerprint string `json:"fingerprint"`
	// Labels are the spec's labels.
	Labels map[string]string `json:"labels,omitzero"`

	// State is the state of the whole job.
	State State `json:"state"`
	// Reason says why the job is queued, or why it ended, in the platform's words. It may be empty.
	Reason string `json:"reason,omitzero"`
	// ExitCode is 0 only if the job succeeded. Otherwise it is the code of the first node that failed,
	// or -1 if there is none to give.
	ExitCode int `json:"exitCode"`
	// Nodes holds every node, by rank. [Target.List] may leave it out.
	Nodes []NodeStatus `json:"nodes,omitzero"`
	// LogsDeleted is set once the platform has discarded the logs, as some do when a job is stopped.
	LogsDeleted bool `json:"logsDeleted,omitzero"`

	// Created is when the job was submitted.
	Created time.Time `json:"created,omitzero"`
	// Started is when the first node started. It is zero if none did.
	Started time.Time `json:"started,omitzero"`
	// Ended is when the job ended. It is zero until then, or if the platform does not say.
	Ended time.Time `json:"ended,omitzero"`

	// Native is the platform's own object. The driver's package names its type. It may hold secrets.
	Native any `json:"-"`
}

// NodeStatus describes one node of a job.
type NodeStatus struct {
	_ [0]func()

	// State is the node's state.
	State State `json:"state"`
	// ExitCode is the code with which the command last exited, or 128 plus the signal that killed it.
	// It is -1 unless the node succeeded or failed, and if the platform has none to give.
	ExitCode int `json:"exitCode"`
}

// LogValue implements [slog.LogValuer]. It leaves out Native.
func (s Status) LogValue() slog.Value {
	type plain Status
	s.Native = nil
	return slog.AnyValue(plain(s))
}

// complete fills in what a driver leaves out. It trusts a node's failure over any other state, a job's success only
// if every node has succeeded, and a zero exit code only beside a success.
func (s *Status) complete(target string) {
	s.Target = cmp.Or(s.Target, target)
	s.Handle = handle{s.Name, s.ID, s.Target}.String()
	for rank := range s.Nodes {
		node := &s.Nodes[rank]
		switch {
		case node.State == Succeeded && node.ExitCode > 0:
			node.State = Failed
		case node.State == Succeeded:
			node.ExitCode = 0
		case node.State != Failed || node.ExitCode == 0:
			node.ExitCode = -1
		}
	}
	if s.State == Succeeded {
		s.State = stateOfAll(s.Nodes)
	}
	s.ExitCode = -1
	if rank := s.failedNode(); rank >= 0 && s.State.Ended() {
		s.State, s.ExitCode = s.Nodes[rank].State, s.Nodes[rank].ExitCode
	} else if s.State == Succeeded {
		s.ExitCode = 0
	}
}

// stateOfAll returns Running while a node is live, and otherwise whether they all succeeded.
func stateOfAll(nodes []NodeStatus) State {
	switch {
	case slices.ContainsFunc(nodes, func(n NodeStatus) bool { return !n.State.Ended() }):
		return Running
	case slices.ContainsFunc(nodes, func(n NodeStatus) bool { return n.State != Succeeded }):
		return Failed
	}
	return Succeeded
}

// failedNode returns the rank of the first node that failed or timed out, or -1.
func (s *Status) failedNode() int {
	return slices.IndexFunc(s.Nodes, func(n NodeStatus) bool { return n.State == Failed || n.State == TimedOut })
}

// neverRan reports whether the run was cancelled while it was queued.
func (s *Status) neverRan() bool { return s.State == Cancelled && s.Started.IsZero() }

// err returns the error of a run that ended, or nil if it succeeded.
func (s *Status) err() error {
	var what string
	switch {
	case s.State == Succeeded:
		return nil
	case s.State == TimedOut:
		what = "reached its time limit"
	case s.State == Cancelled:
		what = "was cancelled"
	case s.ExitCode < 0:
		what = "ended with no exit code"
	case len(s.Nodes) > 1:
		what = fmt.Sprintf("exited with code %d on node %d", s.ExitCode, s.failedNode())
	default:
		what = fmt.Sprintf("exited with code %d", s.ExitCode)
	}
	if s.Reason != "" {
		what += ": " + s.Reason
	}
	return waiting.Failed("job %q %s", s.Name, what)
}

// progress counts the nodes that have ended, if there are several.
func (s *Status) progress() waiting.Status {
	progress := waiting.Status{State: string(s.State), Message: s.Reason}
	if len(s.Nodes) > 1 {
		progress.Total = int64(len(s.Nodes))
		for _, node := range s.Nodes {
			if node.State.Ended() {
				progress.Done++
			}
		}
	}
	return progress
}
