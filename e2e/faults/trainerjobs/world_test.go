// Package trainerjobs_test holds the rows of the fault table for jobs on Kubeflow Trainer.
package trainerjobs_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/trainerjobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

const (
	namespace = "default"
	name      = "demo"
	output    = "one\ntwo\n"
)

var spec = jobs.Spec{Name: name, Command: []string{"train"}, SecretEnv: map[string]sdk.Secret{"TOKEN": "a secret"}}

// A world is a fake, with a client and a target that meet no faults.
type world struct {
	t      *testing.T
	ctx    context.Context
	srv    *trainertest.Server
	client *trainer.Client
	target *jobs.Target
}

func newCase(caseName string, setup func(w *world) table.Trial) table.Case {
	return table.Case{Name: caseName, Setup: func(t *testing.T) table.Trial {
		w := &world{t: t, ctx: t.Context(), srv: trainertest.NewServer()}
		w.client = must(trainer.NewClient(w.srv.Options()...))(t)
		w.target = must(trainerjobs.New(w.client, w.srv.Options()...))(t)
		w.srv.SetLogs(name, output)
		trial := setup(w)
		call := trial.Call
		trial.Call = func(ctx context.Context, opts ...sdk.Option) error {
			defer w.srv.SetManual(true) // so that checking the fake's state does not change it
			return call(ctx, opts...)
		}
		trial.Server = w.srv.Server
		trial.Runs = func() int { return len(w.srv.Calls("TrainJobs.Create")) }
		return trial
	}}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

func equal[T comparable](got, want T) error {
	if got != want {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}

func (w *world) submit() *jobs.Job { return must(w.target.Submit(w.ctx, spec))(w.t) }

func (w *world) running() *jobs.Job {
	w.srv.HoldTrainJob(name)
	job := w.submit()
	must(w.client.WaitForTrainJobStatus(w.ctx, name, trainer.StatusRunning))(w.t)
	return job
}

func (w *world) trainJobs() []api.TrainJob {
	return must(w.client.TrainJobs.List(w.ctx, namespace, nil))(w.t).Items
}

func (w *world) secrets() int {
	return len(must(w.client.Secrets.List(w.ctx, namespace, nil))(w.t).Items)
}

func (w *world) livePods() int {
	params := &api.PodsListParams{FieldSelector: "status.phase!=Succeeded,status.phase!=Failed"}
	return len(must(w.client.Pods.List(w.ctx, namespace, params))(w.t).Items)
}

// holds checks that the one job there is has that handle, and has its Secret.
func (w *world) holds(handle string) error {
	all := w.trainJobs()
	if len(all) != 1 || w.secrets() != 1 {
		return fmt.Errorf("there are %d jobs and %d Secrets", len(all), w.secrets())
	}
	return equal(handle, name+"/"+all[0].Metadata.UID+"@trainer://"+namespace)
}

func (w *world) recorded() trainer.Status { return trainer.StatusOf(&w.trainJobs()[0]) }

// left names the job if it can still run.
func (w *world) left() [][]string {
	if len(w.trainJobs()) == 0 || w.recorded().Finished() || w.recorded() == trainer.StatusSuspended {
		return nil
	}
	return [][]string{{name}}
}
