package nomadjobs_test

import (
	"context"
	"errors"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// submits is the trial of a call that must return the one run of spec.
func (w world) submits(submit func(context.Context, ...sdk.Option) (*jobs.Job, error)) table.Trial {
	var job *jobs.Job
	before := len(w.stored(false))
	return table.Trial{
		Call: keep(&job, submit),
		Verify: func() error {
			_, err := job.Wait(w.ctx)
			return errors.Join(err, same("the handle of a repeat", w.submit().Handle(), job.Handle()))
		},
		Runs: w.runs,
		Check: func(err error) error {
			if err == nil || errors.Is(err, sdk.ErrOutcomeUnknown) {
				return nil
			}
			// Whatever the refusal left behind must not keep the name from being used.
			made := len(w.stored(false)) - before
			w.submit()
			return same("jobs made by a refused submission", made, 0)
		},
	}
}

func (w world) submitSpec(ctx context.Context, opts ...sdk.Option) (*jobs.Job, error) {
	return w.target.Submit(ctx, spec, opts...)
}

func (w world) runsSpec() table.Trial {
	return table.Trial{
		Call: keep(new(*jobs.Status), func(ctx context.Context, opts ...sdk.Option) (*jobs.Status, error) {
			return w.target.Run(ctx, spec, opts...)
		}),
		Verify: func() error { return same("complete", w.allocations(nomadapi.AllocationClientStatusComplete), 1) },
		Runs:   w.runs,
		Left:   w.live,
	}
}

func targetCases() []table.Case {
	return []table.Case{
		newCase("Submit", func(w world) table.Trial { return w.submits(w.submitSpec) }),
		newCase("Submit/Again", func(w world) table.Trial {
			w.submit()
			return w.submits(w.submitSpec)
		}),
		newCase("Submit/First", func(w world) table.Trial {
			return w.submits(func(ctx context.Context, opts ...sdk.Option) (*jobs.Job, error) {
				return jobs.SubmitFirst(ctx, []*jobs.Target{w.target}, spec, time.Hour, opts...)
			})
		}),
		newCase("Run", world.runsSpec),
		newCase("Run/Fails", func(w world) table.Trial {
			w.fake.SetExitCodes(name, "main", 3)
			trial := w.runsSpec()
			trial.WantErr = sdk.ErrFailed
			return trial
		}),
		newCase("DryRun", func(w world) table.Trial {
			return table.Trial{
				Call: keep(new(any), func(ctx context.Context, opts ...sdk.Option) (any, error) {
					return w.target.DryRun(ctx, spec, opts...)
				}),
				Verify: func() error { return same("jobs", len(w.stored(false)), 0) },
			}
		}),
		newCase("Attach", func(w world) table.Trial {
			handle := w.submit().Handle()
			return w.submits(func(ctx context.Context, opts ...sdk.Option) (*jobs.Job, error) {
				return w.target.Attach(ctx, handle, opts...)
			})
		}),
		newCase("List", func(w world) table.Trial {
			_, err := w.submit().Wait(w.ctx)
			require.NoError(w.t, err)
			var states jobs.State
			return table.Trial{
				Call: func(ctx context.Context, opts ...sdk.Option) error {
					for status, err := range w.target.List(ctx, nil, opts...) {
						if err != nil {
							return err
						}
						states += status.State
					}
					return nil
				},
				Verify: func() error { return same("the states", states, jobs.Succeeded) },
			}
		}),
	}
}

// returnsState is the trial of a call that must return a status with that state.
func returnsState(call func(context.Context, ...sdk.Option) (*jobs.Status, error), want jobs.State) table.Trial {
	var status *jobs.Status
	return table.Trial{Call: keep(&status, call), Verify: func() error { return same("the state", status.State, want) }}
}

func (w world) checkStopped() error {
	return same("running allocations", w.allocations(nomadapi.AllocationClientStatusRunning)+len(w.live()), 0)
}

func jobCases() []table.Case {
	return []table.Case{
		newCase("Status", func(w world) table.Trial { return returnsState(w.running().Status, jobs.Running) }),
		newCase("Wait", func(w world) table.Trial { return returnsState(w.submit().Wait, jobs.Succeeded) }),
		newCase("Logs", func(w world) table.Trial {
			const content = "the whole output\n"
			w.fake.AddOutput(name, "main", nomadapi.LogTypeStdout, content)
			job, got := w.submit(), ""
			return table.Trial{
				Call: func(ctx context.Context, opts ...sdk.Option) error {
					for line, err := range job.Logs(ctx, opts...) {
						if err != nil {
							return err
						}
						got += line.Text
					}
					return nil
				},
				Verify: func() error { return same("the output", got, content) },
			}
		}),
		newCase("Cancel", func(w world) table.Trial {
			trial := returnsState(w.running().Cancel, jobs.Cancelled)
			checkState := trial.Verify
			trial.Verify, trial.Left = func() error { return errors.Join(checkState(), w.checkStopped()) }, w.live
			return trial
		}),
		newCase("Delete", func(w world) table.Trial {
			return table.Trial{
				Call:   w.running().Delete,
				Verify: func() error { return errors.Join(same("jobs", len(w.stored(false)), 0), w.checkStopped()) },
				Left:   w.live,
			}
		}),
	}
}
