package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// lastOutputTimeout bounds the wait for what a job printed as it was cancelled.
const lastOutputTimeout = 5 * time.Second

// runner is the command run.
type runner struct {
	*console
	job            specFlags
	on             []string
	queueTimeout   duration
	detach, dryRun bool
	signals        *signalHandler
}

func newRun(c *console) *cobra.Command {
	r := &runner{console: c, queueTimeout: duration(10 * time.Minute)}
	cmd := &cobra.Command{
		Use:   "run [flags] -- COMMAND [ARG...]",
		Short: "Run a job, and follow its output",
		Long: `Run a job, copy its output to standard output, and exit with its exit code.
No shell reads the command. Flags override the job file.

Ctrl-C or a closed pipe cancels the job. A second Ctrl-C leaves at once.

Targets:
  local                        processes on this machine
  nomad://NAMESPACE            a Nomad batch job
  trainer://NAMESPACE          a Kubeflow TrainJob
  lightning://OWNER/TEAMSPACE  a Lightning AI job
A bare scheme, such as nomad, takes the platform's configured defaults.

` + resultHelp,
		Example: `  computekit run -- echo hello
  computekit run --nodes 2 -- sh -c 'echo node $COMPUTEKIT_NODE_RANK'
  computekit run --on trainer --on lightning --time-limit 6h -f job.yaml
  handle=$(computekit run --detach --name tune-42 -f job.yaml)`,
		DisableFlagsInUseLine: true,
		RunE:                  r.run,
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false) // what follows the program's name is the program's
	flags.StringArrayVar(&r.on, "on", []string{"local"}, "the `target`; repeat it to try several in order")
	flags.Var(&r.queueTimeout, "queue-timeout", "try the next target after this long in a queue; 0 for never")
	flags.BoolVarP(&r.detach, "detach", "d", false, "print the job's handle, and leave the job running")
	flags.BoolVar(&r.dryRun, "dry-run", false, "print the platform's own request as JSON, and submit nothing")
	completeFlag(cmd, "on", "local", "nomad", "trainer", "lightning")
	completeFlag(cmd, "queue-timeout")
	r.job.declare(cmd)
	return cmd
}

func (r *runner) run(cmd *cobra.Command, command []string) error {
	spec, err := r.job.spec(cmd, command)
	if err != nil {
		return err
	}
	targets := make([]*jobs.Target, len(r.on))
	for i, url := range r.on {
		targets[i], err = jobs.Open(cmd.Context(), url)
		if err != nil {
			return err
		}
	}
	if r.dryRun {
		return r.printRequest(cmd.Context(), targets, spec)
	}

	ctx, signals := catchSignals(cmd.Context(), r.console)
	r.signals = signals
	job, err := r.submit(ctx, targets, spec)
	if job == nil {
		if ctx.Err() != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
			r.report(err)
			return r.signals.code
		}
		return err
	}
	signals.job.Store(job)
	r.notef("handle: %s", job.Handle())
	switch {
	case ctx.Err() != nil:
		return r.interrupt(ctx, job, nil)
	case err != nil:
		return errors.Join(err, stillRunning(job))
	case r.detach:
		if _, err := fmt.Fprintln(r.stdout, job.Handle()); err != nil {
			return errors.Join(err, stillRunning(job))
		}
		return nil
	}
	return r.follow(ctx, job, spec.Nodes > 1)
}

// printRequest prints the request for the first target that can honour the spec.
func (r *runner) printRequest(ctx context.Context, targets []*jobs.Target, spec jobs.Spec) error {
	for _, target := range targets {
		request, err := target.DryRun(ctx, spec)
		if err == nil {
			r.notef("the request for %s, not sent:", target)
			return r.printJSON(request)
		}
		r.report(err)
	}
	return exitCode(exitFailure)
}

func (r *runner) submit(ctx context.Context, targets []*jobs.Target, spec jobs.Spec) (*jobs.Job, error) {
	if len(targets) == 1 {
		return targets[0].Submit(ctx, spec, r.progress())
	}
	return jobs.SubmitFirst(ctx, targets, spec, time.Duration(r.queueTimeout), r.progress())
}

// follow copies the job's output, and returns its result.
func (r *runner) follow(ctx context.Context, job *jobs.Job, prefix bool) error {
	// The copy outlives an interrupt, to show what the job prints as it stops.
	detached := context.WithoutCancel(ctx)
	copied := make(chan error, 1)
	go func() { copied <- copyLines(r.stdout, job.Logs(detached, r.progress()), prefix) }()
	var copyErr error
	select {
	case <-ctx.Done():
		return r.interrupt(ctx, job, copied)
	case copyErr = <-copied:
	}
	if isClosedPipe(copyErr) && ctx.Err() == nil {
		// The job ends as a process in a pipeline would. Otherwise it would run on unseen.
		if _, err := job.Cancel(detached); err != nil {
			return err
		}
		return copyErr
	}
	if copyErr != nil && ctx.Err() == nil {
		r.notef("the output is incomplete: %v", copyErr)
	}
	status, err := job.Wait(ctx, r.progress())
	if ctx.Err() != nil {
		return r.interrupt(ctx, job, nil)
	}
	if err := r.result(job, status, err); err != nil || copyErr == nil {
		return err
	}
	return exitCode(exitFailure)
}

// interrupt cancels the job after a signal has ended ctx. If copied is not nil, the output is still being copied.
func (r *runner) interrupt(ctx context.Context, job *jobs.Job, copied <-chan error) error {
	status, err := job.Cancel(context.WithoutCancel(ctx))
	if err != nil {
		return err
	}
	if copied != nil {
		select {
		case <-copied:
		case <-time.After(lastOutputTimeout):
		}
	}
	r.confirmCancellation(status)
	return r.signals.code
}
