package trainer_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/computekit/computekit/e2e/faults/table"
	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

var readCases = []table.Case{
	reading("GetVersion", "v2.3.0", func(ctx context.Context, c *trainer.Client) (string, error) {
		return c.GetVersion(ctx)
	}),
	reading("GetRuntime", api.RuntimeKindNamespaced,
		func(ctx context.Context, c *trainer.Client) (api.RuntimeKind, error) {
			runtime, err := c.GetRuntime(ctx, "torchtune")
			if err != nil {
				return "", err
			}
			return runtime.Kind, nil
		}),
	reading("ListRuntimes", "3 TrainingRuntime", func(ctx context.Context, c *trainer.Client) (string, error) {
		runtimes, err := c.ListRuntimes(ctx)
		if len(runtimes) == 0 {
			return "", err
		}
		return fmt.Sprint(len(runtimes), " ", runtimes[len(runtimes)-1].Kind), err
	}),
	reading("BuildTrainJob", api.RuntimeKindNamespaced,
		func(ctx context.Context, c *trainer.Client) (api.RuntimeKind, error) {
			job, err := c.BuildTrainJob(ctx, trainer.TrainJobRequest{Runtime: "torchtune"})
			return job.GetSpec().GetRuntimeRef().Kind, err
		}),
	reading("GetTrainJob", "Complete 1", func(ctx context.Context, c *trainer.Client) (string, error) {
		job, err := c.GetTrainJob(ctx, "demo")
		if err != nil {
			return "", err
		}
		return fmt.Sprint(job.Status, " ", len(job.Steps)), nil
	}),
	reading("ListTrainJobs", "Complete 1", listing(trainer.TrainJobQuery{})),
	reading("ListTrainJobs/AllNamespaces", "Complete 1", listing(trainer.TrainJobQuery{AllNamespaces: true})),
	reading("ListTrainJobEvents", 1, func(ctx context.Context, c *trainer.Client) (int, error) {
		events, err := c.ListTrainJobEvents(ctx, "demo")
		return len(events), err
	}),
	withoutEmptyLogs(reading("ReadTrainJobLogs", output, logs((*trainer.Client).ReadTrainJobLogs))),
	withoutEmptyLogs(reading("FollowTrainJobLogs", output, logs((*trainer.Client).FollowTrainJobLogs))),
	withoutEmptyLogs(newCase("FollowTrainJobLogs/FromTheStart", func(w *world) table.Trial {
		w.start()
		return expecting(w, output, logs((*trainer.Client).FollowTrainJobLogs))
	})),
	newCase("WatchTrainJobs", func(w *world) table.Trial {
		w.start()
		// A list whose reply is lost moves the job on, so the watch may begin at a later status.
		return expecting(w, true, func(ctx context.Context, c *trainer.Client) (bool, error) {
			var seen string
			for change, err := range c.WatchTrainJobs(ctx, trainer.WatchQuery{}) {
				if err != nil {
					return false, err
				}
				seen += string(trainer.StatusOf(change.Object)) + " "
				if trainer.StatusOf(change.Object).Finished() {
					break
				}
			}
			return slices.Contains([]string{"Complete ", "Running Complete ", "Created Running Complete "}, seen), nil
		})
	}),
	reading("WatchJobSets", "demo", first((*trainer.Client).WatchJobSets)),
	reading("WatchPods", "demo", first((*trainer.Client).WatchPods)),
	reading("WatchTrainingRuntimes", "torc", first((*trainer.Client).WatchTrainingRuntimes)),
	reading("WatchClusterTrainingRuntimes", "deep", first((*trainer.Client).WatchClusterTrainingRuntimes)),
}

// withoutEmptyLogs exempts an empty 200 for a log, which is also the reply for a container that printed nothing.
func withoutEmptyLogs(c table.Case) table.Case {
	c.Exempt = func(operation string, fault table.Fault) bool {
		return operation == "Pods.Logs" && fault == table.Empty
	}
	return c
}

// reading runs beside a finished job, and a runtime in the namespace that hides the cluster's "torchtune".
func reading[T comparable](name string, want T, read func(context.Context, *trainer.Client) (T, error)) table.Case {
	return newCase(name, func(w *world) table.Trial {
		w.finished()
		w.addRuntime("torchtune")
		return expecting(w, want, read)
	})
}

func expecting[T comparable](w *world, want T, read func(context.Context, *trainer.Client) (T, error)) table.Trial {
	var got T
	return table.Trial{
		Call: w.calling(func(ctx context.Context, c *trainer.Client) (err error) {
			got, err = read(ctx, c)
			return err
		}),
		Verify: func() error { return equal(got, want) },
	}
}

func listing(query trainer.TrainJobQuery) func(context.Context, *trainer.Client) (string, error) {
	return func(ctx context.Context, c *trainer.Client) (text string, err error) {
		jobs, err := c.ListTrainJobs(ctx, query)
		for _, job := range jobs {
			text += fmt.Sprint(job.Status, " ", len(job.Steps))
		}
		return text, err
	}
}

func logs(
	open func(*trainer.Client, context.Context, string, string, ...sdk.Option) (io.ReadCloser, error),
) func(context.Context, *trainer.Client) (string, error) {
	return func(ctx context.Context, c *trainer.Client) (string, error) {
		reader, err := open(c, ctx, "demo", "")
		if err != nil {
			return "", err
		}
		defer reader.Close()
		text, err := io.ReadAll(reader)
		return string(text), err
	}
}

// first returns the first four letters of the first name that a watch reports.
func first[T any, P interface {
	*T
	GetMetadata() *api.ObjectMeta
}](
	watch func(*trainer.Client, context.Context, trainer.WatchQuery, ...sdk.Option) iter.Seq2[trainer.Change[T], error],
) func(context.Context, *trainer.Client) (string, error) {
	return func(ctx context.Context, c *trainer.Client) (string, error) {
		for change, err := range watch(c, ctx, trainer.WatchQuery{}) {
			return fmt.Sprintf("%.4s", P(change.Object).GetMetadata().Name), err
		}
		return "", errors.New("the watch ended in silence")
	}
}
