package trainerjobs_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/trainerjobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func TestTarget(t *testing.T) {
	table.Run(t, new(jobs.Target), []table.Case{
		newCase("Submit", func(w *world) table.Trial {
			return w.submitting(func(ctx context.Context, opts []sdk.Option) (*jobs.Job, error) {
				return w.target.Submit(ctx, spec, opts...)
			})
		}),
		newCase("Submit/Again", func(w *world) table.Trial {
			w.running()
			trial := w.submitting(func(ctx context.Context, opts []sdk.Option) (*jobs.Job, error) {
				return w.target.Submit(ctx, spec, opts...)
			})
			trial.Left, trial.Check = nil, nil
			return trial
		}),
		newCase("Submit/First", submitFirst),
		newCase("Run", run),
		newCase("DryRun", dryRun),
		newCase("Attach", attach),
		newCase("List", list),
	})
}

func (w *world) submitting(submit func(context.Context, []sdk.Option) (*jobs.Job, error)) table.Trial {
	var job *jobs.Job
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			job, err = submit(ctx, opts)
			return err
		},
		Verify: func() error { return w.holds(job.Handle()) },
		Check: func(err error) error {
			if err == nil || errors.Is(err, sdk.ErrOutcomeUnknown) {
				return nil
			}
			return equal(len(w.trainJobs()), 0)
		},
	}
}

// submitFirst has a second namespace to move on to, and checks that the job is never in both.
func submitFirst(w *world) table.Trial {
	w.srv.HoldTrainJob(name)
	other := must(trainerjobs.New(w.client, append(w.srv.Options(), trainer.WithNamespace("other"))...))(w.t)
	var job *jobs.Job
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			job, err = jobs.SubmitFirst(ctx, []*jobs.Target{w.target, other}, spec, time.Hour, opts...)
			return err
		},
		Verify: func() error {
			_, err := job.Status(w.ctx)
			return err
		},
		Left: func() [][]string {
			if job != nil {
				return nil
			}
			return w.left()
		},
	}
}

func run(w *world) table.Trial {
	var status *jobs.Status
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			status, err = w.target.Run(ctx, spec, append(opts, sdk.WithStopOnCancel())...)
			return err
		},
		Verify: func() error { return errors.Join(w.holds(status.Handle), equal(w.recorded(), trainer.StatusComplete)) },
		Left:   w.left,
	}
}

func dryRun(w *world) table.Trial {
	var request any
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			request, err = w.target.DryRun(ctx, spec, opts...)
			return err
		},
		Verify: func() error {
			return equal(len(request.(*trainerjobs.Request).Runtime.Spec.Template.Spec.ReplicatedJobs), 1)
		},
		Check: func(err error) error {
			if errors.Is(err, errors.ErrUnsupported) {
				return errors.New("the runtime is suitable")
			}
			return equal(len(w.trainJobs())+w.secrets(), 0)
		},
	}
}

func attach(w *world) table.Trial {
	handle := w.running().Handle()
	var job *jobs.Job
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			job, err = w.target.Attach(ctx, handle, opts...)
			return err
		},
		Verify: func() error { return w.holds(job.Handle()) },
	}
}

func list(w *world) table.Trial {
	want, got := w.running().Handle()+" running", ""
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) error {
			for status, err := range w.target.List(ctx, nil, opts...) {
				if err != nil {
					return err
				}
				got += status.Handle + " " + string(status.State)
			}
			return nil
		},
		Verify: func() error { return equal(got, want) },
	}
}
