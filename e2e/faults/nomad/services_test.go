package nomad_test

import (
	"context"
	"errors"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

func deployService(ctx context.Context, c *nomad.Client) error {
	_, err := c.DeployJob(ctx, newJob(nomadapi.JobTypeService))
	return err
}

func (w world) isServing() error { return same("running allocations", w.allocations(running), 1) }

func stopCase(name string, params *nomadapi.JobsDeleteParams) table.Case {
	return newCase(name, func(w world) table.Trial {
		w.deploy()
		return table.Trial{
			Call: w.call(func(ctx context.Context, c *nomad.Client) error {
				_, err := c.StopJob(ctx, jobID, params)
				return err
			}),
			Verify: func() error {
				_, err := w.Jobs.Get(w.ctx, jobID)
				return errors.Join(same("live allocations", w.allocations(pending, running), 0),
					same("live jobs", len(w.liveJobs()), 0), same("purged", errors.Is(err, sdk.ErrNotFound), params.Purge))
			},
			Check: func(err error) error { return same("said to be missing", errors.Is(err, sdk.ErrNotFound), false) },
		}
	})
}

// edits is the trial of a change that appends one letter to what read gives.
func (w world) edits(edit func(context.Context, *nomad.Client) error, read func() string) table.Trial {
	return table.Trial{
		Call:   w.call(edit),
		Verify: func() error { return same("the value", read(), "ax") },
		Runs:   func() int { return len(read()) - 1 },
		Check: func(err error) error {
			if err != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
				return same("the value after a refusal", read(), "a")
			}
			return nil
		},
	}
}

func (w world) putVariable() (get func() *nomadapi.Variable) {
	_, err := w.Variables.Put(w.ctx, "app", &nomadapi.Variable{Items: map[string]sdk.Secret{"value": "a"}})
	require.NoError(w.t, err)
	return func() *nomadapi.Variable {
		variable, err := w.Variables.Get(w.ctx, "app")
		require.NoError(w.t, err)
		return variable
	}
}

func serviceCases() []table.Case {
	return []table.Case{
		newCase("DeployJob", func(w world) table.Trial {
			trial := w.starts(deployService)
			trial.Verify, trial.Check = w.isServing, nil
			return trial
		}),
		newCase("DeployJob/DeadService", func(w world) table.Trial {
			w.deploy()
			w.fake.FailTasks(jobID)
			return table.Trial{Call: w.call(deployService), WantErr: sdk.ErrFailed}
		}),
		newCase("WaitForDeployment", func(w world) table.Trial {
			w.register(newJob(nomadapi.JobTypeService))
			return table.Trial{Verify: w.isServing, Call: w.call(func(ctx context.Context, c *nomad.Client) error {
				_, err := c.WaitForDeployment(ctx, jobID)
				return err
			})}
		}),
		stopCase("StopJob", &nomadapi.JobsDeleteParams{}),
		stopCase("StopJob/Purge", &nomadapi.JobsDeleteParams{Purge: true}),
		newCase("DrainNode", func(w world) table.Trial {
			allocation, err := w.Allocations.Get(w.ctx, w.deploy())
			require.NoError(w.t, err)
			return table.Trial{
				Call: w.call(func(ctx context.Context, c *nomad.Client) error {
					_, err := c.DrainNode(ctx, allocation.NodeID, nil)
					return err
				}),
				Verify: func() error { return same("live allocations", w.allocations(pending, running), 0) },
			}
		}),
		newCase("EditJob", func(w world) table.Trial {
			job := newJob(nomadapi.JobTypeService)
			job.Meta = map[string]string{"value": "a"}
			w.register(job)
			return w.edits(func(ctx context.Context, c *nomad.Client) error {
				_, err := c.EditJob(ctx, jobID, func(job *nomadapi.Job) error { job.Meta["value"] += "x"; return nil })
				return err
			}, func() string {
				job, err := w.Jobs.Get(w.ctx, jobID)
				require.NoError(w.t, err)
				return job.Meta["value"]
			})
		}),
		newCase("EditVariable", func(w world) table.Trial {
			get := w.putVariable()
			return w.edits(func(ctx context.Context, c *nomad.Client) error {
				_, err := c.EditVariable(ctx, "app", func(v *nomadapi.Variable) error { v.Items["value"] += "x"; return nil })
				return err
			}, func() string { return string(get().Items["value"]) })
		}),
		newCase("HoldLock", func(w world) table.Trial {
			get, runs, held := w.putVariable(), 0, false
			return table.Trial{
				Call: w.call(func(ctx context.Context, c *nomad.Client) error {
					return c.HoldLock(ctx, nomad.LockRequest{Path: "app"}, func(context.Context) error {
						runs, held = runs+1, get().Lock != nil
						return nil
					})
				}),
				Verify: func() error { return same("the work ran under the lock", held, true) },
				Runs:   func() int { return runs },
				Check: func(error) error {
					return errors.Join(same("still locked", get().Lock != nil, false), same("the item", get().Items["value"], "a"))
				},
			}
		}),
	}
}
