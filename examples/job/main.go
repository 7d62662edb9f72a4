// Job runs a job file on a target, shows its output, and exits with its exit code. If it is killed and started again,
// it finds the same run. Ctrl-C cancels the job.
//
//	go run ./examples/job local examples/job/job.yaml
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/computekit/computekit/pkg/jobs"
	_ "github.com/computekit/computekit/pkg/jobs/lightningjobs"
	_ "github.com/computekit/computekit/pkg/jobs/localjobs"
	_ "github.com/computekit/computekit/pkg/jobs/nomadjobs"
	_ "github.com/computekit/computekit/pkg/jobs/trainerjobs"
	"github.com/computekit/computekit/pkg/sdk"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: job TARGET FILE")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status, err := run(ctx, os.Args[1], must(jobs.LoadSpec(os.Args[2])))
	stop()
	if err != nil {
		log.Println(err)
	}
	if status == nil {
		os.Exit(1)
	}
	os.Exit(status.ExitCode)
}

func run(ctx context.Context, url string, spec jobs.Spec) (*jobs.Status, error) {
	target := must(jobs.Open(ctx, url))
	job := must(target.Submit(ctx, spec)) // or, in any later process, jobs.Attach(ctx, handle)
	log.Println("handle:", job.Handle())
	for line, err := range job.Logs(ctx) {
		if err != nil {
			log.Println(err)
		}
		fmt.Print(line.Text)
	}
	return job.Wait(ctx, sdk.WithStopOnCancel()) // cancels the job if ctx has ended
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
