// Command everything uses every workflow of the Trainer client. It is built to be measured, and never run.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func main() {
	ctx, name := context.Background(), os.Args[1]
	c, err := trainer.NewClient(trainer.WithKubeconfig(name), trainer.WithKubeContext(name), trainer.WithNamespace(name), trainer.WithWarningHandler(func(string) {}))
	fmt.Println(trainer.ErrorStatus(err))
	fmt.Println(trainer.LoadManifests(name))

	fmt.Println(c.Namespace())
	fmt.Println(c.GetVersion(ctx))
	fmt.Println(c.GetRuntime(ctx, name))
	fmt.Println(c.ListRuntimes(ctx))
	fmt.Println(c.BuildTrainJob(ctx, trainer.TrainJobRequest{}))
	fmt.Println(c.StartTrainJob(ctx, trainer.TrainJobRequest{}))
	fmt.Println(c.RunTrainJob(ctx, trainer.TrainJobRequest{}, trainer.WithLogs(os.Stdout), sdk.WithStopOnCancel()))
	fmt.Println(c.WaitForTrainJob(ctx, name))
	fmt.Println(c.WaitForTrainJobStatus(ctx, name, trainer.StatusRunning))
	fmt.Println(c.GetTrainJob(ctx, name))
	fmt.Println(c.ListTrainJobs(ctx, trainer.TrainJobQuery{}))
	fmt.Println(c.ListTrainJobEvents(ctx, name))
	fmt.Println(c.ReadTrainJobLogs(ctx, name, ""))
	fmt.Println(c.FollowTrainJobLogs(ctx, name, ""))
	fmt.Println(c.SuspendTrainJob(ctx, name))
	fmt.Println(c.ResumeTrainJob(ctx, name))
	fmt.Println(c.DeleteTrainJob(ctx, name))
	fmt.Println(c.EditTrainJob(ctx, name, nil))
	fmt.Println(c.EditTrainingRuntime(ctx, name, nil))
	fmt.Println(c.EditClusterTrainingRuntime(ctx, name, nil))
	fmt.Println(c.WatchTrainJobs(ctx, trainer.WatchQuery{}) == nil)
	fmt.Println(c.WatchTrainingRuntimes(ctx, trainer.WatchQuery{}) == nil)
	fmt.Println(c.WatchClusterTrainingRuntimes(ctx, trainer.WatchQuery{}) == nil)
	fmt.Println(c.WatchJobSets(ctx, trainer.WatchQuery{}) == nil)
	fmt.Println(c.WatchPods(ctx, trainer.WatchQuery{}) == nil)
}
