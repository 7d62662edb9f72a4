//go:build linux || darwin

package jobs_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/computekit/computekit/pkg/jobs"
	_ "github.com/computekit/computekit/pkg/jobs/localjobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// TestMain keeps the examples' jobs out of the user's own state folder.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "jobs")
	check(err)
	check(os.Setenv("COMPUTEKIT_STATE_DIR", dir))
	m.Run()
	check(os.RemoveAll(dir))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Submit a job, attach to it as a later process would, follow its output, and read its exit code.
func Example() {
	ctx := context.Background()
	target, err := jobs.Open(ctx, "local")
	check(err)
	job, err := target.Submit(ctx, jobs.Spec{Command: []string{"sh", "-c", "echo hello; exit 3"}, TimeLimit: time.Hour})
	check(err)
	handle := job.Handle()

	job, err = jobs.Attach(ctx, handle)
	check(err)
	for line, err := range job.Logs(ctx) {
		check(err)
		fmt.Print(line.Text)
	}
	status, err := job.Wait(ctx)
	if errors.Is(err, sdk.ErrFailed) {
		fmt.Println(status.State, "with exit code", status.ExitCode)
	}
	check(job.Delete(ctx))
	// Output:
	// hello
	// failed with exit code 3
}

// The same name and spec give the same run, so a program that crashed can start over.
func ExampleTarget_Run() {
	ctx := context.Background()
	target, err := jobs.Open(ctx, "local")
	check(err)
	spec := jobs.Spec{Name: "report-2026-12", Command: []string{"true"}}
	first, err := target.Run(ctx, spec)
	check(err)
	second, err := target.Run(ctx, spec)
	check(err)
	fmt.Println(second.State, first.Handle == second.Handle)

	spec.Command = []string{"false"}
	_, err = target.Run(ctx, spec)
	fmt.Println(errors.Is(err, sdk.ErrConflict))
	// Output:
	// succeeded true
	// true
}

// Cancel every live job of a sweep.
func ExampleTarget_List() {
	ctx := context.Background()
	target, err := jobs.Open(ctx, "local")
	check(err)
	sweep := map[string]string{"sweep": "lr"}
	_, err = target.Submit(ctx, jobs.Spec{Command: []string{"sleep", "600"}, Labels: sweep})
	check(err)

	for status, err := range target.List(ctx, sweep) {
		check(err)
		if !status.State.Ended() {
			job, err := target.Attach(ctx, status.Handle)
			check(err)
			status, err = job.Cancel(ctx)
			check(err)
			fmt.Println(status.State)
		}
	}
	// Output: cancelled
}

func ExampleSubmitFirst() {
	ctx := context.Background()
	spec := jobs.Spec{Name: "tune-42", Image: "pytorch/pytorch", Command: []string{"python", "train.py"}, GPUs: 8}
	own, err := jobs.Open(ctx, "trainer://research")
	check(err)
	rented, err := jobs.Open(ctx, "lightning://acme/vision")
	check(err)
	job, err := jobs.SubmitFirst(ctx, []*jobs.Target{own, rented}, spec, 10*time.Minute)
	check(err)
	fmt.Println(job.Handle())
}

func ExampleReadSpec() {
	spec, err := jobs.ReadSpec(strings.NewReader("version: 1\ncommand: [python, train.py]\ntimeLimit: 6h"))
	check(err)
	fmt.Println(spec.Command, spec.TimeLimit)

	_, err = jobs.ReadSpec(strings.NewReader("version: 1\ntimeLimit: 6"))
	fmt.Println(err)
	// Output:
	// [python train.py] 6h0m0s
	// invalid input: line 2: timeLimit is "6", but must be a duration such as 90s, 1h30m or 48h
}
