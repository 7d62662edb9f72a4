package paasta

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/paasta/internal/jobname"
	"github.com/computekit/computekit/pkg/sdk"
)

// StopRemoteRun deletes a job and waits until its pod is gone. A job that is gone already is no error.
// It needs only the run's Service, Instance, User and Toolbox. PaaSTA stops by those, so it would also stop a later
// run of the same user and instance.
func (c *Client) StopRemoteRun(ctx context.Context, run *RemoteRunResult, opts ...sdk.Option) error {
	if run == nil || run.User == "" {
		return transport.Invalid("the remote run to stop has no User")
	}
	named := *run
	named.JobName = cmp.Or(run.JobName, jobname.For(run.Service, run.Instance, run.User, run.Toolbox))
	return c.runWaiter(&named, opts).Remove(ctx, c.removal(&named, opts))
}

// cleanUp stops a job, even if ctx has ended. It returns once the pod is terminating.
func (c *Client) cleanUp(ctx context.Context, run *RemoteRunResult, opts []sdk.Option) error {
	removal := c.removal(run, opts)
	check := removal.Check
	removal.Check = func(ctx context.Context) (waiting.Status, error) {
		status, err := check(ctx)
		status.Ready = status.Ready || status.Underway && status.State == podStates[http.StatusConflict]
		return status, err
	}
	return c.runWaiter(run, opts).Undo(ctx, removal)
}

// removal needs both the server's word and a poll, since a job that has yet to make its pod polls like one that is
// gone. Once the server has answered, the stop is not sent again: it could hit a later job.
func (c *Client) removal(run *RemoteRunResult, opts []sdk.Option) waiting.Removal {
	stopped := false
	return waiting.Removal{
		Send: func(ctx context.Context) error {
			outcome, err := c.RemoteRuns.Stop(ctx, run.Service, run.Instance,
				&paastaapi.RemoteRunStop{User: run.User, Toolbox: run.Toolbox}, opts...)
			if err == nil && outcome.Status == 0 {
				return waiting.Unknown("the reply to RemoteRuns.Stop has no status")
			}
			stopped = err == nil
			return err
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			outcome, status, err := c.pollPod(ctx, run, opts)
			if transport.IsGone(err) {
				// It is the instance's configuration that is gone, which leaves its job running.
				return status, errors.New(err.Error())
			} else if err != nil {
				return status, err
			}
			replaced := run.PodName != "" && outcome.PodName != "" && outcome.PodName != run.PodName
			status.Ready, status.Underway = stopped && (outcome.Status == http.StatusNotFound || replaced), stopped
			return status, nil
		},
	}
}
