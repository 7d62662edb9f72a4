// Package jobstest is the conformance suite for drivers of package jobs. It states that package's promises as tests.
//
// The suite submits real shell commands, which count their runs and wait for signals in files. So the platform under
// test must run them on this machine, where they can reach the test's temporary folder. A fake must really run them.
//
// Some scenarios submit from other processes, which are copies of the test binary. Call [RunChild] first in TestMain.
package jobstest

import (
	"context"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// parallelism is above the number of cores, since a scenario mostly waits.
const parallelism = 4

// OpenFunc returns a new target on the platform that config describes, such as a server's URL. It must give opts to
// the platform's client, and must not depend on anything else that the test has set up in memory.
type OpenFunc func(ctx context.Context, config string, opts ...sdk.Option) (*jobs.Target, error)

// Harness describes the platform under test.
type Harness struct {
	_ [0]func()

	// Name starts the row that [Run] returns.
	Name string
	// Open and Config reach the platform.
	Open   OpenFunc
	Config string
	// Base holds what every job needs there, such as an image.
	Base jobs.Spec
	// Queue edits a spec so that the platform accepts it but never starts it. It is nil if there is no queue.
	Queue func(*jobs.Spec)
	// Limits names the scenarios that the platform cannot pass, each with the reason. They are skipped, and shown in
	// the row.
	Limits map[string]string
}

var scenarios = []struct {
	name string
	run  func(*scenario)
}{
	// The name is the key.
	{"SameSpec", sameSpec},
	{"OtherSpec", otherSpec},
	{"NoName", noName},
	{"RacingProcesses", racingProcesses},
	{"KilledSubmitter", killedSubmitter},
	{"LostReplies", lostReplies},
	// The platform holds all state.
	{"Handle", attachByHandle},
	{"RecreatedName", recreatedName},
	{"List", listByLabel},
	// The command runs once, and the result is true.
	{"ExitCode", exitCode},
	{"Retries", retries},
	{"FailingNode", failingNode},
	{"Cancel", cancelRunning},
	{"StopOnCancel", stopOnCancel},
	{"Logs", followLogs},
	// The time limit holds with no client alive.
	{"TimeLimit", timeLimit},
	// Text stays text.
	{"Text", textStaysText},
	{"Secrets", secrets},
	// Nothing is dropped.
	{"Fields", fields},
	{"Customize", customize},
	// Nodes know their place.
	{"Nodes", nodes},
	// Several targets are tried in order.
	{"Refused", refused},
	{"QueuedTooLong", queuedTooLong},
}

// Run runs the scenarios, a few at a time, and deletes the jobs that they made.
//
// It returns what the target can do as a row of a Markdown table. The columns are the name, image, GPUs, GPU model,
// CPUs, memory, several nodes, leader's address, time limit, retries, secret variables, logs after a cancellation,
// and the limits. The row is empty if a scenario failed, or was left out by the -run flag.
func Run(t *testing.T, h Harness) (row string) {
	s := &suite{Harness: h}
	known := map[string]bool{}
	var group errgroup.Group
	group.SetLimit(parallelism)
	for _, sc := range scenarios {
		known[sc.name] = true
		group.Go(func() error {
			t.Run(sc.name, func(t *testing.T) {
				s.note(sc.name, true)
				if reason, limited := h.Limits[sc.name]; limited {
					t.Skip(reason)
				}
				sc.run(newScenario(t, s))
			})
			return nil
		})
	}
	_ = group.Wait() // scenarios report through their own t
	for name := range h.Limits {
		if !known[name] {
			t.Errorf("Limits names %q, which is no scenario", name)
		}
	}
	if t.Failed() {
		return ""
	}
	return s.row()
}

// suite collects what the scenarios learn of the target.
type suite struct {
	Harness
	facts sync.Map
}

// note records that a scenario ran, or whether the target has a feature.
func (s *suite) note(fact string, value bool) { s.facts.Store(fact, value) }

var columns = []string{
	"has Image", "has GPUs", "has GPUModel", "has CPUs", "has Memory", "has Nodes", "has leader", "has TimeLimit",
	"has Retries", "has SecretEnv", "keeps logs",
}

func (s *suite) row() string {
	cells := []string{s.Name}
	for _, column := range columns {
		if value, _ := s.facts.Load(column); value == true {
			cells = append(cells, "yes")
		} else {
			cells = append(cells, "no")
		}
	}
	var limits []string
	for _, sc := range scenarios {
		if _, ran := s.facts.Load(sc.name); !ran {
			return ""
		}
		if reason, limited := s.Limits[sc.name]; limited {
			limits = append(limits, sc.name+": "+reason)
		}
	}
	if limits == nil {
		limits = []string{"none"}
	}
	return "| " + strings.Join(append(cells, strings.Join(limits, "; ")), " | ") + " |"
}
