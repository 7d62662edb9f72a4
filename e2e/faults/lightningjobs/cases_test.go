package lightningjobs_test

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

var targetCases = map[string]func(*world) trial{
	"Submit": func(w *world) trial { return w.submitting(w.submit) },
	"Submit/Again": func(w *world) trial {
		w.held()
		return w.submitting(w.submit)
	},
	"Submit/LostRace": func(w *world) trial {
		racer := w.spec
		racer.Customize = func(any) error {
			w.held() // between the read and the creation
			return nil
		}
		return w.submitting(func(ctx context.Context, o options) (*jobs.Job, error) {
			return w.target.Submit(ctx, racer, o...)
		})
	},
	"Submit/First": func(w *world) trial {
		return w.submitting(func(ctx context.Context, o options) (*jobs.Job, error) {
			return jobs.SubmitFirst(ctx, []*jobs.Target{w.target}, w.spec, 0, o...)
		})
	},
	"Run": func(w *world) trial {
		tr := returning(func(ctx context.Context, o options) (*jobs.Status, error) {
			return w.target.Run(ctx, w.spec, o...)
		}, func(*jobs.Status) error { return w.allAre(lightningapi.JobStateCompleted) })
		tr.Runs = func() int { return len(w.machines()) / w.spec.Nodes }
		return tr
	},
	"DryRun": func(w *world) trial {
		w.spec.GPUs = 1
		return returning(func(ctx context.Context, o options) (any, error) {
			return w.target.DryRun(ctx, w.spec, o...)
		}, func(request any) error {
			return errors.Join(equal(request, must(w.target.DryRun(w.ctx, w.spec))), equal(len(w.machines()), 0))
		})
	},
	"Attach": func(w *world) trial {
		handle := w.held().Handle()
		return returning(func(ctx context.Context, o options) (*jobs.Job, error) {
			return w.target.Attach(ctx, handle, o...)
		}, func(job *jobs.Job) error { return equal(job.Handle(), handle) })
	},
	"List": func(w *world) trial {
		want := []string{w.held().Handle()}
		return returning(func(ctx context.Context, o options) (handles []string, _ error) {
			for status, err := range w.target.List(ctx, nil, o...) {
				if err != nil {
					return nil, err
				}
				handles = append(handles, status.Handle)
			}
			return handles, nil
		}, func(handles []string) error { return equal(handles, want) })
	},
}

var jobCases = map[string]func(*world) trial{
	"Status": func(w *world) trial {
		job := w.held()
		return returning(func(ctx context.Context, o options) (*jobs.Status, error) {
			return job.Status(ctx, o...)
		}, func(status *jobs.Status) error {
			return errors.Join(equal(status.State, jobs.Running), equal(len(status.Nodes), w.spec.Nodes))
		})
	},
	"Wait": func(w *world) trial {
		job := must(w.submit(w.ctx, nil))
		return returning(func(ctx context.Context, o options) (*jobs.Status, error) {
			return job.Wait(ctx, o...)
		}, func(*jobs.Status) error { return w.allAre(lightningapi.JobStateCompleted) })
	},
	"Wait/ExitCode": func(w *world) trial {
		w.srv.FailWorkload(name, "")
		job := w.writing("exit 3")
		var status *jobs.Status
		return trial{
			WantErr: sdk.ErrFailed,
			Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
				status, err = job.Wait(ctx, opts...)
				return err
			},
			Check: func(error) error {
				if status != nil && status.State.Ended() {
					return equal(status.ExitCode, 3)
				}
				return nil
			},
		}
	},
	"Logs": func(w *world) trial {
		job := w.writing("exit 0")
		return returning(func(ctx context.Context, o options) (text string, _ error) {
			for line, err := range job.Logs(ctx, o...) {
				if err != nil {
					return "", err
				}
				text += line.Text
			}
			return text, nil
		}, func(text string) error { return equal(text, strings.Repeat("output\n", w.spec.Nodes)) })
	},
	"Cancel": func(w *world) trial {
		job := w.held()
		return returning(func(ctx context.Context, o options) (*jobs.Status, error) {
			return job.Cancel(ctx, o...)
		}, func(status *jobs.Status) error {
			return errors.Join(equal(status.State, jobs.Cancelled), w.allAre(lightningapi.JobStateStopped))
		})
	},
	"Delete": func(w *world) trial {
		job := w.held()
		return trial{
			Call:   job.Delete,
			Verify: func() error { return equal(len(w.machines()), 0) },
		}
	},
}

// writing submits a job whose nodes each write one line, and then the script's trailer.
func (w *world) writing(end string) *jobs.Job {
	job := must(w.submit(w.ctx, nil))
	tag := must(job.Status(w.ctx)).Fingerprint
	w.srv.SetLogs(name, "output", fmt.Sprintf("[computekit %s %s]", tag, end))
	return job
}
