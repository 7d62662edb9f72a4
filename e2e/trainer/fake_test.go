package trainer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

func TestFake(t *testing.T) {
	for name, scenario := range storageScenarios {
		fakeBackend(t, true).run(t, name, scenario)
	}
	for name, scenario := range workflowScenarios {
		fakeBackend(t, false).run(t, name, scenario)
	}
}

func fakeBackend(t *testing.T, manual bool) *backend {
	srv := trainertest.NewServer()
	t.Cleanup(func() {
		srv.Close()
		assert.NoError(t, srv.Err())
	})
	srv.SetManual(manual)
	return &backend{
		options:      srv.Options(),
		newNamespace: func(*testing.T) string { return "test" },
		program: func(_ *testing.T, request *trainer.TrainJobRequest, p program) func() {
			name := request.Name
			srv.SetLogs(name, p.prints)
			if p.held {
				srv.HoldTrainJob(name)
			}
			if p.exitCode != 0 {
				srv.CrashTrainJob(name, p.exitCode)
			}
			if p.unschedulable {
				srv.BlockTrainJob(name, "FailedScheduling", "Unschedulable")
			}
			return func() { srv.ReleaseTrainJob(name) }
		},
	}
}
