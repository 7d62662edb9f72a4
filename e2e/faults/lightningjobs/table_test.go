package lightningjobs_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/lightningjobs"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

const name = "tune"

type (
	trial   = table.Trial
	options = []sdk.Option
)

func TestTargetUnderEveryFault(t *testing.T) { table.Run(t, new(jobs.Target), bothKinds(targetCases)) }

func TestJobUnderEveryFault(t *testing.T) { table.Run(t, new(jobs.Job), bothKinds(jobCases)) }

// world is one trial's fake, with a target that meets no faults unless a call is given them.
type world struct {
	ctx    context.Context
	srv    *lightningtest.Server
	client *lightning.Client
	target *jobs.Target
	spec   jobs.Spec
}

// bothKinds runs each case on a job and on a multi-machine job.
func bothKinds(setups map[string]func(*world) trial) (cases []table.Case) {
	for method, setup := range setups {
		for kind, nodes := range map[string]int{"OneNode": 1, "TwoNodes": 2} {
			cases = append(cases, table.Case{Name: method + "/" + kind, Setup: func(t *testing.T) trial {
				srv := lightningtest.NewServer()
				t.Cleanup(srv.Close)
				client := must(lightning.NewClient(srv.Options()...))
				target := must(lightningjobs.New(t.Context(), client, lightningtest.Teamspace, srv.Options()...))
				spec := jobs.Spec{Name: name, Image: "alpine", Command: []string{"true"}, Nodes: nodes}
				tr := setup(&world{t.Context(), srv, client, target, spec})
				tr.Server = srv.Server
				return tr
			}})
		}
	}
	return cases
}

// returning is a trial of a call whose result verify checks.
func returning[T any](call func(context.Context, options) (T, error), verify func(T) error) trial {
	var result T
	return trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			result, err = call(ctx, opts)
			return err
		},
		Verify: func() error { return verify(result) },
	}
}

// must is for requests that meet no fault, and so cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal(got, want any) error {
	if !reflect.DeepEqual(got, want) {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}

// machines reads the fake's jobs, members included, without advancing them.
func (w *world) machines() []lightningapi.Job {
	return must(w.client.Jobs.List(w.ctx, lightningtest.TeamspaceID, nil)).Jobs
}

func (w *world) live() (count int) {
	for _, job := range w.machines() {
		if !lightning.HasEnded(job.State) {
			count++
		}
	}
	return count
}

// allAre checks that there is one run, and the state of its machines.
func (w *world) allAre(state lightningapi.JobState) error {
	machines := w.machines()
	err := equal(len(machines), w.spec.Nodes)
	for _, job := range machines {
		err = errors.Join(err, equal(job.State, state))
	}
	return err
}

// held submits a job that runs until it is stopped.
func (w *world) held() *jobs.Job {
	w.srv.HoldJob(name)
	job := must(w.target.Submit(w.ctx, w.spec))
	must(job.Status(w.ctx)) // which starts it
	return job
}

// submitting is a trial that must leave one live run, and either return or name it.
func (w *world) submitting(submit func(context.Context, options) (*jobs.Job, error)) trial {
	w.srv.HoldJob(name)
	var job *jobs.Job
	tr := returning(func(ctx context.Context, o options) (_ *jobs.Job, err error) {
		job, err = submit(ctx, o)
		return job, err
	}, func(job *jobs.Job) error {
		holder := must(w.target.Submit(w.ctx, w.spec))
		return errors.Join(equal(w.live(), w.spec.Nodes), equal(job.Handle(), holder.Handle()))
	})
	tr.Runs = func() int { return w.live() / w.spec.Nodes }
	tr.Left = func() [][]string {
		if job == nil && w.live() > 0 {
			return [][]string{{name}}
		}
		return nil
	}
	return tr
}

func (w *world) submit(ctx context.Context, o options) (*jobs.Job, error) {
	return w.target.Submit(ctx, w.spec, o...)
}
