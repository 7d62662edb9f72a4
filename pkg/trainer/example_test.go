package trainer_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// fakeCluster stands in for trainer.NewClient(), which would read the kubeconfig.
func fakeCluster(opts ...sdk.Option) (*trainertest.Server, *trainer.Client) {
	srv := trainertest.NewServer()
	c, err := trainer.NewClient(append(srv.Options(), opts...)...)
	check(err)
	return srv, c
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleClient_RunTrainJob() {
	srv, c := fakeCluster()
	defer srv.Close()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	_, err := c.RunTrainJob(ctx, trainer.TrainJobRequest{
		Name:      "mnist",
		Image:     "example.com/mnist:1",
		Command:   []string{"torchrun", "train.py"},
		Nodes:     2,
		Resources: map[string]string{"gpu": "2", "memory": "32Gi"},
	}, sdk.WithProgress(func(p sdk.Progress) { fmt.Println(p) }), trainer.WithLogs(os.Stdout), sdk.WithStopOnCancel())
	check(err)
	// Output:
	// TrainJob "mnist": Created
	// TrainJob "mnist": Running
	// epoch 1/2: loss 0.91
	// epoch 2/2: loss 0.34
	// TrainJob "mnist": Complete
}

func ExampleClient_WaitForTrainJob() {
	srv, c := fakeCluster()
	defer srv.Close()
	srv.FailTrainJob("mnist", "a node ran out of memory")
	ctx, cancel := context.WithTimeout(context.Background(), time.Hour)
	defer cancel()
	_, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "mnist"})
	check(err)

	job, err := c.WaitForTrainJob(ctx, "mnist")
	fmt.Println(trainer.StatusOf(job), errors.Is(err, sdk.ErrFailed))
	fmt.Println(err)
	// Output:
	// Failed true
	// waiting for TrainJob "mnist": failed: FailedJobs: a node ran out of memory (node-0: Error (exit code 1))
}

func ExampleClient_FollowTrainJobLogs() {
	srv, c := fakeCluster()
	defer srv.Close()
	ctx := context.Background()
	_, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "mnist", Nodes: 2})
	check(err)

	logs, err := c.FollowTrainJobLogs(ctx, "mnist", "node-1")
	check(err)
	defer logs.Close()
	_, err = io.Copy(os.Stdout, logs)
	check(err)
	// Output:
	// epoch 1/2: loss 0.91
	// epoch 2/2: loss 0.34
}

func ExampleClient_WatchTrainJobs() {
	srv, c := fakeCluster()
	defer srv.Close()
	ctx := context.Background()
	_, err := c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "mnist", Labels: map[string]string{"team": "vision"}})
	check(err)

	for change, err := range c.WatchTrainJobs(ctx, trainer.WatchQuery{LabelSelector: "team=vision"}) {
		check(err)
		status := trainer.StatusOf(change.Object)
		fmt.Println(change.Type, change.Object.Metadata.Name, status)
		if status.Finished() {
			break
		}
	}
	// Output:
	// ADDED mnist Created
	// MODIFIED mnist Running
	// MODIFIED mnist Complete
}

func ExampleClient_EditClusterTrainingRuntime() {
	srv, c := fakeCluster()
	defer srv.Close()
	ctx := context.Background()

	runtime, err := c.EditClusterTrainingRuntime(ctx, "torch-distributed",
		func(r *trainerapi.ClusterTrainingRuntime) error {
			r.Spec.MLPolicy.NumNodes = new(4)
			return nil
		})
	check(err)
	fmt.Println(runtime.Spec.MLPolicy.GetNumNodes())
	// Output: 4
}

func ExampleClient_BuildTrainJob() {
	srv, c := fakeCluster()
	defer srv.Close()
	ctx := context.Background()

	job, err := c.BuildTrainJob(ctx, trainer.TrainJobRequest{Name: "mnist"})
	check(err)
	checked, err := c.TrainJobs.Create(ctx, c.Namespace(), job,
		&trainerapi.TrainJobsCreateParams{DryRun: trainerapi.DryRunAll})
	check(err)
	fmt.Println(checked.Spec.RuntimeRef.Kind, checked.Spec.ManagedBy)
	// Output: ClusterTrainingRuntime trainer.kubeflow.org/trainjob-controller
}

func ExampleReadManifests() {
	srv, c := fakeCluster()
	defer srv.Close()
	ctx := context.Background()

	manifests, err := trainer.ReadManifests(strings.NewReader(`
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata: {name: mnist}
spec:
  runtimeRef: {name: torch-distributed}
`))
	check(err)
	for _, job := range manifests.TrainJobs {
		_, err := c.TrainJobs.Apply(ctx, c.Namespace(), job.Metadata.Name, job,
			&trainerapi.TrainJobsApplyParams{FieldManager: "nightly"})
		check(err)
	}
	for job, err := range c.TrainJobs.All(ctx, c.Namespace(), nil) {
		check(err)
		fmt.Println(job.Metadata.Name)
	}
	// Output: mnist
}

type roundTripperFunc func(*http.Request) (*http.Response, error)

func (f roundTripperFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func Example_tracing() {
	trace := sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
		return roundTripperFunc(func(r *http.Request) (*http.Response, error) {
			fmt.Println("span", sdk.Operation(r.Context()))
			return next.RoundTrip(r)
		})
	})
	srv, c := fakeCluster(trace)
	defer srv.Close()

	version, err := c.GetVersion(context.Background())
	check(err)
	fmt.Println(version)
	// Output:
	// span ConfigMaps.Get
	// v2.3.0
}
