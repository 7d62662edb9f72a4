package trainer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

func TestFake(t *testing.T) {
	for release, countsJobs := range map[string]bool{"2.0.0": false, "2.3.0": true} {
		t.Run(release, func(t *testing.T) {
			srv := trainertest.NewServer()
			t.Cleanup(srv.Close)
			srv.SetManual(true)
			runScenarios(t, &cluster{
				options:         srv.Options(),
				countsJobs:      countsJobs,
				createNamespace: func(*testing.T, string) {},
				print:           srv.AddPodLogs,
				endLog:          func(_, _ string) {}, // the fake goes by the pod's phase
			})
			assert.NoError(t, srv.Err())
		})
	}
}

func runScenarios(t *testing.T, c *cluster) {
	for name, scenario := range map[string]func(*testing.T, *env){
		"run to completion":   runToCompletion,
		"failure":             failure,
		"suspend and resume":  suspendAndResume,
		"deletion in a wait":  deletionDuringWait,
		"stuck job":           stuckJob,
		"cancel cleans up":    cancelCleansUp,
		"logs":                followLogs,
		"steps":               stepsAndListing,
		"runtimes":            runtimeResolution,
		"recorded statuses":   recordedStatuses,
		"strict validation":   strictValidation,
		"patches":             patches,
		"concurrent edits":    concurrentEdits,
		"replies to deletion": deletionReplies,
		"watch":               watchChanges,
	} {
		c.run(t, name, scenario)
	}
}

func (c *cluster) run(t *testing.T, name string, scenario func(*testing.T, *env)) {
	t.Run(name, func(t *testing.T) { scenario(t, c.newEnv(t)) })
}
