package trainer_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func replacedDuringWait(t *testing.T, s *env) {
	release := s.startHeld(1)
	first := must(s.GetTrainJob(s.ctx, "demo"))(t).Job
	waiter := s.waitFor("demo")
	waiter.untilState(trainer.StatusRunning)
	require.NoError(t, s.DeleteTrainJob(s.ctx, "demo"))
	assert.Empty(t, s.livePods())
	release()
	must(s.RunTrainJob(s.ctx, trainer.TrainJobRequest{Name: "demo"}))(t)

	last, err := waiter.result()
	require.ErrorIs(t, err, sdk.ErrNotFound, "a later job of the same name does not count")
	assert.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, first.Metadata.UID, last.Metadata.UID)
}

// nameReused deletes in turn with the workflow, and as kubectl does, which leaves the JobSet behind.
func nameReused(t *testing.T, s *env) {
	for round := range 6 {
		output := fmt.Sprintf("round %d\n", round)
		request, _ := s.request(1, program{prints: output})
		var logs bytes.Buffer
		must(s.RunTrainJob(s.ctx, request, trainer.WithLogs(&logs)))(t)
		require.Equal(t, output, logs.String())
		if round%2 == 0 {
			must(s.TrainJobs.Delete(s.ctx, s.ns, "demo", nil))(t)
			continue
		}
		require.NoError(t, s.DeleteTrainJob(s.ctx, "demo"))
		_, err := s.JobSets.Get(s.ctx, s.ns, "demo")
		require.ErrorIs(t, err, sdk.ErrNotFound)
	}
}

// inheritedStatus makes the second job as kubectl does, while a finalizer keeps the first one's JobSet.
func inheritedStatus(t *testing.T, s *env) {
	request, _ := s.request(1, program{})
	must(s.RunTrainJob(s.ctx, request))(t)
	setFinalizers := func(names ...string) {
		patch := map[string]any{"metadata": map[string]any{"finalizers": names}}
		must(s.JobSets.MergePatch(s.ctx, s.ns, "demo", patch, nil))(t)
	}
	setFinalizers("example.com/keep")
	must(s.TrainJobs.Delete(s.ctx, s.ns, "demo", nil))(t)
	s.create(must(s.BuildTrainJob(s.ctx, request))(t))

	expectNoSuccess := func() {
		job, err := s.WaitForTrainJob(s.ctx, "demo")
		require.ErrorIs(t, err, sdk.ErrFailed)
		assert.ErrorContains(t, err, "inherited")
		assert.Equal(t, trainer.StatusComplete, trainer.StatusOf(job), "what the controller wrote")
		summary := must(s.GetTrainJob(s.ctx, "demo"))(t)
		assert.Equal(t, trainer.StatusFailed, summary.Status)
	}
	expectNoSuccess()
	setFinalizers()
	s.eventually("the JobSet is gone", func() bool { return len(must(s.JobSets.List(s.ctx, s.ns, nil))(t).Items) == 0 })
	expectNoSuccess()
}

// nameTooLong holds the client's limits to those of JobSet's webhook.
func nameTooLong(t *testing.T, s *env) {
	for runtime, limit := range map[string]int{"torch-distributed": 48, "deepspeed-distributed": 44} {
		request := trainer.TrainJobRequest{Name: strings.Repeat("n", limit), Runtime: runtime, Command: []string{"true"}}
		must(s.RunTrainJob(s.ctx, request))(t)

		request.Name += "n"
		_, err := s.StartTrainJob(s.ctx, request)
		require.ErrorIs(t, err, sdk.ErrInvalid)
		s.create(&api.TrainJob{
			Metadata: named(request.Name), Spec: &api.TrainJobSpec{RuntimeRef: &api.RuntimeRef{Name: runtime}},
		})
		_, err = s.WaitForTrainJob(s.ctx, request.Name)
		require.ErrorIs(t, err, sdk.ErrFailed)
		assert.ErrorContains(t, err, "vjobset.kb.io")
		assert.NotEmpty(t, must(s.ListTrainJobEvents(s.ctx, request.Name))(t))
	}
}
