package nomad_test

import (
	"context"
	"errors"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

const batch = nomadapi.JobTypeBatch

// runs is the trial of a call that must add exactly one complete allocation.
func (w world) runs(run func(context.Context, *nomad.Client) (*nomad.JobResult, error)) table.Trial {
	before := w.allocations(complete)
	return table.Trial{
		Call:   w.call(func(ctx context.Context, c *nomad.Client) error { _, err := run(ctx, c); return err }),
		Verify: func() error { return same("complete allocations", w.allocations(complete), before+1) },
		Runs:   func() int { return w.allocations() - before },
		Left:   w.liveJobs,
	}
}

func (w world) runsJob(job *nomadapi.Job, opts ...sdk.Option) table.Trial {
	return w.runs(func(ctx context.Context, c *nomad.Client) (*nomad.JobResult, error) {
		return c.RunJob(ctx, job, opts...)
	})
}

func onRunning(act func()) sdk.Option {
	once := sync.OnceFunc(act)
	return sdk.WithProgress(func(p sdk.Progress) {
		if p.State == "running" {
			once()
		}
	})
}

// cancels is the trial of a wait on a job that never ends, which its caller gives up.
func (w world) cancels(wait func(context.Context, *nomad.Client, ...sdk.Option) (*nomad.JobResult, error)) table.Trial {
	w.fake.HoldJob(jobID)
	trial := w.runs(func(ctx context.Context, c *nomad.Client) (*nomad.JobResult, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		return wait(ctx, c, sdk.WithStopOnCancel(), onRunning(cancel))
	})
	trial.WantErr = context.Canceled
	trial.Check = func(err error) error {
		if err != nil && strings.HasSuffix(err.Error(), "was stopped") {
			return same("live jobs after a stop", len(w.liveJobs())+w.allocations(pending, running), 0)
		}
		return nil
	}
	return trial
}

func jobCases() []table.Case {
	return []table.Case{
		newCase("RunJob", func(w world) table.Trial { return w.runsJob(newJob(batch)) }),
		newCase("RunJob/Again", func(w world) table.Trial {
			w.run(batch)
			return w.runsJob(newJob(batch))
		}),
		newCase("RunJob/SysbatchAgain", func(w world) table.Trial {
			w.run(nomadapi.JobTypeSysbatch)
			return w.runsJob(newJob(nomadapi.JobTypeSysbatch))
		}),
		newCase("RunJob/FailsAfterASuccess", func(w world) table.Trial {
			w.fake.SetExitCodes(jobID, "main", 0, 3)
			w.run(batch)
			trial := w.runsJob(newJob(batch))
			trial.WantErr = sdk.ErrFailed
			return trial
		}),
		newCase("RunJob/Unplaced", func(w world) table.Trial {
			job := newJob(batch)
			job.Datacenters = []string{"mars"}
			trial := w.runsJob(job)
			trial.WantErr = sdk.ErrFailed
			trial.Check = func(err error) error {
				if errors.Is(err, sdk.ErrFailed) {
					return same("queued jobs", len(w.liveJobs()), 0)
				}
				return nil
			}
			return trial
		}),
		newCase("RunJob/NameReused", func(w world) table.Trial {
			release := w.fake.HoldJob(jobID)
			trial := w.runsJob(newJob(batch), onRunning(func() {
				_, err := w.StopJob(w.ctx, jobID, &nomadapi.JobsDeleteParams{Purge: true})
				require.NoError(w.t, err)
				release()
				w.run(batch)
			}))
			trial.WantErr, trial.Runs = sdk.ErrFailed, nil
			return trial
		}),
		newCase("RunJob/StopOnCancel", func(w world) table.Trial {
			trial := w.cancels(func(ctx context.Context, c *nomad.Client, opts ...sdk.Option) (*nomad.JobResult, error) {
				return c.RunJob(ctx, newJob(batch), opts...)
			})
			confirmed := trial.Check
			trial.Check = func(err error) error {
				if errors.Is(err, context.Canceled) && !errors.Is(err, sdk.ErrOutcomeUnknown) {
					return same("jobs left by a cancelled run", len(w.liveJobs()), 0)
				}
				return confirmed(err)
			}
			return trial
		}),
		newCase("RunJobHCL", func(w world) table.Trial {
			w.fake.AddHCL("etl.hcl", newJob(batch))
			return w.runs(func(ctx context.Context, c *nomad.Client) (*nomad.JobResult, error) {
				return c.RunJobHCL(ctx, "etl.hcl", nil)
			})
		}),
		newCase("StartJob", func(w world) table.Trial {
			w.fake.HoldJob(jobID)
			return w.starts(func(ctx context.Context, c *nomad.Client) error {
				_, err := c.StartJob(ctx, newJob(batch))
				return err
			})
		}),
		newCase("StartJob/Again", func(w world) table.Trial {
			w.run(batch)
			w.fake.HoldJob(jobID)
			return w.starts(func(ctx context.Context, c *nomad.Client) error {
				_, err := c.StartJob(ctx, newJob(batch))
				return err
			})
		}),
		newCase("DispatchJob", func(w world) table.Trial {
			job := newJob(batch)
			job.ParameterizedJob = &nomadapi.ParameterizedJobConfig{}
			w.register(job)
			var child string
			trial := w.starts(func(ctx context.Context, c *nomad.Client) (err error) {
				child, err = c.DispatchJob(ctx, jobID, nil, nil)
				return err
			})
			trial.Verify = func() error { _, err := w.Jobs.Get(w.ctx, child); return err }
			return trial
		}),
		newCase("WaitForJob", func(w world) table.Trial {
			trial := w.runs(func(ctx context.Context, c *nomad.Client) (*nomad.JobResult, error) {
				return c.WaitForJob(ctx, jobID)
			})
			w.register(newJob(batch))
			return trial
		}),
		newCase("WaitForJob/StoppedAfterSuccess", func(w world) table.Trial {
			trial := w.runs(func(ctx context.Context, c *nomad.Client) (*nomad.JobResult, error) {
				return c.WaitForJob(ctx, jobID)
			})
			w.run(batch)
			_, err := w.StopJob(w.ctx, jobID, nil)
			require.NoError(w.t, err)
			return trial
		}),
		newCase("WaitForJob/StopOnCancel", func(w world) table.Trial {
			trial := w.cancels(func(ctx context.Context, c *nomad.Client, opts ...sdk.Option) (*nomad.JobResult, error) {
				return c.WaitForJob(ctx, jobID, opts...)
			})
			w.register(newJob(batch))
			return trial
		}),
	}
}

// starts is the trial of a call that must start one allocation, or else say that it may have.
func (w world) starts(start func(context.Context, *nomad.Client) error) table.Trial {
	before := w.allocations()
	started := func() int { return w.allocations() - before }
	return table.Trial{
		Call:   w.call(start),
		Verify: func() error { return same("new allocations", started(), 1) },
		Runs:   started,
		Check: func(err error) error {
			switch {
			case errors.Is(err, sdk.ErrOutcomeUnknown):
				return same("the error names the job", strings.Contains(err.Error(), jobID), true)
			case err != nil:
				return same("new allocations after a refusal", started(), 0)
			}
			return nil
		},
	}
}
