// Package trainer_test holds Kubeflow Trainer's rows of the fault table.
package trainer_test

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

const (
	namespace = "default"
	output    = "one\ntwo\n"
)

func TestTable(t *testing.T) {
	table.Run(t, new(trainer.Client), slices.Concat(startCases, waitCases, changeCases, readCases))
}

// A world is a fake, with a client that meets no faults.
type world struct {
	*trainer.Client
	t   *testing.T
	ctx context.Context
	srv *trainertest.Server
	// prepared is how many creations came before the trial.
	prepared int
}

// call is a workflow on a client that meets the faults.
type call func(ctx context.Context, c *trainer.Client) error

func newCase(name string, setup func(w *world) table.Trial) table.Case {
	return table.Case{Name: name, Setup: func(t *testing.T) table.Trial {
		w := &world{t: t, ctx: t.Context(), srv: trainertest.NewServer()}
		w.Client = must(trainer.NewClient(w.srv.Options()...))(t)
		w.srv.SetLogs(trainertest.AnyJob, output)
		trial := setup(w)
		w.prepared = len(w.srv.Calls("TrainJobs.Create"))
		trial.Server = w.srv.Server
		trial.Runs = func() int { return len(w.srv.Calls("TrainJobs.Create")) - w.prepared }
		return trial
	}}
}

// calling stops the fake's controllers afterwards, so that checking its state does not change it.
func (w *world) calling(workflow call) func(context.Context, ...sdk.Option) error {
	return func(ctx context.Context, opts ...sdk.Option) error {
		defer w.srv.SetManual(true)
		return workflow(ctx, must(trainer.NewClient(append(w.srv.Options(), opts...)...))(w.t))
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

func demo() trainer.TrainJobRequest { return trainer.TrainJobRequest{Name: "demo"} }

func (w *world) start() *api.TrainJob { return must(w.StartTrainJob(w.ctx, demo()))(w.t) }

func (w *world) finished() *api.TrainJob { return must(w.RunTrainJob(w.ctx, demo()))(w.t) }

func (w *world) running() *api.TrainJob {
	w.srv.HoldTrainJob("demo")
	w.start()
	return must(w.WaitForTrainJobStatus(w.ctx, "demo", trainer.StatusRunning))(w.t)
}

func (w *world) jobs() []api.TrainJob {
	return must(w.TrainJobs.List(w.ctx, namespace, nil))(w.t).Items
}

func (w *world) runningPods() []api.Pod {
	params := &api.PodsListParams{FieldSelector: "status.phase=Running"}
	return must(w.Pods.List(w.ctx, namespace, params))(w.t).Items
}

// left lists the unfinished jobs and the running pods, unless the caller holds the job and may leave it running.
func (w *world) left(handed *atomic.Bool) func() [][]string {
	return func() (names [][]string) {
		if handed != nil && handed.Load() {
			return nil
		}
		for _, pod := range w.runningPods() {
			names = append(names, []string{pod.Metadata.Labels["jobset.sigs.k8s.io/jobset-name"]})
		}
		for _, job := range w.jobs() {
			if !trainer.StatusOf(&job).Finished() {
				names = append(names, []string{job.Metadata.Name})
			}
		}
		return names
	}
}

// ran checks that the one job there is has that UID, and is complete by its own JobSet's work.
func (w *world) ran(job *api.TrainJob) error {
	sets := must(w.JobSets.List(w.ctx, namespace, nil))(w.t).Items
	if len(sets) != 1 {
		return fmt.Errorf("there are %d JobSets", len(sets))
	}
	return equal(sets[0].Metadata.OwnerReferences[0].UID+" "+sets[0].GetStatus().TerminalState,
		job.Metadata.UID+" Completed")
}

func equal[T comparable](got, want T) error {
	if got != want {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}
