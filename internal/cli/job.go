package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/shell"
	"github.com/computekit/computekit/pkg/jobs"
)

const resultHelp = `The exit code is the job's, or:
  1    the job failed, and the platform has no code for it
  124  the job reached its time limit
  125  computekit itself failed
  130  the job was cancelled`

// withHandle completes a command whose one argument is a job's handle.
func withHandle(cmd *cobra.Command, run func(context.Context, *jobs.Job) error) *cobra.Command {
	cmd.Args = takes(1, 1, "one handle")
	cmd.ValidArgsFunction = completeHandle
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		job, err := jobs.Attach(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		return run(cmd.Context(), job)
	}
	return cmd
}

// completeHandle offers only local jobs, since pressing Tab should not wait for a network.
func completeHandle(cmd *cobra.Command, args []string, _ string) (handles []string, _ cobra.ShellCompDirective) {
	local, err := jobs.Open(cmd.Context(), "local")
	if err == nil && len(args) == 0 {
		for status, err := range local.List(cmd.Context(), nil) {
			if err == nil {
				handles = append(handles, status.Handle+"\t"+string(status.State))
			}
		}
	}
	return handles, cobra.ShellCompDirectiveNoFileComp
}

func newWait(c *console) *cobra.Command {
	return withHandle(&cobra.Command{
		Use:     "wait HANDLE",
		Short:   "Wait for a job to end, and exit with its exit code",
		Long:    "Wait for a job to end. Ctrl-C leaves the job running.\n\n" + resultHelp,
		Example: `  computekit wait "$handle" && ./publish.sh`,
	}, func(ctx context.Context, job *jobs.Job) error {
		status, err := job.Wait(ctx, c.progress())
		return c.result(job, status, err)
	})
}

func newCancel(c *console) *cobra.Command {
	return withHandle(&cobra.Command{
		Use:     "cancel HANDLE",
		Short:   "Stop a job, and keep its record",
		Long:    "Stop a job, and return once the platform shows that it has ended.\nA job that had ended keeps its result.",
		Example: `  computekit cancel "$handle"`,
	}, func(ctx context.Context, job *jobs.Job) error {
		status, err := job.Cancel(ctx, c.progress())
		if err == nil {
			c.confirmCancellation(status)
		}
		return err
	})
}

func newDelete(c *console) *cobra.Command {
	return withHandle(&cobra.Command{
		Use:        "delete HANDLE",
		SuggestFor: []string{"rm", "remove"},
		Short:      "Stop a job, and remove it with its logs",
		Long:       "Stop a job if it is live, and remove it with its logs, which frees its name.",
		Example:    `  computekit delete "$handle"`,
	}, func(ctx context.Context, job *jobs.Job) error {
		err := job.Delete(ctx, c.progress())
		if err == nil {
			c.notef("job %q was deleted", job.Name())
		}
		return err
	})
}

// result reports what [jobs.Job.Wait] returned, and turns it into the command's own result.
func (c *console) result(job *jobs.Job, status *jobs.Status, err error) error {
	switch {
	case err == nil:
		c.notef("job %q succeeded", job.Name())
		return nil
	case transport.IsGone(err): // there is nothing to cancel
		return err
	case status == nil || !status.State.Ended():
		return errors.Join(err, stillRunning(job))
	}
	c.report(err)
	return resultCode(status)
}

func (c *console) confirmCancellation(status *jobs.Status) {
	switch {
	case status.State != jobs.Cancelled:
		c.notef("job %q had ended already: %s", status.Name, status.State)
	case status.LogsDeleted:
		c.notef("job %q was cancelled, and the platform deleted its logs", status.Name)
	default:
		c.notef("job %q was cancelled", status.Name)
	}
}

func stillRunning(job *jobs.Job) error {
	handle := shell.Quote([]string{job.Handle()})
	return fmt.Errorf("the job may still be running; to stop it: computekit cancel %s", handle)
}
