package trainer_test

import (
	"context"
	"errors"

	"github.com/computekit/computekit/e2e/faults/table"
	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

var changeCases = []table.Case{
	newCase("DeleteTrainJob", func(w *world) table.Trial {
		w.running()
		gone := func() error {
			sets := must(w.JobSets.List(w.ctx, namespace, nil))(w.t).Items
			return equal(len(sets)+len(w.runningPods())+len(w.jobs()), 0)
		}
		return table.Trial{
			Call:   w.calling(func(ctx context.Context, c *trainer.Client) error { return c.DeleteTrainJob(ctx, "demo") }),
			Verify: gone,
			Check: func(err error) error {
				if errors.Is(err, sdk.ErrNotFound) { // which callers take for success
					return gone()
				}
				return nil
			},
		}
	}),
	newCase("SuspendTrainJob", func(w *world) table.Trial {
		w.running()
		return w.suspending((*trainer.Client).SuspendTrainJob, true)
	}),
	newCase("ResumeTrainJob", func(w *world) table.Trial {
		must(w.StartTrainJob(w.ctx, trainer.TrainJobRequest{Name: "demo", Suspend: true}))(w.t)
		return w.suspending((*trainer.Client).ResumeTrainJob, false)
	}),
	newCase("EditTrainJob", func(w *world) table.Trial {
		w.running()
		return editing(w, "demo", (*trainer.Client).EditTrainJob)
	}),
	newCase("EditTrainingRuntime", func(w *world) table.Trial {
		w.addRuntime("own")
		return editing(w, "own", (*trainer.Client).EditTrainingRuntime)
	}),
	newCase("EditClusterTrainingRuntime", func(w *world) table.Trial {
		return editing(w, trainer.DefaultRuntime, (*trainer.Client).EditClusterTrainingRuntime)
	}),
}

func (w *world) addRuntime(name string) {
	must(w.TrainingRuntimes.Create(w.ctx, namespace,
		&api.TrainingRuntime{Metadata: &api.ObjectMeta{Name: name}}, nil))(w.t)
}

func (w *world) suspending(
	set func(*trainer.Client, context.Context, string, ...sdk.Option) (*api.TrainJob, error), want bool,
) table.Trial {
	return table.Trial{
		Call: w.calling(func(ctx context.Context, c *trainer.Client) error {
			_, err := set(c, ctx, "demo")
			return err
		}),
		Verify: func() error { return equal(w.jobs()[0].Spec.GetSuspend(), want) },
	}
}

// editing appends a mark to an annotation, which shows how often the edit was applied.
func editing[T interface{ GetMetadata() *api.ObjectMeta }](
	w *world, name string, edit func(*trainer.Client, context.Context, string, func(T) error, ...sdk.Option) (T, error),
) table.Trial {
	marks := func() int {
		return len(must(edit(w.Client, w.ctx, name, func(T) error { return nil }))(w.t).GetMetadata().Annotations["marks"])
	}
	return table.Trial{
		Call: w.calling(func(ctx context.Context, c *trainer.Client) error {
			_, err := edit(c, ctx, name, func(object T) error {
				meta := object.GetMetadata()
				meta.Annotations = map[string]string{"marks": meta.Annotations["marks"] + "x"}
				return nil
			})
			return err
		}),
		Verify: func() error { return equal(marks(), 1) },
		Check: func(err error) error {
			if errors.Is(err, sdk.ErrOutcomeUnknown) {
				return equal(marks() <= 1, true)
			} else if err != nil {
				return equal(marks(), 0)
			}
			return nil
		},
	}
}
