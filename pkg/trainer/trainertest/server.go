// Package trainertest is a fake Kubernetes cluster with Kubeflow Trainer, for tests of code that uses
// package trainer.
//
// It stores, lists, watches and patches objects as an API server does, and serves pod logs. It also
// plays the controllers: each time a TrainJob is read, or a watch or log of it has nothing left to send,
// the job moves on one stage, from Created through Running to Complete. [Server.HoldTrainJob],
// [Server.BlockTrainJob], [Server.FailTrainJob] and [Server.CrashTrainJob] change that course. With
// [Server.RunCommands], the pods' commands really run.
//
// It lags as a real cluster does. A job is marked Suspended while its counts are stale and its pods run. A deleted
// job's JobSet and pods stay for a few more reads, and a new job of its name inherits that JobSet's status.
// Times and deadlines follow the clock of [sdktest.Server.SetClock].
//
// Every namespace exists and every request is allowed. The fields of Trainer 2.0 to 2.3 are all accepted.
// Server-side apply is a merge that tracks no owners.
package trainertest

import (
	"cmp"
	"sync"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// AnyJob stands for every TrainJob that has no setting under its own name, such as one with a generated name.
const AnyJob = ""

// A Server is a fake cluster on a loopback port. It starts with the cluster runtimes "torch-distributed",
// "deepspeed-distributed" (MPI) and "torchtune" (with both initializers). It is safe for concurrent use.
type Server struct {
	*sdktest.Server

	mu       sync.Mutex
	store    store
	logs     map[key][]logLine
	manual   bool
	progress map[string]progress // by the TrainJob's UID
	made     map[key]bool        // the objects that the fake's controllers made
	garbage  map[key]bool        // what the next round of the garbage collector acts on
	timed    bool                // whether the passing of time can move a job on
	holds    perJob[bool]
	blocks   perJob[warning]
	failures perJob[jobFailure]
	outputs  perJob[string]

	background *fake.Background
	kubelet    kubelet // nil unless commands really run
}

// perJob holds a setting by the name of a TrainJob, in whichever namespace.
type perJob[T any] map[string]T

func (p perJob[T]) of(name string) (T, bool) {
	if _, found := p[name]; !found {
		name = AnyJob
	}
	value, found := p[name]
	return value, found
}

// NewServer starts a fake cluster. The caller must close it.
func NewServer() *Server {
	s := &Server{
		Server:   sdktest.NewServer("trainer"),
		logs:     map[key][]logLine{},
		progress: map[string]progress{},
		made:     map[key]bool{},
		garbage:  map[key]bool{},
		holds:    perJob[bool]{},
		blocks:   perJob[warning]{},
		failures: perJob[jobFailure]{},
		outputs:  perJob[string]{AnyJob: "epoch 1/2: loss 0.91\nepoch 2/2: loss 0.34\n"},
	}
	s.background = fake.NewBackground(s.Server)
	s.store = newStore(s.Now)
	for _, kind := range resources {
		s.route(kind)
	}
	s.Handle("Pods.Logs", fake.Locked(&s.mu, s.serveLogs))
	s.seed()
	return s
}

// HoldTrainJob keeps a job running until [Server.ReleaseTrainJob]. Like the other settings of a job, it
// may come before the job is created.
func (s *Server) HoldTrainJob(name string) {
	s.change(func() { s.holds[name] = true })
}

// BlockTrainJob keeps a job's pods pending until [Server.ReleaseTrainJob], and gives them a warning
// event with a reason such as "FailedScheduling".
func (s *Server) BlockTrainJob(name, reason, message string) {
	s.change(func() { s.blocks[name] = warning{reason, message} })
}

// ReleaseTrainJob lets a held or blocked job go on.
func (s *Server) ReleaseTrainJob(name string) {
	s.change(func() { s.holds[name], s.blocks[name] = false, warning{} })
}

// FailTrainJob makes a job end as Failed, with that message and exit code 1, instead of Complete.
func (s *Server) FailTrainJob(name, message string) {
	s.change(func() { s.failures[name] = jobFailure{message: message, exitCode: 1} })
}

// CrashTrainJob makes a job's command exit with a code other than zero. As with the stock runtimes, its containers
// crash-loop for a while, and its pods are deleted before it fails. With a runtime whose restart policy is Never,
// it fails at once and keeps its pods.
func (s *Server) CrashTrainJob(name string, exitCode int) {
	s.change(func() {
		s.failures[name] = jobFailure{message: "a job has failed", exitCode: cmp.Or(exitCode, 1), restarts: true}
	})
}

// SetLogs sets what each node of a job prints when it starts. The default is two lines about epochs.
func (s *Server) SetLogs(name, text string) {
	s.change(func() { s.outputs[name] = text })
}

// AddPodLogs adds lines to the log of a pod, which its followers get at once.
func (s *Server) AddPodLogs(namespace, pod, text string) {
	s.change(func() { s.print(key{pods, namespace, pod}, text) })
}

// SetManual turns the fake's controllers off, for a test that writes statuses and pods itself.
func (s *Server) SetManual(manual bool) {
	s.change(func() { s.manual = manual })
}

// ExpireHistory forgets past changes, as etcd's compaction does. A continue token, or a watch from an
// older version, then gets 410.
func (s *Server) ExpireHistory() {
	s.change(s.store.compact)
}

// change runs apply under the lock, and wakes the watches and log streams.
func (s *Server) change(apply func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	apply()
	s.store.wake()
}
