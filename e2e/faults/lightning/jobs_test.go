package lightning_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

func spec() *lightningapi.JobSpec {
	return &lightningapi.JobSpec{Image: "python", Command: "true", InstanceName: "cpu-4"}
}

func jobRequest() *lightningapi.CreateJobRequest {
	return &lightningapi.CreateJobRequest{Name: "train", Spec: spec()}
}

func groupRequest() *lightningapi.CreateMultiMachineJobRequest {
	return &lightningapi.CreateMultiMachineJobRequest{Name: "train", Machines: 2, Spec: spec()}
}

// run is a job or multi-machine job, with its state as a bare word.
type run struct{ id, name, state string }

// kind lets one set of cases serve jobs and multi-machine jobs.
type kind struct {
	name                   string
	submit, start, execute func(context.Context, *world, options) (run, error)
	wait, stop, find       func(context.Context, *world, string, options) (run, error)
	// list reads the fake's state without advancing it.
	list func(*world) []run
}

func newKind[T, R any](name string, request func() *R, view func(*T) run, list func(*world) []T,
	creates [3]func(*lightning.Client, context.Context, string, *R, ...sdk.Option) (*T, error),
	uses [3]func(*lightning.Client, context.Context, string, string, ...sdk.Option) (*T, error),
) kind {
	result := func(object *T, err error) (run, error) { return view(cmp.Or(object, new(T))), err }
	create := func(i int) func(context.Context, *world, options) (run, error) {
		return func(ctx context.Context, w *world, o options) (run, error) {
			return result(creates[i](w.Client, ctx, teamspace, request(), o...))
		}
	}
	use := func(i int) func(context.Context, *world, string, options) (run, error) {
		return func(ctx context.Context, w *world, id string, o options) (run, error) {
			return result(uses[i](w.Client, ctx, teamspace, id, o...))
		}
	}
	return kind{name, create(0), create(1), create(2), use(0), use(1), use(2), func(w *world) (runs []run) {
		for _, object := range list(w) {
			runs = append(runs, view(&object))
		}
		return runs
	}}
}

func jobCases() []table.Case {
	type (
		client = *lightning.Client
		job    = lightningapi.Job
		group  = lightningapi.MultiMachineJob
	)
	jobs := newKind("Job", jobRequest, func(j *job) run { return run{j.ID, j.Name, string(j.State)} },
		func(w *world) []job { return must(w.Jobs.List(w.ctx, teamspace, nil)).Jobs },
		[3]func(client, context.Context, string, *lightningapi.CreateJobRequest, ...sdk.Option) (*job, error){
			client.SubmitJob, client.StartJob, client.RunJob,
		},
		[3]func(client, context.Context, string, string, ...sdk.Option) (*job, error){
			client.WaitForJob, client.StopJob, client.FindJob,
		})
	type request = lightningapi.CreateMultiMachineJobRequest
	groups := newKind("MultiMachineJob", groupRequest, func(g *group) run {
		return run{g.ID, g.Name, strings.ToLower(strings.TrimPrefix(string(g.State), "MultiMachineJob_STATE_"))}
	}, func(w *world) []group { return must(w.MultiMachineJobs.List(w.ctx, teamspace, nil)) },
		[3]func(client, context.Context, string, *request, ...sdk.Option) (*group, error){
			client.SubmitMultiMachineJob, client.StartMultiMachineJob, client.RunMultiMachineJob,
		},
		[3]func(client, context.Context, string, string, ...sdk.Option) (*group, error){
			client.WaitForMultiMachineJob, client.StopMultiMachineJob, client.FindMultiMachineJob,
		})
	return append(jobs.cases(), groups.cases()...)
}

func (k kind) cases() []table.Case {
	return []table.Case{
		newCase("Submit"+k.name, func(w *world) trial { return k.creating(w, k.submit, "pending") }),
		newCase("Start"+k.name, func(w *world) trial {
			w.srv.HoldJob("train")
			return k.creating(w, k.start, "running")
		}),
		newCase("Run"+k.name+"/ReusedName", func(w *world) trial {
			must(k.execute(w.ctx, w, nil))
			return k.creating(w, k.execute, "completed")
		}),
		newCase("Run"+k.name+"/Fails", func(w *world) trial {
			w.srv.FailWorkload("train", "exit code 1")
			tr := k.creating(w, k.execute, "failed")
			tr.WantErr = sdk.ErrFailed
			return tr
		}),
		newCase("Run"+k.name+"/StopOnCancel", func(w *world) trial {
			w.srv.HoldJob("train")
			tr := cancelled(k.creating(w, k.execute, "stopped"))
			tr.Check = func(err error) error {
				stopped := err != nil && strings.Contains(err.Error(), "was stopped")
				if runs := k.list(w); stopped && runs[0].state != "stopped" {
					return fmt.Errorf("it is %s", runs[0].state)
				}
				return nil
			}
			return tr
		}),
		newCase("WaitFor"+k.name, func(w *world) trial {
			return k.using(w, k.wait, must(k.submit(w.ctx, w, nil)).id, "completed")
		}),
		newCase("Stop"+k.name, func(w *world) trial {
			w.srv.HoldJob("train")
			return present(k.using(w, k.stop, must(k.start(w.ctx, w, nil)).id, "stopped"))
		}),
		newCase("Find"+k.name, func(w *world) trial {
			return present(k.using(w, k.find, must(k.execute(w.ctx, w, nil)).name, "completed"))
		}),
	}
}

func (k kind) creating(w *world, create func(context.Context, *world, options) (run, error), state string) trial {
	before := len(k.list(w))
	var handed run
	tr := doing(func(ctx context.Context, o options) (err error) {
		handed, err = create(ctx, w, o)
		return err
	}, func() error { return equal(k.list(w)[before:], []run{{handed.id, handed.name, state}}) })
	tr.Runs = func() int { return len(k.list(w)) - before }
	tr.Left = func() (left [][]string) {
		for _, r := range k.list(w)[before:] {
			// With StopOnCancel, being handed the job is not enough.
			if (r.state == "pending" || r.state == "running") && (r.id != handed.id || state == "stopped") {
				left = append(left, []string{r.id, "train"})
			}
		}
		return left
	}
	return tr
}

func (k kind) using(
	w *world, use func(context.Context, *world, string, options) (run, error), id, state string,
) trial {
	return returning(func(ctx context.Context, o options) (run, error) { return use(ctx, w, id, o) },
		func(r run) error { return errors.Join(equal(k.list(w), []run{r}), equal(r.state, state)) })
}
