package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/localjobs"
)

// demoJobs runs a real command on this machine. The same code runs it on any other target.
func demoJobs(ctx context.Context, out io.Writer) (err error) {
	dir, err := os.MkdirTemp("", "computekit-demo")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	target, err := localjobs.New(dir)
	if errors.Is(err, errors.ErrUnsupported) {
		fmt.Fprintln(out, err)
		return nil
	}
	if err != nil {
		return err
	}

	job, err := target.Submit(ctx, jobs.Spec{
		Name:      "greet",
		Command:   []string{"sh", "-c", `echo "hello from node $COMPUTEKIT_NODE_RANK of $COMPUTEKIT_NODES"`},
		Nodes:     2,
		TimeLimit: time.Minute,
	})
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "handle:", job.Handle())
	for line, err := range job.Logs(ctx) {
		if err != nil {
			return err
		}
		fmt.Fprint(out, line.Text)
	}
	_, err = job.Wait(ctx, progress(out))
	return err
}
