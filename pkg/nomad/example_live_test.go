package nomad_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func webService() *nomadapi.Job {
	return &nomadapi.Job{ID: "web", TaskGroups: []nomadapi.TaskGroup{{
		Name:   "app",
		Update: &nomadapi.UpdateStrategy{Canary: new(1), AutoRevert: new(true)},
		Tasks:  []nomadapi.Task{{Name: "server", Driver: "docker", Config: map[string]any{"image": "web:1"}}},
	}}}
}

// exampleService is exampleCluster with webService running.
func exampleService() (fake *nomadtest.Server, client *nomad.Client, allocID string) {
	fake, client = exampleCluster()
	result, err := client.DeployJob(context.Background(), webService())
	if err != nil {
		log.Fatal(err)
	}
	return fake, client, result.Allocations[0].ID
}

func ExampleWatch() {
	fake, client, _ := exampleService()
	defer fake.Close()
	ctx := context.Background()

	read := func(ctx context.Context, opts ...sdk.Option) (*nomadapi.Job, error) {
		return client.Jobs.Get(ctx, "web", opts...)
	}
	for change, err := range nomad.Watch(ctx, client, read) {
		if err != nil {
			fmt.Println(err)
			return
		}
		if change.Exists && change.Value.Status == nomadapi.JobStatusRunning {
			fmt.Println("web is running")
			break
		}
	}
	// Output: web is running
}

func ExampleClient_WatchEvents() {
	fake, client, _ := exampleService()
	defer fake.Close()
	ctx := context.Background()

	for event, err := range client.WatchEvents(ctx, &nomadapi.EventsStreamParams{Topics: []string{"Deployment"}}) {
		if err != nil {
			fmt.Println(err)
			return
		}
		if deployment := event.Payload.Deployment; deployment.Status == nomadapi.DeploymentStatusSuccessful {
			fmt.Println(deployment.JobID, "is rolled out")
			break
		}
	}
	// Output: web is rolled out
}

func ExampleClient_FollowTaskLogs() {
	fake, client, allocID := exampleService()
	defer fake.Close()
	ctx := context.Background()
	fake.AddOutput("web", "server", nomadapi.LogTypeStdout, "listening\nshutting down\n")
	if _, err := client.Jobs.Delete(ctx, "web", nil); err != nil {
		fmt.Println(err)
	}

	warn := nomad.WithGapHandler(func(gap error) { log.Print(gap) })
	logs, err := client.FollowTaskLogs(ctx, allocID, "server", nomadapi.LogTypeStdout, warn)
	if err != nil {
		fmt.Println(err)
		return
	}
	defer logs.Close()
	if _, err := io.Copy(os.Stdout, logs); err != nil {
		fmt.Println(err)
	}
	// Output:
	// listening
	// shutting down
}

func ExampleClient_OpenFile() {
	fake, client, allocID := exampleService()
	defer fake.Close()
	fake.AddFile("web", "alloc/data/status", "ready\n")

	file, err := client.OpenFile(context.Background(), allocID, "alloc/data/status")
	if err != nil {
		fmt.Println(err)
		return
	}
	defer file.Close()
	if _, err := io.Copy(os.Stdout, file); err != nil {
		fmt.Println(err)
	}
	// Output: ready
}

func ExampleClient_Exec() {
	fake, client, allocID := exampleService()
	defer fake.Close()
	ctx := context.Background()
	fake.SetCommand(func(_ []string, stdin io.Reader, stdout, _ io.Writer) int {
		input, _ := io.ReadAll(stdin)
		fmt.Fprintln(stdout, len(input))
		return 0
	})

	exitCode, err := client.Exec(ctx, nomad.ExecRequest{
		AllocationID: allocID,
		Command:      []string{"wc", "-c"},
		Stdin:        strings.NewReader("hello"),
		Stdout:       os.Stdout,
	})
	fmt.Println(exitCode, err)
	// Output:
	// 5
	// 0 <nil>
}

func ExampleClient_DeployJob() {
	fake, client, _ := exampleService()
	defer fake.Close()
	ctx, job := context.Background(), webService()
	job.TaskGroups[0].Tasks[0].Config["image"] = "web:2"

	result, err := client.DeployJob(ctx, job)
	if errors.Is(err, nomad.ErrNeedsPromotion) {
		id := result.Deployment.ID
		promote := &nomadapi.DeploymentPromoteRequest{DeploymentID: id, All: true}
		if _, err = client.Deployments.Promote(ctx, id, promote); err == nil {
			result, err = client.WaitForDeployment(ctx, job.ID)
		}
	}
	switch {
	case errors.Is(err, nomad.ErrRolledBack):
		fmt.Println("the old version is coming back:", err)
	case err != nil:
		fmt.Println(err)
	default:
		fmt.Println("version", result.Job.Version, "is healthy")
	}
	// Output: version 1 is healthy
}

func ExampleClient_DispatchJob() {
	fake, client := exampleCluster()
	defer fake.Close()
	ctx := context.Background()
	job := batchJob("render")
	job.ParameterizedJob = &nomadapi.ParameterizedJobConfig{MetaRequired: []string{"frame"}}
	if _, err := client.Jobs.Register(ctx, &nomadapi.JobRegisterRequest{Job: job}); err != nil {
		fmt.Println(err)
	}

	request := &nomadapi.JobDispatchRequest{Meta: map[string]string{"frame": "7"}}
	childID, err := client.DispatchJob(ctx, "render", request, nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := client.WaitForJob(ctx, childID)
	fmt.Println(result.ExitCode, err)
	// Output: 0 <nil>
}

func ExampleClient_EditJob() {
	fake, client, _ := exampleService()
	defer fake.Close()
	ctx := context.Background()

	job, err := client.EditJob(ctx, "web", func(job *nomadapi.Job) error {
		job.TaskGroups[0].Count = new(job.TaskGroups[0].GetCount() + 2)
		return nil
	})
	fmt.Println(job.TaskGroups[0].GetCount(), err)
	// Output: 3 <nil>
}

func ExampleClient_HoldLock() {
	fake, client := exampleCluster()
	defer fake.Close()
	ctx := context.Background()

	err := client.HoldLock(ctx, nomad.LockRequest{Path: "locks/migrate"}, func(ctx context.Context) error {
		_, err := client.EditVariable(ctx, "db/schema", func(variable *nomadapi.Variable) error {
			variable.Items["version"] = "42"
			return nil
		})
		return err
	})
	fmt.Println(err)
	// Output: <nil>
}
