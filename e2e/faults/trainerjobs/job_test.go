package trainerjobs_test

import (
	"context"
	"errors"
	"testing"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func TestJob(t *testing.T) {
	logsCase := newCase("Logs", logs)
	// An empty reply is also what a command that printed nothing gives.
	logsCase.Exempt = func(operation string, fault table.Fault) bool {
		return operation == "Pods.Logs" && fault == table.Empty
	}
	table.Run(t, new(jobs.Job), []table.Case{
		newCase("Status", func(w *world) table.Trial {
			return answering(w.running().Status, func(s *jobs.Status) error { return equal(s.State, jobs.Running) })
		}),
		newCase("Wait", func(w *world) table.Trial {
			return answering(w.submit().Wait, func(*jobs.Status) error { return equal(w.recorded(), trainer.StatusComplete) })
		}),
		newCase("Wait/Failed", waitForFailure),
		logsCase,
		newCase("Cancel", func(w *world) table.Trial {
			return answering(w.running().Cancel, func(s *jobs.Status) error {
				return errors.Join(w.cancelled(s), equal(s.Started.IsZero(), false))
			})
		}),
		newCase("Cancel/Queued", func(w *world) table.Trial {
			w.srv.BlockTrainJob(name, "FailedScheduling", "no node is free")
			return answering(w.submit().Cancel, w.cancelled)
		}),
		newCase("Delete", func(w *world) table.Trial {
			return table.Trial{
				Call:   w.running().Delete,
				Verify: func() error { return equal(len(w.trainJobs())+w.livePods()+w.secrets(), 0) },
				Left:   w.left,
			}
		}),
	})
}

func answering(method func(context.Context, ...sdk.Option) (*jobs.Status, error), verify func(*jobs.Status) error,
) table.Trial {
	var status *jobs.Status
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			status, err = method(ctx, opts...)
			return err
		},
		Verify: func() error { return verify(status) },
	}
}

func (w *world) cancelled(status *jobs.Status) error {
	return errors.Join(equal(status.State, jobs.Cancelled), equal(w.recorded(), trainer.StatusSuspended),
		equal(w.livePods(), 0))
}

func waitForFailure(w *world) table.Trial {
	w.srv.CrashTrainJob(name, 3)
	job := w.submit()
	var status *jobs.Status
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			status, err = job.Wait(ctx, opts...)
			return err
		},
		WantErr: sdk.ErrFailed,
		Check: func(err error) error {
			if errors.Is(err, sdk.ErrFailed) {
				return equal(status.ExitCode, 3)
			}
			return nil
		},
	}
}

func logs(w *world) table.Trial {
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
		Verify: func() error { return equal(got, output) },
	}
}
