package trainer_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/computekit/computekit/e2e/faults/table"
	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

var startCases = []table.Case{
	newCase("StartTrainJob", func(w *world) table.Trial { return w.starting(demo()) }),
	newCase("StartTrainJob/GeneratedName", func(w *world) table.Trial { return w.starting(trainer.TrainJobRequest{}) }),
	newCase("StartTrainJob/NameTaken", func(w *world) table.Trial {
		first := w.running()
		trial := w.starting(demo())
		trial.WantErr, trial.Left = sdk.ErrConflict, nil
		trial.Check = func(error) error { return equal(w.jobs()[0].Metadata.UID, first.Metadata.UID) }
		return trial
	}),
	newCase("RunTrainJob", func(w *world) table.Trial { return w.training() }),
	newCase("RunTrainJob/NameReused", func(w *world) table.Trial {
		w.finished()
		must(w.TrainJobs.Delete(w.ctx, namespace, "demo", nil))(w.t)
		return w.training()
	}),
	newCase("RunTrainJob/Crash", func(w *world) table.Trial {
		w.srv.CrashTrainJob("demo", 42)
		trial := w.training()
		trial.WantErr = sdk.ErrFailed
		return trial
	}),
	withoutEmptyLogs(newCase("RunTrainJob/WithLogs", func(w *world) table.Trial {
		var logs bytes.Buffer
		trial := w.training(trainer.WithLogs(&logs))
		trial.Check = func(err error) error {
			if err != nil || strings.Contains(logs.String(), "trainer: the log") {
				return nil
			}
			return equal(logs.String(), output)
		}
		return trial
	})),
	newCase("RunTrainJob/StopOnCancel", func(w *world) table.Trial {
		w.srv.HoldTrainJob("demo")
		return w.cancelling(func(ctx context.Context, c *trainer.Client, opts ...sdk.Option) (*api.TrainJob, error) {
			return c.RunTrainJob(ctx, demo(), opts...)
		})
	}),
}

var waitCases = []table.Case{
	newCase("WaitForTrainJob", func(w *world) table.Trial {
		job := w.start()
		return table.Trial{Call: w.waiting(trainer.StatusComplete), Verify: func() error { return w.ran(job) }}
	}),
	newCase("WaitForTrainJob/Failed", func(w *world) table.Trial {
		w.srv.FailTrainJob("demo", "no memory")
		w.start()
		return table.Trial{Call: w.waiting(trainer.StatusComplete), WantErr: sdk.ErrFailed}
	}),
	newCase("WaitForTrainJob/Inherited", func(w *world) table.Trial {
		job := w.finished()
		keep := json.RawMessage(`{"metadata": {"finalizers": ["example.com/keep"]}}`)
		must(w.JobSets.MergePatch(w.ctx, namespace, "demo", keep, nil))(w.t)
		must(w.TrainJobs.Delete(w.ctx, namespace, "demo", nil))(w.t)
		job.Metadata = &api.ObjectMeta{Name: "demo"}
		must(w.TrainJobs.Create(w.ctx, namespace, job, nil))(w.t)
		return table.Trial{Call: w.waiting(trainer.StatusComplete), WantErr: sdk.ErrFailed}
	}),
	newCase("WaitForTrainJob/StopOnCancel", func(w *world) table.Trial {
		w.running()
		return w.cancelling(func(ctx context.Context, c *trainer.Client, opts ...sdk.Option) (*api.TrainJob, error) {
			return c.WaitForTrainJob(ctx, "demo", opts...)
		})
	}),
	newCase("WaitForTrainJobStatus/Suspended", func(w *world) table.Trial {
		w.running()
		must(w.SuspendTrainJob(w.ctx, "demo"))(w.t)
		return table.Trial{
			Call:   w.waiting(trainer.StatusSuspended),
			Verify: func() error { return equal(len(w.runningPods()), 0) },
		}
	}),
	newCase("WaitForTrainJobStatus/RunningAfterEviction", func(w *world) table.Trial {
		w.running()
		must(w.Pods.Delete(w.ctx, namespace, w.runningPods()[0].Metadata.Name, nil))(w.t)
		return table.Trial{
			Call:   w.waiting(trainer.StatusRunning),
			Verify: func() error { return equal(len(w.runningPods()), 1) },
		}
	}),
}

func (w *world) starting(request trainer.TrainJobRequest) table.Trial {
	var (
		job    *api.TrainJob
		handed atomic.Bool
	)
	return table.Trial{
		Call: w.calling(func(ctx context.Context, c *trainer.Client) (err error) {
			job, err = c.StartTrainJob(ctx, request)
			handed.Store(err == nil)
			return err
		}),
		Verify: func() error { return equal(w.jobs()[0].Metadata.UID, job.Metadata.UID) },
		Left:   w.left(&handed),
		Check: func(err error) error {
			if err != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) && len(w.jobs()) > 0 {
				return errors.New("a job was made, and the outcome is not called unknown")
			}
			return nil
		},
	}
}

func (w *world) training(opts ...sdk.Option) table.Trial {
	var job *api.TrainJob
	return table.Trial{
		Call: w.calling(func(ctx context.Context, c *trainer.Client) (err error) {
			job, err = c.RunTrainJob(ctx, demo(), opts...)
			return err
		}),
		Verify: func() error { return w.ran(job) },
		Left:   w.left(nil),
	}
}

func (w *world) waiting(want trainer.Status) func(context.Context, ...sdk.Option) error {
	return w.calling(func(ctx context.Context, c *trainer.Client) (err error) {
		if want == trainer.StatusComplete {
			_, err = c.WaitForTrainJob(ctx, "demo")
		} else {
			_, err = c.WaitForTrainJobStatus(ctx, "demo", want)
		}
		return err
	})
}

// cancelling ends a workflow once its job runs. Naming the job is not enough here: nothing may be left,
// unless the error says so.
func (w *world) cancelling(
	workflow func(context.Context, *trainer.Client, ...sdk.Option) (*api.TrainJob, error),
) table.Trial {
	return table.Trial{
		Call: w.calling(func(ctx context.Context, c *trainer.Client) error {
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			_, err := workflow(ctx, c, sdk.WithStopOnCancel(), sdk.WithProgress(func(p sdk.Progress) {
				if p.State == string(trainer.StatusRunning) {
					cancel()
				}
			}))
			return err
		}),
		WantErr: context.Canceled,
		Left:    w.left(nil),
		Check: func(err error) error {
			left := w.left(nil)()
			if len(left) > 0 && errors.Is(err, context.Canceled) && !errors.Is(err, sdk.ErrOutcomeUnknown) {
				return fmt.Errorf("%q survived the clean-up", left)
			}
			return nil
		},
	}
}
