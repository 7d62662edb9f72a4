package lightning

import (
	"cmp"
	"context"
	"strconv"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// StartMultiMachineJob is [Client.StartJob] for a job on several machines.
func (c *Client) StartMultiMachineJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	return c.createMultiMachineJob(ctx, teamspaceID, request, untilRunning, opts)
}

// RunMultiMachineJob is [Client.RunJob] for a job on several machines.
func (c *Client) RunMultiMachineJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	return c.createMultiMachineJob(ctx, teamspaceID, request, untilCompleted, opts)
}

// WaitForMultiMachineJob waits until a multi-machine job has completed. One that fails, or is stopped or deleted,
// gives [sdk.ErrFailed]. Its progress counts the machines that are ready. It honours [sdk.WithStopOnCancel].
func (c *Client) WaitForMultiMachineJob(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	return c.multiMachineJob(teamspaceID, jobID, "", opts).await(ctx, untilCompleted)
}

// StopMultiMachineJob stops a multi-machine job and waits until it has ended. One that has ended already is no error.
func (c *Client) StopMultiMachineJob(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	return c.multiMachineJob(teamspaceID, jobID, "", opts).stop(ctx)
}

func (c *Client) createMultiMachineJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest,
	until goal, opts []sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	if request == nil || request.Machines < 1 {
		return nil, transport.Invalid("a multi-machine job needs a number of Machines")
	}
	var err error
	body := *request
	if body.Spec, err = c.completeJobSpec(ctx, teamspaceID, body.Spec, body.CloudAccountID, opts); err != nil {
		return nil, err
	}
	body.CloudAccountID = body.Spec.CloudAccountID
	creating, cancel := c.creationContext(ctx, opts)
	defer cancel()
	job, err := c.MultiMachineJobs.Create(creating, teamspaceID, &body, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.multiMachineJob(teamspaceID, job.ID, job.Name, opts).await(ctx, until)
	return cmp.Or(last, job), err
}

func (c *Client) multiMachineJob(
	teamspaceID, jobID, name string, opts []sdk.Option,
) workload[lightningapi.MultiMachineJob] {
	return workload[lightningapi.MultiMachineJob]{
		waiter: c.waiter("multi-machine job", cmp.Or(name, jobID), opts),
		read: func(ctx context.Context) (*lightningapi.MultiMachineJob, error) {
			return c.MultiMachineJobs.Get(ctx, teamspaceID, jobID, opts...)
		},
		requestStop: func(ctx context.Context) error {
			stop := &lightningapi.UpdateMultiMachineJobRequest{DesiredState: lightningapi.MultiMachineJobStateStop}
			_, err := c.MultiMachineJobs.Update(ctx, teamspaceID, jobID, stop, opts...)
			return err
		},
		status: func(job *lightningapi.MultiMachineJob) waiting.Status {
			status := waiting.Status{State: stateWord(job.State), Message: cmp.Or(job.Message, job.GetStatus().Message)}
			if !hasEnded(status.State) {
				status.Done, _ = strconv.ParseInt(job.GetStatus().ReadyMachines, 10, 64) // absent is none
				status.Total = job.Machines
			}
			return status
		},
	}
}
