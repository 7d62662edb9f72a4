package lightning

import (
	"cmp"
	"context"
	"strconv"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// StartMultiMachineJob is [Client.StartJob] for a job on several machines.
func (c *Client) StartMultiMachineJob(ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest, opts ...sdk.Option) (*lightningapi.MultiMachineJob, error) {
	return c.createMultiMachineJob(ctx, teamspaceID, request, untilRunning, opts)
}

// RunMultiMachineJob is [Client.RunJob] for a job on several machines.
func (c *Client) RunMultiMachineJob(ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest, opts ...sdk.Option) (*lightningapi.MultiMachineJob, error) {
	return c.createMultiMachineJob(ctx, teamspaceID, request, untilCompleted, opts)
}

// WaitForMultiMachineJob waits until a multi-machine job has completed. One that fails, or is stopped or deleted,
// gives [sdk.ErrFailed]. Its progress counts the machines that are ready.
func (c *Client) WaitForMultiMachineJob(ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option) (*lightningapi.MultiMachineJob, error) {
	return c.awaitMultiMachineJob(ctx, teamspaceID, jobID, jobID, untilCompleted, opts)
}

// StopMultiMachineJob stops a multi-machine job and waits until it has ended. One that has ended already is no error.
func (c *Client) StopMultiMachineJob(ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option) (*lightningapi.MultiMachineJob, error) {
	job, err := c.MultiMachineJobs.Get(ctx, teamspaceID, jobID, opts...)
	if err != nil || hasEnded(stateWord(job.State)) {
		return job, err
	}
	stop := &lightningapi.UpdateMultiMachineJobRequest{DesiredState: lightningapi.MultiMachineJobStateStop}
	if _, err = c.MultiMachineJobs.Update(ctx, teamspaceID, jobID, stop, opts...); mayHaveEnded(err) {
		if now, _ := c.MultiMachineJobs.Get(ctx, teamspaceID, jobID, opts...); now != nil && hasEnded(stateWord(now.State)) {
			return now, nil
		}
	}
	if err != nil {
		return job, err
	}
	last, err := c.awaitMultiMachineJob(ctx, teamspaceID, jobID, job.Name, untilEnded, opts)
	return cmp.Or(last, job), err
}

func (c *Client) createMultiMachineJob(ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest, until goal, opts []sdk.Option) (*lightningapi.MultiMachineJob, error) {
	if request == nil || request.Machines < 1 {
		return nil, invalid("a multi-machine job needs a number of Machines")
	}
	var err error
	body := *request
	if body.Spec, err = c.completeSpec(ctx, teamspaceID, body.Spec, body.CloudAccountID, opts); err != nil {
		return nil, err
	}
	body.CloudAccountID = body.Spec.CloudAccountID
	job, err := c.MultiMachineJobs.Create(ctx, teamspaceID, &body, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.awaitMultiMachineJob(ctx, teamspaceID, job.ID, job.Name, until, opts)
	return cmp.Or(last, job), err
}

func (c *Client) awaitMultiMachineJob(ctx context.Context, teamspaceID, jobID, name string, until goal, opts []sdk.Option) (*lightningapi.MultiMachineJob, error) {
	judge := func(job *lightningapi.MultiMachineJob) (waiting.Status, error) {
		status := waiting.Status{State: stateWord(job.State), Message: cmp.Or(job.Message, job.GetStatus().Message)}
		if !hasEnded(status.State) {
			status.Done, _ = strconv.ParseInt(job.GetStatus().ReadyMachines, 10, 64) // absent is none
			status.Total = job.Machines
		}
		return until.judge(status)
	}
	return poll(ctx, c.waiter("multi-machine job", cmp.Or(name, jobID), opts), judge, func(ctx context.Context) (*lightningapi.MultiMachineJob, error) {
		return c.MultiMachineJobs.Get(ctx, teamspaceID, jobID, opts...)
	})
}
